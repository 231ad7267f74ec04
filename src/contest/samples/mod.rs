//! The starter and the sample contests, as `new` writes them.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::file::{Championship, RoundChoice};
use crate::base::diagnostic::Diagnostics;
use crate::base::world::{Bare, Files, World};
use crate::puzzle::data::PuzzleData;
use crate::puzzle::rules::RuleKind;
use crate::puzzle::types::{Kind, Variant};

pub const STARTER: &str = include_str!("starter.toml");
pub const STARTER_SCRIPT: &str = include_str!("starter.rhai");

pub struct Sample {
    pub name: &'static str,
    /// Names and texts, the contest file first.
    pub files: &'static [(&'static str, &'static str)],
}

// Each file is named, since a sample's folder may also hold a password and a build.
macro_rules! sample {
    ($name:literal, [$($file:literal),*]) => {
        Sample { name: $name, files: &[$(($file, include_str!(concat!("../../../contests/", $name, "/", $file)))),*] }
    };
}

pub const ALL: [Sample; 6] = [
    sample!("qualifier", ["contest.toml"]),
    sample!("masters", ["contest.toml"]),
    sample!("grand-prix", ["contest.toml", "shingoki.rhai"]),
    sample!("sudoku", ["contest.toml"]),
    sample!(
        "final",
        [
            "contest.toml",
            "numbers.toml",
            "players.csv",
            "playoff.toml",
            "results/numbers.csv",
            "results/playoff.csv",
            "results/sprint.csv",
            "results/teams.csv",
            "results/welcome.csv",
            "teams.toml",
            "times.csv"
        ]
    ),
    sample!(
        "rules",
        [
            "contest.toml",
            "coded-skyscrapers.rhai",
            "linesweeper.rhai",
            "mosaic.rhai",
            "no-primes.rhai",
            "off-by-one-fences.rhai",
            "product-cave.rhai"
        ]
    ),
];

/// Every puzzle that comes with gridpress: those of the starter and the samples, and the built-in examples.
pub fn puzzles() -> Vec<PuzzleData> {
    let starter = Sample { name: "", files: &[("contest.toml", STARTER)] };
    let mut puzzles = Vec::new();
    for sample in ALL.iter().chain([&starter]) {
        let contest = Path::new("contest.toml");
        let world = World { files: sample, machine: &Bare, progress: &() };
        let championship = Championship::read(contest, &RoundChoice::All, world, &mut Diagnostics::default());
        let entries = championship.rounds.into_iter().flat_map(|round| round.entries);
        for task in entries.flat_map(|entry| entry.task) {
            puzzles.extend(task.boards.into_iter().map(|board| board.data).chain([task.data]));
        }
    }
    let of_types = Kind::all().iter().map(|kind| Variant::of(kind));
    let of_rules = RuleKind::all().filter_map(Variant::of_example);
    for variant in of_types.chain(of_rules) {
        let Some(example) = variant.example() else { continue };
        let (data, _) = PuzzleData::from_toml(example, variant.data_fields());
        puzzles.extend(variant.read_whole(&data).map(|parsed| parsed.data));
    }
    puzzles
}

impl Sample {
    fn text(&self, path: &Path) -> io::Result<&'static str> {
        let file = self.files.iter().find(|(name, _)| Path::new(name) == path);
        file.map(|(_, text)| *text).ok_or(ErrorKind::NotFound.into())
    }
}

impl Files for Sample {
    fn size(&self, path: &Path) -> io::Result<u64> {
        Ok(self.text(path)?.len() as u64)
    }

    fn bytes(&self, path: &Path, _: u64) -> io::Result<Vec<u8>> {
        Ok(self.text(path)?.into())
    }

    fn list(&self, _: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(Vec::new())
    }

    fn exists(&self, path: &Path) -> bool {
        self.text(path).is_ok()
    }

    fn is_link(&self, _: &Path) -> bool {
        false
    }
}
