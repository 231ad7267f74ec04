//! The vocabulary that a type's file is written in.

pub(super) use super::Puzzle;
pub(super) use super::link::puzzlink;
pub(super) use super::registry::register;
pub(super) use super::transcription::penpa;
pub(super) use crate::board::*;
pub(super) use crate::data::Fields;
pub(super) use crate::diagnostic::Result;
pub(super) use crate::figure::*;
pub(super) use crate::key::Readout;
pub(super) use crate::logic::*;
