//! The words for linked boards: what holds on each, under its numeral, or once if it holds on all.

use super::wording::{self, Stated};
use super::words::Words;
use crate::contest::file::{Entry, KeyRequest, Task};
use crate::puzzle::key::Marks;
use crate::puzzle::types::Variant;
use crate::puzzle::types::linked::{BoardRules, numeral};

/// "Board II".
pub(super) fn name(words: &Words, board: usize) -> String {
    words.say(&["format", "board"], &[("numeral", numeral(board))])
}

/// The text of all boards, if they have one and the same.
fn common(texts: &[Option<String>]) -> Option<&str> {
    texts.first()?.as_deref().filter(|_| texts.iter().all(|text| *text == texts[0]))
}

fn under_names(words: &Words, texts: &[Option<String>]) -> String {
    let named =
        |(board, text): (usize, &Option<String>)| Some(format!("**{}:** {}", name(words, board), text.as_ref()?));
    Vec::from_iter(texts.iter().enumerate().filter_map(named)).join(" ")
}

/// What comes before the sentence on the links. It ends in a space or a break.
pub(super) fn rules(words: &Words, variant: &Variant, example: Option<&Stated>) -> String {
    let of_board = |(index, board): (usize, &BoardRules)| {
        let example = example.and_then(|example| example.boards.get(index).or(example.boards.first()));
        Some(wording::rules(words, &board.variant, &Stated::of_board(board), example))
    };
    let texts = Vec::from_iter(variant.boards.iter().enumerate().map(of_board));
    if let Some(text) = common(&texts) {
        return format!("**{}:** {text} ", words.get(&["format", "each_board"]));
    }
    let mut paragraphs = String::new();
    for (index, (board, text)) in variant.boards.iter().zip(texts).enumerate() {
        let (name, heading) = (name(words, index), wording::heading(words, &board.variant));
        paragraphs += format!("**{name}, {heading}:** {}\n\n", text.unwrap_or_default()).as_str();
    }
    paragraphs
}

fn with_codes(entry: &Entry) -> impl Iterator<Item = Option<(&BoardRules, &KeyRequest)>> {
    let boards = entry.variant.iter().flat_map(|variant| &variant.boards).zip(&entry.key.boards);
    boards.map(|(board, key)| key.has_code.then_some((board, key)))
}

/// None for a puzzle of one board. `shown` are the puzzles and the example that stand under the paragraph.
pub(super) fn answer(words: &Words, entry: &Entry, shown: &[&Task]) -> Option<String> {
    let has_gaps = shown.iter().flat_map(|task| &task.boards).any(Task::has_gaps);
    let paragraph = |(board, key): (&BoardRules, &KeyRequest)| {
        wording::answer(words, board.variant.kind, &key.key(Marks::Implied), &Stated::of_board(board), has_gaps)
    };
    let texts = Vec::from_iter(with_codes(entry).map(|board| board.map(paragraph)));
    let paragraphs = common(&texts).map_or_else(|| under_names(words, &texts), str::to_owned);
    match texts.iter().flatten().count() {
        0 => None,
        1 => Some(paragraphs),
        _ => Some(format!("{} {paragraphs}", words.get(&["answer", "boards_in_order"]))),
    }
}

pub(super) fn about_black_cells(words: &Words, entry: &Entry) -> Option<String> {
    let sentence = |(board, key): (&BoardRules, _)| wording::black_cells_in(words, board.variant.kind, key);
    let texts = Vec::from_iter(with_codes(entry).map(|board| board.and_then(sentence)));
    Some(common(&texts).map_or_else(|| under_names(words, &texts), str::to_owned)).filter(|text| !text.is_empty())
}
