//! The puzzle's own fields, which gridpress encloses in the links that it writes.
//!
//! A drawing cannot tell a clue from a decoration, nor the type's rules from further ones. The enclosure does. It
//! stands on a line that the editor neither reads nor writes, with a digest of all lines before it. So it is gone once
//! the link has been changed, and the drawing is then read like any other, with each of its stops.

use serde::{Deserialize, Serialize};

use super::unpack;
use crate::base::hex::fingerprint;
use crate::puzzle::links::address::parameter;

/// Contest files hold these links, so the names in it may never change.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Enclosure {
    #[serde(rename = "type")]
    pub kind: String,
    /// The identities of its extra rules and scripts.
    pub with: Vec<String>,
    /// Lines of a contest file.
    pub fields: String,
    /// Whether the puzzle is printed as it was drawn in the editor, so that `fields` hold no board.
    pub is_drawing: bool,
    /// The link of that drawing without the key's marks, if it has gained any.
    pub unmarked: Option<String>,
}

const LABEL: &str = "\ngridpress ";

impl Enclosure {
    /// None unless gridpress has written the link just as it is.
    pub fn of(url: &str) -> Option<Enclosure> {
        let text = unpack::expand(&unpack::inflate(parameter(url, "p")?).ok()?).ok()?;
        let (drawing, line) = text.rsplit_once(LABEL)?;
        let (digest, json) = line.split_once(' ')?;
        serde_json::from_str(json).ok().filter(|_| digest == seal(drawing, json))
    }

    /// The text of a link, with the enclosure as its last line.
    pub(super) fn after(&self, drawing: &str) -> String {
        let json = serde_json::json!(self).to_string();
        format!("{drawing}{LABEL}{} {json}", seal(drawing, &json))
    }
}

fn seal(drawing: &str, json: &str) -> String {
    format!("{:.16}", fingerprint(format!("{drawing}\n{json}").as_bytes()))
}
