//! The one booklet of a championship: a timetable, and then each round's list, rules and examples.

use std::collections::BTreeMap;

use serde::Serialize;

use super::booklet::{BookletView, Examples, Group};
use super::context::Edition;
use super::details::Detail;
use super::facts::join;
use super::groups::{Heading, Purpose, PuzzleSummary};
use crate::base::diagnostic::Result;
use crate::contest::file::{self, Contest, Details, Localized};
use crate::print::typeset::{Assets, Document, typeset};

#[derive(Serialize)]
pub(super) struct Timetable {
    terms: BTreeMap<String, String>,
    /// The details that hold for all rounds.
    details: Vec<Detail>,
    rounds: Vec<RoundOpening>,
    has_times: bool,
}

#[derive(Clone, Serialize)]
pub(super) struct RoundOpening {
    id: String,
    /// "Round 2: Sudoku".
    name: String,
    /// This and `intro` are empty unless the round has its own.
    subtitle: String,
    intro: String,
    opens: String,
    minutes: Option<u32>,
    total: String,
    summary: String,
    /// The details in which the rounds differ.
    details: Vec<Detail>,
    puzzles: Vec<PuzzleSummary>,
}

/// A group whose rules the booklet has printed in full.
struct Explained<'a> {
    members: file::Group<'a>,
    numbers: String,
    title: String,
    rules: String,
    answer: String,
}

impl<'a> Edition<'a> {
    /// The edition is of what the rounds share.
    pub fn booklet_of_rounds(&self, rounds: &[(&'a Contest, Examples)]) -> Result<Document> {
        let mut assets = self.assets();
        let intro = self.markdown(self.contest.details.intro.as_ref(), &mut assets).unwrap_or_default();
        let contests: Vec<&Contest> = rounds.iter().map(|(contest, _)| *contest).collect();
        let mut openings: Vec<RoundOpening> = Vec::new();
        for &contest in &contests {
            openings.push(self.opening(contest, &mut assets));
        }
        let mut general = take_common_details(&mut openings);
        general.extend(self.rows(&[("standings", &[self.standings_rules(&contests), self.team_rules(&contests)])]));

        let (mut groups, mut explained) = (Vec::new(), Vec::new());
        for ((contest, examples), opening) in rounds.iter().zip(&openings) {
            let edition = Edition { contest, ..*self };
            let mut round = Some(opening.clone());
            for (mut heading, members) in edition.groups(Purpose::Booklet, &mut assets) {
                let needs_example = edition.refer_back(&mut heading, members, &mut explained);
                let example = if needs_example { edition.example_of(members, examples, &mut assets) } else { None };
                groups.push(Group { heading, example, round: round.take() });
            }
        }
        let view = BookletView {
            front: &self.contest.print.front,
            intro,
            details: general.iter().cloned().chain(openings.iter().map(RoundOpening::as_detail)).collect(),
            credits: self.credits(&contests),
            pages: None,
            puzzles: openings.iter().flat_map(|opening| opening.puzzles.clone()).collect(),
            groups,
            timetable: Some(Timetable {
                terms: self.words.table("timetable"),
                details: general,
                has_times: openings.iter().any(|opening| !opening.opens.is_empty()),
                rounds: openings,
            }),
        };
        let set = |markup| typeset(&markup, &assets, &self.options(None));
        Ok(self.fill("instructions.tera", self.facts_of_all(&contests), view, set)?)
    }

    fn opening(&self, contest: &'a Contest, assets: &mut Assets) -> RoundOpening {
        let round = Edition { contest, ..*self };
        let own = |field: fn(&Details) -> &Option<Localized>| {
            let inherited = self.plain(field(&self.contest.details).as_ref());
            field(&contest.details).as_ref().filter(|text| self.plain(Some(text)) != inherited)
        };
        let facts = round.facts();
        RoundOpening {
            id: contest.round_id().unwrap_or_default().to_owned(),
            name: facts.round,
            subtitle: self.plain(own(|details| &details.subtitle)),
            intro: self.markdown(own(|details| &details.intro), assets).unwrap_or_default(),
            opens: self.moment(contest.details.opens.as_ref()),
            minutes: contest.details.minutes,
            total: facts.total,
            summary: facts.summary,
            // Only a fixed length is named, so that the booklet is the same whichever rounds are built.
            details: round.details(contest.print.pages.as_ref().map(|(pages, _)| *pages)),
            puzzles: round.summaries(Purpose::Booklet),
        }
    }

    /// Replaces rules that have been printed by a reference. Returns whether the example is still needed.
    fn refer_back(&self, heading: &mut Heading, members: file::Group<'a>, known: &mut Vec<Explained<'a>>) -> bool {
        let has_same_rules = |earlier: &&Explained| {
            earlier.members.first().variant == members.first().variant
                && earlier.title == heading.title
                && earlier.rules == heading.rules
                && !heading.rules.is_empty()
        };
        let shows_all = |earlier: &&Explained| {
            members.can_use_example_of(earlier.members)
                && (heading.answer.is_empty() || heading.answer == earlier.answer)
        };
        let see = |phrase, earlier: &Explained| self.words.say(&["format", phrase], &[("numbers", &earlier.numbers)]);
        if let Some(earlier) = known.iter().filter(has_same_rules).find(shows_all) {
            heading.rules = see(if earlier.members.example().is_some() { "see_example" } else { "see_rules" }, earlier);
            return false;
        }
        let reference = known.iter().find(has_same_rules).map(|earlier| see("see_rules", earlier));
        known.push(Explained {
            members,
            numbers: heading.numbers.clone(),
            title: heading.title.clone(),
            rules: heading.rules.clone(),
            answer: heading.answer.clone(),
        });
        if let Some(reference) = reference {
            heading.rules = reference;
        }
        true
    }
}

impl RoundOpening {
    /// For a layout that has no timetable.
    fn as_detail(&self) -> Detail {
        let sentences = self.details.iter().map(|detail| detail.text.clone());
        let text: Vec<String> = [format!("{}.", self.summary)].into_iter().chain(sentences).collect();
        Detail { label: self.name.clone(), text: join(&text, " "), link: String::new() }
    }
}

fn take_common_details(rounds: &mut [RoundOpening]) -> Vec<Detail> {
    let mut common = rounds.first().map(|round| round.details.clone()).unwrap_or_default();
    common.retain(|detail| rounds.iter().all(|round| round.details.contains(detail)));
    for round in rounds {
        round.details.retain(|detail| !common.contains(detail));
    }
    common
}
