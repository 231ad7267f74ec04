//! Rounds, contests on paper, standings and points.
