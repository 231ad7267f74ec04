//! The columns that tell whose a row is: a player's by name or by number, or a team's.

use unicode_normalization::UnicodeNormalization;

use super::columns::{self, NUMBER, PLAYER, TEAM};
use super::scheme::Scheme;
use super::table::{Cell, Row};
use crate::base::diagnostic::Result;
use crate::contest::file::Entrants;

#[derive(Clone, Copy, Default)]
pub struct Naming {
    pub name: Option<usize>,
    /// The column that names a row whose name is empty.
    pub stand_in: Option<usize>,
    pub number: Option<usize>,
}

impl Naming {
    pub fn of(scheme: &Scheme, header: &Row) -> Result<Self> {
        let player = PLAYER.find(scheme, header)?;
        if let Entrants::Teams { column } = &scheme.scoring.entrants {
            let team = columns::find(&[column], scheme, header)?.or(TEAM.find(scheme, header)?);
            return Ok(Self { name: team.or(player), stand_in: player, number: None });
        }
        let number = NUMBER.find(scheme, header)?.filter(|&number| Some(number) != player);
        let has_roster = !matches!(scheme.scoring.entrants, Entrants::Anybody);
        Ok(Self { name: player, stand_in: number.filter(|_| has_roster), number })
    }

    /// Rulings name their players even where the contest file says to pass over the names in the results.
    pub fn of_rulings(scheme: &Scheme, header: &Row) -> Result<Self> {
        let naming = Self::of(scheme, header)?;
        Ok(Self { name: naming.name.or(PLAYER.find_usual(header)), ..naming })
    }

    /// Whether a row may be a header. A column that is there twice is reported later.
    pub fn is_found(naming: Result<Self>) -> bool {
        !matches!(naming, Ok(Self { name: None, stand_in: None, .. }))
    }

    pub fn name<'a>(&self, row: &'a Row) -> Cell<'a> {
        let name = row.cell(self.name);
        if name.text().is_empty() { row.cell(self.stand_in) } else { name }
    }

    /// It is written as `#7`. A word such as `Total` in place of both name and number is a name.
    pub fn number(&self, row: &Row) -> Option<String> {
        let cell = row.cell(self.number);
        let is_word = row.cell(self.name).text().is_empty() && !has_digit(cell.value());
        (!cell.is_nothing() && !is_word).then(|| number_tag(cell.value()))
    }
}

pub fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}

/// A number in plain digits, without the `#` before it and the decimals or exponent that a spreadsheet may have added.
pub fn bare_number(text: &str) -> String {
    let text: String = text.nfkc().collect();
    let text = text.trim_start_matches('#').trim();
    if let Some((mantissa, _)) = text.to_lowercase().split_once("e+")
        && let Ok(number) = text.replace(',', ".").parse::<f64>()
        // A shorter mantissa may have lost digits.
        && number.to_string().len() <= mantissa.chars().filter(char::is_ascii_digit).count()
    {
        return number.to_string();
    }
    match text.split_once(['.', ',']) {
        // Three zeros may be thousands.
        Some((whole, "" | "0" | "00")) => whole.to_owned(),
        _ => text.to_owned(),
    }
}

/// `#7` for each way to write that number, such as `007` and `7.0`.
pub fn number_tag(text: &str) -> String {
    format!("#{:0>1}", bare_number(text).trim_start_matches('0').to_lowercase())
}

#[test]
fn a_number_is_the_same_however_it_is_saved() {
    for written in ["12", "#12", "012", "12.0", "12,00", "１２", "1.20E+01", "1,2e+1"] {
        assert_eq!(number_tag(written), "#12", "{written}");
    }
    assert_eq!(["B12", "12.000", "1.2E+02", "0"].map(number_tag), ["#b12", "#12.000", "#1.2e+02", "#0"]);
}
