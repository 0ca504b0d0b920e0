//! The probability figures, with their numbers beside them.

use itertools::Itertools;
use ndarray::Array2;
use ndarray_npy::WriteNpyExt;

use super::axis::Axis;
use super::colours::{BLUE, GREEN, INK, ORANGE, SKY, Scale, WHITE};
use super::page::Draw;
use super::page::rules_line;
use super::picture::{Align, Picture};
use super::plot::Plot;
use super::table::{csv, row};
use super::{Lang, Page, Style, diagrams, phases, switch};
use crate::error::Result;
use crate::study::article::figures::{Chances, Figures, REACH, SIDE};
use crate::study::article::mob_switch::check_version;
use crate::words::commas;

/// `place` gives the cells that say which chance a row holds.
fn add_csv(
    page: &mut Page,
    name: &str,
    columns: &[&str],
    chances: &Chances,
    place: impl Fn(i32) -> Vec<String>,
) {
    let rows = (0..).zip(chances.sampled.iter().zip(&chances.exact));
    let rows = rows.map(|(index, (sampled, exact))| {
        [place(index), row![sampled.mean, sampled.stderr, exact]].concat()
    });
    page.add_file(
        &format!("{name}.csv"),
        csv(&[columns, &["sampled", "stderr", "exact"]].concat(), rows),
    );
}

fn add_grid(page: &mut Page, name: &str, columns: [&str; 2], first: i32, chances: &Chances) {
    let side = chances.exact.len().isqrt();
    add_csv(page, name, &columns, chances, |index| {
        row![first + index % side as i32, first + index / side as i32]
    });
    let sampled = chances.sampled.iter().map(|chance| chance.mean).collect();
    for (suffix, values) in [("", sampled), ("-exact", chances.exact.clone())] {
        let grid = Array2::from_shape_vec((side, side), values).expect("a square");
        let mut bytes = Vec::new();
        grid.write_npy(&mut bytes).expect("memory takes any write");
        page.add_file(&format!("{name}{suffix}.npy"), bytes);
    }
}

struct Artist<'a> {
    figures: &'a Figures,
    lang: Lang,
    /// The version, and the dimension if it matters.
    game: String,
}

impl Draw for Figures {
    fn draw(&self, style: &Style) -> Result<Page> {
        let headline = format!(
            "The figures of the spawn algorithm, from {} packs",
            commas(self.packs)
        );
        let mut page = Page::new(style, headline, &self.warnings);
        page.basis.push(rules_line(&self.rules));
        page.add_seed(self.seed);
        let centre = SIDE * SIDE / 2;
        let sampled = self.density.sampled[centre].times(100.0);
        let exact = 100.0 * self.density.exact[centre];
        page.add_line(format!(
            "Attempts that land on their origin: {sampled}% sampled, {exact:.4}% exactly."
        ));
        add_data(&mut page, self);

        let artist = Artist {
            figures: self,
            lang: style.lang,
            game: format!("Minecraft {}", self.rules.game),
        };
        page.pictures.extend(artist.bar_charts());
        page.pictures.extend(artist.densities());
        page.pictures.extend([artist.within(), artist.combined()]);
        page.pictures
            .extend(diagrams::all(self, &artist.game, style.lang));
        if check_version(&self.rules.game).is_ok() {
            page.pictures.extend(phases::diagrams(style.lang));
            page.pictures.extend(switch::classic_timelines(style.lang));
        }
        Ok(page)
    }
}

fn shapes_within(figures: &Figures) -> [&Chances; 3] {
    [
        &figures.within.axis,
        &figures.within.square,
        &figures.within.disc,
    ]
}

fn add_data(page: &mut Page, figures: &Figures) {
    let Figures {
        step,
        density,
        real_density,
        sky_pass,
        light_pass,
        combined,
        ..
    } = figures;
    add_csv(page, "step", &["step"], step, |index| row![index - 5]);
    add_csv(page, "sky-pass", &["sky_light"], sky_pass, |level| {
        row![level]
    });
    add_csv(page, "light-pass", &["level"], light_pass, |level| {
        row![level]
    });
    for (shape, chances) in ["axis", "square", "disc"]
        .into_iter()
        .zip(shapes_within(figures))
    {
        add_csv(
            page,
            &format!("within-{shape}"),
            &["distance"],
            chances,
            |distance| row![distance],
        );
    }
    add_grid(page, "density", ["x", "z"], -REACH, density);
    add_grid(page, "density-real", ["x", "z"], -REACH, real_density);
    add_grid(
        page,
        "light-combined",
        ["sky_light", "block_light"],
        0,
        combined,
    );
    page.add_file(
        "pack-path.csv",
        csv(
            &["attempt", "x", "z"],
            (0..).zip(&figures.path).map(|(n, (x, z))| row![n, x, z]),
        ),
    );
    page.add_file(
        "mobs.csv",
        csv(
            &["mob", "least_pack", "greatest_pack", "chunk_limit"],
            diagrams::mob_rows(figures.game.0),
        ),
    );
}

impl Artist<'_> {
    fn keys(&self) -> [&'static str; 2] {
        self.lang.pick(["sampled", "exact"], ["抽样", "精确值"])
    }

    fn in_dimension(&self) -> String {
        let names = self
            .lang
            .pick(["overworld", "Nether", "End"], ["主世界", "下界", "末地"]);
        format!("{} · {}", self.game, names[self.figures.dimension as usize])
    }

    fn bar_charts(&self) -> Vec<Picture> {
        let Figures {
            step,
            sky_pass,
            light_pass,
            ..
        } = self.figures;
        let lang = self.lang;
        let pass_rate = lang.pick("pass rate (%)", "成功率（%）");
        let step_labels = [
            lang.pick("One step of a pack's wander", "单次游走概率分布"),
            lang.pick(
                "the difference of two dice, along X and along Z",
                "X轴与Z轴各移动两个随机数之差",
            ),
            lang.pick("step along one axis (blocks)", "单轴移动距离（格）"),
            lang.pick("chance (%)", "概率（%）"),
        ];
        let sky_labels = [
            lang.pick("Pass rate by sky light", "天空光照成功率"),
            lang.pick(
                "the first draw of the darkness test, by day and by night alike",
                "光照判定的第一次随机，与昼夜无关",
            ),
            lang.pick("sky light", "天空光照"),
            pass_rate,
        ];
        let light_labels = [
            lang.pick("Pass rate by light level", "亮度成功率"),
            lang.pick(
                "the second draw: the greater of block light and darkened sky light",
                "第二次随机：取方块光照与变暗后的天空光照的较大值",
            ),
            lang.pick("light level", "亮度"),
            pass_rate,
        ];
        let charts = [
            ("step", step, -5, step_labels),
            ("sky-pass", sky_pass, 0, sky_labels),
            ("light-pass", light_pass, 0, light_labels),
        ];
        let chart = |(name, chances, first, [title, note, x, y]): (_, &Chances, i32, [&str; 4])| {
            let mut picture = Picture::new(
                name,
                title,
                &format!("{} · {note}", self.in_dimension()),
                (760.0, 470.0),
            );
            picture.legend(
                (76.0, 76.0),
                &[(self.keys()[0], SKY), (self.keys()[1], INK)],
            );
            let percents = chances
                .sampled
                .iter()
                .map(|chance| chance.times(100.0))
                .collect_vec();
            let across = Axis::named(x, (first..).take(percents.len()));
            let mut plot = Plot::new(
                &mut picture,
                [76.0, 92.0, 736.0, 414.0],
                across,
                Axis::amounts(y, percents.iter().copied()),
            );
            for ((x, sampled), exact) in (0..).map(f64::from).zip(&percents).zip(&chances.exact) {
                plot.rectangle((x - 0.38, 0.0), (x + 0.38, sampled.mean), SKY);
                plot.dot((x, 100.0 * exact), 3.0, INK);
                plot.label(
                    (x, sampled.mean.max(100.0 * exact)),
                    (0.0, -12.0),
                    &format!("{:.1}", 100.0 * exact),
                    INK,
                    Align::Centre,
                );
            }
            picture
        };
        charts.map(chart).into()
    }

    /// The sampled grid beside the exact one. A sampled 0 is blank where `blank` says what that
    /// means.
    fn pair(
        &self,
        mut picture: Picture,
        chances: &Chances,
        axes: [Axis; 2],
        scale: Scale,
        key: (&str, Option<&str>),
    ) -> Picture {
        let side = chances.exact.len().isqrt();
        let sampled = chances
            .sampled
            .iter()
            .map(|chance| chance.mean)
            .collect_vec();
        for ((title, values), left) in self
            .keys()
            .into_iter()
            .zip([&sampled, &chances.exact])
            .zip([70.0, 510.0])
        {
            let mut plot = Plot::new(
                &mut picture,
                [left, 92.0, left + 369.0, 461.0],
                axes[0].clone(),
                axes[1].clone(),
            );
            plot.title(title);
            let percent = |column: usize, row: usize| 100.0 * values[row * side + column];
            plot.grid((side, side), |column, row| {
                Some(percent(column, row))
                    .filter(|&percent| percent > 0.0)
                    .map(|percent| scale.colour(percent))
            });
            for (column, row) in (0..side)
                .cartesian_product(0..side)
                .filter(|&(x, y)| side == 16 && percent(x, y) > 0.0)
            {
                let colour = if percent(column, row) < 55.0 {
                    WHITE
                } else {
                    INK
                };
                plot.label(
                    (column as f64, row as f64),
                    (0.0, 0.0),
                    &format!("{:.0}", percent(column, row)),
                    colour,
                    Align::Centre,
                );
            }
            if left > 100.0 {
                plot.colour_bar(scale, key.0, key.1);
            }
        }
        picture
    }

    fn densities(&self) -> Vec<Picture> {
        let Figures {
            density,
            real_density,
            list,
            ..
        } = self.figures;
        let lang = self.lang;
        let packs = commas(self.figures.packs);
        let four = lang.pick(
            format!("{packs} packs of four attempts"),
            format!("{packs} 组，每组四次刷怪尝试"),
        );
        let real = lang.pick(
            format!("pack sizes as drawn in {}", list.0.name),
            format!("按 {} 群系的权重与群数量", list.0.name),
        );
        let linear =
            |chances: &Chances| Scale::fitting(chances.exact.iter().map(|share| 100.0 * share));
        let log = Scale::Log(
            100.0 * density.exact[0],
            100.0 * density.exact[SIDE * SIDE / 2],
        );
        let maps = [
            (
                "density",
                lang.pick("Where a pack's attempts land", "游走概率热图"),
                &four,
                density,
                linear(density),
            ),
            (
                "density-log",
                lang.pick(
                    "Where a pack's attempts land, on a log scale",
                    "游走概率热图（对数刻度）",
                ),
                &four,
                density,
                log,
            ),
            (
                "density-real",
                lang.pick(
                    "Where attempts land, with the game's pack sizes",
                    "实际群数量下的游走概率热图",
                ),
                &real,
                real_density,
                linear(real_density),
            ),
        ];
        let offsets = lang.pick(
            ["X from the origin (blocks)", "Z from the origin (blocks)"],
            ["X轴：距刷怪初始点（格）", "Z轴：距刷怪初始点（格）"],
        );
        let key = lang.pick(
            ("share of all attempts (%)", Some("never sampled")),
            ("占全部刷怪尝试（%）", Some("从未抽到")),
        );
        let draw = |(name, title, note, chances, scale)| {
            let picture = Picture::new(
                name,
                title,
                &format!("{} · {note}", self.game),
                (1010.0, 520.0),
            );
            self.pair(
                picture,
                chances,
                offsets.map(|label| Axis::whole(label, -REACH, REACH)),
                scale,
                key,
            )
        };
        maps.map(draw).into()
    }

    fn combined(&self) -> Picture {
        let title = self.lang.pick(
            "Pass rate by sky light and block light",
            "天空光照与方块光照的综合成功率",
        );
        let note = self.lang.pick(
            "both draws of the darkness test, on a clear midnight",
            "晴朗的午夜，两次随机均通过",
        );
        let picture = Picture::new(
            "light-combined",
            title,
            &format!("{} · {note}", self.in_dimension()),
            (1010.0, 520.0),
        );
        let axes = self
            .lang
            .pick(["sky light", "block light"], ["天空光照", "方块光照"])
            .map(|label| Axis::named(label, 0..16));
        let key = self.lang.pick(
            ("pass rate (%)", Some("never passes")),
            ("成功率（%）", Some("从不成功")),
        );
        self.pair(
            picture,
            &self.figures.combined,
            axes,
            Scale::Linear(0.0, 100.0),
            key,
        )
    }

    fn within(&self) -> Picture {
        let lang = self.lang;
        let note = lang.pick(
            "packs of four attempts; dots are sampled, lines exact",
            "每组四次刷怪尝试；点为抽样，线为精确值",
        );
        let title = lang.pick(
            "Attempts within a distance of the origin",
            "距刷怪初始点一定范围内的刷怪尝试",
        );
        let mut picture = Picture::new(
            "within",
            title,
            &format!("{} · {note}", self.game),
            (760.0, 470.0),
        );
        let shapes = lang.pick(
            ["along one axis", "in a square", "in a disc"],
            ["单轴", "正方形", "圆形"],
        );
        let keys = shapes.into_iter().zip([BLUE, ORANGE, GREEN]).collect_vec();
        picture.legend((76.0, 76.0), &keys);
        let distance = Axis::whole(
            lang.pick("distance from the origin (blocks)", "距刷怪初始点（格）"),
            0,
            REACH,
        );
        let share = Axis::linear(
            lang.pick("share of all attempts (%)", "占全部刷怪尝试（%）"),
            0.0,
            103.0,
        );
        let mut plot = Plot::new(&mut picture, [76.0, 92.0, 736.0, 414.0], distance, share);
        for (chances, (_, colour)) in shapes_within(self.figures).into_iter().zip(keys) {
            plot.line(
                (0..)
                    .map(f64::from)
                    .zip(chances.exact.iter().map(|share| 100.0 * share)),
                1.5,
                colour,
            );
            (0..)
                .zip(&chances.sampled)
                .for_each(|(r, share)| plot.dot((r.into(), 100.0 * share.mean), 3.0, colour));
        }
        picture
    }
}
