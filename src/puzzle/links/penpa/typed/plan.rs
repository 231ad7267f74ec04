//! A layer on a square board, by rows and columns: what it shows at each place, and its lines in single steps.

use std::collections::{BTreeMap, BTreeSet};

use super::items::{Item, Items, Tone};
use super::meaning::{self, diagonal};
use crate::puzzle::board::{Cell, CellList, Grid, Link, Size, Spot, Step};
use crate::puzzle::figure::{Colour, Grey, Point, Stroke, centre, ink, nearest_spot};
use crate::puzzle::links::Unused;
use crate::puzzle::links::penpa::Document;
use crate::puzzle::links::penpa::document::GridLines;
use crate::puzzle::links::penpa::draw::{line_stroke, pill_reach, surface_colour, text_colour};
use crate::puzzle::links::penpa::family::Family;
use crate::puzzle::links::penpa::lattice::{Node, Role, step_of};
use crate::puzzle::links::penpa::layer::Layer;
use crate::puzzle::links::penpa::things::{Line, LineKind, TrailKind};
use crate::puzzle::links::scene::cell_at;

static NOTHING: Items = Items(Vec::new());

#[derive(Clone)]
pub struct Plan {
    /// False where a cell is missing.
    pub board: Grid<bool>,
    /// Outside the board too.
    pub items: BTreeMap<Spot, Items>,
    /// The two cells beside each bold line, and beside each grid line that is taken away.
    pub borders: BTreeSet<Link>,
    pub erased: BTreeSet<Link>,
    /// Whether a bold line runs round the board wherever it is not taken away.
    pub has_frame: bool,
    /// From centre to centre, and those of them that are double.
    pub lines: BTreeSet<Link>,
    pub doubled: BTreeSet<Link>,
    /// The stroke of each of those lines, after a number that is the same for lines that look the same.
    pub line_looks: BTreeMap<Link, (usize, Stroke)>,
    pub trails: Vec<Trail>,
    /// Whether the trails that list a cage's cells are drawn too.
    pub shows_cage_lists: bool,
    /// The cells of each frame round a number of several digits.
    pub pills: Vec<Vec<Cell>>,
    /// The colours of the cells' surfaces, and of their texts.
    pub shades: BTreeMap<Cell, Colour>,
    pub inks: BTreeMap<Cell, Colour>,
    /// Rules that the drawing states: their words, and the extra rules of which each would do.
    pub demands: Vec<(String, &'static [&'static str])>,
    pub fog: Option<Unused>,
    /// The sides of a cell along which a cage's outline runs within it.
    pub cage_sides: BTreeSet<(Cell, Step)>,
    /// What no field could hold.
    pub oddities: Vec<(Cell, &'static str)>,
    /// The clues whose colour sets them apart.
    pub tinted: Vec<String>,
    origin: Point,
}

#[derive(Clone)]
pub struct Trail {
    pub kind: TrailKind,
    pub cells: Vec<Cell>,
    pub stroke: Stroke,
}

impl Plan {
    pub(super) fn blank(size: Size, has_cells: bool) -> Plan {
        Plan {
            board: Grid::from_fn(size, |_| has_cells),
            shows_cage_lists: false,
            pills: Vec::new(),
            shades: BTreeMap::new(),
            inks: BTreeMap::new(),
            demands: Vec::new(),
            fog: None,
            items: BTreeMap::new(),
            borders: BTreeSet::new(),
            erased: BTreeSet::new(),
            has_frame: true,
            lines: BTreeSet::new(),
            doubled: BTreeSet::new(),
            line_looks: BTreeMap::new(),
            trails: Vec::new(),
            cage_sides: BTreeSet::new(),
            oddities: Vec::new(),
            tinted: Vec::new(),
            origin: Point::default(),
        }
    }

    pub fn of(document: &Document, size: Size, origin: Point, of_answer: bool) -> Plan {
        let mut plan = Plan { origin, has_frame: document.grid.has_frame, ..Plan::blank(size, false) };
        for &node in &document.cells {
            let cell = plan.spot(node).first;
            plan.board[cell] = true;
        }
        let layer = if of_answer { &document.answer } else { &document.puzzle };
        for surface in layer.surfaces.iter().filter(|surface| surface.node.role == Role::Cell) {
            let colours = surface.parts.iter().filter_map(|&(style, own)| own.or(surface_colour(style)));
            for colour in colours.filter(|&colour| Tone::of(colour) != Tone::White) {
                plan.add(surface.node, vec![Item::Fill(Tone::of(colour))]);
                plan.shades.entry(plan.spot(surface.node).first).or_insert(colour);
            }
        }
        let unseen = document.unseen(of_answer);
        plan.add_symbols(document, layer, &unseen.symbols);
        plan.add_writings(document, of_answer, &unseen.inks);
        plan.add_lines(layer, (!of_answer).then_some(document.grid.lines), &unseen.lines);
        for (trail, _) in layer.trails.iter().zip(unseen.trails).filter(|(_, is_unseen)| !is_unseen) {
            let cells: Vec<Cell> = trail.nodes.iter().map(|&node| plan.spot(node).first).collect();
            if trail.nodes.iter().all(|node| node.role == Role::Cell) {
                let cells = if trail.kind == TrailKind::Cage { cells } else { filled_in(&cells) };
                let width =
                    if matches!(trail.kind, TrailKind::Arrow | TrailKind::ArrowFromCircle) { 0.05 } else { 0.3 };
                plan.add_trail(trail.kind, cells, ink::band(width, trail.colour.unwrap_or(Grey(0.8))));
            } else {
                plan.oddities.push((cells[0], "a shape"));
            }
        }
        plan
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn at(&self, cell: Cell) -> &Items {
        self.items.get(&Spot::between(cell, cell)).unwrap_or(&NOTHING)
    }

    pub fn at_mut(&mut self, cell: Cell) -> &mut Items {
        self.items.entry(Spot::between(cell, cell)).or_default()
    }

    /// Small print belongs to the cell that it is in.
    fn spot(&self, node: Node) -> Spot {
        nearest_spot(if node.role == Role::Inner { node.hub } else { node.at } - self.origin)
    }

    fn add(&mut self, node: Node, items: Vec<Item>) {
        self.items.entry(self.spot(node)).or_default().0.extend(items);
    }

    fn add_symbols(&mut self, document: &Document, layer: &Layer, unseen: &[bool]) {
        let ends =
            layer.lines.iter().flat_map(|line| &line.ends).chain(layer.trails.iter().flat_map(|trail| &trail.nodes));
        let crossed: BTreeSet<Spot> = ends.map(|&node| self.spot(node)).collect();
        let written: BTreeSet<Spot> = layer.writings.iter().map(|writing| self.spot(writing.node)).collect();
        for (symbol, &is_unseen) in layer.symbols.iter().zip(unseen) {
            let spot = self.spot(symbol.node);
            if !is_unseen && symbol.family == Family::SudokuPill && (1..=4).contains(&symbol.value) {
                let far = cell_at(centre(spot.first) + pill_reach(symbol.value));
                self.pills.extend(CellList::straight(spot.first, far));
            } else if !is_unseen {
                self.add(symbol.node, meaning::of_symbol(symbol, &document.lattice));
            } else if symbol.is_over_lines
                && !written.contains(&spot)
                && (spot.first != spot.last || crossed.contains(&spot))
            {
                self.add(symbol.node, vec![Item::Patch]);
            }
        }
    }

    fn add_writings(&mut self, document: &Document, of_answer: bool, unseen_inks: &[bool]) {
        let layer = if of_answer { &document.answer } else { &document.puzzle };
        let legible = (!of_answer).then(|| document.legible_writings());
        let (mut inks, mut circles) = (Vec::new(), Vec::new());
        for (index, writing) in layer.writings.iter().enumerate() {
            let has_text = !writing.text.trim().is_empty();
            let is_legible = if has_text {
                legible.as_ref().is_none_or(|legible| legible.contains(&index))
            } else {
                !unseen_inks[index]
            };
            let (mut items, cell) = (meaning::of_writing(writing, is_legible), self.spot(writing.node).first);
            // Authors take the style with a black circle for its white text.
            if self.at(cell).fill() == Some(Tone::Black) {
                items.retain(|item| *item != Item::Circle(Tone::Black));
            }
            self.add(writing.node, items);
            self.inks.insert(cell, text_colour(writing.style));
            if has_text && is_legible && self.size().contains(cell) {
                inks.push((cell, Tone::of(text_colour(writing.style))));
                circles.extend(self.at(cell).circle().map(|tone| (cell, tone)));
            }
        }
        self.note_tints(&inks, "the text");
        self.note_tints(&circles, "the circle");
    }

    /// `grid` is none for the answer, in which a line counts however thin it is.
    fn add_lines(&mut self, layer: &Layer, grid: Option<GridLines>, unseen: &[bool]) {
        // Beyond so many, no eye tells the looks apart.
        const MOST_LOOKS: usize = 100;
        let (mut looks, mut thin) = (Vec::<Option<Stroke>>::new(), BTreeSet::new());
        for (line, _) in
            layer.lines.iter().zip(unseen).filter(|(line, is_unseen)| !**is_unseen || line.kind == LineKind::Erased)
        {
            // The editor offers this style only for its grid, which may also run through the cells' middles.
            if (grid, line.kind, line.style) == (Some(GridLines::Absent), LineKind::Centre, Line::DASHED_GRID) {
                continue;
            }
            let stroke = line_stroke(line.style, line.colour);
            if !looks.contains(&stroke) && looks.len() < MOST_LOOKS {
                looks.push(stroke);
            }
            let sides = self.add_line(line, looks.iter().position(|look| *look == stroke).unwrap_or(MOST_LOOKS));
            match line.kind {
                LineKind::Erased => self.erased.extend(sides),
                _ if grid.is_some_and(|grid| is_thin(line, grid)) => thin.extend(sides),
                _ => self.borders.extend(sides),
            }
        }
        if grid == Some(GridLines::Absent) {
            self.add_thin_sides(thin);
        }
    }

    /// Gives the two cells beside each step of a line that runs along their sides.
    fn add_line(&mut self, line: &Line, look: usize) -> Vec<Link> {
        let ([from, to], roles) = (line.ends.map(|end| self.spot(end)), line.ends.map(|end| end.role));
        let is_straight = CellList::straight(from.last, to.last).is_some();
        let points = filled_in(&[from.last, to.last]);
        let steps = points.windows(2).map(|pair| Link::new(pair[0], pair[1]));
        let stroke = line_stroke(line.style, line.colour).unwrap_or(ink::GRID);
        match (line.kind, roles) {
            _ if line.style == 0 => {}
            _ if line.style == Line::CROSS => self.add(line.ends[0], vec![Item::Cross]),
            (LineKind::Cage, [Role::Inner, Role::Inner]) => {
                let outward = (line.ends[0].at + line.ends[1].at) * 0.5 - line.ends[0].hub;
                if from == to && outward.length() > 0.1 {
                    self.cage_sides.insert((from.first, step_of(outward)));
                }
            }
            (LineKind::Centre | LineKind::Edge, [Role::Cell, Role::Cell]) if is_straight => {
                self.lines.extend(steps.clone());
                self.line_looks.extend(steps.clone().map(|link| (link, (look, stroke))));
                self.doubled.extend(steps.filter(|_| line.style == Line::DOUBLE));
            }
            (_, [Role::Corner, Role::Corner]) if is_straight => {
                return steps.filter_map(|link| self.side(link)).collect();
            }
            (LineKind::Erased, _) => {}
            _ => self.oddities.push((from.last, "a line")),
        }
        Vec::new()
    }

    /// Each end of `link` is the top left corner of that cell. A slanted link is no side, but an item of its cell.
    pub(super) fn side(&mut self, Link(from, to): Link) -> Option<Link> {
        match from.step_to(to) {
            Step::E => Some(Link::new(from + Step::N, from)),
            Step::S => Some(Link::new(from + Step::W, from)),
            step => {
                self.at_mut(Cell::new(from.row, from.column.min(to.column))).0.push(diagonal(step));
                None
            }
        }
    }

    /// Thin lines all over a board without grid lines are its grid. Fewer of them say something.
    pub(super) fn add_thin_sides(&mut self, thin: BTreeSet<Link>) {
        let is_open = |cell: Cell| self.board.has(cell) && self.at(cell).fill().is_none();
        let pairs = self.size().cells().flat_map(|cell| [Link(cell, cell + Step::E), Link(cell, cell + Step::S)]);
        let inner: Vec<Link> = pairs.filter(|link| is_open(link.0) && is_open(link.1)).collect();
        if inner.iter().all(|link| thin.contains(link) || self.borders.contains(link)) {
            return;
        }
        if inner.iter().any(|link| self.borders.contains(link)) {
            let strays = inner.iter().filter(|link| thin.contains(link) && !self.borders.contains(link));
            self.oddities.extend(strays.map(|link| (link.0, "a thin line")));
        } else {
            self.borders.extend(thin);
        }
    }

    /// Clues are read whatever their colour, so one that differs from the others may have a rule of its own.
    pub(super) fn note_tints(&mut self, clues: &[(Cell, Tone)], thing: &str) {
        if clues.iter().any(|(_, tone)| *tone != clues[0].1) {
            let tinted = clues.iter().filter(|(_, tone)| matches!(tone, Tone::Green | Tone::Other(_)));
            self.tinted.extend(tinted.map(|(cell, _)| format!("{thing} at {cell}")));
        }
    }
}

/// Whether a line along the cells' sides is one that a grid could be made of.
pub(in crate::puzzle::links::penpa) fn is_thin(line: &Line, grid: GridLines) -> bool {
    let is_plain = line.colour.is_none_or(|colour| matches!(Tone::of(colour), Tone::Black | Tone::Grey));
    match line.style {
        20 => true,
        11 | 12 => is_plain,
        1 | 80 => is_plain && grid != GridLines::Dashed,
        _ => false,
    }
}

/// With all the cells that a straight stretch passes.
pub(super) fn filled_in(cells: &[Cell]) -> Vec<Cell> {
    let mut all = Vec::from_iter(cells.first().copied());
    for pair in cells.windows(2) {
        match CellList::straight(pair[0], pair[1]) {
            Some(stretch) => all.extend(&stretch[1..]),
            None => all.push(pair[1]),
        }
    }
    all
}
