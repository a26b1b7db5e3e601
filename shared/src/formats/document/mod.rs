//! A parsed file whose every value can say where it stands.

mod tree;

use std::borrow::Cow;

use tree::{Node, Value};

use super::Problem;
use super::problem::quoted;
use crate::level::{MAX_COORDINATE, MAX_FILE_BYTES, MAX_WORD_LEN};

pub(super) struct Document {
    file: String,
    text: String,
    root: Node,
    /// Some bytes were not text, and were replaced.
    pub(super) garbled: bool,
}

impl Document {
    pub(super) fn parse(file: &str, bytes: &[u8]) -> Result<Document, Problem> {
        let (text, garbled) = decode(file, bytes)?;
        match json5::from_str(&text) {
            Ok(root) => Ok(Document { file: file.into(), text: text.into(), root, garbled }),
            Err(error) => Err(syntax_problem(file, &text, &error)),
        }
    }

    pub(super) fn into_text(self) -> String {
        self.text
    }

    pub(super) fn root(&self) -> At<'_> {
        At { document: self, node: &self.root }
    }
}

/// A file's text, and whether some of its bytes were not text.
pub(super) fn decode<'a>(file: &str, bytes: &'a [u8]) -> Result<(Cow<'a, str>, bool), Problem> {
    if bytes.len() > MAX_FILE_BYTES {
        let message = format!("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
        return Err(Problem::of_file(file, message));
    }
    let (text, _, garbled) = encoding_rs::UTF_8.decode(bytes);
    Ok((text, garbled))
}

/// The line and column of a byte, both from 1.
pub(super) fn position_of(offset: usize, text: &str) -> (usize, usize) {
    counted_from_one(json5::Position::from_offset(text.floor_char_boundary(offset), text))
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

fn counted_from_one(position: json5::Position) -> (usize, usize) {
    (position.line + 1, position.column + 1)
}

/// One value in a document.
#[derive(Clone, Copy)]
pub(super) struct At<'a> {
    document: &'a Document,
    node: &'a Node,
}

impl<'a> At<'a> {
    pub(super) fn file(self) -> &'a str {
        &self.document.file
    }

    /// A problem placed by its path alone, which is cheap.
    pub(super) fn remark(self, message: impl Into<String>) -> Problem {
        Problem { path: self.path(), ..Problem::of_file(self.file(), message) }
    }

    /// A problem placed by line and column too, which takes another pass over the file.
    pub(super) fn error(self, message: impl Into<String>) -> Problem {
        let position = tree::locate(&self.document.text, self.node.ordinal).map(counted_from_one);
        Problem { position, ..self.remark(message) }
    }

    /// A member of this object. As in JavaScript, the last of two counts and `null` is none.
    pub(super) fn get(self, key: &str) -> Option<At<'a>> {
        let Value::Object(members) = &self.node.value else { return None };
        let (_, node) = members.iter().rfind(|(name, _)| **name == *key)?;
        (!matches!(node.value, Value::Null)).then_some(At { node, ..self })
    }

    /// The member under the first of `keys` that there is.
    pub(super) fn get_any(self, keys: &[&str]) -> Option<At<'a>> {
        keys.iter().find_map(|key| self.get(key))
    }

    pub(super) fn members(self) -> Result<impl Iterator<Item = (&'a str, At<'a>)>, Problem> {
        let Value::Object(members) = &self.node.value else { return Err(self.is_not("an object")) };
        Ok(members.iter().map(move |(key, node)| (&**key, At { node, ..self })))
    }

    pub(super) fn items(self) -> Result<impl ExactSizeIterator<Item = At<'a>>, Problem> {
        let Value::List(items) = &self.node.value else { return Err(self.is_not("a list")) };
        Ok(items.iter().map(move |node| At { node, ..self }))
    }

    /// The items of the list under `key`, which may be absent.
    pub(super) fn items_of(self, key: &str) -> Result<impl Iterator<Item = At<'a>>, Problem> {
        Ok(self.get(key).map(At::items).transpose()?.into_iter().flatten())
    }

    pub(super) fn is_list(self) -> bool {
        matches!(self.node.value, Value::List(_))
    }

    pub(super) fn is_text(self) -> bool {
        matches!(self.node.value, Value::Text(_))
    }

    pub(super) fn text(self) -> Result<&'a str, Problem> {
        let Value::Text(text) = &self.node.value else { return Err(self.is_not("text in quotes")) };
        Ok(text)
    }

    /// Text that is short enough to be a name.
    pub(super) fn word(self) -> Result<&'a str, Problem> {
        let word = self.text()?;
        if word.chars().nth(MAX_WORD_LEN).is_some() {
            return Err(
                self.error(format!("this is longer than the limit of {MAX_WORD_LEN} characters"))
            );
        }
        Ok(word)
    }

    pub(super) fn truth(self) -> Result<bool, Problem> {
        let Value::Bool(truth) = self.node.value else { return Err(self.is_not("true or false")) };
        Ok(truth)
    }

    pub(super) fn number(self) -> Result<f64, Problem> {
        match self.node.value {
            Value::Number(number) if number.abs() <= MAX_COORDINATE => Ok(number),
            Value::Number(number) if number.is_finite() => {
                Err(self.error(format!("this number is past the limit of {MAX_COORDINATE}")))
            }
            _ => Err(self.is_not("a number")),
        }
    }

    pub(super) fn whole_number(self) -> Result<i32, Problem> {
        let number = self.number()?;
        if number.fract() == 0.0 { Ok(number as i32) } else { Err(self.is_not("a whole number")) }
    }

    /// The value, unless it is a list or an object.
    pub(super) fn plain(self) -> Option<serde_json::Value> {
        match self.node.value {
            Value::Bool(truth) => Some(truth.into()),
            Value::Number(number) if number.fract() == 0.0 => Some((number as i64).into()),
            Value::Number(number) => Some(number.into()),
            Value::Text(ref text) => Some(super::draft::kept(text)),
            _ => None,
        }
    }

    fn is_not(self, wanted: &str) -> Problem {
        let found = match &self.node.value {
            Value::Null => "null".into(),
            Value::Bool(truth) => truth.to_string(),
            Value::Number(number) => number.to_string(),
            Value::Text(text) => quoted(text),
            Value::List(_) => "a list".into(),
            Value::Object(_) => "an object".into(),
        };
        self.error(format!("expected {wanted}, found {found}"))
    }

    fn path(self) -> String {
        let is_reached = |node: &Node| node.ordinal <= self.node.ordinal;
        let (mut path, mut node) = (String::new(), &self.document.root);
        while node.ordinal != self.node.ordinal {
            node = match &node.value {
                Value::List(items) => {
                    let index = items.partition_point(is_reached) - 1;
                    path += &format!("[{index}]");
                    &items[index]
                }
                Value::Object(members) => {
                    let (key, member) =
                        &members[members.partition_point(|(_, n)| is_reached(n)) - 1];
                    path += if path.is_empty() { "" } else { "." };
                    path += &crate::printable(key, MAX_WORD_LEN);
                    member
                }
                _ => break,
            };
        }
        path
    }
}
