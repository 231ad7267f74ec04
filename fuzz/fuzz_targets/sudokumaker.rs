//! Fuzzes `gridpress::fuzzing::sudokumaker`.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridpress::fuzzing::sudokumaker(bytes));
