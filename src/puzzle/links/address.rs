//! Tells which editor a link is from. The host says nothing, since copies of the editors run anywhere.

use crate::base::diagnostic::{Diagnostic, Result};

#[derive(Clone, Copy, PartialEq)]
pub enum Editor {
    PuzzLink,
    Penpa,
    Fpuzzles,
    SudokuMaker,
    SudokuPad,
}

impl Editor {
    pub fn of(url: &str) -> Result<Editor> {
        if fpuzzles_data(url).is_some() {
            return Ok(Editor::Fpuzzles);
        }
        if sudokupad_data(url).is_some() {
            return Ok(Editor::SudokuPad);
        }
        match parameter(url, "puzzle") {
            Some(data) if is_packed(data) => return Ok(Editor::SudokuMaker),
            Some(_) => return Err(shortened()),
            None => {}
        }
        // Any page may have a short `p=`, such as a page number.
        let is_penpa = |data: &str| data.len() > 40 || parameter(url, "m").is_some() || url.contains("penpa");
        match parameter(url, "p") {
            Some(data) if data.starts_with("http") => return Err(shortened()),
            Some(data) if is_penpa(data) => return Ok(Editor::Penpa),
            _ => {}
        }
        let names_page =
            ["id", "puzzleid"].iter().any(|name| parameter(url, name).is_some()) || url.contains("?setting-");
        let is_only_a_name = !url.contains('?') || names_page && !url.contains("/p?");
        if is_only_a_name && url.contains('/') && url.contains('.') { Err(shortened()) } else { Ok(Editor::PuzzLink) }
    }
}

fn shortened() -> Diagnostic {
    Diagnostic::error("this link is shortened, or leads to a page: the puzzle is not in it")
        .hint("gridpress never uses the network; open it in a browser, and copy the long link that the editor gives")
}

/// The value of `name=`, after a `?`, `#` or `&`.
pub(super) fn parameter<'a>(url: &'a str, name: &str) -> Option<&'a str> {
    url.split(['?', '#', '&']).skip(1).find_map(|part| part.strip_prefix(name)?.strip_prefix('='))
}

/// The packed puzzle of an f-puzzles link, or of SudokuPad's copy of one.
pub(super) fn fpuzzles_data(url: &str) -> Option<&str> {
    parameter(url, "load").or_else(|| packed_after(url, &["/fpuzzles", "=fpuzzles", "/fpuz", "=fpuz"]))
}

/// The packed puzzle of a link in SudokuPad's own format.
pub(super) fn sudokupad_data(url: &str) -> Option<&str> {
    packed_after(url, &["/scl", "=scl", "/ctc", "=ctc"])
}

fn packed_after<'a>(url: &'a str, markers: &[&str]) -> Option<&'a str> {
    let mut rests =
        markers.iter().flat_map(|marker| url.match_indices(marker)).map(|(at, marker)| &url[at + marker.len()..]);
    rests.find(|rest| is_packed(rest))?.split(['?', '#', '&']).next()
}

/// The brace that opens an object packs to these two characters.
fn is_packed(data: &str) -> bool {
    data.starts_with("N4")
}

/// Base64 without what mail and chat programs do to it. A space is either a wrapped line or a `+`, so there may
/// be two readings.
pub(super) fn base64_readings(data: &str) -> Vec<String> {
    let mut data: String = data.lines().map(str::trim).collect();
    for (escape, plain) in [("%2F", "/"), ("%2B", "+"), ("%3D", "="), ("%24", "$"), ("%20", " ")] {
        data = data.replace(escape, plain).replace(&escape.to_lowercase(), plain);
    }
    let data = data.trim_end_matches(['=', '$', '>', '.', ')', ',']);
    let mut readings = vec![data.replace(' ', "+"), data.replace(' ', "")];
    readings.dedup();
    readings
}
