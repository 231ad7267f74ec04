//! What the roster shows to be wrong about the rows and columns that reading a table has passed over.

use crate::base::diagnostic::Diagnostic;
use crate::contest::score::columns::PLAYER;
use crate::contest::score::findings::{Findings, column_remedies, player_remedies, quoted};
use crate::contest::score::layout;
use crate::contest::score::naming::Naming;
use crate::contest::score::players::Players;
use crate::contest::score::rounds::Excerpt;
use crate::contest::score::scheme::Scheme;
use crate::contest::score::summary_rows::is_summary_word;
use crate::contest::score::table::Table;

/// How many rows show what a column holds.
const SAMPLED_ROWS: usize = 50;

/// `playing` has the places of the players whose rows were read.
pub fn check(scheme: &Scheme, sent: &Excerpt, players: &Players, playing: &[usize], findings: &mut Findings) {
    // Reading the table has reported these faults.
    let Ok(table) = layout::find_table(scheme, sent.source) else { return };
    let table = table.restricted(sent.rows.as_deref());
    let Ok(naming) = Naming::of(scheme, &table.header) else { return };
    if naming.name.is_none() {
        doubt_unread_names(scheme, &table, naming, players, findings);
    }
    let is_missing = |&(place, name): &(usize, &str)| is_summary_word(name) && !playing.contains(&place);
    for (place, name) in players.list.iter().map(|player| player.name.as_str()).enumerate().filter(is_missing) {
        let is_theirs = |text: &str| players.named(text).contains(&place) && layout::is_player(scheme, text).is_none();
        let mut filled = table.rows().filter(|row| row.cells().filter(|cell| !cell.is_empty()).count() > 1);
        if let Some(row) = filled.find(|row| is_theirs(naming.name(row).text())) {
            let doubt = Diagnostic::error(format!("`{name}` is on the roster, but this row looks like a summary"));
            let hint = format!("under [scoring], write `is_player = {{ {} = true }}`, or `false`", quoted(name));
            findings.doubt(doubt.at(&row.span()).hint(hint).settled_by(player_remedies(name)));
        }
    }
}

/// Where numbers alone are read, a column that only counts the rows would pass for them. Names beside it show that.
fn doubt_unread_names(scheme: &Scheme, table: &Table, naming: Naming, players: &Players, findings: &mut Findings) {
    for row in table.rows().take(SAMPLED_ROWS).filter(|_| !PLAYER.is_named(scheme)) {
        let numbered = players.named(naming.name(&row).text());
        let names_another = |text: &str| {
            let named = players.by_name.get(&players.names.identity(text));
            text.contains(char::is_alphabetic)
                && named.is_some_and(|named| !named.iter().any(|one| numbered.contains(one)))
        };
        if let Some(column) = row.cells().position(|cell| cell.text().len() > 1 && names_another(cell.text())) {
            let heading = table.header.cell(Some(column)).text();
            let message =
                format!("the column `{heading:.60}` is not read, and names another player than the number does");
            let hint = format!("under [scoring.columns], write `player = {}`, or `player = false`", quoted(heading));
            let doubt = Diagnostic::error(message).at(&row.span()).hint(hint);
            return findings.doubt(doubt.settled_by(column_remedies("player", Some(heading))));
        }
    }
}
