//! f-puzzles links.
