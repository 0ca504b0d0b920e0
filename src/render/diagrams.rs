//! The figures that explain a step of the algorithm, and measure nothing.

use itertools::{Itertools, iproduct};

use super::Lang;
use super::axis::Axis;
use super::colours::{BLANK, Colour, GREEN, GRID, INK, MUTED, RED, SKY, WHITE, tint};
use super::picture::{Align, Picture};
use super::plot::Plot;
use super::table::row;
use crate::game::{Game, chinese_name};
use crate::study::article::figures::Figures;

pub fn all(figures: &Figures, game: &str, lang: Lang) -> [Picture; 5] {
    [
        columns(game, lang),
        heights(figures, game, lang),
        path(figures, game, lang),
        placement(game, lang),
        mobs(figures.game.0, game, lang),
    ]
}

/// A cell with a gap around it.
fn tile(plot: &mut Plot, (x, y): (i32, i32), colour: Colour) {
    let x = f64::from(x);
    let y = f64::from(y);
    plot.rectangle((x - 0.45, y - 0.45), (x + 0.45, y + 0.45), colour);
}

fn flat_axes(lang: Lang, first: i32, last: i32) -> [Axis; 2] {
    lang.pick(["X (blocks)", "Z (blocks)"], ["X轴（格）", "Z轴（格）"])
        .map(|label| Axis::whole(label, first, last))
}

fn columns(game: &str, lang: Lang) -> Picture {
    let note = lang.pick(
        "each tick, one of a chunk's 256 columns, all equally likely",
        "每个游戏刻，在区块的 256 列中等概率选取一列",
    );
    let title = lang.pick("The origin: its column", "刷怪初始点：坐标选取");
    let mut picture = Picture::new(
        "origin-columns",
        title,
        &format!("{game} · {note}"),
        (560.0, 580.0),
    );
    picture.legend(
        (76.0, 76.0),
        &[
            (lang.pick("the column picked", "选中的一列"), RED),
            (
                lang.pick("could have been", "其他可选的列"),
                tint(RED, 0.25),
            ),
        ],
    );
    let [x, z] = flat_axes(lang, 0, 15);
    let mut plot = Plot::new(&mut picture, [76.0, 92.0, 508.0, 524.0], x, z);
    iproduct!(0..16, 0..16).for_each(|column| {
        tile(
            &mut plot,
            column,
            if column == (10, 6) {
                RED
            } else {
                tint(RED, 0.25)
            },
        )
    });
    picture
}

fn heights(figures: &Figures, game: &str, lang: Lang) -> Picture {
    let blocks = &figures.game.0.blocks;
    let bottom = figures.game.0.rules.dimension(figures.dimension).bottom;
    let glass_counts = blocks
        .state(&crate::game::BlockName::bare("glass"))
        .is_ok_and(|glass| blocks.facts(glass).heightmap);
    let note = if glass_counts {
        lang.pick(
            "any height from the bottom to one above the highest block",
            "从世界底部到最高方块上方一格，等概率选取",
        )
    } else {
        lang.pick(
            "any height from the bottom to one above the highest light-blocking block",
            "从世界底部到最高遮光方块上方一格，等概率选取",
        )
    };
    let mut picture = Picture::new(
        "origin-heights",
        lang.pick("The origin: its height", "刷怪初始点：高度选取"),
        &format!("{game} · {note}"),
        (900.0, 500.0),
    );
    let names = lang.pick(
        ["possible origin", "stone", "glass"],
        ["可能的刷怪初始点", "石头", "玻璃"],
    );
    picture.legend(
        (70.0, 76.0),
        &names.into_iter().zip([RED, MUTED, SKY]).collect_vec(),
    );
    let ground = |x: i32, y: i32| {
        (y <= [2, 2, 3, 4, 4, 5, 4, 3, 3, 2, 1, 1, 1, 2, 3, 3][x as usize]).then_some(MUTED)
    };
    let farm = |x: i32, y: i32| match (x, y) {
        (4..=11, 1) | (4 | 11, 2..=4) | (1..=14, 5) | (6..=7, 10) => Some(MUTED),
        (12..=14, 9) => Some(SKY),
        _ => None,
    };
    let titles = lang.pick(
        ["Open ground", "A farm over the void, with blocks above it"],
        ["露天地形", "虚空中的刷怪塔，上方另有方块"],
    );
    let views: [&dyn Fn(i32, i32) -> Option<Colour>; 2] = [&ground, &farm];
    for ((block, title), left) in views.into_iter().zip(titles).zip([70.0, 510.0]) {
        let x = Axis::whole(lang.pick("X (blocks)", "X轴（格）"), 0, 15);
        let y = Axis::whole(lang.pick("Y", "高度"), bottom, bottom + 13);
        let mut plot = Plot::new(&mut picture, [left, 120.0, left + 368.0, 442.0], x, y);
        plot.title(title);
        for x in 0..16 {
            let highest = (0..14)
                .rfind(|&y| block(x, y).is_some_and(|block| block != SKY || glass_counts))
                .map_or(0, |y| y + 1);
            (0..14)
                .filter_map(|y| Some((y, block(x, y)?)))
                .for_each(|(y, colour)| tile(&mut plot, (x, bottom + y), colour));
            (bottom..=bottom + highest).for_each(|y| plot.dot((x.into(), y.into()), 4.5, RED));
        }
    }
    picture
}

fn path(figures: &Figures, game: &str, lang: Lang) -> Picture {
    let note = lang.pick(
        "each step starts where the last one ended; Y never changes",
        "每次移动都从上一个位置出发，高度不变",
    );
    let mut picture = Picture::new(
        "pack-path",
        lang.pick("One pack's wander", "单组游走示意图"),
        &format!("{game} · {note}"),
        (560.0, 580.0),
    );
    picture.legend(
        (76.0, 76.0),
        &[
            (lang.pick("origin", "刷怪初始点"), RED),
            (lang.pick("attempts, in order", "各次刷怪尝试"), GREEN),
        ],
    );
    let reach = figures
        .path
        .iter()
        .map(|(x, z)| x.abs().max(z.abs()) + 1)
        .fold(7, i32::max);
    let [x, z] = flat_axes(lang, -reach, reach);
    let mut plot = Plot::new(&mut picture, [76.0, 92.0, 508.0, 524.0], x, z);
    iproduct!(-reach..=reach, -reach..=reach).for_each(|cell| tile(&mut plot, cell, GRID));
    figures
        .path
        .iter()
        .for_each(|&cell| tile(&mut plot, cell, if cell == (0, 0) { RED } else { GREEN }));
    let point = |&(x, z): &(i32, i32)| (f64::from(x), f64::from(z));
    for (from, to) in figures
        .path
        .iter()
        .dedup()
        .map(|cell| plot.at(point(cell)))
        .tuple_windows()
        .collect_vec()
    {
        let inset = 9.0 / (to.0 - from.0).hypot(to.1 - from.1);
        let along = |share: f64| {
            (
                from.0 + share * (to.0 - from.0),
                from.1 + share * (to.1 - from.1),
            )
        };
        plot.picture.arrow(along(inset), along(1.0 - inset), INK);
    }
    for cell in figures.path[1..].iter().unique() {
        let numbers = figures
            .path
            .iter()
            .positions(|other| other == cell)
            .filter(|&attempt| attempt > 0)
            .join(",");
        plot.label(point(cell), (0.0, 0.0), &numbers, WHITE, Align::Centre);
    }
    picture
}

fn placement(game: &str, lang: Lang) -> Picture {
    let note = lang.pick(
        "for a mob on the ground; light and collisions are tested afterwards",
        "适用于地面生成的怪物；之后再判断光照与碰撞箱",
    );
    let mut picture = Picture::new(
        "placement",
        lang.pick("The three-block check", "刷怪条件判断"),
        &format!("{game} · {note}"),
        (700.0, 390.0),
    );
    let room = lang.pick(
        "No full block, source of redstone power, fluid or rail",
        "不是完整方块，不是红石电源，没有流体，不是铁轨",
    );
    let blocks = [
        (
            lang.pick("The block above", "上方一格"),
            room,
            tint(SKY, 0.3),
        ),
        (lang.pick("The chosen cell", "选中位置"), room, GREEN),
        (
            lang.pick("The block below", "下方一格"),
            lang.pick(
                "A solid top, and neither bedrock nor a barrier",
                "有完整上表面，且不是基岩或屏障",
            ),
            BLANK,
        ),
    ];
    for (top, (name, rule, colour)) in [80.0, 176.0, 272.0].into_iter().zip(blocks) {
        picture.rectangle((50.0, top), (146.0, top + 96.0), colour);
        picture.outline((50.0, top), (146.0, top + 96.0), 1.5, INK);
        picture.arrow((200.0, top + 48.0), (152.0, top + 48.0), INK);
        picture.text((212.0, top + 36.0), name, 16.0, INK, Align::Left);
        picture.text((212.0, top + 60.0), rule, 14.0, MUTED, Align::Left);
    }
    picture
}

/// Each mob with its least and greatest pack in any list, and the chunk's limit.
pub fn mob_rows(game: &Game) -> Vec<Vec<String>> {
    let row = |(id, mob): (u8, &crate::game::Mob)| {
        let entries = game
            .lists
            .lists
            .iter()
            .flat_map(|list| &list.entries)
            .filter(|entry| entry.mob == id);
        let (least, most) = entries
            .flat_map(|entry| [entry.min, entry.max])
            .minmax()
            .into_option()?;
        Some(row![mob.name, least, most, mob.max_per_chunk])
    };
    (0..).zip(&game.mobs).filter_map(row).sorted().collect()
}

fn mobs(game: &Game, name: &str, lang: Lang) -> Picture {
    let rows = mob_rows(game);
    let note = lang.pick("over all biomes and structures", "涵盖所有群系与结构");
    let title = lang.pick("Pack sizes and limits", "生物生成参数");
    let mut picture = Picture::new(
        "mobs",
        title,
        &format!("{name} · {note}"),
        (600.0, 116.0 + 24.0 * rows.len() as f64),
    );
    let header = lang.pick(
        row!["mob", "least pack", "greatest pack", "chunk's limit"],
        row!["怪物种类", "群最小数量", "群最大数量", "单区块上限"],
    );
    for (line, mut cells) in (0..).zip(std::iter::once(header).chain(rows)) {
        let y = 86.0 + 24.0 * f64::from(line);
        let fill = if line == 0 {
            INK
        } else {
            [WHITE, tint(GRID, 0.6)][line as usize % 2]
        };
        picture.rectangle((20.0, y - 12.0), (580.0, y + 12.0), fill);
        if let Some(chinese) = chinese_name(&cells[0]).filter(|_| lang == Lang::Zh) {
            cells[0] = chinese.into();
        }
        for (cell, (x, align)) in cells.iter().zip([
            (30.0, Align::Left),
            (270.0, Align::Centre),
            (390.0, Align::Centre),
            (510.0, Align::Centre),
        ]) {
            picture.text(
                (x, y),
                cell,
                13.0,
                if line == 0 { WHITE } else { INK },
                align,
            );
        }
    }
    picture
}
