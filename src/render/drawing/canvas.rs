//! Lets plotters' charts draw into a [`Picture`], in the picture's own font.

use std::convert::Infallible;

use plotters::style::RGBColor;
use plotters_backend::text_anchor::{HPos, VPos};
use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind,
    FontTransform,
};

use super::font;
use super::picture::{Align, Picture, Xy, ZOOM};

type Drawn<T = ()> = Result<T, DrawingErrorKind<Infallible>>;

/// Its coordinates and sizes are in pixels.
pub struct Canvas<'a>(pub &'a mut Picture);

fn place((x, y): BackendCoord) -> Xy {
    (f64::from(x) / ZOOM, f64::from(y) / ZOOM)
}

fn colour(
    BackendColor {
        rgb: (red, green, blue),
        ..
    }: BackendColor,
) -> RGBColor {
    RGBColor(red, green, blue)
}

impl DrawingBackend for Canvas<'_> {
    type ErrorType = Infallible;

    fn get_size(&self) -> (u32, u32) {
        self.0.pixels()
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    fn present(&mut self) -> Drawn {
        Ok(())
    }

    fn draw_pixel(&mut self, at: BackendCoord, ink: BackendColor) -> Drawn {
        self.0
            .rectangle(place(at), place((at.0 + 1, at.1 + 1)), colour(ink));
        Ok(())
    }

    fn draw_line<S: BackendStyle>(
        &mut self,
        from: BackendCoord,
        to: BackendCoord,
        style: &S,
    ) -> Drawn {
        self.draw_path([from, to], style)
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        path: I,
        style: &S,
    ) -> Drawn {
        let width = f64::from(style.stroke_width()) / ZOOM;
        self.0
            .line(path.into_iter().map(place), width, colour(style.color()));
        Ok(())
    }

    fn draw_text<S: BackendTextStyle>(&mut self, text: &str, style: &S, at: BackendCoord) -> Drawn {
        let (x, y) = place(at);
        let size = style.size() / ZOOM;
        let to_middle = match style.anchor().v_pos {
            VPos::Top => size / 2.0,
            VPos::Center => 0.0,
            VPos::Bottom => -size / 2.0,
        };
        let (at, align) = match (style.transform(), style.anchor().h_pos) {
            (FontTransform::Rotate270, _) => ((x + to_middle, y), Align::Upwards),
            (FontTransform::Rotate90, _) => ((x - to_middle, y), Align::Upwards),
            (_, HPos::Left) => ((x, y + to_middle), Align::Left),
            (_, HPos::Center) => ((x, y + to_middle), Align::Centre),
            (_, HPos::Right) => ((x, y + to_middle), Align::Right),
        };
        self.0.text(at, text, size, colour(style.color()), align);
        Ok(())
    }

    fn estimate_text_size<S: BackendTextStyle>(&self, text: &str, style: &S) -> Drawn<(u32, u32)> {
        Ok((
            font::width(text, style.size()).ceil() as u32,
            style.size() as u32,
        ))
    }
}
