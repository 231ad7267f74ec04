//! A picture reaches the players with all that can be seen in it, and with nothing else.

mod files;
mod hidden;
mod whole;
