//! Which neighbouring puzzles share a heading, its rules and its example.

use std::mem::discriminant;

use super::{Contest, CreditStep, Entry, Example, Localized, Task};
use crate::puzzle::key::Marks;

/// At least one entry.
#[derive(Clone, Copy)]
pub struct Group<'a> {
    pub entries: &'a [Entry],
}

impl<'a> Group<'a> {
    pub fn first(self) -> &'a Entry {
        &self.entries[0]
    }

    /// The entry whose example stands for all: the first that brings its own, or else the first that has any.
    pub fn exemplar(self) -> Option<&'a Entry> {
        let own = self.entries.iter().find(|entry| matches!(entry.example, Example::Own(_)));
        own.or_else(|| self.entries.iter().find(|entry| entry.example.task().is_some()))
    }

    pub fn example(self) -> Option<&'a Task> {
        self.exemplar()?.example.task()
    }

    /// Whether the example of an earlier group with the same rules leaves its own nothing to show.
    pub fn can_use_example_of(self, earlier: Group) -> bool {
        match (self.exemplar().map(|entry| &entry.example), earlier.example()) {
            (None, _) => true,
            (Some(_), None) => false,
            (Some(Example::Own(own)), Some(shown)) => own.fingerprint() == shown.fingerprint(),
            (Some(_), Some(_)) => true,
        }
    }
}

impl Contest {
    pub fn groups(&self) -> Vec<Group<'_>> {
        let mut groups = Vec::new();
        let mut rest = &self.entries[..];
        while !rest.is_empty() {
            let (entries, others) = rest.split_at(self.length_of_first_group(rest));
            groups.push(Group { entries });
            rest = others;
        }
        groups
    }

    fn length_of_first_group(&self, entries: &[Entry]) -> usize {
        // One of each kind, since those of one kind are alike by now.
        let mut examples = vec![&entries[0].example];
        for (index, entry) in entries.iter().enumerate().skip(1) {
            let shares_example = examples.iter().all(|example| can_share(example, &entry.example));
            if !shares_example || !self.are_worded_alike(&entries[0], entry) {
                return index;
            }
            if !examples.iter().any(|&example| discriminant(example) == discriminant(&entry.example)) {
                examples.push(&entry.example);
            }
        }
        entries.len()
    }

    fn are_worded_alike(&self, a: &Entry, b: &Entry) -> bool {
        let is_same = |a: &Option<Localized>, b: &Option<Localized>| {
            self.details.languages.iter().all(|language| {
                let [a, b] = [a, b].map(|text| text.as_ref().map_or("", |text| text.get(language).as_str().trim()));
                a == b
            })
        };
        let is_same_step = |(a, b): (&CreditStep, &CreditStep)| {
            a.points == b.points && a.boards == b.boards && is_same(&a.text, &b.text)
        };
        a.variant == b.variant
            && a.parts.len() == b.parts.len()
            && a.parts.iter().zip(&b.parts).all(is_same_step)
            && is_same(&a.title, &b.title)
            && is_same(&a.rules, &b.rules)
            && is_same(&a.note, &b.note)
            && is_same(&a.key.text, &b.key.text)
            && a.key.key(Marks::Implied) == b.key.key(Marks::Implied)
            && (!a.key.has_code || a.key.is_typed == b.key.is_typed)
            && have_like_settings(a, b)
    }
}

/// Whether one text can state the rules of both. The figures show the size, and some settings.
fn have_like_settings(a: &Entry, b: &Entry) -> bool {
    let Some(kind) = a.kind() else { return true };
    if kind.may_have_spare_cells() && a.has_spare_cells() != b.has_spare_cells() {
        return false;
    }
    let has_own_rules = a.rules.as_ref().is_some_and(|rules| !rules.mentions(BASE_RULES));
    let mut names = a.settings.keys().chain(b.settings.keys());
    has_own_rules || names.all(|name| kind.shows_setting(name) || a.settings.get(name) == b.settings.get(name))
}

/// In an organiser's `rules`, it stands for the built-in text.
pub const BASE_RULES: &str = "{base}";

fn can_share(a: &Example, b: &Example) -> bool {
    match (a, b) {
        (Example::Own(a), Example::Own(b)) => {
            a.fingerprint() == b.fingerprint() && a.marks == b.marks && a.code == b.code
        }
        (Example::Declined, other) | (other, Example::Declined) => other.task().is_none(),
        // The one has a rule that the built-in example of the other does not show.
        (Example::Missing, Example::BuiltIn(_)) | (Example::BuiltIn(_), Example::Missing) => false,
        _ => true,
    }
}
