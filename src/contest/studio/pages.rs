//! The pages as they will print, with the verdict on every puzzle.

use serde_json::{Value, json};

use super::Job;
use super::fields::Owner;
use crate::base::diagnostic::Diagnostics;
use crate::contest::check::Scope;
use crate::contest::compile::{CheckedChampionship, CheckedContest, Typeset, typeset};
use crate::contest::output::reply::tally;
use crate::print::typeset::page_svg;

/// The last documents that could be typeset.
#[derive(Default)]
pub struct Shelf(Vec<Typeset>);

impl Shelf {
    fn find(&self, name: &str) -> Option<&Typeset> {
        self.0.iter().find(|typeset| typeset.name == name)
    }

    pub fn page(&self, name: &str, page: usize) -> Value {
        json!(self.find(name).and_then(|typeset| page_svg(&typeset.document, page)))
    }

    pub fn lines(&self, name: &str) -> Value {
        json!(self.find(name).map(|typeset| typeset.document.text_lines()))
    }
}

impl Job<'_> {
    pub(super) fn preview(&mut self, shelf: &mut Shelf) -> Value {
        let mut diagnostics = Diagnostics::default();
        let (checked, whole) = self.typeset(Scope::Full, &mut diagnostics);
        let current = match whole {
            Some(documents) => {
                shelf.0.clear();
                documents
            }
            // The booklet needs no clues, so it can follow the edits while a puzzle is unfinished.
            None => self.typeset(Scope::Examples, &mut Diagnostics::default()).1.unwrap_or_default(),
        };
        self.cache.turn(checked.rounds.iter().all(|round| !round.results.is_empty()));
        let fresh = current.len();
        shelf.0.retain(|old| current.iter().all(|new| new.name != old.name));
        shelf.0.splice(..0, current);
        self.diagnostics.extend(diagnostics);

        let document = |(place, typeset): (usize, &Typeset)| json!({ "name": typeset.name, "is_current": place < fresh, "contents": typeset.document.contents() });
        let statuses =
            checked.rounds.iter().flat_map(CheckedContest::puzzles).map(
                |(entry, result)| json!({ "owner": Owner::of_puzzle(entry.id()), "status": result.puzzle.status }),
            );
        json!({
            "summary": tally(&checked),
            "statuses": statuses.collect::<Vec<_>>(),
            "documents": shelf.0.iter().enumerate().map(document).collect::<Vec<_>>(),
        })
    }

    fn typeset(&self, scope: Scope, diagnostics: &mut Diagnostics) -> (CheckedChampionship, Option<Vec<Typeset>>) {
        let championship = self.target(None).read(self.world, diagnostics);
        let checked = CheckedChampionship::with_booklet(championship, self.checker(scope), diagnostics);
        checked.hold_to_lock(self.folder, diagnostics);
        let documents = typeset(&checked, self.world, diagnostics).map(|documents| Typeset::all(&checked, &documents));
        (checked, documents)
    }
}
