//! Rules of your own.
