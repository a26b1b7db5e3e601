//! A real room and its players' sessions on a virtual clock, for testing the screens over a game.

use std::time::Duration;

use stompede_server::{ConnectionId, DocumentStore, Outgoing, Room, Settings};
use stompede_shared::editing::Document;
use stompede_shared::formats::Reader;
use stompede_shared::protocol::SaveState;
use stompede_shared::{Mode, Tick, World};

use crate::session::{Options, Session};

pub(crate) struct TestRoom {
    room: Room,
    /// In the order in which they joined.
    pub(crate) sessions: Vec<Session>,
    connections: Vec<ConnectionId>,
    now: Duration,
}

/// Races on the levels `meadow`, `cave` and `keep`.
pub(crate) fn three_races() -> Settings {
    let level = |name: &str| {
        let json = br########"{"rows": ["S.....G", "#######"]}"########;
        Reader::new(format!("{name}.json")).read(json).unwrap().level
    };
    let settings = Settings::new(level("meadow")).then(level("cave")).then(level("keep"));
    settings.mode(Mode::Race)
}

/// A room that edits a document, and saves it nowhere.
pub(crate) fn editing(document: Document) -> Settings {
    struct NoStore;
    impl DocumentStore for NoStore {
        fn save(&mut self, _: &Document) -> SaveState {
            SaveState::Saved
        }
    }
    Settings::for_editing(document, NoStore)
}

impl TestRoom {
    pub(crate) fn new(settings: Settings, names: &[&str]) -> TestRoom {
        let (room, now) = (Room::new(settings, 0), Duration::ZERO);
        let mut room = TestRoom { room, sessions: Vec::new(), connections: Vec::new(), now };
        for &name in names {
            room.connections.push(room.room.connect(room.sessions.len() as u128));
            room.sessions.push(Session::new(Options::player(name).with_editor(), room.now));
            room.run_seconds(0.5);
        }
        room
    }

    pub(crate) fn run_seconds(&mut self, seconds: f64) {
        for _ in 0..(seconds * f64::from(Tick::PER_SECOND)) as u32 {
            self.now += Tick::PERIOD;
            for (session, &id) in self.sessions.iter_mut().zip(&self.connections) {
                session.update(self.now);
                while let Some(frame) = session.poll_frame() {
                    self.room.handle_binary(id, &frame);
                }
            }
            self.room.tick();
            while let Some((id, message)) = self.room.poll_outgoing() {
                let index = self.connections.iter().position(|&it| it == id);
                if let (Some(index), Outgoing::Binary(frame)) = (index, message) {
                    self.sessions[index].handle_frame(&frame, self.now);
                }
            }
        }
    }

    pub(crate) fn world(&self) -> &World {
        self.room.world()
    }

    /// A rule's value, as the last player to join was told it.
    pub(crate) fn rule(&self, key: &str) -> &str {
        let rules = &self.sessions.last().unwrap().room().rules;
        &rules.iter().find(|it| it.0 == key).expect("the room has the rule").1
    }
}
