//! Does with a link all that a user can, and panics where gridpress breaks a promise. Fuzzers and tests call it.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::DeflateEncoder;

use crate::app::machine::WORLD;
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::input::{Source, parse_toml};
use crate::base::world::{Files, World};
use crate::contest::authoring::import;
use crate::contest::check::{Cache, Checker, Scope};
use crate::contest::file::{Championship, RoundChoice};
use crate::puzzle::figure::{Figure, Shape};

const CONTEST_FILE: &str = "contest.toml";
/// Far less than a link has.
const LONGEST_MESSAGE: usize = 1500;

/// Types that between them read most of what a SudokuPad link can show.
pub const SUDOKUS: [&str; 4] = [
    "killer thermo arrow kropki-pairs renban sudoku",
    "pill-arrow little-killer quadruple between fortress sudoku",
    "diagonals odd-even xv-pairs greater-than sandwich entropic sudoku",
    "minimum lockout extra-regions slow-thermo difference-pairs sudoku",
];

/// `text` is what the link unpacks to. Gives whether it could be drawn, and whether it could be read as the type.
pub fn penpa(text: &str, type_name: &str) -> [bool; 2] {
    let mut packer = DeflateEncoder::new(Vec::new(), Compression::none());
    packer.write_all(text.as_bytes()).unwrap();
    let url = format!("https://example.org/#m=edit&p={}", BASE64_STANDARD.encode(packer.finish().unwrap()));
    drawing(&url, type_name)
}

/// Gives the same for the text that a SudokuPad link unpacks to.
pub fn sudokupad(text: &str, type_name: &str) -> [bool; 2] {
    drawing(&format!("https://example.org/scl{}", lz_str::compress_to_base64(text)), type_name)
}

fn drawing(url: &str, type_name: &str) -> [bool; 2] {
    let beside = |fields: &str| puzzle(&format!("[[puzzle]]\nurl = '{url}'\nexample = false\n{fields}\n"));
    if !beside("key.code = '1'") {
        return [false, false];
    }
    beside("");
    beside(&format!("type = '{type_name}'\nverify = 'solution'"));
    imported(url, None);
    let is_typed = beside(&format!("type = '{type_name}'"));
    assert!(imported(url, Some(type_name)) || !is_typed, "`url` takes what `import` refuses");
    [true, is_typed]
}

/// Gives whether it could be read.
pub fn fpuzzles(text: &str) -> bool {
    sudoku(&format!("https://example.org/?load={}", lz_str::compress_to_base64(text)))
}

/// Gives whether it could be read.
pub fn sudokumaker(text: &str) -> bool {
    sudoku(&format!("https://example.org/?puzzle={}", lz_str::compress_to_encoded_uri_component(text)))
}

fn sudoku(url: &str) -> bool {
    let beside = |fields: &str| puzzle(&format!("[[puzzle]]\nurl = '{url}'\nexample = false\n{fields}\n"));
    let is_read = beside("");
    if !is_read {
        beside("verify = false\nkey = false\nrules = 'r'");
    }
    assert!(imported(url, None) || !is_read, "`url` takes what `import` refuses");
    is_read
}

/// What `import` prints must be TOML. Gives whether it is a puzzle too.
pub fn imported(url: &str, type_name: Option<&str>) -> bool {
    let mut warnings = Vec::new();
    let block = import::block(url, type_name, &[], WORLD, &mut warnings);
    expect_short(warnings.iter().chain(block.as_ref().err()));
    block.is_ok_and(|block| puzzle(&format!("{block}example = false\n")))
}

fn puzzle(block: &str) -> bool {
    let source = Source::new("input", &format!("[contest]\ntitle = 't'\n{block}"));
    assert!(parse_toml(&source).is_ok(), "{block}");
    let (is_read, faults) = contest(source.text().as_bytes());
    expect_short(faults.iter());
    is_read
}

/// Checks and draws each puzzle. Gives whether all could be read, and the messages.
pub fn contest(file: &[u8]) -> (bool, Diagnostics) {
    let (files, mut faults) = (OnlyFile(file), Diagnostics::default());
    let world = World { files: &files, ..WORLD };
    let championship = Championship::read(Path::new(CONTEST_FILE), &RoundChoice::All, world, &mut faults);
    let Some(contest) = championship.rounds.first() else { return (false, faults) };
    let checker = Checker { world, scope: Scope::Full, time: Duration::from_millis(20), cache: &Cache::default() };
    let checked = checker.run(contest, &[], &mut faults);
    for (entry, checked) in contest.entries.iter().zip(&checked) {
        let Some(clues) = entry.task.as_ref().ok().and_then(|task| task.clues()) else { continue };
        expect_finite(&clues.figure(checked.puzzle.key.as_ref()));
        if let Some((solved, key)) = checked.puzzle.answer() {
            expect_finite(&solved.diagram(key).paint());
            key.neighbouring_codes(&solved.readout());
        }
    }
    (contest.entries.iter().all(|entry| entry.is_readable && entry.task.is_ok()), faults)
}

fn expect_finite(figure: &Figure) {
    assert!(figure.bounds.width().is_finite() && figure.bounds.height().is_finite());
    for shape in &figure.shapes {
        if let Shape::Path { path, .. } = shape {
            assert!(path.points().all(|at| at.length().is_finite()), "{path:?}");
        }
    }
}

fn expect_short<'a>(diagnostics: impl Iterator<Item = &'a Diagnostic>) {
    for text in diagnostics.map(Diagnostic::render) {
        assert!(text.len() < LONGEST_MESSAGE && !text.contains("internal error"), "{text}");
    }
}

/// A contest file, and nothing beside it.
struct OnlyFile<'a>(&'a [u8]);

impl Files for OnlyFile<'_> {
    fn size(&self, path: &Path) -> io::Result<u64> {
        Ok(self.bytes(path, u64::MAX)?.len() as u64)
    }

    fn bytes(&self, path: &Path, _limit: u64) -> io::Result<Vec<u8>> {
        if self.exists(path) { Ok(self.0.to_vec()) } else { Err(ErrorKind::NotFound.into()) }
    }

    fn list(&self, _folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(Vec::new())
    }

    fn exists(&self, path: &Path) -> bool {
        path == Path::new(CONTEST_FILE)
    }

    fn is_link(&self, _path: &Path) -> bool {
        false
    }
}
