//! States all boards and what relates them on one model, so that they are proved together.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::plane::{Plane, SolvedPlane, board_at};
use super::ties::{Tie, Tied};
use super::{BOARD, script, split_solution};
use crate::base::diagnostic::Result;
use crate::base::input::{Source, Text};
use crate::puzzle::board::{GridText, Place};
use crate::puzzle::logic::{
    self, Broken, Choice, Effort, Lit, Model, Rules, State, SubjectKind, Subjects, Unknown, Verdict, WrittenNumber,
};
use crate::puzzle::rules::BoundRules;
use crate::puzzle::types::prover::{BoundBoard, internal_error};
use crate::puzzle::types::{Prover, Solved};

const AGREEMENT: &str = "places with the same letter agree";

pub struct LinkedRules {
    pub plane: Arc<Plane>,
    pub provers: Vec<Arc<dyn Prover>>,
}

pub struct LinkedUnknown {
    plane: Arc<Plane>,
    boards: Vec<Box<dyn BoundBoard>>,
    scripts: BoundRules,
}

impl Unknown for LinkedUnknown {
    type Solution = SolvedPlane;

    fn value(&self, state: &State) -> SolvedPlane {
        let boards = self.boards.iter().map(|board| board.value(state)).collect();
        SolvedPlane { plane: self.plane.clone(), boards, findings: self.scripts.value(state) }
    }

    fn literals(&self, solution: &SolvedPlane) -> Result<Vec<Lit>, Broken> {
        let mut lits = Vec::new();
        for (board, solved) in self.boards.iter().zip(&solution.boards) {
            lits.extend(board.literals(solved.as_ref())?);
        }
        Ok(lits)
    }
}

impl Rules for LinkedRules {
    type Unknown = LinkedUnknown;

    fn unknown(&self, model: &mut Model) -> LinkedUnknown {
        model.ask_for_digits();
        let bind = |prover: &Arc<dyn Prover>| prover.clone().bind(model).expect("a linked board is no drawing");
        let boards = self.provers.iter().map(bind).collect();
        let scripts = BoundRules::new(&self.plane.scripts, model, self.plane.size);
        LinkedUnknown { plane: self.plane.clone(), boards, scripts }
    }

    fn rules(&self, model: &mut Model, unknown: &LinkedUnknown) {
        // A change that tidies one board's solution may break a tie.
        model.forbid_tidying();
        let subjects = Vec::from_iter(unknown.boards.iter().map(|board| board.subjects()));
        let mut values = Vec::new();
        for (index, board) in unknown.boards.iter().enumerate() {
            let ties = self.plane.ties.iter().filter(|tie| tie.board == index);
            let clues = ties.clone().filter_map(|tie| if let Tied::Clue(id) = tie.tied { Some(id) } else { None });
            model.start_numbers_of_board(clues.collect());
            board.state(model);
            values.extend(ties.map(|tie| (tie, value_of(tie, &subjects[index], model))));
        }
        values.sort_by_key(|&(tie, _)| &tie.letter);
        for ((a, first), (b, second)) in values.iter().zip(values.iter().skip(1)) {
            if a.letter != b.letter {
                continue;
            }
            let places = [Place::Item(BOARD, a.board), a.place, Place::Item(BOARD, b.board), b.place];
            let mut rule = model.rule(AGREEMENT).at_all(places);
            for (value, _) in first.options().chain(second.options()) {
                rule.same(first.is(value), second.is(value));
            }
        }
        if !self.plane.scripts.is_empty() {
            model.start_numbers_of_board(BTreeSet::new());
            unknown.scripts.state(model, &script::subjects_on(&self.plane, &subjects));
        }
    }
}

/// What stands at a tied place, as a number or none.
fn value_of(tie: &Tie, subjects: &Subjects, model: &mut Model) -> Choice<Option<i64>> {
    let options: Vec<(Option<i64>, Lit)> = match (tie.tied, &subjects.digits, &subjects.shading) {
        (Tied::Clue(id), ..) => model.open_number(id).options().map(|(value, lit)| (Some(value), lit)).collect(),
        (Tied::Digit(cell) | Tied::Letter(cell), Some(digits), _) => {
            digits[cell].options().map(|(digit, lit)| (digit.map(i64::from), lit)).collect()
        }
        (Tied::Shade(cell), _, Some(shades)) => vec![(Some(1), shades.shaded[cell]), (None, !shades.shaded[cell])],
        // Leaving the tie out would prove another puzzle.
        _ => {
            model.rule("each linked cell holds a number or can be shaded").holds(Lit::FALSE);
            Vec::new()
        }
    };
    Choice::of(options)
}

impl LinkedRules {
    /// The verdict on the first board that fails by itself.
    fn fault_of_one(&self, solution: Option<&Text>, effort: Effort) -> Result<Option<Verdict<Arc<dyn Solved>>>> {
        let parts = solution.map(|text| split_solution(text, self.provers.len())).transpose()?;
        for (board, prover) in self.provers.iter().enumerate() {
            let on_board = |mut broken: Broken| {
                broken.places.insert(0, Place::Item(BOARD, board));
                broken
            };
            match prover.examine(parts.as_ref().map(|parts| &parts[board]), Effort { prove: false, ..effort })? {
                Verdict::Wrong(broken) => return Ok(Some(Verdict::Wrong(on_board(broken)))),
                Verdict::Impossible(rules) => {
                    return Ok(Some(Verdict::Impossible(rules.into_iter().map(on_board).collect())));
                }
                _ => {}
            }
        }
        Ok(None)
    }

    /// A tie names its boards already, and a script names cells of the plane. The rule of a board fails here only
    /// for a number that it shares, and its places do not tell the board.
    fn on_boards(&self, broken: Broken) -> Broken {
        if broken.places.first().and_then(board_at).is_some() {
            return broken;
        }
        if self.plane.scripts.is_empty() {
            return Broken { words: AGREEMENT, places: Vec::new() };
        }
        if self.plane.ties.iter().any(|tie| matches!(tie.tied, Tied::Clue(_))) {
            return Broken { places: Vec::new(), ..broken };
        }
        let on_plane = |place: &Place| if let Place::Cell(cell) = place { self.plane.locate(*cell) } else { None };
        let cells = Vec::from_iter(BTreeSet::from_iter(broken.places.iter().filter_map(on_plane)));
        let mut places = Vec::new();
        for of_board in cells.chunk_by(|a, b| a.0 == b.0) {
            places.push(Place::Item(BOARD, of_board[0].0));
            places.extend(of_board.iter().map(|&(_, cell)| Place::Cell(cell)));
        }
        Broken { places, ..broken }
    }

    /// Each board on which two solutions differ, and the cells if they are written as a grid.
    fn differences(&self, first: &SolvedPlane, second: &SolvedPlane, candidates: &[Place]) -> Vec<Place> {
        let mut places = Vec::new();
        for (board, clues) in self.plane.boards.iter().enumerate() {
            let texts = [first, second]
                .map(|solved| Text::new(solved.boards[board].notation(), Source::new("", "").span(0..0)));
            if texts[0].as_str() == texts[1].as_str() {
                continue;
            }
            places.push(Place::Item(BOARD, board));
            if let [Ok(a), Ok(b)] = texts.each_ref().map(|text| GridText::read_sized(text, clues.size())) {
                let cells = clues.size().cells().filter(|&cell| a.tokens[cell] != b.tokens[cell]);
                places.extend(cells.map(Place::Cell).filter(|place| candidates.contains(place)));
            }
        }
        places
    }
}

impl Prover for LinkedRules {
    fn examine(&self, solution: Option<&Text>, effort: Effort) -> Result<Verdict<Arc<dyn Solved>>> {
        let given = solution.map(|text| SolvedPlane::read(self.plane.clone(), text)).transpose()?;
        let verdict = logic::examine(self, given.as_ref(), effort).map_err(internal_error)?;
        if matches!(verdict, Verdict::Wrong(_) | Verdict::Impossible(_))
            && let Some(fault) = self.fault_of_one(solution, effort)?
        {
            return Ok(fault);
        }
        let verdict = match verdict {
            Verdict::Wrong(broken) => Verdict::Wrong(self.on_boards(broken)),
            // The places in a contradiction do not tell their boards.
            Verdict::Impossible(_) => {
                Verdict::Impossible(vec![Broken { words: "the boards' rules and what links them", places: Vec::new() }])
            }
            Verdict::Multiple { first, second, differences } => {
                Verdict::Multiple { differences: self.differences(&first, &second, &differences), first, second }
            }
            other => other,
        };
        Ok(verdict.map(|solved| -> Arc<dyn Solved> { Arc::new(solved) }))
    }

    fn subjects(&self) -> Vec<SubjectKind> {
        Vec::new()
    }

    fn numbers(&self) -> Vec<WrittenNumber> {
        Vec::new()
    }

    #[cfg(test)]
    fn audit(&self) -> Box<dyn logic::Audit + '_> {
        Box::new(self as &dyn Rules<Unknown = LinkedUnknown>)
    }
}
