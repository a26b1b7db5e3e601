//! Writes a replay a reel at a time, so that a file that is cut off plays up to its last reel.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;

use super::{Header, MAGIC, VERSION};
use crate::protocol::wire::put;

/// Some of a replay's frames: a welcome and the level first, and then snapshots.
#[derive(Debug, Default)]
pub struct ReplayChunk(Vec<u8>);

impl ReplayChunk {
    /// Adds a frame.
    pub fn push(&mut self, frame: &[u8]) {
        put(&mut self.0, &frame.len());
        self.0.extend(frame);
    }

    /// In bytes, before it is compressed.
    pub fn size(&self) -> usize {
        self.0.len()
    }
}

/// A replay's file, as it is being written. One that is dropped reads as cut short.
pub struct Writer<W: Write>(ZlibEncoder<W>);

impl<W: Write> Writer<W> {
    /// Writes the heading.
    pub fn new(mut file: W, heading: &Header) -> io::Result<Writer<W>> {
        let line = format!("{MAGIC}{VERSION} {}\n", serde_json::to_string(heading)?);
        file.write_all(line.as_bytes())?;
        Ok(Writer(ZlibEncoder::new(file, Compression::default())))
    }

    /// Writes a reel through to the file, and says by how many bytes that has grown.
    pub fn append(&mut self, reel: &ReplayChunk) -> io::Result<u64> {
        let before = self.0.total_out();
        self.0.write_all(&reel.0)?;
        self.0.flush()?;
        Ok(self.0.total_out() - before)
    }

    /// Marks the file as whole, with an empty frame.
    pub fn close(mut self) -> io::Result<W> {
        self.0.write_all(&[0])?;
        self.0.finish()
    }
}
