//! Reads a drawing on a square board as the clues and the answer of a type.
//!
//! A `Plan` lists what each cell, edge and corner shows, however it was drawn. Each field of the type takes its
//! things from the plan, and whatever is left is named. A type's [`Reading`] says only what is unusual about it.

mod answer;
mod cells;
mod described;
mod items;
mod leftovers;
mod lists;
mod meaning;
mod outside;
mod paths;
mod plan;
mod reading;
mod scene;
mod scene_lines;
mod sought;
mod strokes;
mod styles;
mod tokens;

pub use answer::{Answer, Form, Wholeness};
pub use described::{Described, Drawn};
pub use outside::TYPES_OWN;
pub use plan::Plan;
pub(super) use plan::is_thin;
pub use reading::Reading;
pub use sought::Sought;
pub use strokes::{CellSide, Strokes};
pub use styles::Styles;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::puzzle::board::{Geometry, Grid, Mesh};
use crate::puzzle::data::{FieldKind, PuzzleData};
use crate::puzzle::links::{Drawing, Topic, Unused, listed};

/// The words that a reading is written in.
pub mod words {
    pub use super::answer::Form::*;
    pub use super::reading::{ReadClue, answer, clues, usual};
    pub use super::tokens::*;
}

/// What a type with its extra rules asks of a drawing.
pub struct Wanted<'a> {
    pub fields: Vec<(&'a str, FieldKind)>,
    /// The fields of scripts, with their looks.
    pub described: Vec<Described<'a>>,
    pub rules: Vec<String>,
    /// Whether `_` takes a cell out of its board. If not, a missing cell is a black one.
    pub has_gaps: bool,
    /// Whether a board without borders is one of its puzzles.
    pub may_lack_regions: bool,
    pub reading: Reading,
    /// On hexagons and triangles, where `reading` does not apply: whether circles are parts of a snake.
    pub is_snake: bool,
    /// Its board, unless that is a plain one of squares.
    pub geometry: Option<Geometry>,
    /// For a Trid, the field of the triangles between its circles.
    pub sums: Option<&'static str>,
    /// By the names of fields.
    pub styles: Styles,
    /// The form of the answer, unless the reading has one.
    pub usual_form: Form,
}

pub struct Transcript {
    pub data: PuzzleData,
    /// None if the answer layer is empty.
    pub answer: Option<Answer>,
    /// What may be a clue, and is not in the data.
    pub strays: Vec<String>,
    /// How to settle them, if they may be clues whose kinds look alike.
    pub hint: Option<String>,
    pub unused: Vec<Unused>,
}

impl<'a> Wanted<'a> {
    /// The board of a plan, if the type's wraps.
    fn mesh_of(&self, plan: &Plan) -> Option<Mesh> {
        Some(Mesh::new(self.geometry?, plan.board.clone(), vec![0; plan.size().rows]))
    }

    pub fn form(&self) -> Form {
        self.reading.form.unwrap_or(self.usual_form)
    }

    pub fn has_field(&self, name: &str) -> bool {
        self.fields.iter().any(|(field, _)| *field == name)
    }

    fn is_described(&self, name: &str) -> bool {
        self.described.iter().any(|field| field.name == name)
    }

    fn fields_drawn_as(&self, drawn: Drawn) -> Vec<&str> {
        let of_kind = |&(name, kind): &(&'a str, FieldKind)| match kind {
            FieldKind::Outside => (drawn == Drawn::Outside).then_some(TYPES_OWN),
            FieldKind::Sides => (drawn == Drawn::Outside).then_some(name),
            _ => (!self.is_described(name) && lists::drawn_as(name) == Some(drawn)).then_some(name),
        };
        let mut names: Vec<&str> = self.fields.iter().filter_map(of_kind).collect();
        names.dedup();
        names.extend(self.described.iter().filter(|field| field.rivals_as(self) == drawn).map(|field| field.name));
        names
    }

    fn has_rule(&self, name: &str) -> bool {
        self.rules.iter().any(|rule| rule == name)
    }
}

impl dyn Drawing + '_ {
    pub fn transcribe(&self, wanted: &Wanted) -> Result<Transcript> {
        let given = self.plan(false).ok_or_else(|| {
            Diagnostic::error("the link's board is not made of squares in rows, as that of its type is")
                .hint("name the board too, as in `Hexagonal Tapa`; or leave `type` out, and it is drawn as it is")
        })?;
        let (mut plan, mut data) = (given.clone(), PuzzleData::default());
        lists::read_pills(&mut plan, wanted, &mut data);
        described::read(&mut plan, wanted, &mut data);
        lists::read(&mut plan, wanted, &mut data);
        let surface_hint = wanted.name_contested_surfaces(&mut plan);
        let blocked = cells::read(&mut plan, wanted, &mut data);
        described::read_borders(&mut plan, wanted, &mut data);
        outside::read(&mut plan, wanted, &mut data);
        let form = wanted.form();
        let answer = self.plan(true).filter(|_| self.has_answer()).map(|added| match wanted.mesh_of(&given) {
            Some(mesh) => form.read_wrapping(mesh, &added, &given, &blocked),
            None => form.read(&added, &given, &blocked),
        });
        let leftovers = plan.leftovers(wanted);
        let unused = [
            Unused::new(Topic::Rules, &self.remarks().rules.plain()),
            plan.fog.clone(),
            Unused::new(Topic::Colours, &listed(&leftovers.colours)),
            Unused::new(Topic::Outside, &listed(&leftovers.outside)),
        ];
        let kinds = [Drawn::Line, Drawn::Thermometer, Drawn::Arrow, Drawn::Outside, Drawn::Diagonal, Drawn::Area];
        let hint = surface_hint.or_else(|| wanted.hint_on_rivals(&plan, &kinds));
        Ok(Transcript { data, answer, strays: leftovers.strays, hint, unused: unused.into_iter().flatten().collect() })
    }

    /// The puzzle as the `grid` of a `custom` one, if its board is of squares.
    pub fn plain_grid(&self) -> Option<Grid<String>> {
        Some(answer::plain_grid(&self.plan(false)?))
    }

    /// The answer layer as the `solution` of a `custom` grid, if it is of text, shading, lines or one kind of symbol.
    pub fn plain_solution(&self) -> Option<String> {
        answer::plain_solution(&self.plan(true)?, &self.plan(false)?)
    }
}
