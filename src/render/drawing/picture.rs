//! A picture as a list of marks, and the painting of that list to PNG or SVG.

use base64::Engine;
use plotters::backend::{BitMapBackend, DrawingBackend, SVGBackend};
use plotters::style::text_anchor::{HPos, Pos, VPos};
use plotters::style::{Color, FontTransform, IntoFont};

use serde::Serialize;

use super::colours::{Colour, INK, MUTED, WHITE};
use super::font;
use crate::error::{Error, Result};
use crate::words::msg;

/// Pixels to each unit of a picture's size, so that it stays sharp in print and on dense screens.
pub const ZOOM: f64 = 2.0;
/// From the middle of a line of text down to its baseline, in ems.
const BASELINE: f64 = 0.36;

pub type Xy = (f64, f64);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
    /// Centred, and reading from the bottom up.
    Upwards,
}

#[derive(Debug, Clone)]
enum Mark {
    Rectangle(Xy, Xy),
    Line(Vec<Xy>, f64),
    Polygon(Vec<Xy>),
    Dot(Xy, f64),
    Text(Label),
}

/// A line of text. It is laid out only when it is painted.
#[derive(Debug, Clone)]
struct Label {
    /// Halfway up the text.
    at: Xy,
    text: String,
    size: f64,
    align: Align,
    /// It shrinks, and then loses its end, to stay within this.
    most_width: f64,
}

impl Label {
    /// The left end of its baseline, its text and its size.
    fn laid_out(&self) -> (Xy, String, f64) {
        let text = self.text.replace(char::is_control, " ");
        let size = self.size * (self.most_width / font::width(&text, self.size)).clamp(0.75, 1.0);
        let text = font::shortened(&text, size, self.most_width);
        let width = font::width(&text, size);
        let down = BASELINE * size;
        let (x, y) = self.at;
        let at = match self.align {
            Align::Left => (x, y + down),
            Align::Centre => (x - width / 2.0, y + down),
            Align::Right => (x - width, y + down),
            Align::Upwards => (x + down, y + width / 2.0),
        };
        (at, text, size)
    }
}

/// A plot or a diagram, which can be painted in either format.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Picture {
    /// Its file's name, without the extension.
    pub name: String,
    /// Its heading.
    pub title: String,
    size: Xy,
    #[serde(skip)]
    marks: Vec<(Mark, Colour)>,
}

pub fn pixel((x, y): Xy) -> (i32, i32) {
    ((x * ZOOM).round() as i32, (y * ZOOM).round() as i32)
}

impl Picture {
    /// The title and the line under it take the top 64 units.
    pub(crate) fn new(name: &str, title: &str, subtitle: &str, size: Xy) -> Self {
        let mut picture = Self {
            name: name.into(),
            title: title.into(),
            size,
            marks: Vec::new(),
        };
        picture.rectangle((0.0, 0.0), size, WHITE);
        picture.fitted_text((20.0, 24.0), title, 18.0, size.0 - 40.0, INK, Align::Left);
        picture.fitted_text(
            (20.0, 48.0),
            subtitle,
            12.0,
            size.0 - 40.0,
            MUTED,
            Align::Left,
        );
        picture
    }

    pub(crate) fn rectangle(&mut self, from: Xy, to: Xy, colour: Colour) {
        let corners = Mark::Rectangle(
            (from.0.min(to.0), from.1.min(to.1)),
            (from.0.max(to.0), from.1.max(to.1)),
        );
        self.marks.push((corners, colour));
    }

    pub(crate) fn outline(&mut self, from: Xy, to: Xy, width: f64, colour: Colour) {
        let half = width / 2.0;
        let corners = [from, (to.0, from.1), to, (from.0, to.1), from];
        for side in corners.windows(2) {
            let low = (side[0].0.min(side[1].0), side[0].1.min(side[1].1));
            let high = (side[0].0.max(side[1].0), side[0].1.max(side[1].1));
            self.rectangle(
                (low.0 - half, low.1 - half),
                (high.0 + half, high.1 + half),
                colour,
            );
        }
    }

    pub(crate) fn line(
        &mut self,
        points: impl IntoIterator<Item = Xy>,
        width: f64,
        colour: Colour,
    ) {
        self.marks
            .push((Mark::Line(points.into_iter().collect(), width), colour));
    }

    pub(crate) fn arrow(&mut self, from: Xy, to: Xy, colour: Colour) {
        let length = (to.0 - from.0).hypot(to.1 - from.1).max(1e-9);
        let x = (to.0 - from.0) / length;
        let y = (to.1 - from.1) / length;
        let back =
            |along: f64, aside: f64| (to.0 - along * x - aside * y, to.1 - along * y + aside * x);
        self.line([from, back(7.0, 0.0)], 1.5, colour);
        self.polygon(vec![to, back(9.0, 4.0), back(9.0, -4.0)], colour);
    }

    pub(crate) fn polygon(&mut self, points: Vec<Xy>, colour: Colour) {
        self.marks.push((Mark::Polygon(points), colour));
    }

    pub(crate) fn dot(&mut self, at: Xy, radius: f64, colour: Colour) {
        self.marks.push((Mark::Dot(at, radius), colour));
    }

    /// `at` is halfway up the text. Gives its width.
    pub(crate) fn text(
        &mut self,
        at: Xy,
        text: &str,
        size: f64,
        colour: Colour,
        align: Align,
    ) -> f64 {
        self.fitted_text(at, text, size, f64::INFINITY, colour, align);
        font::width(text, size)
    }

    /// Text that shrinks, and then loses its end, to stay within a width.
    pub(crate) fn fitted_text(
        &mut self,
        at: Xy,
        text: &str,
        size: f64,
        width: f64,
        colour: Colour,
        align: Align,
    ) {
        let label = Label {
            at,
            text: text.into(),
            size,
            align,
            most_width: width,
        };
        self.marks.push((Mark::Text(label), colour));
    }

    /// A row of coloured keys.
    pub(crate) fn legend(&mut self, (mut x, y): Xy, entries: &[(&str, Colour)]) {
        for (label, colour) in entries {
            self.rectangle((x, y - 5.0), (x + 12.0, y + 5.0), *colour);
            if *colour == WHITE {
                self.outline((x, y - 5.0), (x + 12.0, y + 5.0), 0.5, INK);
            }
            x += 34.0 + self.text((x + 17.0, y), label, 11.0, INK, Align::Left);
        }
    }

    fn paint<B: DrawingBackend>(
        &self,
        canvas: &mut B,
        write: impl Fn(&mut B, (i32, i32), &str, f64, bool, Colour),
    ) {
        for (mark, colour) in &self.marks {
            // Drawing into memory cannot fail.
            let _ = match mark {
                Mark::Rectangle(from, to) => {
                    canvas.draw_rect(pixel(*from), pixel(*to), colour, true)
                }
                Mark::Line(points, width) => {
                    let style = colour.stroke_width((width * ZOOM).round() as u32);
                    // One stroke at a time, since sharp joins grow spikes.
                    points.windows(2).try_for_each(|ends| {
                        canvas.draw_line(pixel(ends[0]), pixel(ends[1]), &style)
                    })
                }
                Mark::Polygon(points) => {
                    canvas.fill_polygon(points.iter().copied().map(pixel), colour)
                }
                Mark::Dot(at, radius) => {
                    canvas.draw_circle(pixel(*at), (radius * ZOOM) as u32, colour, true)
                }
                Mark::Text(label) => {
                    let (at, text, size) = label.laid_out();
                    write(
                        canvas,
                        pixel(at),
                        &text,
                        size * ZOOM,
                        label.align == Align::Upwards,
                        *colour,
                    );
                    Ok(())
                }
            };
        }
    }

    pub(crate) fn pixels(&self) -> (u32, u32) {
        (pixel(self.size).0 as u32, pixel(self.size).1 as u32)
    }

    /// The letters of users' text that its font lacks. A PNG has a `?` for each, and an SVG leaves
    /// them to its viewer's fonts.
    pub fn missing_letters(&self) -> Vec<char> {
        let texts = self.marks.iter().filter_map(|(mark, _)| match mark {
            Mark::Text(label) => Some(&label.text),
            _ => None,
        });
        texts
            .flat_map(|text| text.chars())
            .filter(|&letter| !font::has(letter))
            .collect()
    }

    /// The bytes of a PNG file.
    pub fn png(&self) -> Result<Vec<u8>> {
        let (width, height) = self.pixels();
        let mut pixels = vec![0; 3 * (width * height) as usize];
        let mut file = Vec::new();
        self.paint(
            &mut BitMapBackend::with_buffer(&mut pixels, (width, height)),
            |canvas, (x, y), text, size, upwards, colour| {
                font::rasterise(text, size, |along, down, cover| {
                    let at = if upwards {
                        (x + down, y - along)
                    } else {
                        (x + along, y + down)
                    };
                    let _ = canvas.draw_pixel(at, colour.mix(cover).to_backend_color());
                });
            },
        );
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        encoder.set_filter(png::Filter::Up);
        let written = encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&pixels));
        written.map_err(|cause| {
            Error::failure(msg!(
                "picture-failed",
                name = self.name,
                cause = cause.to_string()
            ))
        })?;
        Ok(file)
    }

    /// The text of an SVG file, with its font inside.
    pub fn svg(&self) -> String {
        let mut svg = String::new();
        self.paint(
            &mut SVGBackend::with_string(&mut svg, self.pixels()),
            |canvas, (x, y), text, size, upwards, colour| {
                // plotters divides the size by 1.24, and sets a text's bottom half an x-height
                // below its baseline.
                let font = ("Spawnlab Sans, sans-serif", 1.24 * size).into_font();
                let lift = (0.27 * size) as i32;
                let (font, at) = if upwards {
                    (font.transform(FontTransform::Rotate270), (x + lift, y))
                } else {
                    (font, (x, y + lift))
                };
                let _ = canvas.draw_text(
                    text,
                    &font.color(&colour).pos(Pos::new(HPos::Left, VPos::Bottom)),
                    at,
                );
            },
        );
        let font = base64::engine::general_purpose::STANDARD.encode(font::BYTES);
        let style = format!(
            "@font-face{{font-family:'Spawnlab \
             Sans';src:url(data:font/otf;base64,{font})}}rect{{shape-rendering:crispEdges}}"
        );
        svg.replacen('>', &format!("><style>{style}</style>"), 1)
    }
}
