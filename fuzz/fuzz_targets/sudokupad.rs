//! Fuzzes `gridpress::fuzzing::sudokupad`.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridpress::fuzzing::sudokupad(bytes));
