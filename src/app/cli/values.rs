//! How the values of flags are spelled.

use std::time::Duration;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::contest::authoring::example::SIDES;
use crate::contest::authoring::export::Site;
use crate::contest::check::MOST_PROOF_TIME;
use crate::contest::compile::pictures::Format;
use crate::print::paper::Paper;
use crate::puzzle::board::Size;

pub fn seconds(text: &str) -> Result<Duration, String> {
    match text.parse::<f64>() {
        // Minus zero passes the comparison.
        Ok(seconds) if seconds >= 0.0 => Ok(Duration::from_secs_f64(seconds.abs().min(MOST_PROOF_TIME.as_secs_f64()))),
        _ => Err("give a number of seconds".to_owned()),
    }
}

pub fn size(text: &str) -> Result<Size, String> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |text: &str| text.trim().parse().ok().filter(|side| SIDES.contains(side));
    let size = side(rows).zip(side(columns)).map(|(rows, columns)| Size::new(rows, columns));
    size.ok_or(format!("give a side from {} to {}, or rows and columns as in 4x5", SIDES.start(), SIDES.end()))
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        &[Format::Svg, Format::Png, Format::Pdf]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.extension()))
    }
}

impl ValueEnum for Site {
    fn value_variants<'a>() -> &'a [Self] {
        &Site::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.id()))
    }
}

impl ValueEnum for Paper {
    fn value_variants<'a>() -> &'a [Self] {
        &[Paper::A0, Paper::A1, Paper::A2, Paper::A3, Paper::A4, Paper::Letter, Paper::Legal]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Paper::NAMED.iter().find(|(_, paper)| paper == self).map(|(name, _)| PossibleValue::new(name))
    }
}
