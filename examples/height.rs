//! What a tower loses by standing higher, in two versions. Run it with
//! `cargo run --release --example height`.

use spawnlab::{Effort, Options, Scene};

fn main() -> spawnlab::Result<()> {
    let mut tower = Scene::parse(include_str!("tower.toml"), "tower.toml")?;
    let mut options = Options::default();
    options.effort = Effort::Precision(0.01);
    for version in ["1.13.2", "1.21"] {
        tower.set("version", version)?;
        for y in [0, 64, 128] {
            tower.set("y", &y.to_string())?;
            let rate = spawnlab::simulate(&tower, &options)?;
            println!(
                "{version:>6} at Y {y:>3}: {} mobs per hour",
                rate.spawns_per_hour
            );
        }
    }
    Ok(())
}
