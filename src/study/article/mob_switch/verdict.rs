//! Whether a mob switch holds: autosave after autosave is played until the server repeats itself.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::layout::Layout;

use super::server::{Event, Happening, Mechanics, Server, ServerState};
use crate::study::article::phases::named_phases;

/// Clocks can put off a repeat for very long. So many periods are played at most, and fewer of a
/// large layout.
const MOST_PERIODS: usize = 4_096;
const MOST_STEPS: usize = 2_000_000;

#[derive(Debug)]
pub struct Verdict {
    /// The most spawn passes that run between one autosave and the next.
    pub missed_passes: usize,
    /// That period's events, with its autosave in tick 0.
    pub timeline: Vec<Event>,
    /// The stored mobs that count at each pass of the cycle.
    pub counts: Vec<u32>,
    /// The least count that stops a pass.
    pub needed: u32,
    pub stored: u32,
    /// The chunks with mobs, a loader or a clock that are never loaded again.
    pub lost: Vec<usize>,
    /// The clocks had more timings than were played, so a worse period may exist.
    pub cut_short: bool,
}

pub fn play(layout: &Layout, needed: u32) -> Verdict {
    let order = named_phases()
        .iter()
        .map(|phase| phase.abbreviation)
        .collect();
    play_by(
        layout,
        &Mechanics {
            order,
            newcomers_wait: true,
        },
        needed,
    )
}

/// Where a clock stands at an autosave depends on when the server was started, so this gives the
/// worst start.
fn play_by(layout: &Layout, mechanics: &Mechanics, needed: u32) -> Verdict {
    let steps = layout.autosave as usize
        + layout
            .chunks
            .iter()
            .map(|chunk| 1 + chunk.hoppers.len())
            .sum::<usize>();
    let most_periods = (MOST_STEPS / steps).clamp(16, MOST_PERIODS);
    let mut seen = FxHashMap::<ServerState, (u32, usize)>::default();
    let mut verdicts = Vec::new();
    for head_start in 0..layout
        .clocks
        .iter()
        .map(|clock| clock.delay)
        .max()
        .unwrap_or(1)
    {
        let mut server = Server::new(layout, mechanics, needed, head_start);
        server.play_tick();
        let mut periods = 0;
        while !seen.contains_key(&server.state) && seen.len() < most_periods {
            seen.insert(server.state.clone(), (head_start, periods));
            (0..layout.autosave).for_each(|_| server.play_tick());
            periods += 1;
        }
        match seen.get(&server.state) {
            Some(&(start, first)) if start == head_start => {
                verdicts.push(judge(layout, &server, first, needed))
            }
            // It has run into a cycle that is judged already.
            Some(_) => {}
            None => {
                verdicts.extend((periods > 0).then(|| judge(layout, &server, periods / 2, needed)));
                verdicts
                    .iter_mut()
                    .for_each(|verdict| verdict.cut_short = true);
                break;
            }
        }
    }
    verdicts
        .into_iter()
        .rev()
        .max_by_key(|verdict| verdict.missed_passes)
        .expect("the first start is judged")
}

/// Goes by the periods that a server has played from number `first` on.
fn judge(layout: &Layout, server: &Server, first: usize, needed: u32) -> Verdict {
    let period = layout.autosave as usize;
    let counts = server.counts[first * period + 1..].to_vec();
    let missed = counts
        .chunks(period)
        .map(|counts| counts.iter().filter(|&&count| count < needed).count())
        .collect_vec();
    let worst = missed
        .iter()
        .position_min_by_key(|&&missed| std::cmp::Reverse(missed))
        .unwrap_or(0);

    let is_autosave = |event: &Event, period_number: usize| {
        matches!(event.happening, Happening::Queued(_))
            && event.tick == (period_number * period) as u64
    };
    let from = |number| {
        server
            .events
            .iter()
            .skip_while(move |event| !is_autosave(event, number))
    };
    let timeline = from(first + worst).take_while(|event| !is_autosave(event, first + worst + 1));
    let start = ((first + worst) * period) as u64;

    let mut comes_back = server.state.loaded.clone();
    for event in from(first) {
        if let Happening::EventLoads(chunk) | Happening::HopperLoads { chunk, .. } = event.happening
        {
            comes_back[chunk] = true;
        }
    }
    let matters = |number: usize| {
        layout.chunks[number].mobs > 0
            || layout.chunks[number].loader
            || layout.clocks.iter().any(|clock| clock.chunk == number)
    };
    Verdict {
        missed_passes: missed[worst],
        timeline: timeline
            .map(|event| Event {
                tick: event.tick - start,
                ..event.clone()
            })
            .collect(),
        counts,
        needed,
        stored: layout.chunks.iter().map(|chunk| chunk.mobs).sum(),
        lost: (0..layout.chunks.len())
            .filter(|&chunk| !comes_back[chunk] && matters(chunk))
            .collect(),
        cut_short: false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chain(hoppers: usize) -> Layout {
        Layout::chain(hoppers, Some(71)).unwrap()
    }

    fn written(chunks: &str) -> Verdict {
        play(
            &Layout::parse(&format!("chunks = [{chunks}]"), "layout").unwrap(),
            71,
        )
    }

    #[test]
    fn each_hopper_after_the_first_costs_a_pass() {
        for (hoppers, missed, lost) in [
            (0, 0, 0),
            (1, 0, 0),
            (2, 1, 0),
            (3, 2, 0),
            (900, 899, 0),
            (901, 900, 1),
            (1000, 900, 1),
        ] {
            let verdict = play(&chain(hoppers), 71);
            assert_eq!(
                (verdict.missed_passes, verdict.lost.len()),
                (missed, lost),
                "{hoppers} hoppers"
            );
        }
        let steps = play(&chain(3), 71)
            .timeline
            .iter()
            .map(|event| format!("{}{}", event.tick, event.phase))
            .join(" ");
        assert_eq!(steps, "0AS 0S 0CU 1BE 1EU 1TE 1S 2TE 2S 3TE 3S");
    }

    #[test]
    fn the_outcome_follows_from_the_mechanics() {
        let order = vec!["TT", "BE", "EU", "TE", "AS", "S", "CU"];
        assert_eq!(
            play_by(
                &chain(3),
                &Mechanics {
                    order: order.clone(),
                    newcomers_wait: true
                },
                71
            )
            .missed_passes,
            2
        );
        assert_eq!(
            play_by(
                &chain(3),
                &Mechanics {
                    order,
                    newcomers_wait: false
                },
                71
            )
            .missed_passes,
            0
        );
        let early_spawning = Mechanics {
            order: vec!["TT", "BE", "EU", "S", "TE", "AS", "CU"],
            newcomers_wait: true,
        };
        assert_eq!(play_by(&chain(1), &early_spawning, 71).missed_passes, 1);
    }

    #[test]
    fn scheduled_ticks_wait_and_load_nothing() {
        let clocked = written(
            r#"{ name = "a", loader = true, clocks = [{ delay = 5, fires = "b" }] }, { name = "b", mobs = 71 }"#,
        );
        assert!(
            (1..=5).contains(&clocked.missed_passes) && clocked.lost.is_empty(),
            "{clocked:?}"
        );
        let alone = written(r#"{ name = "a", mobs = 71, clocks = [{ delay = 2 }] }"#);
        assert_eq!((alone.missed_passes, alone.lost), (900, vec![0]));
    }

    #[test]
    fn a_clock_is_judged_at_its_worst_timing() {
        let clocked = |delay: usize| {
            written(&format!(
                r#"{{ name = "a", kept_loaded = true, clocks = [{{ delay = {delay}, fires = "b" }}] }}, {{ name = "b", mobs = 71 }}"#
            ))
        };
        for delay in [1, 2, 4, 20, 37, 101] {
            let verdict = clocked(delay);
            assert_eq!(
                (verdict.missed_passes, verdict.cut_short),
                (delay - 1, false)
            );
        }
        assert!(clocked(71_999).cut_short);
    }

    #[test]
    fn the_count_must_pass_the_cap() {
        assert_eq!(
            written(r#"{ name = "a", mobs = 70, kept_loaded = true }"#).missed_passes,
            900
        );
        assert_eq!(
            written(
                r#"{ name = "a", mobs = 70, kept_loaded = true, hoppers = ["B"] }, { name = "b", mobs = 1 }"#
            )
            .missed_passes,
            0
        );
    }
}
