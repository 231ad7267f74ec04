//! Reads a text file in whatever encoding it was saved, and writes one in the same.

use std::path::Path;
use std::sync::Arc;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::source::Source;
use crate::base::world::Files;

impl Source {
    pub fn read(files: &dyn Files, path: &Path, limit: u64) -> Result<Arc<Self>> {
        Self::decode(path, &files.read(path, limit)?)
    }

    /// Takes UTF-8 and UTF-16, with or without a byte-order mark, and the usual code pages.
    pub fn decode(path: &Path, bytes: &[u8]) -> Result<Arc<Self>> {
        let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0));
        let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
        let source = Self::with_encoding(path.to_owned(), text.trim_start_matches('\u{feff}'), encoding, mark > 0);
        match source.text().find(|c| c == '\0' || damaged && c == '\u{fffd}') {
            None => Ok(source),
            Some(at) => Err(Diagnostic::error("this is not a text file, or it mixes two encodings")
                .at(&source.span(at..at))
                .hint(
                    "save it as plain text in UTF-8; `>>` in Windows PowerShell 5 appends UTF-16, so use cmd for that",
                )),
        }
    }

    /// The bytes of `text` with this file's encoding and line ends; in UTF-8 if its code page lacks a character.
    pub fn encode_alike(&self, text: &str) -> Vec<u8> {
        let mark = if self.style.byte_order_mark { "\u{feff}" } else { "" };
        let text = format!("{mark}{}", text.replace('\n', self.style.line_end));
        match self.style.encoding {
            encoding if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            encoding if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            encoding => match encoding.encode(&text) {
                (bytes, _, false) => bytes.into_owned(),
                (_, _, true) => text.as_bytes().to_vec(),
            },
        }
    }
}

/// The detector leaves UTF-16 to its caller.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(None, Utf8Detection::Allow)
        }
    }
}
