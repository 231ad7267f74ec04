//! A puzzle's clues as the page edits them on the grid: field by field, and also where the type cannot read them.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::base::diagnostic::Result;
use crate::base::geometry::Figure;
use crate::base::input::Table;
use crate::contest::file::Entry;
use crate::print::typeset::{Artwork, Fonts};
use crate::puzzle::board::{CellList, Side, Size};
use crate::puzzle::data::{FieldKind, FieldValue, Fields, NO_CLUE, PuzzleData, side_of};
use crate::puzzle::figure::{Canvas, ink};
use crate::puzzle::rules::RuleKind;
use crate::puzzle::sheet::FieldSpec;
use crate::puzzle::types::Variant;

const CELL_MM: f32 = 10.0;
const MOST_SAMPLES: usize = 16;

/// An SVG file, and the part of the board's plane that it shows, in cells.
pub fn picture(figure: Figure, fonts: &Fonts) -> Result<Value> {
    let artwork = Artwork::of_figure(&Arc::new(figure), CELL_MM, fonts)?;
    let area = artwork.area_in_cells().map(|area| [area.min.x, area.min.y, area.max.x, area.max.y]);
    Ok(json!({ "svg": artwork.svg()?, "area": area }))
}

/// The clues as they are written, whether or not they make sense to their type.
pub struct Draft {
    pub variant: Variant,
    pub data: PuzzleData,
    pub size: Size,
    /// The clues of the examples of its type and rules, which show what each field may hold.
    examples: Vec<(PuzzleData, Size)>,
}

impl Draft {
    /// None for a picture, a drawing, linked boards, hexagons and triangles, and where nothing tells the size.
    pub fn of(entry: &Entry, table: &Table) -> Option<Self> {
        let variant = entry.variant.clone()?;
        // The editor's cells are squares, and its regions end at the edge.
        if variant.kind.geometry().is_some_and(|geometry| geometry.is_staggered() || table.get("regions").is_some()) {
            return None;
        }
        let task = entry.readable_task();
        if variant.kind.has_boards() || task.is_some_and(|task| task.is_drawing() || task.clues().is_none()) {
            return None;
        }
        let data = PuzzleData::from_toml(table, variant.data_fields()).0;
        let examples = examples(&variant);
        let told = || {
            let fields = Fields::new(&data, None);
            let has_corners = examples.iter().any(|(data, size)| is_on_corners(data, "grid", *size));
            if has_corners { fields.size_from_corners() } else { fields.size() }.ok()
        };
        let size = task.and_then(|task| Some(task.clues()?.size())).or_else(told)?;
        Some(Self { variant, data, size, examples })
    }

    /// The size of a field's grid, which has one more row and column if its clues are on the cells' corners.
    pub fn size_of(&self, field: &str) -> Size {
        let own = [(&self.data, self.size)].into_iter();
        let mut known = own.chain(self.examples.iter().map(|(data, size)| (data, *size)));
        if known.any(|(data, size)| is_on_corners(data, field, size)) { self.size.grown(1) } else { self.size }
    }

    /// The board with its tokens and regions, for clues that their type cannot draw yet.
    pub fn plain_figure(&self) -> Figure {
        let mut canvas = Canvas::new(self.size);
        canvas.grid(ink::GRID);
        for (_, value) in self.data.iter() {
            match value {
                FieldValue::Regions(regions) if regions.size() == self.size => canvas.regions(regions),
                FieldValue::Grid(tokens) if tokens.size() == self.size => {
                    canvas.clues(&tokens.map(|token| Some(token.clone()).filter(|token| token != NO_CLUE)));
                }
                _ => {}
            }
        }
        let mut sized = self.data.clone();
        sized.set("size", FieldValue::Size(self.size));
        canvas.outside(&sized.outside());
        canvas.finish().paint()
    }

    /// One for each field that can be edited on the grid. The sides of a board share one.
    pub fn tools(&self) -> Vec<Value> {
        let fields = self.variant.fields();
        let mut tools: Vec<Value> = fields.iter().filter_map(|field| self.tool(field)).collect();
        let outside: Vec<&FieldSpec> = fields.into_iter().filter(|field| field.kind == FieldKind::Outside).collect();
        if let Some(first) = outside.first() {
            let sides = Side::ALL.iter().filter(|side| outside.iter().any(|field| field.name == side.name()));
            tools.push(self.outside_tool("outside", &first.help, sides.map(|&side| (side, side.name().to_owned()))));
        }
        tools.sort_by_key(|tool| tool["field"] != "grid");
        tools
    }

    fn tool(&self, FieldSpec { name, kind, help }: &FieldSpec) -> Option<Value> {
        let mut tool = match (kind, self.data.get(name)) {
            (FieldKind::Grid, value) => {
                let size = self.size_of(name);
                let tokens = match value {
                    Some(FieldValue::Grid(tokens)) if tokens.size() == size => tokens.values(),
                    _ => &[],
                };
                json!({ "kind": "tokens", "is_on_corners": size != self.size, "tokens": tokens, "samples": self.samples(name) })
            }
            (FieldKind::Regions | FieldKind::RegionsWithGaps, _) => json!({ "kind": "regions" }),
            (FieldKind::Sides, _) => {
                return Some(self.outside_tool(name, help, Side::ALL.iter().map(|&side| (side, side_of(name, side)))));
            }
            (FieldKind::CellLists | FieldKind::CellListSets, value) => {
                let items: Vec<Value> = match value {
                    Some(FieldValue::CellLists(lists)) => {
                        lists.iter().map(|list| item(std::slice::from_ref(list))).collect()
                    }
                    Some(FieldValue::CellListSets(sets)) => sets.iter().map(|set| item(set)).collect(),
                    _ => Vec::new(),
                };
                let has_sets = *kind == FieldKind::CellListSets;
                json!({ "kind": "lists", "has_sets": has_sets, "items": items, "samples": self.samples(name) })
            }
            _ => return None,
        };
        (tool["field"], tool["help"]) = (json!(name), json!(help));
        Some(tool)
    }

    fn outside_tool(&self, name: &str, help: &str, sides: impl Iterator<Item = (Side, String)>) -> Value {
        let (mut described, mut samples) = (serde_json::Map::new(), Vec::new());
        for (side, field) in sides {
            let tokens = if let Some(FieldValue::Tokens(tokens)) = self.data.get(&field) { &tokens[..] } else { &[] };
            samples.extend(self.samples(&field));
            described.insert(side.name().to_owned(), json!({ "field": field, "tokens": tokens }));
        }
        json!({ "kind": "outside", "field": name, "help": help, "sides": described, "samples": shortlist(samples) })
    }

    /// Tokens or values that the examples have in a field.
    fn samples(&self, field: &str) -> Vec<String> {
        let mut samples = Vec::new();
        for (example, _) in &self.examples {
            match example.get(field) {
                Some(FieldValue::Grid(tokens)) => samples.extend_from_slice(tokens.values()),
                Some(FieldValue::Tokens(tokens)) => samples.extend_from_slice(tokens),
                Some(FieldValue::CellLists(lists)) => {
                    samples.extend(lists.iter().filter_map(|list| list.value.clone()))
                }
                _ => {}
            }
        }
        shortlist(samples)
    }
}

fn shortlist(mut tokens: Vec<String>) -> Vec<String> {
    tokens.retain(|token| token != NO_CLUE);
    tokens.sort_by_key(|token| (token.len(), token.clone()));
    tokens.dedup();
    tokens.truncate(MOST_SAMPLES);
    tokens
}

fn item(lists: &[CellList]) -> Value {
    let cells = lists.iter().flat_map(|list| &list.cells).map(|cell| [cell.row, cell.column]);
    let text: Vec<String> = lists.iter().map(CellList::to_string).collect();
    json!({ "cells": cells.collect::<Vec<_>>(), "text": text.join(" / "), "value": lists.first().and_then(|list| list.value.as_ref()) })
}

fn is_on_corners(data: &PuzzleData, field: &str, board: Size) -> bool {
    matches!(data.get(field), Some(FieldValue::Grid(tokens)) if tokens.size() == board.grown(1))
}

fn examples(variant: &Variant) -> Vec<(PuzzleData, Size)> {
    let of_rules =
        variant.added_rules().iter().filter_map(|rule| Variant::of_example(RuleKind::named(&rule.identity())?));
    let read = |variant: Variant| {
        let example = variant.example()?;
        let data = PuzzleData::from_toml(example, variant.data_fields()).0;
        let solution = example.get("solution").and_then(|solution| solution.text().ok());
        let size = variant.read(&data, solution).0?.board.clues.size();
        Some((data, size))
    };
    [Variant::of(variant.kind)].into_iter().chain(of_rules).filter_map(read).collect()
}
