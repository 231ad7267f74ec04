//! Reads the contest file's table `[contest]`.

use jiff::ZonedDateTime;
use jiff::tz::TimeZone;

use super::{Language, Linked, Localized, Reader};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::dates::WrittenDate;
use crate::base::input::{Span, Table, Value};

const MOST_LANGUAGES: usize = 20;
const MINUTES_IN_A_YEAR: usize = 366 * 24 * 60;
pub(super) const FIELDS: &[&str] = &[
    "title",
    "subtitle",
    "languages",
    "url",
    "contact",
    "logo",
    "authors",
    "testers",
    "opens",
    "closes",
    "timezone",
    "minutes",
    "intro",
    "notice",
    "revision",
    "paper_contest",
    "roster",
];

#[derive(Clone, Default)]
pub struct Details {
    pub title: Option<Localized>,
    pub subtitle: Option<Localized>,
    pub languages: Vec<Language>,
    pub languages_span: Option<Span>,
    pub url: Option<Localized>,
    pub contact: Option<Localized>,
    pub logo: Option<Linked>,
    pub authors: Vec<Localized>,
    pub testers: Vec<Localized>,
    /// In the contest's time zone; if it has none, in the offset that they were written with, or else in UTC.
    pub opens: Option<ZonedDateTime>,
    pub closes: Option<ZonedDateTime>,
    pub timezone: Option<TimeZone>,
    pub minutes: Option<u32>,
    pub intro: Option<Localized>,
    pub notice: Option<Localized>,
    pub revision: Option<Localized>,
    /// Whether markers check the grids, so that there is no password and no code.
    pub is_on_paper: bool,
    /// The table of the players.
    pub roster: Option<Linked>,
}

impl Details {
    /// `inherited_zone` holds unless the table names another.
    pub(super) fn read(reader: &mut Reader, table: &Table, inherited_zone: Option<TimeZone>) -> Self {
        if table.get("title").is_none_or(|title| title.word().is_ok_and(str::is_empty)) {
            reader.report(
                Diagnostic::error("the contest has no title")
                    .at(&table.span)
                    .hint("write `title = \"...\"` under a line [contest]"),
            );
        }
        reader.languages = reader.field(table, "languages", languages).unwrap_or_else(|| vec![Language::english()]);
        let mut timezone = reader.field(table, "timezone", time_zone).or(inherited_zone);
        let opens = moment(reader, table.get("opens"), &mut timezone);
        let closes = moment(reader, table.get("closes"), &mut timezone);
        let minutes =
            reader.field(table, "minutes", |value| value.integer(1..=MINUTES_IN_A_YEAR)).map(|minutes| minutes as u32);
        if let (Some(opens), Some(closes), Some(value)) = (&opens, &closes, table.get("closes")) {
            let window = closes.duration_since(opens).as_mins();
            if window <= 0 {
                reader.report(value.expected("later than `opens`").hint("check the two dates"));
            } else if minutes.is_some_and(|minutes| window < i64::from(minutes)) {
                reader.report(
                    Diagnostic::warning("the contest closes before anyone has had the full time")
                        .at(&value.span)
                        .hint("check `opens`, `closes` and `minutes`"),
                );
            }
        }
        Self {
            title: reader.printed(table, "title"),
            subtitle: reader.printed(table, "subtitle"),
            languages: reader.languages.clone(),
            languages_span: table.get("languages").map(|value| value.span.clone()),
            url: reader.printed(table, "url"),
            contact: reader.printed(table, "contact"),
            logo: table.get("logo").and_then(|value| reader.linked(value)),
            authors: reader.printed_list(table, "authors"),
            testers: reader.printed_list(table, "testers"),
            opens,
            closes,
            timezone,
            minutes,
            intro: reader.markdown(table, "intro"),
            notice: reader.markdown(table, "notice"),
            revision: reader.printed(table, "revision"),
            is_on_paper: reader.flag(table, "paper_contest"),
            roster: table.get("roster").and_then(|value| reader.linked(value)),
        }
    }
}

fn languages(value: &Value) -> Result<Vec<Language>> {
    if !(1..=MOST_LANGUAGES).contains(&value.items().len()) {
        return Err(value
            .expected(&format!("a list of one to the limit of {MOST_LANGUAGES} languages"))
            .hint("write `languages = [\"en\", \"de\"]`"));
    }
    let mut languages = Vec::new();
    for item in value.items() {
        let language = Language::parse(item.word()?).map_err(|fault| fault.at(&item.span))?;
        if languages.contains(&language) {
            return Err(Diagnostic::error(format!("`{language}` is listed twice"))
                .at(&item.span)
                .hint("leave one out"));
        }
        languages.push(language);
    }
    Ok(languages)
}

/// The built-in database gives the same times on every machine.
fn time_zone(value: &Value) -> Result<TimeZone> {
    let name = value.word()?;
    jiff::tz::TimeZoneDatabase::bundled().get(name).map_err(|_| {
        Diagnostic::error(format!("unknown time zone `{name:.60}`"))
            .at(&value.span)
            .hint("name a zone such as `Europe/Zurich` or `UTC`")
    })
}

/// The first offset stands in for a missing time zone.
fn moment(reader: &mut Reader, value: Option<&Value>, zone: &mut Option<TimeZone>) -> Option<ZonedDateTime> {
    let value = value?;
    let place = |fault: Diagnostic| fault.or_at(&value.span);
    let written = reader.keep(value.word().and_then(WrittenDate::parse).map_err(place))?;
    if zone.is_none() {
        *zone = written.offset.map(TimeZone::fixed);
    }
    let zone = zone.clone().unwrap_or(TimeZone::UTC);
    let moment = reader.keep(written.instant(None, &zone).map_err(place))?;
    if let Some(doubt) = written.doubt(&zone) {
        reader.report(place(doubt));
    }
    Some(moment.to_zoned_datetime(zone))
}
