//! The kinds of token that a field can hold, such as `b{number}`: read from patterns, or learnt from an example.

use std::ops::Range;

use super::chance::Chance;
use crate::puzzle::board::Step;

const NUMBER: &str = "number";
const LONGEST_LIST: usize = 3;

/// One kind of clue.
#[derive(Clone)]
pub struct Form {
    pieces: Vec<Piece>,
    /// Whether an example must have one.
    pub is_required: bool,
    /// The numbers that such clues are known to have.
    seen: Vec<usize>,
}

#[derive(Clone, PartialEq)]
enum Piece {
    /// One of these texts, among which `number` stands for any number.
    Choice(Vec<String>),
    /// One or more numbers, joined by commas.
    Numbers,
}

impl Form {
    /// A blank in braces is one of a header's, or has its choices between bars. `{letter}` is one of the `letters`.
    pub fn new(pattern: &str, letters: &[String], is_required: bool) -> Form {
        let text = |text: &str| Piece::Choice(vec![text.to_owned()]);
        let (mut pieces, mut rest) = (Vec::new(), pattern);
        while let Some((before, (blank, after))) =
            rest.split_once('{').and_then(|(before, inside)| Some((before, inside.split_once('}')?)))
        {
            pieces.push(text(before));
            pieces.push(match blank {
                "numbers" => Piece::Numbers,
                "given" | "any" => text(NUMBER),
                "black" => text("#"),
                "letter" => Piece::Choice(letters.to_vec()),
                "direction" => Piece::Choice(Step::STRAIGHT.iter().map(|step| step.name().to_owned()).collect()),
                _ => Piece::Choice(blank.split('|').map(str::to_owned).collect()),
            });
            rest = after;
        }
        pieces.push(text(rest));
        Form { pieces, is_required, seen: Vec::new() }
    }

    pub fn matches(&self, token: &str) -> bool {
        matches(&self.pieces, token)
    }

    /// Notes the numbers in those of the tokens that are of this kind.
    pub fn learn(&mut self, tokens: &[String]) {
        let own = tokens.iter().filter(|token| self.matches(token));
        self.seen = own.flat_map(|token| numbers_in(token)).map(|(_, number)| number).collect();
    }

    /// Small numbers go up to `reach`.
    pub fn token(&self, reach: usize, chance: &mut Chance) -> String {
        let mut token = String::new();
        for piece in &self.pieces {
            match piece {
                Piece::Choice(choices) => match chance.pick(choices).map_or("", String::as_str) {
                    NUMBER => token += self.number(reach, chance).to_string().as_str(),
                    text => token += text,
                },
                Piece::Numbers => {
                    let length = if chance.percent(65) { 1 } else { chance.between(2, LONGEST_LIST) };
                    let numbers = Vec::from_iter((0..length).map(|_| self.number(reach, chance).to_string()));
                    token += numbers.join(",").as_str();
                }
            }
        }
        token
    }

    pub fn may_have_zero(&self) -> bool {
        let is_number = |piece: &Piece| matches(std::slice::from_ref(piece), "0");
        self.seen.contains(&0) || self.seen.is_empty() && self.pieces.iter().any(is_number)
    }

    /// Most are like those that it has seen.
    pub fn number(&self, reach: usize, chance: &mut Chance) -> usize {
        let Some(&like) = chance.pick(&self.seen) else {
            let most = if chance.percent(70) { reach } else { reach * chance.between(2, 4) };
            return chance.between(0, most);
        };
        let least = usize::from(!self.seen.contains(&0));
        match chance.below(10) {
            0..3 => like,
            3..6 => chance.between(like.saturating_sub(2).max(least), like + 2),
            _ => chance.between(least, reach.max(self.seen.iter().copied().max().unwrap_or(0) * 5 / 4)),
        }
    }
}

fn matches(pieces: &[Piece], token: &str) -> bool {
    let Some((piece, rest)) = pieces.split_first() else { return token.is_empty() };
    fn after_number(text: &str) -> Option<&str> {
        Some(text.trim_start_matches(|c: char| c.is_ascii_digit())).filter(|after| after.len() < text.len())
    }
    match piece {
        Piece::Numbers => after_number(token).is_some_and(|after| {
            matches(rest, after) || after.strip_prefix(',').is_some_and(|more| matches(pieces, more))
        }),
        Piece::Choice(choices) => choices.iter().any(|choice| match token.split_at_checked(choice.len()) {
            _ if choice == NUMBER => after_number(token).is_some_and(|after| matches(rest, after)),
            Some((start, after)) => start.eq_ignore_ascii_case(choice) && matches(rest, after),
            None => false,
        }),
    }
}

/// Each number in a token, with the bytes that it takes.
pub fn numbers_in(token: &str) -> Vec<(Range<usize>, usize)> {
    let (mut numbers, mut start) = (Vec::new(), 0);
    for run in token.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let place = start..start + run.len();
        start = place.end;
        if run[0].is_ascii_digit() {
            numbers.extend(token[place.clone()].parse::<u16>().ok().map(|number| (place, usize::from(number))));
        }
    }
    numbers
}

pub fn with_numbers(token: &str, mut change: impl FnMut(usize) -> String) -> String {
    let (mut changed, mut end) = (String::new(), 0);
    for (place, number) in numbers_in(token) {
        changed += &token[end..place.start];
        changed += change(number).as_str();
        end = place.end;
    }
    changed + &token[end..]
}

pub fn is_capital(token: &str) -> bool {
    matches!(token.as_bytes(), [b'A'..=b'Z'])
}

/// The patterns of an example's tokens, each once. One token alone does not tell a direction or a letter from a sign.
pub fn patterns_of(tokens: &[String]) -> Vec<String> {
    fn direction(token: &str) -> Option<Step> {
        Step::parse(token.rsplit(|c: char| c.is_ascii_digit()).next().filter(|_| !is_capital(token))?)
    }
    let directions = Vec::from_iter(tokens.iter().filter_map(|token| direction(token)));
    let has_directions = directions.iter().any(|&step| step != directions[0]);
    let is_used = |kind: &[Step]| kind.iter().any(|step| directions.contains(step));
    let steps = [Step::STRAIGHT, Step::DIAGONAL].into_iter().filter(|kind| is_used(kind)).flatten();
    let any_direction = format!("{{{}}}", Vec::from_iter(steps.map(|step| step.name())).join("|"));
    let capitals = Vec::from_iter(tokens.iter().filter(|token| is_capital(token)));
    let has_letters = capitals.iter().any(|&capital| capital != capitals[0]);
    let mut patterns = Vec::new();
    for token in tokens {
        let mut pattern = with_numbers(token, |_| "{number}".to_owned());
        if has_letters && is_capital(token) {
            pattern = "{letter}".to_owned();
        } else if token.contains(',') && pattern.split(',').all(|part| part == "{number}") {
            pattern = "{number},{numbers}".to_owned();
        } else if let Some(step) = direction(token).filter(|_| has_directions) {
            pattern.replace_range(pattern.len() - step.name().len().., &any_direction);
        }
        if !patterns.contains(&pattern) {
            patterns.push(pattern);
        }
    }
    patterns
}

#[cfg(test)]
mod tests {
    use super::*;

    fn learnt(tokens: &str) -> String {
        patterns_of(&Vec::from_iter(tokens.split(' ').map(str::to_owned))).join(" ")
    }

    #[test]
    fn an_example_tells_its_kinds_of_token() {
        assert_eq!(learnt("w b w"), "w b");
        assert_eq!(learnt("b4 b12 w ?"), "b{number} w ?");
        assert_eq!(learnt("2e b1n"), "{number}{n|e|s|w} b{number}{n|e|s|w}");
        assert_eq!(learnt("3 1,2 1,1,1"), "{number} {number},{numbers}");
        assert_eq!(learnt("A C"), "{letter}");
        assert_eq!(learnt("T T"), "T");
    }

    #[test]
    fn a_form_matches_the_tokens_that_it_makes_and_no_others() {
        let mut chance = Chance::new(1, "");
        for (pattern, stranger) in [("b{number}", "b"), ("{number},{numbers}", "3"), ("{number|.}/{letter}", "1/C")] {
            let form = Form::new(pattern, &["A".to_owned(), "B".to_owned()], true);
            assert!((0..50).all(|_| form.matches(&form.token(5, &mut chance))), "{pattern}");
            assert!(!form.matches(stranger), "{pattern}");
        }
    }
}
