//! Round numbers of points in proportion to the test solvers' times.

use std::sync::Arc;

use super::difficulty::{Difficulty, are_linked};
use super::findings::Findings;
use super::rounds::Rounds;
use super::scheme::Scheme;
use super::test_times::{self, TestTimes};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::Source;
use crate::contest::file::Entrants;
use crate::contest::output::table::Align::{Left, Right};
use crate::contest::output::table::{one_line, table};
use crate::contest::points::Points;
use crate::contest::standings;

/// The coarsest is taken that moves no puzzle by more than `TOLERANCE` of its share. Whole points always pass.
const STEPS: [f64; 6] = [10.0, 5.0, 1.0, 0.5, 0.1, 0.01];
const TOLERANCE: f64 = 0.12;
/// A time that is off by this factor gets a warning.
const SURPRISING: f64 = 3.0;

pub struct Proposal {
    /// The points for each puzzle; none for one that keeps its points.
    pub points: Vec<Option<Points>>,
    pub text: String,
}

/// A proposal for each round, which shares out its total, and the errors and warnings.
pub fn propose(rounds: &Rounds, totals: &[Points], files: &[Arc<Source>]) -> (Vec<Option<Proposal>>, Vec<Diagnostic>) {
    let mut findings = Findings::default();
    // Each tester may send a file, so several can be about one round.
    let given = rounds.split_each(files, test_times::find_table, &mut findings);
    let mut proposals = Vec::new();
    for ((place, scheme), &total) in rounds.schemes.iter().zip(totals) {
        let mut times = TestTimes::default();
        for excerpt in given.iter().filter_map(|file| file.get(place)) {
            times.append(TestTimes::read(scheme, excerpt, &mut findings));
        }
        let name = rounds.id(*place).map_or("the contest".to_owned(), |id| format!("round `{id}`"));
        // A playoff needs no points.
        let is_without_points = matches!(scheme.scoring.entrants, Entrants::Finalists(_)) && total == Points::ZERO;
        if findings.has_faults() || is_without_points {
            proposals.push(None);
        } else if times.times.is_empty() {
            findings.add(Diagnostic::warning(format!("there are no times for {name}")).hint("it keeps its points"));
            proposals.push(None);
        } else {
            let proposal = Proposal::new(scheme, &name, total, &times, &mut findings);
            proposals.push(findings.check(proposal));
        }
    }
    (proposals, findings.finish())
}

impl Proposal {
    fn new(scheme: &Scheme, name: &str, total: Points, times: &TestTimes, findings: &mut Findings) -> Result<Self> {
        let fit = Difficulty::fit(times, scheme.puzzles.len());
        warn_of_doubts(scheme, times, &fit, findings);
        let untimed = scheme.puzzles.iter().zip(&fit.lengths).filter(|(key, length)| !key.void && length.is_none());
        let free = total + -untimed.clone().map(|(key, _)| key.points).sum::<Points>();
        let lengths: Vec<f64> = fit.lengths.iter().flatten().copied().collect();
        let mut shares = share_out(free.to_f64(), &lengths).map(Vec::into_iter).ok_or_else(|| {
            Diagnostic::error(format!("{name} has {free} points to share out among {} puzzles", lengths.len()))
                .hint("set `total` under [scoring]; puzzles without a time keep their points")
        })?;
        let points: Vec<Option<Points>> = fit.lengths.iter().map(|length| length.and_then(|_| shares.next())).collect();

        let rows = scheme.puzzles.iter().enumerate().map(|(place, key)| {
            let count = times.times.iter().filter(|time| time.puzzle == place).count();
            let proposed = if key.void { "void".to_owned() } else { points[place].unwrap_or(key.points).to_string() };
            let typical = fit.lengths[place].map(clock).unwrap_or_default();
            vec![
                key.id().to_string(),
                one_line(&key.title),
                count.to_string(),
                typical,
                key.points.to_string(),
                proposed,
            ]
        });
        let columns = [
            ("No.", Right),
            ("Puzzle", Left),
            ("Times", Right),
            ("Typical", Right),
            ("Now", Right),
            ("Proposed", Right),
        ];
        let mut text = table(&columns, rows);
        let paces = times.testers.iter().zip(&fit.paces).filter_map(|(tester, pace)| Some((tester, (*pace)?)));
        if let Some((tester, pace)) = paces.min_by(|a, b| a.1.total_cmp(&b.1)) {
            let time = clock(pace * lengths.iter().sum::<f64>());
            let allowed = scheme.minutes.map(|minutes| format!(" of its {minutes}")).unwrap_or_default();
            let gap = if untimed.count() > 0 { ", without the puzzles that nobody timed" } else { "" };
            text += &format!(
                "The fastest tester, {}, should finish {name} in {time}{allowed} minutes{gap}.\n",
                one_line(tester)
            );
        }
        Ok(Self { points, text })
    }
}

fn warn_of_doubts(scheme: &Scheme, times: &TestTimes, fit: &Difficulty, findings: &mut Findings) {
    for (key, _) in scheme.puzzles.iter().zip(&fit.lengths).filter(|(key, length)| !key.void && length.is_none()) {
        let warning = Diagnostic::warning(format!("nobody has a time for it, so it keeps its {} points", key.points));
        findings.add(warning.in_puzzle(key.id()).hint("the other puzzles share the rest of the total"));
    }
    for time in times.times.iter().filter(|time| fit.surprise(time).ln().abs() > SURPRISING.ln()) {
        let message =
            format!("this time is far from the {} that the others suggest", clock(time.seconds / fit.surprise(time)));
        let warning = Diagnostic::warning(message).at(&time.span).in_puzzle(scheme.puzzles[time.puzzle].id());
        findings.add(warning.hint("it counts; if it is a slip, empty its cell"));
    }
    if !are_linked(times, scheme.puzzles.len()) {
        let warning =
            Diagnostic::warning("some testers have no puzzle in common with the rest, and are taken to be as fast");
        findings.add(warning.at(&times.times[0].span).hint("let one tester solve a puzzle of each set"));
    }
}

/// None if the total is too small to give each something.
fn share_out(total: f64, weights: &[f64]) -> Option<Vec<Points>> {
    let sum: f64 = weights.iter().sum();
    STEPS.into_iter().find_map(|step| {
        let units = (total / step).round();
        if (units * step - total).abs() > 1e-7 || units < weights.len() as f64 {
            return None;
        }
        let ideal: Vec<f64> = weights.iter().map(|weight| units * weight / sum).collect();
        let whole = apportion(&ideal, units);
        let is_close =
            step <= 1.0 || whole.iter().zip(&ideal).all(|(whole, ideal)| (whole / ideal - 1.0).abs() <= TOLERANCE);
        is_close.then(|| whole.iter().map(|units| Points::from_f64(units * step)).collect())?
    })
}

/// Whole numbers of at least 1 that add up to `units`: the largest remainders are rounded up.
fn apportion(ideal: &[f64], units: f64) -> Vec<f64> {
    let mut whole: Vec<f64> = ideal.iter().map(|share| share.floor().max(1.0)).collect();
    loop {
        let change = (units - whole.iter().sum::<f64>()).clamp(-1.0, 1.0);
        let claim = |place: &usize| change * (ideal[*place] - whole[*place]);
        let candidates = (0..whole.len()).filter(|&place| change != 0.0 && whole[place] + change >= 1.0);
        let Some(place) = candidates.max_by(|a, b| claim(a).total_cmp(&claim(b))) else { return whole };
        whole[place] += change;
    }
}

fn clock(seconds: f64) -> String {
    standings::clock(seconds.round() as usize)
}
