//! Fuzzes `gridpress::internals::fuzzing::penpa`.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridpress::internals::fuzzing::penpa(bytes));
