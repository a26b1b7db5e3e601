//! Translates what is wrong with a level or a replay. The readers, and every server, give that as an
//! English sentence, so it is matched against the English of each `problem-` message.

use fluent_bundle::{FluentArgs, FluentValue};

use super::Messages;
use super::languages::english_catalogue;

/// How the ids of problems begin.
const GROUPS: [&str; 3] = ["replays-damage-", "notice-malformed-message", "problem-"];
/// The argument that is itself a problem, as in `{ $problem }; did you mean { $word }?`.
const INNER: &str = "problem";
/// Real problems are nested less deeply. The limit bounds the work for any text from a server.
const MAX_DEPTH: usize = 6;

impl Messages {
    /// Text that matches no message, such as the operating system's, is returned as it is.
    pub(crate) fn problem(&self, english: &str) -> String {
        // A page's editor gives this as the cause of a failed save, which has no code.
        if english == crate::notices::storage_full().value {
            return self.get("notice-client-storage-full");
        }
        self.nested_problem(english, MAX_DEPTH)
    }

    fn nested_problem(&self, english: &str, depth: usize) -> String {
        let Some(depth) = depth.checked_sub(1) else { return english.into() };
        let translated = self.problems.get_or_init(templates).iter().find_map(|(id, template)| {
            let args = arguments(template, english)?.into_iter().map(|(name, value)| match name {
                INNER => (name, self.nested_problem(value, depth).into()),
                // A number selects a plural.
                _ if let Ok(number) = value.parse::<u32>() => (name, number.into()),
                _ => (name, FluentValue::from(value)),
            });
            self.try_format(id, &FluentArgs::from_iter(args))
        });
        translated.unwrap_or_else(|| english.into())
    }
}

/// The id and the English of each problem, in the order in which they are tried.
pub(super) fn templates() -> Vec<(&'static str, String)> {
    let lines = |group| english_catalogue().lines().filter(move |line| line.starts_with(group));
    let entries = GROUPS.into_iter().flat_map(lines).filter_map(|line| line.split_once(" = "));
    entries.map(|(id, english)| (id, english.replace(r#"{ "}" }"#, "}"))).collect()
}

/// The value of each `{ $name }` in the template, if the text has the words around them.
fn arguments<'a>(template: &'a str, text: &'a str) -> Option<Vec<(&'a str, &'a str)>> {
    let mut parts = template.split("{ $").peekable();
    let (mut rest, mut found) = (text.strip_prefix(parts.next()?)?, Vec::new());
    while let Some(part) = parts.next() {
        let (name, words) = part.split_once(" }")?;
        let value;
        (value, rest) = match parts.peek() {
            Some(_) => rest.split_once(words)?,
            None => (rest.strip_suffix(words)?, ""),
        };
        found.push((name, value));
    }
    rest.is_empty().then_some(found)
}
