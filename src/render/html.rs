//! A page as one HTML file that needs nothing beside it.

use base64::Engine;
use minijinja::{Environment, context};

use super::Page;
use crate::error::{Error, Result};

/// More of a scene than this is cut, since nobody reads it in a browser.
const MOST_SCENE_CHARS: usize = 200_000;

impl Page {
    /// It as one HTML file. `pngs` are its pictures, `scenes` the name and text of each input, and
    /// `command` what repeats the run.
    pub fn report(
        &self,
        pngs: &[Vec<u8>],
        scenes: &[(String, String)],
        command: &str,
    ) -> Result<String> {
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
            context!(name, cut => shown.len() < text.len(), text => shown)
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
        let version = env!("CARGO_PKG_VERSION");
        let language = self.voice.lang;
        let lang = language.pick("en", "zh-Hans");
        let mut jinja = Environment::new();
        jinja.add_filter("translated", |text: &str| text.to_owned());
        let values = context!(
            headline, lines, hints, tables, basis, warnings, pictures, scenes, command, version,
            lang
        );
        // The name's extension turns on escaping.
        let html = jinja.render_named_str("report.html", include_str!("report.html"), values);
        html.map_err(|cause| Error::failure(format!("the report cannot be made: {cause}")))
    }
}
