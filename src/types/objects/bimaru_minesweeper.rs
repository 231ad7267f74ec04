//! Bimaru Minesweeper: a fleet, with clues that count the ship cells around them.

use std::cmp::Reverse;

use crate::limits::BOARD_SIDE;
use crate::types::prelude::*;

register!(BimaruMinesweeper, "bimaru-minesweeper", "bimaru_minesweeper.toml");

struct BimaruMinesweeper {
    /// The ships' lengths, the longest first.
    fleet: Vec<usize>,
    clues: Grid<Option<Clue>>,
}

#[derive(Clone, Copy)]
enum Clue {
    Number(u32),
    Sea,
    Piece(Piece),
}

#[derive(Clone, Copy)]
enum Piece {
    Single,
    /// It points away from the rest of its ship.
    End(Step),
    Middle,
    Any,
}

impl Clue {
    fn parse(token: &str) -> Option<Clue> {
        Some(match token {
            "~" => Clue::Sea,
            "o" | "O" => Clue::Piece(Piece::Single),
            "^" => Clue::Piece(Piece::End(Step::N)),
            ">" => Clue::Piece(Piece::End(Step::E)),
            "v" | "V" => Clue::Piece(Piece::End(Step::S)),
            "<" => Clue::Piece(Piece::End(Step::W)),
            "=" => Clue::Piece(Piece::Middle),
            "#" => Clue::Piece(Piece::Any),
            _ => Clue::Number(syntax::parse_number(token)?),
        })
    }
}

impl Piece {
    fn at(cell: Cell, ships: &Shading) -> Piece {
        match Step::STRAIGHT.iter().filter(|&&step| ships.has(cell + step)).collect::<Vec<_>>()[..] {
            [] => Piece::Single,
            [&rest] => Piece::End(-rest),
            _ => Piece::Middle,
        }
    }

    /// Which of the four neighbours may continue the ship, clockwise from north.
    fn neighbourhoods(self) -> Vec<Vec<bool>> {
        let only = |steps: &[Step]| Step::STRAIGHT.iter().map(|step| steps.contains(step)).collect();
        match self {
            Piece::Single => vec![only(&[])],
            Piece::End(tip) => vec![only(&[-tip])],
            Piece::Middle => vec![only(&[Step::N, Step::S]), only(&[Step::E, Step::W])],
            Piece::Any => {
                let ends = Step::STRAIGHT.iter().copied().map(Piece::End);
                ends.chain([Piece::Single, Piece::Middle]).flat_map(Piece::neighbourhoods).collect()
            }
        }
    }

    fn outline(self, cell: Cell) -> Path {
        const RADIUS: f32 = 0.39;
        let middle = centre(cell);
        match self {
            Piece::Single => Path::circle(middle, RADIUS),
            Piece::End(tip) => {
                // A capsule whose far cap is pressed flat.
                let back = heading(-tip);
                let excess = |at: Point| ((at - middle).x * back.x + (at - middle).y * back.y - RADIUS).max(0.0);
                Path::capsule(middle, middle + back * RADIUS, RADIUS).map(|at| at - back * excess(at))
            }
            Piece::Middle => Path::rect(Rect::around(middle, 2.0 * RADIUS, 2.0 * RADIUS)),
            Piece::Any => Path::polygon(Step::STRAIGHT.iter().map(|&step| middle + heading(step) * 0.3)),
        }
    }
}

impl BimaruMinesweeper {
    fn whole_fleet(&self, model: &mut Model, ships: &Grid<Lit>) {
        const WORDS: &str = "the ships are those of the fleet";
        let size = self.size();
        let mut placements = Placements::new(size);
        let mut classes = Vec::new();
        for class in self.fleet.chunk_by(|a, b| a == b) {
            let length = class[0];
            let steps = if length == 1 { &[Step::E][..] } else { &[Step::E, Step::S] };
            let ship = |(bow, step)| Lane::new(size, bow, step).cells().take(length).collect::<Vec<_>>();
            let places = size.cells().flat_map(|bow| steps.iter().map(move |&step| (bow, step))).map(ship);
            let places = places.filter(|cells| cells.len() == length);
            let places: Vec<Lit> = places.map(|cells| placements.group(model, ships, &cells)).collect();
            classes.push((class.len(), places));
        }
        for (cell, &ship) in ships.iter() {
            model.rule(WORDS).at(cell).when(ship).any(placements.covering(cell));
        }
        for (count, places) in classes {
            model.rule(WORDS).exactly(count, places);
        }
        model.shortcut().exactly(self.fleet.iter().sum(), ships.values().iter().copied());
    }
}

impl Rules for BimaruMinesweeper {
    type Unknown = Grid<Lit>;

    fn unknown(&self, model: &mut Model) -> Grid<Lit> {
        model.shading(self.size())
    }

    fn rules(&self, model: &mut Model, ships: &Grid<Lit>) {
        model.rule("ships are straight and do not touch, even at a corner").apart(ships, Step::DIAGONAL);
        for (cell, &clue) in self.clues.entries() {
            let around = |steps: &'static [Step]| ships.lits(steps.iter().map(move |&step| cell + step));
            match clue {
                Clue::Sea => model.rule("no ship lies on a given sea cell").at(cell).holds(!ships[cell]),
                Clue::Number(count) => {
                    model.rule("no ship lies on a number").at(cell).holds(!ships[cell]);
                    model
                        .rule("a number counts the ship cells around it")
                        .at(cell)
                        .exactly(count as usize, around(Step::ALL));
                }
                Clue::Piece(piece) => {
                    let mut rule = model.rule("a given piece is that part of a ship").at(cell);
                    rule.holds(ships[cell]);
                    rule.one_of_patterns(&Vec::from_iter(around(Step::STRAIGHT)), piece.neighbourhoods());
                }
            }
        }
        self.whole_fleet(model, ships);
    }
}

fn read_fleet(fields: &mut Fields) -> Result<Vec<usize>> {
    const HINT: &str = "list the ships’ lengths, as in `fleet = [4, 3, 3, 2]`";
    const MOST_CELLS: usize = BOARD_SIDE * BOARD_SIDE;
    let length =
        |token: &str| Some(syntax::parse_number(token)? as usize).filter(|length| (1..=BOARD_SIDE).contains(length));
    let mut fleet =
        fields.unordered_list("fleet", Syntax::new(format!("a length from 1 to the limit of {BOARD_SIDE}"), length))?;
    if !(1..=MOST_CELLS).contains(&fleet.iter().sum()) {
        return Err(fields
            .error("fleet", format!("the fleet must have from 1 to the limit of {MOST_CELLS} cells"))
            .hint(HINT));
    }
    fleet.sort_by_key(|&length| Reverse(length));
    Ok(fleet)
}

fn pieces(ships: &Shading) -> Path {
    ships.cells().map(|cell| Piece::at(cell, ships).outline(cell)).collect()
}

fn waves(cell: Cell) -> Path {
    let wave = |y: f32| {
        let at = |x: f32, lift: f32| centre(cell) + point(x, y - lift);
        Path(vec![Segment::Move(at(-0.28, 0.0)), Segment::Curve(at(-0.06, 0.22), at(0.06, -0.22), at(0.28, 0.0))])
    };
    [-0.1, 0.1].into_iter().map(wave).collect()
}

impl Puzzle for BimaruMinesweeper {
    type Solution = Shading;

    fn read(fields: &mut Fields) -> Result<Self> {
        let clues = fields.clues(Syntax::new("a number, `~`, one of the pieces `o < > ^ v = #`", Clue::parse))?;
        Ok(Self { fleet: read_fleet(fields)?, clues })
    }

    fn size(&self) -> Size {
        self.clues.size()
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.grid(ink::GRID);
        for (cell, &clue) in self.clues.entries() {
            match clue {
                Clue::Number(count) => canvas.clue(cell, count),
                Clue::Sea => canvas.stroke(Layer::Clue, waves(cell), ink::OUTLINE),
                Clue::Piece(piece) => canvas.fill(Layer::Clue, piece.outline(cell), Colour::BLACK),
            }
        }
    }

    fn draw_solution(&self, ships: &Shading, canvas: &mut Canvas) {
        canvas.fill(Layer::Solution, pieces(ships), Grey(0.55));
    }

    fn readout(&self, ships: &Shading) -> Readout {
        Readout::of_set(ships).given(self.clues.filled())
    }

    fn legend(&self) -> Legend {
        let ship = |&length: &usize| {
            let mut canvas = Canvas::new(Size::new(1, length));
            canvas.fill(Layer::Clue, pieces(&Grid::from_fn(Size::new(1, length), |_| true)), ink::BLOCK);
            canvas.finish()
        };
        Legend { gap: point(0.3, 0.12), ..Legend::of(0.45, self.fleet.iter().map(ship)) }
    }
}
