use std::marker::PhantomData;

use super::prelude::*;

register!(Sightlines<Cave>, "cave", "cave.toml");

/// Clues that count what they see of one unshaded area.
pub(super) struct Sightlines<V> {
    clues: Grid<Option<Count>>,
    variant: PhantomData<V>,
}

pub(super) trait Variant: Send + Sync + 'static {
    /// Whether the key counts the shaded cells, or the others.
    const COUNTS_SHADED: bool;

    /// The rule for the shaded cells.
    fn shaded_cells(model: &mut Model, shaded: &Grid<Lit>);
}

struct Cave;

impl Variant for Cave {
    const COUNTS_SHADED: bool = false;

    fn shaded_cells(model: &mut Model, shaded: &Grid<Lit>) {
        model.rule("every group of shaded cells reaches the edge").reaches_edge(shaded);
        model.shortcut().no_chessboard(shaded);
    }
}

impl<V: Variant> Rules for Sightlines<V> {
    type Unknown = Grid<Lit>;

    fn unknown(&self, model: &mut Model) -> Grid<Lit> {
        model.shading(self.size())
    }

    fn rules(&self, model: &mut Model, shaded: &Grid<Lit>) {
        let unshaded = !shaded;
        for (cell, _) in self.clues.entries() {
            model.rule("a clue is not shaded").at(cell).holds(unshaded[cell]);
        }
        for (cell, count) in self.clues.entries().filter_map(|(cell, clue)| Some((cell, clue.0?))) {
            model.rule("a clue counts the unshaded cells that it sees").at(cell).sees(&unshaded, cell, count);
        }
        model.rule("the unshaded cells are connected").connected(&unshaded);
        V::shaded_cells(model, shaded);
    }
}

impl<V: Variant> Puzzle for Sightlines<V> {
    fn read(fields: &mut Fields) -> Result<Self> {
        Ok(Self { clues: fields.clues(syntax::count())?, variant: PhantomData })
    }

    fn size(&self) -> Size {
        self.clues.size()
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.grid(ink::GRID);
        canvas.clues(&self.clues);
    }

    fn draw_solution(&self, shaded: &Shading, canvas: &mut Canvas) {
        canvas.shade(shaded);
    }

    fn readout(&self, shaded: &Shading) -> Readout {
        Readout::of_set(&shaded.map(|&shaded| shaded == V::COUNTS_SHADED)).given(self.clues.filled())
    }
}
