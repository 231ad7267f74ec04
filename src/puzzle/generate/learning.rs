//! Works out the alphabet of a field. What is declared counts first, then the example, and then a script's header.

use super::alphabet::Alphabet;
use super::declared::Shape;
use super::draft::{Clue, Draft, Site, side_named};
use super::form::{Form, is_capital, patterns_of};
use super::sources::Sources;
use crate::puzzle::board::{Cell, CellList, Setting, Side, Size, Spot, Step};
use crate::puzzle::data::{FieldKind, FieldValue, PuzzleData, side_of};
use crate::puzzle::rules::Places;
use crate::puzzle::sheet::FieldSpec;

/// The size of an example where nothing tells another.
pub const USUAL_SIZE: Size = Size::new(5, 5);
/// A small board cannot show more kinds of token in one field.
const MOST_KINDS: usize = 5;

/// The alphabet of one field, or of all sides in `sides`. `stated` has the settings, and any `symbols` and `signs`.
pub fn learn(spec: &FieldSpec, sides: &[&str], sources: &Sources, stated: &PuzzleData) -> Alphabet {
    let mut fields = match spec.kind {
        FieldKind::Outside => sides.iter().map(|&side| side.to_owned()).collect(),
        FieldKind::Sides => Side::ALL.iter().map(|&side| side_of(&spec.name, side)).collect(),
        _ => vec![spec.name.clone()],
    };
    let declared = sources.declared(&spec.name).cloned().unwrap_or_default();
    let mut example = sources.example.clone();
    let seen = |example: &Option<Draft>, fields: &[String]| -> Vec<Clue> {
        example.iter().flat_map(|draft| &draft.clues).filter(|clue| fields.contains(&clue.field)).cloned().collect()
    };
    let shape = declared.places.filter(|&shape| suits(shape, spec.kind));
    let shape = shape.unwrap_or_else(|| shape_of(spec, &seen(&example, &fields), sources));
    if let Some(example) = example.as_mut().filter(|_| shape == Shape::EachCell) {
        example.split_lists(&spec.name);
    }
    let seen = seen(&example, &fields);
    if !seen.is_empty() {
        fields.retain(|field| seen.iter().any(|clue| clue.field == *field));
    }
    let example = example.filter(|_| !seen.is_empty());
    let tokens = Vec::from_iter(seen.iter().map(|clue| clue.token.clone()));
    let stated_patterns = match &declared.tokens[..] {
        [] if !tokens.is_empty() => Some(patterns_of(&tokens)),
        [] => patterns_in_header(spec, sources, stated),
        patterns => Some(patterns.to_vec()),
    };
    let learnt_on = example.as_ref().map_or(USUAL_SIZE, |example| example.size);
    let mut alphabet = Alphabet {
        is_guessed: stated_patterns.is_none(),
        forms: forms(&stated_patterns.unwrap_or(vec!["{number}".to_owned()]), &declared.more, &tokens, stated),
        count: declared.count.unwrap_or(if seen.is_empty() { usual_count(shape, fields.len()) } else { seen.len() }),
        lengths: lengths(&seen, learnt_on),
        margin: example
            .as_ref()
            .map_or(0, |example| example.size_of_grid(&spec.name).rows.saturating_sub(learnt_on.rows)),
        is_full: false,
        rule: None,
        is_lettered: false,
        fields,
        shape,
        tokens,
        learnt_on,
        declared,
    };
    alphabet.is_full = example.is_some_and(|example| alphabet.room(&example) == Some(alphabet.count));
    alphabet
}

fn forms(patterns: &[String], more: &[String], tokens: &[String], stated: &PuzzleData) -> Vec<Form> {
    let mut letters = match stated.setting("letters") {
        Some(Setting::Letters(range)) => range.iter().map(|letter| letter.to_string()).collect(),
        _ => Vec::from_iter(tokens.iter().filter(|token| is_capital(token)).cloned()),
    };
    if letters.is_empty() {
        letters = ["A", "B", "C"].map(str::to_owned).to_vec();
    }
    let mut forms = Vec::new();
    for (index, pattern) in patterns.iter().chain(more).enumerate() {
        let is_required = index < patterns.len().min(MOST_KINDS) && pattern != "{black}";
        let mut form = Form::new(pattern, &letters, is_required);
        form.learn(tokens);
        forms.push(form);
    }
    forms
}

/// None if nothing states them.
fn patterns_in_header(spec: &FieldSpec, sources: &Sources, stated: &PuzzleData) -> Option<Vec<String>> {
    let given = match stated.get("signs") {
        Some(FieldValue::Tokens(signs)) => format!("{{{}}}", signs.join("|")),
        _ if stated.get("letters").is_some() => "{letter}".to_owned(),
        _ => "{given}".to_owned(),
    };
    if let Some(patterns) = sources.header_field(&spec.name).and_then(|field| field.tokens.as_ref()) {
        let patterns = Vec::from_iter(patterns.iter().map(|pattern| pattern.replace("{given}", &given)));
        return Some(patterns).filter(|patterns| !patterns.is_empty());
    }
    if matches!(spec.kind, FieldKind::CellLists | FieldKind::CellListSets) {
        return Some(vec![String::new()]);
    }
    let own_symbols = if let Some(FieldValue::Words(entries)) = stated.get("symbols") { &entries[..] } else { &[] };
    let symbols = own_symbols.iter().chain(sources.headers.iter().flat_map(|header| &header.symbols));
    let mut drawn = Vec::from_iter(symbols.filter_map(|entry| Some(entry.split_once(" = ")?.0.to_owned())));
    for name in &mut drawn {
        if name == "number" || name == "other" {
            *name = "{number}".to_owned();
        }
    }
    if spec.name != "grid" {
        None
    } else if given != "{given}" {
        Some(vec![given])
    } else {
        Some(drawn).filter(|drawn| !drawn.is_empty())
    }
}

fn suits(shape: Shape, kind: FieldKind) -> bool {
    kind == if matches!(shape, Shape::Region | Shape::Crossword) { FieldKind::Grid } else { FieldKind::CellLists }
}

fn shape_of(spec: &FieldSpec, seen: &[Clue], sources: &Sources) -> Shape {
    let regions = sources.example.as_ref().and_then(|example| example.regions.as_ref());
    let heads_region = |clue: &Clue| match (&clue.site, regions) {
        (Site::Cell(cell), Some(regions)) => regions.around(*cell).first() == Some(cell),
        _ => false,
    };
    match spec.kind {
        FieldKind::Grid if seen.len() > 1 && seen.iter().all(heads_region) => Shape::Region,
        FieldKind::Grid => Shape::Cell,
        FieldKind::Outside | FieldKind::Sides => Shape::Beside,
        FieldKind::CellListSets => Shape::Copies,
        FieldKind::CellLists => match sources.header_field(&spec.name).map(|field| field.places) {
            Some(Places::EachCell) => Shape::EachCell,
            Some(Places::Edge | Places::Step) => Shape::Edge,
            Some(Places::Corner) => Shape::Corner,
            Some(Places::Point) => Shape::Point,
            Some(Places::Cells) if seen.len() != 1 => Shape::Cage,
            _ if seen.is_empty() => Shape::Line,
            _ => shape_of_lists(seen, sources.example.as_ref().map_or(USUAL_SIZE, |example| example.size)),
        },
        _ => Shape::Listed,
    }
}

fn shape_of_lists(seen: &[Clue], size: Size) -> Shape {
    let lists = Vec::from_iter(seen.iter().map(|clue| clue.site.cells(size)));
    let all = |fits: &dyn Fn(&[Cell]) -> bool| lists.iter().all(|cells| fits(cells));
    let cells_around = |cells: &[Cell]| Spot::of(&CellList::of(cells.iter().copied())).map(|spot| spot.cells().count());
    let steps_in =
        |cells: &[Cell], steps: &[Step]| cells.windows(2).all(|pair| steps.contains(&pair[0].step_to(pair[1])));
    let is_diagonal = |cells: &[Cell]| {
        Step::DIAGONAL.iter().any(|&step| {
            steps_in(cells, &[step])
                && !size.contains(cells[0] + -step)
                && !size.contains(cells[cells.len() - 1] + step)
        })
    };
    if all(&|cells| cells_around(cells) == Some(2)) {
        Shape::Edge
    } else if all(&|cells| cells_around(cells) == Some(4)) {
        Shape::Corner
    } else if all(&|cells| cells_around(cells).is_some()) {
        Shape::Point
    } else if all(&is_diagonal) {
        Shape::Diagonal
    } else if all(&|cells| steps_in(cells, Step::ALL)) {
        Shape::Line
    } else if lists.len() == 1 {
        Shape::EachCell
    } else {
        Shape::Cage
    }
}

fn lengths(seen: &[Clue], size: Size) -> Option<(usize, usize)> {
    let length =
        |clue: &Clue| if let Site::Copies(copies) = &clue.site { copies[0].len() } else { clue.site.cells(size).len() };
    let lengths = || seen.iter().filter(|clue| clue.site != Site::Copies(Vec::new())).map(length);
    match (lengths().min(), lengths().max()) {
        (Some(least), Some(most)) if least == size.columns && most == least => None,
        (Some(least), Some(most)) => Some((least.max(2), most.max(least + 1))),
        _ => Some((2, 4)),
    }
}

/// On a board of the usual size.
fn usual_count(shape: Shape, sides: usize) -> usize {
    match shape {
        Shape::Cell => 7,
        Shape::Beside => 2 + 2 * sides.min(3),
        Shape::Region | Shape::EachCell | Shape::Edge | Shape::Point => 4,
        Shape::Copies => 1,
        _ => 3,
    }
}

/// The sides that hold like clues: those with letters, and the others.
pub fn like_sides<'a>(sides: &[&'a str], sources: &Sources) -> Vec<Vec<&'a str>> {
    let clues = || sources.example.iter().flat_map(|example| &example.clues);
    let has_letters = |side: &&str| clues().any(|clue| clue.field == *side && is_capital(&clue.token));
    let (lettered, others) = sides.iter().copied().filter(|side| side_named(side).is_some()).partition(has_letters);
    [lettered, others].into_iter().filter(|sides: &Vec<&str>| !sides.is_empty()).collect()
}
