//! A puzzle's puzz.link URL. That editor knows each type's rules, so it takes no variant.

use crate::base::diagnostic::{Diagnostic, Result};
use crate::contest::file::{Task, Verification};
use crate::puzzle::data::FieldValue;

pub fn url(task: &Task) -> Result<String> {
    task.expect_one_board()?;
    if task.is_drawing() {
        return Err(Diagnostic::error("it is a Penpa+ drawing, which test solvers can open there"));
    }
    if task.verification != Verification::Proof && !task.kind.takes_pictures() {
        return Err(Diagnostic::error(
            "with `verify = false` or `\"solution\"` it has rules that the editor does not know",
        ));
    }
    // A type that is an organiser's script lists itself there.
    let own = usize::from(task.kind.own_script().is_some());
    if matches!(task.data.get("with"), Some(FieldValue::Words(rules)) if rules.len() > own) {
        return Err(Diagnostic::error("the editor does not know its extra rules"));
    }
    task.kind.export(&task.data, &task.settings)
}
