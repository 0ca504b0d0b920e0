//! The one font of all pictures, so that none depends on the system's. `scripts/make_font.py` cuts
//! it.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, PxScaleFont, ScaleFont};

/// The letters of our own texts. Every SVG carries them, and leaves any other to its viewer's fonts.
pub static BYTES: &[u8] = include_bytes!("../../../data/font/SpawnlabSans.otf");
/// The rest of the common Chinese characters, for the names of users' files.
static COMMON_CHINESE: &[u8] = include_bytes!("../../../data/font/SpawnlabSans-common-chinese.otf");

static PARTS: LazyLock<[FontRef; 2]> = LazyLock::new(|| {
    [BYTES, COMMON_CHINESE]
        .map(|bytes| FontRef::try_from_slice(bytes).expect("the embedded font is sound"))
});

fn part_with(letter: char) -> Option<&'static FontRef<'static>> {
    PARTS.iter().find(|part| part.glyph_id(letter).0 != 0)
}

/// A part of the font with an em of so many pixels.
fn sized(part: &'static FontRef<'static>, size: f64) -> PxScaleFont<&'static FontRef<'static>> {
    part.into_scaled(size as f32 * part.height_unscaled() / part.units_per_em().unwrap_or(1000.0))
}

/// Users' text may hold letters that the font lacks.
pub fn has(letter: char) -> bool {
    part_with(letter).is_some()
}

/// A letter that the font lacks gets the room of a wide one.
fn advance(letter: char, size: f64) -> f64 {
    part_with(letter).map_or(size, |part| {
        sized(part, size).h_advance(part.glyph_id(letter)).into()
    })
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
    let mut pen = 0.0;
    for letter in text.chars() {
        let (part, drawn) = part_with(letter).map_or((&PARTS[0], '?'), |part| (part, letter));
        let font = sized(part, size);
        let glyph = font
            .glyph_id(drawn)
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
    use std::path::Path;

    use super::*;

    /// The text of a file, or of all files under a folder.
    fn text_of(path: &Path) -> String {
        match path.read_dir() {
            Ok(files) => files.map(|file| text_of(&file.unwrap().path())).collect(),
            Err(_) => std::fs::read_to_string(path).unwrap(),
        }
    }

    #[test]
    fn no_letter_of_any_message_or_name_is_missing() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        for path in [
            "src/render",
            "data/messages",
            "data/tick",
            "data/chinese-names.tsv",
        ] {
            let text = text_of(&root.join(path));
            assert!(!text.is_empty());
            let is_missing =
                |&letter: &char| !letter.is_control() && PARTS[0].glyph_id(letter).0 == 0;
            assert_eq!(
                String::from_iter(text.chars().filter(is_missing)),
                "",
                "in {path}: run scripts/make_font.py"
            );
        }
    }

    #[test]
    fn common_chinese_can_be_drawn() {
        let ink = |text| {
            let mut pixels = Vec::new();
            rasterise(text, 16.0, |x, y, cover| pixels.push((x, y, cover)));
            pixels
        };
        // As escapes, or the script would take them for letters of our own.
        let [common, emoji] = ["\u{9189}", "\u{1f600}"];
        assert!(ink(common).len() > 100 && ink(common) != ink("?"));
        assert_eq!(ink(emoji), ink("?"));
    }
}
