//! Cuts a board into regions, and moves their borders.

use super::chance::Chance;
use super::draft::REGIONS;
use super::learning::USUAL_SIZE;
use super::sources::Sources;
use crate::puzzle::board::{Cell, Grid, Regions, Size, Spot};

type Labels = Grid<Option<usize>>;

/// What the regions of a type are like.
pub struct RegionPlan {
    /// So many regions and black cells are usual on a board of the size `learnt_on`.
    count: usize,
    black: usize,
    learnt_on: Size,
    areas: Areas,
    are_rectangles: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Areas {
    Between(usize, usize),
    All(usize),
    /// Each has as many cells as a row.
    LikeRows,
}

impl RegionPlan {
    pub fn of(sources: &Sources) -> Self {
        let declared = sources.declared(REGIONS).cloned().unwrap_or_default();
        let count = declared.count.unwrap_or(6);
        let areas = if declared.equal { Areas::LikeRows } else { Areas::Between(2, 8) };
        let Some(regions) = sources.example.as_ref().and_then(|example| example.regions.as_ref()) else {
            return Self { count, black: 0, learnt_on: USUAL_SIZE, areas, are_rectangles: false };
        };
        let lengths = || regions.iter().map(<[Cell]>::len);
        let areas = match (lengths().min().unwrap_or(1), lengths().max().unwrap_or(1)) {
            (least, most) if least < most => Areas::Between(least.min(3), most + 2),
            (area, _) if area == regions.size().columns => Areas::LikeRows,
            (area, _) => Areas::All(area),
        };
        Self {
            count: lengths().count(),
            black: regions.black_cells().cells().count(),
            learnt_on: regions.size(),
            are_rectangles: matches!(areas, Areas::Between(..)) && regions.iter().all(is_rectangle),
            areas,
        }
    }

    /// A type whose example has a region for each row may need just that.
    fn usual_count(&self, size: Size) -> usize {
        if self.count == self.learnt_on.rows {
            size.rows
        } else {
            (self.count * size.area() / self.learnt_on.area()).max(2)
        }
    }

    fn equal_area(&self, size: Size) -> Option<usize> {
        match self.areas {
            Areas::Between(..) => None,
            Areas::All(area) => Some(area),
            Areas::LikeRows => Some(size.columns),
        }
    }

    pub fn cut(&self, size: Size, chance: &mut Chance) -> Regions {
        if self.are_rectangles {
            return self.cut_into_rectangles(size, chance);
        }
        let mut regions = Regions::from_labels(&match self.equal_area(size) {
            Some(area) => winding_strips(size, area),
            None => self.grown(size, chance),
        });
        for _ in 0..4 * size.area() {
            let cell = size.cell(chance.below(size.area()));
            let changed = self.change(&regions, cell, chance);
            regions = changed
                .filter(|changed| {
                    self.equal_area(size).is_some()
                        || self.misfit(&regions) > 0 && self.misfit(changed) < self.misfit(&regions)
                })
                .unwrap_or(regions);
        }
        regions
    }

    fn cut_into_rectangles(&self, size: Size, chance: &mut Chance) -> Regions {
        let mut regions = Regions::from_labels(&Grid::from_fn(size, |_| Some(0)));
        while regions.iter().count() < self.usual_count(size).min(size.area()) {
            let cell = size.cell(chance.below(size.area()));
            let larger = [cell, size.cell(chance.below(size.area()))]
                .map(|cell| regions.around(cell))
                .into_iter()
                .max_by_key(|cells| cells.len());
            regions = recut(&regions, larger.unwrap_or_default(), chance);
        }
        regions
    }

    fn grown(&self, size: Size, chance: &mut Chance) -> Labels {
        let mut free = chance.shuffled(size.cells());
        free.truncate(size.area() - self.black * size.area() / self.learnt_on.area());
        let seeds = Vec::from_iter(free.iter().copied().take(self.usual_count(size)));
        let mut labels = Grid::from_fn(size, |cell| seeds.iter().position(|&seed| seed == cell));
        loop {
            let open = free.iter().filter(|&&cell| labels[cell].is_none());
            let ways =
                open.flat_map(|&cell| labels.at(size.neighbours(cell)).flatten().map(move |&label| (cell, label)));
            let Some((cell, label)) = chance.one_of(ways) else { return labels };
            labels[cell] = Some(label);
        }
    }

    /// How far the regions are from the usual number and areas.
    fn misfit(&self, regions: &Regions) -> usize {
        let size = regions.size();
        let (least, most) = match (self.areas, self.equal_area(size)) {
            (Areas::Between(least, most), _) => (least, most.max(most * size.rows / self.learnt_on.rows)),
            (_, area) => (area.unwrap_or(1), area.unwrap_or(1)),
        };
        let of_areas: usize =
            regions.iter().map(|cells| least.saturating_sub(cells.len()) + cells.len().saturating_sub(most)).sum();
        let leeway = if self.count == self.learnt_on.rows { 0 } else { 2 };
        let of_count = regions.iter().count().abs_diff(self.usual_count(size)).saturating_sub(leeway);
        of_areas + if self.equal_area(size).is_some() { 0 } else { 4 * of_count }
    }

    /// Moves a border near the cell. None if that gives nothing new, or regions that are less usual.
    pub fn change(&self, regions: &Regions, cell: Cell, chance: &mut Chance) -> Option<Regions> {
        let (size, own) = (regions.size(), regions.around(cell));
        let mut labels: Labels = Grid::from_fn(size, |cell| regions.of(cell));
        let is_foreign = |other: &Cell| regions.of(*other).is_some() && !regions.together(cell, *other);
        let neighbour = chance.one_of(size.neighbours(cell).filter(is_foreign));
        let new_label = Some(size.area());
        match (neighbour, self.equal_area(size), chance.below(10)) {
            _ if self.are_rectangles => {
                let mut both = [own, neighbour.map_or(&[], |other| regions.around(other))].concat();
                both.sort_unstable();
                let changed = recut(regions, if is_rectangle(&both) { &both } else { own }, chance);
                labels = Grid::from_fn(size, |cell| changed.of(cell));
            }
            (Some(other), None, 0..6) if !own.is_empty() => labels[cell] = labels[other],
            (Some(other), None, 6) if !own.is_empty() => {
                for &cell in own {
                    labels[cell] = labels[other];
                }
            }
            (Some(other), area, _) if area.is_some() || chance.percent(60) => {
                let both = [own, regions.around(other)].concat();
                let part = area.unwrap_or(chance.between(1, both.len() - 1));
                let part = patch(&both, part, size, chance);
                for cell in both {
                    labels[cell] = if part.contains(&cell) { new_label } else { regions.of(other) };
                }
            }
            (_, None, _) => {
                for cell in patch(own, own.len() / 2, size, chance) {
                    labels[cell] = new_label;
                }
            }
            _ => return None,
        }
        Some(Regions::from_labels(&labels))
            .filter(|changed| changed != regions && self.misfit(changed) <= self.misfit(regions))
    }
}

/// The cells are in reading order.
fn is_rectangle(cells: &[Cell]) -> bool {
    let (Some(&first), Some(&last)) = (cells.first(), cells.last()) else { return false };
    Spot::between(first, last).cells().eq(cells.iter().copied())
}

/// Makes two regions of a rectangle of cells by a straight cut, or now and then one.
fn recut(regions: &Regions, rectangle: &[Cell], chance: &mut Chance) -> Regions {
    let size = regions.size();
    let (Some(&corner), is_across) = (chance.pick(rectangle), chance.percent(50)) else { return regions.clone() };
    let is_before = |cell: Cell| if is_across { cell.row < corner.row } else { cell.column < corner.column };
    let label = |cell| {
        if rectangle.contains(&cell) { Some(size.area() + usize::from(is_before(cell))) } else { regions.of(cell) }
    };
    Regions::from_labels(&Grid::from_fn(size, label))
}

/// Pieces of one line that winds through all rows.
fn winding_strips(size: Size, area: usize) -> Labels {
    let mut labels = Grid::from_fn(size, |_| None);
    let mut count = 0;
    for (index, row) in size.each_row().enumerate() {
        let mut cells = Vec::from_iter(row.cells());
        if index % 2 == 1 {
            cells.reverse();
        }
        for cell in cells {
            labels[cell] = Some(count / area).filter(|&label| label < size.area() / area);
            count += 1;
        }
    }
    labels
}

/// Up to so many connected cells among the given ones.
fn patch(among: &[Cell], area: usize, size: Size, chance: &mut Chance) -> Vec<Cell> {
    let start = chance.pick(among).copied();
    start.map(|start| grow(start, area, size, |cell| among.contains(&cell), chance)).unwrap_or_default()
}

/// Up to `area` connected cells that are free, from the start on.
pub fn grow(start: Cell, area: usize, size: Size, is_free: impl Fn(Cell) -> bool, chance: &mut Chance) -> Vec<Cell> {
    let mut cells = vec![start];
    while cells.len() < area {
        let beside = cells.iter().flat_map(|&cell| size.neighbours(cell));
        let Some(next) = chance.one_of(beside.filter(|&cell| is_free(cell) && !cells.contains(&cell))) else { break };
        cells.push(next);
    }
    cells.sort_unstable();
    cells
}
