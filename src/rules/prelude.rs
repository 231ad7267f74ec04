//! The vocabulary that an extra rule's file is written in.

pub(super) use super::extra_rule::{ExtraRule, Host};
pub(super) use super::registry::register;
pub(super) use super::side_clues::SideClues;
pub(super) use crate::board::*;
pub(super) use crate::data::{Fields, Order};
pub(super) use crate::diagnostic::Result;
pub(super) use crate::figure::*;
pub(super) use crate::logic::*;
