//! Computer players with the newer pickups and on the floors.
//!
//! `cargo test arena::tricks -- --ignored --nocapture` prints a survey of every built-in arena.

use std::collections::BTreeMap;
use std::sync::Arc;

use stompede::content;
use stompede::harness::{Level, Mode, Skill, World};
use stompede::shared::bots::{Guide, Pilot};
use stompede::shared::level::LevelKind;
use stompede::shared::{Event, EventKind, HiddenLoot, Input, Item, Phase, SeatId, WorldCommand};

use crate::support::{arena, arena_with};

const SKILLS: [Skill; 3] = [Skill::Easy, Skill::Normal, Skill::Hard];

/// Plays one round, for at most `seconds`. A seat with no skill stands still.
fn play(
    level: &Arc<Level>,
    skills: &[Option<Skill>],
    seed: u64,
    seconds: u32,
) -> (World, Vec<Event>) {
    let (guide, mut world) = (Guide::new(level.clone(), Mode::Bomber), World::new(level));
    let seats = Vec::from_iter((1..=skills.len() as u16).filter_map(SeatId::new));
    let joins = Vec::from_iter(seats.iter().map(|&seat| WorldCommand::Join(seat, String::new())));
    let mut events = world.step(level, &joins);
    let mut pilots = Vec::from_iter(skills.iter().zip(seats).zip(16 * seed..).filter_map(
        |((skill, seat), seed)| Some((Pilot::new((*skill)?, seed), seat, Input::default())),
    ));
    while world.phase() != Phase::Results && world.clock() < seconds * 60 {
        let mut commands = vec![WorldCommand::Reveal(HiddenLoot::with_every_pickup(seed))];
        for (pilot, seat, input) in &mut pilots {
            input.hold(pilot.keys(world.tick().after(1)));
            assert!(pilot.observe(&world, *seat, &guide).is_none());
            commands.push(WorldCommand::Input(*seat, input.take()));
        }
        events.extend(world.step(level, &commands));
    }
    (world, events)
}

/// Checks that a bot of each skill, in the first start, kills an idle rival. Returns its events.
fn each_skill_wins(level: Level, seconds: u32) -> [Vec<EventKind>; 3] {
    let (level, bot) = (Arc::new(level), SeatId::new(1).unwrap());
    SKILLS.map(|skill| {
        let (world, events) = play(&level, &[Some(skill), None], 0, seconds);
        assert_eq!(world.winner().map(|it| it.id()), Some(bot), "{skill:?} {events:?}");
        events.iter().filter(|it| it.who == bot.entity()).map(|it| it.deed).collect()
    })
}

#[test]
fn a_bot_throws_a_bomb_over_a_wall_at_a_rival() {
    each_skill_wins(arena_with("glove", &["S#.S"]), 10);
}

#[test]
fn a_bot_sets_off_a_remote_bomb_from_cover() {
    for events in each_skill_wins(arena_with("remote", &["S....S", ".#.#.#", "......"]), 12) {
        assert!(events.iter().any(|it| matches!(it, EventKind::SetOff(_))));
    }
}

#[test]
fn a_bot_lays_a_line_of_bombs_toward_a_rival() {
    let level = arena_with("line bomb bomb", &["S.......S", ".#.#.####", ".....####"]);
    for events in each_skill_wins(level, 15) {
        assert!(events.iter().filter(|it| matches!(it, EventKind::Planted(_))).count() > 1);
    }
}

#[test]
fn a_bot_bombs_a_rival_through_a_crate_with_a_piercing_flame() {
    for events in each_skill_wins(arena_with("pierce", &["S..BS", ".#.##", "...##"]), 12) {
        assert_eq!(events.iter().filter(|it| matches!(it, EventKind::Exploded(_))).count(), 1);
    }
}

#[test]
fn a_bot_reaches_a_rival_over_ice_against_a_conveyor_and_through_a_teleporter() {
    each_skill_wins(
        arena(&["SIII#####", "#I#I#####", "#III<<<T#", "#########", "T....S###", "#.#.#####"]),
        40,
    );
}

#[test]
fn on_the_arenas_with_floors_and_gloves_bots_use_every_pickup_and_shun_the_curse() {
    let mut counts = BTreeMap::new();
    for name in ["curling-rink", "parcel-depot", "mirage-court", "lobbers-orchard"] {
        for seed in 0..2 {
            let level = Arc::new(content::level(name).unwrap().level);
            count(
                &mut counts,
                &play(&level, &[Some(Skill::Normal), Some(Skill::Hard)].repeat(2), seed, 170).1,
            );
        }
    }
    let times = |name: &str| counts.get(name).copied().unwrap_or(0);
    let uses = ["kicked", "launched", "set-off", "blocked", "teleported", "pierce", "line"];
    assert!(uses.iter().all(|it| times(it) > 0), "{counts:?}");
    // There are twice as many curses as gloves.
    assert!(2 * times(Item::Curse.name()) < times(Item::Glove.name()), "{counts:?}");
}

/// Counts events by name, pickups by item, and deaths by a player's own bomb apart.
fn count(counts: &mut BTreeMap<&str, u32>, events: &[Event]) {
    for event in events {
        let name = match event.deed {
            EventKind::TookItem(item) => item.name(),
            EventKind::BlastedBy(owner) if owner == event.who => "own-flame",
            other => other.describe().0,
        };
        *counts.entry(name).or_default() += 1;
    }
}

#[test]
#[ignore = "a survey that takes a minute"]
fn survey_of_the_built_in_arenas() {
    use Skill::{Easy, Hard, Normal};
    for name in content::names_of(LevelKind::Arena) {
        let level = Arc::new(content::level(name).unwrap().level);
        let (mut counts, mut wins, mut seconds) = (BTreeMap::new(), BTreeMap::new(), Vec::new());
        for seed in 0..12 {
            let mut skills = [Hard, Normal, Easy, Normal, Easy, Hard];
            skills.rotate_left(seed as usize % 6);
            let (world, events) = play(&level, &skills.map(Some), seed, 170);
            count(&mut counts, &events);
            let winner = world.winner().map(|it| skills[usize::from(it.id().number()) - 1]);
            *wins.entry(format!("{winner:?}")).or_insert(0) += 1;
            seconds.push(world.clock() / 60);
        }
        seconds.sort();
        println!("{name}: {wins:?}, seconds {seconds:?}\n  {counts:?}");
    }
}
