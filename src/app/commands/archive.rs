//! `gridpress archive`: writes the site that is published once a contest is over.

use std::path::Path;

use super::last_build::default_folder;
use super::reply::Reply;
use crate::app::output::write_site;
use crate::base::diagnostic::Result;
use crate::contest::archive::Request;
use crate::contest::check::Checker;

pub fn run(request: &Request, checker: Checker, out: Option<&Path>, reply: &mut Reply) -> Result<()> {
    let Some(archive) = request.archive(checker, &mut reply.diagnostics) else { return Ok(()) };
    let usual = default_folder(request.scoring.contest_file).join(&archive.folder_name);
    let folder = out.unwrap_or(&usual);
    write_site(folder, &archive)?;
    reply.output = format!("{}\n", folder.join("index.html").display());
    reply.summary = format!("{}, in {}", archive.summary, folder.display());
    Ok(())
}
