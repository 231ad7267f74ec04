//! How far each extra rule reaches on a board of several grids.

use serde::Deserialize;

use super::Kind;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::puzzle::logic::SubjectKind;
use crate::puzzle::rules::RuleKind;

/// The table `[reach]` of a sheet. A rule that it does not name has no meaning on the type.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reaches {
    each_grid: Vec<String>,
    whole_board: Vec<String>,
    /// The clues of these rules show which cells they are about.
    as_drawn: Vec<String>,
}

impl Kind {
    fn reaches(&self) -> Option<&Reaches> {
        self.sheet().reach.as_ref().or_else(|| self.base()?.reaches())
    }

    /// The phrase of `[format]` that follows the rule's sentence, where that would leave its reach open.
    pub fn reach_of(&self, rule: &RuleKind) -> Option<&'static str> {
        let reaches = self.reaches()?;
        let phrases = [(&reaches.each_grid, "in_each_grid"), (&reaches.whole_board, "on_the_whole_board")];
        phrases.into_iter().find(|(names, _)| names.iter().any(|name| name == rule.name)).map(|(_, phrase)| phrase)
    }

    pub(super) fn expect_meaning_of(&self, rule: &RuleKind) -> Result<()> {
        let Some(reaches) = self.reaches() else { return Ok(()) };
        let is_drawn = reaches.as_drawn.iter().any(|name| name == rule.name);
        if is_drawn || rule.subject != SubjectKind::Digits || self.reach_of(rule).is_some() {
            return Ok(());
        }
        let hint = match rule.name {
            "regions" => "leave it out; the type takes `regions` itself",
            _ => "it is about the rows, columns or edges of one grid; a script can state what you mean",
        };
        Err(Diagnostic::error(format!("the rule `{}` has no meaning on overlapping grids", rule.name)).hint(hint))
    }
}
