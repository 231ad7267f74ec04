//! The ways into the parsers for the targets in `fuzz/`.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use super::exercise;
use crate::app::machine::WORLD;
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::input::{Source, parse_toml};
use crate::contest::authoring::import;
use crate::contest::file::{Championship, RoundChoice, Task};
use crate::contest::score::{PuzzleKey, Rounds, Scheme, tally};
use crate::print::typeset::{Assets, Fonts, Options, Templates, typeset};
use crate::puzzle::links::Editor;
use crate::puzzle::types::Kind;

fn show(diagnostics: impl IntoIterator<Item = Diagnostic>) {
    for diagnostic in diagnostics {
        assert!(!diagnostic.render().is_empty());
    }
}

fn source(bytes: &[u8]) -> Option<Arc<Source>> {
    Source::decode(Path::new("no-such-folder/input"), bytes).map_err(|fault| show([fault])).ok()
}

/// A contest file: encodings, TOML, every notation, the rules, the codes and the figures.
pub fn notations(bytes: &[u8]) {
    show(exercise::contest(bytes).1);
}

/// What a Penpa+ link unpacks to, after a byte that picks the type.
pub fn penpa(bytes: &[u8]) {
    let Some((&choice, text)) = bytes.split_first() else { return };
    let kind = Kind::all()[usize::from(choice) % Kind::all().len()];
    exercise::penpa(&String::from_utf8_lossy(text), kind.name);
}

/// What an f-puzzles link unpacks to, and the same bytes as the packed form.
pub fn fpuzzles(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    exercise::fpuzzles(&text);
    exercise::imported(&format!("?load={text}"), None);
}

/// What a SudokuMaker link unpacks to.
pub fn sudokumaker(bytes: &[u8]) {
    exercise::sudokumaker(&String::from_utf8_lossy(bytes));
}

/// What a SudokuPad link unpacks to, after a byte that picks the type.
pub fn sudokupad(bytes: &[u8]) {
    let Some((&choice, text)) = bytes.split_first() else { return };
    let name = exercise::SUDOKUS.get(usize::from(choice)).copied();
    let other = Kind::all()[usize::from(choice) % Kind::all().len()].name;
    exercise::sudokupad(&String::from_utf8_lossy(text), name.unwrap_or(other));
}

/// Whatever is imported must be a readable puzzle, and if it is exported again, the same puzzle.
pub fn urls(bytes: &[u8]) {
    let Ok(task) = imported(&String::from_utf8_lossy(bytes)).map_err(|fault| show([fault])) else { return };
    match task.kind.export(&task.data, &task.settings) {
        Ok(url) => {
            let again = imported(&url).unwrap_or_else(|fault| panic!("{url}: {fault:?}"));
            assert_eq!(again.fingerprint(), task.fingerprint(), "{url}");
        }
        Err(fault) => assert!(fault.message.starts_with("the editor cannot hold"), "{fault:?}"),
    }
}

fn imported(url: &str) -> Result<Task, Diagnostic> {
    if Editor::of(url)? != Editor::PuzzLink {
        return Err(Diagnostic::error("the other editors have targets of their own"));
    }
    let fields = import::block(url, None, &[], WORLD, &mut Vec::new())?;
    let table = parse_toml(&Source::new("", &format!("[contest]\ntitle = 't'\n{fields}"))).unwrap();
    let mut faults = Diagnostics::default();
    let mut contest =
        Championship::from_table("".into(), &table, &RoundChoice::All, WORLD, &mut faults).rounds.remove(0);
    assert!(faults.is_empty(), "{:?}\n{fields}", &*faults);
    Ok(contest.entries.remove(0).task.unwrap_or_else(|faults| panic!("{faults:?}\n{fields}")))
}

/// The markup that a template gives, Markdown included.
pub fn tags(bytes: &[u8]) {
    static ASSETS: LazyLock<Assets> = LazyLock::new(|| {
        let mut assets = Assets::new(&Fonts::builtin());
        let mut canvas = crate::puzzle::figure::Canvas::new(crate::puzzle::board::Size::new(6, 8));
        canvas.grid(crate::puzzle::figure::ink::DASHED);
        assets.figures.insert("f".to_owned(), Arc::new(canvas.finish().paint()));
        assets
    });
    // Tera's own syntax could loop for as long as an organiser's template may.
    let Some(source) = source(bytes).filter(|source| !source.text().contains('{')) else { return };
    let set = || {
        let markup = Templates::trusted([("t".to_owned(), source)])?.render("t", &serde_json::json!({}))?;
        let pages = bytes.len().is_multiple_of(4).then_some(2);
        Ok(typeset(&markup, &ASSETS, &Options { pages, ..Options::default() })?)
    };
    show(set().err());
}

/// Submissions, and after a form feed the rulings.
pub fn submissions(bytes: &[u8]) {
    let key =
        |number, code: &str| PuzzleKey { number, points: 10.into(), code: code.to_owned(), ..PuzzleKey::default() };
    let scheme = Scheme {
        is_on_paper: bytes.len().is_multiple_of(4),
        scoring: crate::contest::file::Scoring {
            place_bonus: vec![3.into(), 1.into()],
            penalty: 5.into(),
            partial_credit: 80.into(),
            bonus_per_minute: 1.into(),
            ..Default::default()
        },
        group_columns: Vec::new(),
        minutes: Some(120),
        opens: "2027-04-23T12:00:00Z".parse().ok(),
        closes: "2027-04-26T12:00:00Z".parse().ok(),
        time_zone: jiff::tz::TimeZone::get("Europe/Zurich").unwrap(),
        puzzles: vec![key(1, "0123,45"), key(2, "-1-2"), key(3, "AB")],
    };
    let mut files = bytes.splitn(2, |&byte| byte == 0x0c).map(source);
    let Some(submissions) = files.next().flatten() else { return };
    let (rulings, mut diagnostics) = (files.next().flatten(), Default::default());
    let standings = tally(
        &Rounds::single(scheme),
        &Default::default(),
        None,
        &[submissions],
        rulings.as_slice(),
        WORLD.machine,
        &mut diagnostics,
    );
    show(diagnostics);
    if let Some(standings) = standings {
        assert!(!standings.text().contains('\u{1b}') && !standings.csv_files().is_empty());
    }
}
