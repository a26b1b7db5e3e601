//! Bots in an arena. `cargo test arena::bots -- --nocapture` prints the tallies.

use std::sync::Arc;

use stompede::content;
use stompede::harness::{Game, Keys, Lag, Level, Mode, Options, Player, Settings, Skill, World};
use stompede::shared::bots::{Guide, Pilot};
use stompede::shared::level::LevelKind;
use stompede::shared::{Event, EventKind, HiddenLoot, Input, Phase, SeatId, WorldCommand};

use crate::support::{arena, find};

fn arenas() -> Vec<Arc<Level>> {
    content::names_of(LevelKind::Arena)
        .map(|name| content::level(name).unwrap().level.into())
        .collect()
}

/// The results of the first of two bots.
#[derive(Debug, Default)]
struct Tally {
    wins: u32,
    kills_before_the_walls: u32,
    own_bombs: u32,
    power_ups: u32,
}

/// Plays 100 duels, cycling through the built-in arenas and swapping the starts after each cycle.
/// If `second` is `None`, the rival stands still.
fn play_100_rounds(first: Skill, second: Option<Skill>) -> Tally {
    let arenas = Vec::from_iter(
        arenas().into_iter().map(|level| (Guide::new(level.clone(), Mode::Bomber), level)),
    );
    let mut tally = Tally::default();
    for seed in 0..100 {
        let (guide, level) = &arenas[seed as usize % arenas.len()];
        let mut world = World::new(level);
        let seats = [0, 1]
            .map(|index| SeatId::new(1 + (seed as u16 / arenas.len() as u16 + index) % 2).unwrap());
        let skills = [Some(first), second].into_iter().zip(seats).zip(2 * seed..);
        let pilots = skills.filter_map(|((skill, seat), seed)| {
            Some((Pilot::new(skill?, seed), seat, Input::default()))
        });
        let (mut pilots, me) = (Vec::from_iter(pilots), seats[0].entity());
        world.step(level, &seats.map(|seat| WorldCommand::Join(seat, String::new())));
        while world.phase() != Phase::Results {
            let mut commands = vec![WorldCommand::Reveal(HiddenLoot::with_every_pickup(seed))];
            for (pilot, seat, input) in &mut pilots {
                input.hold(pilot.keys(world.tick().after(1)));
                assert!(pilot.observe(&world, *seat, guide).is_none());
                commands.push(WorldCommand::Input(*seat, input.take()));
            }
            let is_early = world.ticks_until_walls() > Some(1);
            for Event { who, deed: kind, .. } in world.step(level, &commands) {
                tally.own_bombs += u32::from(who == me && kind == EventKind::BlastedBy(me));
                tally.kills_before_the_walls +=
                    u32::from(who != me && kind == EventKind::BlastedBy(me) && is_early);
                tally.power_ups += u32::from(who == me && matches!(kind, EventKind::TookItem(_)));
            }
        }
        tally.wins += u32::from(world.winner().is_some_and(|winner| winner.id() == seats[0]));
    }
    println!("{first:?} against {second:?}: {tally:?}");
    tally
}

#[test]
fn a_hard_bot_kills_an_idle_rival_before_the_walls_close_95_times_in_100() {
    let tally = play_100_rounds(Skill::Hard, None);
    assert!(
        tally.kills_before_the_walls >= 95 && tally.own_bombs < 10 && tally.power_ups > 300,
        "{tally:?}"
    );
}

#[test]
fn a_hard_bot_beats_an_easy_one_75_times_in_100_and_dies_by_its_own_bomb_in_under_10() {
    let tally = play_100_rounds(Skill::Hard, Some(Skill::Easy));
    assert!(tally.wins >= 75 && tally.own_bombs < 10, "{tally:?}");
}

#[test]
fn a_normal_bot_beats_an_easy_one_and_loses_to_a_hard_one() {
    assert!(play_100_rounds(Skill::Normal, Some(Skill::Easy)).wins > 55);
    assert!(play_100_rounds(Skill::Hard, Some(Skill::Normal)).wins > 55);
}

#[test]
fn a_hard_bot_traps_a_rival_in_a_dead_end() {
    let rows = ["#S#####", "#.#####", "#......", "#.#.#.#", "#.....S"];
    let mut game = Game::with(Settings::new(arena(&rows)).bots(1).skill(Skill::Hard), 0);
    let ann = game.join("Ann");
    game.run_until(15.0, |game| find(game, "bomb").is_some());
    game.hold(ann, Keys::DOWN | Keys::RIGHT);
    game.run_until(4.0, |game| game.world().phase() == Phase::Results);
    assert_eq!(game.world().winner().map(|winner| winner.name()), Some("Cog"));
}

#[test]
fn a_bot_on_a_250_ms_link_still_digs_through_to_a_rival() {
    for (seed, level) in (0..).zip(arenas()) {
        let mut game = Game::with(Settings::new((*level).clone()), seed);
        let piloted = Options::player("Bot").piloted(Skill::Hard, seed);
        let bot = game.join(Player::from(piloted).lag(Lag::millis(250).jitter_millis(20)));
        game.join(Options::player("Ann").blind());
        game.run_until(124.0, |game| game.world().phase() == Phase::Results);
        assert_eq!(game.seat(bot).wins(), 1, "{}", level.name());
    }
}

#[test]
fn sixteen_bots_finish_a_round_and_a_spectator_stays_in_sync() {
    let level = content::level("iron-foundry").unwrap().level;
    let mut game = Game::with(Settings::new(level).bots(16), 1);
    let spectator = game.join(Options::spectator());
    let ticks = game.run_until(165.0, |game| game.world().phase() == Phase::Results);
    assert_eq!(game.world().players().len(), 16);
    println!("{} B/s", game.session(spectator).stats().bytes_down * 60 / u64::from(ticks));
    game.agree().unwrap();
}
