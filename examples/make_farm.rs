//! Writes `examples/farm.litematic`, the schematic of the README, from
//! `examples/farms/readme.toml`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let scene = spawnlab::Scene::open("examples/farms/readme.toml")?;
    std::fs::write(
        "examples/farm.litematic",
        spawnlab::internals::litematic_of(&scene, "Unnamed")?,
    )?;
    Ok(())
}
