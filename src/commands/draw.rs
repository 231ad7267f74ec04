//! `gridpress draw`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::last_build::{default_folder, owner};
use super::{Examined, Reply, counted, create_folder};
use crate::check::{Checked, Checker};
use crate::contest::{Body, Contest, Entry, Linked};
use crate::diagnostic::{Diagnostic, Result};
use crate::output::{Owner, is_published, replace_file, replace_secret};
use crate::pdf;
use crate::typeset::{Artwork, Fonts, Picture};

const CELL_MM: f32 = 10.0;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Svg,
    Png,
    Pdf,
}

pub struct Request {
    pub puzzle: Option<usize>,
    pub solution: bool,
    pub format: Format,
    pub out: Option<PathBuf>,
}

pub fn run(contest: &Path, checker: Checker, request: &Request) -> Reply {
    let (mut contest, mut faults) = Contest::read(contest);
    if let Some(number) = request.puzzle {
        if !(1..=contest.entries.len()).contains(&number) && !contest.entries.is_empty() {
            faults.push(
                Diagnostic::error(format!("there is no puzzle {number}"))
                    .hint(format!("they are numbered 1 to {}", contest.entries.len())),
            );
        }
        contest.entries.retain(|entry| entry.number == number);
        faults.retain(|fault| fault.puzzle.is_none_or(|puzzle| puzzle == number));
    }
    let examined = Examined::of(contest, faults, checker);
    Reply::unless_failed(examined.diagnostics.clone(), |reply| {
        let fonts = Fonts::new(&examined.contest.print.font_files())?;
        let puzzles: Vec<_> = examined.puzzles().collect();
        let draw = |(entry, checked): &(&Entry, &Checked)| {
            let place = |diagnostic: Diagnostic| diagnostic.or_at(&entry.span).in_puzzle(entry.number);
            let (file, warnings) = request.picture(entry, checked, &fonts).map_err(place)?;
            Ok((file, warnings.into_iter().map(place).collect::<Vec<_>>()))
        };
        let (files, warnings): (Vec<_>, Vec<_>) = puzzles.par_iter().map(draw).collect::<Result<_>>()?;
        let out = default_folder(&examined.contest);
        let folder = request.out.clone().unwrap_or_else(|| out.join("pictures"));
        if request.solution && is_published(&folder, &[&out]) {
            let message = format!("the solutions are drawn into {}, which goes to the players", folder.display());
            reply.diagnostics.push(Diagnostic::warning(message).hint("remove them unless the contest is over"));
        }
        if request.out.is_none()
            && let Some(noted) = Owner::read(&out)
            && !noted.has_the_file_of(&owner(&out, &examined.contest))
            && noted.contest_file(&out).exists()
        {
            let message = format!("{} holds the build of {}", out.display(), noted.contest_file(&out).display());
            return Err(Diagnostic::error(message).hint("give these pictures a folder of their own with --out"));
        }
        create_folder(&folder)?;
        let write = if request.solution { replace_secret } else { replace_file };
        for (name, bytes) in files.iter().flatten() {
            write(&folder.join(name), bytes)?;
        }
        reply.diagnostics.extend(warnings.into_iter().flatten());
        reply.summary =
            format!("Drew {} into {}", counted(files.iter().flatten().count(), "picture"), folder.display());
        Ok(())
    })
}

/// A name and its bytes.
type File = (String, Vec<u8>);

fn artwork_warnings(artwork: &Artwork, format: Format) -> Vec<Diagnostic> {
    match format {
        Format::Pdf => artwork.warnings().to_vec(),
        Format::Svg if artwork.svg_keeps_hidden_parts() => vec![
            Diagnostic::warning("the picture has parts that cannot be seen, and an SVG file keeps them")
                .hint("give players `--format png` or `--format pdf`"),
        ],
        Format::Svg | Format::Png => Vec::new(),
    }
}

impl Request {
    /// With a warning where a custom puzzle has nothing to draw, or nothing in the wanted format.
    fn picture(&self, entry: &Entry, checked: &Checked, fonts: &Fonts) -> Result<(Option<File>, Vec<Diagnostic>)> {
        let Some(artwork) = self.artwork(entry, checked, fonts).transpose()? else {
            return Ok((
                None,
                vec![Diagnostic::warning("there is no solution to draw").hint("add `solution` or `solution_image`")],
            ));
        };
        let name = format!("puzzle-{}{}", entry.number, if self.solution { "-solution" } else { "" });
        let encode = |format| match format {
            Format::Svg => artwork.svg().map(|svg| (format!("{name}.svg"), svg.into_bytes())),
            Format::Png => artwork.png().map(|png| (format!("{name}.png"), png)),
            Format::Pdf => pdf::write(&artwork.document(&name, "en")).map(|pdf| (format!("{name}.pdf"), pdf)),
        };
        match encode(self.format) {
            Ok(file) => Ok((Some(file), artwork_warnings(&artwork, self.format))),
            Err(fault) => {
                let warning = Diagnostic::warning(fault.message).hint(format!("it is drawn as {name}.pdf instead"));
                Ok((Some(encode(Format::Pdf)?), [vec![warning], artwork_warnings(&artwork, Format::Pdf)].concat()))
            }
        }
    }

    fn artwork(&self, entry: &Entry, checked: &Checked, fonts: &Fonts) -> Option<Result<Artwork>> {
        let of_figure = |figure| Artwork::of_figure(&Arc::new(figure), entry.cell_mm.unwrap_or(CELL_MM), fonts);
        let of_file = |file: &Linked| {
            let picture = Picture::load(&file.path, fonts).map_err(|fault| fault.or_at(&file.span))?;
            Ok(Artwork::of_picture(&Arc::new(picture)))
        };
        match (&entry.task.as_ref().ok()?.body, self.solution) {
            (Body::Grid(clues), false) => Some(of_figure(clues.figure(checked.puzzle.key.as_ref()))),
            (Body::Grid(_), true) => checked.puzzle.answer().map(|(solved, key)| of_figure(solved.figure(key))),
            (Body::Picture { puzzle, .. }, false) => Some(of_file(puzzle)),
            (Body::Picture { solution, .. }, true) => solution.as_ref().map(of_file),
        }
    }
}
