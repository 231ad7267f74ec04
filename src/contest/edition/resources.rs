//! What all editions share: fonts, templates and pictures.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::layout;
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::input::{Text, Value};
use crate::base::world::World;
use crate::contest::file::{Body, Contest, Linked, Task};
use crate::contest::output::addresses::without_addresses;
use crate::print::typeset::{Assets, Fonts, Picture, Templates, pictures_in_markdown};
use crate::puzzle::data::FieldValue;

pub struct Resources {
    pub fonts: Fonts,
    pub(super) templates: Templates,
    pictures: BTreeMap<PathBuf, Arc<Picture>>,
}

impl Resources {
    /// None after an error. Without `with_puzzles`, the puzzles' own pictures need not exist yet.
    /// `rounds` are those that the contest's documents speak of besides.
    pub fn load(
        contest: &Contest,
        rounds: &[&Contest],
        with_puzzles: bool,
        world: World,
        diagnostics: &mut Diagnostics,
    ) -> Option<Self> {
        let earlier_errors = diagnostics.error_count();
        let mut templates = diagnostics.report(layout::templates(&contest.print.layout, world));
        if contest.is_in_archive {
            templates = templates.map(|templates| templates.rewriting(without_addresses));
        }
        let fonts = diagnostics.report(Fonts::new(&contest.print.font_files(), world.files))?;
        let mut tasks: Vec<&Task> = Vec::new();
        let all: Vec<&Contest> = [contest].into_iter().chain(rounds.iter().copied()).collect();
        let entries = || all.iter().flat_map(|contest| &contest.entries);
        if with_puzzles {
            tasks.extend(entries().filter_map(|entry| entry.task.as_ref().ok()));
        }
        tasks.extend(entries().filter_map(|entry| entry.example.task()));
        for text in all.iter().flat_map(|contest| &contest.texts).chain(tasks.iter().copied().flat_map(drawn_texts)) {
            diagnostics.extend(missing_character(text, &fonts));
        }
        let in_texts = all.iter().flat_map(|contest| contest.pictures_in_texts());
        let on_paper: Vec<Linked> = tasks.iter().copied().flat_map(pictures_of).chain(in_texts).collect();
        let pictures = load_pictures(contest, &on_paper, &fonts, world, diagnostics);
        if diagnostics.error_count() > earlier_errors {
            return None;
        }
        Some(Self { fonts, templates: templates?, pictures })
    }

    /// Lets one document show a picture.
    pub(super) fn add_picture(&self, path: &Path, id: &str, assets: &mut Assets) {
        if let Some(picture) = self.pictures.get(path) {
            assets.pictures.insert(id.to_owned(), picture.clone());
        }
    }

    /// Markdown for one document, which may then show its pictures.
    pub(super) fn markdown(&self, text: &Text, assets: &mut Assets) -> String {
        let mut markdown = text.as_str().to_owned();
        for name in pictures_in_markdown(text.as_str()) {
            let path = text.span().source().resolve(&name);
            // Files in two folders may use one name for different pictures.
            let mut id = name.clone();
            while let (Some(added), Some(own)) = (assets.pictures.get(&id), self.pictures.get(&path))
                && !Arc::ptr_eq(added, own)
            {
                id = format!("./{id}");
            }
            if id != name {
                markdown = markdown
                    .replace(&format!("]({name}"), &format!("]({id}"))
                    .replace(&format!("]: {name}"), &format!("]: {id}"));
            }
            self.add_picture(&path, &id, assets);
        }
        markdown
    }
}

/// The logo, and the pictures that are printed on white, each once.
fn load_pictures(
    contest: &Contest,
    on_paper: &[Linked],
    fonts: &Fonts,
    world: World,
    diagnostics: &mut Diagnostics,
) -> BTreeMap<PathBuf, Arc<Picture>> {
    let mut pictures = BTreeMap::new();
    for Linked { path, span } in contest.details.logo.iter().chain(on_paper) {
        if pictures.contains_key(path) {
            continue;
        }
        let is_only_logo = on_paper.iter().all(|picture| picture.path != *path);
        let load = if is_only_logo { Picture::load_logo } else { Picture::load };
        match load(path, fonts, world) {
            Ok(picture) => _ = pictures.insert(path.clone(), Arc::new(picture)),
            Err(fault) => diagnostics.push(fault.or_at(span)),
        }
    }
    pictures
}

fn missing_character(text: &Text, fonts: &Fonts) -> Option<Diagnostic> {
    let character = fonts.missing(text.as_str())?;
    let place = text.as_str().matches(character).next().map_or_else(|| text.span().clone(), |part| text.span_of(part));
    Some(Fonts::lacks(character).at(&place))
}

/// The fields whose tokens are drawn as they are typed, where a type allows any.
fn drawn_texts(task: &Task) -> impl Iterator<Item = &Text> {
    // Rules would refuse a solution with tokens of its own.
    let fields = ["grid", "words", "top", "bottom", "left", "right"]
        .into_iter()
        .chain(task.kind.takes_pictures().then_some("solution"));
    // A sign such as `●` is only another spelling of a clue.
    let is_plain = |name: &str| match task.data.get(name) {
        Some(FieldValue::Grid(tokens)) => tokens.values().iter().all(|token| token.is_ascii()),
        _ => false,
    };
    let values =
        fields.filter(move |name| !is_plain(name)).filter_map(|name| task.table.get(name)).flat_map(Value::items);
    values.filter_map(|value| value.text().ok()).filter(|text| !text.as_str().is_ascii())
}

fn pictures_of(task: &Task) -> Vec<Linked> {
    match &task.body {
        Body::Picture { puzzle, solution } => [puzzle].into_iter().chain(solution).cloned().collect(),
        Body::Grid(_) => Vec::new(),
    }
}
