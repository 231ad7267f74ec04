//! Fuzzes `gridpress::internals::fuzzing::notations`.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridpress::internals::fuzzing::notations(bytes));
