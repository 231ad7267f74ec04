//! Whether a code is right or no answer at all, and how a wrong one may have come about.

use super::answer::Answer;
use super::scheme::PuzzleKey;
use crate::contest::standings::Slip;
use crate::puzzle::key::essence;

/// What players put between the lines of a code in place of a comma, on any keyboard.
const SEPARATORS: &str = ";/|\\¦、。・،؛";
/// What East Asian keyboards give for a dash.
const DASHES: &str = "ー―─";

impl PuzzleKey {
    pub fn accepts(&self, sent: &str) -> bool {
        self.right_codes().any(|code| code == sent || plain(sent, code).eq(essence(code)))
    }

    /// Whether both are right, or both are the same wrong code.
    pub fn are_one_answer(&self, one: &str, other: &str) -> bool {
        plain(one, &self.code).eq(plain(other, &self.code)) || self.accepts(one) && self.accepts(other)
    }

    /// Whether this is what people type into a field that they cannot leave empty, and no attempt at the code.
    pub fn is_placeholder(&self, sent: &str) -> bool {
        const WORDS: &str = "N/A #N/A N.A. N.A NA NAN NONE NULL NIL SKIP SKIPPED K.A. KA KEINE";
        let sent: String = essence(sent).collect();
        let looks_like_one = sent.chars().all(|c| "-_./?".contains(c)) || WORDS.split(' ').any(|word| word == sent);
        // Codes have dashes and letters too.
        let could_be = |code: &str| {
            let code: String = essence(code).collect();
            code.chars().count() == sent.chars().count() && sent.chars().all(|c| code.contains(c))
        };
        looks_like_one && !self.right_codes().any(could_be)
    }

    /// The most commas that a right code has.
    pub fn commas(&self) -> usize {
        self.right_codes().map(|code| code.matches(',').count()).max().unwrap_or(0)
    }

    /// Explains a wrong code, if it is a near miss.
    pub fn slip(&self, answer: &Answer) -> Option<Slip> {
        if self.may_be_damaged(answer) {
            return Some(Slip::Spreadsheet);
        }
        let sent = &answer.code.replace(|c| SEPARATORS.contains(c) && !self.code.contains(c), ",");
        if self.right_codes().any(|code| has_lines_swapped(code, sent)) {
            return Some(Slip::LinesSwapped);
        }
        if self.neighbouring_codes.iter().any(|code| plain(sent, code).eq(essence(code))) {
            return Some(Slip::NeighbouringLine);
        }
        self.right_codes().any(|code| is_one_character_off(code, sent)).then_some(Slip::OneCharacterOff)
    }

    /// Whether a wrong code may be what a spreadsheet has made of a right one.
    pub fn may_be_damaged(&self, answer: &Answer) -> bool {
        !self.accepts(&answer.code) && self.right_codes().any(|code| answer.may_be_left_of(code))
    }

    fn right_codes(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.code).chain(&self.accepted).map(String::as_str)
    }
}

/// The essence of what was sent, without the separators and foreign dashes that the code itself does not use.
fn plain(sent: &str, code: &str) -> impl Iterator<Item = char> {
    let is_foreign =
        |c: char, signs: &str| !c.is_ascii_alphanumeric() && signs.contains(c) && essence(code).all(|own| own != c);
    essence(sent).filter(move |&c| !is_foreign(c, SEPARATORS)).map(move |c| if is_foreign(c, DASHES) { '-' } else { c })
}

/// Whether one character is changed, added or left out.
fn is_one_character_off(code: &str, sent: &str) -> bool {
    let [code, sent] = [code, sent].map(|text| essence(text).collect::<Vec<_>>());
    let start = code.iter().zip(&sent).take_while(|(a, b)| a == b).count();
    let end = code[start..].iter().rev().zip(sent[start..].iter().rev()).take_while(|(a, b)| a == b).count();
    code.len().max(sent.len()) - start - end == 1
}

fn has_lines_swapped(code: &str, sent: &str) -> bool {
    /// With more lines there are too many orders to try, and the player's own commas must show them.
    const MOST_LINES_TRIED: usize = 5;
    let sorted_lines = |text: &str| {
        let mut lines: Vec<String> = text.split(',').map(|line| essence(line).collect()).collect();
        lines.sort();
        lines
    };
    let lines = sorted_lines(code);
    if lines.len() <= MOST_LINES_TRIED {
        is_made_of(&essence(sent).collect::<String>(), &lines)
    } else {
        lines == sorted_lines(sent)
    }
}

/// Whether the text is all of the parts, in any order.
fn is_made_of(text: &str, parts: &[String]) -> bool {
    if parts.is_empty() {
        return text.is_empty();
    }
    for (first, part) in parts.iter().enumerate() {
        if let Some(rest) = text.strip_prefix(part) {
            let others = [&parts[..first], &parts[first + 1..]].concat();
            if is_made_of(rest, &others) {
                return true;
            }
        }
    }
    false
}
