//! The tokens that a header allows in a field, such as `w{number}`.

use crate::base::diagnostic::Result;
use crate::base::input::Value;
use crate::puzzle::board::syntax::parse_number;
use crate::puzzle::board::{Numerals, Step};

/// These two are whole tokens with their usual meaning, so that no script needs to read them.
const GIVEN: &str = "{given}";
const BLACK: &str = "{black}";

type Fits = fn(&str) -> bool;

const BLANKS: [(&str, Fits); 5] = [
    ("{number}", is_number),
    ("{numbers}", |text| text.split(',').all(is_number)),
    ("{letter}", |text| text.len() == 1 && text.starts_with(|c: char| c.is_ascii_alphabetic())),
    ("{direction}", |text| Step::parse(text).is_some()),
    ("{any}", |text| !text.is_empty()),
];

/// No token is longer, which bounds the search for a match.
const LONGEST_TOKEN: usize = 24;
const MOST_BLANKS: usize = 3;

/// Tokens are in small letters, but for those that stand for numbers.
fn is_number(text: &str) -> bool {
    text == "?" || matches!(text.as_bytes(), [b'A'..=b'Z']) || parse_number(text).is_some()
}

#[derive(Clone, Default)]
pub struct Patterns(Vec<String>);

#[derive(PartialEq)]
pub enum TokenRole {
    /// The script says what it means.
    Clue,
    /// A given, or a black cell.
    Usual,
    Unknown,
}

impl Patterns {
    pub fn read(value: &Value) -> Result<Self> {
        let mut patterns = Vec::new();
        for item in value.items() {
            let pattern = item.text()?.as_str().trim().to_ascii_lowercase();
            let rest = BLANKS.iter().fold(pattern.clone(), |rest, (name, _)| rest.replace(name, ""));
            if rest.contains('{') && rest != GIVEN && rest != BLACK || pattern.matches('{').count() > MOST_BLANKS {
                let blanks = BLANKS.map(|(name, _)| name).join(", ");
                let hint = format!("it may have up to {MOST_BLANKS} of {blanks}, or be {GIVEN} or {BLACK}");
                return Err(item.expected("a token or a pattern").hint(hint));
            }
            patterns.push(pattern);
        }
        Ok(Self(patterns))
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    /// The token is in its plain spelling.
    pub fn role_of(&self, token: &str) -> TokenRole {
        let has = |wanted| self.0.iter().any(|pattern| pattern == wanted);
        if token.len() <= LONGEST_TOKEN && self.0.iter().any(|pattern| matches(pattern, token)) {
            TokenRole::Clue
        } else if has(if token == "#" { BLACK } else { GIVEN }) {
            TokenRole::Usual
        } else {
            TokenRole::Unknown
        }
    }

    /// Where letters stand for numbers: the token with the fewest of them as capitals that make it fit a pattern.
    pub fn with_capitals(&self, numerals: Numerals, token: &str) -> String {
        const MOST_LETTERS: usize = 12;
        let letters: Vec<usize> = token.match_indices(|c: char| c.is_ascii_lowercase()).map(|(at, _)| at).collect();
        if numerals != Numerals::Lettered || letters.len() > MOST_LETTERS {
            return token.to_owned();
        }
        let mut choices: Vec<u32> = (0..1 << letters.len()).collect();
        choices.sort_by_key(|choice| choice.count_ones());
        let spelled = |choice: u32| {
            let mut spelled = token.to_owned();
            for (_, &at) in letters.iter().enumerate().filter(|(bit, _)| choice >> bit & 1 == 1) {
                spelled[at..=at].make_ascii_uppercase();
            }
            spelled
        };
        choices.into_iter().map(spelled).find(|spelled| self.allow(spelled)).unwrap_or_else(|| token.to_owned())
    }

    pub fn allow(&self, token: &str) -> bool {
        self.role_of(token) == TokenRole::Clue
    }

    /// Completes "a clue is ...".
    pub fn in_words(&self) -> String {
        let word = |pattern: &String| match pattern.as_str() {
            GIVEN => "a given".to_owned(),
            BLACK => "`#`".to_owned(),
            "" => "nothing".to_owned(),
            "{number}" => "a number".to_owned(),
            _ => format!("`{pattern}`"),
        };
        Vec::from_iter(self.0.iter().map(word)).join(", or ")
    }
}

fn matches(pattern: &str, token: &str) -> bool {
    if let Some((name, fits)) = BLANKS.iter().find(|(name, _)| pattern.starts_with(name)) {
        let mut cuts = (1..=token.len()).filter_map(|length| token.split_at_checked(length));
        return cuts.any(|(head, rest)| fits(head) && matches(&pattern[name.len()..], rest));
    }
    match (pattern.chars().next(), token.chars().next()) {
        (Some(wanted), Some(found)) => {
            wanted == found && matches(&pattern[wanted.len_utf8()..], &token[found.len_utf8()..])
        }
        (wanted, found) => wanted == found,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blanks_match_whole_pieces_of_a_token() {
        for (pattern, token, is_match) in [
            ("w{number}", "w12", true),
            ("w{number}", "w", false),
            ("{number}{direction}", "?ne", true),
            ("{number}{direction}", "3x", false),
            ("{numbers}", "1,?,3", true),
            ("{numbers}", "1,,3", false),
            ("{letter}", "ab", false),
            ("{number}/{number}", "1/2", true),
            ("", "", true),
        ] {
            assert_eq!(matches(pattern, token), is_match, "{pattern} {token}");
        }
    }
}
