//! The markers' table of a round on paper: a row for each player, and the points for each puzzle.

use std::collections::BTreeMap;

use super::bonus;
use super::findings::{Findings, player_remedies, points_ruling, quoted};
use super::layout::{self, Layout, Shape};
use super::players::{Entrant, PlayerRows};
use super::ranking::rank;
use super::rounds::Excerpt;
use super::rulings::Rulings;
use super::scheme::{PuzzleKey, Scheme};
use super::summary_rows::{Evidence, is_summary_word};
use super::table::{self, Cell, Row};
use crate::base::diagnostic::{Diagnostic, Remedy, Result};
use crate::base::input::Span;
use crate::contest::points::Points;
use crate::contest::standings::{Finish, Grade, Scorecard, Verdict};

const TICKS: [&str; 5] = ["x", "X", "×", "✓", "✔"];

/// A row of the table. A cell that cannot be read is an error only if no ruling replaces it.
pub struct Booklet {
    pub entrant: usize,
    span: Span,
    /// The cells that are filled in, by the puzzle's place in the scheme.
    entries: BTreeMap<usize, Result<Points>>,
    has_tick: bool,
    /// Whether its table has a column for the minutes or the order.
    asks_for_times: bool,
    minutes_left: Result<Option<u32>>,
    finished: Result<Option<u32>>,
}

pub fn read(scheme: &Scheme, sent: &Excerpt, findings: &mut Findings) -> (Vec<Entrant>, Vec<Booklet>) {
    let Some((table, layout)) = Layout::read(scheme, sent, findings) else { return Default::default() };
    let Shape::RowPerPlayer(columns) = &layout.shape else {
        let fault = Diagnostic::error("a round on paper has a row for each player, and no codes");
        findings.add(fault.at(&table.header.span()).hint("head the columns `player,1,2,3`, as in marking.csv"));
        return Default::default();
    };
    let mut rows = Vec::new();
    table.read(findings, |row, findings| {
        let booklet = Booklet::read(scheme, &layout, columns, row);
        // A spreadsheet's spare rows often hold a formula for the sum.
        let is_spare = layout.naming.name(row).is_empty() && booklet.entries.is_empty();
        if !is_spare && layout.admits(scheme, row, findings, || false) {
            let answered = booklet.entries.keys().copied().collect();
            rows.push((Entrant { answered, ..layout.entrant(scheme, row) }, booklet));
        }
    });
    layout.check_bonus_columns(scheme, &table, findings);
    drop_summaries(scheme, &mut rows, findings);
    let numbered = rows.into_iter().enumerate();
    numbered.map(|(place, (entrant, booklet))| (entrant, Booklet { entrant: place, ..booklet })).unzip()
}

impl Booklet {
    fn read(scheme: &Scheme, layout: &Layout, columns: &[Option<usize>], row: &Row) -> Self {
        let cells = || columns.iter().map(|&column| row.cell(column));
        let filled = cells().enumerate().filter(|(_, cell)| !cell.is_nothing());
        Self {
            entrant: 0,
            span: row.span(),
            entries: filled.map(|(puzzle, cell)| (puzzle, earned(cell, &scheme.puzzles[puzzle]))).collect(),
            has_tick: cells().any(|cell| TICKS.contains(&cell.value())),
            asks_for_times: layout.minutes_left.or(layout.finished).is_some(),
            minutes_left: row.cell(layout.minutes_left).whole_number(),
            finished: row.cell(layout.finished).whole_number(),
        }
    }

    fn numbers(&self) -> impl Iterator<Item = (usize, Points)> {
        self.entries.iter().filter_map(|(&puzzle, entry)| Some((puzzle, *entry.as_ref().ok()?)))
    }
}

fn earned(cell: Cell, key: &PuzzleKey) -> Result<Points> {
    let points = if TICKS.contains(&cell.value()) { Some(key.points) } else { table::points(cell.value()) };
    points.ok_or_else(|| {
        let hint = "write the points earned, `x` for all, or nothing; or give this player and puzzle a ruling";
        cell.fault("is not a number of points").in_puzzle(key.id()).hint(hint)
    })
}

fn drop_summaries(scheme: &Scheme, rows: &mut Vec<(Entrant, Booklet)>, findings: &mut Findings) {
    let is_player = |(entrant, _): &(Entrant, Booklet)| {
        !is_summary_word(&entrant.name) || layout::is_player(scheme, &entrant.name).is_some()
    };
    let (first, last) = (rows.iter().position(is_player), rows.iter().rposition(is_player));
    let others_tick = rows.iter().any(|(_, booklet)| booklet.has_tick);
    let mut places = 0..;
    rows.retain(|row @ (entrant, booklet)| {
        let place = places.next();
        if is_player(row) {
            return true;
        }
        let share = |puzzle: usize| scheme.puzzles[puzzle].points;
        let earnable = booklet.numbers().filter(|&(puzzle, points)| points <= share(puzzle)).count();
        let evidence = Evidence {
            has_tick: booklet.has_tick,
            has_details: entrant.number.is_some() || entrant.email.is_some() || !entrant.groups.concat().is_empty(),
            is_earnable: earnable > 0 && earnable == booklet.entries.len(),
            has_full_points: (scheme.puzzles.iter().enumerate())
                .all(|(puzzle, key)| key.void || booklet.numbers().any(|entry| entry == (puzzle, key.points))),
            is_above_players: place < first,
            is_below_players: place > last,
            others_tick,
        };
        let verdict = evidence.is_player(&entrant.name);
        if verdict.is_none() {
            let hint =
                format!("under [scoring], write `is_player = {{ {} = true }}`, or `false`", quoted(&entrant.name));
            let doubt = Diagnostic::error(format!("`{}` may be a player, or a summary of the table", entrant.name));
            findings.doubt(doubt.at(&entrant.span).hint(hint).settled_by(player_remedies(&entrant.name)));
        } else if verdict == Some(false) {
            findings.add(layout::remark(&entrant.span));
        }
        verdict == Some(true)
    });
}

/// The scorecards with bonus and rank.
pub fn mark(
    scheme: &Scheme,
    marked: &[PlayerRows<Booklet>],
    rulings: &Rulings,
    findings: &mut Findings,
) -> Vec<Scorecard> {
    doubt_ones(scheme, marked, rulings, findings);
    let mut cards = Vec::new();
    for booklets in marked {
        let ruled = rulings.of(booklets.place);
        let mut card = Scorecard {
            player: booklets.place,
            name: booklets.player.name.clone(),
            is_guest: booklets.player.is_guest,
            grades: ruled.overrule(scheme, grades(scheme, booklets, rulings, findings).into_iter()),
            ..Scorecard::default()
        };
        card.finish = finish(scheme, &card, booklets, rulings, findings);
        cards.push(card);
    }
    // Without any order of finishing, the minutes left tell it.
    if cards.iter().all(|card| card.finish.order.is_none()) {
        for Scorecard { finish, .. } in &mut cards {
            finish.order = finish.minutes_left.filter(|&left| left > 0).map(|left| -i64::from(left));
        }
    }
    rank(scheme, &mut cards);
    doubt_order(scheme, &cards, marked, findings);
    let rows = || marked.iter().flat_map(|booklets| &booklets.rows);
    let are_left_empty = rows().all(|row| row.asks_for_times && matches!(row.minutes_left, Ok(None)));
    bonus::check_on_paper(scheme, &cards, are_left_empty, findings);
    cards
}

fn grades(scheme: &Scheme, booklets: &PlayerRows<Booklet>, rulings: &Rulings, findings: &mut Findings) -> Vec<Grade> {
    let (name, mut given) = (&booklets.player.name, BTreeMap::new());
    for booklet in &booklets.rows {
        for (&puzzle, entry) in &booklet.entries {
            let key = &scheme.puzzles[puzzle];
            let matters = !key.void && !rulings.of(booklets.place).has(puzzle);
            let points = match entry {
                Ok(points) if *points == 1.into() && scheme.scoring.one_is_tick == Some(true) => key.points,
                Ok(points) => *points,
                Err(fault) if matters => {
                    findings.add(fault.clone());
                    continue;
                }
                Err(_) => continue,
            };
            let complaint = match given.insert(puzzle, points) {
                _ if !matters => continue,
                Some(earlier) if earlier != points => format!("{points} here, and {earlier} above"),
                _ if points > key.points => format!("{points}, more than the puzzle's {} points", key.points),
                _ if points < Points::ZERO => format!("{points}, which is below 0"),
                _ => continue,
            };
            let doubt = Diagnostic::error(format!("`{name:.60}` has {complaint}")).at(&booklet.span);
            findings.doubt(
                doubt
                    .in_puzzle(key.id())
                    .hint("correct the entry, or give this player and puzzle a ruling")
                    .settled_by([points_ruling(name)]),
            );
        }
    }
    let grade = |(puzzle, points): (usize, Points)| match &scheme.puzzles[puzzle] {
        key if key.void => Grade::new(puzzle, Verdict::Void, Points::ZERO),
        key if points >= key.points => Grade::new(puzzle, Verdict::Correct, points),
        _ if points > Points::ZERO => Grade::new(puzzle, Verdict::Partial, points),
        _ => Grade::new(puzzle, Verdict::Wrong, points),
    };
    given.into_iter().map(grade).collect()
}

/// What is wrong with the minutes or the order is a doubt only for a player who could have a bonus.
fn finish(
    scheme: &Scheme,
    card: &Scorecard,
    booklets: &PlayerRows<Booklet>,
    rulings: &Rulings,
    findings: &mut Findings,
) -> Finish {
    let may_be_placed = !scheme.scoring.place_bonus.is_empty() && bonus::has_all_right(scheme, card);
    let mut settle = |column: &str, cell: fn(&Booklet) -> &Result<Option<u32>>, limit: Option<u32>, matters: bool| {
        let mut settled = None;
        for booklet in &booklets.rows {
            let message = match (cell(booklet), settled) {
                (Ok(None), _) => continue,
                (Err(fault), _) => fault.message.clone(),
                (&Ok(Some(number)), Some(earlier)) if number != earlier => {
                    format!("`{:.60}` has {number} as `{column}` here, and {earlier} above", card.name)
                }
                (&Ok(Some(number)), _) => match limit.filter(|&all| number >= all) {
                    Some(all) => format!("`{:.60}` has {number} of the {all} minutes left", card.name),
                    None => {
                        settled = Some(number);
                        continue;
                    }
                },
            };
            if matters {
                let hint = format!("correct the entry, or give the right number in a column `{column}` of the rulings");
                let remedy = Remedy::ruling("The right number is", &card.name, column);
                findings.doubt(Diagnostic::error(message).at(&booklet.span).hint(hint).settled_by([remedy]));
            }
        }
        settled
    };
    let (ruled, earns) = (rulings.of(booklets.place), may_be_placed || bonus::per_minute(scheme, card) > Points::ZERO);
    let minutes_left =
        ruled.minutes_left.or_else(|| settle("minutes_left", |row| &row.minutes_left, scheme.minutes, earns));
    let order = ruled.finished.or_else(|| settle("finished", |row| &row.finished, None, may_be_placed));
    Finish { minutes_left, order: order.filter(|&order| order > 0).map(i64::from) }
}

/// Finds a player with all right who handed in early enough for a place, but has none in the order.
fn doubt_order(scheme: &Scheme, cards: &[Scorecard], marked: &[PlayerRows<Booklet>], findings: &mut Findings) {
    let placed: Vec<_> = cards.iter().filter(|card| card.place_bonus > Points::ZERO && !card.is_guest).collect();
    let has_free_place =
        placed.len() < scheme.scoring.place_bonus.iter().filter(|&&bonus| bonus > Points::ZERO).count();
    let fewest_minutes =
        if has_free_place { Some(1) } else { placed.iter().filter_map(|card| card.finish.minutes_left).min() };
    for (card, booklets) in cards.iter().zip(marked) {
        let Finish { minutes_left: Some(left @ 1..), order: None } = card.finish else { continue };
        if fewest_minutes.is_some_and(|fewest| left >= fewest) && bonus::has_all_right(scheme, card) {
            let message = format!("`{:.60}` handed in early with all right, but has no place in `finished`", card.name);
            let hint = "fill it in, or give it in a column `finished` of the rulings";
            let remedy = Remedy::ruling("The place was", &card.name, "finished");
            findings.doubt(Diagnostic::error(message).at(&booklets.rows[0].span).hint(hint).settled_by([remedy]));
        }
    }
}

/// A marker may have written 1 for "solved". That is likely where nobody has any other share of a puzzle's points,
/// and in a row of nothing but ones.
fn doubt_ones(scheme: &Scheme, marked: &[PlayerRows<Booklet>], rulings: &Rulings, findings: &mut Findings) {
    /// In a longer table, two ones come about by chance.
    const SHORT_TABLE: usize = 100;
    if scheme.scoring.one_is_tick.is_some() {
        return;
    }
    let one = Points::from(1);
    let rows = || marked.iter().flat_map(|booklets| booklets.rows.iter().map(move |row| (booklets, *row)));
    let is_share = |(puzzle, points): (usize, Points)| {
        points != one && Points::ZERO < points && points < scheme.puzzles[puzzle].points
    };
    let has_other_shares = rows().any(|(_, row)| row.numbers().any(is_share));
    let suspect = rows().find_map(|(booklets, row)| {
        let mut ones = row.numbers().filter(|&(puzzle, points)| {
            let key = &scheme.puzzles[puzzle];
            let is_explained = key.void || key.partial_points.contains(&one) || rulings.of(booklets.place).has(puzzle);
            points == one && key.points != one && !is_explained
        });
        let (puzzle, _) = ones.next()?;
        let is_all_ones = row.numbers().all(|(_, points)| points == one || points == Points::ZERO)
            && 1 + ones.count() >= if marked.len() <= SHORT_TABLE { 2 } else { 3 };
        (is_all_ones || !has_other_shares).then_some((&booklets.player.name, row, &scheme.puzzles[puzzle]))
    });
    if let Some((name, row, key)) = suspect {
        let message = format!("the 1 of `{name:.60}` may be one point, or a tick for all {}", key.points);
        let hint = "under [scoring], write `one_is_tick = true` if every 1 is a tick, or else `false`; \
                    a ruling decides a single entry";
        let remedies = Remedy::either("scoring.one_is_tick", "Every 1 is a tick", "Every 1 is one point");
        findings.doubt(Diagnostic::error(message).at(&row.span).in_puzzle(key.id()).hint(hint).settled_by(remedies));
    }
}
