//! Computer players, in the room and over a link.

use std::collections::BTreeSet;
use std::sync::Arc;

use stompede::content;
use stompede::harness::{ClientId, Game, Keys, Lag, Level, Mode, Options, Player, Settings};
use stompede::harness::{Skill, State, Status, World};
use stompede::shared::bots::{Guide, Pilot};
use stompede::shared::level::LevelKind;
use stompede::shared::{Entity, EventKind, Input, Phase, Point, Seat, SeatId, WorldCommand};

use crate::{level, plain};

const HAZARDS: [&str; 5] = [
    ".",
    "..................................#...................",
    "..................w..............##.......s...........",
    ".S.......C.....######....^^.....###..C...............G",
    "############..########...###########################%#",
];

fn built_in(name: &str) -> Level {
    content::level(name).unwrap().level
}

fn watched(settings: Settings) -> (Game, ClientId) {
    let mut game = Game::with(settings, 0);
    let watcher = game.join(Options::spectator().blind());
    (game, watcher)
}

fn bots(world: &World) -> impl Iterator<Item = &Entity> {
    let seats = world.seats().iter().filter(|seat| seat.is_bot());
    seats.filter_map(|seat| world.entity(seat.id().entity()))
}

/// The seconds until the first finish.
fn winning_time(game: &mut Game) -> u32 {
    game.run_until(240.0, |game| game.world().seats().iter().any(|seat| seat.time().is_some())) / 60
}

#[test]
fn every_skill_finishes_every_built_in_level_and_each_is_clearly_slower_than_the_next() {
    std::thread::scope(|threads| {
        for name in content::names_of(LevelKind::Platform) {
            threads.spawn(move || {
                let [easy, normal, hard] = [Skill::Easy, Skill::Normal, Skill::Hard].map(|skill| {
                    winning_time(&mut watched(Settings::new(built_in(name)).bots(1).skill(skill)).0)
                });
                println!("{name}: {easy}, {normal} and {hard} s");
                assert!(easy > 85 && hard < 60, "{name}: {easy}, {normal}, {hard}");
                assert!(easy > normal + 20 && normal > hard, "{name}: {easy}, {normal}, {hard}");
            });
        }
    });
}

#[test]
fn one_who_only_walks_and_stops_for_a_second_in_every_four_beats_the_easiest() {
    let course = level(&[format!("{:.<99}G", ".S"), "#".repeat(100)]);
    let mut game = Game::with(Settings::new(course).mode(Mode::Race).bots(8).skill(Skill::Easy), 0);
    let child = game.join("Child");
    game.steer(
        child,
        |session| if session.ticks_played() % 240 < 180 { Keys::RIGHT } else { Keys::NONE },
    );
    winning_time(&mut game);
    assert!(game.seat(child).time().is_some());
}

#[test]
fn over_a_slow_and_jittery_link_they_finish_too() {
    for name in ["shell-alley", "cloud-ferry", "ember-throne"] {
        let mut game = Game::new(built_in(name));
        let options = Options::player("Bot").piloted(Skill::Hard, 1).blind();
        let bot = game.join(Player::from(options).lag(Lag::millis(250).jitter_millis(30)));
        assert!(winning_time(&mut game) < 90, "{name}");
        assert!(game.seat(bot).is_bot());
    }
}

#[test]
fn those_of_one_skill_do_not_run_as_one() {
    let race = Settings::new(built_in("clover-run")).mode(Mode::Race);
    let (mut game, _) = watched(race.bots(6).skill(Skill::Hard));
    game.run_seconds(15.0);
    let cells: BTreeSet<_> = bots(game.world()).map(|bot| bot.position().cell()).collect();
    assert!(cells.len() >= 4, "{cells:?}");
    game.run_until(60.0, |game| game.world().phase() == Phase::Results);
    let times: BTreeSet<_> = game.world().seats().iter().filter_map(Seat::time).collect();
    assert_eq!(times.len(), 6);
}

/// Plays `HAZARDS` with each thought done `delay` ticks late, and gives the player's deeds.
fn lone_run(
    delay: u32,
    mut meddle: impl FnMut(&World, SeatId) -> Option<WorldCommand>,
) -> Vec<EventKind> {
    let (level, seat) = (Arc::new(level(&HAZARDS)), SeatId::new(1).unwrap());
    let (guide, mut pilot) = (Guide::new(level.clone(), Mode::Coop), Pilot::new(Skill::Hard, 0));
    let (mut world, mut input, mut deeds) = (World::new(&level), Input::default(), Vec::new());
    let mut thoughts = Vec::new();
    world.step(&level, &[WorldCommand::Join(seat, "Cog".into())]);
    for tick in 0..60 * 60 {
        thoughts.extend(pilot.observe(&world, seat, &guide).map(|thought| (tick + delay, thought)));
        thoughts.extract_if(.., |(due, _)| *due <= tick).for_each(|(_, thought)| thought.finish());
        input.hold(pilot.keys(world.tick().after(1)));
        let orders = [Some(WorldCommand::Input(seat, input.take())), meddle(&world, seat)];
        let events = world.step(&level, &Vec::from_iter(orders.into_iter().flatten()));
        deeds.extend(events.iter().filter(|e| e.who == seat.entity()).map(|e| e.deed));
    }
    deeds
}

#[test]
fn thrown_back_or_dropped_into_a_pit_it_recovers() {
    let deeds = lone_run(0, |world, seat| match world.tick().0 {
        90 => Some(WorldCommand::Place(seat, Point::from_pixels(40, -30))),
        200 => Some(WorldCommand::Place(seat, Point::from_pixels(23 * 16, 70))),
        _ => None,
    });
    assert!(deeds.contains(&EventKind::Fell) && deeds.contains(&EventKind::Finished), "{deeds:?}");
}

#[test]
fn when_its_thoughts_come_half_a_second_late_it_is_slower_and_no_less_safe() {
    let deeds = lone_run(30, |_, _| None);
    assert!(
        deeds.contains(&EventKind::Finished) && !deeds.contains(&EventKind::Respawned),
        "{deeds:?}"
    );
}

#[test]
fn they_fill_the_seats_that_people_leave_and_give_them_up() {
    let mut game = Game::with(Settings::new(level(&plain())).max_players(3).bots(5), 0);
    game.run_ticks(5);
    assert_eq!(game.world().seats(), []);
    let ann = game.join("Ann");
    assert_eq!((bots(game.world()).count(), game.seat(ann).is_bot()), (2, false));

    let guest = game.join(Options::player("Guest").piloted(Skill::Easy, 0));
    let bob = game.join("Bob");
    assert_eq!(
        game.world().seats().iter().map(Seat::name).collect::<Vec<_>>(),
        ["Ann", "Guest", "Bob"]
    );
    let second_guest = game.join(Options::player("Second").piloted(Skill::Easy, 0));
    assert!(matches!(game.session(second_guest).status(), Status::Refused(_)));
    game.join("Cy");
    game.run_ticks(5);
    assert!(game.session(guest).status().to_string().contains("given its seat to a person"));
    let fourth = game.join("Di");
    assert_eq!(game.session(fourth).status().to_string(), "refused: the room is full (3 players)");

    game.leave(bob);
    game.run_ticks(5);
    assert_eq!(bots(game.session(ann).world().unwrap()).count(), 1);
    game.agree().unwrap();
}

#[test]
fn in_coop_they_wait_for_a_person_who_is_playing_and_not_for_one_who_has_stopped() {
    let mut game = Game::with(Settings::new(level(&plain())).bots(2).skill(Skill::Hard), 0);
    let ann = game.join("Ann");
    let lead = |game: &Game| bots(game.world()).map(|bot| bot.position().cell().x).max().unwrap();
    game.hold(ann, Keys::LEFT);
    game.run_seconds(20.0);
    assert!((8..36).contains(&lead(&game)), "{}", lead(&game));
    game.hold(ann, Keys::NONE);
    game.run_until(25.0, |game| lead(game) > 100);
}

#[test]
fn stuck_in_a_well_it_finds_a_death_and_starts_again() {
    let mut rows = vec![".S..........G", "#####...#####"];
    rows.extend(["#####...#####"; 7].into_iter().chain(["#####%#######", "#############"]));
    let mut game = Game::new(level(&rows));
    let bot = game.join(Options::player("Bot").piloted(Skill::Hard, 0));
    game.place(bot, 7 * 16, 8 * 16);
    game.run_until(60.0, |game| game.player(bot).state() == State::Dead);
    game.run_until(20.0, |game| game.seat(bot).time().is_some());
}
