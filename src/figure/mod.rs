//! A puzzle as plain shapes and text, in cell units, with y pointing down.

mod shape;

pub use shape::*;
