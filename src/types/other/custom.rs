//! A plain grid of a type that gridpress does not know. It has no rules, so it is never examined.

use crate::types::prelude::*;

register!(Custom, "custom", "custom.toml", without rules);

struct Custom {
    clues: Grid<Option<Mark>>,
    regions: Option<Regions>,
    outside: Outside<Vec<String>>,
}

#[derive(Clone, PartialEq)]
enum Mark {
    Empty,
    Shaded,
    Hole,
    Text(String),
}

impl Token for Mark {
    const EXPECTED: &str = "up to twelve characters";

    fn parse(token: &str) -> Option<Self> {
        match token {
            "." => Some(Mark::Empty),
            "#" => Some(Mark::Shaded),
            "_" => Some(Mark::Hole),
            _ => (token.chars().count() <= 12).then(|| Mark::Text(token.to_owned())),
        }
    }

    fn write(&self) -> String {
        match self {
            Mark::Empty => ".",
            Mark::Shaded => "#",
            Mark::Hole => "_",
            Mark::Text(text) => text,
        }
        .to_owned()
    }
}

impl Mark {
    fn text(&self) -> Option<String> {
        matches!(self, Mark::Text(_)).then(|| Token::write(self))
    }
}

impl Custom {
    fn marked(&self, mark: Mark) -> Grid<bool> {
        self.clues.map(|clue| clue.as_ref() == Some(&mark))
    }
}

impl Puzzle for Custom {
    type Solution = Grid<Mark>;

    fn read(fields: &mut Fields) -> Result<Self> {
        let size = fields.size()?;
        let list = |token: &str| token.split(',').map(|part| Mark::parse(part).map(|_| part.to_owned())).collect();
        Ok(Self {
            clues: fields.grid(size, Syntax::new(Mark::EXPECTED, Mark::parse).spelled(str::to_owned))?,
            regions: if fields.has("regions") { Some(fields.regions_with_blocks(size)?) } else { None },
            outside: fields.outside(size, Side::ALL, Syntax::new(Mark::EXPECTED, list).spelled(str::to_owned))?,
        })
    }

    fn size(&self) -> Size {
        self.clues.size()
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.grid_of(&!&self.marked(Mark::Hole), ink::GRID);
        canvas.fill_cells(self.marked(Mark::Shaded).cells(), ink::BLOCK);
        canvas.clues(&self.clues.map(|clue| clue.as_ref()?.text()));
        canvas.outside_lists(&self.outside);
        if let Some(regions) = &self.regions {
            canvas.regions(regions);
        }
    }

    fn draw_solution(&self, marks: &Grid<Mark>, canvas: &mut Canvas) {
        let black = self.marked(Mark::Shaded);
        canvas.shade(&Grid::from_fn(self.size(), |cell| marks[cell] == Mark::Shaded && !black[cell]));
        canvas.entries(&marks.map(Mark::text));
    }

    fn readout(&self, marks: &Grid<Mark>) -> Readout {
        let (shaded, texts) = (marks.map(|mark| *mark == Mark::Shaded), marks.map(Mark::text));
        let is_shading = shaded.cells().next().is_some();
        let readout = if is_shading {
            Readout::of_set(&shaded).containing(&texts)
        } else {
            Readout::of_values(&texts).blocks_of(texts)
        };
        let board =
            Grid::from_fn(self.size(), |cell| marks[cell] != Mark::Hole && self.clues[cell] != Some(Mark::Hole));
        readout.on_board(board).given(self.clues.filled())
    }
}
