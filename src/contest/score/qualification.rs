//! Leads the standings through the playoffs, as far as the results reach.

use super::findings::Findings;
use super::players::Players;
use super::playoff::PlayoffRound;
use super::rounds::{Excerpts, Rounds};
use super::rulings::Rulings;
use super::totals::Line;
use crate::base::diagnostic::Diagnostic;
use crate::contest::file::Entrants;
use crate::contest::standings::Playoff;

/// The standings that the playoffs start from.
pub struct Qualification<'a> {
    pub players: &'a Players<'a>,
    pub lines: &'a mut [Line],
    /// Whether all the rounds so far have results.
    pub is_complete: bool,
    /// Whether the standings may yet change, so that a doubt about the finalists would be idle.
    pub is_in_doubt: bool,
}

impl Qualification<'_> {
    /// Each playoff takes the standings as the one before it has left them.
    pub fn playoffs(mut self, rounds: &Rounds, sent: &Excerpts, ruled: &[Excerpts]) -> (Vec<Playoff>, Vec<Diagnostic>) {
        let (mut playoffs, mut found, players) = (Vec::new(), Vec::new(), self.players);
        for (place, scheme) in &rounds.schemes {
            let (Entrants::Finalists(rules), Some(id)) = (&scheme.scoring.entrants, rounds.id(*place)) else {
                continue;
            };
            let mut findings = Findings::default();
            let mut round = PlayoffRound::new(id, *rules, scheme, players, &mut findings);
            if !self.is_complete && rounds.schemes.len() == 1 {
                let fault = Diagnostic::error("a playoff cannot be scored by itself");
                findings.add(fault.hint("leave --round out, and name the results of all rounds"));
            } else if let Some(sent) = sent.get(place) {
                round.read(sent, players, &mut findings);
            }
            let (mut rulings, everybody) = (Rulings::default(), Vec::from_iter(0..players.list.len()));
            for given in ruled.iter().filter_map(|file| file.get(place)) {
                rulings.read(scheme, given, players, &everybody, &mut findings);
            }
            round.overrule(&rulings, players);
            if !self.is_complete && round.is_played() {
                let fault = Diagnostic::error("the playoff has results, but a round before it has none");
                findings.add(fault.hint("name the results of all rounds, since they decide who has qualified"));
            }
            if self.is_complete && !self.is_in_doubt && !findings.has_errors() {
                playoffs.extend(round.decide(self.lines, players, &mut findings));
            }
            self.is_complete &= round.is_played();
            self.is_in_doubt |= findings.has_errors();
            found.extend(findings.finish_in_round(Some(id), *place));
        }
        (playoffs, found)
    }
}
