//! Compiling with files held in memory and with clocks that tests control.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use crate::app::machine::Computer;
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::puzzle_id::PuzzleId;
use crate::base::world::{Bare, Files, Machine, World};
use crate::contest::check::{Cache, Checker, Scope, Status};
use crate::contest::compile::{Build, CheckedChampionship, Encryption, compile};
use crate::contest::file::{Championship, RoundChoice};
use crate::contest::lock::{LockFile, Record};
use crate::contest::output::{Audience, OutputFile};
use crate::contest::password::Password;

const CONTEST: &str = "
[contest]
title = 'Memory Cup'
logo = 'square.svg'
[print]
layout = 'own'
fonts = ['extra.ttf']
[[puzzle]]
file = 'mail/boxes.toml'
[[puzzle]]
type = 'custom'
rules = 'Guess. ![a square](square.svg)'
image = 'square.svg'
key.code = '77'
";

struct Memory(BTreeMap<PathBuf, Vec<u8>>);

impl Memory {
    /// It has a file of every kind, in a folder that is on no disk.
    fn contest() -> Self {
        let mut files = Self(BTreeMap::new());
        files.put("contest.toml", CONTEST);
        files.put("mail/boxes.toml", "type = 'shikaku'\ngrid = '''\n4..2\n...2\n.4..'''");
        files.put(
            "square.svg",
            "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><path d='M0 0h5v5z'/></svg>",
        );
        files.put("extra.ttf", include_bytes!("../../../fonts/IBMPlexSans-Italic.ttf"));
        files.put("own/solutions.tera", "<document><p>Own template</p></document>");
        files.put("languages/en.toml", "types.shikaku.name = 'Own name'");
        files
    }

    fn put(&mut self, name: &str, bytes: impl AsRef<[u8]>) {
        self.0.insert(Path::new("memory").join(name), bytes.as_ref().to_vec());
    }

    fn compile(&self, machine: &'static dyn Machine) -> (CheckedChampionship, Option<Build>, Diagnostics) {
        let (world, time) = (World { files: self, machine, progress: &() }, Duration::from_secs(30));
        let checker = Checker { world, scope: Scope::Full, time, cache: &Cache::default() };
        let mut diagnostics = Diagnostics::default();
        let read = Championship::read(Path::new("memory/contest.toml"), &RoundChoice::All, world, &mut diagnostics);
        let (checked, build) = compile(read, checker, &mut diagnostics);
        (checked, build, diagnostics)
    }

    fn build(&self) -> Build {
        let (_, build, diagnostics) = self.compile(&Bare);
        build.unwrap_or_else(|| panic!("{:?}", &*diagnostics))
    }
}

impl Files for Memory {
    fn size(&self, path: &Path) -> io::Result<u64> {
        Ok(self.0.get(path).ok_or(ErrorKind::NotFound)?.len() as u64)
    }

    fn bytes(&self, path: &Path, _limit: u64) -> io::Result<Vec<u8>> {
        Ok(self.0.get(path).ok_or(ErrorKind::NotFound)?.clone())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(self.0.keys().filter(|path| path.parent() == Some(folder)).cloned().collect())
    }

    fn exists(&self, path: &Path) -> bool {
        self.0.contains_key(path)
    }

    fn is_link(&self, _path: &Path) -> bool {
        false
    }
}

fn bytes<'a>(files: &'a [OutputFile], name: &str) -> &'a [u8] {
    &files.iter().find(|file| file.name == name).unwrap().bytes
}

#[test]
fn files_in_memory_give_a_whole_build() {
    let password = Password::generate(&Computer).unwrap();
    let files = Memory::contest().build().with_passwords(&[Encryption::new(&password, &Computer).ok()], &Bare).unwrap();
    let public = files.iter().filter(|file| file.audience == Audience::Public).map(|file| file.name.as_str());
    assert_eq!((public.collect::<Vec<_>>(), files.len()), (vec!["instructions.pdf", "contest.pdf"], 9));
    assert!(String::from_utf8_lossy(bytes(&files, "answer-key.csv")).contains("1,shikaku,Own name,"));
    let solutions = lopdf::Document::load_mem(bytes(&files, "solutions.pdf")).unwrap();
    assert!(solutions.extract_text(&[1]).unwrap().contains("template"));
    assert!(!Path::new("memory").exists());

    let again = Memory::contest().build().with_passwords(&[], &Bare).unwrap();
    assert_eq!(again.len(), 7);
    assert!(again.iter().all(|file| file.bytes == bytes(&files, &file.name)));
}

#[test]
fn the_lock_is_read_from_the_same_files() {
    let mut files = Memory::contest();
    let (checked, ..) = files.compile(&Bare);
    let round = &checked.rounds[0];
    let password = Password::generate(&Computer).ok();
    let record = Record::new(&round.contest, &round.snapshot(&files), &Default::default(), password.as_ref());
    files.put("contest.lock", LockFile::default().rewrite(vec![record], &[]));
    files.put("languages/en.toml", "types.shikaku.name = 'Another name'");
    let (_, build, diagnostics) = files.compile(&Bare);
    let errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).map(Diagnostic::headline);
    assert_eq!(errors.collect::<Vec<_>>(), ["the translations have changed"]);
    assert!(build.is_none());
}

#[test]
fn a_file_on_disk_is_out_of_reach() {
    let mut files = Memory::contest();
    let font = concat!(env!("CARGO_MANIFEST_DIR"), "/fonts/IBMPlexSans-Italic.ttf");
    files.put("contest.toml", CONTEST.replace("extra.ttf", font));
    let (_, build, diagnostics) = files.compile(&Bare);
    assert!(build.is_none() && diagnostics.iter().any(|fault| fault.message.starts_with("cannot read")));
}

#[test]
fn proofs_are_timed_by_the_clock_that_is_handed_in() {
    struct Racing(AtomicU64);
    impl Machine for Racing {
        fn clock(&self) -> Duration {
            Duration::from_secs(3600 * self.0.fetch_add(1, Ordering::Relaxed))
        }
    }
    static RACING: Racing = Racing(AtomicU64::new(0));
    let [stopped, racing] = [&Bare as &dyn Machine, &RACING]
        .map(|machine| Memory::contest().compile(machine).0.rounds[0].results.remove(0).puzzle);
    assert_eq!((stopped.status, stopped.time), (Status::Unique, Duration::ZERO));
    assert_eq!(racing.status, Status::Unproven);
}

#[test]
fn a_cancelled_run_proves_nothing_and_builds_nothing() {
    struct Cancelled;
    impl Machine for Cancelled {
        fn clock(&self) -> Duration {
            Duration::ZERO
        }

        fn is_cancelled(&self) -> bool {
            true
        }
    }
    let (checked, build, diagnostics) = Memory::contest().compile(&Cancelled);
    assert!(build.is_none() && diagnostics.iter().any(|fault| fault.message == "the work was cancelled"));
    assert_eq!(checked.rounds[0].results[0].puzzle.status, Status::Unproven);
}

#[test]
fn a_message_names_the_round_if_there_is_one() {
    let headline = |round| Diagnostic::error("no").in_puzzle(PuzzleId { round, number: 7 }).headline();
    assert_eq!([headline(None), headline(Some(2))], ["puzzle 7: no", "puzzle 2.7: no"]);
}
