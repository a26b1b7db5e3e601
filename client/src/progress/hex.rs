//! Bytes as hexadecimal text, for ghosts and pictures in JSON.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

pub(crate) fn encode(bytes: &[u8]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.filter_map(|it| char::from_digit(it.into(), 16)).collect()
}

pub(crate) fn decode(text: &str) -> Option<Vec<u8>> {
    let digit = |byte: Option<&u8>| Some(char::from(*byte?).to_digit(16)? as u8);
    let byte = |pair: &[u8]| Some(digit(pair.first())? << 4 | digit(pair.get(1))?);
    text.as_bytes().chunks(2).map(byte).collect()
}

pub(super) fn serialize<S: Serializer>(bytes: &[u8], to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&encode(bytes))
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<u8>, D::Error> {
    decode(&String::deserialize(from)?)
        .ok_or_else(|| Error::custom("a ghost is not pairs of hexadecimal digits"))
}
