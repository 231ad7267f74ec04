//! What one model may use up. Running out is a flag that the loops look at, and it is never lowered again.

use std::cell::Cell;

use crate::base::world::Moment;

/// About 300 MB, in units of one literal of a clause.
const MEMORY_BUDGET: usize = 24_000_000;
/// The machine is asked for the time once in so many bookings.
const BOOKINGS_BETWEEN_LOOKS: u32 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exhausted {
    Time,
    Memory,
    /// Nobody waits for the answer any more.
    Cancelled,
}

pub(super) struct Allowance {
    pub deadline: Moment,
    pub memory_left: usize,
    bookings: Cell<u32>,
    exhausted: Cell<Option<Exhausted>>,
}

impl Allowance {
    pub fn until(deadline: Moment) -> Self {
        Self { deadline, memory_left: MEMORY_BUDGET, bookings: Cell::new(0), exhausted: Cell::new(None) }
    }

    pub fn spend(&mut self, memory: usize) {
        match self.memory_left.checked_sub(memory) {
            Some(left) => self.memory_left = left,
            None => self.end(Exhausted::Memory),
        }
        self.has_run_out();
    }

    /// For tight loops: it asks the machine only now and then.
    pub fn has_run_out(&self) -> bool {
        self.bookings.set((self.bookings.get() + 1) % BOOKINGS_BETWEEN_LOOKS);
        if self.bookings.get() == 0 {
            _ = self.check();
        }
        self.is_spent()
    }

    pub fn memory_used(&self) -> usize {
        MEMORY_BUDGET - self.memory_left
    }

    /// Whether it has been seen to run out.
    pub fn is_spent(&self) -> bool {
        self.exhausted.get().is_some()
    }

    /// Asks the machine whether the work may go on.
    pub fn check(&self) -> Result<(), Exhausted> {
        if self.deadline.machine.is_cancelled() {
            self.end(Exhausted::Cancelled);
        } else if self.deadline.has_passed() {
            self.end(Exhausted::Time);
        }
        self.exhausted.get().map_or(Ok(()), Err)
    }

    fn end(&self, cause: Exhausted) {
        self.exhausted.set(self.exhausted.get().or(Some(cause)));
    }
}
