//! The chunks and ranges of servers, against examples that were worked out by hand.

use glam::DVec3;

use super::Site;

const A: &str = "version = '1.21.4'\nplayers = [[8.5, 30, 8.5]]";

fn turns(server: &str, keys: &str) -> usize {
    Site::of(&format!("{A}\nserver = '{server}'\n{keys}"), "")
        .chunks
        .len()
}

#[test]
fn the_chunks_with_a_turn_go_by_range_view_and_simulation() {
    let by_range = (1..=8).map(|range| turns("spigot", &format!("spawn_range = {range}")));
    assert!(by_range.eq([3, 11, 27, 47, 75, 111, 147, 195]));
    let cases = [
        ("", [195, 111, 195]),
        ("simulation_distance = 4\nspawn_range = 8", [195, 195, 81]),
        ("view_distance = 6\nspawn_range = 8", [165, 111, 111]),
        ("simulation_distance = 4\nspawn_range = 3", [195, 27, 27]),
    ];
    for (keys, expected) in cases {
        assert_eq!(
            ["vanilla", "spigot", "paper"].map(|server| turns(server, keys)),
            expected,
            "{keys}"
        );
    }
    assert_eq!(
        turns("paper", "view_distance = 7\nsimulation_distance = 5"),
        117
    );
}

#[test]
fn on_paper_one_full_player_blocks_the_chunks_of_that_players_square() {
    let open_to_a = |server: &str| {
        let keys = format!(
            "version = '1.21.4'\nserver = '{server}'\nplayers = [[8.5, 30, 8.5], [200.5, 30, 8.5]]\n\
             held_mobs = 70\nheld_at = [328, 30, 8]"
        );
        let site = Site::of(&keys, "");
        assert_eq!(site.cap.held_near, 0b10);
        let own = Site::of(A, "").chunks;
        let chunks = site.chunks.iter().zip(&site.players_near);
        let is_open = |near: u64| {
            if site.cap.needs_every_player {
                near == 0b01
            } else {
                near & 0b01 != 0
            }
        };
        (
            site.cap.global,
            chunks
                .filter(|(chunk, near)| own.contains(chunk) && is_open(**near))
                .count(),
        )
    };
    assert_eq!(open_to_a("vanilla"), (119, 195));
    assert_eq!(open_to_a("paper").1, 120);
}

#[test]
fn a_despawn_range_is_an_ellipsoid_or_a_cylinder() {
    let oblong = "{ horizontal = 64, vertical = 128 }";
    let cases = [
        ("128", [100.0, 100.0, 0.0], [true, false]),
        (oblong, [50.0, 100.0, 0.0], [true, false]),
        (oblong, [30.0, 110.0, 0.0], [false, false]),
        (oblong, [65.0, 0.0, 0.0], [true, true]),
    ];
    for (range, offset, expected) in cases {
        let is_removed = |shape| {
            let keys =
                format!("{A}\nserver = 'paper'\ndespawn_hard = {range}\ndespawn_shape = '{shape}'");
            Site::of(&keys, "")
                .conditions
                .server
                .despawn_hard
                .excess(DVec3::from(offset))
                > 0.0
        };
        assert_eq!(
            ["ELLIPSOID", "cylinder"].map(is_removed),
            expected,
            "{offset:?}"
        );
    }
}
