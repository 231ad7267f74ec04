//! Extra rules in a contest file.
