//! When two names are one: by their spelling, or because the contest file says so.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::findings::quoted;
use crate::base::diagnostic::{Diagnostic, Remedy};
use crate::base::input::Span;
use crate::contest::file::Scoring;

/// What `same` and `different` say of names, addresses and numbers. It holds for all rounds, wherever it is written.
#[derive(Default)]
pub struct Names {
    /// The first name of its list in `same`, by the identity of each member.
    preferred: HashMap<String, String>,
    /// The lists of `different` that have a name, once for each time that they do.
    apart: HashMap<String, Vec<usize>>,
}

impl Names {
    pub fn new<'a>(tables: impl Iterator<Item = &'a Scoring> + Clone) -> Self {
        let mut names = Self::default();
        for list in tables.clone().flat_map(|scoring| &scoring.same) {
            names.join(list);
        }
        for (index, list) in tables.flat_map(|scoring| &scoring.different).enumerate() {
            for name in list {
                names.apart.entry(names.identity(name)).or_default().push(index);
            }
        }
        names
    }

    /// Lists that share a name become one.
    fn join(&mut self, list: &[String]) {
        let known: Vec<String> = list.iter().filter_map(|name| self.preferred.get(&identity(name)).cloned()).collect();
        let is_name = |text: &&String| !text.contains('@') && !text.starts_with('#');
        let Some(first) = known.iter().chain(list).find(is_name).or(list.first()).map(|name| tidy(name)) else {
            return;
        };
        if !known.is_empty() {
            for preferred in self.preferred.values_mut().filter(|preferred| known.contains(preferred)) {
                preferred.clone_from(&first);
            }
        }
        self.preferred.extend(list.iter().map(|name| (identity(name), first.clone())));
    }

    /// The spelling that the organiser has chosen, if `same` has the name.
    pub fn preferred(&self, name: &str) -> Option<&str> {
        self.preferred.get(&identity(name)).map(String::as_str)
    }

    /// Equal for all names of one player or group.
    pub fn identity(&self, name: &str) -> String {
        let own = identity(name);
        self.preferred.get(&own).map_or(own, |preferred| identity(preferred))
    }

    /// A name differs from itself if a list has it twice.
    pub fn are_different(&self, one: &str, other: &str) -> bool {
        let (one, other) = (self.identity(one), self.identity(other));
        match (self.apart.get(&one), self.apart.get(&other)) {
            (Some(lists), _) if one == other => lists.windows(2).any(|pair| pair[0] == pair[1]),
            (Some(lists), Some(others)) => lists.iter().any(|list| others.contains(list)),
            _ => false,
        }
    }
}

/// Asks whether two names, addresses or numbers stand for one or for two.
pub fn one_or_two(message: String, span: &Span, one: &str, other: &str) -> Diagnostic {
    let pair = format!("[{}, {}]", quoted(one), quoted(other));
    Diagnostic::error(message)
        .at(span)
        .hint(format!("under [scoring], write `same = [{pair}]` if they are one, or `different = [{pair}]`"))
        .settled_by(same_or_different(one, other))
}

pub fn same_or_different(one: &str, other: &str) -> [Remedy; 2] {
    let pair = format!("[{}, {}]", quoted(one), quoted(other));
    [
        Remedy::append("They are one", "scoring.same", pair.clone()),
        Remedy::append("They are two", "scoring.different", pair),
    ]
}

pub fn tidy(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Equal for the spellings that different keyboards give to one name.
pub fn identity(name: &str) -> String {
    const INVISIBLE: [char; 6] = ['\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}'];
    let plain =
        name.nfkc().collect::<String>().replace(INVISIBLE, "").replace(['’', '‘'], "'").replace(['‐', '–'], "-");
    tidy(plain.trim_end_matches('.')).to_lowercase()
}
