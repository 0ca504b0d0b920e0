//! Whether a mob switch holds: autosave after autosave is played until the server repeats itself.

use itertools::Itertools;

use super::layout::Layout;
use super::phases::phases;
use super::server::{Event, Happening, Mechanics, Server};

/// Clocks can put off a repeat for very long. After this many periods, the later half stands for the cycle.
const MOST_PERIODS: usize = 16;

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
}

pub fn play(layout: &Layout, needed: u32) -> Verdict {
    let order = phases().iter().map(|phase| phase.abbreviation).collect();
    play_by(layout, &Mechanics { order, newcomers_wait: true }, needed)
}

fn play_by(layout: &Layout, mechanics: &Mechanics, needed: u32) -> Verdict {
    let (mut server, period) = (Server::new(layout, mechanics, needed), layout.autosave as usize);
    server.play_tick();
    let mut states = Vec::new();
    let first = loop {
        let repeats = states.iter().position(|earlier| *earlier == server.state);
        if let Some(first) = repeats.or((states.len() == MOST_PERIODS).then_some(MOST_PERIODS / 2)) {
            break first;
        }
        states.push(server.state.clone());
        (0..period).for_each(|_| server.play_tick());
    };
    let counts = server.counts[first * period + 1..].to_vec();
    let missed = counts
        .chunks(period)
        .map(|counts| counts.iter().filter(|&&count| count < needed).count())
        .collect_vec();
    let worst = missed.iter().position_min_by_key(|&&missed| std::cmp::Reverse(missed)).unwrap_or(0);

    let is_autosave = |event: &Event, period_number: usize| {
        matches!(event.happening, Happening::Queued(_)) && event.tick == (period_number * period) as u64
    };
    let from = |number| server.events.iter().skip_while(move |event| !is_autosave(event, number));
    let timeline = from(first + worst).take_while(|event| !is_autosave(event, first + worst + 1));
    let start = ((first + worst) * period) as u64;

    let mut comes_back = server.state.loaded.clone();
    for event in from(first) {
        if let Happening::EventLoads(chunk) | Happening::HopperLoads { chunk, .. } = event.happening {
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
        timeline: timeline.map(|event| Event { tick: event.tick - start, ..event.clone() }).collect(),
        counts,
        needed,
        stored: layout.chunks.iter().map(|chunk| chunk.mobs).sum(),
        lost: (0..layout.chunks.len()).filter(|&chunk| !comes_back[chunk] && matters(chunk)).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chain(hoppers: usize) -> Layout {
        Layout::chain(hoppers, 71).unwrap()
    }

    fn written(chunks: &str) -> Verdict {
        play(&Layout::parse(&format!("chunks = [{chunks}]"), "layout").unwrap(), 71)
    }

    #[test]
    fn each_hopper_after_the_first_costs_a_pass() {
        for (hoppers, missed, lost) in
            [(0, 0, 0), (1, 0, 0), (2, 1, 0), (3, 2, 0), (900, 899, 0), (901, 900, 1), (1000, 900, 1)]
        {
            let verdict = play(&chain(hoppers), 71);
            assert_eq!((verdict.missed_passes, verdict.lost.len()), (missed, lost), "{hoppers} hoppers");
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
            play_by(&chain(3), &Mechanics { order: order.clone(), newcomers_wait: true }, 71).missed_passes,
            2
        );
        assert_eq!(play_by(&chain(3), &Mechanics { order, newcomers_wait: false }, 71).missed_passes, 0);
        let early_spawning =
            Mechanics { order: vec!["TT", "BE", "EU", "S", "TE", "AS", "CU"], newcomers_wait: true };
        assert_eq!(play_by(&chain(1), &early_spawning, 71).missed_passes, 1);
    }

    #[test]
    fn scheduled_ticks_wait_and_load_nothing() {
        let clocked = written(
            r#"{ name = "a", loader = true, clocks = [{ delay = 5, fires = "b" }] }, { name = "b", mobs = 71 }"#,
        );
        assert!((1..=5).contains(&clocked.missed_passes) && clocked.lost.is_empty(), "{clocked:?}");
        let alone = written(r#"{ name = "a", mobs = 71, clocks = [{ delay = 2 }] }"#);
        assert_eq!((alone.missed_passes, alone.lost), (900, vec![0]));
    }

    #[test]
    fn the_count_must_pass_the_cap() {
        assert_eq!(written(r#"{ name = "a", mobs = 70, kept_loaded = true }"#).missed_passes, 900);
        assert_eq!(
            written(
                r#"{ name = "a", mobs = 70, kept_loaded = true, hoppers = ["B"] }, { name = "b", mobs = 1 }"#
            )
            .missed_passes,
            0
        );
    }
}
