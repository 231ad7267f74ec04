//! The booklet's labelled paragraphs: how the contest works, and who made it.

use indexmap::IndexSet;
use jiff::SignedDuration;
use serde::Serialize;

use super::context::Edition;
use super::facts::join;
use super::wording::may_cut_numbers;
use crate::contest::file::{Contest, RoundKind};
use crate::contest::points::Points;

/// A labelled paragraph of plain text.
#[derive(Clone, PartialEq, Serialize)]
pub(super) struct Detail {
    pub label: String,
    pub text: String,
    pub link: String,
}

impl Edition<'_> {
    fn detail(&self, phrase: &str, name: &str, value: impl ToString) -> String {
        self.words.say(&["details", phrase], &[(name, &value.to_string())])
    }

    fn sentence(&self, phrase: &str) -> String {
        self.words.get(&["details", phrase]).to_owned()
    }

    /// How the contest works. `pages` is the length of the contest file, if that is known.
    pub(super) fn details(&self, pages: Option<usize>) -> Vec<Detail> {
        let details = &self.contest.details;
        let mut rows = if details.is_on_paper { self.on_paper() } else { self.online(pages) };
        if self.contest.kind() == RoundKind::Team {
            rows.extend(self.rows(&[("teams", &[self.sentence("team_round")])]));
        }
        let (url, contact) = (self.plain(details.url.as_ref()), self.plain(details.contact.as_ref()));
        let mail =
            if contact.contains('@') && !contact.contains(' ') { format!("mailto:{contact}") } else { contact.clone() };
        rows.extend(self.labelled("website", url.clone(), url));
        rows.extend(self.labelled("contact", contact, mail));
        rows
    }

    fn online(&self, pages: Option<usize>) -> Vec<Detail> {
        let (details, scoring) = (&self.contest.details, &self.contest.scoring);
        let count = |number: Option<usize>| number.map(|number| number.to_string()).unwrap_or_default();
        let duration = details.minutes.map(|minutes| SignedDuration::from_mins(minutes.into()));
        let latest =
            details.closes.as_ref().zip(duration).and_then(|(closes, duration)| closes.checked_sub(duration).ok());
        let latest = latest.filter(|latest| details.opens.as_ref().is_none_or(|opens| opens <= latest));
        let zone = details.closes.as_ref().or(details.opens.as_ref()).zip(details.timezone.as_ref());
        let zone = zone.map(|(moment, zone)| {
            zone.iana_name().map_or_else(|| format!("UTC{}", moment.offset()), |name| name.replace('_', " "))
        });
        let opens = if self.contest.round.is_some() { "starts" } else { "opens" };
        let window = [
            self.detail(opens, "moment", self.moment(details.opens.as_ref())),
            self.detail("closes", "moment", self.moment(details.closes.as_ref())),
            self.detail("zone", "zone", zone.unwrap_or_default()),
        ];
        let time = [
            self.detail("minutes", "count", count(details.minutes.map(|minutes| minutes as usize))),
            self.detail("latest_start", "moment", self.moment(latest.as_ref())),
        ];
        let file = [self.sentence("encryption"), self.detail("pages", "count", count(pages))];
        // The rounds of a championship share this paragraph, so it must not differ between them.
        let cuts_numbers = self.contest.round.is_some() || self.contest.groups().into_iter().any(may_cut_numbers);
        let mut codes = vec![self.detail("codes", "ten", if cuts_numbers { "10" } else { "" })];
        if self.contest.entries.iter().any(|entry| entry.key.has_code && entry.key.is_whole) {
            codes.push(self.sentence("whole_numbers"));
        }
        if self.contest.entries.iter().any(|entry| !entry.key.has_code) {
            codes.push(self.sentence("without_code"));
        }
        let marking = [
            self.tries_and_penalty(),
            self.detail("partial_credit", "percent", self.amount(scoring.partial_credit)),
            self.bonus_rules(),
        ];
        self.rows(&[("window", &window), ("time", &time), ("file", &file), ("codes", &codes), ("scoring", &marking)])
    }

    fn tries_and_penalty(&self) -> String {
        let (tries, penalty) = (&self.contest.scoring.tries, self.amount(self.contest.scoring.penalty));
        if tries.is_empty() {
            return self.detail("penalty", "points", penalty);
        }
        let share = |&share: &Points| format!("{}{}", self.words.number(share), self.words.get(&["words", "percent"]));
        let shares = self.words.list(&Vec::from_iter(tries.iter().map(share)), "and");
        let rule = self.words.say(&["details", "tries"], &[("count", &tries.len().to_string()), ("shares", &shares)]);
        join(&[rule, self.detail("penalty_with_tries", "points", penalty)], " ")
    }

    fn on_paper(&self) -> Vec<Detail> {
        let details = &self.contest.details;
        let mut window = vec![self.detail("starts", "moment", self.moment(details.opens.as_ref()))];
        let mut time = Vec::new();
        // A round's heading has its minutes, and the end that it inherits is that of the whole.
        if self.contest.round.is_none() {
            window.push(self.detail("ends", "moment", self.moment(details.closes.as_ref())));
            time.extend(details.minutes.map(|minutes| self.detail("minutes_on_paper", "count", minutes)));
        }
        let booklet = match (self.contest.kind(), &details.roster) {
            (RoundKind::Playoff(_), _) => String::new(),
            (_, Some(_)) => self.sentence("named_booklet"),
            (_, None) => self.sentence("booklet"),
        };
        self.rows(&[
            ("window", &window),
            ("time", &time),
            ("playoff", &[self.playoff_rules()]),
            ("booklet", &[booklet]),
            ("marking", &[self.sentence("marking")]),
            ("bonus", &[self.bonus_rules()]),
        ])
    }

    /// Empty if there is no bonus.
    pub(super) fn bonus_rules(&self) -> String {
        let scoring = &self.contest.scoring;
        let mut sentences = vec![self.detail("bonus", "points", self.amount(scoring.bonus_per_minute))];
        if let Some(reduced) = scoring.reduced_bonus.filter(|_| scoring.bonus_per_minute > Points::ZERO) {
            let (wrong, percent) = (reduced.wrong.to_string(), self.words.number(reduced.percent));
            sentences.push(self.words.say(&["details", "reduced_bonus"], &[("wrong", &wrong), ("percent", &percent)]));
        }
        let places: Vec<String> = scoring.place_bonus.iter().map(|&points| self.words.number(points)).collect();
        if !places.is_empty() {
            let (count, points) = (places.len().to_string(), self.words.list(&places, "and"));
            sentences.push(self.words.say(&["details", "place_bonus"], &[("count", &count), ("points", &points)]));
        }
        join(&sentences, " ")
    }

    /// How the players' points in these rounds add up.
    pub(super) fn standings_rules(&self, rounds: &[&Contest]) -> String {
        let rules = &self.contest.standings;
        let scale = rules.scale.map(|scale| self.detail("scale", "points", self.words.number(scale)));
        let are_alike = rounds.iter().all(|round| round.kind() == RoundKind::Individual);
        let count = rules.best.map(|best| best.to_string()).unwrap_or_default();
        let best = self.detail(if are_alike { "best" } else { "best_individual" }, "count", count);
        join(&[scale.unwrap_or_default(), best, self.tie_rules(false)], " ")
    }

    /// Empty without teams.
    pub(super) fn team_rules(&self, rounds: &[&Contest]) -> String {
        let Some(teams) = &self.contest.standings.teams else { return String::new() };
        let mut sentences =
            vec![self.detail("teams", "count", teams.best.map(|best| best.to_string()).unwrap_or_default())];
        let count = rounds.iter().filter(|round| round.kind() == RoundKind::Team).count();
        sentences.extend((count > 0).then(|| self.detail("team_rounds", "count", count)));
        sentences.push(self.tie_rules(true));
        join(&sentences, " ")
    }

    /// Empty unless some round breaks ties.
    fn tie_rules(&self, of_teams: bool) -> String {
        let rounds = self.contest.standings.tie_breaks.iter().filter(|round| round.is_of_teams == of_teams);
        let names = rounds.map(|round| self.words.say(&["format", "round"], &[("number", &round.number.to_string())]));
        let joined =
            names.reduce(|first, next| self.words.say(&["format", "then"], &[("first", &first), ("next", &next)]));
        let phrase = if of_teams { "tie_breaks_of_teams" } else { "tie_breaks" };
        joined.map(|rounds| self.detail(phrase, "rounds", rounds)).unwrap_or_default()
    }

    /// `rounds` add their own authors and testers.
    pub(super) fn credits(&self, rounds: &[&Contest]) -> Vec<Detail> {
        let (mut authors, mut testers) = (IndexSet::new(), IndexSet::new());
        for contest in [self.contest].iter().chain(rounds) {
            authors.extend(self.names(&contest.details.authors));
            authors.extend(contest.entries.iter().map(|entry| self.plain(entry.author.as_ref())));
            testers.extend(self.names(&contest.details.testers));
        }
        let listed = |names: IndexSet<String>| {
            let names: Vec<String> = names.into_iter().filter(|name| !name.is_empty()).collect();
            [self.words.list(&names, "and")]
        };
        self.rows(&[("authors", &listed(authors)), ("testers", &listed(testers))])
    }

    /// Each label with its sentences, unless they are empty.
    pub(super) fn rows(&self, rows: &[(&str, &[String])]) -> Vec<Detail> {
        rows.iter().filter_map(|(label, sentences)| self.labelled(label, join(sentences, " "), String::new())).collect()
    }

    fn labelled(&self, label: &str, text: String, link: String) -> Option<Detail> {
        (!text.is_empty()).then(|| Detail { label: self.words.get(&["labels", label]).to_owned(), text, link })
    }
}
