//! Generated levels in a room: fresh ones, those that are asked for by name, and the daily one.

use std::collections::BTreeSet;

use stompede::content;
use stompede::harness::{ClientId, Command, Game, Keys, Mode, Settings};
use stompede::server::Archive;
use stompede::shared::bots::{Guide, Pilot, Skill};
use stompede::shared::generator::{Date, Seed};
use stompede::shared::level::LevelKind;
use stompede::shared::{Activity, RoomRules};

use super::owners::command;
use super::skipping::course;

fn three_courses(mode: Mode, rules: &[(&str, &str)]) -> Settings {
    let rules = RoomRules::default().with_all(rules.iter().copied()).unwrap();
    Settings::new(course("a")).then(course("b")).then(course("c")).mode(mode).room_rules(rules)
}

fn with_ann(settings: Settings, seed: u64) -> (Game, ClientId) {
    let mut game = Game::with(settings, seed);
    let ann = game.join("Ann");
    game.run_seconds(0.5);
    (game, ann)
}

/// Skips the round, and returns the name of the next level.
fn skip(game: &mut Game, owner: ClientId) -> String {
    let before = game.level().name().to_string();
    command(game, owner, Command::Skip);
    game.run_until(30.0, |game| game.level().name() != before);
    game.level().name().into()
}

fn play(game: &mut Game, owner: ClientId, name: &str) -> String {
    command(game, owner, Command::Play(None, Some(name.into())));
    game.run_seconds(1.0);
    game.level().name().into()
}

/// Plays to the goal with the keys that a computer player would hold.
fn finish(game: &mut Game, client: ClientId) {
    let (guide, seat) =
        (Guide::new(game.level().clone().into(), Mode::Coop), game.seat(client).id());
    let mut pilot = Pilot::new(Skill::Hard, 0);
    game.steer(client, move |session| {
        let Some(world) = session.world() else { return Keys::NONE };
        if let Some(job) = pilot.observe(world, seat, &guide) {
            job.finish();
        }
        pilot.keys(world.tick().after(1))
    });
    game.run_until(200.0, |game| game.seat(client).time().is_some());
    game.hold(client, Keys::NONE);
}

fn date(text: &str) -> Date {
    Date::parse(text).unwrap()
}

#[test]
fn a_party_votes_among_fresh_levels_with_their_pictures_and_plays_the_winner() {
    let settings = three_courses(Mode::Party, &[("fresh", "all"), ("difficulty", "2")]);
    let (mut game, ann) = with_ann(settings.clone(), 0);
    game.run_seconds(1.0);
    let ballots = game.session(ann).room().ballots.clone();
    assert_eq!(BTreeSet::from_iter(&ballots).len(), 3);
    for (index, name) in ballots.iter().enumerate() {
        let (seed, scene) = (Seed::of_level(name).unwrap(), game.scene(ann));
        assert_eq!((seed.difficulty(), seed.kind()), (2, LevelKind::Platform));
        assert_eq!(scene.ballot_preview(index).unwrap().level.title(), seed.level().title());
    }
    game.tap(ann, Keys::ACTION);
    game.run_until(5.0, |game| game.world().activity() == Activity::Race);
    assert!(ballots.contains(&game.level().name().into()));
    game.agree().unwrap();

    let (other, bob) = with_ann(settings, 1);
    assert!(other.session(bob).room().ballots.iter().all(|name| !ballots.contains(name)));
}

#[test]
fn with_some_fresh_levels_one_ballot_is_fresh_and_a_playlist_takes_turns() {
    let (party, ann) = with_ann(three_courses(Mode::Party, &[("fresh", "some")]), 0);
    let ballots = &party.session(ann).room().ballots;
    assert!(ballots[..2] == ["a", "b"] && ballots[2].starts_with("seed:"), "{ballots:?}");

    let (mut game, ann) = with_ann(three_courses(Mode::Coop, &[("fresh", "some")]), 0);
    let [first, b, second, c] = [(); 4].map(|()| skip(&mut game, ann));
    assert_eq!([b, c], ["b", "c"]);
    assert!(first != second && [first, second].iter().all(|it| it.starts_with("seed:")));
    assert_eq!(game.session(ann).room().levels.len(), 3, "fresh levels pile up");
}

#[test]
fn an_owner_plays_any_seed_by_name_and_the_room_keeps_only_a_few() {
    let (mut game, ann) = with_ann(three_courses(Mode::Coop, &[]), 0);
    assert_eq!(play(&mut game, ann, "seed:7"), "seed:7:3");
    for number in 0..14 {
        let name = format!("seed:{number}:1:arena");
        assert_eq!(play(&mut game, ann, &name), name);
    }
    assert_eq!((game.world().mode(), game.session(ann).room().levels.len()), (Mode::Bomber, 14));
    let wrong = Command::Play(Some(Mode::Bomber), Some("seed:8".into()));
    assert!(command(&mut game, ann, wrong).contains("bomber"));
    let unknown = Command::Play(None, Some("seed:x".into()));
    assert_eq!(command(&mut game, ann, unknown), "there is no level \"seed:x\" here");
}

#[test]
fn the_levels_rule_can_name_generated_levels_that_the_room_does_not_have_yet() {
    let (mut game, ann) = with_ann(three_courses(Mode::Coop, &[]), 0);
    game.set_date(date("2026-12-31"));
    let set = |value: &str| Command::Rules(vec![("levels".into(), value.into())]);
    assert_eq!(command(&mut game, ann, set("seed:5,daily")), "Ann has set levels=seed:5:3,daily");
    let played = [(); 3].map(|()| skip(&mut game, ann));
    assert_eq!(played, ["seed:5:3", "daily:2026-12-31", "seed:5:3"]);
    let many = Vec::from_iter((0..9).map(|number| format!("seed:{number}"))).join(",");
    assert!(command(&mut game, ann, set(&many)).ends_with("at most 8 generated levels"));
}

#[test]
fn after_midnight_a_room_plays_out_its_round_and_goes_on_to_the_next_daily_level() {
    let level = content::level("daily:2026-12-31").unwrap().level;
    let settings = Settings::new(level).following_the_date();
    let (mut game, ann) = with_ann(settings.clone(), 0);
    game.run_seconds(1.0);
    game.set_date(date("2027-01-01"));
    game.run_seconds(1.0);
    assert_eq!(game.level().name(), "daily:2026-12-31");
    assert_eq!(skip(&mut game, ann), "daily:2027-01-01");
    assert_eq!(game.session(ann).room().levels.len(), 1);

    // A room that opens later begins on it, whether or not another has made it.
    for (today, ticks) in [("2027-01-01", 1), ("2027-01-02", 2)] {
        let mut later = Game::with(settings.clone(), 0);
        later.set_date(date(today));
        later.run_ticks(ticks);
        assert_eq!(later.level().name(), format!("daily:{today}"));
    }
}

#[test]
fn after_midnight_a_time_trial_restarts_on_the_next_daily_level() {
    let level = content::level("daily:2026-12-31").unwrap().level;
    let (mut game, ann) = with_ann(Settings::new(level).following_the_date().mode(Mode::Trial), 0);
    game.set_date(date("2027-01-01"));
    game.run_seconds(3.0);
    assert_eq!(game.level().name(), "daily:2026-12-31");
    game.session_mut(ann).respawn(Default::default());
    game.run_seconds(1.0);
    assert_eq!(game.level().name(), "daily:2027-01-01");
}

#[test]
fn each_daily_level_has_its_own_records_and_a_level_that_an_owner_names_has_none() {
    let folder = tempfile::tempdir().unwrap();
    let archive = Archive::open(folder.path().into()).unwrap();
    let level = content::level("daily:2026-12-31").unwrap().level;
    let settings = Settings::new(level).following_the_date().archive(archive.clone());
    let (mut game, ann) = with_ann(settings, 0);
    for (today, name) in
        [("2026-12-31", "daily"), ("2027-01-01", "daily"), ("2027-01-01", "seed:1")]
    {
        game.set_date(date(today));
        game.run_ticks(5);
        play(&mut game, ann, name);
        finish(&mut game, ann);
    }
    let levels = archive.records().unwrap().into_iter().map(|entry| entry.level);
    assert!(levels.eq(["daily:2026-12-31", "daily:2027-01-01"]));
}
