//! The private items that `tests/internals/` and `fuzz/` reach. No release promises any of them.
//!
//! Unit tests would have the whole crate compiled a second time, which costs more than running every test.

pub mod exercise;
pub mod fuzzing;

pub mod board {
    pub use crate::board::{
        Cell, Centres, Corners, Grid, Kings, Lattice, Letter, Link, Links, Notation, PENTOMINOES, Regions, Ringed,
        Setting, Size, TETROMINOES,
    };
}

pub mod check {
    pub use crate::check::{Cache, Checker, Scope, Status};
}

pub mod compile {
    pub use crate::compile::{Build, CheckedChampionship, Encryption, compile};
}

pub mod contest {
    pub use crate::contest::{Championship, RoundChoice};
}

pub mod data {
    pub use crate::data::{FieldValue, NO_CLUE, PuzzleData};
}

pub mod diagnostic {
    pub use crate::diagnostic::{Diagnostic, Diagnostics, Result};
}

pub mod figure {
    pub use crate::figure::{
        Anchor, Canvas, Colour, Ends, Face, Figure, Grey, Label, Layer, Path, Point, Rect, Segment, Shape, Stroke,
        Weight, ink, point,
    };
}

pub mod input {
    pub use crate::input::dates::WrittenDate;
    pub use crate::input::{Source, Table, Text, Value, parse_toml};
}

pub mod key {
    pub use crate::key::{Key, Marks};
}

pub mod lock {
    pub use crate::lock::{LockFile, Record};
}

pub mod logic {
    pub use crate::logic::{
        Effort, Inconsistency, Int, Lit, Model, Rules, SubjectKind, Verdict, examine, solve_in_team_at_once,
    };
}

pub mod output {
    pub use crate::output::csv::{Cell, Csv};
    pub use crate::output::{
        Audience, OutputFile, OutputFolder, Owner, PasswordChange, Publication, Scope, create_file, fingerprint,
        names_in, replace_file,
    };
}

pub mod pdf {
    pub use crate::pdf::{Cipher, Pdf, write};
}

pub mod puzzlink {
    pub use crate::links::puzzlink::{Address, Format, Part, parts};
}

pub mod rules {
    pub use crate::rules::{AddedRule, RuleKind};
}

pub mod score {
    pub use crate::score::{PuzzleKey, Results, Scheme, Slip, could_become, score};
}

pub mod types {
    pub use crate::types::{Family, Imported, Kind, Parsed, Prover, Solved, Variant, formats};
}

pub mod typeset {
    pub use crate::typeset::{
        Artwork, Assets, Document, Fonts, Item, Options, Page, Picture, Placed, Run, Templates, TypesetError,
        pictures_in_markdown, typeset,
    };
}

pub mod world {
    pub use crate::world::{Clock, Files, World};
}

pub use crate::paper::MM;
pub use crate::password::{Password, PasswordFiles};
pub use crate::points::Points;
pub use crate::puzzle_id::PuzzleId;
pub use crate::sheet::SheetText;
pub use crate::watchdog::Budget;
