//! Fuzzes `gridpress::internals::fuzzing::submissions`.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridpress::internals::fuzzing::submissions(bytes));
