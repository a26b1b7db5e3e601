//! Level codes: a level file as one word, which can be pasted into a chat.
//!
//! A code is `level:`, a digit for its version, and blocks of 8 bytes as 11 letters and digits each.
//! Chats give meanings to all other characters. The first block has the length and the checksums,
//! and the rest are the file, deflated.

use std::io::{Read, Write};

use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};
use serde_json::{Map, Value};

use super::{Document, Setting, name_for_title};
use crate::formats::{Problem, Reader, Reading};
use crate::level::MAX_FILE_BYTES;

/// What warnings call the file in a code.
const FILE_NAME: &str = "level code";
const VERSION: u8 = b'1';
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BLOCK_BYTES: usize = 8;
const BLOCK_DIGITS: usize = 11;
/// The limit on the deflated file. A code of this size still fits in one argument of a command.
const MAX_BYTES: usize = 64 << 10;
/// Words that most levels have, which deflate can refer to. Version 1 needs exactly these bytes.
const DICTIONARY: &[u8] = include_bytes!("code_dictionary.txt");

/// Why a level has no code, or why a code cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    /// The text has no code in it.
    #[error("this is not a level code, which begins with \"level:\"")]
    Missing,
    /// Its end is missing.
    #[error("this level code is incomplete; copy all of it")]
    Cut,
    /// A checksum is wrong.
    #[error("this level code has a mistake in it; copy and paste it again")]
    Mistyped,
    /// Its version is a later one.
    #[error("this level code is from a later Stompede; update yours")]
    TooNew,
    /// It is past a limit, packed or unpacked.
    #[error(
        "this level is too large for a code, which has at most {} characters; use its file",
        LevelCode::MAX_LEN
    )]
    TooLarge,
    /// It is intact, and what it holds is not a level.
    #[error("this level code holds no valid level: {}", .0.message())]
    Invalid(Problem),
}

/// A level's code. It has no pictures of the level's own, and none of the levels that it leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelCode(Vec<u8>);

impl LevelCode {
    /// What every code begins with.
    pub const PREFIX: &str = "level:";
    /// The length of the longest code.
    pub const MAX_LEN: usize =
        LevelCode::PREFIX.len() + 1 + (1 + MAX_BYTES / BLOCK_BYTES) * BLOCK_DIGITS;

    /// Returns a level's code.
    pub fn of(document: &Document) -> Result<LevelCode, CodeError> {
        let json = document.to_json();
        let mut keys: Map<String, Value> = json5::from_str(&json).expect("a document is JSON");
        // A code has no file name for the title to default to.
        keys.entry("title").or_insert(document.name().into());
        LevelCode::of_file(Value::from(keys).to_string().as_bytes())
    }

    fn of_file(file: &[u8]) -> Result<LevelCode, CodeError> {
        let deflate = || {
            let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
            encoder.write_all(DICTIONARY)?;
            encoder.flush()?;
            encoder.get_mut().clear();
            encoder.write_all(file)?;
            encoder.finish()
        };
        let bytes = deflate().expect("a Vec takes any write");
        let fits = bytes.len() <= MAX_BYTES && file.len() <= MAX_FILE_BYTES;
        fits.then_some(LevelCode(bytes)).ok_or(CodeError::TooLarge)
    }

    /// Finds the code in a message. Words around it are ignored, and so are line breaks, spaces and
    /// any other marks that a chat has put inside it.
    pub fn find(text: &str) -> Result<LevelCode, CodeError> {
        let lower = text.to_ascii_lowercase();
        let rests = lower.match_indices(LevelCode::PREFIX).map(|(at, it)| &text[at + it.len()..]);
        // "My new level: level:1..." has the prefix twice.
        let rest = rests.min_by_key(|rest| !rest.starts_with(|it: char| it.is_ascii_digit()));
        let mut digits = rest.ok_or(CodeError::Missing)?.bytes().filter(u8::is_ascii_alphanumeric);
        match digits.next().ok_or(CodeError::Cut)? {
            VERSION => {}
            b'2'..=b'9' => return Err(CodeError::TooNew),
            _ => return Err(CodeError::Mistyped),
        }
        let header = read_block(&mut digits)?;
        let len = u32::from_be_bytes([0, header[0], header[1], header[2]]) as usize;
        if header[..4] != header_of(len, &[])[..4] {
            return Err(CodeError::Mistyped);
        } else if len > MAX_BYTES {
            return Err(CodeError::TooLarge);
        }
        let blocks = (0..len.div_ceil(BLOCK_BYTES)).map(|_| read_block(&mut digits));
        let mut bytes = blocks.collect::<Result<Vec<_>, _>>()?.concat();
        let padding = bytes.split_off(len);
        let is_intact = header == header_of(len, &bytes) && padding.iter().all(|&it| it == 0);
        // A fuzzer cannot guess a checksum.
        (is_intact || cfg!(fuzzing)).then_some(LevelCode(bytes)).ok_or(CodeError::Mistyped)
    }

    /// Unpacks the level's file.
    fn file(&self) -> Result<Vec<u8>, CodeError> {
        // The dictionary goes first, as a block of deflate that is not compressed.
        let len = DICTIONARY.len() as u16;
        let stored = [&[0], &len.to_le_bytes()[..], &(!len).to_le_bytes(), DICTIONARY].concat();
        let (limit, mut file) = (DICTIONARY.len() + MAX_FILE_BYTES, Vec::new());
        let mut decoder = DeflateDecoder::new(stored.chain(&self.0[..])).take(limit as u64 + 1);
        if decoder.read_to_end(&mut file).map_err(|_| CodeError::Mistyped)? > limit {
            return Err(CodeError::TooLarge);
        }
        Ok(file.split_off(DICTIONARY.len()))
    }

    /// Unpacks the level, which is named after its title.
    pub fn document(&self) -> Result<Document, CodeError> {
        let read = Reader::new(FILE_NAME).read_document(&self.file()?);
        let mut document = read.map_err(CodeError::Invalid)?;
        document.rename(&name_for_title(document.setting(Setting::Title)));
        Ok(document)
    }

    /// Like [`LevelCode::document`], for a level that is to be played.
    pub fn reading(&self) -> Result<Reading, CodeError> {
        let mut reading = Reader::new(FILE_NAME).read(&self.file()?).map_err(CodeError::Invalid)?;
        reading.level.name = name_for_title(&reading.level.title);
        Ok(reading)
    }
}

impl std::fmt::Display for LevelCode {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let header = header_of(self.0.len(), &self.0);
        let blocks = [&header[..]].into_iter().chain(self.0.chunks(BLOCK_BYTES));
        let digits = String::from_iter(blocks.flat_map(write_block));
        write!(f, "{}{}{digits}", LevelCode::PREFIX, char::from(VERSION))
    }
}

/// The length has a checksum of its own, so that a mistake in it is not taken for a cut.
fn header_of(len: usize, bytes: &[u8]) -> [u8; BLOCK_BYTES] {
    let checksum = |bytes: &[u8]| {
        let mut crc = Crc::new();
        crc.update(bytes);
        u64::from(crc.sum())
    };
    let len = len as u64;
    (len << 40 | (checksum(&len.to_be_bytes()) & 0xff) << 32 | checksum(bytes)).to_be_bytes()
}

fn write_block(bytes: &[u8]) -> [char; BLOCK_DIGITS] {
    let mut number = u64::from_be_bytes(std::array::from_fn(|at| *bytes.get(at).unwrap_or(&0)));
    [(); BLOCK_DIGITS].map(|()| {
        let digit = DIGITS[(number % DIGITS.len() as u64) as usize];
        number /= DIGITS.len() as u64;
        digit.into()
    })
}

fn read_block(digits: &mut impl Iterator<Item = u8>) -> Result<[u8; BLOCK_BYTES], CodeError> {
    let mut number = 0;
    for place in 0..BLOCK_DIGITS as u32 {
        let digit = digits.next().ok_or(CodeError::Cut)?;
        let value = DIGITS.partition_point(|&it| it < digit);
        number += value as u128 * (DIGITS.len() as u128).pow(place);
    }
    u64::try_from(number).map(u64::to_be_bytes).map_err(|_| CodeError::Mistyped)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_code_that_unpacks_past_the_size_of_a_file_is_refused() {
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(&vec![b' '; 4 * MAX_FILE_BYTES]).unwrap();
        let text = LevelCode(encoder.finish().unwrap()).to_string();
        assert_eq!(LevelCode::find(&text).unwrap().file(), Err(CodeError::TooLarge));
    }

    #[test]
    fn the_longest_code_is_read_and_a_longer_one_is_refused_by_its_header() {
        let [longest, longer] = [0, 1].map(|more| LevelCode(vec![7; MAX_BYTES + more]).to_string());
        assert_eq!(longest.len(), LevelCode::MAX_LEN);
        assert!(LevelCode::find(&longest).is_ok());
        assert_eq!(LevelCode::find(&longer[..30]), Err(CodeError::TooLarge));
    }

    #[test]
    fn an_intact_code_of_something_else_says_what_is_wrong_with_it() {
        let error = LevelCode::of_file(b"{\"rows\": 3}").unwrap().document().unwrap_err();
        assert!(matches!(error, CodeError::Invalid(_)), "{error}");
    }
}
