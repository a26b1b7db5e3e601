//! A room that edits a level, and ways to paint in it and to read its rows.

use std::sync::{Arc, Mutex};

use serde_json::{Value, json};
use stompede::client::EditorReplica;
use stompede::harness::{Chair, ClientId, Game, Lag, Options, Player, Settings};
use stompede::server::DocumentStore;
use stompede::shared::Cell;
use stompede::shared::editing::{Brush, Document, Edit};
use stompede::shared::formats::Reader;
use stompede::shared::protocol::SaveState;

pub(super) const YARD: [&str; 3] = ["........", "S......G", "########"];

/// A store that keeps every document that it saves. Clones share them.
#[derive(Clone, Default)]
pub(super) struct Saves {
    pub(super) documents: Arc<Mutex<Vec<Document>>>,
    pub(super) failure: Arc<Mutex<Option<String>>>,
}

impl DocumentStore for Saves {
    fn save(&mut self, document: &Document) -> SaveState {
        if let Some(cause) = self.failure.lock().unwrap().clone() {
            return SaveState::Failed(cause);
        }
        self.documents.lock().unwrap().push(document.clone());
        SaveState::Saved
    }
}

pub(crate) fn document(rows: &[impl AsRef<str>]) -> Document {
    let file = json!({"version": 2, "rows": Vec::from_iter(rows.iter().map(AsRef::as_ref))});
    Reader::new("yard.json").read_document(file.to_string().as_bytes()).unwrap()
}

pub(crate) fn editing(document: Document) -> Settings {
    Settings::for_editing(document, Saves::default())
}

pub(super) fn builder(name: &str, round_trip: u64) -> Player {
    Player::from(Options::player(name).with_editor()).lag(Lag::millis(round_trip))
}

/// Ann, who is the owner, and Bob in an editor, both with this round trip.
pub(super) fn ann_and_bob(document: Document, round_trip: u64) -> (Game, ClientId, ClientId) {
    let mut game = Game::with(editing(document), 0);
    let [ann, bob] = ["Ann", "Bob"].map(|name| game.join(builder(name, round_trip)));
    game.run_seconds(0.5);
    (game, ann, bob)
}

pub(super) fn replica(game: &Game, client: ClientId) -> &EditorReplica {
    game.session(client).editor().unwrap()
}

/// The edit that paints one cell with a character of the built-in legend.
pub(super) fn stroke(game: &Game, client: ClientId, (x, y): (i32, i32), symbol: char) -> Edit {
    let (brush, seat) = (Brush::for_symbol(symbol).unwrap(), game.session(client).seat().unwrap());
    let changes = replica(game, client).document().paint(&brush, [Cell { x, y }], seat);
    Edit::Apply { changes, continues_step: false }
}

#[track_caller]
pub(super) fn paint(game: &mut Game, client: ClientId, cell: (i32, i32), symbol: char) {
    let edit = stroke(game, client, cell, symbol);
    send(game, client, edit);
}

#[track_caller]
pub(super) fn send(game: &mut Game, client: ClientId, edit: Edit) {
    game.session_mut(client).edit(Chair::default(), edit).unwrap();
}

/// The rows of the file that a document with one layer is saved as.
pub(super) fn rows(document: &Document) -> Vec<String> {
    let mut file: Value = serde_json::from_str(&document.to_json()).unwrap();
    serde_json::from_value(file["rows"].take()).unwrap()
}

/// The top row, as a client shows it.
pub(super) fn top_row(game: &Game, client: ClientId) -> String {
    rows(replica(game, client).document()).remove(0)
}

pub(super) fn last_chat(game: &Game, client: ClientId) -> &str {
    &game.chat(client).last().unwrap().text
}
