//! The vocabulary in which types state their rules, and the solver under it.
//!
//! A type states its rules once, on a [`Model`]. Checking a solution, solving and the proof of
//! uniqueness are three questions to that one statement.

mod allowance;
#[cfg(test)]
mod audit;
mod automaton;
mod block_clues;
mod blocks;
mod broken;
mod choice;
mod closed_loop;
mod completion;
mod connectivity;
mod count;
mod cycles;
mod deductions;
mod division;
mod dominoes;
mod exchange;
mod explain;
mod groups;
mod int;
mod lines;
mod lit;
mod measures;
mod model;
mod numbers;
mod placement;
mod proof;
mod propagators;
mod relay;
mod rule;
mod search;
mod sequence;
mod shading;
mod solver;
mod subject;
mod team;
mod trial;
mod unknown;

pub use allowance::Exhausted;
#[cfg(test)]
pub use audit::{Audit, solve_in_team_at_once};
pub use block_clues::BlockEntry;
pub use blocks::Block;
pub use broken::Broken;
pub use choice::{Choice, Filling};
pub use closed_loop::Loop;
pub use completion::{Completed, Completion};
pub use connectivity::Graph;
pub use count::Tally;
pub use division::Division;
pub use groups::Members;
pub use int::Int;
pub use lines::Lines;
pub use lit::Lit;
pub use model::Model;
pub use numbers::{Bound, ClueNumber, NumberId, OpenNumbers, PendingNumber, WrittenNumber};
pub use placement::Placements;
pub use proof::{Effort, Inconsistency, Verdict, examine};
pub use propagators::{Lemmas, State};
pub use relay::Waypoint;
pub use rule::Rule;
pub use subject::{Shades, Subject, SubjectKind, Subjects};
pub use trial::{Census, NearSolution, Outset, Trial};
pub use unknown::{Rules, SolutionOf, Unknown};
