//! One `[[round]]`: a contest of its own, which inherits all that it does not set.

use super::{Characters, Contest, Details, Localized, Print, Reader, RoundKind, Scoring, StandingsRules};
use super::{details, print, scoring};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::{Span, Table, Value};

const LONGEST_ID: usize = 40;
pub(super) const OWN_FIELDS: &[&str] = &[
    "id",
    "file",
    "kind",
    "finalists",
    "seconds_per_point",
    "longest_head_start",
    "scoring",
    "print",
    "key",
    "puzzle",
];
/// There is one booklet and one roster for all rounds.
const ONLY_SHARED: [(&[&str], &str); 4] = [
    (&["languages"], "contest"),
    (&["roster"], "contest"),
    (&["print", "front"], "print"),
    (&["print", "fonts"], "print"),
];
const ABOUT_POINTS: [&str; 4] = ["total", "bonus_per_minute", "reduced_bonus", "place_bonus"];

pub struct Round {
    /// Counted from 1.
    pub number: usize,
    /// It is part of file names.
    pub id: String,
    pub title: Option<Localized>,
    pub kind: RoundKind,
    pub span: Span,
    /// Its own, with those of its `file`.
    pub fields: Table,
    /// What the file says outside its rounds.
    pub shared: Box<Contest>,
}

/// The tables that a round inherits, field by field.
pub(super) struct SharedTables {
    pub contest: Table,
    pub scoring: Table,
    pub columns: Table,
    pub print: Table,
    pub key: Table,
}

impl SharedTables {
    pub fn read(reader: &mut Reader, file: &Table, standings: &StandingsRules) -> Self {
        let contest = reader.section(file, "contest", details::FIELDS);
        Self::beside(contest, reader, file, standings)
    }

    /// The other tables, from a file or a round.
    fn beside(contest: Table, reader: &mut Reader, parent: &Table, standings: &StandingsRules) -> Self {
        let scoring = reader.section(parent, "scoring", scoring::FIELDS);
        Self {
            contest,
            columns: scoring::columns(reader, &scoring, standings),
            scoring,
            print: reader.section(parent, "print", print::FIELDS),
            key: reader.section(parent, "key", &["blank", "filled"]),
        }
    }
}

impl Contest {
    pub(super) fn read_round(
        reader: &mut Reader,
        value: &Value,
        number: usize,
        shared: &Contest,
        inherited: &SharedTables,
    ) -> Contest {
        let own = reader.keep(value.table().map_err(|fault| fault.hint("start each round with a line [[round]]")));
        let whole = own.and_then(|own| with_file(reader, own));
        let is_readable = whole.is_some();
        let table = whole.or(own.cloned()).unwrap_or_else(|| Table::empty(&value.span));
        reader.expect_fields(&table, &[OWN_FIELDS, details::FIELDS].concat());
        for (path, home) in ONLY_SHARED {
            if let Some(value) = table.find(path) {
                reader.report(value.expected("the same for all rounds").hint(format!("set it under [{home}]")));
            }
        }
        let round = Round {
            number,
            id: reader.field(&table, "id", read_id).unwrap_or_else(|| number.to_string()),
            title: reader.printed(&table, "title"),
            kind: RoundKind::read(reader, &table),
            span: table.get("id").map_or(&value.span, |id| &id.span).clone(),
            fields: table.clone(),
            shared: Box::new(shared.without_puzzles()),
        };

        let mut details = table.clone();
        details.fields.retain(|(_, value)| !["title", "languages"].contains(&value.name.as_str()));
        let own = SharedTables::beside(details, reader, &table, &shared.standings);
        let details = Table { span: inherited.contest.span.clone(), ..own.contest.over(&inherited.contest) };
        let (mut scoring, is_playoff) = (inherited.scoring.clone(), round.kind.playoff().is_some());
        // A playoff gives places, so the total and the bonuses of the other rounds do not hold for it.
        scoring.fields.retain(|(_, value)| !is_playoff || !ABOUT_POINTS.contains(&value.name.as_str()));
        let scoring = own.scoring.over(&scoring);
        let mut contest = Contest {
            path: shared.path.clone(),
            round: Some(round),
            details: Details::read(reader, &details, shared.details.timezone.clone()),
            print: Print::read(reader, &own.print.over(&inherited.print)),
            scoring: Scoring::read(reader, &scoring, &own.columns.over(&inherited.columns)),
            standings: shared.standings.clone(),
            ..Contest::default()
        };
        contest.details.is_on_paper |= is_playoff;
        contest.scoring.entrants = contest.entrants();
        reader.characters = Characters::read(reader, &own.key.over(&inherited.key));
        if is_readable {
            contest.read_entries(reader, &table);
        }
        contest.texts.append(&mut reader.texts);
        contest
    }
}

fn read_id(value: &Value) -> Result<String> {
    let id = value.word()?;
    let is_plain = id.starts_with(char::is_alphanumeric) && id.chars().all(|c| c.is_alphanumeric() || c == '-');
    if !is_plain || id.len() > LONGEST_ID {
        return Err(value
            .expected(&format!("letters, digits and hyphens, within the limit of {LONGEST_ID} bytes"))
            .hint("it names the round's folder, as in `id = \"day-1\"`; `title` takes any text"));
    }
    if is_windows_device(id) {
        return Err(value.expected("a name that a folder can have on Windows").hint(format!("try `{id}-round`")));
    }
    Ok(id.to_owned())
}

fn is_windows_device(name: &str) -> bool {
    match name.to_ascii_lowercase().as_bytes() {
        b"con" | b"prn" | b"aux" | b"nul" => true,
        [stem @ .., b'0'..=b'9'] => stem == b"com" || stem == b"lpt",
        _ => false,
    }
}

/// The round's fields over those of the file that it names. None after a fault.
fn with_file(reader: &mut Reader, own: &Table) -> Option<Table> {
    let Some(value) = own.get("file") else { return Some(own.clone()) };
    let file = reader.included_table(value, "the files of rounds and puzzles")?;
    let fault = if let Some(deeper) = file.get("file") {
        Diagnostic::error("a round's `file` has a limit of one level")
            .at(&deeper.span)
            .hint("name the round's own file in the contest file")
    } else if let Some(header) = file.get("round").or(file.get("contest")) {
        Diagnostic::error("a round's own file has its fields at the top level")
            .at(&header.span)
            .hint("leave this line out, and start each puzzle with a line [[puzzle]]")
    } else if let (Some(puzzle), Some(_)) = (own.get("puzzle"), file.get("puzzle")) {
        Diagnostic::error("this round has puzzles both here and in its `file`")
            .at(&puzzle.span)
            .hint("keep them all in one of the two")
    } else {
        return Some(own.over(&file));
    };
    reader.keep(Err(fault))
}
