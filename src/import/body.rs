//! The encodings in which the editor packs clues into a URL.
//!
//! The editor itself skips what it does not understand. These readers take only what it writes,
//! so that a damaged link shows.

use std::str::Chars;

use crate::diagnostic::{Diagnostic, Result};

#[derive(Clone, Copy)]
pub enum Clue {
    Number(u32),
    /// A question mark.
    Unknown,
}

/// A clue or none for each place, row by row.
pub type Places<T = Clue> = Vec<Option<T>>;

pub struct Body<'a> {
    rest: Chars<'a>,
}

impl<'a> Body<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text.chars() }
    }

    pub fn is_empty(&self) -> bool {
        self.peek().is_none()
    }

    pub fn finish(self) -> Result<()> {
        if self.is_empty() {
            return Ok(());
        }
        Err(Diagnostic::error(format!("the URL goes on after the last cell, with `{:.20}`", self.rest.as_str()))
            .hint("that is either stray text or something that gridpress cannot express, such as holes in the board"))
    }

    /// A decimal number before a slash, which tells how many letters or digits are in use.
    pub fn setting(&mut self) -> Result<u32> {
        let (number, rest) = self.rest.as_str().split_once('/').ok_or_else(cut_off)?;
        self.rest = rest.chars();
        number.parse().map_err(|_| damaged(format!("`{number:.20}` in the URL is not a number")))
    }

    /// Clues of any size.
    pub fn numbers(&mut self, count: usize) -> Result<Places> {
        self.sparse(count, 'g', Self::number)
    }

    /// Clues of 0 to 9.
    pub fn digits(&mut self, count: usize) -> Result<Places> {
        self.sparse(count, 'a', |body| Ok(if body.take('.') { Clue::Unknown } else { Clue::Number(body.digit(10)?) }))
    }

    /// Clues of 0 to 4, where one character also tells of up to two empty places after its clue.
    pub fn small_digits(&mut self, count: usize) -> Result<Places> {
        let mut places = Vec::new();
        while places.len() < count {
            if self.take('.') {
                places.push(Some(Clue::Unknown));
            } else if !self.gap(&mut places, count, 'g')? {
                let packed = self.digit(15)?;
                places.push(Some(Clue::Number(packed % 5)));
                places.resize(count.min(places.len() + packed as usize / 5), None);
            }
        }
        Ok(places)
    }

    /// Clues of up to four numbers, in any order.
    pub fn tapa_clues(&mut self, count: usize) -> Result<Places<Vec<Clue>>> {
        self.sparse(count, 'g', |body| {
            if body.take('.') {
                return Ok(vec![Clue::Unknown]);
            }
            let (packed, base, length) = match body.digit(16)? {
                single @ 0..=8 => return Ok(vec![Clue::Number(single)]),
                9 => return Ok(vec![Clue::Number(1); 4]),
                first => match first * 36 + body.digit(36)? {
                    code @ 360..396 => (code - 360, 6_u32, 2),
                    code @ 396..460 => (code - 396, 4, 3),
                    code @ 460..476 => (code - 460, 2, 4),
                    _ => return Err(damaged("the URL has a Tapa clue that the editor does not write")),
                },
            };
            let parts = (0..length).rev().map(|place| packed / base.pow(place) % base);
            Ok(parts.map(|part| if part == 0 { Clue::Unknown } else { Clue::Number(part) }).collect())
        })
    }

    /// Clues as north, east, south and west.
    pub fn compasses(&mut self, count: usize) -> Result<Places<[Clue; 4]>> {
        self.sparse(count, 'g', |body| {
            let [north, south, west, east] = [body.number()?, body.number()?, body.number()?, body.number()?];
            Ok([north, east, south, west])
        })
    }

    /// Five to a character.
    pub fn bits(&mut self, count: usize) -> Result<Vec<bool>> {
        let mut bits = Vec::new();
        while bits.len() < count {
            let packed = self.digit(32)?;
            bits.extend((0..5).rev().map(|place| packed >> place & 1 == 1));
        }
        bits.truncate(count);
        Ok(bits)
    }

    /// Cells given by the distances between them, up to the end of the URL.
    pub fn marked_cells(&mut self, count: usize) -> Result<Vec<bool>> {
        let mut marked = vec![false; count];
        let mut cell = 0;
        while cell < count && !self.is_empty() {
            if self.take('.') {
                cell += 36;
            } else {
                cell += self.digit(36)? as usize;
                *marked.get_mut(cell).ok_or_else(overlong)? = true;
                cell += 1;
            }
        }
        Ok(marked)
    }

    /// Clues between gaps, for which the letters from `first_gap` on stand.
    fn sparse<T>(&mut self, count: usize, first_gap: char, clue: impl Fn(&mut Self) -> Result<T>) -> Result<Places<T>> {
        let mut places = Vec::new();
        while places.len() < count {
            if !self.gap(&mut places, count, first_gap)? {
                places.push(Some(clue(self)?));
            }
        }
        Ok(places)
    }

    /// Adds the empty places that the next character stands for, if it is a gap.
    fn gap<T>(&mut self, places: &mut Places<T>, count: usize, first_gap: char) -> Result<bool> {
        let Some(letter) = self.peek().filter(|letter| (first_gap..='z').contains(letter)) else { return Ok(false) };
        self.rest.next();
        places.extend((first_gap..=letter).map(|_| None));
        if places.len() > count { Err(overlong()) } else { Ok(true) }
    }

    fn number(&mut self) -> Result<Clue> {
        let (length, offset) = match self.peek() {
            Some('.') => (0, 0),
            Some('-') => (2, 0),
            Some('+') => (3, 0),
            Some('=') => (3, 4096),
            Some('%' | '@') => (3, 8192),
            Some('*') => (4, 12240),
            Some('$') => (5, 77776),
            _ => return self.digit(16).map(Clue::Number),
        };
        if self.rest.next() == Some('.') {
            return Ok(Clue::Unknown);
        }
        let value = (0..length).try_fold(0, |value, _| self.digit(16).map(|digit| value * 16 + digit))?;
        Ok(Clue::Number(value + offset))
    }

    fn digit(&mut self, radix: u32) -> Result<u32> {
        let character = self.rest.next().ok_or_else(cut_off)?;
        let digit = character.to_digit(radix).filter(|_| !character.is_uppercase());
        digit.ok_or_else(|| damaged(format!("`{character}` in the URL is not a clue of this type")))
    }

    fn take(&mut self, expected: char) -> bool {
        self.peek() == Some(expected) && self.rest.next().is_some()
    }

    fn peek(&self) -> Option<char> {
        self.rest.clone().next()
    }
}

fn cut_off() -> Diagnostic {
    damaged("the URL is cut off: it ends before the last cell")
}

fn overlong() -> Diagnostic {
    damaged("the URL describes more cells than its board has")
}

pub fn damaged(cause: impl Into<String>) -> Diagnostic {
    Diagnostic::error(cause).hint("copy the whole link again from the editor's File > Export URL")
}
