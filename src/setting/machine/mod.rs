//! Reading a farm's machine from its blocks: what flushes it, what lures its mobs, and what kills
//! them.
//!
//! The first two are read as they stand. For the kill, the farm is played for a few minutes, to see
//! where its mobs go.

mod clock;
mod flushing;
mod gates;
mod lures;
mod outlet;
mod parts;
mod player;
mod works;

pub use flushing::has_own_flush;
pub use works::Works;

use crate::error::Result;
use crate::notes::{Assumption, Warning};
use crate::scene::{Scene, keys};
use crate::setting::sword;
use crate::sim::spawning::Site;
use crate::words::msg;
use outlet::Outlet;

/// A farm that kills less than this share of its mobs has more likely been misread than misbuilt.
const LEAST_KILLED: f64 = 0.05;
/// Few builders settle for less than this share.
const USUALLY_KILLED: f64 = 0.5;

/// All that has been made of an input so far.
#[derive(Clone, Default)]
pub struct Findings {
    pub assumptions: Vec<Assumption>,
    pub warnings: Vec<Warning>,
    /// The rehearsal met no mob, so nothing is known of the kill.
    pub is_unrehearsed: bool,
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

    fn add_flushing(&mut self, scene: &Scene, works: &Works) -> Result<()> {
        if let Some(flushing) = flushing::read(scene, works)? {
            // The water is now played, so it no longer matters how it was saved.
            self.forget("drain");
            let is_of_flush = |warning: &Warning| {
                matches!(
                    warning,
                    Warning::FlushedDry | Warning::FlushedInTurns { .. }
                )
            };
            self.warnings.retain(|warning| !is_of_flush(warning));
            self.assume(flushing.assumption);
            self.warnings.extend(flushing.warning);
        }
        Ok(())
    }
}

/// Whether lives are to be simulated: by the user's word, or else by default.
pub fn wants_lives(scene: &Scene, by_default: bool) -> Result<bool> {
    Ok(scene
        .given("lifetime")?
        .as_ref()
        .map_or(by_default, keys::is_simulated))
}

/// For a scene with a given lifetime, which has only asked for its floors to be flushed.
pub fn read_flush(scene: &Scene, mut findings: Findings, works: &Works) -> Result<Findings> {
    findings.add_flushing(scene, works)?;
    Ok(findings)
}

/// Adds the machine to a setting. If lives cannot be trusted and the user has not insisted on them,
/// it adds a warning instead.
pub fn read(scene: &Scene, setting: Findings, works: &Works) -> Result<Findings> {
    let mut findings = setting.clone();
    findings.add_flushing(scene, works)?;
    let mut fallback = if scene.has_key("flush") {
        findings.clone()
    } else {
        setting
    };
    findings.assumptions.extend(lures::read(works));
    findings.assume(Assumption::new(
        "lifetime",
        "simulated",
        msg!("setting-lives-simulated"),
    ));

    let doubt = match read_kill(scene, &mut findings, works) {
        Ok(None) => return Ok(findings),
        Ok(Some(doubt)) => doubt,
        Err(cause) => Warning::LivesNotPlayed { cause },
    };
    if scene.has_key("lifetime") {
        findings.warnings.push(doubt);
        return Ok(findings);
    }
    fallback
        .warnings
        .extend([doubt, Warning::FellBackOnLifetime]);
    Ok(fallback)
}

/// Adds the kill where the build has none of its own. Gives what speaks against the result.
fn read_kill(scene: &Scene, findings: &mut Findings, works: &Works) -> Result<Option<Warning>> {
    let rehearse = |findings: &Findings| -> Result<Outlet> {
        let site = Site::new(findings.applied_to(scene).build()?)?;
        Ok(Outlet::find(&site, works))
    };
    let mut outlet = rehearse(findings)?;
    // The answer says why nothing spawns.
    if outlet.is_empty() {
        findings.is_unrehearsed = true;
        return Ok(None);
    }
    if let Some(part) = parts::needed(works, &outlet) {
        return Ok(Some(part));
    }
    if !scene.has_key("kill_zones") {
        let kill = outlet.assumptions(works, !scene.has_key("players"), scene.is_bare());
        if !kill.is_empty() {
            kill.into_iter()
                .for_each(|assumed| findings.assume(assumed));
            outlet = rehearse(findings)?;
        }
    }
    if let Some(prize) = works
        .prize_for_a_player
        .filter(|_| scene.is_bare() && outlet.leaves_by_portals())
    {
        sword::beyond_portals(prize)
            .into_iter()
            .for_each(|assumed| findings.assume(assumed));
    }
    let share = outlet.killed_share();
    let stuck_at = outlet.where_the_rest_stay();
    if share < LEAST_KILLED {
        return Ok(Some(Warning::KillsNothing { stuck_at }));
    }
    findings
        .warnings
        .extend((share < USUALLY_KILLED).then_some(Warning::KillsFew { stuck_at }));
    Ok(None)
}
