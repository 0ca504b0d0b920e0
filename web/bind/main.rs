//! What the `wasm-bindgen` command does, so that nobody has to install the right version of that.
//!
//! Usage: `spawnlab-bind FILE.wasm FOLDER`

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let words: Vec<String> = std::env::args().collect();
    let [_, file, folder] = &words[..] else {
        return Err("name a .wasm file and a folder".into());
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(file)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(folder)?;
    Ok(())
}
