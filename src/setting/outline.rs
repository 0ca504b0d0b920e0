//! Laying boxes and the chunk grid over a build's floors.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::world::{Bounds, Cell, ChunkPos};

/// Two structures of a kind are never nearer to each other than this.
const LEAST_APART: i32 = 24;
/// Four huts are the most that one player can use.
const MOST_BOXES: usize = 4;

/// Where a stretch of some length must start to hold most of the values. Any slack is shared
/// between its ends.
fn best_stretch(values: impl Iterator<Item = i32>, length: i32) -> i32 {
    let values = values.sorted_unstable().collect_vec();
    let end_from = |first: usize| values.partition_point(|&value| value < values[first] + length);
    let firsts = (0..values.len()).filter(|&first| first == 0 || values[first - 1] < values[first]);
    let Some(first) = firsts.min_by_key(|&first| std::cmp::Reverse(end_from(first) - first)) else {
        return 0;
    };
    let slack = length - 1 - (values[end_from(first) - 1] - values[first]);
    values[first] - slack / 2
}

/// A box of some size that holds as many floors as can be found by moving it along one axis at a
/// time.
fn best_box(floors: &[Cell], size: [i32; 3]) -> Bounds {
    let mut start = [None; 3];
    for axis in [0, 2, 1, 0, 2] {
        let is_inside = |floor: &[i32; 3]| {
            let along = |other: usize| {
                start[other]
                    .is_none_or(|start| (start..start + size[other]).contains(&floor[other]))
            };
            (0..3).filter(|&other| other != axis).all(along)
        };
        let inside = floors
            .iter()
            .map(|&floor| <[i32; 3]>::from(floor))
            .filter(is_inside);
        start[axis] = Some(best_stretch(inside.map(|floor| floor[axis]), size[axis]));
    }
    let min = Cell::from(start.map(Option::unwrap_or_default));
    Bounds {
        min,
        max: min.offset(size[0] - 1, size[1] - 1, size[2] - 1),
    }
}

pub fn floors_in(boxes: &[Bounds], floors: &[Cell]) -> usize {
    floors
        .iter()
        .filter(|&&floor| boxes.iter().any(|bounds| bounds.contains(floor)))
        .count()
}

/// The box of a structure, turned either way, that holds most floors; and more for like groups of
/// floors far from it.
pub fn fit_boxes(floors: &[Cell], [width, height, length]: [i32; 3]) -> Vec<Bounds> {
    let mut left = floors.to_vec();
    let mut boxes = Vec::new();
    while !left.is_empty() && boxes.len() < MOST_BOXES {
        let turned =
            [[length, height, width], [width, height, length]].map(|size| best_box(&left, size));
        let best = turned
            .into_iter()
            .max_by_key(|&bounds| floors_in(&[bounds], &left))
            .expect("there are two");
        // A further box must hold a farm of its own, and not a part of a wide floor.
        let near = best.grown(LEAST_APART, 512);
        let inside = floors_in(&[best], &left);
        let stands_alone = 3 * inside >= 2 * floors_in(&[near], floors);
        if boxes
            .first()
            .is_some_and(|&first| !stands_alone || 2 * inside < floors_in(&[first], floors))
        {
            break;
        }
        left.retain(|&floor| !near.contains(floor));
        boxes.push(best);
    }
    boxes
}

/// How far to move some floors along X and Z, from 0 to 15, so that they lie in as few chunks as
/// they can.
pub fn align_to_chunks(floors: &[Cell]) -> [i32; 2] {
    let along = |coordinate: fn(&Cell) -> i32| {
        let counts = floors.iter().map(coordinate).counts();
        // The sum of the squares is greatest where the floors are heaped in few strips.
        let heaping = |shift: i32| {
            let strips = counts
                .iter()
                .map(|(&value, &count)| ((value + shift) >> 4, count as u64));
            strips
                .into_grouping_map()
                .sum()
                .values()
                .map(|count| count * count)
                .sum::<u64>()
        };
        (0..16)
            .min_by_key(|&shift| std::cmp::Reverse(heaping(shift)))
            .unwrap_or(0)
    };
    [along(|floor| floor.x), along(|floor| floor.z)]
}

pub fn floors_by_chunk(floors: impl IntoIterator<Item = Cell>) -> BTreeMap<ChunkPos, usize> {
    floors
        .into_iter()
        .map(Cell::chunk)
        .counts()
        .into_iter()
        .collect()
}

/// How fully the floors' outline fills whole chunks, from 0 to 1. It is 0 if their sides are not
/// those of chunks.
pub fn chunk_fill(floors: &[Cell]) -> f64 {
    let columns = floors
        .iter()
        .map(|&floor| Cell { y: 0, ..floor })
        .unique()
        .collect_vec();
    let Some([width, _, length]) = Bounds::around(columns.iter().copied()).map(Bounds::size) else {
        return 0.0;
    };
    // Walls or a drop may take a block from each side of a single chunk.
    if ![width, length]
        .iter()
        .all(|side| side % 16 == 0 || (14..16).contains(side))
    {
        return 0.0;
    }
    let [x, z] = align_to_chunks(&columns);
    let chunks = floors_by_chunk(columns.iter().map(|column| column.offset(x, 0, z)));
    columns.len() as f64 / (256 * chunks.len()) as f64
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn floors(corner: Cell, width: i32, length: i32, heights: &[i32]) -> Vec<Cell> {
        let layer = |&y: &i32| {
            Bounds::between(corner.up(y), corner.offset(width - 1, y, length - 1)).cells()
        };
        heights.iter().flat_map(layer).collect()
    }

    proptest! {
        #![proptest_config(crate::montecarlo::seeded_cases(64))]

        #[test]
        fn huts_are_found_wherever_they_stand_and_however_they_are_turned(x in -99..99, z in -99..99, apart in 60..150) {
            let mut huts = floors(Cell::new(x, 5, z), 7, 9, &[0, 3, 6]);
            huts.extend(floors(Cell::new(x + 2, 5, z + apart), 9, 7, &[0, 3, 6]));
            let boxes = fit_boxes(&huts, [7, 7, 9]);
            prop_assert_eq!((boxes.len(), floors_in(&boxes, &huts)), (2, huts.len()));
            let wide = floors(Cell::new(x, 5, z), apart, 40, &[0]);
            prop_assert_eq!(fit_boxes(&wide, [7, 7, 9]).len(), 1);
        }

        #[test]
        fn floors_of_whole_chunks_are_moved_onto_them(x in -99..99, z in -99..99) {
            let mut own = floors(Cell::new(x, 0, z), 32, 16, &[0, 3]);
            own.extend(floors(Cell::new(x, 0, z + 16), 16, 16, &[0, 3]));
            let [east, south] = align_to_chunks(&own);
            prop_assert_eq!(((x + east) & 15, (z + south) & 15), (0, 0));
            prop_assert_eq!(chunk_fill(&own), 1.0);
        }
    }
}
