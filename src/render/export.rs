//! The page of `export`.

use super::page::Draw;
use super::{Page, Style, materials};
use crate::error::Result;
use crate::study::export::Export;
use crate::study::materials::Materials;
use crate::words::msg;

impl Draw for Export {
    fn draw(&self, style: &Style) -> Result<Page> {
        let headline = msg!(
            "export-headline",
            blocks = self.blocks,
            files = self.files.len()
        );
        let mut page = Page::new(style, headline, &[]);
        page.add_line(msg!("export-corner", corner = self.bounds.min));
        if self.block_entities + self.entities > 0 {
            page.add_line(msg!(
                "export-data",
                blocks = self.block_entities,
                entities = self.entities
            ));
        }
        if self.needs_starting {
            page.add_line(msg!("export-needs-starting"));
        }
        if self.needs_machine {
            page.add_line(msg!("export-needs-machine"));
        }
        let list = Materials {
            items: self.materials.clone(),
            in_containers: self.in_containers.clone(),
            mobs_to_bring: self.mobs_to_bring.clone(),
        };
        materials::add_list(&mut page, msg!("export-table-materials"), &list);
        Ok(page)
    }
}
