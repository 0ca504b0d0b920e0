//! A whole scene file, with its template.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| drop(spawnlab::internals::fuzz_scene(text)));
