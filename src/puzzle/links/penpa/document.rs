//! All that gridpress keeps of a link: its board and its two layers.

use serde_json::{Map, Value};

use super::family::Family;
use super::lattice::{Lattice, Node, Tiling};
use super::layer::{Layer, whole_number};
use super::{Plan, Transcript, Wanted, staggered, undrawable, unpack};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::limits::BOARD_SIDE;
use crate::puzzle::board::{Geometry, Size};
use crate::puzzle::data::{FieldValue, PuzzleData};
use crate::puzzle::figure::{Canvas, point};
use crate::puzzle::links::address::parameter;
use crate::puzzle::links::prose::Prose;
use crate::puzzle::links::{Credits, Drawing, LINK_BYTES, Remarks, damaged, too_long};

/// The lines of the text.
const HEADER: usize = 0;
pub(super) const MODES: usize = 2;
pub(super) const PUZZLE: usize = 3;
pub(super) const ANSWER: usize = 4;
pub(super) const CELLS: usize = 5;
pub(super) const VERSION: usize = 10;
pub(super) const HAS_COLOURS: usize = 13;
pub(super) const PUZZLE_COLOURS: usize = 14;
pub(super) const ANSWER_COLOURS: usize = 15;

/// The fields of the header. The ones before `GEOMETRY` place the points.
const GEOMETRY: usize = 10;
const TITLE: usize = 15;
const AUTHOR: usize = 16;
const RULES: usize = 18;
const BACKGROUND: usize = 21;

/// As many as the largest board of hexagons has.
const MOST_CELLS: usize = 3 * BOARD_SIDE * BOARD_SIDE;

pub struct Document {
    pub(super) lattice: Lattice,
    pub(super) cells: Vec<Node>,
    pub(super) grid: GridStyle,
    pub(super) puzzle: Layer,
    pub(super) answer: Layer,
    pub has_answer_check: bool,
    pub remarks: Remarks,
    /// The board as the link has it. Fingerprints rest on this.
    spelling: String,
}

#[derive(Clone, Copy)]
pub struct GridStyle {
    pub lines: GridLines,
    pub has_dots: bool,
    pub has_frame: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum GridLines {
    Solid,
    Dashed,
    Absent,
}

impl Document {
    pub fn read(url: &str) -> Result<Document> {
        if url.len() > LINK_BYTES {
            return Err(too_long());
        }
        let text = unpack::expand(&unpack::inflate(parameter(url, "p").unwrap_or_default())?)?;
        if text.starts_with(|first: char| first.is_ascii_digit()) {
            return Err(Diagnostic::error("the link has the format of the first Penpa")
                .hint("open it in Penpa+, and share it again"));
        }
        let lines: Vec<&str> = text.split('\n').take(ANSWER_COLOURS + 1).collect();
        let line = |index: usize| lines.get(index).copied().unwrap_or_default();
        let header: Vec<&str> = line(HEADER).split(',').take(BACKGROUND + 1).collect();
        let lattice = lattice(&header)?;
        refuse_background(&header)?;

        let has_colours = matches!(line(HAS_COLOURS), "1" | "\"true\"");
        let layer = |things: usize, colours: usize| {
            let json: Map<String, Value> =
                serde_json::from_str(line(things)).map_err(|_| damaged("a layer cannot be read"))?;
            let colours = if has_colours { serde_json::from_str(line(colours)).ok() } else { None };
            Layer::read(&json, &colours.unwrap_or_default(), &lattice)
        };
        let grid = grid_style(line(MODES)).ok_or_else(|| damaged("its grid has no style"))?;
        let numbers = cell_numbers(line(CELLS)).ok_or_else(|| damaged("its cells cannot be read"))?;
        let cells: Option<Vec<Node>> = numbers.iter().map(|&number| lattice.node(number)).collect();
        let mut cells = cells.ok_or_else(|| damaged("a cell is off its lattice"))?;
        cells.retain(|&cell| !lattice.corners(cell).is_empty());
        let style = (grid.lines as u8, grid.has_dots, grid.has_frame);
        let credit = |index: usize, label: &str| header_text(&header, index, label).plain();
        let document = Document {
            puzzle: layer(PUZZLE, PUZZLE_COLOURS)?,
            answer: if line(ANSWER).is_empty() { Layer::default() } else { layer(ANSWER, ANSWER_COLOURS)? },
            has_answer_check: parameter(url, "a").is_some(),
            remarks: Remarks {
                credits: Credits::new(&credit(TITLE, "Title:"), &credit(AUTHOR, "Author:")),
                rules: header_text(&header, RULES, ""),
                unknown: Vec::new(),
            },
            spelling: format!("{} {style:?} {numbers:?}", header[..GEOMETRY].join(",")),
            lattice,
            cells,
            grid,
        };
        document.refuse_old_mirror(line(VERSION))?;
        Ok(document)
    }

    /// On a mirrored board, the editor shows some symbols of older links the other way round.
    fn refuse_old_mirror(&self, version: &str) -> Result<()> {
        let is_old = serde_json::from_str::<[u32; 3]>(version).unwrap_or_default() < [3, 0, 5];
        let mut symbols = self.puzzle.symbols.iter().chain(&self.answer.symbols);
        let has_such_symbols =
            symbols.any(|symbol| matches!(symbol.family, Family::HalfCell | Family::Arc | Family::ArrowsAlongSides(_)));
        if is_old && has_such_symbols && self.lattice.mirror.x != self.lattice.mirror.y {
            return Err(Diagnostic::error("the link is mirrored, and from a Penpa+ that mirrored its symbols wrongly")
                .hint(
                    "share it again from today's editor, and see that its triangles, arcs and arrows are still right",
                ));
        }
        Ok(())
    }

    fn fingerprint_with(&self, layers: &[&Layer]) -> String {
        let mut data = PuzzleData::default();
        data.set("board", FieldValue::Words(vec![self.spelling.clone()]));
        for (name, layer) in ["puzzle", "answer"].into_iter().zip(layers) {
            data.set(name, FieldValue::Words(layer.spelling.clone()));
        }
        data.fingerprint()
    }
}

impl Drawing for Document {
    fn remarks(&self) -> &Remarks {
        &self.remarks
    }

    fn grid_size(&self) -> Option<Size> {
        Document::grid_size(self)
    }

    fn canvas(&self, with_answer: bool) -> Canvas {
        Document::canvas(self, with_answer)
    }

    fn plan(&self, of_answer: bool) -> Option<Plan> {
        Some(Plan::of(self, self.grid_size()?, self.board()?.min, of_answer))
    }

    fn transcribe_staggered(&self, geometry: Geometry, wanted: &Wanted) -> Result<Transcript> {
        staggered::transcribe(self, geometry, wanted)
    }

    fn has_answer(&self) -> bool {
        !self.answer.is_empty()
    }

    fn has_answer_check(&self) -> bool {
        self.has_answer_check
    }

    fn fingerprint(&self, with_answer: bool) -> String {
        self.fingerprint_with(&[&self.puzzle, &self.answer][..=usize::from(with_answer)])
    }
}

fn lattice(header: &[&str]) -> Result<Lattice> {
    let unreadable = || damaged("its header cannot be read");
    let number = |index: usize| {
        let number = header.get(index).and_then(|field| field.parse::<f32>().ok());
        number.filter(|number| number.is_finite()).ok_or_else(unreadable)
    };
    let (across, down, pixels) = (number(1)?, number(2)?, number(3)?.max(1.0));
    let tiling = match header[0] {
        "square" | "sudoku" | "kakuro" => Tiling::Square,
        "hex" => Tiling::Hexagon,
        "tri" => Tiling::Triangle,
        "pyramid" => Tiling::Pyramid,
        other => return Err(undrawable(format!("tiling `{other:.30}`"))),
    };
    if across.max(down) > BOARD_SIDE as f32 {
        return Err(crate::puzzle::board::too_large().hint("the margins count too"));
    }
    let reach = point(number(7)?, number(8)?) * (0.5 / pixels);
    let mut lattice = Lattice::new(tiling, across as usize, down as usize, reach);
    lattice.turn = number(4)? % 360.0;
    lattice.mirror = point(number(5)?.signum(), number(6)?.signum());
    lattice.centred_on(number(9)? as usize).ok_or_else(unreadable)
}

/// The editor also writes the place of a picture that it does not have.
fn refuse_background(header: &[&str]) -> Result<()> {
    let text = header.get(BACKGROUND).and_then(|packed| unpack::inflate(packed).ok());
    let picture: Value = text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default();
    match picture["url"].as_str() {
        Some(address) if !address.is_empty() => Err(undrawable("background picture")),
        _ => Ok(()),
    }
}

fn grid_style(modes: &str) -> Option<GridStyle> {
    let modes: Value = serde_json::from_str(modes.split('~').next()?).ok()?;
    let choices = modes.get("grid").unwrap_or(&modes);
    let lines = match whole_number(&choices[0])? {
        2 => GridLines::Dashed,
        3 => GridLines::Absent,
        _ => GridLines::Solid,
    };
    Some(GridStyle { lines, has_dots: whole_number(&choices[1])? == 1, has_frame: whole_number(&choices[2])? != 2 })
}

/// Sorted, from a first number and then differences.
fn cell_numbers(line: &str) -> Option<Vec<usize>> {
    let steps: Vec<Option<isize>> = serde_json::from_str(line).ok()?;
    let (mut numbers, mut number) = (Vec::new(), 0_usize);
    for step in steps.into_iter().map_while(|step| step) {
        number = number.checked_add_signed(step)?;
        numbers.push(number);
    }
    numbers.sort_unstable();
    numbers.dedup();
    (numbers.len() <= MOST_CELLS).then_some(numbers)
}

fn header_text(header: &[&str], index: usize, label: &str) -> Prose {
    let field = header.get(index).copied().unwrap_or_default();
    let mut html = field.strip_prefix(label).unwrap_or(field).to_owned();
    for (escape, plain) in [("%2C", ","), ("%2D", "\n"), ("%2E", "&"), ("%2F", "=")] {
        html = html.replace(escape, plain);
    }
    Prose::from_html(&html)
}
