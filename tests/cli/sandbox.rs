//! A scratch folder in which to run the binary, and puzzles to run it on.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

use serde_json::Value;

pub const HEAD: &str = "[contest]\ntitle = \"Test Cup\"\n";

/// Its code is 2431,1324.
pub const LATIN: &str = "
[[puzzle]]
type = \"sudoku\"
points = 15
regions = '''
a a a a
b b b b
c c c c
d d d d
'''
grid = '''
3 . 4 .
. 4 3 .
1 . . 4
4 2 1 .
'''
solution = '''
3 1 4 2
2 4 3 1
1 3 2 4
4 2 1 3
'''
key = { rows = [2, 3] }
";

/// It has neither a solution nor marks.
pub const BOXES: &str = "
[[puzzle]]
type = \"shikaku\"
points = 7
grid = '''
4 . . 2
. . . 2
. 4 . .
'''
";

pub struct Sandbox(tempfile::TempDir);

pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    #[track_caller]
    pub fn succeeds(self) -> Self {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn fails(self) -> Self {
        assert_eq!(self.status, Some(1), "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.stderr.contains(words), "no `{words}` in:\n{}", self.stderr);
        self
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("no JSON: {}{}", self.stdout, self.stderr))
    }
}

impl Sandbox {
    pub fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(contest: impl AsRef<[u8]>) -> Self {
        let sandbox = Self::empty();
        sandbox.write("contest.toml", contest);
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// Replaces text in the contest file.
    #[track_caller]
    pub fn edit(&self, old: &str, new: &str) {
        let text = self.read("contest.toml");
        assert!(text.contains(old), "no `{old}` to replace");
        self.write("contest.toml", text.replace(old, new));
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridpress"));
        command.current_dir(self.0.path()).args(arguments.split(' ')).env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    /// Each puzzle's status and code.
    pub fn verdicts(&self) -> Vec<(String, String)> {
        let report = self.run("check . --json").json();
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        report["puzzles"]
            .as_array()
            .unwrap()
            .iter()
            .map(|puzzle| (text(&puzzle["status"]), text(&puzzle["code"])))
            .collect()
    }

    /// The files in a folder, by name.
    pub fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let entries =
            fs::read_dir(self.path(folder)).into_iter().flatten().flatten().filter(|entry| entry.path().is_file());
        entries.map(|entry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())).collect()
    }

    pub fn names(&self, folder: &str) -> Vec<String> {
        self.files(folder).into_keys().collect()
    }

    /// The text of each page of a PDF file, without any white space.
    pub fn pages(&self, name: &str) -> Vec<String> {
        pages_of(&lopdf::Document::load(self.path(name)).unwrap())
    }

    #[track_caller]
    pub fn prints(&self, name: &str, words: &str) -> bool {
        self.pages(name).concat().contains(&squeezed(words))
    }

    #[track_caller]
    pub fn assert_prints(&self, name: &str, words: &[&str]) {
        let text = self.pages(name).concat();
        for words in words {
            assert!(text.contains(&squeezed(words)), "{name} lacks `{words}`:\n{text}");
        }
    }
}

pub fn pages_of(pdf: &lopdf::Document) -> Vec<String> {
    pdf.get_pages().keys().map(|&page| squeezed(&pdf.extract_text(&[page]).unwrap())).collect()
}

pub fn squeezed(text: &str) -> String {
    text.chars().filter(|c| !c.is_whitespace()).collect()
}

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The types that have rules of their own, and so an example.
pub fn type_names() -> Vec<String> {
    let list = Sandbox::empty().run("types").succeeds().stdout;
    list.lines()
        .filter(|line| !matches!(line.split_whitespace().nth(1), Some("rules" | "other")))
        .filter_map(|line| line.split(' ').next())
        .map(str::to_owned)
        .collect()
}

/// What `gridpress types NAME` prints. Several tests want it of every type, so it is kept.
pub fn block_of(name: &str) -> String {
    static BLOCKS: Mutex<BTreeMap<String, String>> = Mutex::new(BTreeMap::new());
    if let Some(block) = BLOCKS.lock().unwrap().get(name) {
        return block.clone();
    }
    let block = Sandbox::empty().run(&format!("types {name}")).succeeds().stdout;
    BLOCKS.lock().unwrap().insert(name.to_owned(), block.clone());
    block
}

pub fn verdict(status: &str, code: &str) -> (String, String) {
    (status.to_owned(), code.to_owned())
}
