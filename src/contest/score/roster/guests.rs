//! Which column of the roster marks the guests, and what its cells say.

use super::headings::Headings;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::contest::score::columns::{self, GUEST, LAST_NAME, OFFICIAL, PLAYER};
use crate::contest::score::findings::{Findings, column_remedies, quoted};
use crate::contest::score::naming::bare_number;
use crate::contest::score::table::{Cell, Row, Table};

const GUEST_WORDS: [&str; 6] = ["guest", "gast", "unofficial", "inoffiziell", "horsconcours", "außerkonkurrenz"];
const OFFICIAL_WORDS: [&str; 2] = ["official", "offiziell"];
const YES: [&str; 11] = ["yes", "y", "true", "1", "x", "ja", "j", "wahr", "×", "✓", "✔"];
const NO: [&str; 6] = ["no", "n", "false", "0", "nein", "falsch"];

#[derive(Default)]
pub struct GuestColumn {
    place: Option<usize>,
    /// Whether it marks the official players instead.
    is_inverted: bool,
    /// Whether it calls some player a guest in so many words, beside categories such as `U18`.
    has_categories: bool,
}

impl Headings<'_> {
    pub fn guests(&self, table: &Table, findings: &mut Findings) -> Result<GuestColumn> {
        let (header, is_named) = (&table.header, self.contest.scoring.columns.contains_key(GUEST.name()));
        let has_categories = |place| table.rows().any(|row| is_among(&GUEST_WORDS, row.cell(Some(place))));
        let official = OFFICIAL.find(&self.plain, header)?;
        if let Some(place) = self.own(&GUEST, header)?.or(official.filter(|_| !is_named)) {
            let is_inverted = Some(place) == official;
            return Ok(GuestColumn { place: Some(place), is_inverted, has_categories: has_categories(place) });
        }
        // A player may be called Gast.
        let names = [&PLAYER, &LAST_NAME].map(|column| self.find(column, header).ok().flatten());
        let speaks_of_guests =
            |cell: Cell| cell.text().split_whitespace().any(|word| GUEST_WORDS.contains(&&*columns::normalized(word)));
        let in_cells = || {
            let is_guest =
                |(place, cell): &(usize, Cell)| !names.contains(&Some(*place)) && is_among(&GUEST_WORDS, *cell);
            table.rows().find_map(|row| Some(row.cells().enumerate().find(is_guest)?.0))
        };
        if !is_named && let Some(place) = header.cells().position(speaks_of_guests).or_else(in_cells) {
            let heading = header.cell(Some(place)).text();
            let doubt = Diagnostic::error(format!("the roster's column `{heading:.60}` may mark guests"));
            let hint =
                format!("under [scoring.columns], write `guest = {}` if it does, or `guest = false`", quoted(heading));
            findings.doubt(doubt.at(&header.span()).hint(hint).settled_by(column_remedies("guest", Some(heading))));
        }
        Ok(GuestColumn::default())
    }
}

impl GuestColumn {
    pub fn is_guest(&self, row: &Row) -> Result<bool> {
        let cell = row.cell(self.place);
        let word = bare_number(cell.value()).to_lowercase();
        if is_among(&GUEST_WORDS, cell) {
            Ok(true)
        } else if YES.contains(&&*word) {
            Ok(!self.is_inverted)
        } else if NO.contains(&&*word) {
            Ok(self.is_inverted)
        } else if is_among(&OFFICIAL_WORDS, cell) || self.has_categories || cell.is_nothing() && !self.is_inverted {
            Ok(false)
        } else {
            Err(cell.fault("does not tell whether this player is a guest").hint("write `yes` or `no`"))
        }
    }
}

fn is_among(words: &[&str], cell: Cell) -> bool {
    words.contains(&&*columns::normalized(cell.text()))
}
