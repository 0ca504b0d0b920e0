//! A compression byte, and then a chunk's data.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let [compression, data @ ..] = bytes {
        drop(spawnlab::internals::fuzz_chunk(*compression, data));
    }
});
