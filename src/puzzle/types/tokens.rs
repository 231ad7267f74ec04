//! Sees to it that each token of a puzzle means something, where no code of its type does.

use super::Variant;
use super::plain_board::PlainBoard;
use crate::base::diagnostic::Result;
use crate::puzzle::board::Place;
use crate::puzzle::data::{FieldValue, Fields};
use crate::puzzle::rules::{Patterns, Scene, Script, Stage, TokenRole};

const UNREAD_HINT: &str = "let a script read it, or move a mere decoration to `draw`; \
                           for a rule that gridpress is not told, set `verify = \"solution\"`";

impl Variant {
    /// Gives the tokens that no script reads the meaning that a player would give them. One without such a meaning
    /// would be printed and ignored, so it is a fault, as is one that the type's header does not know.
    pub(super) fn settle_tokens(
        &self,
        mut board: Option<&mut PlainBoard>,
        fields: &mut Fields,
        stage: Stage,
    ) -> Result<()> {
        let must_be_read = board.is_some() && self.is_complete;
        if !must_be_read && self.kind.header().is_none() {
            return Ok(());
        }
        self.refuse_gaps(board.is_some(), fields);
        let scene = Scene::new(fields, stage.host.size, stage.subjects, stage.sketch);
        let (mut usual, mut unknown, mut undeclared) = (Vec::new(), Vec::new(), Vec::new());
        for (place, token) in scene.placed_tokens() {
            match self
                .patterns_of(field_at(place))
                .map(|patterns| patterns.role_of(&patterns.with_capitals(fields.numerals, token)))
            {
                Some(TokenRole::Usual) => usual.push((place, token)),
                Some(TokenRole::Unknown) => unknown.push((place, token)),
                None if must_be_read => undeclared.push((place, token)),
                Some(TokenRole::Clue) | None => {}
            }
        }
        for script in self.kind.scripts() {
            keep_unread(&mut undeclared, &script, fields, stage)?;
        }
        for script in self.scripts() {
            keep_unread(&mut undeclared, script, fields, stage)?;
            keep_unread(&mut unknown, script, fields, stage)?;
        }
        let mut lacks_meaning =
            |&(place, token): &(Place, &str)| !board.as_mut().is_some_and(|board| board.adopt(place, token, fields));
        usual.retain(&mut lacks_meaning);
        undeclared.retain(&mut lacks_meaning);
        for (place, token) in undeclared {
            report(fields, place, stage, format!("no rule reads the `{token}` at {place}"), UNREAD_HINT);
        }
        for (place, token) in usual.into_iter().chain(unknown) {
            let expected = self.patterns_of(field_at(place)).map(Patterns::in_words).unwrap_or_default();
            report(fields, place, stage, format!("cannot read `{token}` at {place}"), &format!("a clue is {expected}"));
        }
        Ok(())
    }

    pub(super) fn patterns_of(&self, field: &str) -> Option<&'static Patterns> {
        let headers = std::iter::successors(Some(self.kind), |kind| kind.base()).filter_map(|kind| kind.header());
        headers.flat_map(|header| &header.fields).find(|own| own.spec.name == field)?.tokens.as_ref()
    }

    /// The rules of a script that has not thought of them could go wrong on gaps and on cells in no region.
    fn refuse_gaps(&self, is_plain: bool, fields: &mut Fields) {
        if !is_plain || fields.mesh.is_some() || self.kind.header().is_none() || self.kind.may_have_gaps() {
            return;
        }
        let gap = match fields.read.get("grid") {
            Some(FieldValue::Grid(tokens)) => tokens.values().iter().position(|token| token == "_"),
            _ => None,
        };
        if let Some(index) = gap {
            fields.report_token(
                "grid",
                index,
                format!("a board of `{}` has no gaps", self.kind.name),
                "take the `_` out",
            );
        }
        let has_black_cells =
            self.patterns_of("grid").is_some_and(|patterns| patterns.role_of("#") == TokenRole::Usual);
        let outsider = fields
            .regions_in_force
            .as_ref()
            .and_then(|regions| regions.black_cells().values().iter().position(|&is_black| is_black));
        if let Some(index) = outsider.filter(|_| !has_black_cells) {
            fields.report_token(
                "regions",
                index,
                format!("each cell of `{}` is in a region", self.kind.name),
                "give it a label",
            );
        }
    }
}

fn keep_unread(tokens: &mut Vec<(Place, &str)>, script: &Script, fields: &mut Fields, stage: Stage) -> Result<()> {
    if !tokens.is_empty() {
        let read = script.places_read(&script.scene(fields, stage)?)?;
        tokens.retain(|(place, _)| !read.contains(place));
    }
    Ok(())
}

fn field_at(place: Place) -> &'static str {
    if let Place::Outside(slot) = place { slot.side.name() } else { "grid" }
}

fn report(fields: &mut Fields, place: Place, stage: Stage, message: String, hint: &str) {
    let index = match place {
        Place::Outside(slot) if slot.side.faces_rows() => slot.lane.start.row as usize,
        Place::Outside(slot) => slot.lane.start.column as usize,
        Place::Cell(cell) => stage.host.size.index(cell),
        _ => 0,
    };
    fields.report_token(field_at(place), index, message, hint);
}
