//! A list that is refused by its length, before any of it is read.
//!
//! An item of one byte on the wire can take thirty in memory, so the size of a message is no limit.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// On the wire it is any other list.
#[derive(Serialize)]
#[serde(transparent)]
pub(in crate::protocol) struct AtMost<const MAX: usize, T>(pub(in crate::protocol) Vec<T>);

impl<const MAX: usize, T> Deref for AtMost<MAX, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<const MAX: usize, T> FromIterator<T> for AtMost<MAX, T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        AtMost(Vec::from_iter(items))
    }
}

impl<'de, const MAX: usize, T: Deserialize<'de>> Deserialize<'de> for AtMost<MAX, T> {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_seq(Items::<MAX, T>(PhantomData))
    }
}

struct Items<const MAX: usize, T>(PhantomData<T>);

impl<'de, const MAX: usize, T: Deserialize<'de>> Visitor<'de> for Items<MAX, T> {
    type Value = AtMost<MAX, T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a list of at most {MAX}")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let length = list.size_hint().filter(|&length| length <= MAX);
        let mut items = Vec::with_capacity(length.ok_or_else(|| Error::custom("too long"))?);
        while let Some(item) = list.next_element()? {
            items.push(item);
        }
        Ok(AtMost(items))
    }
}
