//! Parses JSON5 into a tree of bounded size and depth, whose values are numbered as they come.

use std::fmt;

use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use crate::level::{MAX_NESTING, MAX_VALUES};

pub(super) struct Node {
    /// How many values begin before this one in the file.
    pub(super) ordinal: u32,
    pub(super) value: Value,
}

pub(super) enum Value {
    Null,
    Bool(bool),
    Number(f64),
    Text(Box<str>),
    List(Box<[Node]>),
    Object(Box<[(Box<str>, Node)]>),
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(parser: D) -> Result<Node, D::Error> {
        Builder { count: &mut 0, most: MAX_VALUES, depth: 0 }.deserialize(parser)
    }
}

/// Where the value with that ordinal begins.
///
/// The parser tells positions only in errors, so this parses again with a limit that it trips.
pub(super) fn locate(text: &str, ordinal: u32) -> Option<json5::Position> {
    let builder = Builder { count: &mut 0, most: ordinal, depth: 0 };
    builder.deserialize(&mut json5::Deserializer::from_str(text)).err()?.position()
}

struct Builder<'a> {
    count: &'a mut u32,
    most: u32,
    depth: usize,
}

impl Builder<'_> {
    fn begin<E: Error>(&mut self) -> Result<u32, E> {
        if *self.count == self.most {
            return Err(E::custom(format!("the file has more than {MAX_VALUES} values")));
        }
        if self.depth > MAX_NESTING {
            return Err(E::custom(format!("brackets are nested more than {MAX_NESTING} deep")));
        }
        *self.count += 1;
        Ok(*self.count - 1)
    }

    fn leaf<E: Error>(mut self, value: Value) -> Result<Node, E> {
        Ok(Node { ordinal: self.begin()?, value })
    }

    fn inner(&mut self) -> Builder<'_> {
        Builder { count: self.count, most: self.most, depth: self.depth + 1 }
    }
}

impl<'de> DeserializeSeed<'de> for Builder<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Node, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Builder<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_unit<E: Error>(self) -> Result<Node, E> {
        self.leaf(Value::Null)
    }

    fn visit_bool<E: Error>(self, truth: bool) -> Result<Node, E> {
        self.leaf(Value::Bool(truth))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Node, E> {
        self.leaf(Value::Number(number as f64))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Node, E> {
        self.leaf(Value::Number(number as f64))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Node, E> {
        self.leaf(Value::Number(number))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Node, E> {
        self.leaf(Value::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Node, A::Error> {
        let ordinal = self.begin()?;
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self.inner())? {
            items.push(item);
        }
        Ok(Node { ordinal, value: Value::List(items.into()) })
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<Node, A::Error> {
        let ordinal = self.begin()?;
        let mut members = Vec::new();
        while let Some(key) = object.next_key()? {
            members.push((key, object.next_value_seed(self.inner())?));
        }
        Ok(Node { ordinal, value: Value::Object(members.into()) })
    }
}
