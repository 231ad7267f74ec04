//! When two codes count as the same.

use unicode_normalization::UnicodeNormalization;

pub fn same_code(one: &str, other: &str) -> bool {
    essence(one).eq(essence(other))
}

/// What counts of a code: not its letter case, spaces and commas, nor what a phone's keyboard makes of it.
pub fn essence(code: &str) -> impl Iterator<Item = char> {
    let is_invisible = |c: char| matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    let plain = |c: char| match c {
        '—' => std::iter::repeat_n('-', 2),
        '‐'..='–' | '−' => std::iter::repeat_n('-', 1),
        _ => std::iter::repeat_n(c, 1),
    };
    // Most codes are ASCII, which normalising would only slow down.
    let (ascii, other) = if code.is_ascii() { (code, "") } else { ("", code) };
    ascii
        .chars()
        .chain(other.nfkc())
        .filter(move |&c| c != ',' && !c.is_whitespace() && !is_invisible(c))
        .flat_map(plain)
        .flat_map(char::to_uppercase)
}
