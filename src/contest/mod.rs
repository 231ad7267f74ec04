//! From a contest's files to named bytes. `file` reads them, `check` proves the puzzles, `edition` words the documents,
//! `lock` holds them to what was handed out, and `score` ranks the results. Start at `compile`, which runs the steps.

pub mod archive;
pub mod authoring;
pub mod check;
pub mod compile;
pub mod edition;
pub mod errata;
pub mod file;
pub mod lock;
pub mod output;
pub mod password;
pub mod points;
pub mod samples;
pub mod score;
pub mod standings;
pub mod studio;
