//! Writes the answer layer in the notation of a type's solution.

use std::collections::BTreeSet;

use super::items::{Item, Items, Tone};
use super::plan::Plan;
use super::strokes::Strokes;
use super::tokens::{self, Entered};
use crate::base::input::Text;
use crate::puzzle::board::{
    Cell, Centres, Corners, Grid, GridText, Kings, Lattice, Link, Links, Mesh, Notation, Regions, Ringed, Step,
};
use crate::puzzle::data::NO_CLUE;

/// The longest token of a `custom` grid.
const LONGEST_TOKEN: usize = 12;

/// How the solver draws the answer.
#[derive(Clone, Copy)]
pub enum Form {
    /// Each cell gives its token, if it has one.
    Cells(fn(&Entered) -> Option<String>),
    /// Borders, or lines that join the cells of a region.
    Borders,
    /// Numbers, or the borders of regions whose sizes they are.
    Sizes,
    Loop,
    LoopWithDiagonals,
    Fence,
    /// Lines that may end, and may be double.
    Paths,
    /// Paths that start outside the board.
    PathsFromOutside,
    /// Straight lines from the clues, or an arrow in each cell.
    Rays,
    /// It is not read.
    Other,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Wholeness {
    Whole,
    Unfinished,
    /// A shading, for one, looks the same half done and done wrongly.
    Unknown,
}

#[derive(Clone)]
pub struct Answer {
    pub notation: String,
    pub wholeness: Wholeness,
    /// The regions that its borders enclose.
    regions: Option<Regions>,
    /// Its lines, on a board that is no plain rectangle.
    strokes: Option<(Box<Strokes>, Form)>,
    is_line_art: bool,
}

impl Answer {
    pub fn of_tokens(tokens: &Grid<Option<String>>, is_whole: bool) -> Answer {
        let notation = GridText::write(&tokens.map(|token| token.as_deref().unwrap_or(NO_CLUE).to_owned()));
        let wholeness = if is_whole { Wholeness::Whole } else { Wholeness::Unknown };
        Answer { notation, wholeness, regions: None, strokes: None, is_line_art: false }
    }

    /// A solution that is written already, and may be unfinished.
    pub fn of_notation(notation: String) -> Answer {
        Answer { notation, wholeness: Wholeness::Unknown, regions: None, strokes: None, is_line_art: false }
    }

    pub(super) fn of_strokes(notation: String, wholeness: Wholeness, strokes: Strokes, form: Form) -> Answer {
        Answer { wholeness, strokes: Some((Box::new(strokes), form)), ..Answer::of_notation(notation) }
    }

    fn of_lines<L: Lattice>(plan: &Plan, links: impl Iterator<Item = Link>, must_close: bool) -> Answer {
        let points = L::points(plan.size());
        let fits = |link: &Link| {
            points.contains(link.0) && points.contains(link.1) && L::STEPS.contains(&link.0.step_to(link.1))
        };
        let lines = Links::<L>::new(plan.size(), links.filter(fits));
        let has_loose_end = must_close && points.cells().any(|point| lines.exits(point).len() == 1);
        let wholeness =
            if has_loose_end || lines.iter().next().is_none() { Wholeness::Unfinished } else { Wholeness::Unknown };
        let notation = lines.write_art(&Vec::from_iter(plan.doubled.iter().copied()));
        Answer { notation, wholeness, regions: None, strokes: None, is_line_art: true }
    }

    /// What it has and `solution` has not, if there is anything.
    pub fn conflict_with(&self, solution: &Text) -> Option<String> {
        if let Some(regions) = &self.regions {
            let is_readable = Regions::read(solution, regions.size()).is_ok();
            return (is_readable && !self.falls_short_of(solution)).then(|| "it has other borders".to_owned());
        }
        if self.is_line_art || self.strokes.is_some() {
            return (!self.falls_short_of(solution)).then(|| "it has other lines".to_owned());
        }
        // Signs may be spelled in several ways, and numbers and letters in one.
        let is_value = |token: &str| token.chars().all(char::is_alphanumeric);
        for (row, (own, other)) in (0..).zip(self.notation.lines().zip(solution.as_str().lines())) {
            for (column, (own, other)) in (0..).zip(own.split_whitespace().zip(other.split_whitespace())) {
                if is_value(own) && is_value(other) && !own.eq_ignore_ascii_case(other) {
                    return Some(format!("it has `{own:.20}` at {}", Cell::new(row, column)));
                }
            }
        }
        None
    }

    /// Whether a solver could go on from here to `solution`, or has left cells open that it fills.
    pub fn falls_short_of(&self, solution: &Text) -> bool {
        if let Some((strokes, form)) = &self.strokes {
            return strokes.lie_in(solution, *form);
        }
        if let Some(regions) = &self.regions {
            let is_within = |cells: &[Cell]| cells.iter().all(|&cell| regions.of(cell) == regions.of(cells[0]));
            return Regions::read(solution, regions.size()).is_ok_and(|finer| finer.iter().all(is_within));
        }
        if self.is_line_art {
            let is_in = |(own, other): (&str, &str)| {
                let mut marks = own.chars().zip(other.chars().chain(std::iter::repeat(' ')));
                marks.all(|pair| pair.0 == pair.1 || matches!(pair, (' ' | '.' | 'o', _) | ('-', '=') | ('|', 'H')))
            };
            return self.notation.lines().zip(solution.as_str().lines()).all(is_in);
        }
        let pairs = || self.notation.split_whitespace().zip(solution.as_str().split_whitespace());
        let fills_all = pairs().all(|(_, other)| other != NO_CLUE) && pairs().any(|(own, _)| own == NO_CLUE);
        fills_all || pairs().all(|(own, other)| own == NO_CLUE || own.eq_ignore_ascii_case(other))
    }
}

impl Form {
    /// Reads the answer on a cylinder or a torus.
    pub(super) fn read_wrapping(self, mesh: Mesh, added: &Plan, given: &Plan, blocked: &Grid<bool>) -> Answer {
        let strokes = Strokes::of_plan(mesh, added);
        match self {
            // A line that leaves by an open edge looks like a loose end.
            Form::Fence => Answer::of_lines::<Corners>(added, fences(added), false),
            Form::Loop | Form::Borders => strokes.answer(self, blocked),
            Form::Sizes => {
                let numbers = Form::Cells(tokens::value).read(added, given, blocked);
                let is_told = numbers.wholeness == Wholeness::Whole || strokes.is_empty();
                if is_told { numbers } else { strokes.answer(self, blocked) }
            }
            _ => self.read(added, given, blocked),
        }
    }

    /// `blocked` are the black and the missing cells.
    pub(super) fn read(self, added: &Plan, given: &Plan, blocked: &Grid<bool>) -> Answer {
        let lines = || added.lines.iter().copied();
        match self {
            Form::Cells(token) => {
                let tokens = cell_tokens(added, given, token);
                let is_done = |cell| {
                    tokens[cell].is_some()
                        || blocked[cell]
                        || !added.at(cell).is_empty() && !is_in_doubt(added.at(cell))
                };
                Answer::of_tokens(&tokens, added.size().cells().all(is_done))
            }
            Form::Borders => regions(added, blocked),
            Form::Sizes => {
                let numbers = Form::Cells(tokens::value).read(added, given, blocked);
                let division = regions(added, blocked);
                match &division.regions {
                    Some(regions) if numbers.wholeness != Wholeness::Whole && !added.borders.is_empty() => {
                        let sizes = regions.areas().map(|area| area.map(|area| area.to_string()));
                        Answer { notation: Answer::of_tokens(&sizes, false).notation, ..division }
                    }
                    _ => numbers,
                }
            }
            Form::Loop => Answer::of_lines::<Centres>(added, lines(), true),
            Form::LoopWithDiagonals => Answer::of_lines::<Kings>(added, lines(), true),
            Form::Fence => Answer::of_lines::<Corners>(added, fences(added), true),
            Form::Paths => Answer::of_lines::<Centres>(added, lines(), false),
            Form::PathsFromOutside => {
                Answer::of_lines::<Ringed>(added, lines().map(|Link(a, b)| Link(a + Step::SE, b + Step::SE)), false)
            }
            Form::Rays => rays(added, given),
            Form::Other => {
                Answer { wholeness: Wholeness::Unfinished, ..Answer::of_tokens(&blocked.map(|_| None), false) }
            }
        }
    }
}

/// Pencil marks and colours do not say that a cell is settled.
fn is_in_doubt(items: &Items) -> bool {
    items
        .0
        .iter()
        .all(|item| matches!(item, Item::Note(..) | Item::Candidates | Item::Caption(_) | Item::Fill(Tone::Other(_))))
}

fn cell_tokens(added: &Plan, given: &Plan, token: fn(&Entered) -> Option<String>) -> Grid<Option<String>> {
    let has_symbols = added.size().cells().any(|cell| added.at(cell).0.iter().any(Item::is_object));
    Grid::from_fn(added.size(), |cell| token(&Entered { added: added.at(cell), given: given.at(cell), has_symbols }))
}

fn regions(added: &Plan, blocked: &Grid<bool>) -> Answer {
    let by_lines = added.borders.is_empty() && !added.lines.is_empty();
    let joined = |a, b| {
        if by_lines { added.lines.contains(&Link::new(a, b)) } else { !added.borders.contains(&Link::new(a, b)) }
    };
    let regions = Regions::flood(added.size(), Step::STRAIGHT, |cell| !blocked[cell], joined);
    let dangles = added.borders.iter().any(|link| regions.together(link.0, link.1));
    let wholeness = if dangles { Wholeness::Unfinished } else { Wholeness::Unknown };
    Answer { notation: regions.write(), wholeness, regions: Some(regions), strokes: None, is_line_art: false }
}

fn rays(added: &Plan, given: &Plan) -> Answer {
    let size = added.size();
    let mut tokens = Grid::from_fn(size, |cell| added.at(cell).clone().take_arrow().map(|step| step.name().to_owned()));
    let clues: BTreeSet<Cell> = size.cells().filter(|&cell| given.at(cell).text().is_some()).collect();
    for &clue in &clues {
        for &step in Step::STRAIGHT {
            let is_reached =
                |cell: &Cell| added.lines.contains(&Link::new(*cell + -step, *cell)) && !clues.contains(cell);
            for cell in size.ray(clue, step).take_while(is_reached) {
                tokens[cell] = Some(step.name().to_owned());
            }
        }
    }
    Answer::of_tokens(&tokens, size.cells().all(|cell| tokens[cell].is_some() || !given.at(cell).is_empty()))
}

fn plain_text(items: &Items) -> Option<String> {
    items.text().filter(|text| text.chars().count() <= LONGEST_TOKEN && !["#", "_"].contains(&&text[..]))
}

pub(super) fn plain_grid(given: &Plan) -> Grid<String> {
    Grid::from_fn(given.size(), |cell| match plain_text(given.at(cell)) {
        _ if !given.board[cell] => "_".to_owned(),
        Some(text) => text,
        None if given.at(cell).fill() == Some(Tone::Black) => "#".to_owned(),
        None => NO_CLUE.to_owned(),
    })
}

/// Lines or borders alone, if line art can hold them all.
fn plain_lines(added: &Plan) -> Option<String> {
    let size = added.size();
    let fits =
        added.doubled.is_empty() && added.lines.iter().all(|link| size.contains(link.0) && size.contains(link.1));
    let answer = match (added.lines.is_empty(), added.borders.is_empty()) {
        (false, true) if fits => Answer::of_lines::<Kings>(added, added.lines.iter().copied(), false),
        (true, false) => Answer::of_lines::<Corners>(added, fences(added), false),
        _ => return None,
    };
    (answer.wholeness != Wholeness::Unfinished).then_some(answer.notation)
}

fn fences(added: &Plan) -> impl Iterator<Item = Link> {
    added.borders.iter().map(|link| Corners::between(link.0, link.1))
}

/// Symbols count as shaded cells. Several kinds of them tell no tokens.
pub(super) fn plain_solution(added: &Plan, given: &Plan) -> Option<String> {
    let size = added.size();
    let mut objects = size.cells().flat_map(|cell| &added.at(cell).0).filter(|item| item.is_object());
    let first = objects.next();
    let is_same = |item: &Item| Some(item) == first || matches!((item, first), (Item::Ship(_), Some(Item::Ship(_))));
    let marked = cell_tokens(added, given, if objects.all(is_same) { tokens::object } else { tokens::shaded });
    let has_marks = marked.entries().next().is_some();
    let has_texts = size.cells().any(|cell| plain_text(added.at(cell)).is_some());
    // What a solver shades beside a loop or borders is only a part of the answer.
    let has_lines = !added.lines.is_empty() || !added.borders.is_empty();
    if !has_texts && (!has_marks || has_lines) {
        return plain_lines(added);
    }
    let clues = plain_grid(given);
    let tokens = Grid::from_fn(size, |cell| match (plain_text(added.at(cell)), &marked[cell]) {
        _ if !given.board[cell] => clues[cell].clone(),
        (Some(text), _) => text,
        (None, Some(mark)) => mark.clone(),
        // A given black cell is a shaded one only in a shading.
        (None, None) if clues[cell] == "#" && (!has_marks || first.is_some()) => NO_CLUE.to_owned(),
        (None, None) => clues[cell].clone(),
    });
    Some(GridText::write(&tokens))
}
