//! Editing by the JSON protocol.

use serde_json::{Value, json};
use stompede::harness::Settings;
use stompede::server::{ConnectionId, Outgoing, Room};

use super::support::{YARD, document, editing};
use crate::support::level;

struct Program {
    room: Room,
    id: ConnectionId,
}

impl Program {
    fn join(settings: Settings, hello: Value) -> Program {
        let mut room = Room::new(settings, 0);
        let mut program = Program { id: room.connect(0), room };
        program.send(json!({"hello": hello}));
        program
    }

    fn send(&mut self, message: Value) {
        self.room.handle_text(self.id, &message.to_string());
    }

    fn paint(&mut self, x: i64, y: i64, with: &str) {
        self.send(json!({"edit": {"paint": {"x": x, "y": y, "with": with}}}));
    }

    /// Runs the room, and returns the content of each message of this kind.
    fn collect(&mut self, ticks: u32, kind: &str) -> Vec<Value> {
        let mut found = Vec::new();
        for _ in 0..ticks {
            self.room.tick();
            while let Some((_, outgoing)) = self.room.poll_outgoing() {
                match outgoing {
                    Outgoing::Text(text) => found
                        .extend(serde_json::from_str::<Value>(&text).unwrap().get(kind).cloned()),
                    Outgoing::Ping(payload) => self.room.handle_pong(self.id, &payload),
                    other => panic!("{other:?}"),
                }
            }
        }
        found
    }

    fn last(&mut self, kind: &str) -> Value {
        self.collect(30, kind).pop().unwrap_or_default()
    }
}

fn ann() -> Program {
    let mut ann = Program::join(editing(document(&YARD)), json!({"name": "Ann"}));
    assert_eq!(ann.last("snapshot")["activity"], "edit");
    ann
}

#[test]
fn a_program_paints_undoes_and_redoes_and_gets_the_level_again_and_each_verdict() {
    let mut ann = ann();
    ann.paint(4, 0, "#");
    ann.paint(4, 1, "#");
    let check = ann.last("check");
    assert_eq!((&check["route"], &check["furthest"]), (&json!(false), &json!({"x": 3, "y": 1})));
    ann.send(json!({"edit": {"undo": true}}));
    assert_eq!(ann.last("level")["map"], json!(["....#...", "........", "########"]));
    ann.send(json!({"edit": {"redo": true}}));
    ann.paint(4, 0, ".");
    ann.paint(9, 2, "#");
    assert_eq!(ann.last("level")["map"], json!(["..........", "....#.....", "########.#"]));
    ann.paint(4, 1, "j");
    assert_eq!(ann.last("snapshot")["entities"][1]["kind"], "spring");
    ann.paint(4, 1, ".");
    assert_eq!(ann.last("check")["route"], true);
}

#[test]
fn the_level_comes_again_at_most_five_times_a_second() {
    let mut ann = ann();
    let mut ticks_with_a_level = Vec::new();
    for tick in 0..120 {
        ann.paint(tick, 0, "o");
        ticks_with_a_level.extend(ann.collect(1, "level").iter().map(|_| tick));
    }
    assert!(ticks_with_a_level.len() >= 8, "{ticks_with_a_level:?}");
    assert!(ticks_with_a_level.is_sorted_by(|a, b| b - a >= 12), "{ticks_with_a_level:?}");
}

#[test]
fn a_refused_edit_is_explained_and_changes_nothing() {
    let mut ann = ann();
    for (x, y, with, code) in [
        (1, 0, "é", "unknown-symbol"),
        (1, 0, "##", "unknown-symbol"),
        (-1, 0, "#", "negative-cell"),
        (16_384, 0, "#", "edit-too-large"),
        (i64::MAX, i64::MAX, "w", "edit-too-large"),
        (4_000, 2_000, "#", "edit-file-too-large"),
    ] {
        ann.paint(x, y, with);
        assert_eq!(ann.last("chat")["notice"]["code"], code);
    }
    assert!(ann.room.document() == Some(&document(&YARD)));

    for (settings, hello, code) in [
        (editing(document(&YARD)), json!({"spectate": true}), "no-seat-to-edit"),
        (Settings::new(level(&YARD)), json!({}), "no-editor"),
    ] {
        let mut program = Program::join(settings, hello);
        program.paint(1, 0, "#");
        assert_eq!(program.last("chat")["notice"]["code"], code);
    }
}

#[test]
fn a_program_lists_the_authors_closes_the_editor_to_others_and_reverts_someone() {
    let mut ann = ann();
    ann.paint(1, 0, "#");
    ann.send(json!({"command": {"allow_edits": false}}));
    let author = json!({"id": 1, "name": "Ann", "seat": 1, "may_edit": true, "can_undo": true, "can_redo": false});
    assert_eq!(
        ann.collect(60, "editor").pop().unwrap(),
        json!({"authors": [author], "open": false, "saved": true, "error": null, "warnings": []})
    );
    ann.send(json!({"command": {"revert": 1}}));
    assert_eq!(ann.last("level")["map"][0], "........");
}
