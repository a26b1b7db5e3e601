//! Measures how hard each level of the campaign is, by the deaths of `easy` computer players.

use std::sync::Arc;

use stompede::content;
use stompede::shared::bots::{Guide, Playtest, Skill};
use stompede::shared::{Mode, Tick, campaign};

const EXACT_RUNS: u64 = 3;
const LATE_RUNS: u64 = 10;

/// Prints a row for each level: the runs that finished, and the mean time and deaths.
pub(crate) fn print() {
    for name in campaign::level_names() {
        let level = content::level(name).expect("it is built in").level;
        let guide = Guide::new(Arc::new(level), Mode::Coop);
        let [exact, late] =
            [(false, EXACT_RUNS), (true, LATE_RUNS)].map(|(has_late_keys, count)| {
                let (player, guide) = (Playtest { skill: Skill::Easy, has_late_keys }, &guide);
                let runs = std::thread::scope(|threads| {
                    let start = |seed| threads.spawn(move || player.run(guide, seed));
                    let started = Vec::from_iter((0..count).map(start));
                    Vec::from_iter(started.into_iter().map(|it| it.join().expect("no run panics")))
                });
                let times = Vec::from_iter(runs.iter().filter_map(|run| run.ticks.ok()));
                let seconds =
                    times.iter().sum::<u32>() / Tick::PER_SECOND / times.len().max(1) as u32;
                let deaths = runs.iter().map(|run| run.deaths.len()).sum::<usize>() as f64;
                format!("{} of {count}, {seconds} s, {:.1}", times.len(), deaths / count as f64)
            });
        println!(
            "| `{name}`: finished, time and deaths; then with late keys | {exact}; {late} | |"
        );
    }
}
