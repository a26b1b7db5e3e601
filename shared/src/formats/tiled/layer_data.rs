//! Counts the cells in a layer's `<data>`, in each of Tiled's encodings, without storing them.

use std::io::{self, Read};

use base64::Engine;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use quick_xml::events::Event;

use super::tag::Tag;
use crate::formats::problem::quoted;

const BYTES_PER_CELL: u64 = 4;

/// Converts cells that are written as `<tile gid="1"/>` to CSV.
pub(super) fn xml_to_csv(content: &str) -> Result<String, String> {
    let (mut parser, mut cells) = (quick_xml::Reader::from_str(content), Vec::new());
    loop {
        match parser.read_event().map_err(|error| error.to_string())? {
            Event::Start(tile) | Event::Empty(tile) => {
                let gid = Tag::new(&tile).get("gid").map_or(Ok(0), |gid| gid.parse::<u32>());
                cells.push(gid.map_err(|_| "a tile's \"gid\" is not a number")?.to_string());
            }
            Event::Eof => return Ok(cells.join(",")),
            _ => {}
        }
    }
}

pub(super) fn count_csv(content: &str) -> Result<u64, String> {
    content.split(',').try_fold(0, |count, cell| match cell.trim().parse::<u32>() {
        Ok(_) => Ok(count + 1),
        Err(_) => {
            Err(format!("cell {} here is {}, and not a number", count + 1, quoted(cell.trim())))
        }
    })
}

pub(super) fn decode_base64(text: &str) -> Result<Vec<u8>, base64::DecodeError> {
    base64::prelude::BASE64_STANDARD.decode(String::from_iter(text.split_whitespace()))
}

/// Stops decompressing just past `max` cells, which defuses a decompression bomb.
pub(super) fn count_base64(
    content: &str,
    compression: Option<&str>,
    max: u64,
) -> Result<u64, String> {
    let damaged = |error: &dyn std::error::Error| format!("these cells are damaged: {error}");
    let compressed = decode_base64(content).map_err(|it| damaged(&it))?;
    let bytes: Box<dyn Read> = match compression {
        None => Box::new(&compressed[..]),
        Some("zlib") => Box::new(ZlibDecoder::new(&compressed[..])),
        Some("gzip") => Box::new(GzDecoder::new(&compressed[..])),
        #[cfg(not(target_family = "wasm"))]
        Some("zstd") => {
            Box::new(zstd::Decoder::with_buffer(&compressed[..]).map_err(|it| damaged(&it))?)
        }
        Some(other) => return Err(format!("the compression {other:?} is unknown")),
    };
    let count = io::copy(&mut bytes.take((max + 1) * BYTES_PER_CELL), &mut io::sink());
    Ok(count.map_err(|error| damaged(&error))? / BYTES_PER_CELL)
}
