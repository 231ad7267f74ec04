//! Fuzzes `gridpress::internals::fuzzing::fpuzzles`.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridpress::internals::fuzzing::fpuzzles(bytes));
