//! The party: votes, races and arenas in turn, one score, and a podium.

use serde_json::json;
use stompede::harness::{ClientId, Game, Keys, Level, Mode, Options, Settings};
use stompede::shared::formats::Reader;
use stompede::shared::{Activity, Phase};

use crate::support::{jump, position};

fn titled(title: &str, kind: &str, rows: &[&str]) -> Level {
    let file = json!({"version": 1, "title": title, "kind": kind, "rows": rows}).to_string();
    Reader::new(title).read(file.as_bytes()).unwrap().level
}

pub(super) fn settings() -> Settings {
    let track = |title| titled(title, "platform", &["S..G", "####"]);
    let pit = |title| titled(title, "arena", &["S......S"]);
    let rest = [pit("Pit"), track("B"), track("C"), track("D"), pit("Hole")];
    rest.into_iter().fold(Settings::new(track("A")), Settings::then).mode(Mode::Party)
}

fn party() -> (Game, ClientId, ClientId) {
    let mut game = Game::with(settings(), 0);
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    (game, ann, bob)
}

pub(super) fn run_to_phase(game: &mut Game, activity: Activity, phase: Phase) -> u32 {
    game.run_until(45.0, |game| {
        (game.world().activity(), game.world().phase()) == (activity, phase)
    })
}

pub(super) fn ballots(game: &Game) -> Vec<&str> {
    game.level().ballots().iter().map(|ballot| &*ballot.title).collect()
}

/// Votes by jumping onto a ballot's platform from the floor below it.
fn vote(game: &mut Game, client: ClientId, ballot: usize) {
    let area = game.level().ballots()[ballot].area;
    game.place(client, area.middle().x.pixels() as i32, 192);
    game.run_ticks(5);
    jump(game, client);
}

#[test]
fn races_and_arenas_take_turns_for_one_score_and_the_leader_ends_on_top_of_the_podium() {
    let (mut game, ann, bob) = party();
    for round in 1..=6 {
        assert_eq!((game.world().activity(), game.world().round_number()), (Activity::Vote, round));
        game.run_ticks(10);
        for client in [ann, bob] {
            game.tap(client, Keys::ACTION);
        }
        if round % 2 == 1 {
            run_to_phase(&mut game, Activity::Race, Phase::Playing);
            for client in [ann, bob] {
                game.hold(client, Keys::RIGHT);
                game.run_seconds(1.0);
                game.hold(client, Keys::NONE);
            }
        } else {
            run_to_phase(&mut game, Activity::Bomber, Phase::Playing);
            game.tap(if round == 2 { bob } else { ann }, Keys::ACTION);
        }
        game.run_until(20.0, |game| {
            matches!(game.world().activity(), Activity::Vote | Activity::Podium)
        });
        assert_eq!(game.world().mode(), Mode::Party);
    }
    assert_eq!(game.world().activity(), Activity::Podium);
    assert_eq!([ann, bob].map(|client| game.seat(client).score()), [5_400, 4_800]);
    game.run_seconds(1.0);
    assert!([ann, bob].iter().all(|&client| game.player(client).is_grounded()));
    assert_eq!([position(&game, ann).1, position(&game, bob).1], [144.0, 160.0]);
    run_to_phase(&mut game, Activity::Vote, Phase::Waiting);
    assert_eq!((game.world().round_number(), game.seat(ann).score()), (1, 0));
    game.agree().unwrap();
}

#[test]
fn the_level_with_the_most_votes_is_played_and_a_vote_can_be_changed() {
    let (mut game, ann, bob) = party();
    let cy = game.join("Cy");
    assert_eq!(ballots(&game), ["A", "B", "C"]);
    assert_eq!(game.session(cy).level().unwrap().ballots(), game.level().ballots());
    for (client, ballot) in [(ann, 0), (bob, 1), (cy, 0), (cy, 1)] {
        vote(&mut game, client, ballot);
    }
    game.place(bob, 0, 192);
    assert_eq!([ann, bob, cy].map(|client| game.seat(client).vote()), [Some(0), Some(1), Some(1)]);
    run_to_phase(&mut game, Activity::Race, Phase::Countdown);
    assert_eq!(game.level().title(), "B");
}

#[test]
fn each_vote_is_among_levels_of_the_other_kind_and_first_those_not_offered_yet() {
    let (mut game, ann, _) = party();
    run_to_phase(&mut game, Activity::Race, Phase::Playing);
    game.hold(ann, Keys::RIGHT);
    run_to_phase(&mut game, Activity::Vote, Phase::Waiting);
    assert_eq!(ballots(&game), ["Pit", "Hole"]);
    game.hold(ann, Keys::NONE);
    run_to_phase(&mut game, Activity::Bomber, Phase::Playing);
    game.tap(ann, Keys::ACTION);
    run_to_phase(&mut game, Activity::Vote, Phase::Waiting);
    assert_eq!(ballots(&game), ["D", "B", "C"]);
}

#[test]
fn a_vote_ends_when_every_person_is_ready_or_after_25_seconds_and_a_lone_player_is_not_hurried() {
    let mut game = Game::with(settings(), 0);
    game.join("Ann");
    game.run_seconds(40.0);
    game.connect("Bob");
    assert_eq!(run_to_phase(&mut game, Activity::Vote, Phase::Results) / 60, 25);

    let mut game = Game::with(settings().bots(3), 0);
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    for (client, ready) in
        [(ann, [true, false]), (ann, [false; 2]), (bob, [false, true]), (ann, [true; 2])]
    {
        assert_eq!(game.world().phase(), Phase::Waiting);
        game.tap(client, Keys::ACTION);
        game.run_ticks(10);
        assert_eq!([ann, bob].map(|client| game.seat(client).is_ready()), ready);
    }
    assert_eq!(game.world().phase(), Phase::Results);
}

#[test]
fn a_race_that_nobody_runs_does_not_stop_the_party() {
    let mut game = Game::with(settings(), 0);
    for name in ["Ann", "Bob"] {
        game.join(Options::player(name).blind());
    }
    run_to_phase(&mut game, Activity::Race, Phase::Playing);
    assert_eq!(game.run_until(300.0, |game| game.world().phase() == Phase::Results) / 60, 269);
}
