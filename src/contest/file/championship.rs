//! A whole contest file: what its rounds share, and the rounds.

use std::mem::take;
use std::path::{Path, PathBuf};

use super::round::SharedTables;
use super::{Characters, Contest, Details, FORMAT, Print, Reader, Scoring, StandingsRules, kind};
use crate::base::diagnostic::{Diagnostic, Diagnostics, suggestion};
use crate::base::input::{Table, Value, read_toml};
use crate::base::world::World;

const MOST_ROUNDS: usize = 50;
pub(super) const FIELDS: &[&str] = &["format", "contest", "scoring", "print", "key", "puzzle", "round", "standings"];

/// A file without rounds is a championship of one contest, which has no [`Round`](super::Round).
pub struct Championship {
    /// The file's own tables. It has no entries.
    pub shared: Contest,
    /// The rounds that the command is about, in file order.
    pub rounds: Vec<Contest>,
    /// The rounds that `--round` leaves out.
    pub others: Vec<OtherRound>,
    /// What the file says outside its rounds, spaced the same however it was typed. Empty without rounds.
    pub shared_text: String,
}

/// It may be unfinished, so its faults stop nothing.
pub struct OtherRound {
    pub contest: Contest,
    pub faults: Diagnostics,
}

pub enum RoundChoice {
    All,
    /// By its id, or else by its number.
    Named(String),
    Number(usize),
}

impl Championship {
    /// Reads as much as can be read, and reports the rest. Faults in clues stay with their entries.
    pub fn read(path: &Path, choice: &RoundChoice, world: World, diagnostics: &mut Diagnostics) -> Self {
        match diagnostics.report_all(read_toml(world.files, path)) {
            Some(table) => Self::from_table(path.to_owned(), &table, choice, world, diagnostics),
            None => Self::without_rounds(Contest { path: path.to_owned(), ..Contest::default() }),
        }
    }

    pub fn from_table(
        path: PathBuf,
        file: &Table,
        choice: &RoundChoice,
        world: World,
        diagnostics: &mut Diagnostics,
    ) -> Self {
        if let Some(format) = file.get("format").filter(|format| format.integer(1..=FORMAT).is_err()) {
            let fault = format
                .expected(&format!("{FORMAT} for this version of gridpress"))
                .hint("a newer format needs a newer gridpress");
            diagnostics.push(fault);
            return Self::without_rounds(Contest { path, ..Contest::default() });
        }
        let mut reader = Reader::new(world);
        reader.expect_fields(file, FIELDS);
        let standings = StandingsRules::read(&mut reader, file);
        let tables = SharedTables::read(&mut reader, file, &standings);
        let mut shared = Contest {
            path,
            details: Details::read(&mut reader, &tables.contest, None),
            print: Print::read(&mut reader, &tables.print),
            scoring: Scoring::read(&mut reader, &tables.scoring, &tables.columns),
            standings,
            ..Contest::default()
        };
        shared.scoring.entrants = shared.entrants();
        reader.characters = Characters::read(&mut reader, &tables.key);

        let rounds = round_tables(&mut reader, file);
        if rounds.is_empty() {
            shared.read_entries(&mut reader, file);
            shared.standings.read_tie_breaks(&mut reader, file, &[]);
            diagnostics.extend(reader.faults);
            if !matches!(choice, RoundChoice::All) {
                let hint = "leave --round out, and name a puzzle by its number alone";
                diagnostics.push(Diagnostic::error("the contest has no rounds").hint(hint));
            }
            return Self::without_rounds(shared);
        }
        shared.texts = take(&mut reader.texts);
        diagnostics.extend(take(&mut reader.faults));
        let mut all = Vec::new();
        for (value, number) in rounds.iter().zip(1..) {
            let contest = Contest::read_round(&mut reader, value, number, &shared, &tables);
            let mut faults = Diagnostics::default();
            faults.extend(take(&mut reader.faults));
            all.push(OtherRound { contest, faults });
        }
        diagnostics.extend(doubled_ids(&all));
        let contests: Vec<&Contest> = all.iter().map(|round| &round.contest).collect();
        shared.standings.read_tie_breaks(&mut reader, file, &contests);
        diagnostics.extend(reader.faults.into_iter().chain(kind::misfits(&contests)));
        for round in &mut all {
            round.contest.standings.clone_from(&shared.standings);
        }
        Self { shared_text: file.to_toml_without("round"), ..Self::choosing(shared, all, choice, diagnostics) }
    }

    fn without_rounds(contest: Contest) -> Self {
        let shared = contest.without_puzzles();
        Self { shared, rounds: vec![contest], others: Vec::new(), shared_text: String::new() }
    }

    fn choosing(shared: Contest, all: Vec<OtherRound>, choice: &RoundChoice, diagnostics: &mut Diagnostics) -> Self {
        let ids: Vec<&str> = all.iter().filter_map(|round| round.contest.round_id()).collect();
        let chosen = diagnostics.report(choice.number(&ids));
        let mut championship = Self { shared, rounds: Vec::new(), others: Vec::new(), shared_text: String::new() };
        for (round, number) in all.into_iter().zip(1..) {
            match chosen {
                Some(chosen) if chosen.is_none_or(|chosen| chosen == number) => {
                    diagnostics.extend(round.faults);
                    championship.rounds.push(round.contest);
                }
                Some(_) => championship.others.push(round),
                // The id may stand in a file that cannot be read.
                None if round.contest.entries.is_empty() => diagnostics.extend(round.faults),
                None => {}
            }
        }
        // Each round reads what it inherits, faults included.
        diagnostics.sort_and_deduplicate();
        championship
    }

    /// All rounds of the file, in order.
    pub fn all_rounds(&self) -> Vec<&Contest> {
        let mut all: Vec<&Contest> = self.rounds.iter().chain(self.others.iter().map(|other| &other.contest)).collect();
        all.sort_by_key(|contest| contest.round.as_ref().map(|round| round.number));
        all
    }

    /// The ids of all rounds of the file, in order; empty if it has none.
    pub fn ids(&self) -> Vec<String> {
        self.all_rounds().into_iter().filter_map(Contest::round_id).map(str::to_owned).collect()
    }
}

impl RoundChoice {
    /// None for all of them.
    fn number(&self, ids: &[&str]) -> Result<Option<usize>, Diagnostic> {
        let (name, number) = match self {
            RoundChoice::All => return Ok(None),
            RoundChoice::Named(name) => {
                let by_id = ids.iter().position(|id| id.to_lowercase() == name.trim().to_lowercase());
                (name.clone(), by_id.map(|index| index + 1).or(name.parse().ok()))
            }
            RoundChoice::Number(number) => (number.to_string(), Some(*number)),
        };
        match number.filter(|number| (1..=ids.len()).contains(number)) {
            Some(number) => Ok(Some(number)),
            None => Err(Diagnostic::error(format!("there is no round `{name:.60}`")).hint(suggestion(&name, ids))),
        }
    }
}

fn round_tables<'a>(reader: &mut Reader, file: &'a Table) -> &'a [Value] {
    let rounds = file.get("round").map_or(&[][..], Value::items);
    if let Some(stray) = file.get("puzzle").filter(|_| !rounds.is_empty()) {
        let place = stray.items().first().map_or(&stray.span, |puzzle| &puzzle.span);
        let fault = Diagnostic::error("this puzzle is in no round").at(place);
        reader.report(fault.hint("in a file with rounds, start each puzzle with a line [[round.puzzle]]"));
    }
    if let Some(extra) = rounds.get(MOST_ROUNDS) {
        let fault = Diagnostic::error(format!("the contest has more than the limit of {MOST_ROUNDS} rounds"));
        reader.report(fault.at(&extra.span).hint("split it into several contest files"));
    }
    &rounds[..rounds.len().min(MOST_ROUNDS)]
}

/// Ids name folders, and some file systems ignore letter case.
fn doubled_ids(all: &[OtherRound]) -> Vec<Diagnostic> {
    let rounds: Vec<_> = all.iter().filter_map(|round| round.contest.round.as_ref()).collect();
    let mut faults = Vec::new();
    for (index, round) in rounds.iter().enumerate() {
        if let Some(first) = rounds[..index].iter().find(|other| other.id.to_lowercase() == round.id.to_lowercase()) {
            let fault = Diagnostic::error(format!("round {} has the id `{}` already", first.number, first.id));
            faults
                .push(fault.at(&round.span).hint("give each round an `id` of its own; without one, it is its number"));
        }
    }
    faults
}
