//! Has the generator make the example of one puzzle, and writes its lines.

use std::collections::BTreeMap;

use super::{Request, failure, linking};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::Table;
use crate::base::world::{Moment, World};
use crate::contest::compile::solution_literal;
use crate::contest::file::{Entry, KeyRequest};
use crate::puzzle::board::{Range, Setting, Size};
use crate::puzzle::data::{FieldKind, FieldValue, PuzzleData};
use crate::puzzle::generate::{self, Chance, Wish};
use crate::puzzle::key::Marks;
use crate::puzzle::logic::Effort;
use crate::puzzle::sketch::SYMBOLS;
use crate::puzzle::types::Variant;
use crate::puzzle::types::linked::BOARD;

/// What the file says of a puzzle or of a linked board, apart from its clues.
struct Order<'a> {
    variant: &'a Variant,
    key: &'a KeyRequest,
    settings: &'a BTreeMap<String, Setting>,
    size: Option<Size>,
    /// It has any `symbols` and `signs`.
    legend: &'a Table,
}

impl Order<'_> {
    fn generate(&self, request: &Request, seed: u64, deadline: Moment) -> Result<generate::Example> {
        let key = self.key.key(Marks::Implied);
        let key = self.key.has_code.then_some(&key);
        let wish = Wish { variant: self.variant, stated: &stated(self), key, size: request.size, seed };
        generate::generate(&wish, deadline).map_err(|failure| failure::explain(failure, self.variant, request))
    }

    fn lines(&self, mut data: PuzzleData, solution: &str) -> String {
        data.remove(SYMBOLS);
        let symbols = self.legend.get(SYMBOLS).map(|symbols| format!("{SYMBOLS} = {}\n", symbols.to_toml()));
        format!("{}{}solution = {}\n", symbols.unwrap_or_default(), data.to_toml(), solution_literal(solution))
    }
}

/// The lines of the example's table.
pub fn make(entry: &Entry, variant: &Variant, request: &Request, world: World) -> Result<String> {
    if variant.kind.has_boards() {
        return make_linked(entry, variant, request, world);
    }
    let order = Order { variant, key: &entry.key, settings: &entry.settings, size: entry.size, legend: &entry.legend };
    let example = order.generate(request, request.seed, Moment::now(world.machine) + request.time)?;
    Ok(order.lines(example.data, &example.solution))
}

fn make_linked(entry: &Entry, variant: &Variant, request: &Request, world: World) -> Result<String> {
    let (deadline, mut orders, mut examples) = (Moment::now(world.machine) + request.time, Vec::new(), Vec::new());
    for (index, (board, key)) in variant.boards.iter().zip(&entry.key.boards).enumerate() {
        let task = entry.readable_task().and_then(|task| task.boards.get(index));
        let legend = task.map_or(&entry.legend, |task| &task.table);
        let order = Order { variant: &board.variant, key, settings: &board.settings, size: board.size, legend };
        // Boards of one type must differ from each other, and from the example of that type alone.
        let seed = Chance::new(request.seed, &format!("{BOARD} {index}")).below(1 << 30) as u64;
        examples.push(order.generate(request, seed, deadline)?);
        orders.push(order);
    }
    let effort = Effort { machine: world.machine, time: request.time, prove: true };
    let boards = linking::link(variant, &examples, request.seed, effort).ok_or_else(|| {
        Diagnostic::error("no example was found, since no links between its boards made a difference")
            .hint("try another --seed, or add a [[puzzle.example.board]] for each board, or `example = false`")
    })?;
    let mut lines = String::new();
    for ((order, example), board) in orders.iter().zip(&examples).zip(boards) {
        let links = board.links_line();
        lines += format!("\n[[{BOARD}]]\n{links}{}", order.lines(board.data, &example.solution)).as_str();
    }
    Ok(lines)
}

/// What the rules text states, and how tokens are drawn. No clue is among it.
fn stated(order: &Order) -> PuzzleData {
    let mut data =
        PuzzleData::from_toml(order.legend, [(SYMBOLS, FieldKind::Definitions), ("signs", FieldKind::Tokens)]).0;
    for (name, &setting) in order.settings {
        let setting = match setting {
            // These digits are meant to fill a row, as those of a smaller board do by default.
            Setting::Digits(range)
                if range.first == 1 && order.size.is_some_and(|size| size.columns == range.last as usize) =>
            {
                continue;
            }
            // A small board must have cells to spare too.
            Setting::Digits(range) if order.variant.kind.may_have_spare_cells() => {
                Setting::Digits(Range::new(range.first, range.last.min(range.first + 2)))
            }
            _ => setting,
        };
        data.set(name, FieldValue::Setting(setting));
    }
    data
}
