//! Rejects deeply nested JSON, which would overflow the stack: json5 recurses without a limit, even
//! to skip a value.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

/// The same limit as for level files.
const MAX_NESTING: usize = 32;

pub(super) fn check(text: &str) -> Result<(), json5::Error> {
    Depth(0).deserialize(&mut json5::Deserializer::from_str(text))
}

/// A visitor that skips a value at this depth.
#[derive(Clone, Copy)]
struct Depth(usize);

impl<'de> DeserializeSeed<'de> for Depth {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        if self.0 > MAX_NESTING {
            return Err(Error::custom(format!("brackets are nested more than {MAX_NESTING} deep")));
        }
        parser.deserialize_any(self)
    }
}

macro_rules! ignore_scalars {
    ($($visit:ident($($value:ty)?)),*) => {
        $(fn $visit<E: Error>(self $(, _: $value)?) -> Result<(), E> { Ok(()) })*
    };
}

impl<'de> Visitor<'de> for Depth {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value")
    }

    ignore_scalars!(visit_unit(), visit_bool(bool), visit_str(&str), visit_f64(f64));
    ignore_scalars!(visit_i64(i64), visit_u64(u64), visit_i128(i128), visit_u128(u128));

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while list.next_element_seed(Depth(self.0 + 1))?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<(), A::Error> {
        while object.next_key::<String>()?.is_some() {
            object.next_value_seed(Depth(self.0 + 1))?;
        }
        Ok(())
    }
}
