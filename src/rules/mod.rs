//! Extra rules, which hold besides a type's own. Each is a source file and a sheet beside it.
//!
//! A rule sees only what kind of unknown its type has, so it suits every type of that kind, and any
//! number of rules combine.

mod any_rule;
mod extra_rule;
mod pairs;
mod prelude;
mod registry;

pub use any_rule::{AnyRule, BoundRules, Finding};
pub use registry::RuleKind;

// One line for each rule.
mod checkered;
mod greater_than;
mod kropki;
mod loop_through_regions;
mod regions;
