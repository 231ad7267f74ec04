//! The part of a puzzle's `key` that holds whatever its clues are.

use super::code_text::{Characters, read_character, typed_code};
use super::{Localized, Reader};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::{Table, Value};
use crate::puzzle::key::{Key, Marks, Method, same_code};
use crate::puzzle::types::Kind;

pub(super) const FIELDS: &[&str] =
    &["method", "blank", "filled", "whole", "text", "accept", "reject", "expect", "code"];

pub struct KeyRequest {
    /// False on paper and with `key = false`: there is no code then, no mark and no answer paragraph.
    pub has_code: bool,
    pub method: Method,
    pub blank: String,
    pub filled: String,
    pub is_whole: bool,
    pub text: Option<Localized>,
    pub accept: Vec<String>,
    /// The codes from before an erratum that count no more.
    pub reject: Vec<String>,
    /// Whether the code is typed, not derived, so that the method says nothing about it.
    pub is_typed: bool,
    /// One for each board of a linked puzzle.
    pub boards: Vec<KeyRequest>,
}

impl Characters {
    pub fn read(reader: &mut Reader, key: &Table) -> Self {
        Self { blank: reader.field(key, "blank", read_character), filled: reader.field(key, "filled", read_character) }
    }
}

impl KeyRequest {
    pub(super) fn read(reader: &mut Reader, puzzle: &Table, kind: Option<&Kind>) -> Self {
        let switch = puzzle.get("key").and_then(|key| key.boolean().ok());
        let has_code = !reader.is_on_paper && switch != Some(false);
        let key = match switch {
            Some(_) => Table::empty(&puzzle.span),
            None => reader.section(puzzle, "key", &[FIELDS, &Marks::FIELDS].concat()),
        };
        let offered = kind.map_or_else(|| Method::NAMED.map(|(_, method)| method).to_vec(), Kind::methods);
        let stated = reader.field(&key, "method", |value| read_method(value, &offered));
        let mut method = stated.or(offered.first().copied()).unwrap_or(Method::Contents);
        if method == Method::Count && Method::MarkedCount.mark_fields().iter().any(|name| key.get(name).is_some()) {
            method = Method::MarkedCount;
        }
        let (own, shared) = (Characters::read(reader, &key), reader.characters.clone());
        let listed = |name| key.get(name).filter(|_| has_code).map_or(&[][..], Value::items);
        let accept: Vec<_> = listed("accept").iter().filter_map(|code| reader.keep(typed_code(code))).collect();
        let reject = listed("reject").iter().filter_map(|code| reader.keep(rejected_code(code, &accept))).collect();
        Self {
            has_code,
            boards: Vec::new(),
            method,
            blank: own.blank.or(shared.blank).unwrap_or_else(|| kind.map_or("-", Kind::blank).to_owned()),
            filled: own.filled.or(shared.filled).unwrap_or_else(|| Key::USUAL_FILLED.to_owned()),
            is_whole: reader.field(&key, "whole", Value::boolean).unwrap_or(false),
            text: if has_code { reader.markdown(&key, "text") } else { None },
            accept,
            reject,
            is_typed: kind.is_some_and(Kind::takes_pictures)
                && key.get("method").is_none()
                && puzzle.get("solution").is_none(),
        }
    }

    pub fn key(&self, marks: Marks) -> Key {
        if !self.has_code {
            return Self::without_marks();
        }
        let marks = match marks {
            Marks::Implied if !self.boards.is_empty() => Marks::Boards(
                self.boards.iter().map(|board| board.has_code.then(|| board.key(Marks::Implied))).collect(),
            ),
            marks => marks,
        };
        let (blank, filled) = (self.blank.clone(), self.filled.clone());
        Key { method: self.method, blank, filled, is_whole: self.is_whole, marks }
    }

    /// A key that draws nothing on the grid.
    pub fn without_marks() -> Key {
        Key::usual(Method::Count, "")
    }
}

fn rejected_code(value: &Value, accepted: &[String]) -> Result<String> {
    let code = typed_code(value)?;
    if accepted.iter().any(|accepted| same_code(accepted, &code)) {
        let fault = Diagnostic::error(format!("{code:.200} is both accepted and rejected"));
        return Err(fault.at(&value.span).hint("keep it in one of the two lists"));
    }
    Ok(code)
}

fn read_method(value: &Value, offered: &[Method]) -> Result<Method> {
    let method = value.one_of(&Method::NAMED)?;
    if offered.contains(&method) {
        return Ok(method);
    }
    let names: Vec<_> = offered.iter().map(|method| method.name()).collect();
    Err(Diagnostic::error(format!("the method `{}` makes no sense for this type", method.name()))
        .at(&value.span)
        .hint(format!("it takes `{}`", names.join("`, `"))))
}
