//! `export` to Penpa+ and SudokuPad, and the test solvers' page.

mod everything;
mod page;
mod penpa;
mod sudokupad;

use std::io::{Read, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use serde_json::Value;

use crate::sandbox::*;

/// The links that `export` prints with these flags.
#[track_caller]
pub fn links(sandbox: &Sandbox, flags: &str) -> Vec<String> {
    let printed = sandbox.run(&format!("export . {flags}")).succeeds().stdout;
    printed.lines().map(|line| line.split_once('\t').unwrap().1.to_owned()).collect()
}

/// The text behind a parameter of a Penpa+ link.
pub fn unpacked(url: &str, name: &str) -> Option<String> {
    let data = url.split('&').find_map(|part| part.strip_prefix(name)?.strip_prefix('='))?;
    let mut text = String::new();
    DeflateDecoder::new(&BASE64_STANDARD.decode(data).unwrap()[..]).read_to_string(&mut text).unwrap();
    Some(text.replace("zZ", "z"))
}

pub fn line_of(url: &str, index: usize) -> String {
    unpacked(url, "p").unwrap().split('\n').nth(index).unwrap().to_owned()
}

pub fn puzzle_layer(url: &str) -> Value {
    serde_json::from_str(&line_of(url, 3)).unwrap()
}

/// The link with another text.
fn changed(url: &str, change: impl Fn(&str) -> String) -> String {
    let mut packer = DeflateEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(change(&unpacked(url, "p").unwrap()).replace('z', "zZ").as_bytes()).unwrap();
    format!("https://example.org/#m=solve&p={}", BASE64_STANDARD.encode(packer.finish().unwrap()))
}

/// The link as the editor would share it again: the drawing alone.
fn shared_again(url: &str) -> String {
    changed(url, |text| text.rsplit_once('\n').unwrap().0.to_owned())
}

pub fn linking(url: &str, fields: &str) -> Sandbox {
    Sandbox::with(format!("{HEAD}[[puzzle]]\nurl = '{url}'\n{fields}\n"))
}
