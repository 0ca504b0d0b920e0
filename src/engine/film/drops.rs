//! Real items for a replay's kills, and the way that each mob's main drop goes.
//!
//! Items of a kind cannot be told apart, so those of the earliest kill are taken to leave a holder first.

use std::collections::VecDeque;
use std::sync::Arc;

use rand::Rng;
use rustc_hash::FxHashMap;

use super::frame::Parcel;
use crate::montecarlo::Stream;
use crate::sim::blocks::live::handovers::Holder;
use crate::sim::blocks::live::items::ItemStack;
use crate::sim::blocks::live::level::LiveBlocks;
use crate::sim::blocks::live::things::Thing;
use crate::sim::entities::{Fate, Kill, Loot};
use crate::sim::spawning::Site;

pub struct Drops<'a> {
    site: &'a Site,
    /// The numbers of the mobs whose drops each holder has, by item.
    held: FxHashMap<(Holder, Arc<str>), VecDeque<u64>>,
}

impl<'a> Drops<'a> {
    pub fn new(site: &'a Site) -> Self {
        Self {
            site,
            held: FxHashMap::default(),
        }
    }

    /// Drops what a tick's kills leave, and gives the parcels that have moved in it.
    pub fn follow(
        &mut self,
        level: &mut LiveBlocks,
        kills: &[Kill],
        rng: &mut Stream,
    ) -> Vec<Parcel> {
        let mut parcels = Vec::new();
        for handover in level.handovers.replace(Vec::new()).unwrap_or_default() {
            let waiting = self.held.get_mut(&(handover.from, handover.item.clone()));
            let leaving = waiting.map(|own| own.drain(..own.len().min(handover.count.into())));
            for mob in Vec::from_iter(leaving.into_iter().flatten()) {
                parcels.push(self.put(mob, &handover.item, handover.to));
            }
        }
        // What goes through a portal drops on the far side.
        for kill in kills.iter().filter(|kill| kill.fate != Fate::Portal) {
            for (place, stack) in self.rolled(kill, rng).into_iter().enumerate() {
                let item = stack.item.clone();
                let number = level.summon(Thing::dropped(stack, kill.at, rng));
                if place == 0 {
                    parcels.push(self.put(kill.mob, &item, Holder::Thing(number)));
                }
            }
        }
        parcels
    }

    /// Whole items with a kill's means, and first what the farm is judged by.
    fn rolled(&self, kill: &Kill, rng: &mut Stream) -> Vec<ItemStack> {
        let names = &Loot::of(&self.site.conditions).items;
        let counts =
            (kill.items.iter()).map(|&(item, mean)| (item, (mean + rng.random::<f64>()) as u8));
        let some = counts.filter(|own| own.1 > 0);
        let mut stacks =
            Vec::from_iter(some.map(|(item, count)| ItemStack::new(names[item], count)));
        stacks.sort_by_key(|stack| *stack.item != *self.site.measure.name);
        stacks
    }

    fn put(&mut self, mob: u64, item: &Arc<str>, holder: Holder) -> Parcel {
        let waiting = self.held.entry((holder, item.clone())).or_default();
        waiting.push_back(mob);
        let (in_block, in_thing) = match holder {
            Holder::Block(at) => (Some(at), None),
            Holder::Thing(number) => (None, Some(number)),
        };
        Parcel {
            of_mob: mob,
            item: item.to_string(),
            in_block,
            in_thing,
        }
    }
}
