//! What the browser is shown: the last pages that could be built, and the latest messages.

use std::collections::BTreeMap;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde_json::{Value, json};

use crate::base::diagnostic::Diagnostics;
use crate::base::puzzle_id::PuzzleId;
use crate::base::world::Files;
use crate::contest::compile::{Build, CheckedChampionship, Typeset};
use crate::print::typeset::{Artwork, Document, Fonts};

const MOST_MESSAGES: usize = 200;
const CELL_MM: f32 = 8.0;

/// What one build adds.
#[derive(Default)]
pub struct Update {
    /// None after an error.
    documents: Option<Vec<Typeset>>,
    /// For each puzzle, and with true for its example: the fault if that can be drawn, or else the clues.
    pictures: BTreeMap<(PuzzleId, bool), Arc<Artwork>>,
    /// Their documents stay as they are.
    pub spared_rounds: Vec<usize>,
}

impl Update {
    pub fn take_pictures(&mut self, checked: &CheckedChampionship, build: Option<&Build>, files: &dyn Files) {
        self.documents = build.map(|build| build.documents.clone());
        let fonts = Fonts::new(&checked.shared.print.font_files(), files).unwrap_or_else(|_| Fonts::builtin());
        for (entry, result) in checked.rounds.iter().flat_map(|round| round.puzzles()) {
            let example = entry.example.task().zip(result.example.as_ref());
            for (is_example, judged) in [(false, entry.readable_task().zip(Some(&result.puzzle))), (true, example)] {
                let Some((task, outcome)) = judged else { continue };
                let figure = match (&outcome.evidence, task.clues()) {
                    (Some(evidence), _) => evidence.figure(),
                    (None, Some(clues)) => clues.figure(outcome.key.as_ref()),
                    (None, None) => continue,
                };
                if let Ok(artwork) = Artwork::of_figure(&Arc::new(figure), CELL_MM, &fonts) {
                    self.pictures.insert((entry.id(), is_example), Arc::new(artwork));
                }
            }
        }
    }
}

#[derive(Default)]
struct State {
    /// Counts the starts and ends of builds.
    version: u64,
    /// Each with the build that made it.
    documents: Vec<(u64, Typeset)>,
    /// The pictures of the messages, in their order.
    pictures: Vec<Arc<Artwork>>,
    /// What the page's script needs of the last build, but for the pictures.
    outcome: Value,
    is_building: bool,
}

#[derive(Default)]
pub struct SharedState {
    state: Mutex<State>,
    changed: Condvar,
}

impl SharedState {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn start_building(&self) {
        let mut state = self.lock();
        state.version += 1;
        state.is_building = true;
        self.changed.notify_all();
    }

    pub fn update(&self, mut update: Update, diagnostics: &Diagnostics, summary: &str) {
        let mut state = self.lock();
        state.version += 1;
        let (version, is_current) = (state.version, update.documents.is_some());
        if let Some(documents) = update.documents {
            state.documents.retain(|(_, old)| old.round.is_some_and(|round| update.spared_rounds.contains(&round)));
            state.documents.extend(documents.into_iter().map(|document| (version, document)));
            state.documents.sort_by_key(|(_, document)| document.round);
        }
        state.pictures.clear();
        let mut sorted: Vec<_> = diagnostics.iter().collect();
        sorted.sort_by_key(|diagnostic| !diagnostic.is_error());
        let mut messages = Vec::new();
        for diagnostic in sorted.into_iter().take(MOST_MESSAGES) {
            // A puzzle's first message has its picture.
            let picture =
                diagnostic.puzzle.and_then(|puzzle| update.pictures.remove(&(puzzle, diagnostic.is_in_example)));
            let address = picture.as_ref().map(|_| format!("picture/{}?{version}", state.pictures.len()));
            state.pictures.extend(picture);
            let place =
                diagnostic.span.as_ref().map(|span| format!("{}:{}", span.source().path().display(), span.line()));
            messages.push(json!({
                "severity": diagnostic.severity,
                "text": diagnostic.headline(),
                "place": place,
                "hint": diagnostic.hint,
                "picture": address,
            }));
        }
        let describe = |(version, Typeset { name, document, .. }): &(u64, Typeset)| json!({ "name": name, "version": version, "is_current": is_current, "contents": document.contents() });
        let documents: Vec<Value> = state.documents.iter().map(describe).collect();
        let summary = if diagnostics.has_errors() { "" } else { summary };
        state.outcome = json!({ "summary": summary, "messages": messages, "documents": documents });
        state.is_building = false;
        self.changed.notify_all();
    }

    /// Waits for a state other than the `known` one, but no longer than `patience`.
    pub fn json_after(&self, known: u64, patience: Duration) -> String {
        let waited = self.changed.wait_timeout_while(self.lock(), patience, |state| state.version == known);
        let (state, _) = waited.unwrap_or_else(PoisonError::into_inner);
        let outcome = (state.version != known).then_some(&state.outcome);
        json!({ "version": state.version, "is_building": state.is_building, "outcome": outcome }).to_string()
    }

    pub fn document(&self, index: usize) -> Option<Arc<Document>> {
        Some(self.lock().documents.get(index)?.1.document.clone())
    }

    pub fn picture(&self, index: usize) -> Option<Arc<Artwork>> {
        self.lock().pictures.get(index).cloned()
    }
}
