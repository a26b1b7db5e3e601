//! The message catalogue, through which all text that a player reads in the window goes. The
//! messages are in `client/locales/`, in [Fluent](https://projectfluent.org) syntax.

pub(crate) mod isolation;
mod languages;
mod levels;
mod problems;
mod rules;
#[cfg(test)]
mod tests;

pub use languages::is_catalogue;
pub(crate) use languages::{Languages, system_locales};

use std::cell::OnceCell;
use std::fmt::Display;
use std::rc::Rc;

use fluent_bundle::FluentArgs;
use stompede_shared::protocol::{Notice, NoticeArg};

use crate::notices::Text;
use languages::Bundle;

/// Formats a message with named arguments: `tr!(messages, "hud-players", count = 3)`.
macro_rules! tr {
    ($messages:expr, $id:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut args = fluent_bundle::FluentArgs::new();
        $(args.set(stringify!($name), $value);)+
        $messages.format($id, &args)
    }};
}
pub(crate) use tr;

/// The messages of one language. One that the language lacks, or cannot format, is in English.
pub(crate) struct Messages {
    languages: Rc<Languages>,
    /// The code of the language, unless it is the system's by default.
    choice: Option<String>,
    translation: Bundle,
    english: Bundle,
    problems: OnceCell<Vec<(&'static str, String)>>,
}

impl Messages {
    /// Takes the nearest language to `code`. If there is none, it takes the system's.
    pub(crate) fn new(languages: Rc<Languages>, code: Option<&str>) -> Messages {
        let chosen = code.and_then(|code| languages.find(code));
        Messages {
            choice: chosen.map(|language| language.code()),
            translation: chosen.unwrap_or(languages.automatic()).bundle(),
            english: languages::english_bundle(),
            problems: OnceCell::new(),
            languages,
        }
    }

    pub(crate) fn english() -> Messages {
        Messages::new(Languages::built_in().into(), None)
    }

    /// The same catalogues in another language.
    pub(crate) fn in_language(&self, code: Option<&str>) -> Messages {
        Messages::new(self.languages.clone(), code)
    }

    pub(crate) fn languages(&self) -> &Languages {
        &self.languages
    }

    pub(crate) fn choice(&self) -> Option<&str> {
        self.choice.as_deref()
    }

    /// Returns a message that has no arguments.
    pub(crate) fn get(&self, id: &str) -> String {
        self.format(id, &FluentArgs::new())
    }

    /// Returns a message that the catalogue need not have.
    pub(crate) fn try_get(&self, id: &str) -> Option<String> {
        self.try_format(id, &FluentArgs::new())
    }

    /// Formats a message. A missing message or argument is a bug, and shows as the id.
    pub(crate) fn format(&self, id: &str, args: &FluentArgs) -> String {
        let text = self.try_format(id, args);
        debug_assert!(text.is_some(), "cannot format the message {id} with {args:?}");
        text.unwrap_or_else(|| id.into())
    }

    /// Joins items with a message that takes `$first` and `$second`.
    pub(crate) fn join(
        &self,
        id: &str,
        items: impl IntoIterator<Item = impl Into<String>>,
    ) -> String {
        let items = items.into_iter().map(Into::<String>::into);
        items
            .reduce(|first, second| tr!(self, id, first = first, second = second))
            .unwrap_or_default()
    }

    /// Gives a number the language's decimal mark, which Fluent's library does not know.
    pub(crate) fn decimal(&self, number: impl Display) -> String {
        let number = number.to_string();
        let Some((whole, fraction)) = number.split_once('.') else { return number };
        tr!(self, "number-decimal", whole = whole, fraction = fraction)
    }

    /// A mode that only a later server has is called by its name.
    pub(crate) fn mode_title(&self, name: &str) -> String {
        self.try_get(&format!("mode-{name}")).unwrap_or_else(|| name.into())
    }

    /// Formats text from the server or the connection as the message `notice-CODE`. Falls back to
    /// `english` if there is no notice, or if its code is unknown or it lacks an argument.
    pub(crate) fn notice(&self, notice: Option<&Notice>, english: &str) -> String {
        let translated = notice.and_then(|notice| {
            let mut args = FluentArgs::new();
            for (name, value) in &notice.args {
                match value {
                    NoticeArg::Text(text) => {
                        args.set(name, self.argument(&notice.code, name, text))
                    }
                    NoticeArg::Number(number) => args.set(name, number),
                    _ => {}
                }
            }
            self.try_format(&format!("notice-{}", notice.code), &args)
        });
        translated.unwrap_or_else(|| self.problem(english))
    }

    /// [`Messages::notice`] for a text that holds its own English.
    pub(crate) fn translate(&self, text: &Text) -> String {
        self.notice(text.notice.as_ref(), &text.value)
    }

    /// Translates an argument of a notice that is the server's own English.
    fn argument(&self, code: &str, name: &str, text: &str) -> String {
        match name {
            "level" => self.title(text),
            "mode" | "activity" => self.mode_title(text),
            "cause" => self.problem(text),
            "seconds" => self.decimal(text),
            "rules" if code.ends_with("-set-rules") => self.rule_changes(text),
            _ => text.into(),
        }
    }

    fn try_format(&self, id: &str, args: &FluentArgs) -> Option<String> {
        self.translated(id, args).or_else(|| self.in_english(id, args))
    }

    fn translated(&self, id: &str, args: &FluentArgs) -> Option<String> {
        format_in(&self.translation, id, args)
    }

    fn in_english(&self, id: &str, args: &FluentArgs) -> Option<String> {
        format_in(&self.english, id, args)
    }
}

fn format_in(bundle: &Bundle, id: &str, args: &FluentArgs) -> Option<String> {
    let pattern = bundle.get_message(id)?.value()?;
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(args), &mut errors);
    errors.is_empty().then(|| text.into_owned())
}
