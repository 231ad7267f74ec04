//! A link with a constraint that gridpress has no rule for. It is never proved, and its players must be told the rule.

use super::Verification;
use crate::base::diagnostic::{Diagnostic, Remedy, Result};
use crate::contest::file::origin::Gathered;
use crate::puzzle::links::listed;

impl Gathered {
    /// The error, if its link has such a constraint and is to be proved.
    pub(super) fn refuse_unknown(&self, verification: Verification) -> Result<()> {
        let Some((remarks, url)) = self.remarks().zip(self.table.get("url")) else { return Ok(()) };
        let has_solution =
            self.table.get("solution").is_some() || self.drawing.as_ref().is_some_and(|drawing| drawing.has_answer());
        let refusal = remarks.refusal(has_solution).filter(|_| verification == Verification::Proof);
        refusal.map_or(Ok(()), |fault| Err(fault.at(&url.span)))
    }

    /// Puts in the link's text as `rules`, unless the puzzle has words of its own.
    pub(in crate::contest::file) fn tell_unknown_rules(&mut self) -> Result<()> {
        let Some(remarks) = self.remarks().filter(|remarks| !remarks.unknown.is_empty()) else { return Ok(()) };
        let verify = self
            .table
            .get("verify")
            .filter(|verify| Verification::read(verify).is_ok_and(|verify| verify != Verification::Proof));
        let Some(verify) = verify.filter(|_| self.table.get("rules").is_none()) else { return Ok(()) };
        // Braces would be taken for the blanks of a rules text.
        let text = remarks.rules.markdown().replace('{', "(").replace('}', ")");
        let has_base = self.variant().is_ok_and(|variant| !variant.kind.takes_pictures());
        if !text.is_empty() {
            self.add_from_link("rules", if has_base { format!("{{base}}\n\n{text}") } else { text });
        } else if self.table.get("note").is_none() {
            let fault = Diagnostic::error(format!("nothing tells the players the link's {}", listed(&remarks.unknown)));
            let base = if has_base { "{base} In addition, " } else { "" };
            return Err(fault
                .at(&verify.span)
                .hint(format!("the link has no rules text; add `rules = \"{base}...\"`"))
                .settled_by([Remedy::ask("The further rule is", "note")]));
        }
        Ok(())
    }
}
