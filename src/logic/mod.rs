//! The vocabulary in which types state their rules, and the solver under it.
//!
//! A type states its rules once, on a [`Model`]. Checking a solution, solving and the proof of
//! uniqueness are three questions to that one statement.

#[cfg(test)]
mod audit;
mod automaton;
mod choice;
mod connectivity;
mod count;
mod cycles;
mod division;
mod explain;
mod lines;
mod lit;
mod model;
mod numbering;
mod placement;
mod polygon;
mod proof;
mod relay;
mod rule;
mod search;
mod shading;

#[cfg(test)]
pub use audit::Audit;
pub use choice::Choice;
pub use connectivity::Graph;
pub use division::Division;
pub use explain::Broken;
pub use lines::Lines;
pub use lit::Lit;
pub use model::{Exhausted, Model};
pub use numbering::Numbering;
pub use placement::Placements;
pub use polygon::Polygon;
pub use proof::{Effort, Rules, SolutionOf, Unknown, Verdict, examine};
pub use relay::Stop;
pub use rule::Rule;
pub use search::{Cuts, State};
