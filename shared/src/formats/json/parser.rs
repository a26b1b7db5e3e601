//! Parses JSON5 into a tree of bounded size and depth, and numbers its values in file order.

use std::fmt;

use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use crate::level::{MAX_NESTING, MAX_VALUES};

pub(super) struct RawNode {
    /// How many values begin before this one in the file.
    pub(super) ordinal: u32,
    pub(super) value: Value,
}

pub(super) enum Value {
    Null,
    Bool(bool),
    Number(f64),
    Text(Box<str>),
    List(Box<[RawNode]>),
    Object(Box<[(Box<str>, RawNode)]>),
}

impl<'de> Deserialize<'de> for RawNode {
    fn deserialize<D: Deserializer<'de>>(parser: D) -> Result<RawNode, D::Error> {
        Builder { count: &mut 0, max_values: MAX_VALUES, depth: 0 }.deserialize(parser)
    }
}

/// Returns the position of the value with that ordinal.
///
/// The parser reports positions only in errors, so this parses again with a limit that makes it
/// fail at that value.
pub(super) fn locate(text: &str, ordinal: u32) -> Option<json5::Position> {
    let builder = Builder { count: &mut 0, max_values: ordinal, depth: 0 };
    builder.deserialize(&mut json5::Deserializer::from_str(text)).err()?.position()
}

struct Builder<'a> {
    count: &'a mut u32,
    max_values: u32,
    depth: usize,
}

impl Builder<'_> {
    fn begin<E: Error>(&mut self) -> Result<u32, E> {
        if *self.count == self.max_values {
            return Err(E::custom(format!("the file has more than {MAX_VALUES} values")));
        }
        if self.depth > MAX_NESTING {
            return Err(E::custom(format!("brackets are nested more than {MAX_NESTING} deep")));
        }
        *self.count += 1;
        Ok(*self.count - 1)
    }

    fn leaf<E: Error>(mut self, value: Value) -> Result<RawNode, E> {
        Ok(RawNode { ordinal: self.begin()?, value })
    }

    fn inner(&mut self) -> Builder<'_> {
        Builder { count: self.count, max_values: self.max_values, depth: self.depth + 1 }
    }
}

impl<'de> DeserializeSeed<'de> for Builder<'_> {
    type Value = RawNode;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<RawNode, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Builder<'_> {
    type Value = RawNode;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_unit<E: Error>(self) -> Result<RawNode, E> {
        self.leaf(Value::Null)
    }

    fn visit_bool<E: Error>(self, boolean: bool) -> Result<RawNode, E> {
        self.leaf(Value::Bool(boolean))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<RawNode, E> {
        self.leaf(Value::Number(number as f64))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<RawNode, E> {
        self.leaf(Value::Number(number as f64))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<RawNode, E> {
        self.leaf(Value::Number(number))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<RawNode, E> {
        self.leaf(Value::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<RawNode, A::Error> {
        let ordinal = self.begin()?;
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self.inner())? {
            items.push(item);
        }
        Ok(RawNode { ordinal, value: Value::List(items.into()) })
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<RawNode, A::Error> {
        let ordinal = self.begin()?;
        let mut members = Vec::new();
        while let Some(key) = object.next_key()? {
            members.push((key, object.next_value_seed(self.inner())?));
        }
        Ok(RawNode { ordinal, value: Value::Object(members.into()) })
    }
}
