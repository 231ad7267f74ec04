//! What may be said of the contest in any document.

use jiff::{SignedDuration, ZonedDateTime};
use serde::Serialize;

use super::context::{Edition, LOGO};
use crate::contest::Localized;
use crate::points::Points;

/// Each text is empty where the file gives none.
#[derive(Serialize)]
pub(super) struct Facts {
    title: String,
    subtitle: String,
    url: String,
    contact: String,
    logo: &'static str,
    revision: String,
    authors: Vec<String>,
    testers: Vec<String>,
    opens: String,
    closes: String,
    minutes: Option<u32>,
    total: String,
    /// "24 puzzles · 1200 points · 120 minutes".
    summary: String,
}

/// A labelled paragraph of plain text.
#[derive(Serialize)]
pub(super) struct Detail {
    label: String,
    text: String,
    link: String,
}

impl Edition<'_> {
    fn names(&self, names: &[Localized]) -> Vec<String> {
        names.iter().map(|name| self.plain(Some(name))).collect()
    }

    fn moment(&self, moment: Option<&ZonedDateTime>) -> String {
        moment.map(|moment| self.words.moment(moment)).unwrap_or_default()
    }

    /// Empty for none, which picks a phrase's last branch.
    fn amount(&self, points: Points) -> String {
        if points == Points::ZERO { String::new() } else { self.words.number(points) }
    }

    pub(super) fn facts(&self) -> Facts {
        let (details, total) = (&self.contest.details, self.amount(self.contest.total()));
        let minutes = details.minutes.map(|minutes| minutes.to_string()).unwrap_or_default();
        let parts = [("puzzles", &self.contest.entries.len().to_string()), ("points", &total), ("minutes", &minutes)];
        let summary = parts.map(|(noun, count)| self.words.say(&["counts", noun], &[("count", count)]));
        Facts {
            title: self.plain(details.title.as_ref()),
            subtitle: self.plain(details.subtitle.as_ref()),
            url: self.plain(details.url.as_ref()),
            contact: self.plain(details.contact.as_ref()),
            logo: if details.logo.is_some() { LOGO } else { "" },
            revision: self.plain(details.revision.as_ref()),
            authors: self.names(&details.authors),
            testers: self.names(&details.testers),
            opens: self.moment(details.opens.as_ref()),
            closes: self.moment(details.closes.as_ref()),
            minutes: details.minutes,
            total,
            summary: join(&summary, " · "),
        }
    }

    /// How the contest works. `pages` is the length of the contest file, if that is known.
    pub(super) fn details(&self, pages: Option<usize>) -> Vec<Detail> {
        let (details, scoring) = (&self.contest.details, &self.contest.scoring);
        let say = |phrase, name, value: String| self.words.say(&["details", phrase], &[(name, &value)]);
        let count = |number: Option<usize>| number.map(|number| number.to_string()).unwrap_or_default();
        let duration = details.minutes.map(|minutes| SignedDuration::from_mins(minutes.into()));
        let latest =
            details.closes.as_ref().zip(duration).and_then(|(closes, duration)| closes.checked_sub(duration).ok());
        let latest = latest.filter(|latest| details.opens.as_ref().is_none_or(|opens| opens <= latest));
        let zone = details.closes.as_ref().or(details.opens.as_ref()).zip(details.timezone.as_ref());
        let zone = zone.map(|(moment, zone)| {
            zone.iana_name().map_or_else(|| format!("UTC{}", moment.offset()), |name| name.replace('_', " "))
        });
        let window = [
            say("opens", "moment", self.moment(details.opens.as_ref())),
            say("closes", "moment", self.moment(details.closes.as_ref())),
            say("zone", "zone", zone.unwrap_or_default()),
        ];
        let time = [
            say("minutes", "count", count(details.minutes.map(|minutes| minutes as usize))),
            say("latest_start", "moment", self.moment(latest.as_ref())),
        ];
        let file = [say("encryption", "", String::new()), say("pages", "count", count(pages))];
        let marking = [
            say("penalty", "points", self.amount(scoring.penalty)),
            say("partial_credit", "percent", self.amount(scoring.partial_credit)),
            say("bonus", "points", self.amount(scoring.bonus_per_minute)),
        ];
        let (url, contact) = (self.plain(details.url.as_ref()), self.plain(details.contact.as_ref()));
        let mail =
            if contact.contains('@') && !contact.contains(' ') { format!("mailto:{contact}") } else { contact.clone() };
        self.labelled([
            ("window", join(&window, " "), String::new()),
            ("time", join(&time, " "), String::new()),
            ("file", join(&file, " "), String::new()),
            ("codes", say("codes", "", String::new()), String::new()),
            ("scoring", join(&marking, " "), String::new()),
            ("website", url.clone(), url),
            ("contact", contact, mail),
        ])
    }

    pub(super) fn credits(&self) -> Vec<Detail> {
        let details = &self.contest.details;
        let mut authors = self.names(&details.authors);
        for guest in self.contest.entries.iter().map(|entry| self.plain(entry.author.as_ref())) {
            if !guest.is_empty() && !authors.contains(&guest) {
                authors.push(guest);
            }
        }
        let credit = |label, names: &[String]| (label, self.words.list(names, "and"), String::new());
        self.labelled([credit("authors", &authors), credit("testers", &self.names(&details.testers))])
    }

    fn labelled<const N: usize>(&self, rows: [(&str, String, String); N]) -> Vec<Detail> {
        let rows = rows.into_iter().filter(|(_, text, _)| !text.is_empty());
        rows.map(|(label, text, link)| Detail { label: self.words.get(&["labels", label]).to_owned(), text, link })
            .collect()
    }
}

fn join(parts: &[String], separator: &str) -> String {
    parts.iter().map(|part| part.trim()).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}
