//! The tables `[[puzzle.board]]` of a linked puzzle. Each is read as a task of its own, and then they are joined.

use super::entry::{has_clues, read_stated};
use super::example::expect_same_rules;
use super::origin::Gathered;
use super::task::Doubts;
use super::{Body, KeyRequest, Reader, Task, Verification};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::{Data, Table, Text, Value};
use crate::puzzle::key::Marks;
use crate::puzzle::links::Topic;
use crate::puzzle::logic::SubjectKind;
use crate::puzzle::types::linked::{BOARD, BoardRules, LINKED, Member, join_solutions, split_solution};
use crate::puzzle::types::{Kind, Variant};

const MOST_BOARDS: usize = 8;
const FIELDS: &[&str] = &["type", "with", "url", "drawn_as", "ignore", "unused", "size", "solution", "key", LINKED];
/// These fields of `key` belong to each board, and the others to the whole puzzle.
const KEY_FIELDS: &[&str] = &["method", "blank", "filled", "whole"];
const HINT: &str = "start each board with a line [[puzzle.board]]";

fn tables_in(puzzle: &Table) -> impl Iterator<Item = &Table> {
    puzzle.get(BOARD).map_or(&[][..], Value::items).iter().filter_map(|board| board.table().ok())
}

fn expect_boards(puzzle: &Table) -> Result<()> {
    let boards = puzzle.require(BOARD).map_err(|fault| fault.hint(HINT))?;
    for board in boards.items() {
        board.table().map_err(|fault| fault.hint(HINT))?;
    }
    if !(2..=MOST_BOARDS).contains(&boards.items().len()) {
        return Err(boards.expected(&format!("from 2 to the limit of {MOST_BOARDS} boards")).hint(HINT));
    }
    Ok(())
}

pub(super) fn any_has_clues(puzzle: &Table, variant: &Variant) -> bool {
    tables_in(puzzle).zip(&variant.boards).any(|(table, board)| has_clues(table, &board.variant))
}

impl Reader<'_> {
    /// Adds the rules of each board, and how its code is read. It adds none if one cannot be read.
    pub(super) fn add_boards(&mut self, variant: &mut Variant, key: &mut KeyRequest, puzzle: &Table) -> Option<()> {
        self.keep(expect_boards(puzzle))?;
        let (mut boards, mut keys) = (Vec::new(), Vec::new());
        for table in tables_in(puzzle) {
            let gathered = self.board_fields(table)?;
            let mut own = self.variant_of_board(variant.kind, &gathered)?;
            own.is_complete = variant.is_complete;
            self.expect_fields_of(&own, table, FIELDS);
            let mut own_key = KeyRequest::read(self, &gathered.table, Some(own.kind));
            own_key.has_code &= key.has_code;
            let (settings, size) = read_stated(self, &gathered, Some(&own));
            boards.push(BoardRules { variant: own, settings, size });
            keys.push(own_key);
        }
        if key.has_code && keys.iter().all(|key| !key.has_code) {
            let fault = Diagnostic::error("no board has a part in the code").at(&puzzle.span);
            self.report(fault.hint("for a puzzle without a code, give `key = false` to the puzzle itself"));
        }
        key.is_whole = keys.iter().any(|key| key.is_whole);
        (variant.boards, key.boards) = (boards, keys);
        Some(())
    }

    /// The fields of a board, with those of its link. Any warning about the link is left for when its clues are read.
    fn board_fields(&mut self, table: &Table) -> Option<Gathered> {
        if let Some(file) = table.get("file") {
            let fault = Diagnostic::error("a linked board takes no `file`").at(&file.span);
            return self.keep(Err(fault.hint("put its fields here, or all the boards into the puzzle's `file`")));
        }
        let earlier = self.faults.len();
        let gathered = self.gather_board(table)?;
        self.faults.truncate(earlier);
        Some(gathered)
    }

    fn variant_of_board(&mut self, linked: &Kind, gathered: &Gathered) -> Option<Variant> {
        let table = &gathered.table;
        let named = match (gathered.type_span(), linked.board_type()) {
            (None, Some(usual)) => Variant::of(usual),
            (None, None) if gathered.drawing.is_some() => {
                let fault = Diagnostic::error("the link does not tell the board's type").at(&table.span);
                return self.keep(Err(fault.hint("add a line such as `type = \"sudoku\"`")));
            }
            _ => self.keep(gathered.variant())?,
        };
        let span = gathered.type_span().unwrap_or(&table.span);
        let fault = |message: String, hint: &str| Err(Diagnostic::error(message).at(span).hint(hint));
        let (name, subjects) = (named.kind.name, named.kind.subjects());
        if let Some(geometry) = named.kind.geometry() {
            let message =
                format!("a linked board is a plain one of squares, and `{name}` is on {}", geometry.in_words());
            return self.keep(fault(message, "make it a puzzle of its own"));
        }
        if subjects.is_empty() {
            let hint = "take a type with rules, or one such as `shading` with a script";
            return self.keep(fault(format!("a linked board cannot be of the type `{name}`"), hint));
        }
        if linked.board_type().is_some() && !subjects.contains(&SubjectKind::Digits) {
            let message = format!("`{name}` is no board for `{}`", linked.name);
            return self.keep(fault(message, "give the puzzle `type = \"linked\"`"));
        }
        Some(self.with_rules(named, table))
    }

    /// An example has as many boards as its puzzle, each with the same rules and read in the same way.
    pub(super) fn expect_boards_of_example(&mut self, example: &Table, variant: &Variant) -> Option<()> {
        self.keep(expect_boards(example))?;
        if tables_in(example).count() != variant.boards.len() {
            let fault = example.get(BOARD)?.expected(&format!("{} boards, as in its puzzle", variant.boards.len()));
            return self.keep(Err(fault.hint("start each with a line [[puzzle.example.board]]")));
        }
        for (table, board) in tables_in(example).zip(&variant.boards) {
            self.expect_fields_of(&board.variant, table, FIELDS);
            self.section(table, "key", &Marks::FIELDS);
            let gathered = self.board_fields(table)?;
            expect_same_rules(self, &gathered, &board.variant)?;
        }
        Some(())
    }

    /// Reports each of these fields that the table has.
    fn refuse(&mut self, table: Option<&Table>, names: &[&str], whose: &str, hint: &str) {
        for stray in names.iter().filter_map(|name| table?.get(name)) {
            let fault = Diagnostic::error(format!("{whose} has no `{}`", stray.name));
            self.report(fault.at(&stray.span).hint(hint));
        }
    }
}

fn key_in(table: &Table) -> Option<&Table> {
    table.get("key")?.table().ok()
}

impl Task {
    /// Says why a linked puzzle has no link.
    pub fn expect_one_board(&self) -> Result<()> {
        if self.boards.is_empty() {
            Ok(())
        } else {
            Err(Diagnostic::error("a link holds one board, and it has several"))
        }
    }

    pub(super) fn read_linked(
        reader: &mut Reader,
        variant: &Variant,
        gathered: &Gathered,
        key: &KeyRequest,
        verification: Verification,
    ) -> Option<Task> {
        let puzzle = &gathered.table;
        let hint = "give it to a board";
        reader.refuse(Some(puzzle), &["size", "draw", "draw_solution"], "a linked puzzle", hint);
        reader.refuse(Some(puzzle), &["url", "drawn_as"], "a linked puzzle", "give each board its own");
        reader.refuse(key_in(puzzle), &[KEY_FIELDS, &Marks::FIELDS].concat(), "the `key` of a linked puzzle", hint);
        if variant.boards.is_empty() {
            let fault = Diagnostic::error("its boards cannot be read").at(&puzzle.span).hint(HINT);
            return reader.keep(Err(fault));
        }
        let tables = reader.keep(with_their_solutions(puzzle))?;
        let (mut boards, mut solutions) = (Vec::new(), Vec::new());
        for ((table, board), key) in tables.into_iter().zip(&variant.boards).zip(&key.boards) {
            let names = ["text", "accept", "reject", "expect"];
            reader.refuse(key_in(&table), &names, "the `key` of a board", "give it to the puzzle's own `key`");
            // A board keeps its rules even if nothing is checked, since they tell which of its clues are numbers.
            let verification =
                if verification == Verification::Nothing { Verification::Solution } else { verification };
            let own = verification.applied_to(board.variant.clone());
            let gathered = reader.gather_board(&table)?;
            reader.keep(expect_known_rules(&gathered, verification));
            let (task, faults) = Task::read(reader, &own, gathered, key, verification);
            reader.faults.extend(faults);
            let is_wanted = table.get("solution").is_some() || !ignores_answer(&table);
            solutions.push(task.as_ref().and_then(|task| task.solution.clone()).filter(|_| is_wanted));
            boards.push(task);
        }
        let mut boards: Vec<Task> = boards.into_iter().collect::<Option<_>>()?;
        for (board, solution) in boards.iter_mut().zip(solutions) {
            board.solution = solution;
        }
        reader.keep(expect_all_solutions_or_none(&boards))?;
        let doubts = Doubts::of_boards(boards.iter_mut().map(|board| std::mem::take(&mut board.doubts)).collect());
        let members = boards.iter().zip(&variant.boards).map(|(task, rules)| {
            let (clues, prover) = (task.clues()?.clone(), task.prover.clone());
            Some(Member { variant: &rules.variant, clues, prover, data: &task.data, linked: task.table.get(LINKED) })
        });
        let members: Vec<Member> = members.collect::<Option<_>>()?;
        let has_ties = members.iter().any(|member| member.linked.is_some_and(|linked| !linked.items().is_empty()));
        if verification == Verification::Proof && !has_ties && variant.scripts().next().is_none() {
            let hint = "give the boards lines such as `linked = [\"r1c2: a\"]`, or the puzzle a script in `with`";
            reader.report(Diagnostic::error("nothing links the boards").at(&puzzle.span).hint(hint));
        }
        let parsed = reader.keep(variant.link(&members).map_err(|fault| fault.or_at(&puzzle.span)))?;
        let solutions: Option<Vec<&Text>> = boards.iter().map(|board| board.solution.as_ref()).collect();
        let solution = solutions.map(|solutions| {
            Text::new(join_solutions(solutions.iter().map(|text| text.as_str())), solutions[0].span().clone())
        });
        let task = Task::new(variant.kind, gathered, Body::Grid(parsed.board.clues));
        let task = Task { data: parsed.data, prover: parsed.board.prover, boards, doubts, ..task };
        Some(task.with_answer(reader, solution, key, verification))
    }
}

/// A link that gridpress has written tells if its puzzle has a rule that no proof knows.
fn expect_known_rules(board: &Gathered, verification: Verification) -> Result<()> {
    match board.table.get("verify") {
        Some(verify) if verification == Verification::Proof && Verification::read(verify)? != verification => {
            let fault = Diagnostic::error("the link's puzzle has a rule that gridpress is not told").at(&verify.span);
            Err(fault.hint("give the linked puzzle `verify = \"solution\"`, and say the rule in its `note`"))
        }
        _ => Ok(()),
    }
}

fn ignores_answer(board: &Table) -> bool {
    let topics = board.get("ignore").map_or(&[][..], Value::items);
    topics.iter().any(|topic| topic.one_of(&Topic::NAMED).is_ok_and(|topic| topic == Topic::Answer))
}

/// Only a solution of all boards can be checked, and none may go unchecked.
fn expect_all_solutions_or_none(boards: &[Task]) -> Result<()> {
    let (solved, open): (Vec<&Task>, Vec<&Task>) = boards.iter().partition(|board| board.solution.is_some());
    let Some((solved, open)) = solved.first().zip(open.first()) else { return Ok(()) };
    let hint = match solved.table.get("url") {
        Some(_) => "give all boards theirs; `ignore = [\"answer\"]` on a board leaves out the one in its link",
        None => "give all boards theirs, or none",
    };
    Err(Diagnostic::error("this board has no `solution`, but another has").at(&open.table.span).hint(hint))
}

/// The table of each board, with its part of the puzzle's `solution` if that has one.
fn with_their_solutions(puzzle: &Table) -> Result<Vec<Table>> {
    let mut tables: Vec<Table> = tables_in(puzzle).cloned().collect();
    let own = tables.iter().find_map(|table| table.get("solution"));
    match (puzzle.get("solution"), own) {
        (Some(_), Some(own)) => {
            let fault = Diagnostic::error("the puzzle's own `solution` has this board's already");
            return Err(fault.at(&own.span).hint("leave one of the two out"));
        }
        (Some(whole), None) => {
            let parts = split_solution(whole.text()?, tables.len())?;
            for (table, part) in tables.iter_mut().zip(parts) {
                table.fields.push((whole.span.clone(), Value { data: Data::Text(part), ..whole.clone() }));
            }
        }
        (None, _) => {}
    }
    Ok(tables)
}
