//! Writes a replay in chunks, so that a truncated file still plays up to its last chunk.

use std::io::{self, Seek, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;

use super::{Header, MAGIC, Summary, VERSION};
use crate::protocol::wire::put;

/// The spaces after a header, which are enough for any summary.
const SUMMARY_ROOM: usize = 72;

/// Consecutive frames of a replay. The first chunk starts with a welcome and the level.
#[derive(Debug, Default)]
pub struct ReplayChunk(Vec<u8>);

impl ReplayChunk {
    /// Adds a frame.
    pub fn push(&mut self, frame: &[u8]) {
        put(&mut self.0, &frame.len());
        self.0.extend(frame);
    }

    /// Its size in bytes, before compression.
    pub fn size(&self) -> usize {
        self.0.len()
    }
}

/// Writes a replay's file. If it is dropped without being closed, the file reads as cut short.
pub struct Writer<W: Write>(ZlibEncoder<W>);

impl<W: Write> Writer<W> {
    /// Writes the header.
    pub fn new(mut file: W, header: &Header) -> io::Result<Writer<W>> {
        let line = format!("{}{:SUMMARY_ROOM$}\n", line_of(header)?, "");
        file.write_all(line.as_bytes())?;
        Ok(Writer(ZlibEncoder::new(file, Compression::default())))
    }

    /// Writes and flushes a chunk, and returns the number of bytes that the file grew by.
    pub fn append(&mut self, chunk: &ReplayChunk) -> io::Result<u64> {
        let before = self.0.total_out();
        self.0.write_all(&chunk.0)?;
        self.0.flush()?;
        Ok(self.0.total_out() - before)
    }

    /// Ends the file with an empty frame, which marks it as complete.
    pub fn close(mut self) -> io::Result<W> {
        self.0.write_all(&[0])?;
        self.0.finish()
    }
}

impl<W: Write + Seek> Writer<W> {
    /// Closes the file, and writes the header that it was begun with again, with a summary.
    #[doc(hidden)]
    pub fn close_with(self, header: Header, summary: Summary) -> io::Result<()> {
        let mut file = self.close()?;
        file.rewind()?;
        file.write_all(line_of(&Header { summary: Some(summary), ..header })?.as_bytes())
    }
}

fn line_of(header: &Header) -> io::Result<String> {
    Ok(format!("{MAGIC}{VERSION} {}", serde_json::to_string(header)?))
}
