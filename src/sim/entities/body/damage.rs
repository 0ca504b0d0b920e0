//! Being hurt, and dying.

use crate::scene::Killer;
use crate::sim::entities::fate::Fate;
use crate::sim::entities::species::Manner;
use crate::sim::entities::tick::Tick;

/// A hit sets the shield to this. For its first half, only a stronger hit gets through.
const SHIELD_TICKS: u8 = 20;
/// A body stays this long, and counts for the cap.
const DYING_TICKS: u8 = 20;
/// How long a witch remembers that it was burnt.
const SCORCHED_TICKS: u8 = 40;

impl Tick<'_> {
    pub fn hurt(&mut self, cause: Fate, amount: f32) {
        let health = &mut self.mob.health;
        let is_fireproof = self.species.fire_immune || health.fire_resistance > 0;
        if self.mob.fate.is_some() || (cause.is_heat() && is_fireproof) {
            return;
        }
        self.mob.idle = 0;
        self.is_restless = true;
        let is_shielded = health.shield > SHIELD_TICKS / 2;
        let mut damage = amount - if is_shielded { health.last_hit } else { 0.0 };
        if damage > 0.0 {
            health.last_hit = amount;
            if !is_shielded {
                health.shield = SHIELD_TICKS;
            }
            if cause.armour_helps() {
                let armour = self.species.armour;
                damage *= 1.0 - (armour - damage / 2.0).clamp(armour / 5.0, 20.0) / 25.0;
            }
            health.points -= damage;
            health.scorched = if cause.is_heat() { SCORCHED_TICKS } else { 0 };
        }
        if health.points <= 0.0 {
            return self.die(cause, Killer::Nobody);
        }
        match self.species.manner {
            Manner::Enderman => self.teleport_from_harm(),
            Manner::Guardian => self.mob.mind.must_stroll = true,
            _ => {}
        }
    }

    /// Its loot drops at once.
    pub fn die(&mut self, fate: Fate, killer: Killer) {
        let is_angry = self.mob.mind.anger > 0 && self.habitat.rules.anger_is_a_kill;
        let killer = match self.habitat.machine.killer_for(killer) {
            Killer::Nobody if is_angry => Killer::Player { looting: 0 },
            killer => killer,
        };
        let is_burning = self.mob.health.fire > 0;
        if !self.mob.is_outsider {
            let haul = &mut self.ledger.haul;
            self.habitat
                .loot
                .add_death(haul, self.species, killer, is_burning);
            self.ledger.note_place(self.mob.feet_cell(), fate);
        }
        self.mob.health.points = 0.0;
        self.mob.fate = Some(fate);
    }

    /// What happens on the far side is not played. The mob is taken as killed there.
    pub fn go_through_portal(&mut self) {
        self.leave(Fate::Portal);
        if self.mob.is_outsider {
            return;
        }
        let killer = self.habitat.machine.killer_beyond_portals();
        let haul = &mut self.ledger.haul;
        let kills = haul.kills;
        self.habitat
            .loot
            .add_families(haul, self.species, killer, 1.0);
        haul.kills = kills + 1.0;
        self.ledger.note_place(self.mob.feet_cell(), Fate::Portal);
    }

    #[inline]
    pub fn count_down_to_removal(&mut self) {
        let health = &mut self.mob.health;
        health.shield = health.shield.saturating_sub(1);
        if self.mob.fate.is_some() {
            health.dying += 1;
            self.is_gone = health.dying >= DYING_TICKS;
        }
    }

    #[inline]
    pub fn enter_kill_zones(&mut self) {
        let zones = &self.habitat.machine.kill_zones;
        if zones.is_empty() || !self.mob.is_alive() {
            return;
        }
        let feet = self.mob.feet_cell();
        if let Some(zone) = zones.iter().find(|zone| zone.bounds.contains(feet)) {
            self.die(Fate::KillZone, zone.killer);
        }
    }
}
