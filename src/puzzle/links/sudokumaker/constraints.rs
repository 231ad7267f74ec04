//! Which field each constraint of SudokuMaker is.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::places;
use crate::base::diagnostic::Result;
use crate::puzzle::board::{Cell, CellList, Size, Spot, Step};
use crate::puzzle::links::Remarks;
use crate::puzzle::links::json::{entries, is_set, items, text, whole_number};
use crate::puzzle::links::scene::Tint;
use crate::puzzle::links::sudoku::{self, Clue, Constraints, Pair};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Givens,
    Regions,
    Rows,
    /// 0 falls to the right, and 1 rises.
    Diagonal(usize),
    Switch(&'static str),
    NonConsecutive,
    Cells(&'static str),
    Dots(Pair),
    Thermometers,
    Cages,
    Clones,
    Quadruples,
    ExtraRegion,
    Lines(&'static str),
    Whispers,
    /// Lines whose digits take turns among some groups.
    Groups,
    Arrows,
    LittleKillers,
    Outside(&'static str),
    Cosmetic,
    Fog,
    Unknown,
}

/// The editor's number, the kind, and the name in messages.
const KINDS: &[(usize, Kind, &str)] = &[
    (0, Kind::Givens, "given digits"),
    (1, Kind::Regions, "regions"),
    (10, Kind::Diagonal(0), "diagonal"),
    (11, Kind::Diagonal(1), "diagonal"),
    (12, Kind::Switch("anti-king"), "anti-king rule"),
    (13, Kind::Switch("anti-knight"), "anti-knight rule"),
    (14, Kind::Switch("disjoint"), "disjoint groups"),
    (15, Kind::NonConsecutive, "non-consecutive rule"),
    (16, Kind::Unknown, "global entropy"),
    (100, Kind::Cells("even"), "even cells"),
    (101, Kind::Cells("odd"), "odd cells"),
    (102, Kind::Cells("fortress"), "maximum cells"),
    (103, Kind::Cells("minimum"), "minimum cells"),
    (200, Kind::Dots(Pair::Difference), "difference dots"),
    (201, Kind::Dots(Pair::Ratio), "ratio dots"),
    (202, Kind::Dots(Pair::Sum), "XV"),
    (300, Kind::Thermometers, "thermometers"),
    (301, Kind::Cages, "killer cages"),
    (302, Kind::Clones, "clones"),
    (303, Kind::Quadruples, "quadruples"),
    (304, Kind::Unknown, "look-and-say cages"),
    (305, Kind::ExtraRegion, "extra region"),
    (400, Kind::Lines("renbans"), "renban lines"),
    (401, Kind::Whispers, "whisper lines"),
    (402, Kind::Lines("palindromes"), "palindromes"),
    (403, Kind::Lines("between_lines"), "between lines"),
    (404, Kind::Lines("region_sums"), "region sum lines"),
    (405, Kind::Unknown, "sequence lines"),
    (406, Kind::Groups, "digit group lines"),
    (407, Kind::Lines("lockout_lines"), "lockout lines"),
    (408, Kind::Arrows, "arrows"),
    (409, Kind::Lines("double_arrows"), "double arrows"),
    (500, Kind::LittleKillers, "little killers"),
    (501, Kind::Outside("sandwich"), "sandwich sums"),
    (502, Kind::Outside("x_sums"), "X-sums"),
    (503, Kind::Outside("skyscrapers"), "skyscrapers"),
    (504, Kind::Outside("numbered_rooms"), "numbered rooms"),
    (600, Kind::Cells("row_indexers"), "row indexers"),
    (601, Kind::Cells("column_indexers"), "column indexers"),
    (1000, Kind::Unknown, "custom constraint"),
    (2000, Kind::Cosmetic, "cosmetic lines"),
    (2001, Kind::Cosmetic, "cosmetic cages"),
    (2002, Kind::Cosmetic, "cosmetic symbols"),
    (2003, Kind::Rows, "rule for rows and columns"),
    (4000, Kind::Fog, "fog"),
    (4001, Kind::Fog, "fog"),
];

/// All that is read of constraints with a rule. A later version of the editor may add options that change one.
const ENTRIES: &str = "type name style cells regions areas clues negative overrideNegativeRatios overrideNegativeDifferences \
    thermometers slow cages groups lines minDifference singleRegionTotals bulbsWithArrows";

impl Kind {
    pub fn of(constraint: &Value) -> Kind {
        row_of(constraint).map_or(Kind::Unknown, |(_, kind, _)| *kind)
    }

    pub fn is_cosmetic(self) -> bool {
        matches!(self, Kind::Cosmetic | Kind::Fog)
    }
}

fn row_of(constraint: &Value) -> Option<&'static (usize, Kind, &'static str)> {
    KINDS.iter().find(|(number, ..)| whole_number(&constraint["type"]) == Some(*number))
}

fn name_of(constraint: &Value) -> String {
    let number = text(&constraint["type"]).unwrap_or_default();
    let kind = row_of(constraint).map_or(format!("constraint {number:.10}"), |(.., name)| (*name).to_owned());
    match text(&constraint["name"]).or(text(&constraint["definition"]["name"])) {
        Some(name) => format!("{kind} `{name:.30}`"),
        None => kind,
    }
}

/// Gives its name if gridpress has no rule for it.
pub fn add(constraint: &Value, size: Size, has_regions: bool, known: &mut Constraints) -> Result<Option<String>> {
    let (kind, name) = (Kind::of(constraint), name_of(constraint));
    let colours =
        [&constraint["style"]["color"], &constraint["style"]["cage"]["color"], &constraint["style"]["lines"]["color"]];
    let option = entries(constraint).find(|(entry, _)| !ENTRIES.split_whitespace().any(|known| known == *entry));
    let is_empty = ["cells", "clues", "thermometers", "cages", "lines", "bulbsWithArrows"]
        .iter()
        .any(|list| constraint[list].as_array().is_some_and(Vec::is_empty));
    match (kind, option) {
        (Kind::Cosmetic | Kind::Fog, _) => return Ok(None),
        _ if is_empty && !is_set(&constraint["negative"]) => return Ok(None),
        (Kind::Unknown, _) => return Ok(Some(name)),
        // Authors borrow the look of a constraint for a rule of their own in this way.
        (_, Some(("solverIgnored", _))) => return Ok(Some(format!("{name} that its solver ignores"))),
        (_, Some((option, _))) => return Ok(Some(format!("{name} with `{option:.30}`"))),
        // A proof must not rest on what no player sees.
        _ if colours.iter().any(|colour| Tint::or_black(colour).is_none()) => {
            return Ok(Some(format!("invisible {name}")));
        }
        (Kind::Diagonal(which), _) => known.diagonals[which] = true,
        (Kind::Switch(rule), _) if !known.switches.contains(&rule) => known.switches.push(rule),
        (Kind::Clones, _) => match clones(&constraint["groups"], size) {
            Some(sets) => sets.into_iter().try_for_each(|areas| known.add_clones(areas))?,
            None => return Ok(Some(name)),
        },
        _ => match clues(constraint, kind, size, has_regions) {
            Some(clues) if !matches!(kind, Kind::Outside(_)) || have_room(&clues, known, size) => known.add(clues)?,
            _ => return Ok(Some(format!("{name} of an unusual kind"))),
        },
    }
    Ok(None)
}

fn have_room(clues: &[Clue], known: &Constraints, size: Size) -> bool {
    let places: BTreeSet<&Vec<Cell>> = clues.iter().map(|(_, clue)| &clue.cells).collect();
    places.len() == clues.len() && clues.iter().all(|clue| known.has_room_for(clue, size))
}

/// None unless a rule takes all of them.
fn clues(constraint: &Value, kind: Kind, size: Size, has_regions: bool) -> Option<Vec<Clue>> {
    let lines = |field, list: &str| {
        places::lines(&constraint[list], size)?.into_iter().map(|line| sudoku::line(field, line)).collect()
    };
    let valued =
        |field, cells, value: Option<usize>| (field, CellList { cells, value: value.map(|value| value.to_string()) });
    let inner = |spot: Spot| {
        Some(spot.cells().collect::<Vec<_>>()).filter(|_| size.contains(spot.first) && size.contains(spot.last))
    };
    let each = items(&constraint["clues"]).iter();
    // The editor shows no outside clue without a value.
    let outside = each.clone().filter(|clue| !clue["value"].is_null());
    match kind {
        Kind::Cells(field) => Some(
            places::cells(&constraint["cells"], size)?.into_iter().map(|cell| (field, CellList::of([cell]))).collect(),
        ),
        Kind::ExtraRegion => {
            let cells = BTreeSet::from_iter(places::cells(&constraint["cells"], size)?);
            Some(vec![("extra_regions", CellList::of(cells))])
        }
        Kind::Dots(pair) => each
            .map(|clue| Some(pair.clue(inner(places::edge(&clue["edge"], size)?)?, whole_number(&clue["value"])?)))
            .collect(),
        Kind::Thermometers => {
            lines(if is_set(&constraint["slow"]) { "slow_thermos" } else { "thermos" }, "thermometers")
        }
        Kind::Cages => {
            let cage = |cage: &Value| {
                let sum = if is_set(&cage["value"]) { Some(whole_number(&cage["value"])?) } else { None };
                Some(valued("cages", places::cells(&cage["cells"], size)?, sum))
            };
            items(&constraint["cages"]).iter().filter(|cage| is_set(&cage["cells"])).map(cage).collect()
        }
        Kind::Quadruples => {
            let quadruple = |clue: &Value| {
                let digits: Vec<String> = items(&clue["digits"])
                    .iter()
                    .map(|digit| Some(whole_number(digit)?.to_string()))
                    .collect::<Option<_>>()?;
                let cells = inner(places::corner(&clue["corner"], size)?).filter(|_| !digits.is_empty())?;
                Some(("quadruples", CellList { cells, value: Some(digits.join(" ")) }))
            };
            each.map(quadruple).collect()
        }
        Kind::Lines("region_sums") if !has_regions || is_set(&constraint["singleRegionTotals"]) => None,
        Kind::Lines(field) => lines(field, "lines"),
        Kind::Whispers => {
            let least = whole_number(&constraint["minDifference"])?;
            places::lines(&constraint["lines"], size)?.into_iter().map(|line| sudoku::whisper(line, least)).collect()
        }
        Kind::Groups => lines(field_of_groups(&constraint["groups"], size.rows)?, "lines"),
        Kind::Arrows => {
            let arrow = |arrow: &Value| {
                sudoku::arrow(places::cells(&arrow["bulbCells"], size)?, places::lines(&arrow["arrows"], size)?, size)
            };
            Some(items(&constraint["bulbsWithArrows"]).iter().map(arrow).collect::<Option<Vec<_>>>()?.concat())
        }
        Kind::LittleKillers => {
            let killer = |clue: &Value| {
                let cells =
                    sudoku::diagonal(places::outer(&clue["outerCell"], size)?, places::slant(clue, size)?, size)?;
                Some(valued("little_killers", cells, Some(whole_number(&clue["value"])?)))
            };
            outside.map(killer).collect()
        }
        Kind::Outside(field) => {
            let clue = |clue: &Value| {
                let place = places::outer(&clue["outerCell"], size).filter(|_| !is_set(&clue["diagonal"]))?;
                Some(valued(field, vec![place], Some(whole_number(&clue["value"])?)))
            };
            outside.map(clue).collect()
        }
        _ => Some(Vec::new()),
    }
}

/// Each group is a number with a bit for each of its digits.
fn field_of_groups(groups: &Value, highest: usize) -> Option<&'static str> {
    let groups: BTreeSet<usize> =
        items(groups).iter().map(whole_number).collect::<Option<_>>().filter(|_| highest < 31)?;
    let are = |count: usize, group_of: &dyn Fn(usize) -> usize| {
        let bits = |group| (1..=highest).filter(|&digit| group_of(digit) == group).map(|digit| 1 << digit).sum();
        (0..count).map(bits).collect::<BTreeSet<usize>>() == groups
    };
    if are(2, &|digit| digit % 2) {
        Some("parity_lines")
    } else if are(3, &|digit| digit % 3) {
        Some("modular_lines")
    } else {
        (highest.is_multiple_of(3) && are(3, &|digit| (digit - 1) * 3 / highest)).then_some("entropic_lines")
    }
}

/// Each group is cells with one digit. Those whose cells lie alike to each other make up the same areas.
fn clones(groups: &Value, size: Size) -> Option<Vec<Vec<CellList>>> {
    let mut sets = BTreeMap::<Vec<Step>, Vec<CellList>>::new();
    for mut group in places::lines(groups, size)? {
        group.sort_unstable();
        group.dedup();
        let offsets: Vec<Step> = group.iter().map(|&cell| group[0].step_to(cell)).collect();
        let areas = sets.entry(offsets).or_insert_with(|| vec![CellList::of([]); group.len()]);
        for (area, cell) in areas.iter_mut().zip(group) {
            area.cells.push(cell);
        }
    }
    sets.into_values().map(|areas| (areas.len() > 1).then_some(areas)).collect()
}

/// Reads what cells without a mark between them never are.
pub fn read_negatives(all: &[&Value], known: &mut Constraints, remarks: &mut Remarks) {
    let active = || all.iter().filter(|constraint| !is_set(&constraint["solverIgnored"]));
    let dots = |pair: Pair| active().filter(move |constraint| Kind::of(constraint) == Kind::Dots(pair));
    let mut is_negative = |pair: Pair, usual: &[usize], name: &str| {
        let values: BTreeSet<Option<usize>> =
            dots(pair).flat_map(|dots| items(&dots["negative"])).map(whole_number).collect();
        let is_usual = values.iter().copied().eq(usual.iter().copied().map(Some));
        if !is_usual && !values.is_empty() {
            remarks.add_unknown(&format!("unusual negative rule for {name}"));
        }
        is_usual
    };
    known.absent.consecutive = is_negative(Pair::Difference, &[1], "differences")
        | active().any(|constraint| Kind::of(constraint) == Kind::NonConsecutive);
    known.absent.double = is_negative(Pair::Ratio, &[2], "ratios");
    known.absent.five_or_ten = is_negative(Pair::Sum, &[5, 10], "X and V");
    // Under the rules of gridpress, 1 and 2 may have either dot.
    for (is_absent, pair, option) in [
        (&mut known.absent.double, Pair::Difference, "overrideNegativeRatios"),
        (&mut known.absent.consecutive, Pair::Ratio, "overrideNegativeDifferences"),
    ] {
        if *is_absent && dots(pair).any(|dots| is_set(&dots["clues"]) && dots[option] == false) {
            *is_absent = false;
            remarks.add_unknown("negative rule that also holds at dots of the other colour");
        }
    }
}
