//! Bots in the platformer, both in the room and as remote clients.

use std::collections::BTreeSet;
use std::sync::Arc;

use stompede::content;
use stompede::harness::{ClientId, Game, Keys, Lag, Level, Mode, Options, Player, Settings};
use stompede::harness::{Skill, State, Status, World};
use stompede::shared::bots::{Guide, Pilot};
use stompede::shared::campaign::WORLDS;
use stompede::shared::{Entity, EventKind, Input, Phase, Point, Seat, SeatId, WorldCommand};

use crate::support::{level, plain};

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

fn game_with_spectator(settings: Settings) -> (Game, ClientId) {
    let mut game = Game::with(settings, 0);
    let spectator = game.join(Options::spectator().blind());
    (game, spectator)
}

fn bots(world: &World) -> impl Iterator<Item = &Entity> {
    let seats = world.seats().iter().filter(|seat| seat.is_bot());
    seats.filter_map(|seat| world.entity(seat.id().entity()))
}

/// Runs until the first player finishes, and returns the seconds that it took.
fn winning_time(game: &mut Game) -> u32 {
    game.run_until(240.0, |game| game.world().seats().iter().any(|seat| seat.time().is_some())) / 60
}

#[test]
fn an_easy_bot_defeats_the_boss_of_each_world() {
    for name in WORLDS.map(|world| world.levels[4]) {
        let settings = Settings::new(built_in(name)).bots(1).skill(Skill::Easy);
        let (mut game, _) = game_with_spectator(settings);
        game.run_until(300.0, |game| game.world().seats().iter().any(|it| it.time().is_some()));
        let is_standing = |it: &Entity| it.wounds().is_some_and(|(taken, all)| taken < all);
        assert!(!game.world().entities().iter().any(is_standing), "{name}");
    }
}

/// The test of the medals' times has each skill finish the longer levels.
#[test]
fn every_skill_finishes_each_short_level_and_is_clearly_slower_than_the_next() {
    std::thread::scope(|threads| {
        for name in content::short_level_names() {
            threads.spawn(move || {
                let [easy, normal, hard] = [Skill::Easy, Skill::Normal, Skill::Hard].map(|skill| {
                    winning_time(
                        &mut game_with_spectator(
                            Settings::new(built_in(name)).bots(1).skill(skill),
                        )
                        .0,
                    )
                });
                println!("{name}: {easy}, {normal} and {hard} s");
                assert!(easy > 85 && hard < 60, "{name}: {easy}, {normal}, {hard}");
                assert!(easy > normal + 20 && normal > hard, "{name}: {easy}, {normal}, {hard}");
            });
        }
    });
}

#[test]
fn a_player_who_only_walks_and_stops_one_second_in_four_beats_easy_bots() {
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
fn bots_finish_over_a_slow_and_jittery_link() {
    for name in ["shell-alley", "cloud-ferry", "ember-throne"] {
        let mut game = Game::new(built_in(name));
        let options = Options::player("Bot").piloted(Skill::Hard, 1).blind();
        let bot = game.join(Player::from(options).lag(Lag::millis(250).jitter_millis(30)));
        assert!(winning_time(&mut game) < 90, "{name}");
        assert!(game.seat(bot).is_bot());
    }
}

#[test]
fn bots_of_the_same_skill_spread_out_and_finish_at_different_times() {
    let race = Settings::new(built_in("clover-run")).mode(Mode::Race);
    let (mut game, _) = game_with_spectator(race.bots(6).skill(Skill::Hard));
    game.run_seconds(15.0);
    let cells: BTreeSet<_> = bots(game.world()).map(|bot| bot.position().cell()).collect();
    assert!(cells.len() >= 4, "{cells:?}");
    game.run_until(60.0, |game| game.world().phase() == Phase::Results);
    let times: BTreeSet<_> = game.world().seats().iter().filter_map(Seat::time).collect();
    assert_eq!(times.len(), 6);
}

/// A bot plays `HAZARDS` alone, with each planning job finished `delay` ticks late. Returns its
/// events.
fn solo_run(
    delay: u32,
    mut interfere: impl FnMut(&World, SeatId) -> Option<WorldCommand>,
) -> Vec<EventKind> {
    let (level, seat) = (Arc::new(level(&HAZARDS)), SeatId::new(1).unwrap());
    let (guide, mut pilot) = (Guide::new(level.clone(), Mode::Coop), Pilot::new(Skill::Hard, 0));
    let (mut world, mut input, mut events) = (World::new(&level), Input::default(), Vec::new());
    let mut jobs = Vec::new();
    world.step(&level, &[WorldCommand::Join(seat, "Cog".into())]);
    for tick in 0..60 * 60 {
        jobs.extend(pilot.observe(&world, seat, &guide).map(|job| (tick + delay, job)));
        for (_, job) in jobs.extract_if(.., |(due, _)| *due <= tick) {
            job.finish();
        }
        input.hold(pilot.keys(world.tick().after(1)));
        let commands = [Some(WorldCommand::Input(seat, input.take())), interfere(&world, seat)];
        let new_events = world.step(&level, &Vec::from_iter(commands.into_iter().flatten()));
        events.extend(new_events.iter().filter(|e| e.who == seat.entity()).map(|e| e.deed));
        if world.is_over() {
            break;
        }
    }
    events
}

#[test]
fn a_bot_recovers_from_being_moved_back_or_dropped_into_a_pit() {
    let events = solo_run(0, |world, seat| match world.tick().0 {
        90 => Some(WorldCommand::Place(seat, Point::from_pixels(40, -30))),
        200 => Some(WorldCommand::Place(seat, Point::from_pixels(23 * 16, 70))),
        _ => None,
    });
    assert!(
        events.contains(&EventKind::Fell) && events.contains(&EventKind::Finished),
        "{events:?}"
    );
}

#[test]
fn a_bot_whose_plans_arrive_half_a_second_late_finishes_without_dying() {
    let events = solo_run(30, |_, _| None);
    assert!(
        events.contains(&EventKind::Finished) && !events.contains(&EventKind::Respawned),
        "{events:?}"
    );
}

#[test]
fn bots_fill_free_seats_and_give_them_up_to_people() {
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
fn in_coop_bots_wait_for_an_active_person_but_not_for_an_idle_one() {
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
fn a_bot_stuck_in_a_well_dies_on_purpose_and_starts_again() {
    let mut rows = vec![".S..........G", "#####...#####"];
    rows.extend(["#####...#####"; 7].into_iter().chain(["#####%#######", "#############"]));
    let mut game = Game::new(level(&rows));
    let bot = game.join(Options::player("Bot").piloted(Skill::Hard, 0));
    game.place(bot, 7 * 16, 8 * 16);
    game.run_until(60.0, |game| game.player(bot).state() == State::Dead);
    game.run_until(20.0, |game| game.seat(bot).time().is_some());
}
