//! The campaign's worlds, and the times for their medals.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use stompede::content;
use stompede::shared::bots::{Guide, Playtest, Skill};
use stompede::shared::campaign::{self, Medal, MedalTimes, WORLDS};
use stompede::shared::{Level, Mode, World};

use crate::built_in::{for_each_of, is_long};

fn level(name: &str) -> Level {
    content::level(name).unwrap().level
}

#[test]
fn each_world_ends_with_a_boss_of_its_own_and_has_no_other() {
    let bosses = |name: &str| {
        let world = World::new(&level(name));
        let bosses = world.entities().iter().filter(|it| it.wounds().is_some());
        Vec::from_iter(bosses.map(|it| it.kind().name()))
    };
    let mut all = BTreeSet::new();
    for world in WORLDS {
        assert_eq!(world.levels.map(|it| bosses(it).len()), [0, 0, 0, 0, 1], "{}", world.name);
        all.extend(bosses(world.levels[4]));
    }
    assert_eq!(all.len(), WORLDS.len());
}

#[test]
fn the_campaign_has_seven_looks_and_over_thirty_kinds_of_entity() {
    let (mut looks, mut kinds) = (BTreeSet::new(), BTreeSet::new());
    for level in campaign::level_names().map(level) {
        kinds.extend(World::new(&level).entities().iter().map(|it| it.kind().name()));
        looks.insert(level.look().to_string());
    }
    assert!(looks.len() == 7 && kinds.len() > 30, "{looks:?} {kinds:?}");
}

#[test]
fn each_long_level_has_a_place_behind_a_cover_or_a_pipe() {
    for level in campaign::level_names().filter(|it| is_long(it)).map(level) {
        let has_cover = level.tiles().iter().any(|it| it.behavior.name() == "cover");
        assert!(has_cover || !level.pipes().is_empty(), "{}", level.name());
    }
}

/// The times need not follow every change of the computer players, since players have earned medals
/// by them.
#[test]
fn each_medals_time_is_within_a_fifth_of_a_computer_players_run() {
    let outdated = Mutex::new(BTreeSet::new());
    for_each_of(campaign::level_names(), |name| {
        let guide = Guide::new(Arc::new(level(name)), Mode::Race);
        let runs = [Skill::Hard, Skill::Normal, Skill::Easy].map(|skill| {
            let run = Playtest { skill, has_late_keys: false }.run(&guide, 0);
            run.ticks.unwrap_or_else(|cell| panic!("{name}: {skill:?} is stuck at {cell:?}"))
        });
        let times = MedalTimes::of(name).map_or([0; 3], |it| Medal::ALL.map(|m| it.ticks_for(m)));
        if runs.iter().zip(times).any(|(run, time)| run.abs_diff(time) > time / 5) {
            let [gold, silver, bronze] = runs;
            outdated.lock().unwrap().insert(format!("{name} {gold} {silver} {bronze}"));
        }
        assert!(runs.is_sorted() && times.is_sorted(), "{name}: {runs:?} and {times:?}");
    });
    let lines = Vec::from_iter(outdated.into_inner().unwrap()).join("\n");
    assert!(lines.is_empty(), "shared/src/campaign/medal_times.txt needs these lines:\n{lines}");
}

#[test]
fn a_time_earns_the_best_medal_that_it_equals_or_beats() {
    let times = MedalTimes::of("clover-run").unwrap();
    let earned = |extra| Medal::ALL.map(|medal| times.medal_for(times.ticks_for(medal) + extra));
    assert_eq!(earned(0), Medal::ALL.map(Some));
    assert_eq!(earned(1), [Some(Medal::Silver), Some(Medal::Bronze), None]);
    assert_eq!([MedalTimes::of("clover"), MedalTimes::of("daily")], [None; 2]);
}
