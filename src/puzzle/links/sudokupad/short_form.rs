//! SudokuPad's short form of JSON: short names without quotes, and nothing at all for an empty object.

use serde_json::Value;

const NAMES: &[(&str, &str)] = &[
    ("a", "arrows"),
    ("c", "color"),
    ("c1", "borderColor"),
    ("c2", "backgroundColor"),
    ("ca", "cages"),
    ("ce", "cells"),
    ("cs", "cellSize"),
    ("ct", "center"),
    ("d", "duration"),
    ("d2", "d"),
    ("fs", "fontSize"),
    ("h", "height"),
    ("hl", "headLength"),
    ("l", "lines"),
    ("o", "overlays"),
    ("r", "rounded"),
    ("re", "regions"),
    ("t", "title"),
    ("te", "text"),
    ("th", "thickness"),
    ("u", "underlays"),
    ("v", "value"),
    ("vd", "videos"),
    ("w", "width"),
    ("wp", "wayPoints"),
];

/// Takes plain JSON too.
pub fn parse(text: &str) -> Option<Value> {
    serde_json::from_str(text).or_else(|_| serde_json::from_str(&spelled_out(text).unwrap_or_default())).ok()
}

fn spelled_out(text: &str) -> Option<String> {
    let (mut json, mut rest, mut name) = (String::new(), text.trim(), "");
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '\'' | '"' => {
                let length = quoted_length(rest, first)?;
                json.extend(["\"", &rest[1..length - 1].replace("\\'", "'"), "\""]);
                length
            }
            '{' | '}' | '[' | ']' | ',' | ':' => {
                let is_empty_slot = matches!(first, ',' | ']') && json.ends_with(['[', ',']);
                json.extend([if is_empty_slot { "{}" } else { "" }, &rest[..1]]);
                1
            }
            _ if first.is_whitespace() => first.len_utf8(),
            _ => {
                let length = rest.find(['}', ']', ',', ':']).unwrap_or(rest.len());
                let word = rest[..length].trim();
                if rest[length..].starts_with(':') {
                    name = NAMES.iter().find(|(short, _)| *short == word).map_or(word, |(_, long)| long);
                    json.extend(["\"", name, "\""]);
                } else if json.ends_with(':') {
                    json += &bare_value(word, name);
                } else {
                    json += word;
                }
                length
            }
        };
        rest = &rest[length..];
    }
    Some(json)
}

/// With both quotes.
fn quoted_length(text: &str, quote: char) -> Option<usize> {
    let mut characters = text.char_indices().skip(1);
    while let Some((place, character)) = characters.next() {
        match character {
            '\\' => _ = characters.next(),
            _ if character == quote => return Some(place + 1),
            _ => {}
        }
    }
    None
}

fn bare_value(word: &str, name: &str) -> String {
    let is_hex = word.len() == 6 && word.bytes().all(|byte| byte.is_ascii_hexdigit());
    match word {
        "t" => "true".to_owned(),
        "f" => "false".to_owned(),
        "#0" => "\"#000000\"".to_owned(),
        "#F" => "\"#FFFFFF\"".to_owned(),
        // A long row of digits would lose some as a number.
        _ if ["text", "value", "solution"].contains(&name) && word != "null" => format!("\"{word}\""),
        _ if is_hex => format!("\"#{word}\""),
        _ => word.to_owned(),
    }
}
