//! A puzzle's clues, as a script sees them.

use std::sync::Arc;

use super::numbers::SceneNumbers;
use super::picture::Picture;
use crate::puzzle::board::{Cell, Grid, Lane, Mesh, Place, Range, Regions, Setting, Side, Size, Slot, Spot};
use crate::puzzle::data::{FieldValue, Fields, NO_CLUE};
use crate::puzzle::logic::SubjectKind;
use crate::puzzle::sketch::{Look, Sketch};

#[derive(Clone)]
pub struct Scene {
    pub(super) size: Size,
    /// The board, unless it is a plain one of squares, and a line of it that a gap interrupts.
    pub(super) mesh: Option<Arc<Mesh>>,
    pub(super) broken_lane: Option<Lane>,
    pub(super) subjects: &'static [SubjectKind],
    /// In their plain spelling; empty where there is none.
    pub(super) tokens: Grid<String>,
    /// The cells that are part of the board, and not black from the start.
    pub(super) open: Grid<bool>,
    pub(super) regions: Option<Regions>,
    pub(super) digits: Option<Range<u32>>,
    /// The clues that stand in no cell.
    pub(super) clues: Vec<Clue>,
    /// What cells hold in place of numbers.
    pub(super) signs: Vec<String>,
    /// The fields that the script's header adds, and how they look.
    pub(super) fields: Vec<(&'static str, FieldContent)>,
    pub(super) picture: Picture,
    pub(super) numbers: SceneNumbers,
    /// The signs that the solver writes into cells, on a type whose cells hold no digits.
    pub(super) cell_signs: Vec<String>,
    /// Whether its type has no rules of its own.
    pub(super) is_plain: bool,
}

#[derive(Clone)]
pub(super) enum FieldContent {
    /// A stretch of the scene's clues.
    Clues(std::ops::Range<usize>),
    Sets(Vec<std::ops::Range<usize>>),
    Texts(Vec<String>),
    Number(i64),
    Flag(bool),
}

#[derive(Clone)]
pub(super) struct Clue {
    pub origin: Origin,
    pub token: String,
    pub cells: Vec<Cell>,
    /// The cell that it points away from, which may lie beside the board.
    pub first_place: Cell,
}

#[derive(Clone)]
pub(super) enum Origin {
    Outside(Slot),
    Drawn(Look),
    /// An outside clue of a field that the header adds.
    Beside(Slot),
    /// Any other clue of such a field, with its edge or corner if it stands on one.
    Field(Option<Spot>),
    /// One number of a clue, by its index among those that are known.
    Number(usize),
}

impl Scene {
    /// From all that the type has read.
    pub fn new(fields: &Fields, size: Size, subjects: &'static [SubjectKind], sketch: &Sketch) -> Self {
        let written = match fields.read.get("grid") {
            Some(FieldValue::Grid(tokens)) if tokens.size() == size => tokens.clone(),
            _ => Grid::from_fn(size, |_| NO_CLUE.to_owned()),
        };
        let regions = fields.regions_in_force.clone();
        let is_black = |cell| regions.as_ref().is_some_and(|regions| regions.of(cell).is_none());
        let mut open = Grid::from_fn(size, |cell| written[cell] != "_" && !is_black(cell));
        for &cell in &fields.out_of_play {
            open[cell] = false;
        }
        let mut tokens =
            written.map(|token| if token == NO_CLUE || token == "_" { String::new() } else { token.clone() });
        for &cell in &fields.out_of_play {
            tokens[cell].clear();
        }
        let digits = match fields.settings.get("digits") {
            Some(Setting::Digits(digits)) => Some(*digits),
            _ => (!fields.signs.is_empty()).then(|| Range::new(1, fields.signs.len() as u32)),
        };
        let outside = match &fields.mesh {
            Some(mesh) => clues_outside_mesh(fields, mesh),
            None => outside_clues(fields, size),
        };
        let clues = outside.into_iter().chain(drawn_clues(sketch, size)).collect();
        let (signs, picture) = (fields.signs.clone(), Picture::default());
        Self {
            size,
            mesh: fields.mesh.clone(),
            broken_lane: fields.mesh.as_ref().and_then(|mesh| mesh.broken_lane()),
            subjects,
            tokens,
            open,
            regions,
            digits,
            clues,
            signs,
            fields: Vec::new(),
            picture,
            numbers: SceneNumbers::default(),
            cell_signs: Vec::new(),
            is_plain: false,
        }
    }

    pub(super) fn fields_with_clues(&self) -> Vec<&'static str> {
        let has_clues = |content: &FieldContent| match content {
            FieldContent::Clues(clues) => !clues.is_empty(),
            FieldContent::Sets(sets) => !sets.is_empty(),
            FieldContent::Texts(texts) => !texts.is_empty(),
            FieldContent::Number(_) | FieldContent::Flag(_) => false,
        };
        self.fields.iter().filter(|(_, content)| has_clues(content)).map(|(name, _)| *name).collect()
    }

    /// The tokens in cells and outside the grid.
    pub fn placed_tokens(&self) -> impl Iterator<Item = (Place, &str)> {
        let in_cells = self.tokens.iter().map(|(cell, token)| (Place::Cell(cell), token.as_str()));
        let outside = self.clues.iter().filter_map(|clue| Some((clue.place()?, clue.token.as_str())));
        in_cells.filter(|(_, token)| !token.is_empty()).chain(outside)
    }

    /// The scene with another token at these places. An empty one takes the clues away.
    pub(super) fn with_token(&self, places: &[Place], token: &str) -> Scene {
        let mut scene = self.clone();
        for place in places {
            if let Place::Cell(cell) = place {
                scene.tokens[*cell] = token.to_owned();
            } else if let Some(clue) = scene.clues.iter_mut().find(|clue| clue.place().as_ref() == Some(place)) {
                clue.token = token.to_owned();
            }
        }
        scene.clues.retain(|clue| clue.place().is_none() || !clue.token.is_empty());
        scene
    }
}

impl Clue {
    /// None for any but a plain outside clue.
    pub fn place(&self) -> Option<Place> {
        match self.origin {
            Origin::Outside(slot) => Some(slot.into()),
            Origin::Drawn(_) | Origin::Beside(_) | Origin::Field(_) | Origin::Number(_) => None,
        }
    }
}

fn outside_clues(fields: &Fields, size: Size) -> Vec<Clue> {
    let mut clues = Vec::new();
    for &side in Side::ALL {
        let Some(FieldValue::Tokens(tokens)) = fields.read.get(side.name()) else { continue };
        for (index, token) in tokens.iter().enumerate().filter(|(_, token)| *token != NO_CLUE) {
            let slot = Slot::new(size, side, index);
            clues.push(Clue {
                origin: Origin::Outside(slot),
                token: token.clone(),
                cells: slot.view().cells().collect(),
                first_place: slot.cell(),
            });
        }
    }
    clues
}

fn clues_outside_mesh(fields: &Fields, mesh: &Mesh) -> Vec<Clue> {
    let mut clues = Vec::new();
    for flank @ (name, ..) in mesh.geometry.flanks() {
        let Some(FieldValue::Tokens(tokens)) = fields.read.get(name) else { continue };
        for (slot, token) in mesh.slots(flank).into_iter().zip(tokens).filter(|(_, token)| *token != NO_CLUE) {
            let (cells, first_place) = (mesh.along(slot.lane), slot.lane.start + -slot.lane.step);
            clues.push(Clue { origin: Origin::Outside(slot), token: token.clone(), cells, first_place });
        }
    }
    clues
}

fn drawn_clues(sketch: &Sketch, size: Size) -> Vec<Clue> {
    let mut clues = Vec::new();
    for shape in sketch.shapes() {
        for mut cells in shape.cells_by_shape() {
            let first_place = cells[0];
            cells.retain(|&cell| size.contains(cell));
            clues.push(Clue {
                origin: Origin::Drawn(shape.look.clone()),
                token: shape.text.to_ascii_lowercase(),
                cells,
                first_place,
            });
        }
    }
    clues
}
