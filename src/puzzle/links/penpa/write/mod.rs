//! Writes a Penpa+ link from the marks of a figure, and so for any type.
//!
//! `spread` moves the marks to where the editor has room for them, and `points` finds the editor's point for each
//! place. `board`, `lines`, `symbols` and `texts` enter them on a `Sheet`. `answer` tells from the solver's marks how
//! the puzzle is solved, `pack` makes the link, and `compare` reads it back.

mod answer;
mod board;
mod check;
mod compare;
mod drawing;
mod lines;
mod pack;
mod points;
mod sheet;
mod spread;
mod spread_legend;
mod staggered;
mod symbols;
mod texts;

pub use drawing::link_of_drawing;

use super::Enclosure;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::puzzle::figure::{Mark, Motif, Owner};
use crate::puzzle::links::{Offer, WrittenLink};
use answer::Answer;
use board::Board;
use pack::Contents;
use points::Page;
use sheet::Sheet;
use spread::Spread;

pub fn link_of_figure(offer: &Offer, enclosure: &Enclosure) -> Result<WrittenLink> {
    let mut enclosure = enclosure.clone();
    // Another editor's drawing comes back as a drawing, on which the key then draws its marks itself.
    if enclosure.is_drawing && offer.figure.marks.iter().any(|mark| mark.owner == Owner::Key) {
        let mut unmarked = offer.clone();
        unmarked.figure.marks.retain(|mark| mark.owner != Owner::Key);
        unmarked.checks_answer = false;
        enclosure.unmarked = Some(write(&unmarked, None)?.url);
    }
    write(offer, Some(&enclosure))
}

fn write(offer: &Offer, enclosure: Option<&Enclosure>) -> Result<WrittenLink> {
    if let Some(mesh) = &offer.mesh {
        return staggered::write(offer, mesh, enclosure);
    }
    let spread = Spread::of(offer);
    let page = Page::around(spread.size, spread.bounds())?;
    let points = page.points();
    let mut sheet = Sheet::new(&points);
    let answer = Answer::of(offer, &spread.solution, &points);

    let (board, marks) = Board::take_from(&spread.marks, spread.size);
    board.write(&mut sheet, answer.is_division())?;
    write_marks(&mut sheet, marks)?;

    let contents = Contents { offer, frame: page.frame(&board, &points)?, sheet, answer, answer_layers: None };
    let link = contents.pack(enclosure)?;
    compare::with_figure(&link.url, &spread, &board, &contents.sheet)?;
    Ok(link)
}

fn write_marks(sheet: &mut Sheet, mut marks: Vec<Mark>) -> Result<()> {
    // Some of the editor's things stand for several marks.
    texts::write_compounds(sheet, &mut marks)?;
    lines::write_tubes(sheet, &mut marks)?;
    for mark in &marks {
        match &mark.motif {
            Motif::Text(site, label) => texts::write(sheet, *site, label)?,
            Motif::Symbols(glyphs, paint) => {
                for (site, glyph) in glyphs {
                    symbols::write(sheet, mark, *site, glyph, *paint)?;
                }
            }
            Motif::Lines(all, stroke) => {
                for sites in all {
                    lines::write(sheet, sites, *stroke)?;
                }
            }
            Motif::Arrow { sites, radius, stroke, .. } => lines::write_arrow(sheet, sites, radius.is_some(), *stroke)?,
            Motif::Cage { cells, inset, .. } => lines::write_cage(sheet, cells, *inset)?,
            Motif::Patch(cells, _) => symbols::write_patch(sheet, cells)?,
            Motif::Inset { .. } => return Err(cannot_show("a figure within its board")),
        }
    }
    Ok(())
}

fn cannot_show(thing: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(format!("Penpa+ cannot show {thing}"))
}
