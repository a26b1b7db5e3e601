//! The round in a room: parties, crowds, those who do not play, and other kinds of client.

use std::collections::BTreeSet;

use serde_json::json;
use stompede::content;
use stompede::harness::{Command, HouseRules};
use stompede::server::{Outgoing, Room};
use stompede::shared::build::{Run, Task};
use stompede::shared::protocol::{Decoder, Hello, Notice, ToServer};
use stompede::shared::{Activity, AwardKind, Phase, WorldCommand};

use super::*;
use crate::room::json::Program;
use crate::simulation::{Simulation, house_rules, seat};

#[test]
fn a_party_goes_to_a_built_in_course_with_no_vote_and_only_if_its_rules_say_so() {
    assert!(HouseRules::for_menus().activities().all(|it| it != Activity::Build));
    let rules = house_rules(&[("activities", "build,race"), ("rounds", "3")]);
    let mut game = Game::with(settings().mode(Mode::Party).house_rules(rules), 0);
    let (ann, mut seen) = (game.join("Ann"), Vec::new());
    for _ in 0..5 {
        game.run_seconds(1.5);
        seen.push((game.world().activity(), game.level().width()));
        game.session_mut(ann).command(Command::Skip);
    }
    use Activity::{Build, Podium, Race, Vote};
    assert_eq!(seen, [(Build, 40), (Vote, 26), (Race, 30), (Build, 40), (Podium, 26)]);
}

#[test]
fn a_playlist_of_long_levels_gives_way_to_each_built_in_course_in_turn() {
    let long = content::level("clover-run").unwrap().level;
    let mut game = Game::with(Settings::new(long).mode(Mode::Build).with_lobby(true), 0);
    let (ann, mut names) = (game.join("Ann"), BTreeSet::new());
    game.session_mut(ann).command(Command::Start);
    for _ in 0..4 {
        run_to(&mut game, Stage::Pick);
        let (level, stop) = (game.level(), Default::default());
        assert_eq!(stompede::shared::bots::has_route(level, Mode::Build, &stop), Some(true));
        assert!(content::level_names().all(|it| it != level.name()));
        names.insert(level.name().to_string());
        game.session_mut(ann).command(Command::Skip);
        game.run_seconds(1.5);
    }
    assert_eq!(names.len(), 4);
}

#[test]
fn nobody_waits_for_a_player_who_is_idle_sits_out_or_has_left() {
    let settings = settings().house_rules(house_rules(&[("afk", "3")]));
    let (mut game, [ann, _, eve, zoe]) = offering(settings, &["coin"]);
    game.session_mut(eve).sit_out(Default::default(), true);
    game.leave(zoe);
    pick(&mut game, ann, "coin");
    assert!(run_to(&mut game, Stage::Place) < 3 * 60);
    place(&mut game, ann, 10, 1);
    assert!(run_to(&mut game, Stage::Race) < 4 * 60);
    game.hold(ann, Keys::RIGHT | Keys::RUN);
    assert!(run_to(&mut game, Stage::Score) < 5 * 60);
    assert!(game.world().entity(game.seat(eve).id().entity()).is_none());
}

#[test]
fn a_pause_stops_the_stage_and_new_teams_start_the_round_again_on_an_empty_course() {
    let (mut game, [ann, bob]) = offering(settings(), &["spikes", "coin"]);
    build_turn(&mut game, &[(ann, "spikes", 10, 3), (bob, "coin", 22, 3)]);
    game.session_mut(ann).command(Command::Pause(true));
    game.run_seconds(1.0);
    let left = game.world().ticks_left();
    game.run_seconds(40.0);
    assert_eq!((build(&game).stage, game.world().ticks_left()), (Stage::Race, left));
    game.session_mut(ann).command(Command::Pause(false));
    game.session_mut(ann).command(Command::Rules(vec![("teams".into(), "2".into())]));
    assert!(run_to(&mut game, Stage::Pick) < 5 * 60);
    assert_eq!((pieces(&game), game.level()), (vec![], &tunnel()));
}

#[test]
fn in_a_crowd_eight_build_in_each_turn_and_everyone_gets_a_turn() {
    let mut it = Simulation::new(tunnel(), Mode::Build, &[], 32);
    it.world = it.world.at_course(&it.level, 0);
    let mut builders = BTreeSet::new();
    for turn in 1..=4 {
        it.run_until(3_000, |it| it.world.build().unwrap().stage == Stage::Check);
        let all = it.world.site().contestants().iter();
        builders.extend(all.filter(|it| it.task != Task::Watching).map(|it| it.seat));
        assert_eq!(builders.len(), 8 * turn);
        it.world = it.world.built(&it.level, |_| false);
        it.run_until(200, |it| it.world.phase() == Phase::Playing);
        assert!(it.world.site().contestants().iter().map(|it| it.run).eq([Run::Running; 32]));
        it.step(Vec::from_iter((0..32).map(|player| WorldCommand::Respawn(seat(player)))));
    }
}

#[test]
fn the_podium_counts_a_trapped_rival_as_a_rival_hit() {
    let settings = settings().with_lobby(true).house_rules(house_rules(&[("rounds", "1")]));
    let with_seed = |seed| {
        let mut game = Game::with(settings.clone(), seed);
        let clients @ [ann, _] = ["Ann", "Bob"].map(|name| game.join(name));
        game.session_mut(ann).command(Command::Start);
        run_to(&mut game, Stage::Pick);
        card_of(&game, "spikes").and(card_of(&game, "coin")).map(|_| (game, clients))
    };
    let (mut game, [ann, bob]) = (0..100).find_map(with_seed).unwrap();
    build_turn(&mut game, &[(ann, "spikes", 10, 3), (bob, "coin", 22, 1)]);
    game.hold(bob, Keys::RIGHT);
    game.run_seconds(4.0);
    game.session_mut(ann).command(Command::Skip);
    game.run_until(2.0, |game| game.world().activity() == Activity::Podium);
    assert_eq!(game.world().awards()[0].kind, AwardKind::Rivals);
}

#[test]
fn an_outdated_client_is_told_to_update_and_is_not_waited_for() {
    let mut room = Room::new(settings(), 0);
    let (old, ann, mut hello) = (room.connect(1), room.connect(0), Hello::default());
    (hello.names, hello.older_rules) = (vec!["Old".into()], Some(1));
    room.handle_binary(old, &ToServer::Hello(hello).encode());
    room.handle_text(ann, r#"{"hello": {"name": "Ann"}}"#);
    (0..5).for_each(|_| room.tick());
    room.handle_text(ann, r#"{"input": {"keys": ["jump"]}}"#);
    (0..5).for_each(|_| room.tick());
    assert_eq!(room.world().build().unwrap().stage, Stage::Place);
    assert_eq!(room.world().site().contestants().len(), 1);
    let (mut decoder, mut is_told) = (Decoder::default(), false);
    while let Some((_, outgoing)) = room.poll_outgoing() {
        if let Outgoing::Binary(frame) = outgoing {
            decoder.read(&frame).unwrap();
            is_told |= decoder.notice() == Some(&Notice::new("update-needed"));
        }
    }
    assert!(is_told);
}

#[test]
fn a_program_sees_the_offer_and_its_preview_and_builds_by_keys() {
    let mut program = Program::with(settings());
    let press = |program: &mut Program| {
        for keys in [&["jump"][..], &[]] {
            program.hold(keys);
            program.run(3);
        }
        program.snapshot["build"].clone()
    };
    let placing = press(&mut program);
    let (preview, piece) = (&placing["players"][0]["preview"], &placing["offer"][0]);
    assert_eq!((&placing["stage"], &preview["obstacle"]), (&json!("place"), &json!(null)));
    let built = json!([{"piece": piece, "owner": 1, "cells": preview["cells"], "status": "built"}]);
    let ready = press(&mut program);
    assert_eq!((&ready["stage"], &ready["pieces"]), (&json!("ready"), &built));
    assert_eq!(program.snapshot["activity"], "build");
}
