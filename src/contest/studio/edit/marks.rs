//! Gestures on the grid that set or take away a mark of the answer code.

use serde::Deserialize;

use super::clues::cells_on;
use super::documents::Documents;
use super::parse;
use crate::base::diagnostic::Result;
use crate::base::input::{Source, parse_toml};
use crate::contest::compile::cannot_edit;
use crate::contest::studio::Job;
use crate::contest::studio::fields::Owner;
use crate::puzzle::board::{Lane, Letter, Step};
use crate::puzzle::key::Marks;

#[derive(Deserialize)]
pub struct Gesture {
    /// The field of `key` that gets or loses a mark.
    field: String,
    /// A diagonal starts at the first, and heads for the second.
    cells: Vec<[i32; 2]>,
    /// The fields of the marks that were picked and are shown, which hold if the file states none.
    shown: Vec<(String, String)>,
}

impl Job<'_> {
    pub(super) fn change_marks(&mut self, documents: &mut Documents, owner: Owner, gesture: &Gesture) -> Result<()> {
        let (entry, _) = self.entry(owner)?;
        let no_grid = || cannot_edit("marks need a grid whose clues can be read").hint("mend the clues first");
        let task = entry.readable_task().ok_or_else(no_grid)?;
        let size = task.clues().ok_or_else(no_grid)?.size();
        let shown = || {
            let fields: String = gesture.shown.iter().map(|(name, value)| format!("{name} = {value}\n")).collect();
            Marks::read(&parse_toml(&Source::new("", &fields)).ok()?, entry.key.method, size).ok()?
        };
        let (old, cells) = (task.marks.clone().or_else(shown), cells_on(size, &gesture.cells)?);
        let cell = cells[0];
        let marks = match (gesture.field.as_str(), old) {
            ("dots", Some(Marks::Dots(dots))) => Marks::Dots(toggled(dots, cell)),
            ("dots", _) => Marks::Dots(vec![cell]),
            ("labels", old) => {
                let labelled = if let Some(Marks::Labels(labels)) = old { labels } else { Vec::new() };
                let cells = toggled(labelled.into_iter().map(|(_, cell)| cell).collect(), cell);
                let letters = ('A'..='Z').filter_map(|letter| Letter::parse(&letter.to_string()));
                Marks::Labels(letters.zip(cells).collect())
            }
            (field, old) => {
                let lane = match (field, cells.get(1).map(|&next| cell.step_to(next))) {
                    ("rows", _) => Lane::row(size, cell.row as usize),
                    ("columns", _) => Lane::column(size, cell.column as usize),
                    (_, Some(step)) if Step::DIAGONAL.contains(&step) => Lane::new(size, cell, step),
                    _ => {
                        return Err(
                            cannot_edit("a diagonal is drawn from its first cell across a corner").hint("try again")
                        );
                    }
                };
                let mut lanes = toggled(if let Some(Marks::Lines(lanes)) = old { lanes } else { Vec::new() }, lane);
                lanes.sort_by_key(|lane| (!lane.is_diagonal()).then_some(lane.start));
                Marks::Lines(lanes)
            }
        };
        let fields = marks.fields();
        for name in Marks::FIELDS {
            let value = fields.iter().find(|(field, _)| *field == name).map(|(_, value)| parse(value)).transpose()?;
            documents.set(owner, &["key".to_owned(), name.to_owned()], value)?;
        }
        Ok(())
    }
}

fn toggled<T: PartialEq>(mut marks: Vec<T>, mark: T) -> Vec<T> {
    match marks.iter().position(|known| *known == mark) {
        Some(place) => _ = marks.remove(place),
        None => marks.push(mark),
    }
    marks
}
