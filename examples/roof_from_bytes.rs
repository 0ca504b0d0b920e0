//! What a roof is worth, for a schematic that is already in memory, as it is in a web page.
//!
//! Run it with `cargo run --release --no-default-features --example roof_from_bytes`.

use spawnlab::{Effort, Options, RoofOptions, Scene, UNWATCHED};

const FARM: &[u8] = include_bytes!("farm.litematic");
const WIDEST_ROOF: u32 = 20;

fn main() -> spawnlab::Result<()> {
    let scene = Scene::from_bytes("farm.litematic", FARM)?;
    let mut options = Options::default();
    options.effort = Effort::Precision(0.02);

    let roof = RoofOptions::default();
    let curve = spawnlab::roof(&scene, &roof, WIDEST_ROOF, &options, UNWATCHED)?;
    for row in curve.widths.iter().step_by(4) {
        let rate = row.spawns_per_hour;
        println!("{:>2} wide: {rate} mobs per hour", row.width);
    }
    println!("{} wide gives 95% of the best rate", curve.width_for_95);
    Ok(())
}
