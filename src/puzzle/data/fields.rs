//! Gives a type its grids, regions, outside clues and settings, and words the errors in them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Field, FieldValue, NO_CLUE, PuzzleData, side_of};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::Text;
use crate::base::limits::FAULTS_OF_A_KIND;
use crate::puzzle::board::{
    Cell, Grid, Letter, Mesh, Numerals, Outside, Range, Regions, Setting, Side, Size, Slot, Squares, Syntax, wrong_size,
};

pub struct Fields<'a> {
    pub(super) given: &'a PuzzleData,
    /// It tells the size where nothing else does.
    pub(super) solution: Option<&'a Text>,
    /// Unreadable clues. Reading goes on without them, so that one run shows them all.
    pub faults: Vec<Diagnostic>,
    /// The settings in force, whether given or by default.
    pub settings: BTreeMap<&'static str, Setting>,
    /// All that the type has been handed, in its plain spelling, without empty fields and default values.
    /// A type sees nothing else, so where this is equal the puzzles are.
    pub read: PuzzleData,
    /// The regions that the type has been handed, whether given or its usual ones. Extra rules may refer to them.
    pub regions_in_force: Option<Regions>,
    /// The grids of a board that has several.
    pub grids: Option<Squares>,
    /// The board, unless it is a plain one of squares.
    pub mesh: Option<Arc<Mesh>>,
    /// Entries of `symbols` that the puzzle's scripts bring, for tokens that it has none for.
    pub usual_symbols: Vec<String>,
    /// The cells whose `#` takes them out of play, on a type that has no rules of its own.
    pub out_of_play: Vec<Cell>,
    /// The letters or signs that cells hold in place of numbers, as they are printed.
    pub signs: Vec<String>,
    /// Each frame for outside clues that is in use, with its field.
    pub badges: BTreeMap<&'static str, String>,
    /// The words of the shape that a script's header wants in place of shading.
    pub shaded_as: Option<&'static str>,
    /// How the numbers of clues are to be read.
    pub numerals: Numerals,
    /// The cells whose tokens are givens of a filling, on a type that has no rules of its own.
    pub given_cells: Vec<Cell>,
    /// Whether a `?` is drawn in the shape of the number that it stands for.
    pub shapes_unknowns: bool,
}

impl<'a> Fields<'a> {
    pub fn new(given: &'a PuzzleData, solution: Option<&'a Text>) -> Self {
        Self {
            given,
            solution,
            faults: Vec::new(),
            settings: BTreeMap::new(),
            read: PuzzleData::default(),
            regions_in_force: None,
            grids: None,
            mesh: None,
            usual_symbols: Vec::new(),
            out_of_play: Vec::new(),
            signs: Vec::new(),
            badges: BTreeMap::new(),
            shaded_as: None,
            numerals: Numerals::Plain,
            given_cells: Vec::new(),
            shapes_unknowns: false,
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.given.get(name).is_some()
    }

    pub fn has_solution(&self) -> bool {
        self.solution.is_some()
    }

    pub fn require(&self, name: &str) -> Result<()> {
        self.required(name).map(|_| ())
    }

    /// An error at a field, or at the puzzle if the field is absent.
    pub fn error(&self, name: &str, message: impl Into<String>) -> Diagnostic {
        self.given.error(name, message)
    }

    /// Reports a fault of one token of a field, counted in reading order.
    pub fn report_token(&mut self, name: &str, index: usize, message: String, hint: &str) {
        let fault = match self.given.field(name) {
            Some(field) => field.error_at(index, message),
            None => self.error(name, message),
        };
        self.report(fault.hint(hint));
    }

    /// The clues in `grid`, on a board of the size that the fields tell.
    pub fn clues<T>(&mut self, syntax: Syntax<T>) -> Result<Grid<Option<T>>> {
        self.grid(self.size()?, syntax)
    }

    /// The clues in `grid`; none if the field is absent.
    pub fn grid<T>(&mut self, size: Size, syntax: Syntax<T>) -> Result<Grid<Option<T>>> {
        self.named_grid("grid", size, syntax)
    }

    pub fn named_grid<T>(&mut self, name: &str, size: Size, syntax: Syntax<T>) -> Result<Grid<Option<T>>> {
        let mut clues = Grid::from_fn(size, |_| None);
        let Some(field) = self.given.field(name) else { return Ok(clues) };
        let FieldValue::Grid(tokens) = &field.value else { return Err(self.misfit(name)) };
        field.expect_size(tokens.size(), size)?;
        let plain = tokens.map(|token| syntax.spell(token));
        for (cell, token) in plain.iter().filter(|(_, token)| *token != NO_CLUE) {
            clues[cell] = syntax.parse(token);
            if clues[cell].is_none() {
                let expected = format!("{}, or `.` for none", syntax.expected);
                self.report(field.unknown_token(size, cell, &tokens[cell], &expected));
            }
        }
        if clues.entries().next().is_some() {
            self.read.set(name, FieldValue::Grid(plain));
        }
        Ok(clues)
    }

    pub fn outside<T>(&mut self, size: Size, sides: &[Side], syntax: Syntax<T>) -> Result<Outside<T>> {
        self.outside_in(sides.iter().map(|&side| (side, side.name().to_owned())).collect(), size, syntax)
    }

    /// The clues in a field that has a line for each side, such as `sandwich.top`.
    pub fn sides<T>(&mut self, field: &str, size: Size, syntax: Syntax<T>) -> Result<Outside<T>> {
        self.outside_in(Side::ALL.iter().map(|&side| (side, side_of(field, side))).collect(), size, syntax)
    }

    fn outside_in<T>(&mut self, fields: Vec<(Side, String)>, size: Size, syntax: Syntax<T>) -> Result<Outside<T>> {
        let mut clues = Vec::new();
        for (side, name) in &fields {
            let (side, name) = (*side, name.as_str());
            let Some(field) = self.given.field(name) else { continue };
            let FieldValue::Tokens(tokens) = &field.value else { return Err(self.misfit(name)) };
            let (needed, lanes) = if side.faces_rows() { (size.rows, "rows") } else { (size.columns, "columns") };
            if tokens.len() != needed {
                let message = format!("`{name}` has {} clues, but the board has {needed} {lanes}", tokens.len());
                self.report(
                    self.error(name, message).hint("put spaces between the clues, and `.` where there is none"),
                );
                continue;
            }
            let plain: Vec<String> = tokens.iter().map(|token| syntax.spell(token)).collect();
            for (index, token) in plain.iter().enumerate().filter(|(_, token)| *token != NO_CLUE) {
                match syntax.parse(token) {
                    Some(clue) => clues.push((Slot::new(size, side, index), clue)),
                    None => self.report(
                        field
                            .error_at(index, format!("cannot read the clue `{:.20}`", tokens[index]))
                            .hint(format!("a clue is {}, or `.` for none", syntax.expected)),
                    ),
                }
            }
            if plain.iter().any(|token| token != NO_CLUE) {
                self.read.set(name, FieldValue::Tokens(plain));
            }
        }
        Ok(clues)
    }

    /// `regions`, in which every cell has a label.
    pub fn regions(&mut self, size: Size) -> Result<Regions> {
        let regions = self.regions_with_blocks(size)?;
        match size.cells().find(|&cell| regions.of(cell).is_none()) {
            None => Ok(regions),
            Some(cell) => Err(self.required("regions")?.unknown_token(
                size,
                cell,
                "#",
                "the label of its region, such as a letter",
            )),
        }
    }

    /// `regions`, in which a cell with `#` is in no region.
    pub fn regions_with_blocks(&mut self, size: Size) -> Result<Regions> {
        let field = self.required("regions")?;
        let FieldValue::Regions(regions) = &field.value else { return Err(self.misfit("regions")) };
        field.expect_size(regions.size(), size)?;
        self.read.set("regions", field.value.clone());
        self.regions_in_force = Some(regions.clone());
        Ok(regions.clone())
    }

    /// `regions`, for a type that has usual ones.
    pub fn regions_or(&mut self, usual: Regions) -> Result<Regions> {
        match self.given.get("regions") {
            Some(FieldValue::Regions(given)) if *given != usual => self.regions(usual.size()),
            _ => Ok(self.regions_in_force.insert(usual).clone()),
        }
    }

    /// The clues in `grid`, of which each region has at most one. Each is moved to its region's first cell.
    pub fn region_clues<T>(&mut self, regions: &Regions, syntax: Syntax<T>) -> Result<Grid<Option<T>>> {
        let size = regions.size();
        let mut written = self.grid(size, syntax)?;
        let Some(FieldValue::Grid(tokens)) = self.read.get("grid") else { return Ok(written) };
        let field = self.required("grid")?;
        let (mut clues, mut moved) = (Grid::from_fn(size, |_| None), Grid::from_fn(size, |_| NO_CLUE.to_owned()));
        for cell in written.filled().cells() {
            let fault = |message: String| field.error_at(size.index(cell), message);
            let Some(&first) = regions.around(cell).first() else {
                return Err(fault(format!("the clue at {cell} is in no region")).hint("move it into one"));
            };
            if clues[first].is_some() {
                return Err(fault(format!("the region of {cell} has a clue already")).hint("give a region one clue"));
            }
            clues[first] = written[cell].take();
            moved[first] = tokens[cell].clone();
        }
        self.read.set("grid", FieldValue::Grid(moved));
        Ok(clues)
    }

    /// `digits`; the field is required if there is no default.
    pub fn digits(&mut self, default: Option<Range<u32>>) -> Result<Range<u32>> {
        match self.setting("digits", default.map(Setting::Digits))? {
            Setting::Digits(range) => Ok(range),
            _ => Err(self.misfit("digits")),
        }
    }

    /// `letters`; the field is required if there is no default.
    pub fn letters(&mut self, default: Option<Range<Letter>>) -> Result<Range<Letter>> {
        match self.setting("letters", default.map(Setting::Letters))? {
            Setting::Letters(range) => Ok(range),
            _ => Err(self.misfit("letters")),
        }
    }

    /// `letters`, for a type whose extra rules see them as the digits from 1 on.
    pub fn letters_as_digits(&mut self, default: Option<Range<Letter>>) -> Result<Range<Letter>> {
        let letters = self.letters(default)?;
        self.signs = letters.iter().map(|letter| letter.to_string()).collect();
        Ok(letters)
    }

    /// A field such as `loops`, which is at least 1.
    pub fn count(&mut self, name: &'static str, default: usize) -> Result<usize> {
        match self.setting(name, Some(Setting::Count(default)))? {
            Setting::Count(count) => Ok(count),
            _ => Err(self.misfit(name)),
        }
    }

    pub fn optional_count(&mut self, name: &'static str) -> Result<Option<usize>> {
        if self.has(name) { self.count(name, 0).map(Some) } else { Ok(None) }
    }

    pub fn flag(&mut self, name: &'static str, default: bool) -> Result<bool> {
        match self.setting(name, Some(Setting::Flag(default)))? {
            Setting::Flag(flag) => Ok(flag),
            _ => Err(self.misfit(name)),
        }
    }

    /// A flag that changes only the words, and so is no part of the puzzle's data.
    pub fn wording_flag(&self, name: &str) -> bool {
        self.given.setting(name) == Some(Setting::Flag(true))
    }

    fn setting(&mut self, name: &'static str, default: Option<Setting>) -> Result<Setting> {
        let Some(setting) = self.given.setting(name).or(default) else { return Err(self.missing(name)) };
        self.settings.insert(name, setting);
        // Leaving defaults out keeps a puzzle's fingerprint when its type gains a setting.
        if Some(setting) != default {
            self.read.set(name, FieldValue::Setting(setting));
        }
        Ok(setting)
    }

    pub(super) fn report(&mut self, fault: Diagnostic) {
        if self.faults.len() < FAULTS_OF_A_KIND {
            self.faults.push(fault);
        }
    }

    pub(super) fn required(&self, name: &str) -> Result<&'a Field> {
        self.given.field(name).ok_or_else(|| self.missing(name))
    }

    fn missing(&self, name: &str) -> Diagnostic {
        self.error(name, format!("`{name}` is missing")).hint(format!("add a line `{name} = ...`"))
    }

    /// A type has asked for a field as something other than its sheet declares.
    pub(super) fn misfit(&self, name: &str) -> Diagnostic {
        self.error(name, format!("internal error: `{name}` holds another kind of value than its type reads"))
            .hint("this is a fault in gridpress; please report it with this puzzle")
    }
}

impl Field {
    pub(super) fn expect_size(&self, found: Size, wanted: Size) -> Result<()> {
        if found == wanted { Ok(()) } else { Err(wrong_size(found, wanted, self.span.as_ref())) }
    }

    pub(super) fn unknown_token(&self, size: Size, cell: Cell, token: &str, expected: &str) -> Diagnostic {
        self.error_at(size.index(cell), format!("cannot read `{token:.20}` at {cell}"))
            .hint(format!("a cell holds {expected}"))
    }
}
