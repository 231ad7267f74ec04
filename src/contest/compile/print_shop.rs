//! The print shop's file of a round on paper: a booklet for each player or team on the roster, with a named cover.

use super::checked::CheckedContest;
use super::documents::{NamedDocument, Role};
use crate::base::diagnostic::{Diagnostic, Diagnostics, Result};
use crate::base::limits;
use crate::contest::edition::printable_in;
use crate::contest::file::{Language, RoundKind};
use crate::contest::score::{Member, Roster};
use crate::print::pdf::PrintRun;
use crate::print::typeset::Document;

pub const PRINT_SHOP: &str = "print-shop.pdf";
/// What a roster may call the built-in languages, besides their codes.
const LANGUAGE_NAMES: [(&str, &str); 4] = [("english", "en"), ("englisch", "en"), ("german", "de"), ("deutsch", "de")];

/// None unless the round is on paper, and the roster has somebody for it. `documents` are the round's.
pub fn print_run(
    round: &CheckedContest,
    documents: &[NamedDocument],
    diagnostics: &mut Diagnostics,
) -> Result<Option<PrintRun>> {
    let contest = &round.contest;
    let booklets: Vec<&NamedDocument> = documents.iter().filter(|named| named.role == Role::Contest).collect();
    let (Some(roster), Some(first), true) = (&round.roster, booklets.first(), contest.details.is_on_paper) else {
        return Ok(None);
    };
    let Document { title, language, size, fonts, .. } = &*first.document;
    let overlays = Document {
        title: title.clone(),
        language: language.clone(),
        size: *size,
        pages: Vec::new(),
        fonts: fonts.clone(),
    };
    let originals = booklets.iter().map(|named| named.document.clone()).collect();
    let mut run = PrintRun { originals, copies: Vec::new(), overlays };
    let languages: Vec<&Language> = booklets.iter().map(|named| &named.language).collect();
    let mut warnings = Diagnostics::default();
    for (mut texts, member) in holders(round, roster) {
        let original = member.map_or(Ok(0), |member| language_of(member, &languages))?;
        for (_, text) in &mut texts {
            *text = printable_in(PRINT_SHOP, text, fonts, &mut warnings);
        }
        let texts: Vec<(&str, &str)> = texts.iter().map(|(field, text)| (*field, text.as_str())).collect();
        run.overlays.pages.push(if texts.is_empty() {
            Vec::new()
        } else {
            run.originals[original].filled_in(&texts)?
        });
        run.copies.push(original);
    }
    diagnostics.extend(warnings);
    if run.page_count() > limits::PRINT_SHOP_PAGES {
        let message = format!("{PRINT_SHOP} would pass the limit of {} pages", limits::PRINT_SHOP_PAGES);
        return Err(contest.in_round(Diagnostic::error(message).hint("shorten the roster, or divide the round")));
    }
    Ok((!run.copies.is_empty()).then_some(run))
}

/// The texts for the fields of a cover, and the member whose language the booklet has.
type Holder<'a> = (Vec<(&'static str, String)>, Option<&'a Member>);

fn holders<'a>(round: &CheckedContest, roster: &'a Roster) -> Vec<Holder<'a>> {
    let of_player =
        |member: &'a Member| (vec![("number", member.number.clone()), ("name", member.name.clone())], Some(member));
    match round.contest.kind() {
        RoundKind::Individual => roster.members.iter().map(of_player).collect(),
        RoundKind::Team => {
            roster.teams(&round.contest).into_iter().map(|(team, first)| (vec![("name", team)], Some(first))).collect()
        }
        // Nobody knows the finalists when their sheets are printed.
        RoundKind::Playoff(rules) => vec![(Vec::new(), None); rules.finalists],
    }
}

/// Its place among the contest's languages.
fn language_of(member: &Member, languages: &[&Language]) -> Result<usize> {
    let written = member.language.to_lowercase();
    if written.is_empty() || languages.len() == 1 {
        return Ok(0);
    }
    let code = LANGUAGE_NAMES.iter().find(|(name, _)| *name == written).map_or(&*written, |(_, code)| code);
    let exact = languages.iter().position(|language| language.as_str().eq_ignore_ascii_case(code));
    exact.or_else(|| languages.iter().position(|language| language.base() == code)).ok_or_else(|| {
        let codes: Vec<&str> = languages.iter().map(|language| language.as_str()).collect();
        Diagnostic::error(format!("the contest has no booklet in `{:.60}`", member.language)).at(&member.span).hint(
            format!(
                "write one of {}; `language = false` under [scoring.columns] gives all the first",
                codes.join(", ")
            ),
        )
    })
}
