//! The limits of one run of a script. They count steps and sizes, so a script ends at the same point everywhere.

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::world::Machine;

const MOST_STEPS: u64 = 5_000_000;
/// One step can copy a whole list, so the items of each list that is named or made are counted too.
const MOST_HANDLED: usize = 200_000_000;
/// The items that all variables may hold at one time.
const MOST_HELD: usize = 5_000_000;
/// The items of one list, those of the lists within it included.
pub(super) const MOST_ITEMS: usize = 250_000;
/// The depth of calls within calls, of brackets, and of lists within lists.
pub(super) const MOST_DEPTH: usize = 48;

pub(super) const RUNAWAY_HINT: &str = "look for a loop that never ends, or that does the same work again and again";
const STEPS_BETWEEN_LOOKS: u64 = 1024;

pub(super) struct Guard {
    machine: &'static dyn Machine,
    steps: u64,
    last_step: u64,
    handled: usize,
}

impl Guard {
    pub fn start(machine: &'static dyn Machine) -> Self {
        Self { machine, steps: 0, last_step: MOST_STEPS, handled: 0 }
    }

    /// The guard for a second run, which ends at the step at which this one has.
    pub fn replay(&self) -> Self {
        Self { last_step: self.steps.saturating_sub(1), ..Self::start(self.machine) }
    }

    /// Comes before each operation of the script, and before each item that a word of the vocabulary works on.
    pub fn step(&mut self) -> Result<()> {
        self.steps += 1;
        if self.steps > self.last_step {
            return Err(
                Diagnostic::error(format!("the script passes the limit of {MOST_STEPS} steps")).hint(RUNAWAY_HINT)
            );
        }
        if self.steps.is_multiple_of(STEPS_BETWEEN_LOOKS) { self.machine.expect_not_cancelled() } else { Ok(()) }
    }

    /// Books items that may have been copied.
    pub fn handle(&mut self, items: usize) -> Result<()> {
        self.handled += items;
        if self.handled > MOST_HANDLED {
            let message = format!("the script works through more than the limit of {MOST_HANDLED} items of lists");
            return Err(Diagnostic::error(message).hint(RUNAWAY_HINT));
        }
        Ok(())
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub fn handled(&self) -> usize {
        self.handled
    }
}

pub(super) fn expect_room_in_variables(items: usize) -> Result<()> {
    if items > MOST_HELD {
        let message = format!("the script's variables hold more than the limit of {MOST_HELD} items");
        return Err(Diagnostic::error(message).hint("work on one cell or line at a time"));
    }
    Ok(())
}

pub(super) fn expect_room(items: usize) -> Result<()> {
    if items > MOST_ITEMS { Err(too_many_items()) } else { Ok(()) }
}

pub(super) fn too_many_items() -> Diagnostic {
    Diagnostic::error(format!("a list passes the limit of {MOST_ITEMS} items"))
        .hint("work on one cell or line at a time")
}

pub(super) fn too_deep() -> Diagnostic {
    Diagnostic::error(format!("this is nested deeper than the limit of {MOST_DEPTH}"))
        .hint("look for a function that calls itself without end; give long formulas names with `let`")
}
