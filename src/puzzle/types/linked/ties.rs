//! Reads each board's `linked`: the cells and clues that must agree with those that have the same letter.

use std::fmt;

use super::{LINKED, Member};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::{Span, Value};
use crate::puzzle::board::{Cell, CellList, Count, Place, Side, Slot, is_gap};
use crate::puzzle::logic::{Bound, NumberId, SubjectKind, WrittenNumber};

const MOST_TIES: usize = 500;
const LONGEST_LETTER: usize = 2;
const HINT: &str = "write entries such as \"r1c2: a\", or \"top 3: b\" for a `?` outside the grid";

pub struct Tie {
    pub letter: String,
    pub board: usize,
    pub place: Place,
    pub tied: Tied,
    span: Span,
}

/// What must agree.
#[derive(Clone, Copy, PartialEq)]
pub enum Tied {
    Digit(Cell),
    Letter(Cell),
    Shade(Cell),
    /// The number that a question mark stands for.
    Clue(NumberId),
}

impl Tied {
    /// Two places can agree only if this is the same.
    fn noun(self) -> &'static str {
        match self {
            Tied::Digit(_) | Tied::Clue(_) => "a number",
            Tied::Letter(_) => "a letter",
            Tied::Shade(_) => "shading",
        }
    }
}

/// Fingerprints hold this, so it may never change.
impl fmt::Display for Tie {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.letter, self.board + 1, self.cell())
    }
}

impl Tie {
    /// Where its letter is printed, which may be beside the board.
    pub fn cell(&self) -> Cell {
        match self.place {
            Place::Outside(slot) => slot.cell(),
            Place::Cell(cell) => cell,
            _ => Cell::new(0, 0),
        }
    }
}

/// Sorted by their letters.
pub fn read(members: &[Member]) -> Result<Vec<Tie>> {
    let mut ties: Vec<Tie> = Vec::new();
    for (board, member) in members.iter().enumerate() {
        let Some(linked) = member.linked else { continue };
        let numbers = member.prover.as_ref().map(|prover| prover.numbers()).unwrap_or_default();
        for item in linked.items() {
            let (places, letter) = read_entry(item, member)?;
            for place in places {
                let fault = |message: String| Diagnostic::error(message).at(&item.span);
                if ties.iter().any(|tie| (tie.board, tie.place) == (board, place)) {
                    return Err(fault(format!("{place} has two letters")).hint("give all that must agree one letter"));
                }
                if ties.len() == MOST_TIES {
                    return Err(fault(format!("`{LINKED}` passes the limit of {MOST_TIES} places")).hint("link fewer"));
                }
                let tied = tied_at(place, member, &numbers).map_err(|fault| fault.at(&item.span))?;
                ties.push(Tie { letter: letter.clone(), board, place, tied, span: item.span.clone() });
            }
        }
    }
    ties.sort_by(|a, b| (&a.letter, a.board, a.place).cmp(&(&b.letter, b.board, b.place)));
    for alike in ties.chunk_by(|a, b| a.letter == b.letter) {
        let first = &alike[0];
        if alike.iter().all(|tie| tie.board == first.board) {
            let fault = Diagnostic::error(format!("no other board has the letter `{}`", first.letter));
            return Err(fault.at(&first.span).hint("give it to a place there, or take it out"));
        }
        if let Some(odd) = alike.iter().find(|tie| tie.tied.noun() != first.tied.noun()) {
            let message = format!("`{}` links {} with {}", first.letter, first.tied.noun(), odd.tied.noun());
            return Err(Diagnostic::error(message).at(&odd.span).hint("a script in `with` can relate the two"));
        }
    }
    Ok(ties)
}

fn read_entry(item: &Value, member: &Member) -> Result<(Vec<Place>, String)> {
    let (text, size) = (item.text()?, member.clues.size());
    let unreadable = || Diagnostic::error(format!("cannot read this entry of `{LINKED}`")).at(&item.span).hint(HINT);
    let (places, letter) = text.as_str().split_once(':').ok_or_else(unreadable)?;
    let letter = letter.trim_matches(is_gap).to_ascii_lowercase();
    if !(1..=LONGEST_LETTER).contains(&letter.len()) || !letter.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return Err(unreadable().hint("after the colon stand one or two letters from a to z"));
    }
    let places = places.trim_matches(is_gap).to_ascii_lowercase();
    if let Some((side, number)) = Side::ALL.iter().find_map(|&side| Some((side, places.strip_prefix(side.name())?))) {
        let lanes = if side.faces_rows() { size.rows } else { size.columns };
        let number = number.trim_matches(is_gap).parse().ok().filter(|number| (1..=lanes).contains(number));
        let number: usize = number.ok_or_else(|| unreadable().hint(format!("after the side stands 1 to {lanes}")))?;
        return Ok((vec![Slot::new(size, side, number - 1).into()], letter));
    }
    let cells = CellList::read(text)?.cells;
    if let Some(cell) = cells.iter().find(|&&cell| !size.contains(cell)) {
        let fault = Diagnostic::error(format!("{cell} is no cell of the {size} board"));
        return Err(fault.at(&item.span).hint("each board counts its own rows and columns"));
    }
    Ok((cells.into_iter().map(Place::from).collect(), letter))
}

fn tied_at(place: Place, member: &Member, numbers: &[WrittenNumber]) -> Result<Tied> {
    let (kind, here) = (member.variant.kind, Vec::from_iter(numbers.iter().filter(|number| number.place == place)));
    let has = |subject| kind.subjects().contains(&subject);
    let is_bare_clue = |number: &&WrittenNumber| number.id.owner == 0;
    match (place, &here[..]) {
        (Place::Cell(cell), _) if has(SubjectKind::Digits) && !here.iter().any(is_bare_clue) => {
            Ok(if kind.letters_as_digits("en").is_some() { Tied::Letter(cell) } else { Tied::Digit(cell) })
        }
        (_, [number]) if number.count == Count::Unknown => {
            let has_scripts = member.variant.all_rules().iter().any(|rule| rule.any_script().is_some());
            if has_scripts || !matches!(number.bound, Bound::Most(_)) {
                let fault = Diagnostic::error(format!("a `?` of this `{}` cannot be linked", kind.name));
                return Err(fault.hint("a script reads it, or nothing limits its number; link cells instead"));
            }
            Ok(Tied::Clue(number.id))
        }
        (Place::Cell(cell), []) if has(SubjectKind::Shading) => Ok(Tied::Shade(cell)),
        (Place::Cell(_), []) => Err(Diagnostic::error(format!("the cells of `{}` cannot be linked", kind.name))
            .hint("they hold neither numbers nor shading; link a clue, with `?` in place of its number")),
        _ => Err(Diagnostic::error(format!("{place} must be a single `?` to be linked"))
            .hint("write `?` there, or link another place")),
    }
}
