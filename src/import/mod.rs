//! Reads the URLs of the puzz.link editor, offline.
//!
//! Whatever gridpress cannot express is refused with the reason, never read as a different puzzle.

mod body;
mod fields;
mod kinds;
mod link;
mod regions;
#[cfg(test)]
mod tests;

use crate::data::PuzzleData;
use crate::diagnostic::Result;
use body::Body;
use fields::Fields;
use link::Link;

pub struct Imported {
    pub type_name: &'static str,
    pub data: PuzzleData,
}

pub fn decode(url: &str) -> Result<Imported> {
    let link = Link::parse(url)?;
    let mut body = Body::new(&link.body);
    let mut fields = Fields::new(link.size);
    (link.kind.read)(&mut body, &mut fields)?;
    body.finish()?;
    Ok(Imported { type_name: link.kind.name, data: fields.finish() })
}

/// The editor's board, in cells.
#[derive(Clone, Copy)]
struct Size {
    rows: usize,
    columns: usize,
}

impl Size {
    fn cells(self) -> usize {
        self.rows * self.columns
    }

    /// The name of a cell that is counted row by row from 0.
    fn cell_name(self, cell: usize) -> String {
        format!("r{}c{}", cell / self.columns + 1, cell % self.columns + 1)
    }
}
