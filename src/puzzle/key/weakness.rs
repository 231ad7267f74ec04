//! Codes that a player could find without solving.

use super::{Key, Marks, Method, Readout};
use crate::puzzle::board::{Lane, Outside};

impl Key {
    /// Why the code is weak, if it is. `outside` holds the outside clues as they are written.
    pub fn weakness(&self, readout: &Readout, outside: &Outside<String>) -> Option<String> {
        let all_given = |lane: &Lane| !readout.along(*lane).any(|cell| readout.is_open(cell));
        let told = |lane: &Lane| {
            let spelled = |clue: &str| clue.split(',').filter_map(|number| number.chars().last()).collect::<String>();
            outside.iter().any(|(slot, clue)| {
                slot.lane == *lane && spelled(clue).eq_ignore_ascii_case(&self.read_lane(readout, *lane))
            })
        };
        let off_the_clues = || "a player could read the code off the clues".to_owned();
        match &self.marks {
            _ if readout.typed_code.is_some() => None,
            Marks::Lines(lanes)
                if lanes.iter().all(|lane| all_given(lane) || told(lane)) && !lanes.iter().all(all_given) =>
            {
                Some(off_the_clues())
            }
            Marks::Lines(lanes) => {
                lanes.iter().find(|lane| all_given(lane)).map(|lane| format!("the marked {lane} is all given"))
            }
            Marks::Dots(dots)
                if self.method == Method::Sizes
                    && dots.iter().all(|&dot| readout.area(dot) == readout.area(dots[0])) =>
            {
                Some("all dots are in areas of one size".to_owned())
            }
            Marks::Dots(dots) => dots.iter().all(|&dot| !readout.is_open(dot)).then(off_the_clues),
            // Each board is asked by itself, since it has its own outside clues.
            Marks::Boards(_) => None,
            Marks::Labels(labels) => {
                (labels.len() < 4).then(|| "so few labels leave a code that a player could guess".to_owned())
            }
            Marks::Implied if self.method == Method::Order => None,
            Marks::Implied if readout.size().each_row().all(|row| all_given(&row) || told(&row)) => {
                Some(off_the_clues())
            }
            Marks::Implied => {
                let code = self.code(readout);
                (code.len() > 3 && code.bytes().all(|digit| code.as_bytes()[0] == digit))
                    .then(|| "the code is the same for every row".to_owned())
            }
        }
    }
}
