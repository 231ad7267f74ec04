//! What a workbook's cell says, in the spelling that a CSV file would have.

use calamine::{Data, ExcelDateTime};
use jiff::civil::DateTime;
use jiff::{SignedDuration, Unit};

/// Starts the text of each cell that is stored as a number, a date or an error, and so may not be what was typed.
/// No other cell starts with it, and a table's reader trims it off.
pub const CONVERTED: char = ' ';
const SECONDS_IN_A_DAY: f64 = 86_400.0;
/// A count of days below this is a length of time, and no date in 1900.
const LONGEST_DURATION_DAYS: f64 = 60.0;

/// How an `.xlsx` file means a count of days.
#[derive(Clone, Copy, Default)]
pub struct Dates {
    pub counts_from_1904: bool,
    /// Whether the cell's format has a time of day, so that a whole number is midnight.
    pub shows_time: bool,
}

pub fn text(value: &Data, dates: Dates) -> String {
    let converted = match value {
        Data::Empty => return String::new(),
        // Each row keeps to one line, so that a message's line is the sheet's row.
        Data::String(text) => return text.replace(char::is_control, " ").trim().to_owned(),
        Data::Float(value) => number(*value),
        Data::DateTime(days) => date_or_duration(days, dates),
        Data::DateTimeIso(text)
            if text.contains('T') && !text.contains(['Z', '+']) && text.matches('-').count() == 2 =>
        {
            let rounded = text.parse::<DateTime>().and_then(|moment| moment.round(Unit::Second));
            rounded.map_or_else(|_| text.clone(), |moment| moment.to_string())
        }
        Data::DurationIso(text) => {
            text.parse::<SignedDuration>().map_or_else(|_| text.clone(), |time| clock(time.as_secs_f64()))
        }
        other => other.to_string(),
    };
    format!("{CONVERTED}{}", converted.replace(char::is_control, " "))
}

/// It is spelled like a spreadsheet's own errors.
pub fn not_computed() -> String {
    format!("{CONVERTED}#NOT COMPUTED!")
}

/// A spreadsheet shows fifteen digits. Those that follow are noise, unless the number is whole and held exactly.
fn number(value: f64) -> String {
    const LARGEST_EXACT: f64 = 9_007_199_254_740_992.0;
    if value.fract() == 0.0 && value.abs() < LARGEST_EXACT {
        return value.to_string();
    }
    format!("{value:.14e}").parse().unwrap_or(value).to_string()
}

fn date_or_duration(value: &ExcelDateTime, dates: Dates) -> String {
    let days = value.as_f64();
    if value.is_duration() || days < LONGEST_DURATION_DAYS {
        return clock(days * SECONDS_IN_A_DAY);
    }
    let epoch = match dates.counts_from_1904 {
        true => DateTime::constant(1904, 1, 1, 0, 0, 0, 0),
        false => DateTime::constant(1899, 12, 30, 0, 0, 0, 0),
    };
    match epoch.checked_add(SignedDuration::from_secs((days * SECONDS_IN_A_DAY).round() as i64)) {
        Ok(moment) if days.fract() == 0.0 && !dates.shows_time => moment.date().to_string(),
        Ok(moment) => moment.to_string(),
        Err(_) => number(days),
    }
}

fn clock(seconds: f64) -> String {
    let (sign, seconds) = (if seconds < 0.0 { "-" } else { "" }, seconds.abs().round() as u64);
    format!("{sign}{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    use calamine::ExcelDateTimeType;

    use super::*;

    fn days(count: f64, counts_from_1904: bool, shows_time: bool) -> String {
        let value = ExcelDateTime::new(count, ExcelDateTimeType::DateTime, counts_from_1904);
        text(&Data::DateTime(value), Dates { counts_from_1904, shows_time }).trim().to_owned()
    }

    #[test]
    fn numbers_have_the_digits_that_a_spreadsheet_keeps() {
        assert_eq!(number(0.1 + 0.2), "0.3");
        assert_eq!(number(1_234_567_812_345_678.0), "1234567812345678");
        assert_eq!(number(123_456_789_987_654_321.0), "123456789987654000");
    }

    #[test]
    fn a_count_of_days_is_a_moment_a_day_or_a_duration() {
        assert_eq!(days(46_500.562_499_999, false, true), "2027-04-23T13:30:00");
        assert_eq!(days(45_038.562_5, true, true), "2027-04-23T13:30:00");
        assert_eq!(days(46_500.0, false, true), "2027-04-23T00:00:00");
        assert_eq!(days(46_500.0, false, false), "2027-04-23");
        assert_eq!(days(270.0 / SECONDS_IN_A_DAY, false, true), "0:04:30");
    }
}
