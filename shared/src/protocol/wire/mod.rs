//! The framing that all messages share. This is the only code that uses bincode.
//!
//! A message is a tag, a head whose type depends on the tag, and then any number of parts. Each
//! part starts with a tag and a length, so a reader can skip the parts that it does not know.

mod bounded;
mod tags;

pub(super) use bounded::BoundedVec;
pub(super) use tags::{to_client, to_server};

use bincode::config::{Configuration, Limit, LittleEndian, Varint};
use serde::{Deserialize, Serialize};

use crate::core::SeatId;

/// The limit, in characters, on names, titles and signs in a level.
pub(super) const MAX_TEXT_LEN: usize = 128;

/// bincode's limit on decoded size, which counts integers at their full width. It is only a
/// backstop: strings and bytes are borrowed, and every list in a long message is a [`BoundedVec`].
const DECODED_LIMIT: usize = 4 * super::MAX_BYTES_DOWN;
const CONFIG: Configuration<LittleEndian, Varint, Limit<DECODED_LIMIT>> =
    bincode::config::standard().with_limit();

/// Bytes that are not a message of this protocol.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("malformed message: {0}")]
pub struct Malformed(pub(super) &'static str);

impl Malformed {
    /// What is wrong with the message.
    #[doc(hidden)]
    pub fn detail(&self) -> &'static str {
        self.0
    }
}

pub(super) fn ensure(condition: bool, error: &'static str) -> Result<(), Malformed> {
    if condition { Ok(()) } else { Err(Malformed(error)) }
}

pub(super) fn seat_from_wire(number: u16) -> Result<SeatId, Malformed> {
    SeatId::new(number).ok_or(Malformed("there is no such seat"))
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

/// Appends a part that holds `[true]`, unless the flag is not set.
pub(super) fn put_flag(frame: &mut Vec<u8>, tag: u8, is_set: bool) {
    put_part(frame, tag, is_set.then_some(true).as_slice());
}

/// Decodes one value from the front of `bytes`, and advances past it.
pub(super) fn take<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Result<T, Malformed> {
    let (value, length) = bincode::serde::borrow_decode_from_slice(bytes, CONFIG)
        .map_err(|_| Malformed("it is cut short, or holds a wrong value or too long a list"))?;
    *bytes = &bytes[length..];
    Ok(value)
}

/// The parts that follow a message's head.
pub(crate) struct Parts<'a>([&'a [u8]; Parts::KNOWN_TAGS]);

impl<'a> Parts<'a> {
    const KNOWN_TAGS: usize = 16;
    const MAX_ITEMS: usize = 1 << 16;

    /// Splits `bytes` into parts. Fails if any bytes are left over.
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

    /// Decodes the list in one part. A missing part is an empty list.
    pub(super) fn list<T: Deserialize<'a>>(&self, tag: u8) -> Result<Vec<T>, Malformed> {
        self.bounded_list::<{ Parts::MAX_ITEMS }, T>(tag)
    }

    /// Decodes a part that holds an optional value. If its list has several, the last counts.
    pub(super) fn value<T: Deserialize<'a>>(&self, tag: u8) -> Result<Option<T>, Malformed> {
        Ok(self.list(tag)?.pop())
    }

    /// Decodes a part of [`put_flag`].
    pub(super) fn flag(&self, tag: u8) -> Result<bool, Malformed> {
        Ok(self.list(tag)?.contains(&true))
    }

    /// Like [`Parts::list`], with a limit of `MAX` items.
    pub(super) fn bounded_list<const MAX: usize, T: Deserialize<'a>>(
        &self,
        tag: u8,
    ) -> Result<Vec<T>, Malformed> {
        let mut bytes = self.0[usize::from(tag)];
        let list: BoundedVec<MAX, T> =
            if bytes.is_empty() { BoundedVec(Vec::new()) } else { take(&mut bytes)? };
        ensure(bytes.is_empty(), "a part is longer than its content")?;
        Ok(list.0)
    }

    /// Visits each item of a list of any length, without storing the list.
    pub(super) fn for_each<T: Deserialize<'a>>(
        &self,
        tag: u8,
        mut visit: impl FnMut(T) -> Result<(), Malformed>,
    ) -> Result<(), Malformed> {
        let mut bytes = self.0[usize::from(tag)];
        let length: u64 = if bytes.is_empty() { 0 } else { take(&mut bytes)? };
        (0..length).try_for_each(|_| visit(take(&mut bytes)?))?;
        ensure(bytes.is_empty(), "a part is longer than its content")
    }
}
