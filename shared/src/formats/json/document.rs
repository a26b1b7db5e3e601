//! A parsed JSON5 file, with typed accessors whose errors give the value's position and path.

use super::parser::{self, RawNode, Value};
use crate::formats::Problem;
use crate::formats::flat_level::truncated;
use crate::formats::problem::quoted;
use crate::formats::text::{counted_from_one, decode, position_of};
use crate::level::{MAX_COORDINATE, MAX_WORD_LEN};

pub(crate) struct Document {
    file: String,
    text: String,
    root: RawNode,
    /// Whether invalid UTF-8 was replaced while decoding.
    pub(crate) has_invalid_bytes: bool,
}

impl Document {
    pub(crate) fn parse(file: &str, bytes: &[u8]) -> Result<Document, Problem> {
        let (text, has_invalid_bytes) = decode(file, bytes)?;
        match json5::from_str(&text) {
            Ok(root) => {
                Ok(Document { file: file.into(), text: text.into(), root, has_invalid_bytes })
            }
            Err(error) => Err(syntax_problem(file, &text, &error)),
        }
    }

    pub(crate) fn into_text(self) -> String {
        self.text
    }

    pub(crate) fn root(&self) -> JsonNode<'_> {
        JsonNode { document: self, raw: &self.root }
    }
}

fn syntax_problem(file: &str, text: &str, error: &json5::Error) -> Problem {
    use json5::ErrorCode::*;
    let described = error.to_string();
    let cause = described.split(" at line ").next().unwrap_or_default();
    let message = match error.code() {
        _ if text.trim().is_empty() => "the file is empty".into(),
        Some(EofParsingArray) => "the file ends inside this list; a `]` is missing".into(),
        Some(EofParsingObject) => "the file ends inside this object; a `}` is missing".into(),
        Some(_) => {
            format!("this is not valid JSON: {}", cause.replace("EOF", "the file ends while"))
        }
        None => cause.into(),
    };
    let position = error.position().map_or_else(|| position_of(text.len(), text), counted_from_one);
    Problem { position: Some(position), ..Problem::of_file(file, message) }
}

/// A reference to one value in a document.
#[derive(Clone, Copy)]
pub(crate) struct JsonNode<'a> {
    document: &'a Document,
    raw: &'a RawNode,
}

impl<'a> JsonNode<'a> {
    pub(crate) fn file(self) -> &'a str {
        &self.document.file
    }

    /// Returns a problem with this value's path but no position, which is cheap.
    pub(crate) fn warning(self, message: impl Into<String>) -> Problem {
        Problem { path: self.path(), ..Problem::of_file(self.file(), message) }
    }

    /// Returns a problem with this value's path, line and column. This parses the file again.
    pub(crate) fn error(self, message: impl Into<String>) -> Problem {
        let position = parser::locate(&self.document.text, self.raw.ordinal).map(counted_from_one);
        Problem { position, ..self.warning(message) }
    }

    /// Returns a member of this object. As in JavaScript, the last of duplicate keys wins. A `null`
    /// counts as absent.
    pub(crate) fn get(self, key: &str) -> Option<JsonNode<'a>> {
        let Value::Object(members) = &self.raw.value else { return None };
        let (_, raw) = members.iter().rfind(|(name, _)| **name == *key)?;
        (!matches!(raw.value, Value::Null)).then_some(JsonNode { raw, ..self })
    }

    /// Returns the member for the first of `keys` that is present.
    pub(crate) fn get_any(self, keys: &[&str]) -> Option<JsonNode<'a>> {
        keys.iter().find_map(|key| self.get(key))
    }

    pub(crate) fn members(self) -> Result<impl Iterator<Item = (&'a str, JsonNode<'a>)>, Problem> {
        let Value::Object(members) = &self.raw.value else {
            return Err(self.type_error("an object"));
        };
        Ok(members.iter().map(move |(key, raw)| (&**key, JsonNode { raw, ..self })))
    }

    pub(crate) fn items(self) -> Result<impl ExactSizeIterator<Item = JsonNode<'a>>, Problem> {
        let Value::List(items) = &self.raw.value else { return Err(self.type_error("a list")) };
        Ok(items.iter().map(move |raw| JsonNode { raw, ..self }))
    }

    /// Returns the items of the list under `key`, or no items if the key is absent.
    pub(crate) fn items_of(self, key: &str) -> Result<impl Iterator<Item = JsonNode<'a>>, Problem> {
        Ok(self.get(key).map(JsonNode::items).transpose()?.into_iter().flatten())
    }

    pub(crate) fn is_list(self) -> bool {
        matches!(self.raw.value, Value::List(_))
    }

    pub(crate) fn is_text(self) -> bool {
        matches!(self.raw.value, Value::Text(_))
    }

    pub(crate) fn text(self) -> Result<&'a str, Problem> {
        let Value::Text(text) = &self.raw.value else {
            return Err(self.type_error("text in quotes"));
        };
        Ok(text)
    }

    /// Returns a string that is short enough to be a name.
    pub(crate) fn word(self) -> Result<&'a str, Problem> {
        let word = self.text()?;
        if word.chars().nth(MAX_WORD_LEN).is_some() {
            return Err(
                self.error(format!("this is longer than the limit of {MAX_WORD_LEN} characters"))
            );
        }
        Ok(word)
    }

    pub(crate) fn boolean(self) -> Result<bool, Problem> {
        let Value::Bool(boolean) = self.raw.value else {
            return Err(self.type_error("true or false"));
        };
        Ok(boolean)
    }

    pub(crate) fn number(self) -> Result<f64, Problem> {
        match self.raw.value {
            Value::Number(number) if number.abs() <= MAX_COORDINATE => Ok(number),
            Value::Number(number) if number.is_finite() => {
                Err(self.error(format!("this number is past the limit of {MAX_COORDINATE}")))
            }
            _ => Err(self.type_error("a number")),
        }
    }

    pub(crate) fn integer(self) -> Result<i32, Problem> {
        let number = self.number()?;
        if number.fract() == 0.0 {
            Ok(number as i32)
        } else {
            Err(self.type_error("a whole number"))
        }
    }

    /// Returns the value if it is a boolean, a number or a string.
    pub(crate) fn scalar(self) -> Option<serde_json::Value> {
        match self.raw.value {
            Value::Bool(boolean) => Some(boolean.into()),
            Value::Number(number) if number.fract() == 0.0 => Some((number as i64).into()),
            Value::Number(number) => Some(number.into()),
            Value::Text(ref text) => Some(truncated(text)),
            _ => None,
        }
    }

    fn type_error(self, expected: &str) -> Problem {
        let found = match &self.raw.value {
            Value::Null => "null".into(),
            Value::Bool(boolean) => boolean.to_string(),
            Value::Number(number) => number.to_string(),
            Value::Text(text) => quoted(text),
            Value::List(_) => "a list".into(),
            Value::Object(_) => "an object".into(),
        };
        self.error(format!("expected {expected}, found {found}"))
    }

    fn path(self) -> String {
        let starts_before = |raw: &RawNode| raw.ordinal <= self.raw.ordinal;
        let (mut path, mut raw) = (String::new(), &self.document.root);
        while raw.ordinal != self.raw.ordinal {
            raw = match &raw.value {
                Value::List(items) => {
                    let index = items.partition_point(starts_before) - 1;
                    path += &format!("[{index}]");
                    &items[index]
                }
                Value::Object(members) => {
                    let (key, member) =
                        &members[members.partition_point(|(_, n)| starts_before(n)) - 1];
                    path += if path.is_empty() { "" } else { "." };
                    path += &crate::core::printable(key, MAX_WORD_LEN);
                    member
                }
                _ => break,
            };
        }
        path
    }
}
