//! The board of the types without rules of their own, and the two of them that only fill cells.

use std::sync::Arc;

use super::{OnMesh, on_mesh, shades};
use crate::puzzle::types::plain_board::{EXPECTED, PlainBoard, is_token};
use crate::puzzle::types::prelude::*;

/// Any tokens, regions and outside clues, none of which means anything by itself.
pub struct Bare {
    pub mesh: Arc<Mesh>,
    pub plain: PlainBoard,
    regions: Option<Regions>,
    outside: Outside<String>,
}

impl Bare {
    pub fn read(mesh: Arc<Mesh>, fields: &mut Fields) -> Result<Self> {
        let mut plain = PlainBoard::read_tokens(fields)?;
        let regions = fields.regions_on(&mesh)?;
        if let Some(regions) = &regions {
            plain.blocks = Grid::from_fn(mesh.size(), |cell| mesh.has(cell) && regions.of(cell).is_none());
        }
        let token = Syntax::new(EXPECTED, |token| is_token(token).then(|| token.to_ascii_uppercase()));
        Ok(Self { outside: fields.outside_of(&mesh, token)?, mesh, plain, regions })
    }

    pub fn read_for_fence(mesh: Arc<Mesh>, fields: &mut Fields) -> Result<Self> {
        let mut bare = Bare::read(mesh, fields)?;
        bare.plain.may_have_blocks = false;
        if let Some(cell) = bare.plain.blocks.cells().next() {
            let fault = fields.error("regions", format!("a `fence` board has all its cells, but {cell} is taken out"));
            return Err(fault.hint("give it the label of a region"));
        }
        Ok(bare)
    }

    /// The borders of regions are grey bands, so that they do not pass for the fence.
    pub fn draw_under_fence(&self, canvas: &mut Canvas) {
        self.draw_clues(canvas, Layer::Band, ink::band(0.13, Grey(0.8)));
    }

    pub fn draw(&self, canvas: &mut Canvas, inner: Stroke) {
        canvas.mesh_grid(&self.mesh, inner);
        self.draw_clues(canvas, Layer::Border, ink::FRAME);
    }

    /// With region borders in this layer and stroke.
    fn draw_clues(&self, canvas: &mut Canvas, layer: Layer, border: Stroke) {
        self.plain.draw_clues(canvas);
        canvas.mesh_outside(&self.mesh, &self.outside);
        if let Some(regions) = &self.regions {
            canvas.mesh_borders(&self.mesh, layer, border, regions);
        }
    }
}

pub struct AnyShading {
    bare: Bare,
}

impl OnMesh for AnyShading {
    fn read_on(mesh: Arc<Mesh>, fields: &mut Fields) -> Result<Self> {
        Ok(Self { bare: Bare::read(mesh, fields)? })
    }
}

impl Rules for AnyShading {
    type Unknown = Shades;

    fn unknown(&self, model: &mut Model) -> Shades {
        shades(model, &self.bare.plain.open())
    }

    fn rules(&self, _: &mut Model, _: &Shades) {}
}

impl Puzzle for AnyShading {
    type Solution = Shading;
    on_mesh!(bare.mesh);

    fn plain_board(&mut self) -> Option<&mut PlainBoard> {
        Some(&mut self.bare.plain)
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.bare.draw(canvas, ink::GRID);
    }

    fn draw_solution(&self, shaded: &Shading, canvas: &mut Canvas) {
        self.bare.plain.shade(canvas, shaded.cells());
    }

    fn readout(&self, shaded: &Shading) -> Readout {
        self.bare.plain.readout(Readout::of_set(shaded))
    }
}

pub struct AnyFilling {
    bare: Bare,
    digits: Range<u32>,
    may_stay_empty: bool,
}

impl OnMesh for AnyFilling {
    fn read_on(mesh: Arc<Mesh>, fields: &mut Fields) -> Result<Self> {
        let mut bare = Bare::read(mesh, fields)?;
        bare.plain.givens = Some(bare.mesh.board.map(|_| None));
        Ok(Self { bare, digits: fields.digits(None)?, may_stay_empty: fields.flag("empty", false)? })
    }
}

impl Rules for AnyFilling {
    type Unknown = Filling<u32>;

    fn unknown(&self, model: &mut Model) -> Filling<u32> {
        self.bare.plain.fill(model, self.digits, self.may_stay_empty)
    }

    fn rules(&self, model: &mut Model, cells: &Filling<u32>) {
        if let Some(givens) = &self.bare.plain.givens {
            model.givens(cells, givens);
        }
    }
}

impl Puzzle for AnyFilling {
    type Solution = Numbers;
    on_mesh!(bare.mesh);

    fn plain_board(&mut self) -> Option<&mut PlainBoard> {
        Some(&mut self.bare.plain)
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.bare.draw(canvas, ink::GRID);
    }

    fn draw_solution(&self, digits: &Numbers, canvas: &mut Canvas) {
        canvas.entries(digits);
        // Where a clue that is not the digit takes the middle, the digit stands under it.
        for (cell, token) in self.bare.plain.tokens.entries() {
            if let Some(digit) = digits[cell].map(|digit| digit.to_string())
                && syntax::sign_and_numbers(token).1 != digit
                && self.bare.plain.symbols.fills_middle(cell, token)
            {
                canvas.text(cell + point(0.0, 0.36), Label::entry(digit).scaled(0.45));
            }
        }
    }

    fn readout(&self, digits: &Numbers) -> Readout {
        self.bare.plain.readout(Readout::of_values(digits))
    }

    fn legend(&self) -> Legend {
        Legend::caption(self.digits)
    }
}
