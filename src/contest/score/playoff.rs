//! A playoff: who takes part, when each starts, and what its order of finishing does to the standings.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::columns::PLACE;
use super::findings::{Findings, quoted};
use super::layout;
use super::naming::{Naming, bare_number};
use super::players::Players;
use super::ranking::Ranks;
use super::rounds::Excerpt;
use super::rulings::Rulings;
use super::scheme::Scheme;
use super::table::{Cell, Row, Table};
use super::totals::{self, Line};
use crate::base::diagnostic::{Diagnostic, Remedy, Result};
use crate::base::input::{Source, Span};
use crate::contest::file::PlayoffRules;
use crate::contest::points::Points;
use crate::contest::standings::{Finalist, Playoff, clock};

/// A message names no more of the players who tie.
const NAMES_SHOWN: usize = 6;

pub struct PlayoffRound<'a> {
    id: &'a str,
    rules: PlayoffRules,
    scheme: &'a Scheme,
    /// The judge's order of finishing, by the players' places in their list. Empty until it has been played.
    places: BTreeMap<usize, (u32, Option<Span>)>,
    passed_over: BTreeSet<usize>,
}

pub fn find_table<'a>(scheme: &Scheme, source: &'a Arc<Source>) -> Result<Table<'a>> {
    Table::find(source, |row| Naming::is_found(Naming::of(scheme, row)) && PLACE.is_in(scheme, row))?.ok_or_else(|| {
        Diagnostic::error("the playoff's results have no header that gridpress can read")
            .at(&source.line_span(1))
            .hint("head the columns `player,finished`, with 1 for the winner")
    })
}

impl<'a> PlayoffRound<'a> {
    pub fn new(
        id: &'a str,
        rules: PlayoffRules,
        scheme: &'a Scheme,
        players: &Players,
        findings: &mut Findings,
    ) -> Self {
        let mut passed_over = BTreeSet::new();
        for name in &scheme.scoring.not_in_playoff {
            match players.named(name) {
                &[player] => _ = passed_over.insert(player),
                // The rounds that this player has played may not be in yet.
                [] if !players.has_roster => {}
                _ => findings.add(unclear_absence(name)),
            }
        }
        Self { id, rules, scheme, places: BTreeMap::new(), passed_over }
    }

    pub fn read(&mut self, sent: &Excerpt, players: &Players, findings: &mut Findings) {
        let scheme = self.scheme;
        let Some(table) = findings.check(find_table(scheme, sent.source)) else { return };
        let table = table.restricted(sent.rows.as_deref());
        let naming = findings.check(Naming::of(scheme, &table.header));
        let (Some(naming), Some(column)) = (naming, findings.check(PLACE.find(scheme, &table.header))) else { return };
        let everybody = (0..players.list.len()).collect();
        table.read(findings, |row: &Row, findings| {
            let (name, cell) = (naming.name(row), row.cell(column));
            if cell.is_nothing() || layout::is_player(scheme, name.text()) == Some(false) {
                return;
            }
            let Some(player) = findings.check(players.find(name, naming.number(row), &everybody)) else { return };
            let Some(place) = findings.check(self.place(cell)) else { return };
            if self.places.insert(player, (place, Some(row.span()))).is_some_and(|(earlier, _)| earlier != place) {
                findings.add(name.fault("has another place above").hint("keep one of the two rows"));
            }
        });
    }

    /// Reads `2`, `2.` and `2nd`, and no time.
    fn place(&self, cell: Cell) -> Result<u32> {
        let word = cell.value().to_lowercase();
        let digits = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending)).unwrap_or(&word);
        let place =
            bare_number(digits).parse().ok().filter(|&place| (1..=self.rules.finalists).contains(&(place as usize)));
        place.ok_or_else(|| {
            let hint = "write 1 for the winner, and a place for those who did not finish too; equal numbers share it";
            cell.fault(&format!("is not a place among {} finalists", self.rules.finalists)).hint(hint)
        })
    }

    pub fn overrule(&mut self, rulings: &Rulings, players: &Players) {
        for player in 0..players.list.len() {
            self.places.extend(rulings.of(player).finished.map(|place| (player, (place, None))));
        }
    }

    pub fn is_played(&self) -> bool {
        !self.places.is_empty()
    }

    /// Picks the finalists from the standings, and puts them at the top once it is played. None after a doubt.
    pub fn decide(&self, lines: &mut [Line], players: &Players, findings: &mut Findings) -> Option<Playoff> {
        let unknown = self.scheme.scoring.not_in_playoff.iter().filter(|name| players.named(name).is_empty());
        unknown.for_each(|name| findings.add(unclear_absence(name)));
        let chosen = self.finalists(lines, findings)?;
        self.check_places(&chosen, players, findings);
        let all_points = || chosen.iter().map(|line| line.overall.points);
        let (most, least) = (all_points().max()?, all_points().min()?);
        let place_of = |player: usize| self.places.get(&player).map(|(place, _)| *place);
        let (mut finalists, mut seeds) = (Vec::new(), Ranks::default());
        for &Line { ref overall, player, order } in chosen.iter().copied() {
            let ahead = |own: u32| self.places.values().filter(|(other, _)| *other < own).count();
            finalists.push(Finalist {
                seed: seeds.next(order),
                player: overall.player.clone(),
                points: overall.points,
                start_seconds: self.rules.start_seconds(most + -overall.points, most + -least),
                place: place_of(player).map(|own| 1 + ahead(own)),
            });
        }
        if self.is_played() {
            totals::reorder(lines, |line| place_of(line.player).map_or((1, line.order), |place| (0, place as usize)));
        } else {
            self.doubt_late_starts(&finalists, findings);
        }
        Some(Playoff { id: self.id.to_owned(), finalists })
    }

    /// A tie for the last seats is a doubt, unless the playoff's results show who got them.
    fn finalists<'l>(&self, lines: &'l [Line], findings: &mut Findings) -> Option<Vec<&'l Line>> {
        let may_play = |line: &&Line| !line.overall.guest && !self.passed_over.contains(&line.player);
        let (mut chosen, count): (Vec<&Line>, _) = (lines.iter().filter(may_play).collect(), self.rules.finalists);
        let Some(first_out) = chosen.get(count).map(|line| line.order) else { return Some(chosen) };
        let tied: Vec<&Line> = chosen.iter().copied().filter(|line| line.order == first_out).collect();
        chosen.retain(|line| line.order < first_out);
        let seats = count - chosen.len();
        let seated: Vec<&Line> = tied.iter().copied().filter(|line| self.places.contains_key(&line.player)).collect();
        if seats == 0 {
            return Some(chosen);
        } else if seated.len() == seats {
            return Some([chosen, seated].concat());
        }
        findings.doubt(tie(&tied, seats));
        None
    }

    fn check_places(&self, chosen: &[&Line], players: &Players, findings: &mut Findings) {
        let is_chosen = |player: usize| chosen.iter().any(|line| line.player == player);
        for (&player, (_, span)) in self.places.iter().filter(|(player, _)| !is_chosen(**player)) {
            let player = &players.list[player];
            let cause = if player.is_guest { "is a guest" } else { "has not qualified" };
            let doubt = Diagnostic::error(format!("`{:.60}` has a place in the playoff, but {cause}", player.name));
            let hint =
                "check the results; if a finalist stood down, write `not_in_playoff = [\"the name\"]` under [scoring]";
            findings.doubt(Diagnostic { span: span.clone(), ..doubt.hint(hint) });
        }
        for line in chosen.iter().filter(|line| self.is_played() && !self.places.contains_key(&line.player)) {
            let name = &line.overall.player;
            let hint = format!(
                "give it in `finished`, in the results or the rulings; or, if the player stood down, write \
                 `not_in_playoff = [{}]` under [scoring]",
                quoted(name)
            );
            let remedies = [Remedy::ruling("The place was", name, "finished"), passing_over(name)];
            let doubt =
                Diagnostic::error(format!("`{name:.60}` has qualified for the playoff, but has no place in it"));
            findings.doubt(doubt.hint(hint).settled_by(remedies));
        }
    }

    fn doubt_late_starts(&self, finalists: &[Finalist], findings: &mut Findings) {
        let Some(minutes) = self.scheme.minutes else { return };
        if let Some(late) = finalists.iter().find(|finalist| finalist.start_seconds >= 60 * minutes as usize) {
            let start = clock(late.start_seconds);
            let message = format!("`{:.60}` would start at {start}, when the {minutes} minutes are over", late.player);
            findings.doubt(Diagnostic::error(message).hint("set `longest_head_start` in the round, or more `minutes`"));
        }
    }
}

fn tie(tied: &[&Line], seats: usize) -> Diagnostic {
    let names: Vec<&str> = tied.iter().take(NAMES_SHOWN).map(|line| line.overall.player.as_str()).collect();
    let mut listed = names.iter().map(|name| format!("`{name:.60}`")).collect::<Vec<_>>().join(", ");
    if tied.len() > NAMES_SHOWN {
        listed += &format!(" and {} more", tied.len() - NAMES_SHOWN);
    }
    let points = tied.first().map_or(Points::ZERO, |line| line.overall.points.rounded(2));
    let seats = if seats == 1 { "seat".to_owned() } else { format!("{seats} seats") };
    Diagnostic::error(format!("{listed} tie for the last {seats} in the playoff, with {points} points"))
        .hint(
            "name rounds that decide as `tie_breaks` under [standings], or those who do not play as `not_in_playoff` \
             under [scoring]; or raise `finalists`",
        )
        .settled_by(names.into_iter().map(passing_over))
}

fn passing_over(name: &str) -> Remedy {
    Remedy::append(format!("`{name:.60}` does not play"), "scoring.not_in_playoff", quoted(name))
}

fn unclear_absence(name: &str) -> Diagnostic {
    Diagnostic::error(format!("`not_in_playoff` has `{name:.60}`, which is not the name of one player"))
        .hint("spell it as the standings do")
}
