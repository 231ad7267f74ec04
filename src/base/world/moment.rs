//! Points in time, which time limits are measured with. They tell no date.

use std::ops::Add;
use std::time::Duration;

use super::machine::Machine;

/// A point in time on one machine, such as a deadline.
#[derive(Clone, Copy)]
pub struct Moment {
    pub machine: &'static dyn Machine,
    reading: Duration,
}

impl Moment {
    pub fn now(machine: &'static dyn Machine) -> Moment {
        Moment { machine, reading: machine.clock() }
    }

    pub fn has_passed(self) -> bool {
        self.machine.clock() >= self.reading
    }

    pub fn elapsed(self) -> Duration {
        self.machine.clock().saturating_sub(self.reading)
    }

    pub fn remaining(self) -> Duration {
        self.reading.saturating_sub(self.machine.clock())
    }

    pub fn min(self, other: Moment) -> Moment {
        Moment { reading: self.reading.min(other.reading), ..self }
    }

    pub fn max(self, other: Moment) -> Moment {
        Moment { reading: self.reading.max(other.reading), ..self }
    }
}

impl Add<Duration> for Moment {
    type Output = Moment;

    fn add(self, time: Duration) -> Moment {
        Moment { reading: self.reading.saturating_add(time), ..self }
    }
}
