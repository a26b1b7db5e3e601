//! The layout that all messages share, and the only place that knows bincode.
//!
//! A message is a tag, a head whose type the tag decides, and then any number of parts. A part is
//! a tag and a length, so a reader skips those that it does not know.

mod bounded;

pub(super) use bounded::AtMost;

use bincode::config::{Configuration, Limit, LittleEndian, Varint};
use serde::{Deserialize, Serialize};

/// bincode counts integers at their full width against this. Strings and bytes are borrowed, and
/// any list that a long message has is an [`AtMost`].
const DECODED_LIMIT: usize = 4 * super::MAX_BYTES_DOWN;
const CONFIG: Configuration<LittleEndian, Varint, Limit<DECODED_LIMIT>> =
    bincode::config::standard().with_limit();

/// Bytes that are not a message of this protocol.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("malformed message: {0}")]
pub struct Malformed(pub(super) &'static str);

pub(super) fn ensure(holds: bool, or_else: &'static str) -> Result<(), Malformed> {
    if holds { Ok(()) } else { Err(Malformed(or_else)) }
}

pub(super) fn put(frame: &mut Vec<u8>, value: &impl Serialize) {
    bincode::serde::encode_into_std_write(value, frame, CONFIG).expect("a Vec takes any write");
}

pub(super) fn message(tag: u8, head: &impl Serialize) -> Vec<u8> {
    let mut frame = vec![tag];
    put(&mut frame, head);
    frame
}

/// Appends a part that holds a list, unless the list is empty.
pub(super) fn put_part(frame: &mut Vec<u8>, tag: u8, list: &[impl Serialize]) {
    if !list.is_empty() {
        let mut bytes = Vec::with_capacity(4 * list.len());
        put(&mut bytes, &list);
        put(frame, &(tag, bytes.len()));
        frame.extend(bytes);
    }
}

/// Reads one value off the front.
pub(super) fn take<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Result<T, Malformed> {
    let (value, length) = bincode::serde::borrow_decode_from_slice(bytes, CONFIG)
        .map_err(|_| Malformed("it is cut short, or holds a wrong value or too long a list"))?;
    *bytes = &bytes[length..];
    Ok(value)
}

/// The parts that follow a message's head.
pub(super) struct Parts<'a>([&'a [u8]; Parts::KNOWN_TAGS]);

impl<'a> Parts<'a> {
    const KNOWN_TAGS: usize = 8;
    const MAX_ITEMS: usize = 1 << 16;

    /// Fails unless the bytes are parts to the very end.
    pub(super) fn read(mut bytes: &'a [u8]) -> Result<Parts<'a>, Malformed> {
        let mut parts = Parts([&[]; Parts::KNOWN_TAGS]);
        while !bytes.is_empty() {
            let (tag, content): (u8, &[u8]) = take(&mut bytes)?;
            if let Some(part) = parts.0.get_mut(usize::from(tag)) {
                *part = content;
            }
        }
        Ok(parts)
    }

    /// The list in one part. A part that is absent holds an empty one.
    pub(super) fn list<T: Deserialize<'a>>(&self, tag: u8) -> Result<Vec<T>, Malformed> {
        self.at_most::<{ Parts::MAX_ITEMS }, T>(tag)
    }

    /// The same, for a list with a limit of its own.
    pub(super) fn at_most<const MAX: usize, T: Deserialize<'a>>(
        &self,
        tag: u8,
    ) -> Result<Vec<T>, Malformed> {
        let mut bytes = self.0[usize::from(tag)];
        let list: AtMost<MAX, T> =
            if bytes.is_empty() { AtMost(Vec::new()) } else { take(&mut bytes)? };
        ensure(bytes.is_empty(), "a part is longer than its content")?;
        Ok(list.0)
    }

    /// Goes through a list of any length, and keeps none of it.
    pub(super) fn each<T: Deserialize<'a>>(
        &self,
        tag: u8,
        mut act: impl FnMut(T) -> Result<(), Malformed>,
    ) -> Result<(), Malformed> {
        let mut bytes = self.0[usize::from(tag)];
        let length: u64 = if bytes.is_empty() { 0 } else { take(&mut bytes)? };
        (0..length).try_for_each(|_| act(take(&mut bytes)?))?;
        ensure(bytes.is_empty(), "a part is longer than its content")
    }
}
