//! Fuzzes `gridpress::internals::fuzzing::urls`.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridpress::internals::fuzzing::urls(bytes));
