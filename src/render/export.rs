//! The page of `export`.

use super::page::Draw;
use super::table::{Table, row};
use super::{Page, Style};
use crate::error::Result;
use crate::study::export::Export;
use crate::words::{commas, count};

const STACK: u64 = 64;

impl Draw for Export {
    fn draw(&self, style: &Style) -> Result<Page> {
        let headline = format!(
            "Wrote {} in {}",
            count(self.blocks, "block"),
            count(self.files.len(), "file")
        );
        let mut page = Page::new(style, headline, &[]);
        page.add_line(format!("Its lowest corner belongs at {}.", self.bounds.min));
        if self.block_entities + self.entities > 0 {
            page.add_line(format!(
                "It has the data of {}, such as chests and dispensers, and {}.",
                count(self.block_entities, "block"),
                count(self.entities, "entity")
            ));
        }
        if self.needs_machine {
            page.add_line("The scene's timers, kill zones and lures are no blocks: add a clock, a killer and the bait.");
        }
        let rows = (self.materials.iter())
            .map(|(name, &blocks)| row![name, commas(blocks), commas(blocks.div_ceil(STACK))]);
        page.add_table(Table::new(
            "Materials",
            &["block", ">count", ">stacks"],
            rows,
        ));
        Ok(page)
    }
}
