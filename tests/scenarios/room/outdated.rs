//! A client of the first release in a room with a lobby, which it knows nothing of.

use stompede::harness::{Command, Keys, Mode, Settings};
use stompede::server::{ConnectionId, Outgoing, Room};
use stompede::shared::protocol::{Decoder, Hello, Inputs, Received, ToServer};
use stompede::shared::{Activity, Input};

use super::skipping::course;
use crate::editing::support::{document, editing};

pub(crate) struct Outdated {
    pub(crate) room: Room,
    id: ConnectionId,
    decoder: Decoder,
    pub(crate) chat: Vec<String>,
}

impl Outdated {
    pub(crate) fn join(mut room: Room) -> Outdated {
        let (id, mut hello) = (room.connect(1), Hello::default());
        (hello.names, hello.older_rules) = (vec!["Old".into()], Some(1));
        room.handle_binary(id, &ToServer::Hello(hello).encode());
        Outdated { room, id, decoder: Decoder::default(), chat: Vec::new() }
    }

    /// Presses these keys, and holds them for this many ticks.
    pub(crate) fn play(&mut self, keys: Keys, ticks: u32) {
        let mut input = Input::default();
        input.hold(keys);
        for _ in 0..ticks {
            let now = self.room.world().tick();
            let inputs = Inputs::new(now.after(1), now, vec![input.take()]);
            self.room.handle_binary(self.id, &ToServer::Inputs(inputs).encode());
            self.room.tick();
            while let Some((to, outgoing)) = self.room.poll_outgoing() {
                if let Outgoing::Binary(frame) = outgoing
                    && to == self.id
                    && let Some(Received::Chat(line)) = self.decoder.read(&frame).unwrap()
                {
                    self.chat.push(line.text);
                }
            }
        }
    }
}

fn lobby() -> Room {
    Room::new(Settings::new(course("a")).with_lobby(true), 0)
}

#[test]
fn an_outdated_guest_is_told_of_the_lobby_and_of_a_pause_that_began_before_it_came() {
    let mut room = lobby();
    let ann = room.connect(0);
    room.handle_text(ann, r#"{"hello": {"name": "Ann"}}"#);
    room.handle_text(ann, r#"{"command": {"pause": true}}"#);
    let mut old = Outdated::join(room);
    old.play(Keys::NONE, 5);
    old.room.handle_text(ann, r#"{"command": {"start": true}}"#);
    old.play(Keys::NONE, 200);
    assert!(old.chat[0].starts_with("This is the lobby, before a game of coop"), "{:?}", old.chat);
    assert_eq!(old.chat[1..], ["The game is paused", "Ann has started the game"]);
    old.play(Keys::RIGHT, 240);
    assert!(old.room.world().seats()[1].time().is_some());
}

#[test]
fn an_outdated_owner_leaves_the_lobby_by_being_ready_or_by_beginning_a_game() {
    let mut old = Outdated::join(lobby());
    old.play(Keys::NONE, 300);
    assert_eq!(old.room.world().activity(), Activity::Lobby);
    old.play(Keys::ACTION, 200);
    assert_eq!(old.room.world().activity(), Activity::Coop);

    let mut old = Outdated::join(lobby());
    old.play(Keys::NONE, 5);
    let race = ToServer::Command(Command::Play(Some(Mode::Race), None));
    old.room.handle_binary(old.id, &race.encode());
    old.play(Keys::NONE, 200);
    assert_eq!(old.room.world().activity(), Activity::Race);
}

#[test]
fn an_outdated_client_is_told_once_that_its_player_is_idle() {
    let mut old = Outdated::join(lobby());
    old.play(Keys::NONE, 35 * 60);
    let told = "Old is idle, and takes no points or starts. Press a key to play again";
    assert_eq!(old.chat[1..], [told]);
}

#[test]
fn in_an_editor_it_is_told_once_and_plays_on_each_new_version_of_the_level() {
    let mut room = Room::new(editing(document(&["..........", "S#.......G", "##########"])), 0);
    let ann = room.connect(0);
    room.handle_text(ann, r#"{"hello": {"name": "Ann"}}"#);
    let mut old = Outdated::join(room);
    for x in [5, 1] {
        let with = if x == 1 { "." } else { "#" };
        let paint = serde_json::json!({"edit": {"paint": {"x": x, "y": 1, "with": with}}});
        old.room.handle_text(ann, &paint.to_string());
        old.play(Keys::RIGHT, 90);
    }
    assert_eq!(old.decoder.world().unwrap().players()[1].cell().x, 4);
    assert!(old.chat.len() == 1 && old.chat[0].contains("being built"), "{:?}", old.chat);
}

#[test]
fn an_outdated_client_cannot_restart_so_its_time_trial_moves_on_by_itself() {
    let settings = Settings::new(course("a")).then(course("b")).mode(Mode::Trial);
    let mut old = Outdated::join(Room::new(settings, 0));
    old.play(Keys::RIGHT, 400);
    assert!(old.room.world().seats()[0].time().is_some());
    old.play(Keys::NONE, 420);
    assert_eq!(old.room.level().name(), "b");
}
