//! Scripts that relate the boards. They see one plane, on which each board is a region.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Member;
use super::plane::Plane;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::puzzle::board::{Grid, Numerals, Range, Regions};
use crate::puzzle::data::{FieldValue, Fields, NO_CLUE, PuzzleData};
use crate::puzzle::logic::{Choice, Lit, Model, Shades, SubjectKind, Subjects};
use crate::puzzle::rules::{AnyRule, Host, Stage, Survey};
use crate::puzzle::sketch::Sketch;
use crate::puzzle::types::Variant;

pub fn run(variant: &Variant, members: &[Member], plane: &Plane) -> Result<Vec<Arc<dyn AnyRule>>> {
    if variant.scripts().next().is_none() {
        return Ok(Vec::new());
    }
    let given = PuzzleData::default();
    let mut fields = Fields::new(&given, None);
    fields.regions_in_force = Some(Regions::from_labels(&plane.spread(|board, _| Some(Some(board)), || None)));
    let token = |board: usize, cell| match members[board].data.get("grid")? {
        FieldValue::Grid(tokens) if tokens.size() == members[board].clues.size() => Some(tokens[cell].clone()),
        _ => None,
    };
    fields.read.set("grid", FieldValue::Grid(plane.spread(token, || NO_CLUE.to_owned())));
    let stage = Stage {
        host: Host { size: plane.size, shares_outside: false },
        subjects: subject_kinds(members)?,
        sketch: &Sketch::default(),
        fields_of_type: &[],
        is_plain: false,
        patterns_of: &|_| None,
        disguises_numbers: false,
        survey: &Survey { digits: digits(members), ..Survey::default() },
    };
    let mut scripts = Vec::new();
    for script in variant.scripts() {
        if !script.header().fields.is_empty() || script.header().numerals != Numerals::Plain {
            return Err(Diagnostic::error("a script that relates boards has no fields or numbers of its own")
                .at(&script.header().table.span)
                .hint("name it in the `with` of one board"));
        }
        scripts.push(script.run(script.scene(&mut fields, stage)?)?);
    }
    Ok(scripts)
}

fn subject_kinds(members: &[Member]) -> Result<&'static [SubjectKind]> {
    use SubjectKind::{Digits, Shading};
    let has = |member: &Member, subject| member.variant.kind.subjects().contains(&subject);
    if let Some(other) = members.iter().find(|member| !has(member, Digits) && !has(member, Shading)) {
        let message = format!("a script can relate digits and shading, but `{}` has neither", other.variant.kind.name);
        return Err(Diagnostic::error(message).hint("link its clues, with `?` and `linked`"));
    }
    Ok(match [Digits, Shading].map(|subject| members.iter().any(|member| has(member, subject))) {
        [true, true] => &[Digits, Shading],
        [true, false] => &[Digits],
        _ => &[Shading],
    })
}

/// From the lowest digit that any board can hold to the highest.
fn digits(members: &[Member]) -> Option<Range<u32>> {
    let mut held = BTreeSet::new();
    for member in members {
        let mut model = Model::for_a_look();
        model.ask_for_digits();
        let Some(bound) = member.prover.clone().and_then(|prover| prover.bind(&mut model)) else { continue };
        let cells = if model.is_spent() { None } else { bound.subjects().digits };
        held.extend(cells.iter().flat_map(Grid::values).flat_map(Choice::values).map(|(digit, _)| digit));
    }
    Some(Range::new(*held.first()?, *held.last()?))
}

/// A cell of a board without digits has none, and one of a board without shading is neither shaded nor unshaded.
pub fn subjects_on(plane: &Plane, boards: &[Subjects]) -> Subjects {
    let digit = |board: usize, cell| boards[board].digits.as_ref()?.get(cell).cloned();
    let shades = |pick: fn(&Shades) -> &Grid<Lit>| {
        plane.spread(|board, cell| pick(boards[board].shading.as_ref()?).get(cell).copied(), || Lit::FALSE)
    };
    let has_digits = boards.iter().any(|board| board.digits.is_some());
    let has_shading = boards.iter().any(|board| board.shading.is_some());
    Subjects {
        digits: has_digits.then(|| plane.spread(digit, || Choice::of([(None, Lit::TRUE)]))),
        shading: has_shading
            .then(|| Shades { shaded: shades(|shades| &shades.shaded), unshaded: shades(|shades| &shades.unshaded) }),
        ..Subjects::default()
    }
}
