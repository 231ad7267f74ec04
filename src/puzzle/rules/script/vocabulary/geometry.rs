//! The words for cells, and for the lists that they form.

use super::Meaning::{Each, Pairwise, Three};
use super::{Context, Value, Word};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::limits::BOARD_SIDE;
use crate::puzzle::board::{Cell, Lane, Regions, Size, Step};

pub(super) const WORDS: &[Word] = &[
    ("cells", "board.cells", Each(cells)),
    ("rows", "board.rows", Each(|context, board| Ok(lanes(context.board(board)?.each_row())))),
    ("columns", "board.columns", Each(|context, board| Ok(lanes(context.board(board)?.each_column())))),
    ("lines", "board.lines", Each(|context, board| Ok(lanes(context.board(board)?.lanes())))),
    ("regions", "board.regions", Each(regions)),
    ("pairs", "board.pairs", Each(|context, board| pairs(context, board, Step::STRAIGHT))),
    ("diagonal_pairs", "board.diagonal_pairs", Each(|context, board| pairs(context, board, Step::DIAGONAL))),
    ("is_open", "cell.is_open", Each(|context, cell| Ok(context.scene.open[cell.cell()?].into()))),
    ("towards", "cell.towards(\"ne\")", Pairwise(towards)),
    ("squares", "board.squares", Each(squares)),
    ("junctions", "board.junctions", Each(squares)),
    ("corners", "cell.corners", Each(corners)),
    ("cell", "board.cell(1, 1)", Three(cell)),
    ("row", "cell.row", Each(|_, point| Ok(i64::from(position(point)?.row + 1).into()))),
    ("column", "cell.column", Each(|_, point| Ok(i64::from(position(point)?.column + 1).into()))),
    ("on_edge", "cell.on_edge", Each(|context, cell| Ok(context.scene.size.on_edge(cell.cell()?).into()))),
    ("touching", "cell.touching", Each(touching)),
    (
        "around",
        "cell.around",
        Each(|context, cell| Ok(Value::list_of(context.scene.size.near(cell.cell()?, Step::ALL)))),
    ),
    (
        "region",
        "cell.region",
        Each(|context, cell| Ok(Value::list_of(context.regions()?.around(cell.cell()?).to_vec()))),
    ),
    ("rays", "cell.rays", Each(rays)),
    (
        "ray",
        "cell.ray(-1, 1)",
        Three(|context, cells, down, right| ray(context, cells, step(down, right)?, usize::MAX)),
    ),
    ("step", "cell.step(2, 1)", Three(|context, cells, down, right| ray(context, cells, step(down, right)?, 1))),
];

impl Context {
    pub(super) fn board(&self, value: &Value) -> Result<Size> {
        if let Value::Board = value { Ok(self.scene.size) } else { Err(value.misfit("the board")) }
    }

    fn regions(&self) -> Result<&Regions> {
        let missing = || {
            Diagnostic::error("the script asks for regions, but the puzzle has none").hint("give the puzzle `regions`")
        };
        self.scene.regions.as_ref().ok_or_else(missing)
    }
}

fn lanes(lanes: impl Iterator<Item = Lane>) -> Value {
    Value::list_of(lanes.map(|lane| Value::list_of(lane.cells())))
}

fn position(point: &Value) -> Result<Cell> {
    if let Value::Corner(corner) = point { Ok(*corner) } else { point.cell() }
}

fn cells(context: &mut Context, owner: &Value) -> Result<Value> {
    match owner {
        Value::Board => Ok(Value::list_of(context.scene.open.cells())),
        Value::Clue(clue) => Ok(Value::list_of(context.scene.clues[*clue].cells.iter().copied())),
        _ => Err(owner.misfit("the board, or an outside or drawn clue")),
    }
}

fn regions(context: &mut Context, board: &Value) -> Result<Value> {
    context.board(board)?;
    Ok(Value::list_of(context.regions()?.iter().map(|region| Value::list_of(region.iter().copied()))))
}

fn pairs(context: &mut Context, board: &Value, steps: &[Step]) -> Result<Value> {
    Ok(Value::list_of(context.board(board)?.pairs(steps).map(|(a, b)| Value::list_of([a, b]))))
}

fn squares(context: &mut Context, board: &Value) -> Result<Value> {
    Ok(Value::list_of(context.board(board)?.squares().map(Value::list_of)))
}

fn corners(context: &mut Context, owner: &Value) -> Result<Value> {
    match *owner {
        Value::Board => Ok(Value::list_of(context.scene.size.grown(1).cells().map(Value::Corner))),
        Value::Cell(cell) => {
            Ok(Value::list_of([cell, cell + Step::E, cell + Step::SE, cell + Step::S].map(Value::Corner)))
        }
        _ => Err(owner.misfit("the board or a cell")),
    }
}

fn cell(context: &mut Context, board: &Value, row: &Value, column: &Value) -> Result<Value> {
    let (size, row, column) = (context.board(board)?, row.known_number()?, column.known_number()?);
    if (1..=size.rows as i64).contains(&row) && (1..=size.columns as i64).contains(&column) {
        return Ok(Cell::new(row as i32 - 1, column as i32 - 1).into());
    }
    Err(Diagnostic::error(format!("r{row}c{column} is no cell of the {size} board"))
        .hint("rows and columns count from 1"))
}

fn touching(context: &mut Context, point: &Value) -> Result<Value> {
    let size = context.scene.size;
    if let Value::Corner(corner) = *point {
        let cells = [corner + Step::NW, corner + Step::N, corner, corner + Step::W];
        return Ok(Value::list_of(cells.into_iter().filter(|&cell| size.contains(cell))));
    }
    Ok(Value::list_of(size.neighbours(point.cell()?)))
}

fn rays(context: &mut Context, cell: &Value) -> Result<Value> {
    let (size, cell) = (context.scene.size, cell.cell()?);
    Ok(Value::list_of(Step::STRAIGHT.iter().map(|&step| Value::list_of(size.ray(cell, step)))))
}

fn step(down: &Value, right: &Value) -> Result<Step> {
    // A longer step leaves any board just as well.
    let length =
        |value: &Value| value.known_number().map(|steps| steps.clamp(-(BOARD_SIDE as i64), BOARD_SIDE as i64) as i32);
    match Step::new(length(down)?, length(right)?) {
        Step { down: 0, right: 0 } => Err(Diagnostic::error("needs a step that leads somewhere")),
        step => Ok(step),
    }
}

fn ray(context: &mut Context, cells: &Value, step: Step, length: usize) -> Result<Value> {
    context.each(cells, &|context, cell| Ok(Value::list_of(context.scene.size.ray(cell.cell()?, step).take(length))))
}

fn towards(context: &mut Context, cell: &Value, direction: &Value) -> Result<Value> {
    let step = Step::parse(&direction.as_text()?.to_ascii_lowercase());
    ray(context, cell, step.ok_or_else(|| Diagnostic::error("needs a direction such as \"n\" or \"se\""))?, usize::MAX)
}
