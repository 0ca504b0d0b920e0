//! The one font of all pictures, so that none depends on the system's. `scripts/make_font.py` cuts
//! it.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, PxScaleFont, ScaleFont};

pub const BYTES: &[u8] = include_bytes!("../../data/font/SpawnlabSans.otf");

static FONT: LazyLock<FontRef> =
    LazyLock::new(|| FontRef::try_from_slice(BYTES).expect("the embedded font is sound"));

/// The font with an em of so many pixels.
fn sized(size: f64) -> PxScaleFont<&'static FontRef<'static>> {
    LazyLock::force(&FONT)
        .into_scaled(size as f32 * FONT.height_unscaled() / FONT.units_per_em().unwrap_or(1000.0))
}

/// Users' text may hold letters that the font lacks.
pub fn has(letter: char) -> bool {
    FONT.glyph_id(letter).0 != 0
}

/// A letter that the font lacks gets the room of a wide one.
fn advance(letter: char, size: f64) -> f64 {
    let font = sized(size);
    if has(letter) {
        font.h_advance(font.glyph_id(letter)).into()
    } else {
        size
    }
}

pub fn width(text: &str, size: f64) -> f64 {
    text.chars().map(|letter| advance(letter, size)).sum()
}

/// A text that loses its end if it is wider than `most`.
pub fn shortened(text: &str, size: f64, most: f64) -> String {
    if width(text, size) <= most + 0.5 {
        return text.into();
    }
    let ends = text.char_indices().map(|(end, _)| end);
    let cut = ends
        .take_while(|&end| width(&text[..end], size) < most - size)
        .last();
    format!("{}…", &text[..cut.unwrap_or(0)])
}

/// Calls `ink` with each pixel of a text and its coverage, from the left end of its baseline.
pub fn rasterise(text: &str, size: f64, mut ink: impl FnMut(i32, i32, f64)) {
    let font = sized(size);
    let mut pen = 0.0;
    for letter in text.chars() {
        let glyph = font
            .glyph_id(if has(letter) { letter } else { '?' })
            .with_scale_and_position(font.scale, (pen, 0.0));
        pen += advance(letter, size) as f32;
        if let Some(outline) = font.outline_glyph(glyph) {
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, cover| {
                ink(
                    corner.x as i32 + x as i32,
                    corner.y as i32 + y as i32,
                    f64::from(cover).min(1.0),
                )
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_letter_of_any_label_is_missing() {
        let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
        let files = ["src/render", "data/tick", "data/words"]
            .into_iter()
            .flat_map(|folder| root.join(folder).read_dir().unwrap());
        let paths = files
            .map(|file| file.unwrap().path())
            .chain([root.join("data/mob-names.tsv")]);
        let letters: String = paths
            .map(|path| {
                std::fs::read_to_string(path)
                    .unwrap()
                    .replace(char::is_control, "")
            })
            .collect();
        assert!(letters.contains("天空光照"));
        assert_eq!(letters.chars().find(|&letter| !has(letter)), None);
        assert!(!has('\u{1f600}'));
    }
}
