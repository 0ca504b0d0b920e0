//! A farm's machine: how it is switched on, what lures its mobs, and what kills them.
//!
//! The switches are found by running the machine with no mobs. For the kill, the farm is played for
//! a few minutes, to see where its mobs go.

mod dry_run;
mod farm;
mod flushing;
mod gates;
mod lures;
mod mob_flow;
mod parts;
mod player;
mod residents;
mod switches;
mod switching_on;
mod swordsman;

pub use farm::PlacedFarm;
pub use flushing::has_own_flush;
pub use switching_on::{has_machinery, is_wanted};

use crate::engine::MobSource;
use crate::error::Result;
use crate::notes::Warning;
use crate::scene::keys::Lifetimes;
use crate::scene::{Assumption, KeyValue, Scene, Sword};
use crate::setting::sword;
use crate::sim::spawning::Site;
use crate::words::msg;
use crate::world::Cell;
use mob_flow::MobFlow;
use switching_on::does_more_than_flush;

/// A farm that kills less than this share of its mobs has more likely been misread than misbuilt.
const LEAST_KILLED: f64 = 0.05;
/// Few builders settle for less than this share.
const USUALLY_KILLED: f64 = 0.5;

/// All that has been made of an input so far.
#[derive(Clone, Default)]
pub struct Findings {
    pub assumptions: Vec<Assumption>,
    pub warnings: Vec<Warning>,
    /// The trial run met no mob, so nothing is known of the kill.
    pub saw_no_mobs: bool,
}

impl Findings {
    pub fn applied_to(&self, scene: &Scene) -> Scene {
        scene.settled(self.assumptions.clone(), self.warnings.clone())
    }

    pub fn forget(&mut self, key: &str) {
        self.assumptions.retain(|assumed| assumed.key != key);
    }

    pub fn assume(&mut self, assumed: Assumption) {
        self.forget(assumed.key);
        self.assumptions.push(assumed);
    }

    /// Once the water is played, it no longer matters how it was saved.
    fn forget_saved_water(&mut self) {
        self.forget("drain");
        let is_of_flush = |warning: &Warning| {
            matches!(
                warning,
                Warning::FlushedDry | Warning::FlushedInTurns { .. }
            )
        };
        self.warnings.retain(|warning| !is_of_flush(warning));
    }

    fn add_machine(&mut self, scene: &Scene, farm: &PlacedFarm, has_lives: bool) -> Result<()> {
        let mut runs = is_wanted(scene, has_lives)? && has_machinery(&farm.world, farm.whole);
        // Timers that stand for the whole machine leave it nothing to do but to spoil their period.
        runs &= !scene.has_key("flush")
            || ["redstone", "levers", "acts"]
                .iter()
                .any(|key| scene.has_key(key))
            || does_more_than_flush(farm);
        let machine =
            (runs || scene.has_key("flush")).then(|| switching_on::switch_on(scene, farm));
        let (machine, assumptions) = match machine.transpose() {
            Ok(machine) => machine.unzip(),
            Err(cause) if scene.has_key("redstone") && runs => return Err(cause),
            Err(cause) => {
                self.warnings
                    .extend(runs.then_some(Warning::MachineNotRun { cause }));
                runs = false;
                (None, None)
            }
        };
        let timers = flushing::read(scene, || gates::find(farm, machine.as_ref()))?;
        if runs || timers.is_some() {
            self.forget_saved_water();
        }
        self.assumptions
            .extend(assumptions.filter(|_| runs).into_iter().flatten());
        self.assumptions.extend(timers);
        Ok(())
    }
}

/// Whether lives are to be simulated: by the user's word, or else by default.
pub fn wants_lives(scene: &Scene, by_default: bool) -> Result<bool> {
    let given = scene.keys()?.lifetime;
    Ok(given.get().map_or(by_default, Lifetimes::are_simulated))
}

/// Adds the machine to a setting. If lives cannot be trusted and the user has not insisted on them,
/// it adds a warning instead.
pub fn read(
    scene: &Scene,
    mut findings: Findings,
    farm: &PlacedFarm,
    has_lives: bool,
) -> Result<Findings> {
    findings.add_machine(scene, farm, has_lives)?;
    if !has_lives {
        return Ok(findings);
    }
    let mut fallback = findings.clone();
    findings
        .assumptions
        .extend(lures::read(farm, scene.is_bare()));
    if scene.is_bare() && !scene.has_key("lures") {
        let of_bait = lures::warnings(farm);
        fallback.warnings.extend(of_bait.clone());
        findings.warnings.extend(of_bait);
    }
    findings.assume(Assumption::of(
        KeyValue::Lifetime(Lifetimes::Simulated),
        msg!("setting-lives-simulated"),
    ));

    let doubt = match read_kill(scene, &mut findings, farm) {
        Ok(None) => return Ok(findings),
        Ok(Some(doubt)) => doubt,
        Err(cause) => Warning::LivesNotPlayed { cause },
    };
    // A farm that its user has switched off kills nothing, and a guessed lifetime would hide that.
    let is_switched_by_hand =
        scene.has_key("levers") && matches!(doubt, Warning::KillsNothing { .. });
    // Without lives, villagers make nothing at all.
    if scene.has_key("lifetime") || is_switched_by_hand || farm.source == MobSource::Villagers {
        findings.warnings.push(doubt);
        return Ok(findings);
    }
    fallback
        .warnings
        .extend([doubt, Warning::FellBackOnLifetime]);
    Ok(fallback)
}

/// Adds the kill where the build has none of its own. Gives what speaks against the result.
fn read_kill(scene: &Scene, findings: &mut Findings, farm: &PlacedFarm) -> Result<Option<Warning>> {
    let rehearse = |findings: &Findings| -> Result<MobFlow> {
        let site = Site::new(findings.applied_to(scene).build()?)?;
        Ok(MobFlow::find(&site, farm))
    };
    let is_bait = findings
        .assumptions
        .iter()
        .any(|assumed| assumed.key == "anger");
    let may_place = is_bait && farm.lacks_afk_spot && scene.is_bare();
    let at_the_hole = may_place.then(|| swordsman::as_the_bait(farm)).flatten();
    let may_move = !scene.has_key("players") && at_the_hole.is_none();
    let mut player = farm.player;
    if let Some(assumed) = at_the_hole {
        findings.assume(assumed);
        player = Cell::holding(findings.applied_to(scene).build()?.conditions.players[0]);
    }
    // A sword that the user has asked for would hide where the mobs wait.
    let mut unarmed = scene.clone();
    if scene.has_key("sword") && !scene.has_key("kill_zones") {
        unarmed.put(KeyValue::Sword(Sword::Instant));
    }
    let mut flow = MobFlow::find(&Site::new(findings.applied_to(&unarmed).build()?)?, farm);
    // The answer says why nothing spawns.
    if flow.is_empty() {
        findings.saw_no_mobs = true;
        return Ok(None);
    }
    if let Some(part) = parts::needed(farm, &flow).filter(|_| !scene.is_bare()) {
        return Ok(Some(part));
    }
    if !scene.has_key("kill_zones") {
        let kill = flow.assumptions(farm, player, may_move, scene.is_bare());
        if !kill.is_empty() {
            let by_player = flow.needs_a_sword() && flow.has_a_player(player, &kill);
            kill.into_iter()
                .for_each(|assumed| findings.assume(assumed));
            let swung = by_player
                .then(|| swordsman::swing(scene, findings, farm, (&flow, may_move), &rehearse));
            flow = match swung.transpose()?.flatten() {
                Some(flow) => flow,
                None => rehearse(findings)?,
            };
        }
    }
    if let Some(prize) = farm
        .prize_for_a_player
        .filter(|_| scene.is_bare() && flow.leaves_by_portals())
    {
        sword::beyond_portals(prize)
            .into_iter()
            .for_each(|assumed| findings.assume(assumed));
    }
    let share = flow.killed_share();
    let stuck_at = flow.where_the_rest_stay();
    if share < LEAST_KILLED {
        return Ok(Some(Warning::KillsNothing { stuck_at }));
    }
    findings
        .warnings
        .extend((share < USUALLY_KILLED).then_some(Warning::KillsFew { stuck_at }));
    Ok(None)
}
