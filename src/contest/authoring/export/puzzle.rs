//! One checked puzzle, as the writers of links are given it.

use super::{Site, enclosure, puzzlink};
use crate::base::diagnostic::{Diagnostic, Diagnostics, Result};
use crate::base::input::Value;
use crate::contest::check::{Checked, Outcome};
use crate::contest::edition::{Edition, ScreenText};
use crate::contest::file::{Entry, Task};
use crate::puzzle::board::Setting;
use crate::puzzle::figure::{Mark, Motif, Owner};
use crate::puzzle::links::{Editor, Offer, OfferedSolution, penpa, sudokupad};
use crate::puzzle::logic::SubjectKind;

pub struct ScreenPuzzle<'a> {
    pub entry: &'a Entry,
    pub task: &'a Task,
    pub outcome: &'a Outcome,
    pub text: ScreenText,
}

impl<'a> ScreenPuzzle<'a> {
    /// None for a puzzle with an error, whose marks or answer could be wrong.
    pub fn of(edition: Edition, entry: &'a Entry, result: &'a Checked, diagnostics: &Diagnostics) -> Option<Self> {
        let is_faulty = diagnostics.iter().any(|fault| fault.is_error() && fault.puzzle == Some(entry.id()));
        let task = entry.task.as_ref().ok().filter(|_| !is_faulty)?;
        Some(Self { entry, task, outcome: &result.puzzle, text: edition.screen_text(entry) })
    }

    /// Warns where the link lacks the answer check that was asked for.
    pub fn link(&self, site: Site, with_answer: bool, diagnostics: &mut Diagnostics) -> Result<String> {
        self.task.expect_one_board()?;
        let link = match site {
            Site::PuzzLink => return puzzlink::url(self.task),
            Site::SudokuPad if let Some(geometry) = self.task.kind.geometry() => {
                return Err(Diagnostic::error(format!("SudokuPad cannot check a puzzle on {}", geometry.in_words())));
            }
            Site::SudokuPad => sudokupad::link(&self.offer(with_answer)?)?,
            Site::Penpa => {
                let (offer, enclosure) = (self.offer(with_answer)?, enclosure::of(self, with_answer)?);
                let url = self.task.table.get("url").filter(|_| self.task.is_drawing()).map(Value::word).transpose()?;
                match url.filter(|url| Editor::of(url).is_ok_and(|editor| editor == Editor::Penpa)) {
                    Some(url) => penpa::link_of_drawing(url, &offer, &enclosure)?,
                    None => penpa::link_of_figure(&offer, &enclosure)?,
                }
            }
        };
        if with_answer && !link.has_answer_check {
            let (cause, hint) = match self.outcome.answer() {
                Some(_) => ("it cannot compare such a solution", "solvers can compare their answer code instead"),
                None => ("the puzzle has no solution to compare with", "add its `solution`"),
            };
            let warning = Diagnostic::warning(format!("the link for {} has no answer check: {cause}", site.title()));
            diagnostics.push(warning.at(self.task.span("type")).in_puzzle(self.entry.id()).hint(hint));
        }
        Ok(link.url)
    }

    fn offer(&self, with_answer: bool) -> Result<Offer> {
        let clues = self.task.clues().ok_or_else(|| Diagnostic::error("it is a picture, and has no grid"))?;
        // A drawing that is no grid is one inset, with the solver's marks in it.
        let is_of_solver = |mark: &Mark| mark.owner == Owner::Solver || matches!(mark.motif, Motif::Inset { .. });
        // The editor has no way to draw a line or a border across an open edge as the figure does.
        let wraps = self.task.kind.geometry().is_some_and(|geometry| !geometry.is_staggered());
        let is_drawable = !wraps || !matches!(self.task.kind.subjects(), [SubjectKind::Loop | SubjectKind::Division]);
        let solution = self.outcome.answer().filter(|_| is_drawable).map(|(solved, key)| OfferedSolution {
            marks: solved.diagram(key).marks.into_iter().filter(is_of_solver).collect(),
            notation: solved.notation(),
        });
        let has_single_digits = match self.task.settings.get("digits") {
            Some(Setting::Digits(range)) => range.last <= 9,
            _ => self.task.kind.has_numbers_up_to_size() && clues.size().rows.max(clues.size().columns) <= 9,
        };
        Ok(Offer {
            title: self.text.title.clone(),
            author: self.text.author.clone(),
            rules: self.text.rules.clone(),
            figure: clues.diagram(self.outcome.key.as_ref()),
            mesh: clues.mesh().filter(|mesh| mesh.geometry.is_staggered()).cloned(),
            solution,
            checks_answer: with_answer,
            has_single_digits,
        })
    }
}
