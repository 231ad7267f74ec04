//! Fuzzes `gridpress::internals::fuzzing::tags`.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridpress::internals::fuzzing::tags(bytes));
