//! Sternenhimmel: stars at which arrows point.

use crate::types::prelude::*;

register!(Sternenhimmel, "sternenhimmel", "sternenhimmel.toml");

struct Sternenhimmel {
    arrows: Grid<Option<Step>>,
    counts: Outside<u32>,
}

impl Rules for Sternenhimmel {
    type Unknown = Grid<Choice<Option<Star>>>;

    fn unknown(&self, model: &mut Model) -> Self::Unknown {
        model.fill_partly(self.size(), [Star].into_iter())
    }

    fn rules(&self, model: &mut Model, cells: &Self::Unknown) {
        let (size, stars) = (self.size(), cells.holding(Star));
        let mut pointed_at = Grid::from_fn(size, |_| false);
        for (cell, &step) in self.arrows.entries() {
            model.rule("no star lies on an arrow").at(cell).holds(!stars[cell]);
            model.rule("each arrow points at a star").at(cell).any(stars.lits(size.ray(cell, step)));
            for target in size.ray(cell, step) {
                pointed_at[target] = true;
            }
        }
        for cell in (!&pointed_at).cells() {
            model.rule("each star has an arrow pointing at it").at(cell).holds(!stars[cell]);
        }
        model.line_counts("a clue counts the stars of its line", &stars, &self.counts);
    }
}

impl Puzzle for Sternenhimmel {
    type Solution = Grid<Option<Star>>;

    fn read(fields: &mut Fields) -> Result<Self> {
        let arrows = fields.clues(Syntax::new("one of the arrows `n ne e se s sw w nw`", Step::parse))?;
        Ok(Self { counts: fields.outside(arrows.size(), Side::TOP_LEFT, syntax::number())?, arrows })
    }

    fn size(&self) -> Size {
        self.arrows.size()
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.grid(ink::GRID);
        canvas.outside(&self.counts);
        // One half of an arrow, along it and across it.
        let half = [(-0.33, 0.04), (0.06, 0.04), (0.06, 0.16), (0.36, 0.0)];
        let outline =
            half.into_iter().chain(half.into_iter().rev().skip(1).map(|(along, across): (f32, f32)| (along, -across)));
        let arrow = |(cell, &step): (Cell, &Step)| {
            let ahead = heading(step);
            Path::polygon(outline.clone().map(|(along, across)| centre(cell) + ahead * along + ahead.across() * across))
        };
        canvas.fill(Layer::Clue, self.arrows.entries().map(arrow).collect(), Colour::BLACK);
    }

    fn draw_solution(&self, stars: &Grid<Option<Star>>, canvas: &mut Canvas) {
        canvas.stars(stars.filled().cells());
    }

    fn readout(&self, stars: &Grid<Option<Star>>) -> Readout {
        Readout::of_set(&stars.filled()).given(self.arrows.filled())
    }
}
