//! The message by which a room's owner brings a level of their own.

use crate::protocol::wire::{Malformed, Parts, put_part, to_server};

const CHUNK: u8 = 0;

/// One piece of a level's code. A piece at offset 0 begins a new upload.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UploadChunk {
    /// The length of the whole code.
    pub total: u32,
    /// Where in the code this piece begins.
    pub offset: u32,
    /// Whether the room is to play the level, or in the lobby to choose it, once it has arrived.
    pub should_play: bool,
    /// The piece.
    pub text: String,
}

impl UploadChunk {
    pub(super) fn encode(&self) -> Vec<u8> {
        let mut frame = vec![to_server::UPLOAD];
        put_part(&mut frame, CHUNK, &[(self.total, self.offset, self.should_play, &self.text)]);
        frame
    }

    pub(super) fn read(parts: &Parts) -> Result<Option<UploadChunk>, Malformed> {
        let chunk = parts.bounded_list::<1, (_, _, _, &str)>(CHUNK)?.pop();
        Ok(chunk.map(|(total, offset, should_play, text)| UploadChunk {
            total,
            offset,
            should_play,
            text: text.into(),
        }))
    }
}
