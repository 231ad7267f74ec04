//! `gridpress export --round`: the links of one round.

use super::{Reply, Target, counted, export};
use crate::contest::RoundChoice;
use crate::diagnostic::Diagnostics;
use crate::world::Files;

pub fn run(target: &Target, files: &dyn Files, reply: &mut Reply) {
    if matches!(target.round, RoundChoice::All) {
        return export::run(&target.file, files, reply);
    }
    let mut faults = Diagnostics::default();
    let chosen = target.read(files, &mut faults).rounds.pop();
    reply.diagnostics.extend(faults.into_iter().filter(|fault| fault.puzzle.is_none()));
    let Some(contest) = chosen else { return };
    let Some(round) = &contest.round else { return };

    let mut all = Reply::default();
    export::run(&target.file, files, &mut all);
    let lines: Vec<&str> =
        all.output.split_inclusive('\n').filter(|line| line.starts_with(&format!("{}.", round.number))).collect();
    reply.output = lines.concat();
    reply.summary = format!("Exported {} of {}", lines.len(), counted(contest.entries.len(), "puzzle"));
    let own = all.diagnostics.into_iter().filter(|fault| fault.puzzle.is_some_and(|id| id.round == Some(round.number)));
    reply.diagnostics.extend(own);
}
