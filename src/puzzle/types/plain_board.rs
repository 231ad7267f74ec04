//! A board with any tokens, regions and outside clues, none of which means anything by itself.

use crate::base::diagnostic::Result;
use crate::puzzle::board::*;
use crate::puzzle::data::Fields;
use crate::puzzle::figure::*;
use crate::puzzle::key::Readout;
use crate::puzzle::logic::{Filling, Model};
use crate::puzzle::sketch::{Sketch, Symbols};

pub(super) const EXPECTED: &str = "up to twelve characters";
pub(super) const BLACK: &str = "#";
pub(super) const HOLE: &str = "_";

pub struct PlainBoard {
    /// As they are printed.
    pub tokens: Grid<Option<String>>,
    pub symbols: Symbols,
    regions: Option<Regions>,
    outside: Outside<Vec<String>>,
    /// The cells that are black and out of play: those in no region, and those with a `#` that no script reads.
    pub blocks: Grid<bool>,
    /// The numbers that no script reads. None on a type whose cells hold no digits.
    pub givens: Option<Numbers>,
    pub may_have_blocks: bool,
    shaded_as: Option<&'static str>,
}

pub(super) fn is_token(token: &str) -> bool {
    token.chars().count() <= 12
}

/// The items of a token such as `1,?,3`.
fn short_list(token: &str) -> Option<Vec<&str>> {
    let items: Vec<&str> = token.split(',').collect();
    ((2..=4).contains(&items.len()) && items.iter().all(|item| item.len() == 1)).then_some(items)
}

impl PlainBoard {
    /// Letters are read in either case, and printed as capitals.
    pub fn read(fields: &mut Fields) -> Result<Self> {
        let mut board = Self::read_spelled(fields, syntax::plain_spelling, str::to_ascii_uppercase)?;
        if let Some(regions) = &board.regions {
            board.blocks = regions.black_cells();
        }
        Ok(board)
    }

    /// The tokens of `grid` alone, for a board that reads its regions and outside clues itself.
    pub fn read_tokens(fields: &mut Fields) -> Result<Self> {
        let token = |token: &str| is_token(token).then(|| token.to_ascii_uppercase());
        Self::of(fields.clues(Syntax::new(EXPECTED, token))?, fields)
    }

    fn of(tokens: Grid<Option<String>>, fields: &mut Fields) -> Result<Self> {
        Ok(Self {
            blocks: tokens.map(|_| false),
            tokens,
            regions: None,
            outside: Vec::new(),
            symbols: Symbols::read(fields)?,
            givens: None,
            may_have_blocks: true,
            shaded_as: fields.shaded_as,
        })
    }

    pub fn read_as_typed(fields: &mut Fields) -> Result<Self> {
        Self::read_spelled(fields, str::to_owned, str::to_owned)
    }

    fn read_spelled(fields: &mut Fields, spell: fn(&str) -> String, print: fn(&str) -> String) -> Result<Self> {
        let size = fields.size()?;
        let token = move |token: &str| is_token(token).then(|| print(token));
        let list = move |tokens: &str| tokens.split(',').map(token).collect();
        let tokens = fields.grid(size, Syntax::new(EXPECTED, token).spelled(spell))?;
        let regions = if fields.has("regions") { Some(fields.regions_with_blocks(size)?) } else { None };
        let outside = fields.outside(size, Side::ALL, Syntax::new(EXPECTED, list).spelled(spell))?;
        Ok(Self { regions, outside, ..Self::of(tokens, fields)? })
    }

    /// Takes a token as a black cell or as a given, and tells whether it can be either.
    pub fn adopt(&mut self, place: Place, token: &str, fields: &mut Fields) -> bool {
        let Place::Cell(cell) = place else { return false };
        if token == BLACK && self.may_have_blocks {
            self.blocks[cell] = true;
            fields.out_of_play.push(cell);
            return true;
        }
        let sign = fields.signs.iter().position(|sign| sign.eq_ignore_ascii_case(token)).map(|index| index as u32 + 1);
        let value = if fields.signs.is_empty() { syntax::parse_number(token) } else { sign };
        let Some(givens) = self.givens.as_mut().filter(|_| value.is_some()) else { return false };
        givens[cell] = value;
        fields.given_cells.push(cell);
        true
    }

    /// The cells that are part of the board. One that is black is printed, even if it has a `_`.
    fn on_board(&self) -> Grid<bool> {
        Grid::from_fn(self.size(), |cell| self.blocks[cell] || self.tokens[cell].as_deref() != Some(HOLE))
    }

    pub fn size(&self) -> Size {
        self.tokens.size()
    }

    /// The cells that hold this token.
    pub fn holding(&self, wanted: &str) -> Grid<bool> {
        self.tokens.map(|token| token.as_deref() == Some(wanted))
    }

    /// The cells that the player may use.
    pub fn open(&self) -> Grid<bool> {
        Grid::from_fn(self.size(), |cell| !self.blocks[cell] && self.tokens[cell].as_deref() != Some(HOLE))
    }

    /// A digit for each open cell.
    pub fn fill(&self, model: &mut Model, digits: Range<u32>, may_stay_empty: bool) -> Filling<u32> {
        let open = self.open();
        Grid::from_fn(self.size(), |cell| {
            let digits = digits.iter().filter(|_| open[cell]).map(Some);
            model.choice(cell, digits.chain((may_stay_empty || !open[cell]).then_some(None)))
        })
    }

    /// With a frame, and these inner lines.
    pub fn draw(&self, canvas: &mut Canvas, inner: Stroke) {
        canvas.grid_of(&self.on_board(), inner);
        self.draw_clues(canvas);
        if let Some(regions) = &self.regions {
            canvas.regions(regions);
        }
    }

    /// With dots on the corners, and region borders that the player can draw over.
    pub fn draw_dotted(&self, canvas: &mut Canvas) {
        canvas.corner_dots();
        self.draw_clues(canvas);
        if let Some(regions) = &self.regions {
            let stroke = Stroke { weight: Weight::Cells(0.13), colour: Grey(0.8), ..ink::FRAME };
            canvas.sides(Layer::Band, stroke, |a, b| regions.of(a) != regions.of(b));
        }
    }

    pub fn draw_clues(&self, canvas: &mut Canvas) {
        let mut black = self.blocks.clone();
        for (cell, token) in self.tokens.entries().filter(|(_, token)| *token != HOLE) {
            if self.symbols.draw(canvas, cell, token) {
                canvas.leave_out(self.symbols.fills_middle(cell, token).then_some(cell));
            } else if token == BLACK {
                black[cell] = true;
            } else if let Some(numbers) = short_list(token) {
                canvas.clustered_clue(cell, &numbers);
            } else {
                canvas.clue(cell, token);
            }
        }
        canvas.fill_cells(black.cells(), ink::BLOCK);
        canvas.outside_lists(&self.outside);
    }

    /// Shades those of the cells that are open and not black already.
    pub fn shade(&self, canvas: &mut Canvas, cells: impl Iterator<Item = Cell>) {
        let (open, black) = (self.open(), self.holding(BLACK));
        let cells = cells.filter(|&cell| open[cell] && !black[cell]);
        let Some(words) = self.shaded_as else { return canvas.fill_cells(cells, ink::SHADE) };
        let mut shapes = Sketch::default();
        for cell in cells {
            // The words were tried when the header was read.
            shapes.add(words, &[Spot::between(cell, cell)], "", self.size()).ok();
        }
        shapes.draw(canvas);
    }

    /// A solution's readout, without what is no part of the board or is given.
    pub fn readout(&self, readout: Readout) -> Readout {
        readout.on_board(self.on_board()).given(self.tokens.filled()).with_black_cells(self.blocks.clone())
    }
}
