//! The contest's settings and the list of its rounds and puzzles, read without any proof.

use serde_json::{Value, json};

use super::Job;
use super::fields::{self, Owner};
use crate::base::world::Files;
use crate::contest::edition::{Words, title};
use crate::contest::file::{Contest, Entry, Localized};
use crate::contest::lock::LockFile;

impl Job<'_> {
    /// Null if the contest file is no TOML, so that no form can show it.
    pub(super) fn outline(&mut self) -> Value {
        let championship = self.target(None).read(self.world, &mut self.diagnostics);
        let Ok(table) = self.fields_of(Owner::default()) else { return Value::Null };
        let words = self.words();
        let text = |text: Option<&Localized>| text.map(|text| text.get(&words.language).as_str().trim().to_owned());
        let round = |contest: &Contest| {
            json!({
                "number": contest.round_number(),
                "id": contest.round_id(),
                "title": text(contest.round.as_ref().and_then(|round| round.title.as_ref())),
                "fields": contest.round.as_ref().map(|round| fields::describe(&round.fields)),
                "points": contest.total(),
                "puzzles": contest.entries.iter().map(|entry| listed(entry, &words)).collect::<Vec<_>>(),
            })
        };
        let details = &championship.shared.details;
        json!({
            "title": text(details.title.as_ref()),
            "languages": details.languages.iter().map(|language| language.as_str()).collect::<Vec<_>>(),
            "fields": fields::describe(&table),
            "rounds": championship.rounds.iter().map(round).collect::<Vec<_>>(),
            "is_locked": self.folder.exists(&LockFile::path(self.contest_file)),
        })
    }
}

fn listed(entry: &Entry, words: &Words) -> Value {
    json!({ "owner": Owner::of_puzzle(entry.id()), "title": title(words, entry), "points": entry.points, "is_void": entry.void })
}
