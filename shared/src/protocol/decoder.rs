//! Decodes every message that a server sends.

use super::EditorUpdate;
use super::messages::{
    Chair, Chat, Couch, Ghost, Goodbye, Notice, Preview, Record, RoomState, RunReport,
    UnsteadySeats, Welcome, level,
};
use super::snapshot::{SnapshotDecoder, SnapshotInfo};
use super::wire::{Malformed, Parts, ensure, take, to_client};
use crate::core::{Event, Tick};
use crate::level::Level;
use crate::world::World;

/// This is many times the size of this release's schema.
const MAX_WELCOME_BYTES: usize = 256 << 10;

/// A message from the server.
#[derive(Debug)]
#[non_exhaustive]
pub enum Received {
    /// The client has been admitted.
    Welcome(Welcome),
    /// The level of the snapshots that follow.
    Level(Box<Level>),
    /// A snapshot. [`Decoder::world`] now has its world.
    #[non_exhaustive]
    Snapshot {
        /// The snapshot's tick.
        tick: Tick,
        /// The tick of the client's newest input to have reached the server by then.
        newest_input: Tick,
        /// What happened in that tick.
        events: Vec<Event>,
    },
    /// The connection's seats after it asked for a change, and the reason if a chair was refused.
    Couch(Couch, Option<(Chair, String)>),
    /// A line of chat.
    Chat(Chat),
    /// The room's state, sent on joining and after each change.
    Room(RoomState),
    /// The level's best times, fastest first. They are valid until the next level.
    Records(Vec<Record>),
    /// The run to race against, until the next level.
    Ghost(Ghost),
    /// The connection is about to be closed.
    Goodbye(Goodbye),
    /// The seats whose links are stalling.
    #[doc(hidden)]
    UnsteadySeats(UnsteadySeats),
    /// The answer to a request for a level's preview.
    #[doc(hidden)]
    Preview(Preview),
    /// The splits and the time of a local player in a time trial.
    #[doc(hidden)]
    RunReport(RunReport),
    /// News of the level that the room edits.
    #[doc(hidden)]
    Editor(Box<EditorUpdate>),
}

/// Decodes one connection's messages in order, and keeps the world of its newest snapshot.
#[derive(Clone, Default)]
pub struct Decoder {
    /// `None` until the welcome has brought the schema.
    snapshots: Option<SnapshotDecoder>,
    notice: Option<Notice>,
}

impl Decoder {
    /// Reads the next binary frame. Returns `None` for a message from a later release. After an
    /// error, the connection must be closed.
    pub fn read(&mut self, mut frame: &[u8]) -> Result<Option<Received>, Malformed> {
        self.notice = None;
        let is_welcome = frame.first() == Some(&to_client::WELCOME);
        ensure(!is_welcome || frame.len() <= MAX_WELCOME_BYTES, "the welcome is too long")?;
        let tag = take(&mut frame)?;
        let message = match tag {
            to_client::FULL | to_client::DELTA => return self.read_snapshot(tag, frame).map(Some),
            to_client::WELCOME => {
                let (welcome, schema) = Welcome::read(&mut frame)?;
                self.snapshots = Some(SnapshotDecoder::new(schema));
                Some(Received::Welcome(welcome))
            }
            to_client::LEVEL => {
                if let Some(snapshots) = &mut self.snapshots {
                    snapshots.reset();
                }
                Some(Received::Level(Box::new(level::read(&mut frame)?)))
            }
            to_client::GOODBYE => Some(Received::Goodbye(Goodbye::read(&mut frame)?)),
            to_client::CHAT => Some(Received::Chat(Chat::read(&mut frame)?)),
            to_client::ROOM => Some(Received::Room(RoomState::read(&mut frame)?)),
            to_client::RECORDS => Some(Received::Records(Record::read(&mut frame)?)),
            to_client::GHOST => Some(Received::Ghost(Ghost::read(&mut frame)?)),
            to_client::UNSTEADY_SEATS => {
                Some(Received::UnsteadySeats(UnsteadySeats::read(&Parts::read(frame)?)?))
            }
            to_client::RUN_REPORT => {
                RunReport::read(&Parts::read(frame)?)?.map(Received::RunReport)
            }
            to_client::PREVIEW => Some(Received::Preview(Preview::read(&Parts::read(frame)?)?)),
            to_client::EDITOR => {
                EditorUpdate::read(&Parts::read(frame)?)?.map(|it| Received::Editor(it.into()))
            }
            to_client::COUCH => {
                let (couch, refusal) = Couch::read(&mut frame)?;
                Some(Received::Couch(couch, refusal))
            }
            _ => None,
        };
        let parts = Parts::read(frame)?;
        if matches!(tag, to_client::CHAT | to_client::GOODBYE | to_client::COUCH) {
            self.notice = Notice::read(&parts);
        }
        Ok(message)
    }

    /// The world of the newest snapshot, once there has been one in the current level.
    pub fn world(&self) -> Option<&World> {
        self.snapshots.as_ref()?.world()
    }

    /// The translatable form of the text in the frame that was read last: a line of chat, a goodbye
    /// or the refusal of a chair. With `None`, show the English in the message itself.
    #[doc(hidden)]
    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    fn read_snapshot(&mut self, tag: u8, frame: &[u8]) -> Result<Received, Malformed> {
        let snapshots =
            self.snapshots.as_mut().ok_or(Malformed("a snapshot came before the welcome"))?;
        let SnapshotInfo { tick, newest_input, events } = snapshots.read(tag, frame)?;
        Ok(Received::Snapshot { tick, newest_input, events })
    }
}
