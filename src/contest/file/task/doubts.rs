//! What a task's link holds that may be a rule, and that the organiser has not said to ignore.

use crate::base::diagnostic::{Diagnostic, Remedy, Result};
use crate::base::input::{Source, Span, Table, Text, Value};
use crate::contest::file::Reader;
use crate::puzzle::links::penpa::Answer;
use crate::puzzle::links::{Topic, Unused};
use crate::puzzle::types::linked::split_solution;

#[derive(Default)]
pub struct Doubts {
    unused: Vec<(Unused, Span)>,
    /// An unfinished answer, which the solution should bear out.
    attempt: Option<(Answer, Span)>,
    /// Those of each linked board.
    boards: Vec<Doubts>,
}

impl Doubts {
    pub(in crate::contest::file) fn of_link(unused: &[Unused], attempt: Option<Answer>, url: &Span) -> Self {
        let unused = unused.iter().map(|unused| (unused.clone(), url.clone())).collect();
        Self { unused, attempt: attempt.map(|attempt| (attempt, url.clone())), boards: Vec::new() }
    }

    pub(in crate::contest::file) fn of_boards(boards: Vec<Doubts>) -> Self {
        Self { boards, ..Self::default() }
    }

    /// Adds what `import` has left in the field `unused`, and takes out what `ignore` names.
    pub(super) fn read_fields(&mut self, reader: &mut Reader, table: &Table) {
        let imported = reader.section(table, "unused", &["rules", "colours", "outside"]);
        for (name, topic) in Topic::NAMED {
            let quote =
                |value: &Value| Ok(Unused::new(topic, value.word()?).map(|unused| (unused, value.span.clone())));
            self.unused.extend(reader.field(&imported, name, quote).flatten());
        }
        let words = table.get("ignore").map_or(&[][..], Value::items);
        for topic in words.iter().filter_map(|word| reader.keep(read_topic(word))) {
            self.ignore(topic);
        }
    }

    fn ignore(&mut self, topic: Topic) {
        self.unused.retain(|(unused, _)| unused.topic != topic);
        self.attempt.take_if(|_| topic == Topic::Answer);
        for board in &mut self.boards {
            board.ignore(topic);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.unused.is_empty() && self.attempt.is_none() && self.boards.iter().all(Doubts::is_empty)
    }

    /// An error for each. `solution` is the solver's, in the type's notation.
    pub fn stops(&self, solution: Option<String>) -> Vec<Diagnostic> {
        let whole = solution.as_ref().map(|solution| Text::new(solution.clone(), Source::new("", "").span(0..0)));
        let parts = whole.and_then(|whole| split_solution(&whole, self.boards.len()).ok()).unwrap_or_default();
        let part = |index: usize| parts.get(index).map(|part| part.as_str().to_owned());
        let of_boards = self.boards.iter().enumerate().flat_map(|(index, board)| board.stops(part(index)));
        let conflict = self.attempt.as_ref().zip(solution).and_then(|((attempt, span), solution)| {
            let conflict = attempt.conflict_with(&Text::new(solution, span.clone()))?;
            Some((Unused::new(Topic::Answer, &conflict)?, span.clone()))
        });
        let stop = |(unused, span): &(Unused, Span)| {
            let topic = unused.topic.name();
            let hint = format!(
                "a rule that gridpress misses gives a wrong key; add the author's `solution` or code (`key.expect`), \
                 or `ignore = [\"{topic}\"]` if this adds no rule"
            );
            Diagnostic::error(unused.message()).at(span).hint(hint).settled_by([
                Remedy::append("It adds no rule", "ignore", format!("\"{topic}\"")),
                Remedy::ask("The author's code is", "key.expect"),
            ])
        };
        self.unused.iter().chain(&conflict).map(stop).chain(of_boards).collect()
    }
}

fn read_topic(word: &Value) -> Result<Topic> {
    if word.word()?.eq_ignore_ascii_case("colors") { Ok(Topic::Colours) } else { word.one_of(&Topic::NAMED) }
}
