//! Dates as forms and spreadsheets write them.

use gridpress::internals::diagnostic::Result;
use gridpress::internals::input::WrittenDate;
use jiff::tz::{Offset, TimeZone};

fn instant(text: &str) -> Result<String> {
    Ok(WrittenDate::parse(text)?.instant(None, &TimeZone::fixed(Offset::constant(2)))?.to_string())
}

#[test]
fn the_usual_spellings_give_one_moment() {
    for text in [
        "2027-04-23 13:30",
        "2027-04-23T11:30:00.000Z",
        "2027-04-23T07:00:00-04:30",
        "2027-04-23T13:30:00+02:00[Europe/Zurich]",
        "20270423T113000Z",
        "2027/04/23 2:30:00 PM GMT+3",
        "23.4.27, 13:30 Uhr",
        "23/04/2027 13:30:00 CEST",
        "4/23/2027 1:30\u{202f}p.m.",
        "Fri, 23 Apr 2027 11:30:00 +0000",
        "April 23rd, 2027 at 1:30pm",
        "Freitag, 23. April 2027 um 13:30",
        "46500,5625",
        "1808479800",
    ] {
        assert_eq!(instant(text).unwrap(), "2027-04-23T11:30:00Z", "{text}");
    }
}

#[test]
fn doubtful_dates_are_refused_with_the_cause() {
    for (text, cause) in [
        ("01/02/2027 10:00", "2027-02-01 or 2027-01-02"),
        ("2027-04-23", "no time of day"),
        ("2027-02-30 10:00", "not a date"),
        ("2027-04-23 13:30 IST", "not a date"),
        ("2027-04-23 13:30 pm", "not a date"),
        ("13:30", "not a date"),
    ] {
        assert!(instant(text).unwrap_err().message.contains(cause), "{text}");
    }
}
