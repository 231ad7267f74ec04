//! `gridpress draw`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::{Examined, Reply, counted};
use crate::check::{Checked, Checker};
use crate::contest::{Body, Contest, Entry};
use crate::diagnostic::{Diagnostic, Result};
use crate::output::replace_file;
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
        let pictures: Vec<_> = puzzles
            .par_iter()
            .map(|(entry, checked)| request.picture(entry, checked, &fonts))
            .collect::<Result<_>>()?;
        let folder =
            request.out.clone().unwrap_or_else(|| super::build::default_folder(&examined.contest).join("pictures"));
        super::create_folder(&folder)?;
        for (name, bytes) in pictures.iter().flatten() {
            replace_file(&folder.join(name), bytes)?;
        }
        let missing = puzzles.iter().zip(&pictures).filter(|(_, picture)| picture.is_none());
        reply.diagnostics.extend(missing.map(|((entry, _), _)| {
            Diagnostic::warning("there is no solution to draw")
                .at(&entry.span)
                .hint("add `solution` or `solution_image`")
                .in_puzzle(entry.number)
        }));
        reply.summary =
            format!("Drew {} into {}", counted(pictures.iter().flatten().count(), "picture"), folder.display());
        Ok(())
    })
}

impl Request {
    /// The file's name and bytes; none for a custom puzzle's missing solution.
    fn picture(&self, entry: &Entry, checked: &Checked, fonts: &Fonts) -> Result<Option<(String, Vec<u8>)>> {
        let Ok(task) = &entry.task else { return Ok(None) };
        let of_figure = |figure| Artwork::of_figure(&Arc::new(figure), entry.cell_mm.unwrap_or(CELL_MM), fonts);
        let artwork = match (&task.body, self.solution) {
            (Body::Grid(clues), false) => Some(of_figure(clues.figure(checked.puzzle.key.as_ref()))),
            (Body::Grid(_), true) => checked.puzzle.answer().map(|(solved, key)| of_figure(solved.figure(key))),
            (Body::Picture { puzzle, solution }, solved) => {
                if solved { solution.as_ref() } else { Some(puzzle) }.map(|file| {
                    Picture::load(&file.path, fonts)
                        .map(|picture| Artwork::of_picture(&Arc::new(picture)))
                        .map_err(|fault| fault.or_at(&file.span))
                })
            }
        };
        let name = format!("puzzle-{}{}", entry.number, if self.solution { "-solution" } else { "" });
        let encode = |artwork: Artwork| match self.format {
            Format::Svg => Ok((format!("{name}.svg"), artwork.svg()?.into_bytes())),
            Format::Png => Ok((format!("{name}.png"), artwork.png()?)),
            Format::Pdf => Ok((format!("{name}.pdf"), pdf::write(&artwork.document(&name, "en"))?)),
        };
        artwork
            .map(|artwork| encode(artwork?))
            .transpose()
            .map_err(|fault: Diagnostic| fault.or_at(&entry.span).in_puzzle(entry.number))
    }
}
