//! The TOML file beside a type's source: its names, fields, words and example.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::reach::Reaches;
use crate::puzzle::board::Geometry;
use crate::puzzle::generate::Declarations;
use crate::puzzle::key::Method;
use crate::puzzle::sheet::FieldList;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    /// The base type of a variant. It supplies the fields, methods and answer phrases that are left out.
    pub extends: Option<String>,
    /// For linked boards: the type of a board that names none.
    pub board_type: Option<String>,
    /// Its board, unless that is a plain one of squares.
    pub geometry: Option<Geometry>,
    /// The extra rules that hold besides those in the type's code.
    #[serde(default)]
    pub with: Vec<String>,
    #[serde(default)]
    pub other_names: Vec<String>,
    /// What the manual says besides the rules, such as which form of them this is.
    pub help: Option<String>,
    pub fields: Option<FieldList>,
    #[serde(default)]
    pub alphabet: Declarations,
    /// The settings that the figure shows. Puzzles that differ only in those share a heading.
    #[serde(default)]
    pub shown: Vec<String>,
    #[serde(default)]
    pub key: KeySheet,
    /// For a type of several grids: what each extra rule means on it.
    pub reach: Option<Reaches>,
    /// The rules that a script can replace: a short name for each, and its words.
    #[serde(default)]
    pub replaceable: IndexMap<String, String>,
    /// The words of each other rule, and why it must stay.
    #[serde(default)]
    pub irreplaceable: IndexMap<String, String>,
    pub en: Wording,
    pub de: Wording,
    /// A script may have its words in further languages.
    #[serde(skip)]
    pub translations: BTreeMap<String, Wording>,
    /// A puzzle's fields, which the contest file's reader reads.
    pub example: Option<IgnoredAny>,
    /// For a type that can have no example: the lines of a puzzle to paste.
    pub sample: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeySheet {
    /// The default first. `longest` comes with `runs` and with `segments`.
    pub methods: Option<Vec<Method>>,
    pub blank: Option<String>,
    /// A set of answer phrases in the language files.
    pub reading: Option<String>,
    /// Whether a board may have gaps, so that the answer paragraph must say that a code skips them.
    #[serde(default)]
    pub gaps: bool,
    /// Whether `digits` may leave cells empty, so that the answer paragraph must then say how to enter them.
    #[serde(default)]
    pub spare_cells: bool,
    /// Whether no cell holds a number above the board's side.
    #[serde(default)]
    pub up_to_size: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wording {
    pub name: String,
    /// Without it, those of the base, and then the sentence of each extra rule.
    pub rules: Option<String>,
    /// What the sentences of extra rules call its shaded cells and the others, such as "cells with a mine".
    pub shaded: Option<String>,
    pub unshaded: Option<String>,
    /// A sentence that follows those of the rules for digits, on a type whose cells hold letters.
    pub digits: Option<String>,
    #[serde(default)]
    pub answer: BTreeMap<Method, String>,
}
