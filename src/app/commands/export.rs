//! `gridpress export`: prints each puzzle's link, or writes the test solvers' page.

use std::path::PathBuf;

use super::last_build::default_folder;
use super::publish::Publisher;
use super::{Reply, Target, counted};
use crate::app::machine::Disk;
use crate::base::diagnostic::Result;
use crate::contest::authoring::export::{self, Site};
use crate::contest::check::Checker;
use crate::contest::compile::passwords::{self, Wish};

pub fn links(target: &Target, checker: Checker, site: Site, with_answer: bool, reply: &mut Reply) -> Result<()> {
    let links = export::links(target, site, with_answer, checker, &mut reply.diagnostics)?;
    reply.output = links.iter().filter_map(|link| Some(format!("{}\t{}\n", link.puzzle, link.url.as_ref()?))).collect();
    reply.summary = format!("Exported {} of {}", reply.output.lines().count(), counted(links.len(), "puzzle"));
    Ok(())
}

pub fn page(
    target: &Target,
    checker: Checker,
    with_answer: bool,
    out: Option<PathBuf>,
    reply: &mut Reply,
) -> Result<()> {
    let championship = target.read(checker.world, &mut reply.diagnostics);
    let password_paths = passwords::paths(&championship, None, &Disk);
    let (checked, page) = export::page(championship, with_answer, checker, &mut reply.diagnostics);
    let Some(page) = page else { return Ok(()) };
    let publisher = Publisher {
        checked: &checked,
        folder: &out.clone().unwrap_or_else(|| default_folder(&target.file)),
        password_paths: &password_paths,
        password_file: None,
        wish: Wish::None,
        has_usual_places: out.is_none(),
    };
    reply.output = publisher.booklet(&[page])?;
    reply.summary = "Wrote the page for the test solvers".to_owned();
    Ok(())
}
