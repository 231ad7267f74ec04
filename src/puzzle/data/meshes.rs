//! Gives a type the board that is no plain rectangle, and the clues on it.

use std::sync::Arc;

use super::{FieldValue, Fields, NO_CLUE, PuzzleData};
use crate::base::diagnostic::Result;
use crate::puzzle::board::{Geometry, Grid, Mesh, NO_CELL, Outside, Regions, Staggered, Syntax};

/// On fewer, a cell would touch itself, or one other cell twice.
const FEWEST_TO_WRAP: usize = 3;

/// The field that goes with a grid of hexagons or triangles. It holds its geometry, and then where each row starts.
pub fn rows_of(field: &str) -> String {
    format!("{field}.rows")
}

impl PuzzleData {
    pub fn set_staggered(&mut self, name: &str, geometry: Geometry, grid: Staggered) {
        self.set_rows(name, geometry, &grid.starts);
        self.set(name, FieldValue::Grid(grid.tokens));
    }

    pub(super) fn set_rows(&mut self, name: &str, geometry: Geometry, starts: &[i32]) {
        let tokens = [geometry.name().to_owned()].into_iter().chain(starts.iter().map(i32::to_string));
        self.set(&rows_of(name), FieldValue::Tokens(tokens.collect()));
    }

    /// None unless the field is a grid of hexagons or triangles.
    pub fn staggered(&self, name: &str) -> Option<(Geometry, Staggered)> {
        let (FieldValue::Grid(tokens), FieldValue::Tokens(rows)) = (self.get(name)?, self.get(&rows_of(name))?) else {
            return None;
        };
        let (geometry, starts) = rows.split_first()?;
        let (_, geometry) = Geometry::NAMED.into_iter().find(|(name, _)| name == geometry)?;
        let starts: Vec<i32> = starts.iter().map(|start| start.parse().ok()).collect::<Option<_>>()?;
        (starts.len() == tokens.size().rows).then(|| (geometry, Staggered { tokens: tokens.clone(), starts }))
    }
}

impl Fields<'_> {
    /// The board that `grid` draws, or that the size tells if it wraps.
    pub fn read_mesh(&mut self, geometry: Geometry) -> Result<Arc<Mesh>> {
        let mesh =
            if geometry.is_staggered() { self.staggered_mesh("grid", geometry) } else { self.wrapping(geometry) };
        Ok(self.mesh.insert(Arc::new(mesh?)).clone())
    }

    pub fn staggered_mesh(&mut self, name: &str, geometry: Geometry) -> Result<Mesh> {
        let Some((_, grid)) = self.given.staggered(name).filter(|(own, _)| *own == geometry) else {
            let message = format!("`{name}` must be typed as {}", geometry.in_words());
            return Err(self.error(name, message).hint("indent its rows as they lie, with `.` for each empty cell"));
        };
        let mesh = Mesh::new(geometry, grid.tokens.map(|token| token != NO_CELL), grid.starts.clone());
        if mesh.cells().next().is_none() {
            return Err(self.error(name, "the board has no cell").hint("write `.` for an empty cell"));
        }
        if name == "grid" && self.size()? != mesh.size() {
            return Err(self.error("size", "`size` does not agree with `grid`").hint("leave it out"));
        }
        // It tells the board's shape even if it has no clue.
        self.read.set_staggered(name, geometry, grid);
        Ok(mesh)
    }

    fn wrapping(&self, geometry: Geometry) -> Result<Mesh> {
        let size = self.size()?;
        if size.columns < FEWEST_TO_WRAP || geometry == Geometry::Torus && size.rows < FEWEST_TO_WRAP {
            let hint = format!("give it at least {FEWEST_TO_WRAP} cells each way that it wraps");
            return Err(self.error("grid", format!("a board of {size} is too small to wrap")).hint(hint));
        }
        let is_gap = |cell| match self.given.get("grid") {
            Some(FieldValue::Grid(tokens)) => tokens.get(cell).is_some_and(|token| token == NO_CELL),
            _ => false,
        };
        Ok(Mesh::new(geometry, Grid::from_fn(size, |cell| !is_gap(cell)), vec![0; size.rows]))
    }

    /// The entries of a list of texts as they are given; none if the field is absent.
    pub fn given_words(&self, name: &str) -> &[String] {
        if let Some(FieldValue::Words(words)) = self.given.get(name) { words } else { &[] }
    }

    /// The clues in a grid that has `_` where the board has no cell.
    pub fn clues_on<T: 'static>(&mut self, name: &str, mesh: &Mesh, syntax: Syntax<T>) -> Result<Grid<Option<T>>> {
        let mut clues = self.named_grid(name, mesh.size(), syntax.or_blank(NO_CELL))?;
        Ok(Grid::from_fn(mesh.size(), |cell| clues[cell].take().flatten()))
    }

    /// Refuses a board on which it is open whether a line goes on beyond a gap.
    pub fn expect_whole_lines(&self, mesh: &Mesh) -> Result<()> {
        let Some(lane) = mesh.broken_lane() else { return Ok(()) };
        Err(self.error("grid", format!("a gap interrupts {lane}")).hint("rules about lines need a board without gaps"))
    }

    /// The clues outside the board. Each slot's lane starts at its clue.
    pub fn outside_of<T>(&mut self, mesh: &Mesh, syntax: Syntax<T>) -> Result<Outside<T>> {
        let mut clues = Vec::new();
        for flank @ &(name, ..) in mesh.geometry.flanks() {
            let Some(FieldValue::Tokens(tokens)) = self.given.get(name) else { continue };
            self.expect_whole_lines(mesh)?;
            let slots = mesh.slots(flank);
            if tokens.len() != slots.len() {
                let message = format!("`{name}` has {} clues, but {} lines start there", tokens.len(), slots.len());
                return Err(self
                    .error(name, message)
                    .hint("put spaces between the clues, and `.` where there is none"));
            }
            let plain = Vec::from_iter(tokens.iter().map(|token| syntax.spell(token)));
            for (index, token) in plain.iter().enumerate().filter(|(_, token)| *token != NO_CLUE) {
                match syntax.parse(token) {
                    Some(clue) => clues.push((slots[index], clue)),
                    None => {
                        let hint = format!("a clue is {}, or `.` for none", syntax.expected);
                        self.report_token(name, index, format!("cannot read the clue `{:.20}`", tokens[index]), &hint);
                    }
                }
            }
            if plain.iter().any(|token| token != NO_CLUE) {
                self.read.set(name, FieldValue::Tokens(plain));
            }
        }
        Ok(clues)
    }

    /// `regions`, in which like labels are joined wherever the board joins their cells. `#` is in no region.
    pub fn regions_on(&mut self, mesh: &Mesh) -> Result<Option<Regions>> {
        const NAME: &str = "regions";
        let labels = match (self.given.get(NAME), self.given.staggered(NAME)) {
            (None, _) => return Ok(None),
            (_, Some((_, grid))) => grid
                .fitted_to(mesh)
                .map_err(|fault| self.error(NAME, fault.message).hint(fault.hint.unwrap_or_default()))?,
            (Some(FieldValue::Grid(labels)), None) => {
                self.required(NAME)?.expect_size(labels.size(), mesh.size())?;
                labels.clone()
            }
            _ => {
                let message = format!("the link does not tell where regions go on round {}", mesh.geometry.in_words());
                let hint = "in Penpa+, leave the frame open where they do; or type the puzzle's `grid` and `regions`";
                return Err(self.error(NAME, message).hint(hint));
            }
        };
        let is_no_label = |label: &str| label == NO_CLUE || label == NO_CELL || label.contains([',', ';']);
        if let Some(cell) = mesh.cells().find(|&cell| is_no_label(&labels[cell])) {
            let expected = "the label of its region, such as a letter";
            return Err(self.required(NAME)?.unknown_token(mesh.size(), cell, &labels[cell], expected));
        }
        let regions = mesh.regions(|cell| labels[cell] != "#", |a, b| labels[a] == labels[b]);
        self.read.set(NAME, FieldValue::Grid(mesh.with_gaps(&regions.labels())));
        if mesh.geometry.is_staggered() {
            self.read.set_rows(NAME, mesh.geometry, &mesh.starts);
        }
        Ok(Some(self.regions_in_force.insert(regions).clone()))
    }
}
