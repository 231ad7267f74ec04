//! A puzzle taken apart into single clues, which can be added, moved and left out.

use std::fmt;

use crate::puzzle::board::{Cell, CellList, Grid, NO_CELL, Regions, Side, Size, Slot};
use crate::puzzle::data::{FieldValue, NO_CLUE, PuzzleData, rows_of};

pub const REGIONS: &str = "regions";
/// Its cells say where the grids of a board lie, and are no clues.
pub const CORNERS: &str = "corners";

#[derive(Clone)]
pub struct Draft {
    pub size: Size,
    /// All that is no single clue: settings, banks, empty grids and empty lists.
    pub frame: PuzzleData,
    pub regions: Option<Regions>,
    pub clues: Vec<Clue>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Clue {
    pub field: String,
    pub site: Site,
    /// Empty for a clue that is only its cells.
    pub token: String,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Site {
    /// A cell of a grid of tokens.
    Cell(Cell),
    /// A side, and the number of the row or column.
    Beside(Side, usize),
    Cells(Vec<Cell>),
    Copies(Vec<Vec<Cell>>),
    Listed,
}

impl Site {
    pub fn cells(&self, size: Size) -> Vec<Cell> {
        match self {
            Site::Cell(cell) => vec![*cell],
            Site::Beside(side, index) => Slot::new(size, *side, *index).lane.cells().collect(),
            Site::Cells(cells) => cells.clone(),
            Site::Copies(copies) => copies.concat(),
            Site::Listed => Vec::new(),
        }
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |cells: &Vec<Cell>| CellList::of(cells.iter().copied()).to_string();
        match self {
            Site::Cell(cell) => cell.fmt(f),
            Site::Beside(side, index) => {
                write!(f, "{} {}", if side.faces_rows() { "row" } else { "column" }, index + 1)
            }
            Site::Cells(cells) => f.write_str(&list(cells)),
            Site::Copies(copies) => f.write_str(&Vec::from_iter(copies.iter().map(list)).join(" and ")),
            Site::Listed => Ok(()),
        }
    }
}

/// The side that a field such as `top` or `sandwich.top` is about.
pub fn side_named(field: &str) -> Option<Side> {
    Side::ALL.iter().copied().find(|side| field.rsplit('.').next() == Some(side.name()))
}

pub fn lanes_beside(side: Side, size: Size) -> usize {
    if side.faces_rows() { size.rows } else { size.columns }
}

pub fn empty_grid(size: Size) -> FieldValue {
    FieldValue::Grid(Grid::from_fn(size, |_| NO_CLUE.to_owned()))
}

impl Draft {
    /// Lists without places, such as a fleet, stay whole.
    pub fn of(data: &PuzzleData, size: Size) -> Draft {
        let mut draft = Draft { size, frame: PuzzleData::default(), regions: None, clues: Vec::new() };
        for (name, value) in data.iter() {
            let mut add =
                |site, token: &str| draft.clues.push(Clue { field: name.to_owned(), site, token: token.to_owned() });
            match (value, side_named(name)) {
                (FieldValue::Grid(tokens), _) if name != REGIONS => {
                    // The outline of a board of hexagons or triangles is no clue.
                    let has_outline = data.get(&rows_of(name)).is_some();
                    let bare = tokens.map(|token| if has_outline && token == NO_CELL { NO_CELL } else { NO_CLUE });
                    for (cell, token) in tokens.iter().filter(|&(cell, token)| token != bare[cell]) {
                        add(Site::Cell(cell), token);
                    }
                    draft.frame.set(name, FieldValue::Grid(bare.map(|&token| token.to_owned())));
                }
                (FieldValue::Tokens(tokens), Some(side)) => {
                    for (index, token) in tokens.iter().enumerate().filter(|(_, token)| *token != NO_CLUE) {
                        add(Site::Beside(side, index), token);
                    }
                }
                (FieldValue::CellLists(lists), _) if name != CORNERS => {
                    for list in lists {
                        add(Site::Cells(list.cells.clone()), list.value.as_deref().unwrap_or_default());
                    }
                }
                (FieldValue::CellListSets(sets), _) if sets.iter().flatten().all(|list| list.value.is_none()) => {
                    for set in sets {
                        add(Site::Copies(set.iter().map(|list| list.cells.clone()).collect()), "");
                    }
                }
                (FieldValue::Regions(regions), _) if name == REGIONS => draft.regions = Some(regions.clone()),
                _ => draft.frame.set(name, value.clone()),
            }
        }
        draft
    }

    /// Makes a clue of each cell that the lists of a field name.
    pub fn split_lists(&mut self, field: &str) {
        let lists = Vec::from_iter(self.clues.extract_if(.., |clue| clue.field == field));
        for list in lists {
            let cells = list.site.cells(self.size);
            self.clues.extend(cells.into_iter().map(|cell| Clue { site: Site::Cells(vec![cell]), ..list.clone() }));
        }
    }

    pub fn with(&self, clue: Clue) -> Draft {
        let mut draft = self.clone();
        draft.clues.push(clue);
        draft
    }

    pub fn without(&self, clue: &Clue) -> Draft {
        let mut draft = self.clone();
        if let Some(index) = draft.clues.iter().position(|own| own == clue) {
            draft.clues.remove(index);
        }
        draft
    }

    /// The size of a grid of tokens, which is larger than the board if they stand on corners.
    pub fn size_of_grid(&self, field: &str) -> Size {
        if let Some(FieldValue::Grid(tokens)) = self.frame.get(field) { tokens.size() } else { self.size }
    }

    /// Whether a place of a grid of tokens lies beyond the outline of the board.
    pub fn lacks(&self, field: &str, cell: Cell) -> bool {
        matches!(self.frame.get(field), Some(FieldValue::Grid(tokens)) if tokens.get(cell).is_some_and(|token| token == NO_CELL))
    }

    pub fn data(&self) -> PuzzleData {
        let mut data = self.frame.clone();
        if let Some(regions) = &self.regions {
            data.set(REGIONS, FieldValue::Regions(regions.clone()));
        }
        let mut clues = Vec::from_iter(&self.clues);
        clues.sort();
        for of_field in clues.chunk_by(|a, b| a.field == b.field) {
            data.set(&of_field[0].field, self.value_of(of_field));
        }
        data
    }

    /// The clues are those of one field, and at least one.
    fn value_of(&self, clues: &[&Clue]) -> FieldValue {
        let token_at =
            |site: Site| clues.iter().find(|clue| clue.site == site).map_or(NO_CLUE, |clue| &clue.token).to_owned();
        let list = |clue: &&Clue| CellList {
            cells: clue.site.cells(self.size),
            value: Some(clue.token.clone()).filter(|token| !token.is_empty()),
        };
        let copies = |clue: &&Clue| match &clue.site {
            Site::Copies(copies) => copies.iter().map(|cells| CellList::of(cells.iter().copied())).collect(),
            _ => Vec::new(),
        };
        let (field, tokens) = (&clues[0].field, clues.iter().map(|clue| clue.token.clone()));
        match clues[0].site {
            Site::Cell(_) => {
                let token =
                    |cell| if self.lacks(field, cell) { NO_CELL.to_owned() } else { token_at(Site::Cell(cell)) };
                FieldValue::Grid(Grid::from_fn(self.size_of_grid(field), token))
            }
            Site::Beside(side, _) => FieldValue::Tokens(
                (0..lanes_beside(side, self.size)).map(|index| token_at(Site::Beside(side, index))).collect(),
            ),
            Site::Cells(_) => FieldValue::CellLists(clues.iter().map(list).collect()),
            Site::Copies(_) => FieldValue::CellListSets(clues.iter().map(copies).collect()),
            Site::Listed if matches!(self.frame.get(field), Some(FieldValue::Tokens(_))) => {
                FieldValue::Tokens(tokens.collect())
            }
            Site::Listed => FieldValue::Words(tokens.collect()),
        }
    }
}
