//! A position in a replay. Playback only decodes snapshots, and never simulates.

use std::sync::Arc;

use super::Replay;
use crate::core::{Event, SeatId};
use crate::level::Level;
use crate::protocol::decoder::{Decoder, Received};
use crate::protocol::wire::{Malformed, take, to_client};
use crate::world::World;

/// A cursor on one snapshot of a [`Replay`]. Clone it to come back to that snapshot later.
#[derive(Clone)]
pub struct Playhead {
    /// The byte offset of the next frame.
    offset: usize,
    position: u32,
    decoder: Decoder,
    level: Arc<Level>,
    owner: Option<SeatId>,
    events: Vec<Event>,
}

impl Playhead {
    pub(super) fn at_start(frames: &[u8]) -> Result<Playhead, String> {
        let (mut rest, mut decoder) = (frames, Decoder::default());
        let (mut level, mut owner) = (None::<Arc<Level>>, None);
        while let Ok(frame @ [_, ..]) = take::<&[u8]>(&mut rest) {
            match (decoder.read(frame).map_err(|error| error.to_string())?, &mut level) {
                (Some(Received::Level(new)), _) => level = Some(Arc::from(new)),
                (Some(Received::Room(state)), _) => owner = state.owner,
                (Some(Received::Snapshot { events, .. }), Some(level)) => {
                    let (offset, level) = (frames.len() - rest.len(), level.clone());
                    return Ok(Playhead { offset, position: 0, decoder, level, owner, events });
                }
                _ => {}
            }
        }
        Err("it ends before its first snapshot".into())
    }

    /// Advances to the next snapshot of `replay`, which must be the one that this playhead came
    /// from. Returns false at the end. After an error, its world may be wrong.
    pub fn advance(&mut self, replay: &Replay) -> Result<bool, Malformed> {
        let mut rest = replay.frames.get(self.offset..).unwrap_or_default();
        while let Ok(frame @ [tag, ..]) = take::<&[u8]>(&mut rest) {
            self.offset = replay.frames.len();
            // A second welcome or level would leave the decoder with no world.
            if [to_client::WELCOME, to_client::LEVEL].contains(tag) {
                return Err(Malformed("a replay has one level"));
            }
            match self.decoder.read(frame)? {
                Some(Received::Room(state)) => self.owner = state.owner,
                Some(Received::Snapshot { events, .. }) => {
                    self.offset -= rest.len();
                    (self.position, self.events) = (self.position + 1, events);
                    return Ok(true);
                }
                _ => {}
            }
        }
        Ok(false)
    }

    /// The number of snapshots before this one.
    pub fn position(&self) -> u32 {
        self.position
    }

    /// The world in this snapshot.
    pub fn world(&self) -> &World {
        self.decoder.world().expect("a playhead is always on a snapshot")
    }

    /// What happened in this tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The level.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Who owned the room.
    pub fn owner(&self) -> Option<SeatId> {
        self.owner
    }
}
