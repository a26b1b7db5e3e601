//! The JSON protocol's lobby: starting, skipping, pausing, idleness, awards and the rest.

use serde_json::{Value, json};
use stompede::harness::{Mode, Settings};
use stompede::server::{Outgoing, Room};

use super::json::Program;
use super::skipping::course;

fn lobby() -> Settings {
    Settings::new(course("a")).then(course("b")).mode(Mode::Race).with_lobby(true)
}

/// Sends a message, and returns these fields of the next snapshot.
fn after(program: &mut Program, message: Value, names: &[&str]) -> Value {
    program.send(message);
    program.run(1);
    names.iter().map(|&name| program.snapshot[name].clone()).collect()
}

#[test]
fn a_program_sets_rules_starts_pauses_and_skips_its_way_to_the_podium_and_back() {
    let mut ann = Program::with(lobby());
    let rules = json!({"rounds": 2, "levels": ["a", "b"], "handicap": "Ann", "afk": 1});
    let state =
        after(&mut ann, json!({"command": {"rules": rules}}), &["activity", "rounds", "rules"]);
    assert_eq!((&state[0], &state[1]), (&json!("lobby"), &json!(2)));
    assert_eq!((&state[2]["levels"], &state[2]["handicap"]), (&json!("a,b"), &json!("Ann")));
    ann.run(61);
    assert_eq!(ann.fields("player", &["afk", "ready", "handicap"]), json!([true, false, true]));
    ann.hold(&["action"]);
    ann.run(1);
    assert_eq!(ann.fields("player", &["afk", "ready"]), json!([false, true]));

    after(&mut ann, json!({"command": {"start": true}}), &[]);
    assert_eq!(ann.chat["notice"], json!({"code": "owner-started-game", "args": {"owner": "Ann"}}));
    ann.run(181);
    for (pause, expected) in
        [(true, json!(["race", true, 180])), (false, json!(["race", false, null]))]
    {
        let command = json!({"command": {"pause": pause}});
        assert_eq!(after(&mut ann, command, &["activity", "paused", "pause_left"]), expected);
    }

    ann.hold(&["right"]);
    ann.run(200);
    let points = ann.fields("player", &["round_points", "score"]);
    assert!(points[0].as_u64() > Some(0) && points[0] == points[1], "{points}");
    for expected in ["race", "podium", "lobby"] {
        after(&mut ann, json!({"command": {"skip": true}}), &[]);
        ann.run(1);
        assert_eq!(ann.snapshot["activity"], expected);
        let award = json!([{"id": 1, "kind": "finishes", "count": 1, "best": true}]);
        assert_eq!(ann.snapshot.get("awards"), Some(&award).filter(|_| expected == "podium"));
    }
}

#[test]
fn a_program_wears_a_hat_says_a_phrase_and_sits_out() {
    let mut ann = Program::with(lobby().with_lobby(false));
    after(&mut ann, json!({"hat": 4}), &[]);
    for hat in [-1, 21, 256] {
        after(&mut ann, json!({"hat": hat}), &[]);
        assert_eq!(ann.chat.take()["notice"], json!({"code": "unknown-hat", "args": {"max": 20}}));
    }
    after(&mut ann, json!({"phrase": "good-game"}), &[]);
    let notice = json!({"code": "phrase-good-game", "args": {}});
    assert_eq!(ann.chat, json!({"from": 1, "text": "Good game!", "notice": notice}));
    let state = after(&mut ann, json!({"sit_out": true}), &["entities", "waiting"]);
    let waiting = ["id", "hat", "sitting_out"].map(|name| state[1][0][name].clone());
    assert_eq!((&state[0], json!(waiting)), (&json!([]), json!([1, 4, true])));
}

#[test]
fn a_program_hands_the_room_over_and_is_shown_the_votes_of_one_that_has_no_owner() {
    let send_as_first_of_two = |settings, message: Value| {
        let mut room = Room::new(settings, 0);
        let ids = [0, 1].map(|token| room.connect(token));
        ids.into_iter().for_each(|id| room.handle_text(id, r#"{"hello": {}}"#));
        room.handle_text(ids[0], &message.to_string());
        room.tick();
        let texts = std::iter::from_fn(|| room.poll_outgoing()).filter_map(|(_, it)| match it {
            Outgoing::Text(text) => serde_json::from_str::<Value>(&text).ok(),
            _ => None,
        });
        Vec::from_iter(texts)
    };
    let last = send_as_first_of_two(lobby(), json!({"command": {"hand_over": 2}})).pop().unwrap();
    assert_eq!((&last["snapshot"]["owner"], last["snapshot"].get("skip")), (&json!(2), None));
    let start = json!({"command": {"start": true}});
    let last = send_as_first_of_two(lobby().without_owners(), start).pop().unwrap();
    assert_eq!(last["snapshot"]["skip"], json!({"votes": 1, "needed": 2}));
    let refused = &send_as_first_of_two(lobby(), json!({"phrase": "boo"}))[2]["refused"];
    assert!(refused["reason"].as_str().unwrap().contains("the phrases are hello, ready,"));
}
