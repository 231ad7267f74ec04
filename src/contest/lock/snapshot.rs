//! All that players and the contest site are given, as named parts that a lock can record.
//!
//! A part's name and spelling are frozen once released. Parts hold the organiser's data alone, never
//! built-in words or drawings, and not what only places things on the page, such as the paper.

use std::collections::BTreeSet;

use jiff::ZonedDateTime;

use super::fingerprints::Fingerprints;
use super::part::{LockedPart, Parts, Recorded, inline_table};
use crate::base::world::Files;
use crate::contest::check::{Checked, Outcome, Scope};
use crate::contest::file::{Body, Contest, CreditStep, Entry, Example, RoundKind};
use crate::puzzle::key::essence;
use crate::puzzle::types::Variant;

/// The parts of a file with rounds that its booklet shows apart from any round.
const IN_BOOKLET: &[&str] = &[
    "subtitle",
    "url",
    "contact",
    "revision",
    "authors",
    "testers",
    "intro",
    "logo",
    "templates",
    "opens",
    "closes",
    "timezone",
    "minutes",
    "penalty",
    "partial_credit",
    "bonus_per_minute",
];

pub(super) const SCRIPT: &str = "script";

pub struct Snapshot<'a> {
    pub(super) contest: Vec<LockedPart>,
    pub(super) puzzles: Vec<PuzzleSnapshot<'a>>,
}

pub(super) struct PuzzleSnapshot<'a> {
    pub entry: &'a Entry,
    pub parts: Vec<LockedPart>,
}

impl<'a> Snapshot<'a> {
    pub fn of(contest: &'a Contest, checked: &[Checked], scope: Scope, files: &dyn Files) -> Self {
        let fingerprints = Fingerprints::new(contest, files);
        let puzzle =
            |(entry, checked)| PuzzleSnapshot { entry, parts: of_puzzle(entry, checked, scope, &fingerprints) };
        let puzzles = contest.entries.iter().zip(checked).map(puzzle).collect();
        let mut parts = of_contest(contest, &fingerprints);
        if let Some(round) = &contest.round {
            let shared = of_contest(&round.shared, &Fingerprints::new(&round.shared, files));
            parts.extend(overridden(shared, &parts));
        }
        Self { contest: parts, puzzles }
    }
}

/// The booklet prints what the rounds share, even where each round has a value of its own.
fn overridden(shared: Vec<LockedPart>, of_round: &[LockedPart]) -> Vec<LockedPart> {
    let mut parts = Vec::new();
    for (mut part, own) in shared.into_iter().zip(of_round).filter(|(part, _)| IN_BOOKLET.contains(&part.name.as_str()))
    {
        // A change to what the round inherits is reported once, as a change to the round.
        if part.value == own.value {
            part.value = Recorded::Fingerprint("inherited".to_owned());
        }
        part.name = format!("shared_{}", part.name);
        parts.push(part);
    }
    parts
}

fn of_contest(contest: &Contest, fingerprints: &Fingerprints) -> Vec<LockedPart> {
    let Contest { details, scoring, standings, print, .. } = contest;
    let mut parts = Parts::default();
    for (name, text) in [
        ("title", &details.title),
        ("subtitle", &details.subtitle),
        ("url", &details.url),
        ("contact", &details.contact),
        ("revision", &details.revision),
    ] {
        parts.fingerprint(name, fingerprints.lines(text.as_slice()));
    }
    parts.fingerprint("authors", fingerprints.lines(&details.authors));
    parts.fingerprint("testers", fingerprints.lines(&details.testers));
    parts.fingerprint("intro", fingerprints.markdown(details.intro.as_ref()));
    parts.fingerprint("notice", fingerprints.markdown(details.notice.as_ref()));
    parts.fingerprint("logo", details.logo.as_ref().map(|logo| fingerprints.picture(&logo.path)));
    parts.word("languages", listed(details.languages.iter().map(ToString::to_string)));
    parts.fingerprint("translations", fingerprints.language_files());
    parts.fingerprint("templates", fingerprints.templates());

    // Players are told the time on the clock, whatever a newer zone database makes of it.
    let clock = |moment: &ZonedDateTime| {
        let day = format!("{:04}-{:02}-{:02}", moment.year(), moment.month(), moment.day());
        format!("{day} {:02}:{:02}:{:02}", moment.hour(), moment.minute(), moment.second())
    };
    parts.word("opens", details.opens.as_ref().map(clock));
    parts.word("closes", details.closes.as_ref().map(clock));
    let named_zone = details.timezone.as_ref().and_then(|zone| zone.iana_name()).map(str::to_owned);
    let offset = details.opens.as_ref().or(details.closes.as_ref()).map(|moment| moment.offset().seconds());
    parts.word("timezone", named_zone.or(offset.map(utc_offset)));
    parts.word("minutes", details.minutes);
    parts.word("pages", print.pages.as_ref().map(|(pages, _)| pages));
    parts.word("print_rules", Some(print.has_rules));
    parts.word("front", listed(print.front.iter().map(|part| part.name().to_owned())));
    parts.add("penalty", Recorded::Number(scoring.penalty));
    parts.add("partial_credit", Recorded::Number(scoring.partial_credit));
    parts.add("bonus_per_minute", Recorded::Number(scoring.bonus_per_minute));
    parts.word("blank_keeps_answer", Some(scoring.blank_keeps_answer.unwrap_or(false)));

    let round = contest.round.as_ref();
    parts.optional("number", Recorded::Word, round.map(|round| round.number.to_string()));
    let round_title = round.and_then(|round| fingerprints.lines(round.title.as_slice()));
    parts.optional("round_title", Recorded::Fingerprint, round_title);
    parts.optional("paper_contest", Recorded::Word, details.is_on_paper.then(|| true.to_string()));
    let reduced = scoring.reduced_bonus.map(|bonus| format!("{}% with {} wrong", bonus.percent, bonus.wrong));
    parts.optional("reduced_bonus", Recorded::Word, reduced);
    parts.optional("place_bonus", Recorded::Word, in_order(scoring.place_bonus.iter().map(ToString::to_string)));
    parts.optional("tries", Recorded::Word, in_order(scoring.tries.iter().map(ToString::to_string)));
    parts.optional("best", Recorded::Word, standings.best.map(|best| best.to_string()));
    parts.optional("scale", Recorded::Word, standings.scale.map(|scale| scale.to_string()));
    parts.word("groups", listed(standings.groups.iter().cloned()));
    let teams = standings.teams.as_ref().map(|teams| match teams.best {
        Some(best) => format!("best {best} by {}", teams.by),
        None => format!("by {}", teams.by),
    });
    parts.word("teams", teams);
    parts.optional("tie_breaks", Recorded::Word, in_order(standings.tie_breaks.iter().map(|round| round.id.clone())));
    let (kind, playoff) = match contest.kind() {
        RoundKind::Individual => (None, None),
        RoundKind::Team => (Some("team"), None),
        RoundKind::Playoff(rules) => (Some("playoff"), Some(rules)),
    };
    parts.optional("kind", Recorded::Word, kind.map(str::to_owned));
    parts.optional("finalists", Recorded::Word, playoff.map(|rules| rules.finalists.to_string()));
    parts.optional(
        "seconds_per_point",
        Recorded::Word,
        playoff.and_then(|rules| Some(rules.seconds_per_point?.to_string())),
    );
    parts.optional(
        "longest_head_start",
        Recorded::Word,
        playoff.and_then(|rules| Some(rules.longest_head_start?.to_string())),
    );
    parts.0
}

fn of_puzzle(entry: &Entry, checked: &Checked, scope: Scope, fingerprints: &Fingerprints) -> Vec<LockedPart> {
    let mut parts = Parts::default();
    let Some(type_name) = entry.type_name.filter(|_| entry.is_readable) else { return parts.0 };
    // A script is known by what it says, which `with` records, and not by its file's name.
    let is_script = entry.kind().is_some_and(|kind| kind.own_script().is_some());
    parts.word("type", Some(if is_script { SCRIPT } else { type_name }));
    parts.add("points", Recorded::Number(entry.points.unwrap_or_default()));
    if checked.puzzle.code.is_some() || !entry.key.has_code {
        parts.add("marks", Recorded::Marks(marks(&checked.puzzle)));
        parts.word("code", checked.puzzle.code.as_ref());
    }
    match entry.task.as_ref().map(|task| (task, &task.body)) {
        // Also for the booklet alone, whose rules name settings such as `digits`.
        Ok((task, Body::Grid(_))) => {
            parts.fingerprint("clues", Some(task.clue_fingerprint()));
            parts.fingerprint("image", None);
        }
        Ok((_, Body::Picture { puzzle, .. })) if scope.has_puzzles() => {
            parts.fingerprint("clues", None);
            parts.fingerprint("image", Some(fingerprints.picture(&puzzle.path)));
        }
        _ => {}
    }
    parts.word("with", listed(entry.variant.iter().flat_map(Variant::rule_identities)));
    parts.word("void", Some(entry.void));
    parts.word("accept", listed(entry.key.accept.iter().map(|code| essence(code).collect())));
    let key = Some(&entry.key).filter(|key| key.has_code);
    parts.word("method", key.map(|key| key.method.name()));
    parts.word("blank", key.map(|key| &key.blank));
    parts.word("filled", key.map(|key| &key.filled));
    parts.optional("whole", Recorded::Word, key.filter(|key| key.is_whole).map(|_| true.to_string()));
    // The rules and characters of linked boards are printed even while they have no clues.
    let boards = entry.variant.iter().flat_map(|variant| &variant.boards).zip(&entry.key.boards);
    let boards = boards.map(|(board, key)| {
        let (kind, rules) = (board.variant.kind.public_name(), board.variant.rule_identities().join(" "));
        format!("{kind} {rules} {} {} {} {} {}", key.has_code, key.method.name(), key.blank, key.filled, key.is_whole)
    });
    parts.optional("boards", Recorded::Fingerprint, in_order(boards));
    let step = |part: &CreditStep| {
        let boards = || part.boards.iter().map(|board| format!("board {};", board + 1)).collect();
        format!("{} {}", part.points, fingerprints.markdown(part.text.as_ref()).unwrap_or_else(boards))
    };
    parts.optional("parts", Recorded::Fingerprint, in_order(entry.parts.iter().map(step)));
    parts.fingerprint("title", fingerprints.lines(entry.title.as_slice()));
    parts.fingerprint("author", fingerprints.lines(entry.author.as_slice()));
    parts.fingerprint("rules", fingerprints.markdown(entry.rules.as_ref()));
    parts.fingerprint("note", fingerprints.markdown(entry.note.as_ref()));
    parts.fingerprint("key_text", fingerprints.markdown(entry.key.text.as_ref()));
    match (&entry.example, &checked.example) {
        (Example::Missing | Example::Declined, _) => parts.fingerprint("example", None),
        (Example::BuiltIn(_), _) => parts.fingerprint("example", Some("built-in".to_owned())),
        (Example::Own(task), Some(outcome)) => {
            let code = outcome.code.as_deref().unwrap_or_default();
            parts.fingerprint(
                "example",
                Some(fingerprints.example(task, task.clue_fingerprint(), &marks(outcome), code)),
            );
        }
        (Example::Own(_), None) => {}
    }
    parts.0
}

pub(super) fn marks(outcome: &Outcome) -> String {
    inline_table(outcome.key.iter().flat_map(|key| key.marks.fields()))
}

/// Words whose order means nothing.
fn listed(words: impl Iterator<Item = String>) -> Option<String> {
    in_order(words.collect::<BTreeSet<_>>().into_iter())
}

fn in_order(words: impl Iterator<Item = String>) -> Option<String> {
    let words: Vec<String> = words.collect();
    (!words.is_empty()).then(|| words.join(", "))
}

fn utc_offset(seconds: i32) -> String {
    let (sign, minutes) = (if seconds < 0 { '-' } else { '+' }, seconds.abs() / 60);
    if minutes == 0 { "UTC".to_owned() } else { format!("UTC{sign}{:02}:{:02}", minutes / 60, minutes % 60) }
}
