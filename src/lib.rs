//! Typesets logic-puzzle contests.

mod board;
mod check;
mod cli;
mod commands;
mod contest;
mod diagnostic;
mod figure;
mod import;
mod input;
mod key;
mod limits;
mod lock;
mod logic;
mod output;
mod password;
mod pdf;
mod score;
mod types;
mod typeset;

pub use cli::run;
