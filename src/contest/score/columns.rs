//! What the headings of a table mean.

use super::scheme::Scheme;
use super::table::{Cell, Row, Stored};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::puzzle_id::PuzzleId;

/// The names of a column, the standard one first; where a table has several of them, the earliest holds.
pub struct Column(&'static [&'static str]);

pub const PLAYER: Column = Column(&[
    "player",
    "playername",
    "spieler",
    "spielerin",
    "spielername",
    "teilnehmer",
    "teilnehmerin",
    "participant",
    "username",
    "benutzername",
    "name",
]);
pub const NUMBER: Column = Column(&[
    "number",
    "playernumber",
    "playerno",
    "startnumber",
    "startnummer",
    "startnr",
    "bib",
    "nummer",
    "no",
    "nr",
]);
pub const PUZZLE: Column = Column(&[
    "puzzle",
    "puzzlenumber",
    "puzzleno",
    "rätsel",
    "raetsel",
    "ratsel",
    "rätselnummer",
    "rätselnr",
    "aufgabe",
]);
pub const CODE: Column = Column(&[
    "code",
    "answercode",
    "lösungscode",
    "loesungscode",
    "antwortcode",
    "answer",
    "antwort",
    "lösung",
    "loesung",
]);
pub const STARTED: Column = Column(&[
    "started",
    "startedat",
    "starttime",
    "start",
    "gestartet",
    "begonnen",
    "startzeit",
    "beginn",
    "startdate",
    "datestarted",
    "heurededébut",
    "horadeinicio",
    "oradiinizio",
]);
pub const SUBMITTED: Column = Column(&[
    "submitted",
    "submittedat",
    "abgegeben",
    "eingereicht",
    "gesendet",
    "abgeschickt",
    "eingesendet",
    "abgabe",
    "abgabezeit",
    "timestamp",
    "zeitstempel",
    "completiontime",
    "fertigstellungszeit",
    "submissiontime",
    "submissiondate",
    "submitdate",
    "datesubmitted",
    "horodateur",
    "heuredefin",
    "marcatemporal",
    "horadefinalización",
    "informazionicronologiche",
    "oradicompletamento",
]);
/// Microsoft Forms keeps the first time of submission when a player edits a response.
pub const EDITED: Column = Column(&["edited", "lastmodifiedtime", "zeitpunktderletztenänderung"]);
pub const PARTIAL: Column = Column(&["partial", "partialcredit", "teilpunkte", "teilweise"]);
pub const GROUP: Column = Column(&["group", "gruppe", "nation"]);
pub const POINTS: Column = Column(&["points", "punkte"]);
pub const ROUND: Column = Column(&["round", "runde", "roundid"]);
pub const MINUTES_LEFT: Column =
    Column(&["minutes_left", "fullminutesleft", "timeleft", "restminuten", "vollerestminuten", "restzeit"]);
pub const FINISHED: Column = Column(&["finished", "orderoffinishing", "order", "reihenfolge"]);
/// A playoff's order of finishing.
pub const PLACE: Column = Column(&["finished", "orderoffinishing", "place", "platz", "order", "reihenfolge"]);
pub const TEAM: Column = Column(&["team", "teamname", "mannschaft"]);
pub const FIRST_NAME: Column = Column(&["firstname", "givenname", "forename", "vorname"]);
pub const LAST_NAME: Column = Column(&["lastname", "surname", "familyname", "nachname", "familienname"]);
pub const GUEST: Column = Column(&["guest", "guests", "isguest", "gast", "unofficial", "inoffiziell", "horsconcours"]);
pub const OFFICIAL: Column = Column(&["official", "isofficial", "offiziell"]);
pub const LANGUAGE: Column = Column(&["language", "sprache"]);
pub const TESTER: Column = Column(&["tester", "testerin", "testsolver", "solver", "player", "name"]);
pub const TIME: Column = Column(&["time", "zeit", "minutes", "minuten", "duration", "dauer"]);
pub const REASON: Column = Column(&["reason", "grund", "begründung", "begruendung"]);

impl Column {
    pub fn name(&self) -> &'static str {
        self.0[0]
    }

    /// Whether `[scoring.columns]` has spoken, with a heading or with `false`.
    pub fn is_named(&self, scheme: &Scheme) -> bool {
        scheme.scoring.columns.contains_key(self.name())
    }

    pub fn is_in(&self, scheme: &Scheme, header: &Row) -> bool {
        !matches!(self.find(scheme, header), Ok(None))
    }

    pub fn find(&self, scheme: &Scheme, header: &Row) -> Result<Option<usize>> {
        find(self.0, scheme, header)
    }

    /// Finds it by its usual names, whatever the contest file says of the results.
    pub fn find_usual(&self, header: &Row) -> Option<usize> {
        self.0.iter().find_map(|name| headed(name, header))
    }
}

/// The heading that `[scoring.columns]` gives for the first name comes before all the names.
pub fn find(names: &[&str], scheme: &Scheme, header: &Row) -> Result<Option<usize>> {
    let own_name = match scheme.scoring.columns.get(names[0]) {
        Some(None) => return Ok(None),
        Some(Some(heading)) => Some(heading.as_str()),
        None => None,
    };
    let headings: Vec<_> = header.cells().map(|cell| normalized(cell.text())).collect();
    for name in own_name.iter().chain(names) {
        match places(name, &headings)[..] {
            [] => {}
            [place] => return Ok(Some(place)),
            _ => return Err(doubled(header, &format!("`{}`", names[0]), names[0])),
        }
    }
    Ok(None)
}

/// The first column with this heading.
pub fn headed(heading: &str, header: &Row) -> Option<usize> {
    places(heading, &header.cells().map(|cell| normalized(cell.text())).collect::<Vec<_>>()).first().copied()
}

/// `column 3` is the third, unless some column has that very heading.
fn places(heading: &str, headings: &[String]) -> Vec<usize> {
    let name = normalized(heading);
    let places: Vec<usize> = (0..headings.len()).filter(|&place| headings[place] == name).collect();
    match name.strip_prefix("column").and_then(|number| number.parse().ok()) {
        Some(number) if places.is_empty() && (1..=headings.len()).contains(&number) => vec![number - 1],
        _ => places,
    }
}

/// All columns that may hold an address: a form can have one of its own beside the organiser's question.
pub fn emails(scheme: &Scheme, header: &Row) -> Vec<usize> {
    match scheme.scoring.columns.get("email").map(|own| own.as_ref().map(|heading| headed(heading, header))) {
        Some(None) => return Vec::new(),
        Some(Some(Some(place))) => return vec![place],
        _ => {}
    }
    let is_email =
        |heading: Cell| ["mail", "courriel", "correo"].iter().any(|word| normalized(heading.text()).contains(word));
    header.cells().enumerate().filter(|&(_, heading)| is_email(heading)).map(|(place, _)| place).collect()
}

/// Whether the columns of times are those that a form service fills in by itself.
pub fn is_form(header: &Row, started: Option<usize>, submitted: Option<usize>) -> bool {
    const OPENED: &str = "starttime startzeit startdate datestarted heurededébut horadeinicio oradiinizio";
    const COMPLETED: &str = "completiontime fertigstellungszeit submitdate datesubmitted heuredefin \
        horadefinalización oradicompletamento enddate endtime";
    let is_among = |column, names: &str| names.split(' ').any(|name| name == normalized(header.cell(column).text()));
    is_among(started, OPENED) && is_among(submitted, COMPLETED)
}

/// The columns that stand for a puzzle, each with that puzzle's number.
pub fn numbered(scheme: &Scheme, header: &Row) -> Vec<(usize, usize)> {
    let mut named = Vec::new();
    for (name, heading) in &scheme.scoring.columns {
        if let Ok(number) = name.parse::<usize>() {
            named.extend(heading.as_ref().and_then(|heading| headed(heading, header)).map(|column| (column, number)));
        }
    }
    let usual = header.cells().enumerate().filter_map(|(column, heading)| {
        let number = puzzle_number(scheme, heading.value())?;
        let is_taken = named.iter().any(|&(place, of)| place == column || of == number);
        (!is_taken && !is_quiz_marking(heading) && !is_passed_over(scheme, heading)).then_some((column, number))
    });
    usual.chain(named.iter().copied()).collect()
}

/// Whether `[scoring.columns]` says `false` of the puzzle that a cell names.
pub fn is_passed_over(scheme: &Scheme, cell: Cell) -> bool {
    puzzle_number(scheme, cell.value())
        .is_some_and(|number| scheme.scoring.columns.get(&number.to_string()) == Some(&None))
}

/// A quiz in Google Forms follows each question's column with `… [Score]` and `… [Feedback]`.
pub fn is_quiz_marking(heading: Cell) -> bool {
    const LABELS: &str = "score feedback points punktzahl punkte note commentaires puntuación comentarios punteggio";
    match heading.text().strip_suffix(']').and_then(|text| text.rsplit_once('[')) {
        Some((_, label)) => LABELS.split(' ').any(|known| known == normalized(label)),
        None => false,
    }
}

pub fn doubled(header: &Row, what: &str, name: &str) -> Diagnostic {
    Diagnostic::error(format!("there are two columns for {what}"))
        .at(&header.span())
        .hint(format!("under [scoring.columns], choose one by its heading or its place, like `{name} = \"column 3\"`"))
        .settled_by(super::findings::column_remedies(name, None).into_iter().take(1))
}

/// A heading without letter case, spaces and punctuation.
pub fn normalized(heading: &str) -> String {
    heading.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The number in `3`, `3.0`, `#3`, `Puzzle 3` or `3. Cave (26 points)`.
pub fn puzzle_number(scheme: &Scheme, text: &str) -> Option<usize> {
    if let Some(id) = with_round(text).filter(|id| scheme.puzzles.first().is_some_and(|key| key.round == id.round)) {
        return Some(id.number);
    }
    let (word, rest) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let (digits, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
    let (word, number) = (normalized(word), digits.parse().ok()?);
    let has_prefix = ["", "p", "q", "no", "nr"].iter().chain(PUZZLE.0).chain(CODE.0).any(|prefix| *prefix == word);
    let has_label = rest.trim_start().starts_with(['.', ':', ')', '(', '-', '–'])
        && !rest.trim_start_matches(['.', ':', '-', ' ']).starts_with(|c: char| c.is_ascii_digit());
    let is_title =
        || scheme.puzzles.iter().any(|puzzle| puzzle.number == number && normalized(&puzzle.title) == normalized(rest));
    let is_whole =
        rest.is_empty() || rest.strip_prefix(['.', ',']).is_some_and(|zeros| zeros.bytes().all(|b| b == b'0'));
    (has_prefix && !text.starts_with('-') && (is_whole || has_label || is_title())).then_some(number)
}

/// The place in the scheme of the puzzle that a cell names.
pub fn puzzle(scheme: &Scheme, cell: Cell) -> Result<usize> {
    let is_named =
        |heading: &Option<String>| heading.as_ref().is_some_and(|name| normalized(name) == normalized(cell.text()));
    let named =
        scheme.scoring.columns.iter().find_map(|(name, heading)| name.parse().ok().filter(|_| is_named(heading)));
    let number = named.or_else(|| puzzle_number(scheme, cell.value()));
    if let Some(id) = with_round(cell.value()).filter(|_| cell.stored == Stored::Converted)
        && id.number.saturating_mul(10) <= scheme.puzzles.len()
    {
        let fault = cell.fault(&format!("is stored as a number, and may have been {id}0"));
        return Err(fault.hint("make the column text, or give the round and the puzzle's number in two columns"));
    }
    scheme.puzzles.iter().position(|puzzle| Some(puzzle.number) == number).ok_or_else(|| no_puzzle(scheme, cell))
}

pub fn no_puzzle(scheme: &Scheme, cell: Cell) -> Diagnostic {
    let beyond = scheme.puzzles.len() + 1;
    cell.fault("is not the number of a puzzle").hint(format!(
        "the contest has {} puzzles; under [scoring.columns], `1 = \"its name\"` names one, and `{beyond} = false` passes one over",
        scheme.puzzles.len()
    ))
}

/// The id in `2.7` or `2.7 Cave`, as the booklet prints it.
pub fn with_round(text: &str) -> Option<PuzzleId> {
    let id: PuzzleId = text.split(' ').next()?.replace(',', ".").parse().ok()?;
    (id.round.is_some() && id.number > 0).then_some(id)
}
