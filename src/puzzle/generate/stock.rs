//! All the clues that a type and its added rules can have.

use std::sync::Arc;

use super::alphabet::Alphabet;
use super::chance::Chance;
use super::declared::Shape;
use super::draft::{CORNERS, Clue, Draft, REGIONS, Site, empty_grid, side_named};
use super::form::{numbers_in, with_numbers};
use super::learning::{USUAL_SIZE, learn, like_sides};
use super::regions::RegionPlan;
use super::sources::{Sources, example_of, lineage};
use crate::puzzle::board::{Cell, Geometry, Letter, Numerals, Range, Setting, Size, Staggered};
use crate::puzzle::data::{FieldKind, FieldValue, PuzzleData};
use crate::puzzle::logic::SubjectKind;
use crate::puzzle::rules::AddedRule;
use crate::puzzle::sheet::FieldSpec;
use crate::puzzle::types::{Solved, Variant};

pub struct Stock {
    pub alphabets: Vec<Alphabet>,
    pub regions: Option<RegionPlan>,
    geometry: Option<Geometry>,
    /// The settings, and the banks of the type's example, such as its fleet.
    frame: PuzzleData,
    /// The size that suits the rules best.
    pub size: Size,
    /// The sizes of the added rules' own examples. Some rules hold on no other.
    pub sizes_of_rules: Vec<Size>,
    /// The ranges of digits or letters that grow with the board.
    growing: Vec<String>,
    /// The example of the type alone, and its solution.
    pub example: Option<Draft>,
    pub solution: Option<Arc<dyn Solved>>,
}

impl Stock {
    /// `stated` has the settings that the rules text names, and any `symbols` and `signs`.
    pub fn of(variant: &Variant, stated: &PuzzleData) -> Stock {
        let of_type = Sources::of_type(variant);
        let solution =
            lineage(variant.kind).find_map(|kind| example_of(&Variant::of(kind))).and_then(|(_, solved)| solved);
        let mut stock = Stock {
            alphabets: Vec::new(),
            regions: None,
            geometry: variant.kind.geometry(),
            frame: frame(variant, stated, of_type.example.as_ref()),
            size: of_type.example.as_ref().map_or(USUAL_SIZE, |example| example.size),
            sizes_of_rules: Vec::new(),
            growing: Vec::new(),
            example: of_type.example.clone(),
            solution,
        };
        // Only a board of triangles that is nearly twice as wide as high is round.
        if stock.geometry == Some(Geometry::Triangles) {
            stock.size = Size::new(4, 7);
        }
        stock.shrink_large_totals();
        let mut taken = variant.kind.fields();
        stock.add_fields(&taken, &of_type, None, variant);
        for (index, rule) in variant.added_rules().iter().enumerate() {
            let mut own = rule.fields();
            own.retain(|field| taken.iter().all(|other| other.name != field.name));
            let sources = Sources::of_rule(rule, variant);
            stock.add_fields(&own, &sources, Some(index), variant);
            taken.extend(own);
            stock.sizes_of_rules.extend(sources.example.as_ref().map(|example| example.size));
            // A rule whose own example is larger than its type's needs that room.
            let is_of_this_type = matches!(rule, AddedRule::BuiltIn(rule) if rule.example().is_some_and(|(kind, _)| kind == variant.kind.name));
            if let Some(example) =
                sources.example.filter(|example| is_of_this_type && example.size.area() > stock.size.area())
            {
                stock.size = example.size;
            }
        }
        if of_type.example.is_none() {
            stock.drop_unread_guesses(variant);
        }
        // With a clue beside every line, an added rule would seldom have anything left to do.
        for alphabet in stock.alphabets.iter_mut().filter(|alphabet| alphabet.shape == Shape::Beside) {
            alphabet.is_full &= variant.added_rules().is_empty();
        }
        // The few digits of a type's example may be too few for a rule about their sums or differences.
        if !variant.added_rules().is_empty() && variant.kind.subjects().contains(&SubjectKind::Digits) {
            let names = stock.frame.iter().map(|(name, _)| name);
            stock.growing = names.filter(|name| stated.get(name).is_none()).map(str::to_owned).collect();
        }
        stock.add_givens(variant, &of_type);
        stock.find_lettered(variant);
        stock
    }

    /// A total such as that of the mines may not fit a small board. The example's own solution tells one that does.
    fn shrink_large_totals(&mut self) {
        let small = self.solution.as_ref().map_or(self.size.area() / 3, |solved| solved.readout().variety().counted);
        for (name, value) in self.frame.clone().iter() {
            if matches!(value, FieldValue::Setting(Setting::Count(count)) if *count > 2 * self.size.rows) {
                self.frame.set(name, FieldValue::Setting(Setting::Count(small.max(1))));
            }
        }
    }

    fn add_fields(&mut self, fields: &[&FieldSpec], sources: &Sources, rule: Option<usize>, variant: &Variant) {
        let is_used = |field: &&&FieldSpec| {
            let is_own = |clue: &Clue| clue.field.split('.').next() == Some(&field.name);
            let is_declared = sources.declared(&field.name).is_some() && field.kind != FieldKind::Outside;
            match &sources.example {
                _ if sources.is_head(&field.name) => false,
                Some(example) if field.name == REGIONS => example.regions.is_some() || is_declared,
                Some(example) => {
                    example.clues.iter().any(is_own)
                        || is_declared && (rule.is_some() || example.frame.get(&field.name).is_some())
                }
                None => true,
            }
        };
        let used = Vec::from_iter(fields.iter().filter(is_used));
        let sides = Vec::from_iter(
            used.iter().filter(|field| field.kind == FieldKind::Outside).map(|field| field.name.as_str()),
        );
        let groups = like_sides(&sides, sources);
        for field in used {
            let sides = groups.iter().find(|group| group[0] == field.name).map_or(&[][..], Vec::as_slice);
            let has_default = || {
                variant
                    .kind
                    .stated("defaults")
                    .is_some_and(|all| all.table().is_ok_and(|all| all.get(&field.name).is_some()))
            };
            let is_listed = || {
                sources.declared(&field.name).is_some()
                    || sources.header_field(&field.name).is_some_and(|own| own.tokens.is_some())
            };
            match field.kind {
                // A plan cuts only a plain board of squares.
                FieldKind::Regions if self.geometry.is_some() => continue,
                FieldKind::Regions => self.regions = Some(RegionPlan::of(sources)),
                FieldKind::Outside if sides.is_empty() => continue,
                FieldKind::Tokens | FieldKind::Words | FieldKind::Texts if is_listed() && !has_default() => {
                    let empty = if field.kind == FieldKind::Tokens { FieldValue::Tokens } else { FieldValue::Words };
                    self.frame.set(&field.name, empty(Vec::new()));
                }
                FieldKind::Grid
                | FieldKind::Outside
                | FieldKind::Sides
                | FieldKind::CellLists
                | FieldKind::CellListSets => {}
                _ => continue,
            }
            if field.kind != FieldKind::Regions {
                self.alphabets.push(Alphabet { rule, ..learn(field, sides, sources, &self.frame) });
            }
        }
    }

    /// A type without rules takes regions and any tokens. Reading a board with one clue tells which its scripts use.
    fn drop_unread_guesses(&mut self, variant: &Variant) {
        let mut chance = Chance::new(0, "");
        let bare = self.blank(self.size, &mut chance);
        let is_read = |draft: &Draft| variant.read_whole(&draft.data()).is_ok();
        let needs_regions = |draft: &Draft| !is_read(&Draft { regions: None, ..draft.clone() });
        let mut uses_regions = is_read(&bare) && needs_regions(&bare);
        for alphabet in self.alphabets.iter_mut().filter(|alphabet| alphabet.rule.is_none()) {
            if !matches!(alphabet.shape, Shape::Cell | Shape::Beside) {
                continue;
            }
            let token = if alphabet.is_guessed { "1".to_owned() } else { alphabet.forms[0].token(2, &mut chance) };
            alphabet.fields.retain(|field| {
                let site = side_named(field).map_or(Site::Cell(Cell::new(0, 0)), |side| Site::Beside(side, 0));
                let probe = bare.with(Clue { field: field.clone(), site, token: token.clone() });
                uses_regions |= is_read(&probe) && needs_regions(&probe);
                !alphabet.is_guessed || is_read(&probe)
            });
        }
        self.alphabets.retain(|alphabet| !alphabet.fields.is_empty());
        let headers = variant.kind.header().into_iter().chain(variant.scripts().map(|script| script.header()));
        let lists_regions = headers.flat_map(|header| &header.fields).any(|field| field.spec.name == REGIONS);
        let of_rule = variant.added_rules().iter().any(|rule| rule.identity() == REGIONS);
        if !uses_regions && !lists_regions && !of_rule {
            self.regions = None;
        } else if let Some(grid) =
            self.alphabets.iter_mut().find(|alphabet| alphabet.fields == ["grid"] && alphabet.is_guessed)
        {
            grid.shape = Shape::Region;
        }
    }

    /// A filling whose example has no givens may still need a few.
    fn add_givens(&mut self, variant: &Variant, sources: &Sources) {
        let fields = variant.kind.fields();
        let Some(grid) = fields.iter().find(|field| field.name == "grid") else { return };
        let has_grid = self.alphabets.iter().any(|alphabet| alphabet.fields == ["grid"]);
        if !has_grid && variant.kind.subjects().contains(&SubjectKind::Digits) {
            let mut givens = learn(grid, &[], sources, &self.frame);
            for form in &mut givens.forms {
                form.is_required = false;
            }
            self.alphabets.push(Alphabet { count: 0, is_guessed: false, ..givens });
        }
    }

    /// Where letters stand for numbers, they do in each field that takes them there.
    fn find_lettered(&mut self, variant: &Variant) {
        let headers = variant.added_rules().iter().filter_map(|rule| Some(rule.any_script()?.header()));
        if !headers.chain(variant.kind.header()).any(|header| header.numerals == Numerals::Lettered) {
            return;
        }
        for index in 0..self.alphabets.len() {
            let alphabet = &mut self.alphabets[index];
            alphabet.is_lettered = true;
            if let Some(example) = self.example.as_ref().filter(|_| alphabet.rule.is_none()) {
                self.alphabets[index].is_lettered = variant.read_whole(&self.data(example)).is_ok();
            }
        }
    }

    /// A board without clues, cut into regions if the rules have any.
    pub fn blank(&self, size: Size, chance: &mut Chance) -> Draft {
        let mut frame = PuzzleData::default();
        frame.set("size", FieldValue::Size(size));
        for (name, value) in self.frame.iter() {
            frame.set(name, self.grown(name, value, size));
        }
        for alphabet in &self.alphabets {
            if matches!(alphabet.shape, Shape::Cell | Shape::Region | Shape::Crossword) {
                frame.set(&alphabet.fields[0], empty_grid(size.grown(alphabet.margin)));
            }
        }
        if let Some(geometry) = self.geometry {
            self.outline(geometry, size, &mut frame);
        }
        Draft { size, frame, regions: self.regions.as_ref().map(|plan| plan.cut(size, chance)), clues: Vec::new() }
    }

    fn grown(&self, name: &str, value: &FieldValue, size: Size) -> FieldValue {
        let grows = self.growing.iter().any(|growing| growing == name);
        let more = if grows { size.rows.saturating_sub(self.size.rows) } else { 0 };
        match value {
            FieldValue::Setting(Setting::Digits(range)) => {
                FieldValue::Setting(Setting::Digits(Range::new(range.first, range.last + more as u32)))
            }
            FieldValue::Setting(Setting::Letters(range)) => {
                let last = Letter::alphabet().filter(|&letter| letter >= range.last).nth(more).unwrap_or(range.last);
                FieldValue::Setting(Setting::Letters(Range::new(range.first, last)))
            }
            _ => value.clone(),
        }
    }

    /// Gives a board that is no plain rectangle its shape: that of the type's example, with its regions, if it has
    /// this size.
    fn outline(&self, geometry: Geometry, size: Size, frame: &mut PuzzleData) {
        if geometry.is_staggered() {
            frame.set_staggered("grid", geometry, Staggered::blank(geometry, size));
        }
        let Some(example) = self.example.as_ref().filter(|example| example.size == size) else { return };
        for (name, value) in example.frame.iter() {
            if let Some((geometry, grid)) = example.frame.staggered(name) {
                frame.set_staggered(name, geometry, grid);
            } else if name == REGIONS {
                frame.set(name, value.clone());
            }
        }
    }

    pub fn alphabet_of(&self, clue: &Clue) -> Option<&Alphabet> {
        self.alphabets.iter().find(|alphabet| alphabet.has(clue))
    }

    /// The highest number that is common on such a board.
    pub fn reach(&self, size: Size) -> usize {
        let digits = if let Some(Setting::Digits(range)) = self.frame.setting("digits") { range.last } else { 0 };
        size.rows.max(size.columns).max(digits as usize)
    }

    /// The draft as it is written: with the heads of its lines, and with letters for its numbers.
    pub fn data(&self, draft: &Draft) -> PuzzleData {
        if self.alphabets.iter().all(|alphabet| !alphabet.is_lettered && alphabet.declared.head.is_none()) {
            return draft.data();
        }
        let (mut written, mut heads, mut lettered) = (draft.clone(), Vec::new(), Vec::new());
        written.clues.sort();
        for clue in &mut written.clues {
            let Some(alphabet) = self.alphabet_of(clue) else { continue };
            if alphabet.is_lettered {
                for (_, number) in numbers_in(&clue.token) {
                    if !lettered.contains(&number) {
                        lettered.push(number);
                    }
                }
                let letter = |number| Letter::alphabet().nth(lettered.iter().position(|&known| known == number)?);
                clue.token = with_numbers(&clue.token, |number| {
                    letter(number).map_or("?".to_owned(), |letter| letter.to_string())
                });
            }
            if let (Some(field), Site::Cells(cells)) = (&alphabet.declared.head, &mut clue.site)
                && cells.len() > 2
            {
                heads.push(Clue { field: field.clone(), site: Site::Cells(cells[..2].to_vec()), token: String::new() });
                cells.remove(0);
            }
        }
        written.clues.extend(heads);
        written.data()
    }
}

/// Where the figure shows a setting, the example's small value serves. The rules text says that it differs.
fn frame(variant: &Variant, stated: &PuzzleData, example: Option<&Draft>) -> PuzzleData {
    let mut frame = stated.clone();
    for (name, value) in example.iter().flat_map(|example| example.frame.iter()) {
        let is_taken = match value {
            FieldValue::Setting(Setting::Flag(_)) => false,
            FieldValue::Setting(_) => {
                variant.kind.shows_setting(name) || variant.kind.header().is_some() && stated.get(name).is_none()
            }
            FieldValue::CellLists(_) => name == CORNERS,
            // Outside clues on slanted lines are no single clues to a draft, but they belong to the example alone.
            FieldValue::Tokens(_) if variant.data_fields().contains(&(name, FieldKind::Outside)) => false,
            FieldValue::Tokens(_) | FieldValue::Words(_) => stated.get(name).is_none() && name != "symbols",
            _ => false,
        };
        if is_taken {
            frame.set(name, value.clone());
        }
    }
    frame
}
