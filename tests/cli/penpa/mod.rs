//! Penpa+ links, which these tests write themselves.

mod boards;
mod drawn;
mod exported;
mod guards;
mod scripted;
mod seen;
mod styles;
mod typed;
mod unused;

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::DeflateEncoder;
use serde_json::{Value, json};

use crate::sandbox::*;

/// The editor's points on a board of 4×4. Row and column 0 and 5 are outside it.
const WIDTH: usize = 8;
const BLOCK: usize = WIDTH * WIDTH;

fn cell(row: usize, column: usize) -> usize {
    (row + 1) * WIDTH + column + 1
}

/// The lower right one of a cell.
fn corner(row: usize, column: usize) -> usize {
    BLOCK + cell(row, column)
}

fn right_side(row: usize, column: usize) -> usize {
    3 * BLOCK + cell(row, column)
}

/// 0 is the upper left, 1 the upper right, 2 the lower left and 3 the lower right.
fn quarter(row: usize, column: usize, which: usize) -> usize {
    4 * BLOCK + 4 * cell(row, column) + which
}

fn packed(text: &str) -> String {
    let mut packer = DeflateEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(text.as_bytes()).unwrap();
    BASE64_STANDARD.encode(packer.finish().unwrap())
}

#[derive(Clone)]
struct Drawing {
    header: String,
    cells: Value,
    /// 1 is solid, 2 dashed and 3 none.
    grid_lines: u8,
    colours: Value,
    puzzle: Value,
    answer: Value,
    /// Whether things go into the answer layer.
    is_solving: bool,
}

impl Drawing {
    fn new() -> Self {
        let header = format!("square,4,4,40,0,1,1,240,240,{}", corner(2, 2));
        let cells = json!([18, 1, 1, 1, 5, 1, 1, 1, 5, 1, 1, 1, 5, 1, 1, 1]);
        Self {
            header,
            cells,
            grid_lines: 1,
            colours: json!({}),
            puzzle: json!({}),
            answer: json!({}),
            is_solving: false,
        }
    }

    fn solving(self) -> Self {
        Self { is_solving: true, ..self }
    }

    fn put(mut self, layer: &str, key: impl ToString, value: Value) -> Self {
        (if self.is_solving { &mut self.answer } else { &mut self.puzzle })[layer][key.to_string()] = value;
        self
    }

    fn trail(mut self, layer: &str, points: &[usize]) -> Self {
        self.puzzle[layer] = json!([points]);
        self
    }

    fn number(self, point: usize, text: &str) -> Self {
        self.put("number", point, json!([text, 1, "1"]))
    }

    fn symbol(self, point: usize, name: &str, value: Value) -> Self {
        self.put("symbol", point, json!([value, name, 2]))
    }

    /// Rows between spaces: `#` is shaded, `.` is empty, and anything else is written.
    fn grid(mut self, rows: &str) -> Self {
        for (row, line) in rows.split(' ').enumerate() {
            for (column, token) in line.chars().enumerate() {
                self = match token {
                    '.' => self,
                    '#' => self.put("surface", cell(row + 1, column + 1), json!(1)),
                    _ => self.number(cell(row + 1, column + 1), &token.to_string()),
                };
            }
        }
        self
    }

    fn path(mut self, layer: &str, points: &[usize]) -> Self {
        let style = if self.is_solving { 3 } else { 2 };
        for pair in points.windows(2) {
            self = self.put(layer, format!("{},{}", pair[0].min(pair[1]), pair[0].max(pair[1])), json!(style));
        }
        self
    }

    /// Gives a thing of the puzzle the author's own colour.
    fn coloured(mut self, layer: &str, key: impl ToString, colour: &str) -> Self {
        self.colours[layer][key.to_string()] = json!(colour);
        self
    }

    fn with_texts(mut self, title: &str, author: &str, rules: &str) -> Self {
        self.header += &format!(",0,0,0,0,0,Title: {title},Author: {author},,{rules}");
        self
    }

    fn boxes(self) -> Self {
        self.path("lineE", &[corner(0, 2), corner(4, 2)]).path("lineE", &[corner(2, 0), corner(2, 4)])
    }

    fn url(&self) -> String {
        let Self { header, cells, grid_lines, colours, puzzle, answer, .. } = self;
        let text =
            format!("{header}\n[0,0,0,0]\n{{\"grid\":[\"{grid_lines}\",\"2\",\"1\"]}}\n{puzzle}\n{answer}\n{cells}");
        let text = format!("{text}{}1\n{colours}", "\n".repeat(8));
        let short = text.replace('z', "zZ").replace("\"number\"", "zN").replace("\"lineE\"", "zE");
        format!("https://example.org/editor/#m=edit&p={}", packed(&short))
    }

    fn contest(&self, fields: &str) -> Sandbox {
        Sandbox::with(format!("{HEAD}[[puzzle]]\nurl = '{}'\n{fields}\n", self.url()))
    }

    fn import(&self, type_name: &str) -> Run {
        Sandbox::empty().run(&format!("import {} --type {type_name}", self.url()))
    }
}
