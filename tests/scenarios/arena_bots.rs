//! Computer players in an arena. `cargo test arena_bots -- --nocapture` prints the tallies.

use std::sync::Arc;

use stompede::content;
use stompede::harness::{Game, Keys, Lag, Level, Mode, Options, Player, Settings, Skill, World};
use stompede::shared::bots::{Guide, Pilot};
use stompede::shared::level::LevelKind;
use stompede::shared::{Event, EventKind, HiddenLoot, Input, Phase, SeatId, WorldCommand};

fn arenas() -> Vec<Arc<Level>> {
    content::names_of(LevelKind::Arena)
        .map(|name| content::level(name).unwrap().level.into())
        .collect()
}

/// How the first of two has fared.
#[derive(Debug, Default)]
struct Tally {
    wins: u32,
    kills_before_the_walls: u32,
    own_bombs: u32,
    power_ups: u32,
}

/// Goes round the built-in arenas, and swaps the starts after each turn. With no skill, a rival
/// stands still.
fn hundred_rounds(first: Skill, second: Option<Skill>) -> Tally {
    let (arenas, mut tally) = (arenas(), Tally::default());
    for seed in 0..100 {
        let level = &arenas[seed as usize % arenas.len()];
        let (guide, mut world) = (Guide::new(level.clone(), Mode::Bomber), World::new(level));
        let seats = [0, 1].map(|index| SeatId::new(1 + (seed as u16 / 4 + index) % 2).unwrap());
        let skills = [Some(first), second].into_iter().zip(seats).zip(2 * seed..);
        let pilots = skills.filter_map(|((skill, seat), seed)| {
            Some((Pilot::new(skill?, seed), seat, Input::default()))
        });
        let (mut pilots, me) = (Vec::from_iter(pilots), seats[0].entity());
        world.step(level, &seats.map(|seat| WorldCommand::Join(seat, String::new())));
        while world.phase() != Phase::Results {
            let mut orders = vec![WorldCommand::Reveal(HiddenLoot::new(seed))];
            for (pilot, seat, input) in &mut pilots {
                input.hold(pilot.keys(world.tick().after(1)));
                assert!(pilot.observe(&world, *seat, &guide).is_none());
                orders.push(WorldCommand::Input(*seat, input.take()));
            }
            let is_early = world.ticks_until_walls() > Some(1);
            for Event { who, deed, .. } in world.step(level, &orders) {
                tally.own_bombs += u32::from(who == me && deed == EventKind::BlastedBy(me));
                tally.kills_before_the_walls +=
                    u32::from(who != me && deed == EventKind::BlastedBy(me) && is_early);
                tally.power_ups += u32::from(who == me && matches!(deed, EventKind::TookItem(_)));
            }
        }
        tally.wins += u32::from(world.winner().is_some_and(|winner| winner.id() == seats[0]));
    }
    println!("{first:?} against {second:?}: {tally:?}");
    tally
}

#[test]
fn the_best_kills_a_motionless_rival_before_the_walls_close_95_times_in_100() {
    let tally = hundred_rounds(Skill::Hard, None);
    assert!(
        tally.kills_before_the_walls >= 95 && tally.own_bombs < 10 && tally.power_ups > 300,
        "{tally:?}"
    );
}

#[test]
fn the_best_beats_the_easiest_75_times_in_100_and_dies_by_its_own_bomb_in_under_10() {
    let tally = hundred_rounds(Skill::Hard, Some(Skill::Easy));
    assert!(tally.wins >= 75 && tally.own_bombs < 10, "{tally:?}");
}

#[test]
fn the_middle_skill_lies_between_the_others() {
    assert!(hundred_rounds(Skill::Normal, Some(Skill::Easy)).wins > 55);
    assert!(hundred_rounds(Skill::Hard, Some(Skill::Normal)).wins > 55);
}

#[test]
fn a_hard_one_traps_a_rival_in_a_dead_end() {
    let rows = ["#S#####", "#.#####", "#......", "#.#.#.#", "#.....S"];
    let mut game = Game::with(Settings::new(crate::arena(&rows)).bots(1).skill(Skill::Hard), 0);
    let ann = game.join("Ann");
    game.run_until(15.0, |game| crate::find(game, "bomb").is_some());
    game.hold(ann, Keys::DOWN | Keys::RIGHT);
    game.run_until(4.0, |game| game.world().phase() == Phase::Results);
    assert_eq!(game.world().winner().map(|winner| winner.name()), Some("Cog"));
}

#[test]
fn over_a_250_ms_link_it_still_digs_through_to_a_rival() {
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
fn sixteen_of_them_play_a_round_to_its_end_and_a_client_follows_it_all() {
    let level = content::level("iron-foundry").unwrap().level;
    let mut game = Game::with(Settings::new(level).bots(16), 1);
    let watcher = game.join(Options::spectator());
    let ticks = game.run_until(165.0, |game| game.world().phase() == Phase::Results);
    assert_eq!(game.world().players().len(), 16);
    println!("{} B/s", game.session(watcher).stats().bytes_down * 60 / u64::from(ticks));
    game.agree().unwrap();
}
