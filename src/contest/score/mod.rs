//! From the players' results to the standings: right, or a list of the doubts that could change them.
//!
//! Start at `request`, which decides all that the command does. `tally` has the steps: each round's table is read
//! (`submissions` online, `paper` in a hall), `players` tells who is who, or `enrolment` by the `roster`, the `rulings`
//! are read, and each round is marked and ranked. `totals` adds the rounds up, `teams` makes their table, and a
//! `playoff` reorders the top. `proposal` is the command `points`, which reads its tables alike.

mod added_ruling;
mod answer;
mod bonus;
mod built_key;
mod code;
mod code_lines;
mod columns;
mod damage;
mod difficulty;
mod earlier_key;
mod enrolment;
mod findings;
mod groups;
mod layout;
mod marking;
mod names;
mod naming;
mod paper;
mod players;
mod playoff;
mod proposal;
mod qualification;
mod questions;
mod ranking;
mod readings;
mod request;
mod roster;
mod rounds;
mod rulings;
mod scheme;
mod sheets;
mod spellings;
mod submissions;
mod summary_rows;
mod table;
mod tally;
mod teams;
mod test_times;
mod times;
mod totals;
mod workbook;

pub use added_ruling::with_ruling;
pub use built_key::BuiltKeys;
pub use proposal::propose;
pub use request::{Request, Scored, hold_to_key};
pub use roster::{Member, Roster};
pub use rounds::Rounds;
pub use workbook::read_tables;
#[cfg(any(test, fuzzing))]
pub use {scheme::PuzzleKey, scheme::Scheme, tally::tally};

#[cfg(test)]
mod tests;
