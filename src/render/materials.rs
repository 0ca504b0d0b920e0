//! A shopping list.

use super::table::{Table, csv, of_numbers, row};
use super::{Page, text};
use crate::study::materials::{Materials, SLOTS_OF_A_BOX, stack_of};
use crate::words::{Sentence, all_of, commas, msg, name, name_as_typed, plural_name};

/// As full shulker boxes, full stacks and single items.
fn packed(item: &str, count: u64) -> [u64; 3] {
    let stack = stack_of(item);
    let stacks = if stack > 1 { count / stack } else { 0 };
    [
        stacks / SLOTS_OF_A_BOX,
        stacks % SLOTS_OF_A_BOX,
        count - stacks * stack,
    ]
}

fn rows(materials: &Materials) -> impl Iterator<Item = (&str, [u64; 5])> {
    materials.items.iter().map(|(item, &count)| {
        let [boxes, stacks, single] = packed(item, count);
        let held = materials.in_containers.get(item).copied().unwrap_or(0);
        (item, [count, boxes, stacks, single, held])
    })
}

pub fn add_list(page: &mut Page, title: Sentence, materials: &Materials) {
    let stacks = materials.stacks();
    page.add_line(msg!(
        "materials-in-all",
        stacks,
        boxes = stacks.div_ceil(SLOTS_OF_A_BOX)
    ));
    let mob = |(mob, &count): (&str, &u64)| {
        let mobs = if count == 1 {
            name(mob)
        } else {
            plural_name(mob)
        };
        msg!("materials-mobs", count, mobs)
    };
    if materials.mobs_to_bring.iter().next().is_some() {
        page.add_line(msg!(
            "materials-bring",
            mobs = all_of(materials.mobs_to_bring.iter().map(mob))
        ));
    }
    let columns = [
        text!("column-item"),
        of_numbers(msg!("column-count")),
        of_numbers(msg!("materials-column-boxes")),
        of_numbers(msg!("materials-column-stacks")),
        of_numbers(msg!("materials-column-single")),
        of_numbers(msg!("materials-column-held")),
    ];
    let row = |(item, counts): (&str, [u64; 5])| {
        let counts = counts.map(|count| {
            if count == 0 {
                String::new()
            } else {
                commas(count)
            }
        });
        [row![name_as_typed(item)], counts.into()].concat()
    };
    page.add_table(Table::new(title, &columns, rows(materials).map(row)));
}

pub fn as_csv(materials: &Materials) -> Vec<u8> {
    let row = |(item, counts): (&str, [u64; 5])| {
        [row![item], counts.map(|own| own.to_string()).into()].concat()
    };
    let mobs = materials
        .mobs_to_bring
        .iter()
        .map(|(mob, &count)| (mob, [count, 0, 0, count, 0]));
    let columns = [
        "item",
        "count",
        "shulker_boxes",
        "stacks",
        "single",
        "in_containers",
    ];
    csv(&columns, rows(materials).chain(mobs).map(row))
}
