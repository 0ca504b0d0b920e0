//! Gathers the pictures and files of `figures`.

use super::{charts, files};
use crate::error::Result;
use crate::render::article::{diagrams, phases, switch};
use crate::render::page::{Draw, rules_line};
use crate::render::{Page, Style};
use crate::study::article::figures::{Figures, SIDE};
use crate::study::article::phases::check_version;
use crate::words::msg;

impl Draw for Figures {
    fn draw(&self, style: &Style) -> Result<Page> {
        let headline = msg!("figure-headline", packs = self.packs);
        let mut page = Page::new(style, headline, &self.warnings);
        page.basis.push(rules_line(&self.rules));
        page.add_seed(self.seed);
        let centre = SIDE * SIDE / 2;
        let sampled = self.density.sampled[centre].times(100.0);
        let exact = format!("{:.4}", 100.0 * self.density.exact[centre]);
        page.add_line(msg!("figure-on-origin", sampled, exact));
        files::add_all(&mut page, self);

        let game = format!("Minecraft {}", self.rules.game);
        page.pictures.extend(charts::all(self, &game));
        page.pictures.extend(diagrams::all(self, &game));
        if check_version(&self.rules.game).is_ok() {
            page.pictures.extend(phases::diagrams());
            page.pictures.extend(switch::of_usual_chains());
        }
        Ok(page)
    }
}
