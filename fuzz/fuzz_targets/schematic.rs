//! A schematic's NBT, already inflated.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| drop(spawnlab::internals::fuzz_schematic(bytes)));
