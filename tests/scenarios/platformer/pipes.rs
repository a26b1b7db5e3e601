//! Pipes within a level, and pipes and triggers that lead to another.

use std::io::ErrorKind;

use serde_json::{Value, json};
use stompede::harness::{EventKind, Game, Keys, Lag, Level, Mode, Player, Settings, State};
use stompede::shared::formats::Reader;

use crate::support::{level, level_with, level_with_pipes, position};

#[test]
fn pressing_down_on_a_pipe_carries_a_player_to_its_other_end_with_no_correction() {
    let mut game = Game::new(level_with_pipes(&["SU...#..V..G", "############"]));
    let ann = game.join(Player::named("Ann").lag(Lag::millis(250)));
    game.hold(ann, Keys::DOWN);
    game.run_seconds(2.0);
    assert_eq!(position(&game, ann), (1.0, 0.0), "it is too far from the pipe");
    let corrections = game.session(ann).stats().corrections;
    game.hold(ann, Keys::DOWN | Keys::RIGHT);
    game.run_until(1.0, |game| game.player(ann).state() == State::Pipe);
    game.hold(ann, Keys::NONE);
    game.run_seconds(1.0);
    assert_eq!((position(&game, ann), game.player(ann).state()), ((137.0, 0.0), State::Idle));
    assert_eq!(game.event_kinds(ann, ann), [EventKind::EnteredPipe]);
    assert_eq!(game.session(ann).stats().corrections, corrections);
}

#[test]
fn a_pipe_may_lie_on_its_side_or_hang_from_a_ceiling() {
    let legend = json!({
        "U": {"entity": "pipe", "props": {"dir": "right", "to": "v"}},
        "V": {"entity": "pipe", "id": "v", "props": {"dir": "up"}},
    });
    let mut game =
        Game::new(level_with(legend, &["...#.##..", "...#.V...", "S.U#....G", "#########"]));
    let ann = game.join("Ann");
    game.hold(ann, Keys::RIGHT);
    game.run_until(1.0, |game| game.player(ann).state() == State::Pipe);
    game.hold(ann, Keys::UP);
    game.run_seconds(1.5);
    assert_eq!(position(&game, ann), (89.0, 32.0));
}

/// Reads a level from a folder whose only other file is `cellar.json`.
fn read(name: &str, file: Value) -> (Level, Vec<String>) {
    let reader = Reader::new(name).files(|path| {
        if path.ends_with("cellar.json") { Ok(Vec::new()) } else { Err(ErrorKind::NotFound.into()) }
    });
    let reading = reader.read(file.to_string().as_bytes()).unwrap();
    (reading.level, reading.warnings.iter().map(ToString::to_string).collect())
}

/// A house and its cellar, linked by `pipe-portal` entities as in the tutorial's level format.
fn house(mode: Mode) -> Game {
    let portal = |pos: [i32; 2], props: Value| json!({"name": "pipe-portal", "id": pos[0].to_string(), "pos": pos, "props": props});
    let way_down =
        portal([4, 14], json!({"dir": "DOWN", "goesTo": {"name": "cellar"}, "backTo": "100"}));
    let entities = [way_down, portal([100, 16], json!({"dir": "UP"}))];
    let (house, _) =
        read("house.json", json!({"rows": ["S..........G", "############"], "entities": entities}));
    let way_out = portal([46, 8], json!({"dir": "RIGHT"}));
    let (cellar, _) =
        read("cellar.json", json!({"rows": ["...#..", "S..#.G", "######"], "entities": [way_out]}));
    Game::with(Settings::new(house).beside(cellar).then(level(&["SG", "##"])).mode(mode), 0)
}

#[test]
fn a_pipe_that_names_a_level_takes_the_room_there_and_its_exit_brings_the_room_back() {
    let mut game = house(Mode::Coop);
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    game.hold(ann, Keys::DOWN);
    game.run_until(9.0, |game| game.level().name() == "cellar");
    game.hold(ann, Keys::NONE);
    game.hold(bob, Keys::RIGHT);
    game.run_until(2.0, |game| game.player(bob).state() == State::Finished);
    game.hold(bob, Keys::NONE);
    game.run_until(12.0, |game| game.level().name() == "house");
    assert_eq!([ann, bob].map(|client| position(&game, client)), [(105.0, 0.0); 2]);
    game.hold(ann, Keys::RIGHT);
    game.run_until(13.0, |game| game.level().name() == "rows");
    game.agree().unwrap();
}

#[test]
fn in_a_race_no_pipe_leads_to_another_level() {
    let mut game = house(Mode::Race);
    let ann = game.join("Ann");
    game.hold(ann, Keys::DOWN);
    game.run_seconds(1.0);
    assert_eq!((game.player(ann).state(), game.level().name()), (State::Idle, "house"));
}

#[test]
fn a_trigger_leads_to_the_level_beside_it_and_one_that_names_no_such_file_is_warned_of() {
    let yard = |name| {
        let triggers = [json!({"type": "goto", "name": name, "pos": [48, 0]})];
        read("yard.json", json!({"rows": ["S..........G", "############"], "triggers": triggers}))
    };
    let (cellar, _) = read("cellar.json", json!({"rows": ["S....G", "######"]}));
    let mut game = Game::with(Settings::new(yard("cellar").0).beside(cellar), 0);
    let ann = game.join("Ann");
    game.hold(ann, Keys::RIGHT);
    game.run_until(1.0, |game| game.level().name() == "cellar");

    for name in ["attic", "../cellar"] {
        let (level, warnings) = yard(name);
        let warning = format!(
            "yard.json: there is no level {name:?} beside this one, so nothing leads there (at triggers[0].name)"
        );
        assert_eq!((level.doors().count(), warnings), (0, vec![warning]));
    }
}
