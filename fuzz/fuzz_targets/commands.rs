//! Build commands alone.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    drop(spawnlab::internals::fuzz_scene(&format!(
        "players = [[0, 0, 0]]\nbuild = '''\n{text}\n'''"
    )));
});
