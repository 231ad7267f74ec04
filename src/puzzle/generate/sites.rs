//! Finds a free place for a new clue, of the shape that its field has.

use super::alphabet::Alphabet;
use super::chance::Chance;
use super::declared::Shape;
use super::draft::{Clue, Draft, Site, side_named};
use super::regions::grow;
use super::stock::Stock;
use crate::puzzle::board::{Cell, Lane, Place, Size, Spot, Step};

const TRIES: usize = 20;

/// The cells that a message means by these places.
pub fn cells_at(places: &[Place]) -> Vec<Cell> {
    let cells = |place: &Place| match *place {
        Place::Cell(cell) | Place::Corner(cell) => vec![cell],
        Place::Lane(lane) => lane.cells().collect(),
        Place::Outside(slot) => slot.lane.cells().collect(),
        Place::Domino(..) | Place::Item(..) => Vec::new(),
    };
    places.iter().flat_map(cells).collect()
}

/// Mostly a cell of the focus or one beside it, and else any.
pub fn cell_near(focus: &[Cell], size: Size, chance: &mut Chance) -> Cell {
    let near = match (chance.pick(focus).copied(), chance.below(10)) {
        (Some(cell), 0..6) => Some(cell),
        (Some(cell), 6..8) => chance.one_of(size.near(cell, Step::ALL)),
        _ => None,
    };
    near.filter(|&cell| size.contains(cell)).unwrap_or(size.cell(chance.below(size.area())))
}

/// Clues of one layer would be drawn over each other.
#[derive(PartialEq)]
enum Layer {
    Tokens,
    Shapes,
    Outlines,
    Spots,
    Outside,
}

fn layer(shape: Shape) -> Layer {
    match shape {
        Shape::Cell | Shape::Region | Shape::Crossword | Shape::Listed | Shape::Beside => Layer::Tokens,
        Shape::EachCell | Shape::Line | Shape::Tiling | Shape::Copies => Layer::Shapes,
        Shape::Cage => Layer::Outlines,
        Shape::Edge | Shape::Corner | Shape::Point => Layer::Spots,
        Shape::Diagonal => Layer::Outside,
    }
}

impl Stock {
    /// A clue with this token, near the focus, where it is in no other's way.
    pub fn place(
        &self,
        alphabet: &Alphabet,
        token: String,
        draft: &Draft,
        focus: &[Cell],
        chance: &mut Chance,
    ) -> Option<Clue> {
        let own = layer(alphabet.shape);
        let in_layer = |clue: &&Clue| self.alphabet_of(clue).is_some_and(|other| layer(other.shape) == own);
        let others = Vec::from_iter(draft.clues.iter().filter(in_layer));
        let taken = Vec::from_iter(others.iter().flat_map(|clue| clue.site.cells(draft.size)));
        let spot = |clue: &Clue| {
            let cells = clue.site.cells(draft.size);
            Spot::between(cells[0], cells[cells.len() - 1])
        };
        for _ in 0..TRIES {
            let field = chance.pick(&alphabet.fields)?.clone();
            let Some(site) = site(alphabet, &field, draft, focus, &taken, chance) else { continue };
            let clue = Clue { field, site, token: token.clone() };
            let clashes = |other: &&Clue| match own {
                Layer::Tokens if clue.site == Site::Listed => **other == clue,
                Layer::Tokens
                    if let (true, Site::Cell(a), Site::Cell(b)) =
                        (alphabet.declared.apart, &other.site, &clue.site) =>
                {
                    a == b || draft.size.neighbours(*a).any(|cell| cell == *b)
                }
                Layer::Tokens => other.field == clue.field && other.site == clue.site,
                Layer::Spots => spot(other) == spot(&clue),
                // Arrows that point at one cell from two sides stand too close.
                Layer::Outside => {
                    spot(other) == spot(&clue) || other.site.cells(draft.size)[0] == clue.site.cells(draft.size)[0]
                }
                Layer::Shapes | Layer::Outlines => clue.site.cells(draft.size).iter().any(|cell| taken.contains(cell)),
            };
            if !others.iter().any(clashes) {
                return Some(clue);
            }
        }
        None
    }
}

fn site(
    alphabet: &Alphabet,
    field: &str,
    draft: &Draft,
    focus: &[Cell],
    taken: &[Cell],
    chance: &mut Chance,
) -> Option<Site> {
    let size = draft.size_of_grid(field);
    let cell = cell_near(focus, size, chance);
    let (least, most) = alphabet
        .lengths
        .map_or((size.columns, size.columns), |(least, most)| (least.min(size.columns - 1), most.min(size.columns)));
    let length = chance.between(least, most);
    let is_free = |cell: Cell| !taken.contains(&cell);
    let has_length = |cells: &Vec<Cell>| cells.len() >= least;
    Some(match alphabet.shape {
        Shape::Cell if draft.lacks(field, cell) => return None,
        Shape::Cell | Shape::Crossword => Site::Cell(cell),
        Shape::Region => Site::Cell(*draft.regions.as_ref()?.around(cell).first()?),
        Shape::Beside => {
            let side = side_named(field)?;
            Site::Beside(side, if side.faces_rows() { cell.row } else { cell.column } as usize)
        }
        Shape::Listed => Site::Listed,
        Shape::EachCell => Site::Cells(vec![cell]),
        Shape::Edge => {
            let in_focus = chance.one_of(size.neighbours(cell).filter(|other| focus.contains(other)));
            Site::Cells(vec![cell, in_focus.or(chance.one_of(size.neighbours(cell)))?])
        }
        Shape::Corner | Shape::Point => {
            let steps = if alphabet.shape == Shape::Corner { Step::DIAGONAL } else { Step::ALL };
            let in_focus =
                chance.one_of(size.near(cell, steps).filter(|other| focus.contains(other) && steps == Step::DIAGONAL));
            let other = in_focus.or(chance.one_of(size.near(cell, steps)))?;
            let is_centre = alphabet.shape == Shape::Point && chance.percent(30);
            Site::Cells(Spot::between(cell, if is_centre { cell } else { other }).to_list().cells)
        }
        Shape::Line | Shape::Tiling => {
            let head = usize::from(alphabet.declared.head.is_some());
            Site::Cells(
                Some(line(cell, length + head, size, is_free, chance)).filter(|cells| cells.len() >= least + head)?,
            )
        }
        Shape::Cage => Site::Cells(Some(grow(cell, length, size, is_free, chance)).filter(has_length)?),
        Shape::Diagonal => {
            let step = *chance.pick(Step::DIAGONAL)?;
            let start = size.ray(cell, -step).last().unwrap_or(cell);
            Site::Cells(Some(Vec::from_iter(Lane::new(size, start, step).cells())).filter(|cells| cells.len() > 1)?)
        }
        Shape::Copies => {
            let first = Some(grow(cell, length, size, is_free, chance)).filter(has_length)?;
            let shift = cell.step_to(size.cell(chance.below(size.area())));
            let second = Vec::from_iter(first.iter().map(|&cell| cell + shift));
            let is_apart = |&cell: &Cell| {
                size.contains(cell)
                    && !first.contains(&cell)
                    && !size.neighbours(cell).any(|other| first.contains(&other))
            };
            Site::Copies(second.iter().all(is_apart).then(|| vec![first.clone(), second.clone()])?)
        }
    })
}

/// Up to `length` free cells, each beside the next. It mostly runs straight on.
pub fn line(start: Cell, length: usize, size: Size, is_free: impl Fn(Cell) -> bool, chance: &mut Chance) -> Vec<Cell> {
    let mut cells = vec![start];
    while cells.len() < length {
        let end = cells[cells.len() - 1];
        let ways = Vec::from_iter(size.neighbours(end).filter(|&cell| is_free(cell) && !cells.contains(&cell)));
        let ahead = cells.iter().rev().nth(1).map(|before| end + before.step_to(end));
        let straight = ahead.filter(|cell| ways.contains(cell) && chance.percent(40));
        let Some(next) = straight.or(chance.one_of(ways)) else { break };
        cells.push(next);
    }
    cells
}
