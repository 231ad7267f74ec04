//! A puzzle's heading, rules and answer paragraph. In the booklet, none of them depends on its clues or marks.

use std::cell::LazyCell;
use std::collections::BTreeMap;

use super::boards;
use super::phrase::{Argument, fill};
use super::words::Words;
use crate::contest::file::{Entry, Group, KeyRequest, Localized, Task};
use crate::puzzle::board::{Geometry, Numerals, Range, Setting, Size};
use crate::puzzle::key::{Key, Marks, Method};
use crate::puzzle::logic::SubjectKind;
use crate::puzzle::rules::{AddedRule, Header, Script};
use crate::puzzle::types::linked::BoardRules;
use crate::puzzle::types::{Kind, Variant};

pub fn title(words: &Words, entry: &Entry) -> String {
    let own = entry.title.as_ref().map(|title| title.get(&words.language).as_str().trim().to_owned());
    own.or_else(|| Some(heading(words, entry.variant.as_ref()?))).unwrap_or_default()
}

/// In a script's title, it stands for the heading without the script.
const TYPE: &str = "{type}";

/// The type's name within that of each added rule, the last one innermost. A script's title that does not
/// mention the type takes the place of its name.
pub(super) fn heading(words: &Words, variant: &Variant) -> String {
    let title = |script: &Script| script_text(words, script, Header::TITLE);
    let names: Vec<String> = variant.scripts().filter_map(title).filter(|title| !title.contains(TYPE)).collect();
    let mut heading = if names.is_empty() { words.title(variant.kind) } else { words.list(&names, "ampersand") };
    for rule in variant.added_rules().iter().rev() {
        match rule {
            AddedRule::BuiltIn(rule) => {
                heading = fill(&words.rule_heading(rule), |name| (name == "type").then(|| Argument::new(&heading)));
            }
            AddedRule::Script(script) => {
                if let Some(title) = title(script).filter(|title| title.contains(TYPE)) {
                    heading = title.replacen(TYPE, &heading, 1);
                }
            }
        }
    }
    heading
}

/// A field of a script's header, without the indentation that its lines have there.
fn script_text(words: &Words, script: &Script, field: &str) -> Option<String> {
    let text = Localized::read(script.header().table.get(field)?).ok()?;
    let lines: Vec<&str> = text.get(&words.language).as_str().trim().lines().map(str::trim_start).collect();
    Some(lines.join("\n"))
}

/// Its own text, or else the words of each of its rules as a sentence.
fn rules_of_script(words: &Words, script: &Script) -> String {
    let sentence = |words: &str| {
        let stop = if words.ends_with(['.', '!', '?']) { "" } else { "." };
        verbatim(&format!("{}{stop}", capitalised(words)))
    };
    let sentences = || script.rule_words().map(|words| sentence(words.as_str())).collect::<Vec<_>>().join(" ");
    script_text(words, script, Header::RULES).unwrap_or_else(sentences)
}

/// Markdown that prints a text in the middle of a line as it is. A backslash escapes nothing in an organiser's
/// Markdown, so signs that would be markup are set as code.
fn verbatim(text: &str) -> String {
    let is_markup = |c: &char| "*_`[]".contains(*c);
    let characters: Vec<char> = text.chars().collect();
    let mut markdown = String::new();
    for run in characters.chunk_by(|a, b| is_markup(a) == is_markup(b)) {
        let plain = String::from_iter(run);
        let fence = "`".repeat(plain.matches('`').count() + 1);
        markdown += &if is_markup(&run[0]) { format!("{fence} {plain} {fence}") } else { plain };
    }
    markdown
}

/// A variant's name, rules and answer paragraphs in general terms, for the manual.
pub fn describe(words: &Words, variant: &Variant) -> (String, String, Vec<(Method, String)>) {
    let kind = variant.kind;
    let key = |method| Key::usual(method, kind.blank());
    let answers =
        kind.methods().into_iter().map(|method| (method, answer(words, kind, &key(method), &Stated::default(), false)));
    (heading(words, variant), rules(words, variant, &Stated::default(), None), answers.collect())
}

/// What a file says that the rules may name.
#[derive(Default)]
pub(super) struct Stated<'a> {
    settings: BTreeMap<&'a str, Setting>,
    size: Option<Size>,
    /// The most rows and columns of any of the puzzles, if all state their size.
    bounds: Option<Size>,
    /// The largest digit of any of the puzzles, where only their grids tell it.
    largest_digit: Option<u32>,
    /// What the boards of a linked example have.
    pub boards: Vec<Stated<'a>>,
}

impl<'a> Stated<'a> {
    /// What all its puzzles agree on.
    pub fn of_group(group: Group<'a>) -> Self {
        let first = group.first();
        let mut stated = Self {
            settings: first.settings.iter().map(|(name, setting)| (name.as_str(), *setting)).collect(),
            size: first.size,
            bounds: first.size,
            ..Self::default()
        };
        for entry in group.entries {
            stated.settings.retain(|&name, setting| entry.settings.get(name) == Some(setting));
            stated.size = stated.size.filter(|&size| entry.size == Some(size));
            let both = stated.bounds.zip(entry.size);
            stated.bounds = both.map(|(a, b)| covering(a, b));
        }
        stated
    }

    /// Adds the limits on a code's numbers that the grids set. It is for a document that shows those grids.
    pub fn seeing_grids(self, group: Group<'a>) -> Self {
        // A solution that no rules check may hold any number.
        let checked = |entry: &'a Entry| entry.task.as_ref().ok().filter(|task| task.prover.is_some());
        let tasks: Option<Vec<&Task>> = group.entries.iter().map(checked).collect();
        let Some(tasks) = tasks else { return self };
        let sizes: Option<Vec<Size>> = tasks.iter().map(|task| Some(task.clues()?.size())).collect();
        let last_digit = |task: &&Task| match task.settings.get("digits") {
            Some(Setting::Digits(digits)) => Some(digits.last),
            _ => None,
        };
        let last_digits: Option<Vec<u32>> = tasks.iter().map(last_digit).collect();
        Self {
            bounds: sizes.and_then(|sizes| sizes.into_iter().reduce(covering)).or(self.bounds),
            largest_digit: last_digits.and_then(|digits| digits.into_iter().max()),
            ..self
        }
    }

    pub fn of_example(example: &'a Task) -> Self {
        let size = example.clues().map(|clues| clues.size());
        let boards = example.boards.iter().map(Self::of_example).collect();
        Self { settings: example.settings.clone(), size, bounds: size, largest_digit: None, boards }
    }

    pub fn of_board(board: &'a BoardRules) -> Self {
        let settings = board.settings.iter().map(|(name, setting)| (name.as_str(), *setting)).collect();
        Self { settings, size: board.size, bounds: board.size, ..Self::default() }
    }

    fn has_spare_cells(&self) -> Option<bool> {
        Setting::leaves_spare_cells(self.settings.get("digits"), self.size)
    }

    /// Whether the answer paragraph must say how to enter an empty cell.
    pub fn may_leave_cells_empty(&self, kind: &Kind) -> bool {
        kind.may_have_spare_cells() && self.has_spare_cells() != Some(false)
    }

    /// Whether a number in the code may have two digits, as far as the stated size and digits tell.
    fn may_reach_ten(&self, kind: &Kind, method: Method) -> bool {
        // A slanted line of triangles may be longer than any row.
        let bounds = self.bounds.filter(|_| kind.geometry() != Some(Geometry::Triangles));
        let longest_side = bounds.map(|size| size.rows.max(size.columns));
        let largest = match (method, self.settings.get("digits")) {
            (Method::Contents | Method::Dots, Some(Setting::Digits(digits))) => Some(digits.last as usize),
            (Method::Contents | Method::Dots, _) if let Some(digit) = self.largest_digit => Some(digit as usize),
            (Method::Contents | Method::Dots, _) if kind.has_numbers_up_to_size() => longest_side,
            (Method::Contents | Method::Dots | Method::Sizes, _) => None,
            (Method::Count, _) => self.bounds.map(|size| size.columns),
            // A straight piece is one step shorter than its cells are many.
            _ if kind.phrased_like(method) == Method::Segments => longest_side.map(|side| side - 1),
            _ => longest_side,
        };
        largest.is_none_or(|largest| largest >= 10)
    }

    fn get(&self, name: &str) -> Option<Setting> {
        match name {
            "digits-or-size" => self.get("digits").or_else(|| self.get("size")),
            "spare" => self.has_spare_cells().map(Setting::Flag),
            _ => self.setting_or_size(name),
        }
    }

    /// `size` is the range from 1 to the board's side, and `size-2` ends two lower.
    fn setting_or_size(&self, name: &str) -> Option<Setting> {
        let Some(less) = name.strip_prefix("size") else { return self.settings.get(name).copied() };
        let side = (self.size?.rows as u32).checked_sub(less.trim_start_matches('-').parse().unwrap_or(0))?;
        Some(Setting::Digits(Range::new(1, side)))
    }
}

fn covering(a: Size, b: Size) -> Size {
    Size::new(a.rows.max(b.rows), a.columns.max(b.columns))
}

/// The rules of the type, and then the sentence of each added rule.
pub(super) fn rules(words: &Words, variant: &Variant, stated: &Stated, example: Option<&Stated>) -> String {
    let layout = LazyCell::new(|| variant.number_layout());
    let has_givens =
        || [SubjectKind::Digits, SubjectKind::LooseDigits].iter().any(|kind| variant.kind.subjects().contains(kind));
    let argument = |name: &str| match name {
        "shaded" => Some(Argument::new(words.shade_noun(variant.kind, true))),
        "unshaded" => Some(Argument::new(words.shade_noun(variant.kind, false))),
        "inside" => layout.is_inside.then(Argument::default),
        "outside" => layout.is_outside.then(Argument::default),
        "listed" => layout.has_lists.then(Argument::default),
        "givens" => has_givens().then(Argument::default),
        "badged" => variant.shares_outside().then(Argument::default),
        _ => match stated.get(name)? {
            Setting::Flag(is_set) => Some(Argument { is_one: is_set, ..Argument::default() }),
            Setting::Count(count) => Some(Argument::new(count)),
            Setting::Digits(_) | Setting::Letters(_) => None,
        },
    };
    // Only a script with fields or numbers of its own has anything to fill in.
    let of_script = |script: &Script| match (script.header().fields.is_empty(), script.header().numerals) {
        (true, Numerals::Plain) => rules_of_script(words, script),
        _ => fill(&rules_of_script(words, script), argument),
    };
    let replacing = variant.replacing_script();
    let mut sentences = vec![replacing.map_or_else(|| rules_of_type(words, variant.kind, stated, example), of_script)];
    for rule in variant.added_rules() {
        let sentence = match rule {
            AddedRule::BuiltIn(rule) => fill(&words.rule_sentence(rule), argument),
            AddedRule::Script(script) if replacing == Some(script) => continue,
            AddedRule::Script(script) => of_script(script),
        };
        // A blank that stays empty leaves its space behind.
        sentences.push(match rule {
            AddedRule::BuiltIn(rule) if rule.subject == SubjectKind::Numbers => {
                Vec::from_iter(sentence.split_whitespace()).join(" ")
            }
            _ => sentence,
        });
        if let AddedRule::BuiltIn(rule) = rule {
            sentences.extend(variant.kind.reach_of(rule).map(|phrase| words.get(&["format", phrase]).to_owned()));
        }
    }
    if variant.added_rules().iter().any(|rule| rule.script().is_none() && rule.is_about(SubjectKind::Digits)) {
        sentences.extend(words.letters_as_digits(variant.kind));
    }
    boards::rules(words, variant, example) + sentences.join(" ").as_str()
}

fn rules_of_type(words: &Words, kind: &Kind, stated: &Stated, example: Option<&Stated>) -> String {
    let range = |first: String, last: String| words.say(&["format", "range"], &[("first", &first), ("last", &last)]);
    let spell = |setting| match setting {
        Setting::Digits(Range { first, last }) => range(first.to_string(), last.to_string()),
        Setting::Letters(Range { first, last }) => range(first.to_string(), last.to_string()),
        Setting::Count(count) => words.spelled(count),
        Setting::Flag(_) => String::new(),
    };
    fill(&words.rules(kind), |name| {
        if name == "base" {
            return Some(Argument::new(rules_of_type(words, kind.base()?, stated, example)));
        }
        let setting = stated.get(name)?;
        // A flag picks the first branch if it is set, and else the second.
        if let Setting::Flag(is_set) = setting {
            let is_unset_in_example = example.and_then(|example| example.get(name)) == Some(Setting::Flag(false));
            let aside =
                (is_set && is_unset_in_example).then(|| words.get(&["format", "not_in_the_example"]).to_owned());
            return Some(Argument { is_one: is_set, aside, ..Argument::default() });
        }
        let other = example.and_then(|example| example.get(name)).filter(|other| *other != setting);
        let aside = other.map(|other| words.say(&["format", "in_the_example"], &[("value", &spell(other))]));
        Some(Argument { text: spell(setting), is_one: setting == Setting::Count(1), aside })
    })
}

/// `has_gaps` tells whether the document shows a board with a gap under this paragraph.
pub(super) fn answer(words: &Words, kind: &'static Kind, key: &Key, stated: &Stated, has_gaps: bool) -> String {
    let quoted = |character| Some(Argument::new(words.say(&["format", "quoted"], &[("text", character)])));
    let is_lettered = stated.get("lettered") == Some(Setting::Flag(true));
    let ten = if !key.is_whole && stated.may_reach_ten(kind, key.method) { "10" } else { "" };
    let what = fill(&words.reading(kind, kind.phrased_like(key.method)), |name| match name {
        "ten" => (!ten.is_empty()).then(Argument::default),
        "lettered" => is_lettered.then(Argument::default),
        "cut" => (!is_lettered && !key.is_whole).then(Argument::default),
        "blank" => quoted(&key.blank),
        "filled" => quoted(&key.filled),
        _ => None,
    });
    let phrase = if key.method == Method::MarkedCount { "marked_count" } else { key.method.name() };
    let paragraph = words.say(&["answer", phrase], &[("what", what.trim_end()), ("ten", ten)]);
    // A blank that stays empty leaves its space behind.
    let mut paragraph = paragraph.replace(" ,", ",").trim_end().to_owned();
    if key.is_whole {
        paragraph = format!("{paragraph} {}", words.get(&["answer", "whole_numbers"]));
    }
    if stated.may_leave_cells_empty(kind) {
        let blank = words.say(&["format", "quoted"], &[("text", &key.blank)]);
        paragraph = format!("{paragraph} {}", words.say(&["answer", "spare_cells"], &[("blank", &blank)]));
    }
    let about_gaps = match key.method {
        Method::Contents => "skip_gaps",
        Method::Runs | Method::Blocks | Method::Segments | Method::Longest => "gaps_end_stretches",
        Method::Count | Method::MarkedCount | Method::First | Method::Regions => return paragraph,
        Method::Dots | Method::Sizes | Method::Order => return paragraph,
    };
    if key.method != Method::Contents && kind.geometry().is_some_and(|geometry| !geometry.is_staggered()) {
        paragraph = format!("{paragraph} {}", words.get(&["answer", "edges_end_stretches"]));
    }
    if has_gaps && kind.may_have_gaps() {
        paragraph = format!("{paragraph} {}", words.get(&["answer", about_gaps]));
    }
    paragraph
}

/// Whether a code of the group may hold the last digit of a larger number, as far as the booklet can tell.
pub(super) fn may_cut_numbers(group: Group) -> bool {
    let (first, stated) = (group.first(), Stated::of_group(group));
    let key = &first.key;
    let has_usual_paragraph = key.text.is_none() && !key.is_typed && key.boards.is_empty();
    let kind = first.kind().filter(|_| has_usual_paragraph);
    key.has_code && kind.is_none_or(|kind| !key.is_whole && stated.may_reach_ten(kind, key.key(Marks::Implied).method))
}

/// How cells that are black from the start enter the code, where the answer paragraph leaves that open.
pub(super) fn about_black_cells(words: &Words, entry: &Entry) -> Option<String> {
    let key = Some(&entry.key).filter(|key| key.has_code && key.text.is_none())?;
    if key.boards.is_empty() {
        black_cells_in(words, entry.kind()?, key)
    } else {
        boards::about_black_cells(words, entry)
    }
}

pub(super) fn black_cells_in(words: &Words, kind: &'static Kind, key: &KeyRequest) -> Option<String> {
    let reading = std::iter::successors(Some(kind), |kind| kind.base()).find_map(Kind::reading);
    let counts_shading = matches!(reading, Some("shaded" | "unshaded"));
    let names_blank = || words.reading(kind, key.method).contains("{blank}");
    let phrase = match key.method {
        Method::Blocks => "black_cells_stand_alone",
        Method::Contents | Method::Dots if counts_shading || !names_blank() => "black_cells_are_blank",
        Method::Runs | Method::Longest | Method::Count | Method::MarkedCount | Method::First if counts_shading => {
            "black_cells_do_not_count"
        }
        Method::Sizes | Method::Regions => "black_cells_do_not_count",
        _ => return None,
    };
    let blank = words.say(&["format", "quoted"], &[("text", &key.blank)]);
    Some(words.say(&["answer", phrase], &[("blank", &blank)]))
}

pub fn capitalised(word: &str) -> String {
    let mut characters = word.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}
