//! Fields whose clues make sense only as a whole: a crossword, lines that cover the board, and hidden words.

use super::alphabet::Alphabet;
use super::chance::Chance;
use super::declared::Shape;
use super::draft::{Clue, Draft, Site};
use super::sites::line;
use crate::puzzle::board::{Cell, Grid, Lane, Regions, Size, Step};

const TRIES: usize = 200;

/// Adds all clues of such a field. It adds none if it finds no layout.
pub fn lay_out(alphabet: &Alphabet, draft: &mut Draft, chance: &mut Chance) {
    let field = &alphabet.fields[0];
    let layout = |_| match (alphabet.shape, &alphabet.declared.hidden_in) {
        (_, Some(grid)) => hidden_words(alphabet, grid, draft, chance),
        (Shape::Crossword, _) => crossword(field, draft.size, chance),
        _ => tiling(field, draft.size, chance),
    };
    let clues = (0..TRIES).find_map(layout).unwrap_or_default();
    draft.clues.retain(|old| clues.iter().all(|new| new.field != old.field));
    draft.clues.extend(clues);
}

/// Each white cell is in two stretches of at least two cells, and each stretch has a number that might be its sum.
fn crossword(field: &str, size: Size, chance: &mut Chance) -> Option<Vec<Clue>> {
    let mut white = Grid::from_fn(size, |cell| cell.row > 0 && cell.column > 0 && chance.percent(78));
    let is_alone = |white: &Grid<bool>, cell: Cell| {
        [Step::E, Step::S].into_iter().any(|step| !white.has(cell + step) && !white.has(cell + -step))
    };
    while let Some(cell) = Vec::from_iter(white.cells()).into_iter().find(|&cell| is_alone(&white, cell)) {
        white[cell] = false;
    }
    let areas = Regions::flood(size, Step::STRAIGHT, |cell| white[cell], |_, _| true).iter().count();
    let used_lanes = size.lanes().filter(|lane| lane.cells().any(|cell| white[cell])).count();
    let (count, inner) = (white.cells().count(), (size.rows - 1) * (size.columns - 1));
    if areas != 1 || used_lanes + 2 < size.rows + size.columns || 4 * count > 3 * inner.max(12) {
        return None;
    }
    let mut sum = |cell, step| match size.ray(cell, step).take_while(|&cell| white[cell]).count() {
        0 => String::new(),
        length => (length * (length + 1) / 2 + chance.below(2 * length)).to_string(),
    };
    let clue = |cell| {
        let sums = format!("{}\\{}", sum(cell, Step::S), sum(cell, Step::E));
        Clue {
            field: field.to_owned(),
            site: Site::Cell(cell),
            token: if sums == "\\" { "#".to_owned() } else { sums },
        }
    };
    Some(size.cells().filter(|&cell| !white[cell]).map(clue).collect())
}

fn tiling(field: &str, size: Size, chance: &mut Chance) -> Option<Vec<Clue>> {
    let (mut taken, mut clues) = (Grid::from_fn(size, |_| false), Vec::new());
    let ways_out = |taken: &Grid<bool>, cell| size.neighbours(cell).filter(|&other| !taken[other]).count();
    // The cell that is most hemmed in goes first, so that few are left alone.
    while let Some(start) = size.cells().filter(|&cell| !taken[cell]).min_by_key(|&cell| ways_out(&taken, cell)) {
        let mut cells = line(start, chance.between(3, size.columns), size, |cell| !taken[cell], chance);
        if cells.len() < 2 {
            return None;
        }
        if chance.percent(50) {
            cells.reverse();
        }
        for &cell in &cells {
            taken[cell] = true;
        }
        clues.push(Clue { field: field.to_owned(), site: Site::Cells(cells), token: String::new() });
    }
    Some(clues)
}

/// The words, and a full grid that spells each along a straight line.
fn hidden_words(alphabet: &Alphabet, grid: &str, draft: &Draft, chance: &mut Chance) -> Option<Vec<Clue>> {
    let (size, wanted) = (draft.size, alphabet.usual(draft));
    let (mut letters, mut words) = (Grid::from_fn(size, |_| None), Vec::<String>::new());
    for _ in 0..TRIES {
        let word = alphabet.form(chance).token(0, chance);
        let lane = Lane::new(size, size.cell(chance.below(size.area())), *chance.pick(Step::ALL)?);
        let spelled = Vec::from_iter(lane.cells().zip(word.chars()));
        let fits = spelled.iter().all(|&(cell, letter)| letters[cell].is_none_or(|other| other == letter));
        if fits && spelled.len() == word.chars().count() && !words.contains(&word) && words.len() < wanted {
            for (cell, letter) in spelled {
                letters[cell] = Some(letter);
            }
            words.push(word);
        }
    }
    let spare = Vec::from_iter(words.concat().chars());
    let mut clues = Vec::new();
    for (cell, letter) in letters.iter() {
        let token = letter.or(chance.pick(&spare).copied())?.to_string();
        clues.push(Clue { field: grid.to_owned(), site: Site::Cell(cell), token });
    }
    clues.extend(words.into_iter().map(|token| Clue { field: alphabet.fields[0].clone(), site: Site::Listed, token }));
    Some(clues)
}
