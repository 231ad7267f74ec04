//! Decides which of one player's submissions count, under one reading of them, and what they earn.

use std::borrow::Cow;
use std::collections::BTreeMap;

use jiff::Timestamp;

use super::answer::Answer;
use super::players::PlayerRows;
use super::rulings::Rulings;
use super::scheme::Scheme;
use super::submissions::{Blanks, Submission};
use super::times::{Reading, Time};
use crate::base::input::Span;
use crate::contest::points::Points;
use crate::contest::standings::{Finish, Grade, Scorecard, Verdict};

pub struct Graded<'a> {
    /// It has neither bonus nor rank yet.
    pub card: Scorecard,
    pub notes: Notes<'a>,
}

/// What the marking came across.
#[derive(Default)]
pub struct Notes<'a> {
    /// The answers that count, by puzzle.
    pub counted: BTreeMap<usize, Counted<'a>>,
    /// The other readings that bear on this player, each with the first row that admits it.
    pub open: BTreeMap<Reading, &'a Span>,
    /// How many answers do not count, by when they were sent.
    pub refused: BTreeMap<&'static str, usize>,
}

pub struct Counted<'a> {
    pub answer: Cow<'a, Answer>,
    pub span: &'a Span,
    submitted: Option<Timestamp>,
    /// The wrong codes that came before it, where tries are counted.
    pub earlier_tries: Vec<Counted<'a>>,
}

struct Grader<'a, 'b> {
    scheme: &'b Scheme,
    readings: &'b [Reading],
    started: Option<Timestamp>,
    /// The last moment at which an answer counts.
    deadline: Option<Timestamp>,
    notes: Notes<'a>,
}

pub fn mark<'a>(
    scheme: &Scheme,
    sent: &PlayerRows<'a, Submission>,
    rulings: &Rulings,
    readings: &[Reading],
) -> Graded<'a> {
    let mut grader = Grader { scheme, readings, started: None, deadline: None, notes: Notes::default() };
    let mut rows: Vec<_> = sent.rows.iter().map(|&row| (grader.time(&row.submitted, row), row)).collect();
    // The sort is stable, so the order of the file decides between equal times.
    rows.sort_by_key(|(submitted, _)| submitted.unwrap_or(Timestamp::MAX));
    let early =
        rows.partition_point(|(submitted, _)| submitted.zip(scheme.opens).is_some_and(|(sent, opens)| sent < opens));
    for (_, row) in rows.drain(..early) {
        grader.refuse(row, "before the contest opened");
    }
    let ruled = rulings.of(sent.place);
    let latest_start = match &ruled.started {
        Some(ruled) => {
            grader.started = Some(ruled.usual);
            None
        }
        None => grader.find_start(&rows, sent.player.is_certain),
    };
    grader.deadline = grader.deadline_from(grader.started);
    let cutoff = latest_start.map_or(grader.deadline, |start| grader.deadline_from(Some(start)));
    for (submitted, row) in rows {
        let is_limited = row.columns.has_submitted && cutoff.is_some();
        if submitted.zip(grader.started).is_some_and(|(sent, started)| sent < started) {
            grader.refuse(row, "before starting");
        } else if submitted.map_or_else(
            || is_limited && grader.takes(Reading::UndatedIsLate, row),
            |sent| cutoff.is_some_and(|cutoff| sent > cutoff),
        ) {
            grader.refuse(row, "too late");
        } else {
            grader.count(row, submitted);
        }
    }
    let grades = grader.notes.counted.values().map(|counted| grade(scheme, counted));
    let mut card = Scorecard {
        player: sent.place,
        name: sent.player.name.clone(),
        grades: ruled.overrule(scheme, grades),
        ..Scorecard::default()
    };
    grader.time_card(&mut card);
    card.finish.minutes_left = ruled.minutes_left.or(card.finish.minutes_left);
    Graded { card, notes: grader.notes }
}

impl<'a> Grader<'a, '_> {
    /// Notes that a row admits a reading, and tells whether that is the one to follow.
    fn takes(&mut self, reading: Reading, row: &'a Submission) -> bool {
        self.notes.open.entry(reading).or_insert(&row.span);
        self.readings.contains(&reading)
    }

    fn time(&mut self, time: &Option<Time>, row: &'a Submission) -> Option<Timestamp> {
        let time = time.as_ref()?;
        for &(reading, _) in &time.others {
            self.takes(reading, row);
        }
        Some(time.under(self.readings))
    }

    /// Sets the start, which is the earliest. Returns a later one that the time is to be limited by.
    fn find_start(&mut self, rows: &[(Option<Timestamp>, &'a Submission)], is_one_player: bool) -> Option<Timestamp> {
        let &(first_sent, first) = rows.first()?;
        if first.columns.is_form && self.takes(Reading::FormOpened, first) {
            return None;
        }
        let mut starts: Vec<_> =
            rows.iter().filter_map(|&(_, row)| Some((self.time(&row.started, row)?, row))).collect();
        starts.sort_by_key(|&(started, _)| started);
        let (Some(&(earliest, _)), Some(&(latest, row))) = (starts.first(), starts.last()) else {
            if first.columns.has_started && self.takes(Reading::EarliestStart, first) {
                self.started = self.scheme.opens.or(Some(Timestamp::UNIX_EPOCH));
            }
            return None;
        };
        let wrong_start = first_sent.filter(|&sent| sent < earliest && self.takes(Reading::WrongStart, first));
        self.started = wrong_start.or(Some(earliest));
        (latest > earliest && !is_one_player && self.takes(Reading::SecondStart, row)).then_some(latest)
    }

    fn deadline_from(&self, started: Option<Timestamp>) -> Option<Timestamp> {
        let time_is_up = started.zip(self.scheme.own_time()).and_then(|(started, time)| started.checked_add(time).ok());
        time_is_up.into_iter().chain(self.scheme.closes).min()
    }

    fn refuse(&mut self, row: &Submission, when: &'static str) {
        if !row.answers.is_empty() {
            *self.notes.refused.entry(when).or_default() += row.answers.len();
        }
    }

    fn count(&mut self, row: &'a Submission, submitted: Option<Timestamp>) {
        let is_blank = |puzzle: &usize| match row.blanks {
            Blanks::None => false,
            Blanks::One(blank) => blank == *puzzle,
            Blanks::AllOthers => row.answers.binary_search_by_key(puzzle, |answer| answer.puzzle).is_err(),
        };
        // A code that has been graded at once cannot be taken back.
        let has_tries = !self.scheme.scoring.tries.is_empty();
        if !has_tries && self.notes.counted.keys().any(is_blank) {
            let keeps = self.blank_keeps(row);
            self.notes.counted.retain(|puzzle, _| keeps || !is_blank(puzzle));
        }
        for answer in &row.answers {
            let mut counted =
                Counted { answer: Cow::Borrowed(answer), span: &row.span, submitted, earlier_tries: Vec::new() };
            if let Some(earlier) = self.notes.counted.remove(&answer.puzzle) {
                if let Some(completed) = answer.completed_by(&earlier.answer).filter(|_| self.blank_keeps(row)) {
                    counted.answer = Cow::Owned(completed);
                }
                counted = self.after(earlier, counted);
            }
            self.notes.counted.insert(answer.puzzle, counted);
        }
    }

    fn blank_keeps(&mut self, row: &'a Submission) -> bool {
        self.scheme.scoring.blank_keeps_answer.unwrap_or_else(|| self.takes(Reading::BlankKeeps, row))
    }

    /// What counts once a later answer to the same puzzle has come.
    fn after(&self, mut earlier: Counted<'a>, later: Counted<'a>) -> Counted<'a> {
        let (key, tries) = (&self.scheme.puzzles[later.answer.puzzle], self.scheme.scoring.tries.len());
        let is_repeated = |known: &Counted| key.are_one_answer(&known.answer.code, &later.answer.code);
        // An answer that is sent again was given when it was first sent.
        if is_repeated(&earlier) {
            return Counted { submitted: earlier.submitted, earlier_tries: earlier.earlier_tries, ..later };
        }
        if tries == 0 {
            return later;
        }
        if key.accepts(&earlier.answer.code) || earlier.earlier_tries.iter().any(is_repeated) {
            return earlier;
        }
        let mut earlier_tries = std::mem::take(&mut earlier.earlier_tries);
        earlier_tries.push(earlier);
        earlier_tries.truncate(tries);
        Counted { earlier_tries, ..later }
    }

    fn time_card(&self, card: &mut Scorecard) {
        let submitted = |grade: &Grade| self.notes.counted.get(&grade.puzzle)?.submitted;
        let correct = || card.grades.iter().filter(|grade| grade.verdict == Verdict::Correct);
        // One answer without a time may have been the last.
        if correct().any(|grade| submitted(grade).is_none() && grade.ruling.is_none()) {
            return;
        }
        let finished = correct().filter_map(submitted).max();
        card.time = finished.zip(self.started).map(|(finished, started)| finished.duration_since(started));

        // A player who is still sending wrong codes has not finished.
        let last = card.grades.iter().filter(|grade| grade.verdict != Verdict::Void).filter_map(submitted).max();
        let Some(last) = last.filter(|_| self.scheme.own_time().is_none() || self.started.is_some()) else { return };
        let start = self.started.or(self.scheme.opens).unwrap_or(Timestamp::UNIX_EPOCH);
        card.finish = Finish {
            minutes_left: self.deadline.map(|deadline| deadline.duration_since(last).as_mins().try_into().unwrap_or(0)),
            order: Some(last.duration_since(start).as_secs()),
        };
    }
}

fn grade(scheme: &Scheme, Counted { answer, earlier_tries, .. }: &Counted) -> Grade {
    let (key, tries) = (&scheme.puzzles[answer.puzzle], &scheme.scoring.tries);
    // It is none once the tries are used up.
    let worth = match tries.is_empty() {
        true => Some(key.points),
        false => tries.get(earlier_tries.len()).map(|&share| key.points.percent(share)),
    };
    let (verdict, points) = if key.void {
        (Verdict::Void, Points::ZERO)
    } else if key.is_marked_by_hand {
        (Verdict::Ruled, Points::ZERO)
    } else if key.accepts(&answer.code) {
        worth.map_or((Verdict::OutOfTries, Points::ZERO), |points| (Verdict::Correct, points))
    } else if answer.partial {
        (Verdict::Partial, worth.unwrap_or_default().percent(scheme.scoring.partial_credit))
    } else {
        (Verdict::Wrong, -scheme.scoring.penalty)
    };
    let grade = Grade { code: answer.code.clone(), ..Grade::new(answer.puzzle, verdict, points) };
    Grade { slip: grade.is_wrong().then(|| key.slip(answer)).flatten(), ..grade }
}
