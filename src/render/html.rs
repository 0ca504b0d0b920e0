//! A page as one HTML file that needs nothing beside it.

use base64::Engine;
use minijinja::{Environment, context};

use super::{Page, text};
use crate::error::{Error, Result};
use crate::words::{Lang, msg};

/// More of a scene than this is cut, since nobody reads it in a browser.
const MOST_SCENE_CHARS: usize = 200_000;

impl Page {
    /// It as one HTML file. `pngs` are its pictures, `scenes` the name and text of each input, and
    /// `command` what repeats the run, if anything does.
    pub fn report(
        &self,
        pngs: &[Vec<u8>],
        scenes: &[(String, String)],
        command: &str,
    ) -> Result<String> {
        self.voice.speak(|| self.html(pngs, scenes, command))
    }

    fn html(&self, pngs: &[Vec<u8>], scenes: &[(String, String)], command: &str) -> Result<String> {
        let encoded = pngs.iter().map(|png| {
            minijinja::Value::from_safe_string(
                base64::engine::general_purpose::STANDARD.encode(png),
            )
        });
        let pictures: Vec<_> = self
            .pictures
            .iter()
            .zip(encoded)
            .map(|(picture, data)| context!(title => picture.title, data))
            .collect();
        let scene = |(name, text): &(String, String)| {
            let shown: String = text.chars().take(MOST_SCENE_CHARS).collect();
            let cut = (shown.len() < text.len()).then(|| text!("report-scene-cut"));
            context!(title => text!("report-scene", name), cut, text => shown)
        };
        let Page {
            headline,
            lines,
            hints,
            tables,
            basis,
            warnings,
            ..
        } = self;
        let scenes = scenes.iter().map(scene).collect::<Vec<_>>();
        let hints = Vec::from_iter(hints.iter().map(|hint| text!("page-hint", hint)));
        let warnings = Vec::from_iter(
            warnings
                .iter()
                .map(|warning| text!("report-warning", warning)),
        );
        let repeat = text!("report-repeat");
        let footer = text!("report-footer", version = env!("CARGO_PKG_VERSION"));
        let lang = match self.voice.lang {
            Lang::En => "en",
            Lang::Zh => "zh-Hans",
        };
        let values = context!(
            headline, lines, hints, tables, basis, warnings, pictures, scenes, command, repeat,
            footer, lang
        );
        // The name's extension turns on escaping.
        let html =
            Environment::new().render_named_str("report.html", include_str!("report.html"), values);
        html.map_err(|cause| Error::failure(msg!("report-failed", cause = cause.to_string())))
    }
}
