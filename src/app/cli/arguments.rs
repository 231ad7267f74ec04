//! The commands and their flags.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, ValueEnum, ValueHint};

use super::values::{seconds, size};
use crate::app::commands::Target;
use crate::app::machine::Disk;
use crate::base::puzzle_id::PuzzleId;
use crate::contest::authoring::export::Site;
use crate::contest::check::DEFAULT_PROOF_TIME;
use crate::contest::compile::pictures::Format;
use crate::print::paper::Paper;
use crate::puzzle::board::Size;

/// Typesets logic-puzzle contests: one TOML file gives the instruction booklet, the encrypted
/// contest file and the answer key, with every puzzle proved unique.
#[derive(Parser)]
#[command(
    name = "gridpress",
    version,
    after_help = "Example:\n  gridpress new spring-cup\n  gridpress build spring-cup"
)]
pub enum Command {
    /// Prove every puzzle, then write the booklet, the contest file and the answer key
    #[command(after_help = "Example:\n  gridpress build spring-cup --only instructions")]
    Build {
        #[command(flatten)]
        build: Build,
        /// Generate another password; the old one is kept beside it
        #[arg(long, conflicts_with = "only")]
        new_password: bool,
        /// Keep the password although most puzzles are replaced, or its file is missing
        #[arg(long, conflicts_with = "new_password")]
        keep_password: bool,
    },
    /// Run a build's checks and proofs, and write nothing
    #[command(after_help = "Example:\n  gridpress check spring-cup --json")]
    Check {
        #[command(flatten)]
        contest: Contest,
        /// Print one JSON object, also when there are errors
        #[arg(long)]
        json: bool,
        /// Say which clues and added rules each puzzle can do without, or which clue it lacks
        #[arg(long)]
        advice: bool,
        #[command(flatten)]
        password: Password,
    },
    /// Generate an example for each heading that lacks one
    #[command(after_help = "Example:\n  gridpress example spring-cup --write")]
    Example {
        #[command(flatten)]
        contest: ContestFile,
        /// Only for the puzzle with this number, such as 7, or with its round 2.7
        #[arg(long, value_name = "N")]
        puzzle: Option<PuzzleId>,
        /// The rows and columns, such as 6 or 4x5 [default: a small size that suits the rules]
        #[arg(long, value_parser = size)]
        size: Option<Size>,
        /// Each number gives another example
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
        /// The time for one example [default: 30]
        #[arg(long, value_name = "N", value_parser = seconds)]
        seconds: Option<Duration>,
        /// Put the examples into the file
        #[arg(long)]
        write: bool,
    },
    /// Record the password and all else that is handed out, so that none of it can change unnoticed; again, make each change an erratum
    #[command(after_help = "Example:\n  gridpress lock spring-cup")]
    Lock {
        #[command(flatten)]
        contest: Contest,
        #[command(flatten)]
        password: Password,
        /// Accept the other password that the file holds, or else generate one
        #[arg(long)]
        new_password: bool,
        /// Keep the password although most puzzles are replaced, or its file is missing
        #[arg(long, conflicts_with = "new_password")]
        keep_password: bool,
        /// Nobody has had what was locked before: forget all errata and earlier codes
        #[arg(long)]
        afresh: bool,
    },
    /// Print the solutions in the file's notation
    #[command(after_help = "Example:\n  gridpress solve spring-cup --write")]
    Solve {
        #[command(flatten)]
        contest: Contest,
        /// Only the puzzle with this number, such as 7, or with its round 2.7
        #[arg(long, value_name = "N")]
        puzzle: Option<PuzzleId>,
        /// Put missing solutions and picked marks into the file
        #[arg(long)]
        write: bool,
    },
    /// Write a picture of each puzzle or its solution
    #[command(after_help = "Example:\n  gridpress draw spring-cup --puzzle 2 --solution --format png")]
    Draw {
        #[command(flatten)]
        contest: Contest,
        /// Only the puzzle with this number, such as 7, or with its round 2.7
        #[arg(long, value_name = "N")]
        puzzle: Option<PuzzleId>,
        /// Draw the solution; of a faulty puzzle, both solutions or the cells that break a rule
        #[arg(long)]
        solution: bool,
        /// The kind of file [default: svg]
        #[arg(long, ignore_case = true)]
        format: Option<Format>,
        /// Write a PDF poster of this size instead: the title, the rules, and the grid as large as fits
        #[arg(long, value_name = "PAPER", ignore_case = true)]
        poster: Option<Paper>,
        /// The folder for the pictures [default: out/pictures beside the contest file]
        #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
        out: Option<PathBuf>,
    },
    /// Build again whenever the contest or a file that it uses is saved
    #[command(after_help = "Example:\n  gridpress watch spring-cup")]
    Watch {
        #[command(flatten)]
        build: Build,
        /// Show the pages and the faults in a browser on this machine, at the address that is printed
        #[arg(long)]
        serve: bool,
    },
    /// Start a contest, a layout, a translation or a rule; no file is overwritten
    #[command(
        after_help = "Example:\n  gridpress new spring-cup\n  gridpress new spring-cup --from grand-prix\n  gridpress new spring-cup/house-style --layout classic"
    )]
    New {
        /// The folder to write into
        #[arg(value_name = "DIR", value_hint = ValueHint::DirPath)]
        folder: PathBuf,
        /// Start from a sample (qualifier, masters, grand-prix, sudoku, final, rules), or from a type by any name
        #[arg(long, value_name = "NAME", conflicts_with_all = ["layout", "language", "rule"])]
        from: Option<String>,
        /// Write a copy of a built-in layout instead: classic, compact or grand-prix
        #[arg(long, value_name = "NAME")]
        layout: Option<String>,
        /// Write languages/CODE.toml instead, with all English words to translate
        #[arg(long, value_name = "CODE", conflicts_with = "layout")]
        language: Option<String>,
        /// Write rules/NAME.rhai instead, a script for a rule of your own, or a copy of one in the library
        #[arg(long, value_name = "NAME", conflicts_with_all = ["layout", "language"])]
        rule: Option<String>,
    },
    /// List the puzzle types and the extra rules, or print one's rules, fields and a block to paste
    #[command(after_help = "Example:\n  gridpress types tapa >> spring-cup/contest.toml")]
    Types {
        /// A type or an extra rule, by its English, German or puzz.link name
        #[arg(value_name = "TYPE")]
        name: Option<String>,
    },
    /// Print a JSON Schema of the contest file, with which editors complete and check its fields
    #[command(after_help = "Example:\n  gridpress schema > spring-cup/contest.schema.json")]
    Schema,
    /// Print the [[puzzle]] block for a puzz.link, Penpa+, SudokuMaker, SudokuPad or f-puzzles link, without using the network
    #[command(
        after_help = "Example:\n  gridpress import 'https://puzz.link/p?shikaku/4/3/4h2i2g4h' >> spring-cup/contest.toml"
    )]
    Import {
        /// Put it in quotes, since a shell reads the `?`
        #[arg(value_hint = ValueHint::Url)]
        url: String,
        /// The type of a Penpa+ or SudokuPad puzzle, with any extra rules, such as "killer sudoku"; or a script that is a type
        #[arg(long = "type", value_name = "TYPE")]
        type_name: Option<String>,
        /// Which colour or style of the drawing is which rule, such as "renban=purple"; once for each rule
        #[arg(long, value_name = "RULE=STYLE", requires = "type_name")]
        drawn_as: Vec<String>,
    },
    /// Print each puzzle's number and a link, so that it can be solved on screen
    #[command(after_help = "Example:\n  gridpress export spring-cup --to penpa\n  gridpress export spring-cup --page")]
    Export {
        #[command(flatten)]
        contest: Contest,
        /// The editor or player that the links are for
        #[arg(long, value_name = "SITE", ignore_case = true, default_value = "puzzlink")]
        to: Site,
        /// Add the answer check of Penpa+ or SudokuPad; whoever has such a link can extract the solution
        #[arg(long)]
        with_answer: bool,
        /// Write a page for the test solvers instead, with all links and a field for each time
        #[arg(long, conflicts_with = "to")]
        page: bool,
        /// The output folder for the page [default: out beside the contest file]
        #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, requires = "page")]
        out: Option<PathBuf>,
    },
    /// Mark the answers and rank the players
    #[command(after_help = "Example:\n  gridpress score spring-cup submissions.csv --out results")]
    Score {
        #[command(flatten)]
        contest: Contest,
        /// A CSV, .xlsx or .ods file with a row for each answer, or for each player; or a file or sheet named after each round
        #[arg(required = true)]
        submissions: Vec<PathBuf>,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
        /// Write ranking.csv, ranking.pdf and answers.csv there
        #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
        out: Option<PathBuf>,
        /// A table of the scorers' rulings: player, puzzle, points, reason
        #[arg(long, value_name = "FILE")]
        rulings: Option<PathBuf>,
    },
    /// Write a static site with the puzzles, the solutions and the ranking, to publish afterwards
    #[command(after_help = "Example:\n  gridpress archive spring-cup submissions.csv")]
    Archive {
        #[command(flatten)]
        contest: Contest,
        /// The results, as for `score`; without any, the site has no ranking
        results: Vec<PathBuf>,
        /// A table of the scorers' rulings
        #[arg(long, value_name = "FILE", requires = "results")]
        rulings: Option<PathBuf>,
        /// Say that the rounds without `closes` are over
        #[arg(long)]
        over: bool,
        /// A folder for the site alone [default: out/archive beside the contest file]
        #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
        out: Option<PathBuf>,
    },
    /// Propose points from the test solvers' times
    #[command(after_help = "Example:\n  gridpress points spring-cup times.csv --write")]
    Points {
        #[command(flatten)]
        contest: ContestFile,
        /// A CSV, .xlsx or .ods file with the columns tester, puzzle and time; or one for each round or tester
        #[arg(required = true)]
        times: Vec<PathBuf>,
        /// Put the proposed points into the file
        #[arg(long)]
        write: bool,
    },
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(gridpress completions bash)")]
    Completions {
        /// The shell that the script is for
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
#[group(skip)]
pub struct ContestFile {
    /// A .toml file, or a folder that holds contest.toml
    #[arg(value_name = "CONTEST")]
    path: PathBuf,
    /// Only the round with this id or number
    #[arg(long, value_name = "ID")]
    round: Option<String>,
}

impl ContestFile {
    pub fn target(&self) -> Target {
        Target::new(&self.path, self.round.clone(), &Disk)
    }
}

#[derive(Args)]
#[group(skip)]
pub struct Contest {
    #[command(flatten)]
    file: ContestFile,
    /// The time for one puzzle's proof [default: 30]
    #[arg(long, value_name = "N", value_parser = seconds)]
    proof_seconds: Option<Duration>,
}

impl Contest {
    pub fn target(&self) -> Target {
        self.file.target()
    }

    pub fn proof_time(&self) -> Duration {
        self.proof_seconds.unwrap_or(DEFAULT_PROOF_TIME)
    }
}

#[derive(Args)]
#[group(skip)]
pub struct Password {
    /// Where the password is kept; a round's id goes before the extension [default: contest.password beside contest.toml]
    #[arg(long, value_name = "PATH")]
    pub password_file: Option<PathBuf>,
}

#[derive(Args)]
#[group(skip)]
pub struct Build {
    #[command(flatten)]
    pub contest: Contest,
    /// The output folder [default: out beside the contest file]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub out: Option<PathBuf>,
    /// Skip the uniqueness proofs, and say so on the key
    #[arg(long)]
    pub draft: bool,
    /// Write only the booklet, which needs no clues yet
    #[arg(long, value_name = "PART")]
    pub only: Option<Document>,
    #[command(flatten)]
    pub password: Password,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Document {
    Instructions,
}
