//! Snake: one line of cells that does not touch itself.

use crate::puzzle::types::prelude::*;

register!(Snake, "snake", "snake.toml");
penpa!(clues(snake).answer(Cells(snake_cell)));
puzzlink!(Format::new(&["snake"]).then(cells(triples("w", "@"))).then(counts(hex(numbers(0..).unknown("?")))));

struct Snake {
    clues: Grid<Option<Clue>>,
    counts: Outside<Count>,
    length: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Clue {
    End,
    /// A cell of the snake that is no end.
    Middle,
    /// Any cell of the snake.
    Body,
    Empty,
}

impl Clue {
    pub fn syntax() -> Syntax<Clue> {
        let expected = "`@` for an end, `b` or `w` for a cell of the snake, `x` for one without";
        Syntax::new(expected, Clue::parse).spelled(syntax::circle_spelling)
    }

    pub fn state(self, model: &mut Model, cell: Cell, is_snake: Lit, is_end: Lit) {
        let mut rule = model.rule("a given is that part of the snake, or stays empty").at(cell);
        rule.holds(is_snake.is(self != Clue::Empty));
        if matches!(self, Clue::End | Clue::Middle) {
            rule.holds(is_end.is(self == Clue::End));
        }
    }

    pub fn draw(self, canvas: &mut Canvas, cell: Cell) {
        match self {
            Clue::End => canvas.circle(cell, 0.27, Circle::Black),
            Clue::Middle => canvas.circle(cell, 0.27, Circle::White),
            Clue::Body => canvas.symbol(cell, Glyph::Rect(0.5, 0.5), Colour::BLACK),
            Clue::Empty => canvas.cross(cell),
        }
    }

    fn parse(token: &str) -> Option<Clue> {
        match token {
            "@" => Some(Clue::End),
            "w" => Some(Clue::Middle),
            "b" => Some(Clue::Body),
            "x" => Some(Clue::Empty),
            _ => None,
        }
    }
}

impl Rules for Snake {
    type Unknown = Grid<Lit>;

    fn unknown(&self, model: &mut Model) -> Grid<Lit> {
        model.shading(self.size())
    }

    fn rules(&self, model: &mut Model, snake: &Grid<Lit>) {
        const ONE_WIDE: &str = "the snake is one cell wide, has two ends and does not touch itself";
        let size = self.size();
        let mut ends = snake.map(|_| Lit::FALSE);
        for (cell, &on_snake) in snake.iter() {
            let beside: Vec<Lit> = snake.lits(size.neighbours(cell)).collect();
            let neighbours = model.tally(&beside, 2);
            ends[cell] = model.all([on_snake, !neighbours.at_least(2)]);
            model.rule(ONE_WIDE).at(cell).when(on_snake).between(1..=2, beside);
        }
        model.rule("the snake does not touch itself at a corner").no_chessboard(snake);
        for (cell, &clue) in self.clues.entries() {
            clue.state(model, cell, snake[cell], ends[cell]);
        }
        model.rule(ONE_WIDE).exactly(2, ends.values().iter().copied());
        model.rule("the snake is one piece").connected(snake);
        model.shortcut().no_squares(snake);
        model.line_counts("a clue counts the snake cells of its line", snake, &self.counts);
        if let Some(length) = self.length {
            model.rule("the snake has the given length").exactly(length, snake.values().iter().copied());
        }
    }
}

impl Puzzle for Snake {
    type Solution = Shading;

    fn read(fields: &mut Fields) -> Result<Self> {
        let clues = fields.clues(Clue::syntax())?;
        Ok(Self {
            length: fields.optional_count("length")?,
            counts: fields.outside(clues.size(), Side::ALL, fields.numerals.any())?,
            clues,
        })
    }

    fn size(&self) -> Size {
        self.clues.size()
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.grid(ink::GRID);
        canvas.outside(&self.counts);
        for (cell, clue) in self.clues.entries() {
            clue.draw(canvas, cell);
        }
    }

    fn draw_solution(&self, snake: &Shading, canvas: &mut Canvas) {
        let joints = self.size().pairs(Step::STRAIGHT).filter(|&(a, b)| snake[a] && snake[b]);
        let body = ink::band(0.72, Grey(0.62));
        canvas.lines(&Links::<Centres>::new(self.size(), joints.map(|(a, b)| Link(a, b))), body);
    }

    fn readout(&self, snake: &Shading) -> Readout {
        Readout::of_set(snake).given(self.clues.filled())
    }

    fn legend(&self) -> Legend {
        self.length.map(|length| Legend::times(Glyph::Rect(0.36, 0.36), length)).unwrap_or_default()
    }
}
