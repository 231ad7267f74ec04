//! Unpacks lz-string's base64. The `lz-str` crate has no limit, and 100 kB of a link could fill gigabytes.

use std::ops::Range;

use serde_json::Value;

use super::address::base64_readings;
use super::{LINK_BYTES, UNPACKED_BYTES, damaged, too_long, unpacks_too_far};
use crate::base::diagnostic::Result;

const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// The codes that are no phrases.
const NARROW_CHARACTER: usize = 0;
const WIDE_CHARACTER: usize = 1;
const END: usize = 2;

/// The object that a link's packed text holds.
pub(super) fn object(data: &str, parse: fn(&str) -> Option<Value>) -> Result<Value> {
    if data.len() > LINK_BYTES {
        return Err(too_long());
    }
    let read = |data: &str| {
        parse(&unpack(data)?).filter(Value::is_object).ok_or_else(|| damaged("it does not unpack to a puzzle"))
    };
    let mut object = Err(damaged("it holds no puzzle"));
    for reading in base64_readings(data) {
        object = object.or_else(|_| read(&reading));
    }
    object
}

fn unpack(data: &str) -> Result<String> {
    // The variant for addresses has `-` in place of `/`.
    let digit = |byte| ALPHABET.iter().position(|&known| known == byte || (known, byte) == (b'/', b'-'));
    let digits: Vec<usize> =
        data.bytes().map(digit).collect::<Option<_>>().ok_or_else(|| damaged("it has a stray character"))?;
    let mut bits = digits.iter().flat_map(|digit| (0..6).rev().map(move |place| digit >> place & 1));
    let mut read = |width: u32| -> Result<usize> {
        (0..width).map(|place| bits.next().map(|bit| bit << place).ok_or_else(|| damaged("it ends too early"))).sum()
    };

    let mut text: Vec<u16> = Vec::new();
    // Each phrase is a stretch of the text so far.
    let mut phrases: Vec<Range<usize>> = vec![0..0; END + 1];
    let mut previous: Option<Range<usize>> = None;
    loop {
        let start = text.len();
        // The next code may be that of the phrase which it completes itself.
        let highest_code = phrases.len() - usize::from(previous.is_none());
        match read(highest_code.ilog2() + 1)? {
            END => return Ok(String::from_utf16_lossy(&text)),
            code @ (NARROW_CHARACTER | WIDE_CHARACTER) => {
                text.push(read(if code == WIDE_CHARACTER { 16 } else { 8 })? as u16);
                phrases.push(start..start + 1);
            }
            code => match (phrases.get(code), &previous) {
                (Some(phrase), _) => text.extend_from_within(phrase.clone()),
                (None, Some(previous)) if code == phrases.len() => {
                    text.extend_from_within(previous.clone());
                    text.push(text[previous.start]);
                }
                _ => return Err(damaged("it cannot be unpacked")),
            },
        }
        if text.len() > UNPACKED_BYTES {
            return Err(unpacks_too_far());
        }
        if let Some(previous) = previous.replace(start..text.len()) {
            phrases.push(previous.start..previous.end + 1);
        }
    }
}
