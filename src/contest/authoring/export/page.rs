//! One HTML file for the test solvers, which needs no network: rules, links, and a field for each time.

use super::puzzle::ScreenPuzzle;
use super::{Site, no_link};
use crate::base::diagnostic::Diagnostics;
use crate::contest::check::Checker;
use crate::contest::compile::{CheckedChampionship, CheckedContest, Editions};
use crate::contest::edition::Edition;
use crate::contest::file::{Championship, Localized};
use crate::contest::output::{Audience, OutputFile};

const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("page.js");
/// The browser then loads nothing, whatever the page holds.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
/// The forms of a time that the page takes: `4:30`, `1:04:30`, or minutes such as `4.5`.
const TIME_PATTERN: &str = r"\s*(\d+(:[0-5]\d){1,2}|\d+([.,]\d+)?)\s*";

/// There is no page after an error.
pub fn page(
    championship: Championship,
    with_answer: bool,
    checker: Checker,
    diagnostics: &mut Diagnostics,
) -> (CheckedChampionship, Option<OutputFile>) {
    let checked = CheckedChampionship::of(championship, checker, diagnostics);
    let html = html(&checked, with_answer, checker, diagnostics).filter(|_| !diagnostics.has_errors());
    let name = match checked.rounds.first().and_then(|round| round.contest.round_id()) {
        Some(id) if !checked.is_whole() => format!("test-solving-{id}.html"),
        _ => "test-solving.html".to_owned(),
    };
    (checked, html.map(|html| OutputFile { audience: Audience::Private, name, bytes: html.into_bytes() }))
}

fn html(
    checked: &CheckedChampionship,
    with_answer: bool,
    checker: Checker,
    diagnostics: &mut Diagnostics,
) -> Option<String> {
    let (mut first, mut rounds) = (None, String::new());
    for round in &checked.rounds {
        let editions = Editions::load(&round.contest, &[], false, checker.world, diagnostics)?;
        rounds += &round_section(round, editions.first(&round.contest), with_answer, diagnostics);
        first.get_or_insert((editions, round));
    }
    let (editions, round) = first?;
    let edition = editions.first(&round.contest);
    let word = |path: [&str; 2]| escaped(edition.words.get(&path));
    let (language, title) = (escaped(edition.words.language.as_str()), text_of(edition, &checked.shared.details.title));
    let [heading, instructions, secret, save] =
        ["title", "instructions", "secret", "save"].map(|name| word(["testing", name]));
    let name = word(["words", "name"]);
    diagnostics.extend(editions.warnings());
    Some(format!(
        r#"<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>{title}: {heading}</title>
<style>
{STYLE}</style>
</head>
<body>
<header>
<h1 dir="auto">{title}</h1>
<p class="subtitle">{heading}</p>
<p>{instructions} <strong>{secret}</strong></p>
</header>
<form>
{rounds}<footer>
<label>{name} <input id="tester" required pattern=".*\S.*" maxlength="100"></label>
<button>{save}</button>
</footer>
</form>
<script type="module">
{SCRIPT}</script>
</body>
</html>
"#
    ))
}

fn round_section(round: &CheckedContest, edition: Edition, with_answer: bool, diagnostics: &mut Diagnostics) -> String {
    let mut html = String::new();
    if let Some(own) = &round.contest.round {
        let title = if own.title.is_some() { text_of(edition, &own.title) } else { escaped(&own.id) };
        html += &format!("<h2 dir=\"auto\">{title}</h2>\n");
    }
    for (entry, result) in round.puzzles().filter(|(entry, _)| !entry.void) {
        if let Some(puzzle) = ScreenPuzzle::of(edition, entry, result, diagnostics) {
            html += &puzzle_section(&puzzle, edition, with_answer, diagnostics);
        }
    }
    html
}

fn puzzle_section(puzzle: &ScreenPuzzle, edition: Edition, with_answer: bool, diagnostics: &mut Diagnostics) -> String {
    let (mut links, mut reason) = (String::new(), None);
    for site in Site::ALL {
        // Only the first link is the one that every puzzle has, so the others lack an answer check in silence.
        let mut warnings = Diagnostics::default();
        match puzzle.link(site, with_answer, if site == Site::Penpa { diagnostics } else { &mut warnings }) {
            Ok(url) => links += &format!("<a href=\"{}\" target=\"_blank\">{}</a>\n", escaped(&url), site.title()),
            Err(fault) => reason = reason.or(Some(fault)),
        }
    }
    if let Some(reason) = reason.filter(|_| links.is_empty()) {
        diagnostics.push(no_link(puzzle.entry, puzzle.task, &reason));
        links = format!("<em>{}</em>\n", escaped(edition.words.get(&["testing", "no_link"])));
    }
    let ScreenPuzzle { entry, text, .. } = puzzle;
    let (id, number, title) = (entry.id(), entry.number, escaped(&text.title));
    let byline = escaped(&edition.words.say(&["format", "byline"], &[("author", &text.author)]));
    let rules: String = text.rules.lines().map(|line| format!("<p dir=\"auto\">{}</p>\n", escaped(line))).collect();
    let (round, time) =
        (escaped(edition.contest.round_id().unwrap_or_default()), escaped(edition.words.get(&["words", "time"])));
    format!(
        r#"<section>
<h3><span class="number">{id}</span> <bdi>{title}</bdi> <small dir="auto">{byline}</small></h3>
{rules}<div class="actions">
{links}<label>{time} <input data-round="{round}" data-puzzle="{number}" pattern="{TIME_PATTERN}" title="4:30" placeholder="m:ss" size="7" autocomplete="off"></label>
</div>
</section>
"#
    )
}

fn text_of(edition: Edition, text: &Option<Localized>) -> String {
    text.as_ref().map(|text| escaped(text.get(&edition.words.language).as_str().trim())).unwrap_or_default()
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
