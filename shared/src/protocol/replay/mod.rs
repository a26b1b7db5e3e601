//! Replay files: a header line, followed by the compressed frames that a spectator would have
//! received.
//!
//! `docs/replays.md` describes the bytes.

mod file_name;
mod playhead;
mod summary;
mod writer;

#[doc(hidden)]
pub use crate::compat::replay::*;
#[doc(hidden)]
pub use file_name::FileName;
pub use playhead::Playhead;
#[doc(hidden)]
pub use summary::Summary;
pub use writer::{ReplayChunk, Writer};

use std::io::{self, BufRead, Read};

use flate2::{Decompress, FlushDecompress, Status};
use serde::{Deserialize, Serialize};

use super::wire::{MAX_TEXT_LEN, take, to_client};
use crate::core::{Seat, printable};
use crate::level::Level;
use crate::world::World;

/// The extension of a replay's file name.
pub const EXTENSION: &str = "replay";

const MAGIC: &str = "stompede-replay ";
const VERSION: u32 = 1;
const MAX_HEADER_LEN: u64 = 4 << 10;
const MAX_NAMES: usize = 8;
/// The limit on the decompressed frames. It is over twice what a server writes to one file.
const MAX_BYTES: u64 = 128 << 20;

/// Why a file cannot be played.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Unplayable {
    /// The file is not a replay.
    #[error("it is not a Stompede replay")]
    Foreign,
    /// The file has this later version of the format.
    #[error("it is a version {0} replay, from a later Stompede")]
    Later(u32),
    /// The file is too damaged to show anything, for this reason.
    #[error("it is damaged: {0}")]
    Damaged(String),
    /// The file could not be read.
    #[error(transparent)]
    Unreadable(#[from] std::io::Error),
}

/// The summary of a replay that lists show. Its texts are safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Header {
    /// The level's title.
    pub title: String,
    /// The [name](crate::Activity::name) of what was played.
    pub activity: String,
    /// The names of the first few players at the start of the round.
    pub players: Vec<String>,
    /// It is filled in as the file is closed. The first release wrote none.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summary: Option<Summary>,
}

impl Header {
    /// Returns the header for the round that this world is in.
    pub fn of(world: &World, level: &Level) -> Header {
        let mut seats = Vec::from_iter(world.seats());
        seats.sort_by_key(|seat| seat.is_bot());
        let players = seats.iter().take(MAX_NAMES).map(|seat| seat.name().into()).collect();
        let title = printable(level.title(), MAX_TEXT_LEN);
        Header { title, activity: world.activity().name().into(), players, summary: None }
    }

    /// Reads only the first line of a file.
    pub fn read(file: &mut impl BufRead) -> Result<Header, Unplayable> {
        let mut line = Vec::new();
        file.take(MAX_HEADER_LEN).read_until(b'\n', &mut line)?;
        let line = String::from_utf8_lossy(&line);
        let (version, json) = line
            .strip_prefix(MAGIC)
            .and_then(|it| it.split_once(' '))
            .ok_or(Unplayable::Foreign)?;
        match version.parse() {
            Ok(VERSION) => {}
            Ok(later) if later > VERSION => return Err(Unplayable::Later(later)),
            _ => return Err(Unplayable::Foreign),
        }
        let header: Header = serde_json::from_str(json)
            .map_err(|_| Unplayable::Damaged("its heading cannot be read".into()))?;
        Ok(Header {
            title: printable(&header.title, MAX_TEXT_LEN),
            activity: printable(&header.activity, MAX_TEXT_LEN),
            players: header.players.iter().map(|it| printable(it, Seat::MAX_NAME_LEN)).collect(),
            summary: header.summary,
        })
    }
}

/// How a file ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The server closed the file normally.
    Whole,
    /// The file is still being written, or its server was killed. What it holds is valid.
    CutShort,
    /// The file is damaged for this reason, so playback may be wrong.
    Damaged(String),
}

/// One recorded round, decompressed.
pub struct Replay {
    frames: Vec<u8>,
    length: u32,
    ending: Ending,
    start: Playhead,
}

/// Appends everything that decompresses before any error. `ZlibDecoder` would drop the output of
/// the read that fails, which can be half of a round.
fn decompress(mut file: impl BufRead, frames: &mut Vec<u8>) -> io::Result<()> {
    const INPUT_STEP: usize = 256;
    // Deflate expands by at most 1,032 to 1, so a step's output always fits.
    let (mut output, mut zlib) = (vec![0; 2_048 * INPUT_STEP], Decompress::new(true));
    loop {
        let input = file.fill_buf()?;
        let (input, read, written) =
            (&input[..input.len().min(INPUT_STEP)], zlib.total_in(), zlib.total_out());
        let status = zlib.decompress(input, &mut output, FlushDecompress::None);
        frames.extend(&output[..(zlib.total_out() - written) as usize]);
        file.consume((zlib.total_in() - read) as usize);
        if zlib.total_out() >= MAX_BYTES {
            return Err(io::Error::other("it is too long"));
        }
        let is_stalled = (zlib.total_in(), zlib.total_out()) == (read, written);
        match status {
            Err(_) => return Err(io::Error::other("corrupt deflate stream")),
            Ok(status) if status == Status::StreamEnd || is_stalled => return Ok(()),
            Ok(_) => {}
        }
    }
}

impl Replay {
    /// Reads as much of a file as can be decompressed.
    pub fn read(mut file: impl BufRead) -> Result<Replay, Unplayable> {
        Header::read(&mut file)?;
        let mut frames = Vec::new();
        let decompressed = decompress(file, &mut frames);
        let (mut rest, mut length, mut is_closed) = (&frames[..], 0, false);
        while !is_closed && let Ok(frame) = take::<&[u8]>(&mut rest) {
            length +=
                u32::from(matches!(frame.first(), Some(&(to_client::FULL | to_client::DELTA))));
            is_closed = frame.is_empty();
        }
        let ending = match decompressed {
            Err(error) => Ending::Damaged(error.to_string()),
            _ if is_closed => Ending::Whole,
            _ => Ending::CutShort,
        };
        let start = Playhead::at_start(&frames).map_err(|cause| match &ending {
            Ending::Damaged(first_cause) => Unplayable::Damaged(first_cause.clone()),
            _ => Unplayable::Damaged(cause),
        })?;
        Ok(Replay { frames, length, ending, start })
    }

    /// The number of its snapshots, which are a tick apart.
    pub fn length(&self) -> u32 {
        self.length
    }

    /// How its file ends.
    pub fn ending(&self) -> &Ending {
        &self.ending
    }

    /// Returns a playhead on the first snapshot.
    pub fn start(&self) -> Playhead {
        self.start.clone()
    }
}
