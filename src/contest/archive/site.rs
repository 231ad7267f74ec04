//! The files of the archive: documents, pictures, and the pages in each language.

use tera::{Context, Tera};

use super::views::{Body, Frame, Link, Page, Puzzle, Rate};
use crate::base::diagnostic::{Diagnostic, Diagnostics, Result};
use crate::base::world::World;
use crate::contest::authoring::export::penpa_link;
use crate::contest::compile::pictures::{self, Format, Options};
use crate::contest::compile::{
    CheckedChampionship, CheckedContest, Documents, Editions, NamedDocument, Role, pdf_name,
};
use crate::contest::edition::{Edition, Section};
use crate::contest::file::Contest;
use crate::contest::output::addresses::without_addresses;
use crate::contest::score::Scored;
use crate::print::pdf;

const TEMPLATE: &str = include_str!("page.tera");
const STYLE: &str = include_str!("style.css");
const LEADERS: usize = 10;

type Files = Vec<(String, Vec<u8>)>;

pub struct Site<'a> {
    pub checked: &'a CheckedChampionship,
    pub documents: &'a Documents,
    /// The editions of what the rounds share.
    pub shared: &'a Editions,
    pub scored: Option<&'a Scored>,
}

/// The pages in one language.
struct Pages<'a> {
    site: &'a Site<'a>,
    edition: Edition<'a>,
    /// The language's place among the contest's.
    place: usize,
    /// The pictures and documents that there are.
    files: &'a Files,
}

impl Site<'_> {
    pub fn files(&self, world: World) -> Result<Files> {
        let mut files = Files::new();
        let of_rounds = self.checked.rounds.iter().zip(&self.documents.rounds);
        let of_rounds = of_rounds.map(|(round, (_, documents))| (&round.contest, documents));
        for (contest, documents) in [(&self.checked.shared, &self.documents.booklets)].into_iter().chain(of_rounds) {
            for NamedDocument { role, language, document } in documents {
                files.push((pdf_name(contest, role.stem(), language), pdf::write(document)?));
            }
        }
        for round in &self.checked.rounds {
            for solution in [false, true] {
                let options = Options { solution, format: Format::Svg };
                // A puzzle without a solution is no news by now.
                let drawn = pictures::draw(round, options, world, &mut Diagnostics::default())?;
                files.extend(drawn.into_iter().map(|picture| (picture.name, picture.bytes)));
            }
        }
        let mut pages = Files::new();
        for (place, edition) in self.shared.all(&self.checked.shared).into_iter().enumerate() {
            pages.extend(Pages { site: self, edition, place, files: &files }.all()?);
        }
        pages.extend(files);
        Ok(pages)
    }
}

impl<'a> Pages<'a> {
    fn all(&self) -> Result<Files> {
        let checked = self.site.checked;
        let sections = self.standings();
        let section_links: Vec<Link> = (sections.iter().enumerate())
            .map(|(index, section)| Link::new(self.name(&section_stem(index)), &section.title))
            .collect();
        let mut tabs = vec![Link::new(self.name("index"), self.term("overview"))];
        tabs.extend(
            section_links.first().map(|first| Link::new(&first.href, self.edition.words.get(&["words", "ranking"]))),
        );
        let words = self.edition.words;
        let frame = Frame {
            style: STYLE,
            language: words.language.to_string(),
            words: words.table("words"),
            terms: words.table("archive"),
            contest: self.edition.names_on_screen(),
            tabs,
        };

        let mut files = Files::new();
        let mut front = Body { downloads: self.downloads(&checked.shared, &[Role::Instructions]), ..Body::default() };
        front.leaders =
            sections.first().zip(section_links.first()).map(|(all, link)| (all.leading(LEADERS), link.clone()));
        for (round, (editions, _)) in checked.rounds.iter().zip(&self.site.documents.rounds) {
            let body = self.round(round, editions.all(&round.contest)[self.place]);
            if round.contest.round.is_none() {
                front.downloads.extend(body.downloads);
                (front.summary, front.puzzles) = (body.summary, body.puzzles);
                continue;
            }
            let stem = round.contest.file_name("index");
            front.rounds.push(Link {
                href: self.name(&stem),
                text: body.heading.clone(),
                detail: body.summary.clone(),
            });
            files.push(self.page(&stem, &frame, body)?);
        }
        files.insert(0, self.page("index", &frame, front)?);
        for (index, section) in sections.iter().enumerate() {
            let body = Body {
                heading: section.title.clone(),
                sections: section_links.clone(),
                section: Some(section),
                ..Body::default()
            };
            files.push(self.page(&section_stem(index), &frame, body)?);
        }
        Ok(files)
    }

    fn standings(&self) -> Vec<Section> {
        let Some(scored) = self.site.scored else { return Vec::new() };
        let own = |scored: &Contest| {
            let mut rounds = self.site.checked.rounds.iter().map(|round| &round.contest);
            rounds.find(|contest| contest.round_id() == scored.round_id())
        };
        let contests: Vec<&Contest> = scored.contests().into_iter().filter_map(own).collect();
        self.edition.sections(&scored.standings, &contests)
    }

    fn round(&self, round: &CheckedContest, edition: Edition) -> Body<'a> {
        let contest = &round.contest;
        let mut results = self.site.scored.iter().flat_map(|scored| &scored.standings.rounds);
        let results = results.find(|results| results.id.as_deref() == contest.round_id());
        let mut puzzles = Vec::new();
        for (entry, result) in round.puzzles() {
            let text = edition.screen_text(entry);
            let rate = results.filter(|_| !entry.void).map(|results| {
                let (rate, all) = (&results.puzzles[entry.number - 1], results.ranking.len().to_string());
                let text = edition
                    .words
                    .say(&["archive", "solved_by"], &[("count", &rate.correct.to_string()), ("all", &all)]);
                Rate { percent: rate.percent, text }
            });
            let picture =
                |ending: &str| self.existing(contest.file_name(&format!("puzzle-{}{ending}.svg", entry.number)));
            puzzles.push(Puzzle {
                number: entry.number,
                byline: edition.words.say(&["format", "byline"], &[("author", &text.author)]),
                worth: text.worth,
                paragraphs: text.rules.lines().map(str::to_owned).collect(),
                title: text.title,
                picture: picture(""),
                solution: picture("-solution"),
                code: result.puzzle.code.clone().filter(|_| !entry.void),
                accepted: entry.key.accept.clone(),
                penpa: penpa_link(edition, entry, result),
                rate,
            });
        }
        let names = edition.names_on_screen();
        let downloads = self.downloads(contest, &[Role::Contest, Role::Solutions]);
        Body { heading: names.round, summary: names.summary, downloads, puzzles, ..Body::default() }
    }

    fn downloads(&self, contest: &Contest, roles: &[Role]) -> Vec<Link> {
        let words = self.edition.words;
        let link = |role: &Role| {
            let word = if *role == Role::Contest { "contest_file" } else { role.stem() };
            Some(Link::new(
                self.existing(pdf_name(contest, role.stem(), &words.language))?,
                words.get(&["words", word]),
            ))
        };
        roles.iter().filter_map(link).collect()
    }

    fn existing(&self, name: String) -> Option<String> {
        self.files.iter().any(|(known, _)| *known == name).then_some(name)
    }

    fn term(&self, name: &str) -> &str {
        self.edition.words.get(&["archive", name])
    }

    fn name(&self, stem: &str) -> String {
        self.name_in(stem, self.place)
    }

    /// The first language has the plain names, so that a server finds `index.html`.
    fn name_in(&self, stem: &str, place: usize) -> String {
        match place {
            0 => format!("{stem}.html"),
            _ => format!("{stem}.{}.html", self.edition.contest.details.languages[place]),
        }
    }

    fn page(&self, stem: &str, frame: &Frame, body: Body) -> Result<(String, Vec<u8>)> {
        let languages = &self.edition.contest.details.languages;
        let translations = languages.iter().enumerate().filter(|_| languages.len() > 1);
        let page = Page {
            frame,
            name: self.name(stem),
            top: if stem.contains('/') { "../" } else { "" },
            translations: translations.map(|(place, tag)| Link::new(self.name_in(stem, place), tag.as_str())).collect(),
            body,
        };
        let html = Context::from_serialize(&page).and_then(|values| Tera::one_off(TEMPLATE, &values, true));
        let html =
            html.map_err(|cause| Diagnostic::error(format!("internal error: a page cannot be made: {cause}")))?;
        Ok((page.name, without_addresses(&html).into_bytes()))
    }
}

fn section_stem(index: usize) -> String {
    if index == 0 { "ranking".to_owned() } else { format!("ranking-{}", index + 1) }
}
