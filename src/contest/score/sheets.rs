//! Which sheets of a workbook are tables to read. The field `sheets` under `[scoring]` decides where it speaks.

use std::sync::Arc;

use super::columns::normalized;
use super::findings::quoted;
use crate::base::diagnostic::Remedy;
use crate::base::input::Source;

type Sources = Vec<Arc<Source>>;

/// The results and the rulings, of which a workbook may hold both: its sheet `Rulings` is read as those.
pub fn results_and_rulings(results: Sources, mut rulings: Sources) -> (Sources, Sources) {
    let is_rulings = |source: &Arc<Source>| {
        source.sheet().is_some_and(|name| ["rulings", "entscheidungen"].contains(&normalized(name).as_str()))
    };
    for file in rulings.clone().chunk_by(are_of_one_workbook).filter(|file| file.iter().any(is_rulings)) {
        rulings.retain(|source| source.path() != file[0].path() || is_rulings(source));
    }
    if results.iter().all(is_rulings) {
        return (results, rulings);
    }
    let (beside, results): (Sources, Sources) = results.into_iter().partition(is_rulings);
    for sheet in beside {
        if rulings.iter().all(|known| known.name() != sheet.name()) {
            rulings.push(sheet);
        }
    }
    (results, rulings)
}

pub fn are_of_one_workbook(one: &Arc<Source>, other: &Arc<Source>) -> bool {
    one.sheet().is_some() && one.path() == other.path()
}

/// The answer that a sheet is not to be read. A CSV file has none.
pub fn leave_out(source: &Source) -> Option<Remedy> {
    let name = source.sheet()?;
    Some(Remedy::set(format!("Leave out the sheet `{name:.60}`"), format!("scoring.sheets.{}", quoted(name)), false))
}

/// The answers to which round a sheet is about, and a hint that says the same.
pub fn ask_for_round(name: &str, source: &Source) -> (String, Vec<Remedy>) {
    let field = quoted(name);
    let hint = format!(
        "name the sheet after its round; or, under [scoring], write `sheets = {{ {field} = \"its round's id\" }}`, or `false` to leave it out"
    );
    let ask = Remedy::ask("The id of its round is", format!("scoring.sheets.{field}"));
    (hint, [ask].into_iter().chain(leave_out(source)).collect())
}
