//! `symbols`, `draw`, and line art in a custom puzzle.
