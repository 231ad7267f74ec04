//! Finds names that look like two spellings of one.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

/// Bounds the work: a word is compared with so many of its neighbours in the alphabet.
const NEIGHBOURS: usize = 50;
/// Shorter words that differ, as in `Team A` and `Team B` or `CH` and `CZ`, are meant to.
const SHORTEST_WORD: usize = 4;
/// The names of teams that are close in spelling, and yet well known to be two.
const LOOK_ALIKES: &str = "austria australia slovakia slovenia iran iraq ireland iceland irland island niger nigeria \
    gambia zambia china chile northeast northwest southeast southwest";

/// Two names that differ in one word.
pub struct NearPair {
    /// Their places in the list.
    pub places: (usize, usize),
    /// The length of the shorter of the two words.
    pub letters: usize,
    pub is_only_word: bool,
    /// Whether one of the two words is in no other name, as a slip of the finger would be.
    pub is_rare: bool,
}

/// The pairs of places whose names differ only in accents, punctuation, leading zeros or the order of their words.
pub fn respelt(names: &[&str]) -> Vec<(usize, usize)> {
    let mut seen = HashMap::<String, Vec<usize>>::new();
    let mut pairs = Vec::new();
    for (place, name) in names.iter().enumerate() {
        let lower = name.to_lowercase();
        let spelt_out = lower.replace('ä', "ae").replace(['ö', 'ø'], "oe").replace('ü', "ue").replace('å', "aa");
        let mut keys = Vec::new();
        for mut words in [words(&lower), words(&spelt_out)].into_iter().filter(|words| !words.is_empty()) {
            let joined = |words: &[String]| words.iter().map(|word| spaced_if_number(word)).collect::<String>();
            keys.push(joined(&words));
            // The order of numbers tells `1-2` from `2-1`.
            words.sort_by_key(|word| (!is_number(word)).then(|| word.clone()));
            keys.push(format!("/{}", words.join(" ")));
        }
        keys.sort_unstable();
        keys.dedup();
        for key in keys {
            let earlier = seen.entry(key).or_default();
            pairs.extend(earlier.iter().take(NEIGHBOURS).map(|&other| (other, place)));
            earlier.push(place);
        }
    }
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}

/// The pairs of names that are equal but for one word, where `is_slip` holds of the two words.
pub fn one_word_apart(names: &[&str], is_slip: fn(&str, &str) -> bool) -> Vec<NearPair> {
    let split: Vec<Vec<String>> = names.iter().map(|name| words(&name.to_lowercase())).collect();
    let mut uses = HashMap::<&str, usize>::new();
    let mut candidates = Vec::new();
    for (place, words) in split.iter().enumerate() {
        for (index, word) in words.iter().enumerate() {
            *uses.entry(word).or_default() += 1;
            if word.chars().count() >= SHORTEST_WORD && !is_number(word) {
                let mut others = [&words[..index], &words[index + 1..]].concat();
                others.sort_unstable();
                candidates.push((others, word.as_str(), place));
            }
        }
    }
    candidates.sort_unstable();
    let mut pairs = Vec::new();
    for (index, (others, word, place)) in candidates.iter().enumerate() {
        for (_, near, twin) in candidates[index + 1..].iter().take(NEIGHBOURS).take_while(|next| next.0 == *others) {
            if word != near && word.len().abs_diff(near.len()) <= 3 && is_slip(word, near) {
                pairs.push(NearPair {
                    places: (*place.min(twin), *place.max(twin)),
                    letters: word.chars().count().min(near.chars().count()),
                    is_only_word: others.is_empty(),
                    is_rare: uses[word] == 1 || uses[near] == 1,
                });
            }
        }
    }
    pairs
}

/// The pairs of places whose names are respelt, or a slip apart.
pub fn alike(names: &[&str]) -> Vec<(usize, usize)> {
    respelt(names).into_iter().chain(one_word_apart(names, is_variant).into_iter().map(|pair| pair.places)).collect()
}

/// For each name that is `written`, a known one that it may stand for.
pub fn likely_meant<'a>(written: &[&str], known: &[&'a str]) -> Vec<Option<&'a str>> {
    let mut meant = vec![None; written.len()];
    if !written.is_empty() {
        for (one, other) in alike(&[known, written].concat()) {
            if let (Some(&name), Some(place)) = (known.get(one), other.checked_sub(known.len())) {
                meant[place].get_or_insert(name);
            }
        }
    }
    meant
}

/// Whether one letter is changed, added, left out or swapped with the next. A long word may have two such slips.
pub fn is_mistyped(one: &str, other: &str) -> bool {
    strsim::osa_distance(one, other) <= if one.chars().count().min(other.chars().count()) >= 8 { 2 } else { 1 }
}

/// Clubs and regions also come in another language, as `North` and `Nord` do, which keeps their first letters.
pub fn is_variant(one: &str, other: &str) -> bool {
    let is_known = |word| LOOK_ALIKES.split(' ').any(|known| known == word);
    let shared_start = one.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
    strsim::osa_distance(one, other) <= if shared_start >= 3 { 2 } else { 1 } && !(is_known(one) && is_known(other))
}

/// The words and numbers of a name in lower case, without accents and leading zeros.
fn words(name: &str) -> Vec<String> {
    let mut plain = String::new();
    for c in name.chars().take(100).nfkd().filter(|c| !('\u{300}'..='\u{36f}').contains(c) && !"'’".contains(*c)) {
        if c.is_ascii_digit() != plain.ends_with(|last: char| last.is_ascii_digit()) {
            plain.push(' ');
        }
        match c {
            'ß' => plain += "ss",
            'æ' => plain += "ae",
            'ø' => plain.push('o'),
            'ł' => plain.push('l'),
            'đ' => plain.push('d'),
            'ı' => plain.push('i'),
            '-' | '–' | '_' | ',' | '.' => plain.push(' '),
            _ => plain.push(c),
        }
    }
    let without_zeros =
        |word: &str| if is_number(word) { format!("{:0>1}", word.trim_start_matches('0')) } else { word.to_owned() };
    plain.split_whitespace().map(without_zeros).collect()
}

fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}

/// Keeps `1 23` apart from `12 3` where words are joined.
fn spaced_if_number(word: &str) -> String {
    if is_number(word) { format!(" {word} ") } else { word.to_owned() }
}
