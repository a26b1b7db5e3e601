//! A list whose length is checked before any of its items is decoded.
//!
//! An item of one byte on the wire can take thirty in memory, so limiting a message's size does not
//! limit its memory enough.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// A list of at most `MAX` items. It is encoded like any other list.
#[derive(Serialize)]
#[serde(transparent)]
pub(in crate::protocol) struct BoundedVec<const MAX: usize, T>(pub(in crate::protocol) Vec<T>);

impl<const MAX: usize, T> Deref for BoundedVec<MAX, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<const MAX: usize, T> FromIterator<T> for BoundedVec<MAX, T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        BoundedVec(Vec::from_iter(items))
    }
}

impl<'de, const MAX: usize, T: Deserialize<'de>> Deserialize<'de> for BoundedVec<MAX, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(ListVisitor::<MAX, T>(PhantomData))
    }
}

struct ListVisitor<const MAX: usize, T>(PhantomData<T>);

impl<'de, const MAX: usize, T: Deserialize<'de>> Visitor<'de> for ListVisitor<MAX, T> {
    type Value = BoundedVec<MAX, T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a list of at most {MAX}")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let length = list.size_hint().filter(|&length| length <= MAX);
        let mut items = Vec::with_capacity(length.ok_or_else(|| Error::custom("too long"))?);
        while let Some(item) = list.next_element()? {
            items.push(item);
        }
        Ok(BoundedVec(items))
    }
}
