//! What an organiser draws from text: `symbols` and `draw`.
