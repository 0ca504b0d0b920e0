//! The charts of the spawn algorithm's chances, each as sampled and as worked out.

use itertools::Itertools;

use crate::game::Dimension;
use crate::render::drawing::axis::Axis;
use crate::render::drawing::colours::{BLUE, GREEN, INK, ORANGE, SKY, Scale, WHITE};
use crate::render::drawing::picture::{Align, Picture};
use crate::render::drawing::plot::Plot;
use crate::render::text;
use crate::study::article::figures::{Chances, Figures, REACH, SIDE};
use crate::words::{msg, name_as_typed};

/// `game` names the version, for the line under each title.
pub fn all(figures: &Figures, game: &str) -> Vec<Picture> {
    let charts = Charts { figures, game };
    let mut pictures = charts.bar_charts();
    pictures.extend(charts.densities());
    pictures.extend([charts.within(), charts.combined()]);
    pictures
}

struct Charts<'a> {
    figures: &'a Figures,
    game: &'a str,
}

impl Charts<'_> {
    fn in_dimension(&self) -> String {
        let dimension = match self.figures.dimension {
            Dimension::Overworld => msg!("figure-overworld"),
            Dimension::Nether => msg!("figure-nether"),
            Dimension::End => msg!("figure-end"),
        };
        format!("{} · {dimension}", self.game)
    }

    fn bar_charts(&self) -> Vec<Picture> {
        let Figures {
            step,
            sky_pass,
            light_pass,
            ..
        } = self.figures;

        let step_labels = [
            text!("figure-step-title"),
            text!("figure-step-note"),
            text!("figure-step-length"),
            text!("figure-chance"),
        ];
        let sky_labels = [
            text!("figure-sky-title"),
            text!("figure-sky-note"),
            text!("figure-sky-light"),
            text!("figure-pass-rate"),
        ];
        let light_labels = [
            text!("figure-level-title"),
            text!("figure-level-note"),
            text!("figure-light-level"),
            text!("figure-pass-rate"),
        ];
        let charts = [
            ("step", step, -5, step_labels),
            ("sky-pass", sky_pass, 0, sky_labels),
            ("light-pass", light_pass, 0, light_labels),
        ];
        let chart =
            |(name, chances, first, [title, note, x, y]): (_, &Chances, i32, [String; 4])| {
                let mut picture = Picture::new(
                    name,
                    &title,
                    &format!("{} · {note}", self.in_dimension()),
                    (760.0, 470.0),
                );
                picture.legend(
                    (76.0, 76.0),
                    &[
                        (&text!("figure-sampled"), SKY),
                        (&text!("figure-exact"), INK),
                    ],
                );
                let percents = chances
                    .sampled
                    .iter()
                    .map(|chance| chance.times(100.0))
                    .collect_vec();
                let across = Axis::named(&x, (first..).take(percents.len()));
                let mut plot = Plot::new(
                    &mut picture,
                    [76.0, 92.0, 736.0, 414.0],
                    across,
                    Axis::amounts(&y, percents.iter().copied()),
                );
                for ((x, sampled), exact) in (0..).map(f64::from).zip(&percents).zip(&chances.exact)
                {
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

    /// The sampled grid beside the exact one. A 0 is left blank, and `blank` says what that means.
    fn pair(
        &self,
        mut picture: Picture,
        chances: &Chances,
        axes: [Axis; 2],
        scale: Scale,
        [label, blank]: [String; 2],
    ) -> Picture {
        let side = chances.exact.len().isqrt();
        let sampled = chances
            .sampled
            .iter()
            .map(|chance| chance.mean)
            .collect_vec();
        for ((title, values), left) in [text!("figure-sampled"), text!("figure-exact")]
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
            plot.title(&title);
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
                plot.colour_bar(scale, &label, Some(&blank));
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

        let four = msg!("figure-four-attempts", packs = self.figures.packs);
        let real = msg!("figure-real-sizes", biome = name_as_typed(list.0.name));
        let linear =
            |chances: &Chances| Scale::fitting(chances.exact.iter().map(|share| 100.0 * share));
        let log = Scale::Log(
            100.0 * density.exact[0],
            100.0 * density.exact[SIDE * SIDE / 2],
        );
        let maps = [
            (
                "density",
                text!("figure-density-title"),
                &four,
                density,
                linear(density),
            ),
            (
                "density-log",
                text!("figure-density-log-title"),
                &four,
                density,
                log,
            ),
            (
                "density-real",
                text!("figure-density-real-title"),
                &real,
                real_density,
                linear(real_density),
            ),
        ];
        let offsets = [text!("figure-x-offset"), text!("figure-z-offset")];
        let axes = offsets.map(|label| Axis::whole(&label, -REACH, REACH));
        let draw = |(name, title, note, chances, scale): (_, String, _, _, _)| {
            let picture = Picture::new(
                name,
                &title,
                &format!("{} · {note}", self.game),
                (1010.0, 520.0),
            );
            self.pair(
                picture,
                chances,
                axes.clone(),
                scale,
                [text!("figure-share"), text!("figure-never-sampled")],
            )
        };
        maps.map(draw).into()
    }

    fn combined(&self) -> Picture {
        let title = &text!("figure-combined-title");
        let note = msg!("figure-combined-note");
        let picture = Picture::new(
            "light-combined",
            title,
            &format!("{} · {note}", self.in_dimension()),
            (1010.0, 520.0),
        );
        let labels = [text!("figure-sky-light"), text!("figure-block-light")];
        let axes = labels.map(|label| Axis::named(&label, 0..16));
        let key = [text!("figure-pass-rate"), text!("figure-never-passes")];
        self.pair(
            picture,
            &self.figures.combined,
            axes,
            Scale::Linear(0.0, 100.0),
            key,
        )
    }

    fn within(&self) -> Picture {
        let note = msg!("figure-within-note");
        let title = &text!("figure-within-title");
        let mut picture = Picture::new(
            "within",
            title,
            &format!("{} · {note}", self.game),
            (760.0, 470.0),
        );
        let shapes = [
            text!("figure-along-axis"),
            text!("figure-in-square"),
            text!("figure-in-disc"),
        ];
        let keys = shapes
            .iter()
            .map(String::as_str)
            .zip([BLUE, ORANGE, GREEN])
            .collect_vec();
        picture.legend((76.0, 76.0), &keys);
        let distance = Axis::whole(text!("figure-distance"), 0, REACH);
        let share = Axis::linear(text!("figure-share"), 0.0, 103.0);
        let mut plot = Plot::new(&mut picture, [76.0, 92.0, 736.0, 414.0], distance, share);
        for (chances, (_, colour)) in self.figures.within.shapes().into_iter().zip(keys) {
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
