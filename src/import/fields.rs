//! A puzzle's fields, written in the notation of the contest file.

use super::Size;

/// The token of a place without a clue.
pub const EMPTY: &str = ".";

pub struct Fields {
    pub size: Size,
    lines: Vec<String>,
    tells_size: bool,
}

impl Fields {
    pub fn new(type_name: &str, size: Size) -> Self {
        let mut fields = Self { size, lines: Vec::new(), tells_size: false };
        fields.text("type", type_name);
        fields
    }

    pub fn text(&mut self, name: &str, value: &str) {
        self.lines.push(format!("{name} = \"{value}\""));
    }

    /// The clues on one side of the grid, unless there are none.
    pub fn side(&mut self, name: &str, tokens: &[String]) {
        if has_clues(tokens) {
            self.text(name, &tokens.join(" "));
        }
    }

    pub fn grid(&mut self, name: &str, tokens: &[String], columns: usize) {
        let widest = |column| tokens.iter().skip(column).step_by(columns).map(String::len).max().unwrap_or(0);
        let widths: Vec<usize> = (0..columns).map(widest).collect();
        self.lines.push(format!("{name} = '''"));
        for row in tokens.chunks(columns) {
            let padded: Vec<_> = row.iter().zip(&widths).map(|(token, &width)| format!("{token:width$}")).collect();
            self.lines.push(padded.join(" ").trim_end().to_owned());
        }
        self.lines.push("'''".to_owned());
        self.tells_size = true;
    }

    /// The `grid` of a type that can do without one.
    pub fn givens(&mut self, tokens: &[String]) {
        if has_clues(tokens) {
            self.grid("grid", tokens, self.size.columns);
        }
    }

    pub fn finish(mut self) -> String {
        if !self.tells_size {
            let Size { rows, columns } = self.size;
            let size =
                if rows == columns { rows.to_string() } else { format!("{{ rows = {rows}, columns = {columns} }}") };
            self.lines.insert(1, format!("size = {size}"));
        }
        self.lines.join("\n") + "\n"
    }
}

fn has_clues(tokens: &[String]) -> bool {
    tokens.iter().any(|token| token != EMPTY)
}
