//! Nurikabe: each clue is the size of its island in one wall.

use super::common::{unshaded_clues, wall_rules};
use crate::puzzle::types::prelude::*;

register!(Nurikabe, "nurikabe", "nurikabe.toml");
puzzlink!(Format::new(&["nurikabe"]).then(cells(hex(numbers(1..).unknown("?")))));

struct Nurikabe {
    clues: Grid<Option<Count>>,
}

impl Nurikabe {
    fn touches_other_clue(&self, cell: Cell, own: Cell) -> bool {
        self.size().neighbours(cell).chain([cell]).any(|near| near != own && self.clues[near].is_some())
    }
}

impl Rules for Nurikabe {
    type Unknown = Grid<Lit>;

    fn unknown(&self, model: &mut Model) -> Grid<Lit> {
        model.shading(self.size())
    }

    fn rules(&self, model: &mut Model, shaded: &Grid<Lit>) {
        unshaded_clues(model, shaded, &self.clues);
        let unshaded = !shaded;
        let (size, islands) = (self.size(), Graph::of_cells(&unshaded));
        let mut owners = Grid::from_fn(self.size(), |_| Vec::new());
        let mut wall = Some(size.area());
        for (clue, &area) in self.clues.entries() {
            let area = model.number(clue, area, self.size().area());
            wall = wall.zip(area.known()).and_then(|(wall, area)| wall.checked_sub(area as usize));
            let mut rule = model.rule("an island has just one clue, which is its size").at(clue);
            let may_join = |node| !self.touches_other_clue(size.cell(node), clue);
            for (node, member) in rule.group_around(&islands, size.index(clue), &area, may_join) {
                owners[size.cell(node)].push(member);
            }
        }
        for (cell, owners) in owners.iter() {
            model.rule("every island has a clue").at(cell).when(unshaded[cell]).any(owners.iter().copied());
            model.shortcut().at_most(1, owners.iter().copied());
        }
        wall_rules(model, shaded);
        // The clues tell how many cells the wall has. Counting a long one would cost more than it helps.
        if let Some(wall) = wall.filter(|wall| (2..=size.area() / 8).contains(wall)) {
            model.shortcut().no_lone_cells(shaded);
            model.shortcut().exactly(wall, shaded.values().iter().copied());
            model.shortcut().deduce_from_size(Graph::of_cells(shaded), wall);
        }
    }
}

impl Puzzle for Nurikabe {
    type Solution = Shading;

    fn read(fields: &mut Fields) -> Result<Self> {
        Ok(Self { clues: fields.clues(fields.numerals.any())? })
    }

    fn size(&self) -> Size {
        self.clues.size()
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.grid(ink::GRID);
        canvas.clues(&self.clues);
    }

    fn readout(&self, shaded: &Shading) -> Readout {
        Readout::of_set(shaded).given(self.clues.filled())
    }
}
