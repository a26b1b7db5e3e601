//! Time trials: the countdown, restarts, splits, and several people in one room.

use stompede::content;
use stompede::harness::{
    Chair, ClientId, Command, Game, Keys, Lag, Level, Mode, Phase, Player, Settings, State, World,
};
use stompede::shared::protocol::{Ghost, RunReport};
use stompede::shared::{Activity, Input, SeatId, WorldCommand};

use crate::support::level;

const DASH: [&str; 2] = ["S...C...C...G", "#############"];

fn trial(level: Level) -> Game {
    Game::with(Settings::new(level).mode(Mode::Trial), 0)
}

fn built_in(name: &str) -> Level {
    content::level(name).unwrap().level
}

fn restart(game: &mut Game, client: ClientId) {
    game.session_mut(client).respawn(Chair::default());
}

fn start(game: &mut Game) {
    game.run_until(2.0, |game| game.world().phase() == Phase::Playing);
}

/// Runs to the goal, and returns every report that came on the way.
fn finish(game: &mut Game, client: ClientId) -> Vec<RunReport> {
    game.hold(client, Keys::RIGHT);
    let mut reports = Vec::new();
    for _ in 0..300 {
        game.run_ticks(1);
        reports.extend(game.session_mut(client).poll_run_report());
    }
    assert!(game.seat(client).time().is_some());
    game.hold(client, Keys::NONE);
    reports
}

fn outline(world: &World) -> Vec<impl PartialEq + std::fmt::Debug + use<>> {
    let entities = world.entities().iter();
    entities.map(|it| (it.id(), it.position(), it.state(), it.is_shielded())).collect()
}

#[test]
fn after_its_countdown_a_trial_plays_tick_for_tick_as_a_lone_race() {
    let seat = SeatId::new(1).unwrap();
    for level in ["clover-run", "cloud-ferry", "cannon-keep"].map(built_in) {
        let [mut race, mut trial] = [Mode::Race, Mode::Trial].map(|mode| {
            let mut world = World::in_mode(&level, mode);
            world.step(&level, &[WorldCommand::Join(seat, "Ann".into())]);
            world
        });
        let mut countdown = 0;
        while trial.phase() == Phase::Countdown {
            trial.step(&level, &[]);
            countdown += 1;
        }
        assert_eq!((countdown, trial.clock()), (90, race.clock()));
        let mut input = Input::default();
        for tick in 0..900 {
            input.hold(match tick % 50 {
                _ if tick < 30 => Keys::NONE,
                0..30 => Keys::RIGHT | Keys::RUN | Keys::JUMP,
                _ => Keys::RIGHT,
            });
            for world in [&mut race, &mut trial] {
                world.step(&level, &[WorldCommand::Input(seat, input)]);
            }
            assert_eq!(outline(&trial), outline(&race), "{} at {tick}", level.name());
        }
    }
}

#[test]
fn a_restart_is_drawn_within_five_ticks_and_everything_moves_as_in_the_first_try() {
    let mut game = trial(built_in("cloud-ferry"));
    let ann = game.join("Ann");
    let (home, sent_level) =
        (game.player(ann).position().x.pixels(), game.scene(ann).level as *const _);
    game.hold(ann, Keys::RIGHT);
    game.run_until(5.0, |game| game.world().clock() == 100);
    let first_try = outline(game.world());
    assert!(game.drawn(ann, ann).x() > home + 32.0);

    restart(&mut game, ann);
    let ticks = game.run_until(1.0, |game| game.scene(ann).world.phase() == Phase::Countdown);
    assert!(ticks <= 5, "{ticks}");
    assert_eq!((game.drawn(ann, ann).x(), game.world().clock()), (home, 0));
    assert!(std::ptr::eq(game.scene(ann).level, sent_level), "the level was sent again");
    game.run_until(5.0, |game| game.world().clock() == 100);
    assert_eq!(outline(game.world()), first_try);
    game.agree().unwrap();
}

#[test]
fn a_restart_works_in_the_countdown_while_dead_and_at_the_goal_and_under_lag() {
    let mut game = trial(level(&["...S..G", "#.#####"]));
    let ann = game.join(Player::named("Ann").lag(Lag::millis(100)));
    type Condition = fn(&Game) -> bool;
    let moments: [(Keys, Condition); 3] = [
        (Keys::NONE, |game| game.world().ticks_left() == Some(40)),
        (Keys::LEFT, |game| game.world().players()[0].state() == State::Dead),
        (Keys::RIGHT, |game| game.world().phase() == Phase::Results),
    ];
    for (keys, has_come) in moments {
        game.hold(ann, keys);
        game.run_until(9.0, has_come);
        restart(&mut game, ann);
        let ticks = game.run_until(1.0, |game| {
            let world = game.scene(ann).confirmed;
            world.phase() == Phase::Countdown && world.ticks_left() > Some(80)
        });
        assert!(ticks < 12, "200 ms have passed after {ticks} ticks");
        assert_eq!((game.seat(ann).time(), game.seat(ann).score()), (None, 0));
    }
}

#[test]
fn the_runner_alone_is_told_each_split_and_then_the_time_with_a_ghost() {
    let mut game = trial(level(&DASH));
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    let reports = finish(&mut game, ann);
    let time = game.seat(ann).time().unwrap();
    let told = Vec::from_iter(reports.iter().map(|it| (it.splits.len(), it.time)));
    assert_eq!(told, [(1, None), (2, None), (2, Some(time))]);
    let RunReport { splits, ghost, .. } = &reports[2];
    assert!(0 < splits[0] && splits[0] < splits[1] && splits[1] < time);
    let ghost = Ghost::decode(ghost).unwrap();
    let at_checkpoint = ghost.at(splits[1].into()).unwrap().feet.0;
    assert!(ghost.name() == "Ann" && (at_checkpoint - 8.5 * 16.0).abs() < 20.0, "{at_checkpoint}");
    assert_eq!(game.session_mut(bob).poll_run_report(), None);
}

#[test]
fn a_run_that_sets_no_record_is_not_reported_and_the_next_try_counts_again() {
    let mut game = trial(level(&DASH));
    let ann = game.join("Ann");
    start(&mut game);
    game.place(ann, 40, 0);
    assert_eq!(finish(&mut game, ann), []);
    restart(&mut game, ann);
    assert_eq!(finish(&mut game, ann).len(), 3);

    game.session_mut(ann).command(Command::Rules(vec![("handicap".into(), "Ann".into())]));
    game.run_ticks(10);
    restart(&mut game, ann);
    assert_eq!(finish(&mut game, ann), []);
}

#[test]
fn the_result_stays_until_someone_moves_on_and_a_lone_player_is_never_idle() {
    let settings = Settings::new(level(&DASH)).then(level(&["S.G", "###"])).mode(Mode::Trial);
    let mut game = Game::with(settings, 0);
    let ann = game.join("Ann");
    game.run_seconds(35.0);
    assert!(!game.seat(ann).is_idle());
    finish(&mut game, ann);
    game.run_seconds(20.0);
    assert_eq!((game.world().phase(), game.level().width()), (Phase::Results, 13));
    game.session_mut(ann).command(Command::Skip);
    game.run_until(1.0, |game| game.level().width() == 3);
    assert_eq!(
        (game.world().activity(), game.world().phase()),
        (Activity::Trial, Phase::Countdown)
    );
}

#[test]
fn nobodys_restart_cuts_anothers_run_short_or_hides_their_finish() {
    let mut game = Game::with(Settings::new(level(&DASH)).mode(Mode::Trial).bots(1), 0);
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    start(&mut game);
    restart(&mut game, ann);
    game.run_ticks(10);
    assert!(game.world().still_running().map(|seat| seat.name()).eq(["Bob"]));
    restart(&mut game, bob);
    game.run_until(0.1, |game| game.world().phase() == Phase::Countdown);

    start(&mut game);
    restart(&mut game, ann);
    finish(&mut game, bob);
    assert_eq!(game.world().phase(), Phase::Results);
    restart(&mut game, ann);
    game.run_until(0.1, |game| game.world().phase() == Phase::Countdown);
}

#[test]
fn someone_who_has_left_the_keys_holds_up_no_restart_and_an_empty_room_waits_at_the_start() {
    let mut game = trial(level(&DASH));
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    start(&mut game);
    restart(&mut game, ann);
    game.run_until(32.0, |game| game.world().phase() == Phase::Countdown);
    assert!(game.seat(bob).is_idle());

    start(&mut game);
    game.leave(ann);
    game.leave(bob);
    game.run_seconds(3.0);
    game.join("Cy");
    assert_eq!((game.world().phase(), game.world().clock()), (Phase::Countdown, 0));
}

#[test]
fn a_party_plays_no_time_trial() {
    let error =
        stompede::harness::HouseRules::default().set("activities", "race,trial").unwrap_err();
    assert!(error.to_string().contains("race, bomber"), "{error}");
}
