//! An editor's room on real sockets.

use serde_json::json;
use stompede::server::{DocumentStore, Settings};
use stompede::shared::editing::Document;
use stompede::shared::level::LevelKind;
use stompede::shared::protocol::SaveState;

use crate::support::peer::Peer;
use crate::support::virtual_clock::{elapsed, run_tick, serve_virtual};

struct NoFile;

impl DocumentStore for NoFile {
    fn save(&mut self, _: &Document) -> SaveState {
        SaveState::Saved
    }
}

#[test]
fn a_flood_of_edits_slows_only_its_sender_and_all_of_it_arrives() {
    let template = Document::template(LevelKind::Arena, "test");
    let (_server, address) = serve_virtual(Settings::for_editing(template, NoFile));
    let (mut ann, _) = Peer::hello(&address, json!({"name": "Ann"}));
    // Any code leads to the one room.
    let (mut bob, _) = Peer::connect(&address, "other").send_hello(json!({"name": "Bob"}));
    let paint = |x, with| json!({"edit": {"paint": {"x": x, "y": 3, "with": with}}});
    // This is far past the limit on messages, and takes longer than the timeout for an acknowledgement.
    for index in 0..6_000 {
        bob.send(paint(1, ["#", "."][index % 2]));
        // The kernel's buffer may be too small for all of it, and a write must not block this thread.
        if index % 100 == 0 {
            run_tick();
        }
    }
    bob.send(paint(5, "#"));
    let began = elapsed();
    ann.send(paint(3, "#"));
    let mut seconds_until_wall_at = |x: usize| {
        ann.until(|it| it["level"]["map"][3].as_str().filter(|row| &row[x..=x] == "#").map(drop));
        (elapsed() - began).as_secs_f64()
    };
    let seconds = [3, 5].map(&mut seconds_until_wall_at);
    assert!(seconds[0] < 1.0 && seconds[1] > 10.0, "{seconds:?}");
    bob.send(json!({"chat": {"text": "still here"}}));
    assert_eq!(ann.next_of("chat")["text"], "still here");
}
