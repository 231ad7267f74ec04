//! From a sheet and its texts to the link.

use std::collections::BTreeMap;
use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::DeflateEncoder;
use serde_json::{Map, Value, json};

use super::answer::Answer;
use super::check::Check;
use super::sheet::{Sheet, line_key};
use crate::base::diagnostic::Result;
use crate::puzzle::links::penpa::{Document, Enclosure};
use crate::puzzle::links::read_back::unreadable;
use crate::puzzle::links::{Offer, WrittenLink};

const EDITOR: &str = "https://swaroopg92.github.io/penpa-edit/";

/// What a link says of its board, each in the editor's spelling.
#[derive(Clone)]
pub struct Frame {
    /// The fields of the header that come before the title.
    pub geometry: String,
    pub margins: String,
    pub grid: Value,
    pub cells: String,
    /// Some things look different in the links of an older editor.
    pub version: String,
}

impl Frame {
    pub const VERSION: &str = "[3,2,3]";
}

pub struct Contents<'a> {
    pub offer: &'a Offer,
    pub frame: Frame,
    pub sheet: Sheet<'a>,
    pub answer: Answer,
    /// The answer layer of a drawing and its colours. A link for solving does not show them.
    pub answer_layers: Option<[Value; 2]>,
}

impl Contents<'_> {
    pub fn pack(&self, enclosure: Option<&Enclosure>) -> Result<WrittenLink> {
        let mut check = None;
        if self.offer.checks_answer {
            let document = Document::read(&url_of(&self.text(None))).map_err(unreadable)?;
            check = Check::of(&self.answer, &self.sheet, self.offer.figure.board, &self.bold_sides(&document)?);
        }
        let text = self.text(check.as_ref());
        let mut url = url_of(&enclosure.map_or_else(|| text.clone(), |enclosure| enclosure.after(&text)));
        if let Some(check) = &check {
            url += &format!("&a={}", deflated(&check.expected.to_string()));
        }
        Ok(WrittenLink { url, has_answer_check: check.is_some() })
    }

    /// The keys of the sides that the editor draws as the board's frame.
    fn bold_sides(&self, document: &Document) -> Result<Vec<String>> {
        let Some(board) = document.board().filter(|_| document.grid.has_frame) else { return Ok(Vec::new()) };
        let mut cells_beside = BTreeMap::<String, usize>::new();
        for &cell in &document.cells {
            let corners =
                document.lattice.corners(cell).into_iter().map(|at| self.sheet.points.nearest(at - board.min));
            let corners = corners.collect::<Result<Vec<_>>>()?;
            for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                *cells_beside.entry(line_key(from, to)).or_default() += 1;
            }
        }
        Ok(cells_beside.into_iter().filter(|(_, count)| *count == 1).map(|(key, _)| key).collect())
    }

    fn text(&self, check: Option<&Check>) -> String {
        let Contents { offer, frame, sheet, answer, .. } = self;
        let has_choices = check.is_some_and(|check| check.has_choices);
        let rules = html(&offer.rules).replace('&', "%2E").replace('=', "%2F");
        let (title, author) = (html(&offer.title.replace('\n', " ")), html(&offer.author.replace('\n', " ")));
        let (mode, choices) = answer.mode(offer).unwrap_or(("surface", json!(["", 1])));
        let switches = |prefix: &str, are_on: bool| {
            let kinds = check.filter(|_| are_on).map_or(&[][..], |check| &check.kinds);
            json!(kinds.iter().map(|kind| (format!("{prefix}{kind}"), json!(true))).collect::<Map<_, _>>())
        };
        let answer_layer = |index: usize| self.answer_layers.as_ref().map(|layers| layers[index].to_string());
        // Without a tag the editor guesses rules from the title, and marks what breaks them.
        let tags = [&["noconflict"][..], &answer.tags()].concat();
        let lines = [
            format!("{},Title: {title},Author: {author},,{rules},OFF,{has_choices}", frame.geometry),
            frame.margins.clone(),
            format!("{}~{}~{choices}", frame.grid, json!(mode)),
            json!(sheet.things).to_string(),
            answer_layer(0).unwrap_or_default(),
            frame.cells.clone(),
            // The modes that the Tab key goes through.
            "[]".to_owned(),
            switches("sol_", !has_choices).to_string(),
            // The timer, and the mode for competitions.
            json!("x").to_string(),
            json!("x").to_string(),
            frame.version.clone(),
            // The choices in the other modes, and the theme, stay the solver's.
            String::new(),
            json!("x").to_string(),
            u8::from(sheet.has_colours).to_string(),
            json!(sheet.colours).to_string(),
            answer_layer(1).unwrap_or("x".to_owned()),
            switches("sol_or_", has_choices).to_string(),
            json!(tags).to_string(),
            // No words of its own for a right answer.
            "false".to_owned(),
        ];
        lines.join("\n")
    }
}

/// The editor shows its texts as HTML, and spells commas and line ends with a percent sign.
fn html(text: &str) -> String {
    let escapes = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('%', "&#37;"), (',', "%2C"), ('\n', "%2D")];
    escapes.into_iter().fold(text.to_owned(), |text, (plain, escape)| text.replace(plain, escape))
}

fn url_of(text: &str) -> String {
    // In a link's text, a `z` starts a shortened word.
    format!("{EDITOR}#m=solve&p={}", deflated(&text.replace('z', "zZ")))
}

fn deflated(text: &str) -> String {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
    let bytes = encoder.write_all(text.as_bytes()).and_then(|()| encoder.finish());
    STANDARD.encode(bytes.expect("memory can be written to"))
}
