//! The message catalogue, through which all text that a player reads in the window goes. The
//! messages are in `client/locales/`, in [Fluent](https://projectfluent.org) syntax.

mod replay_damage;
#[cfg(test)]
mod tests;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use stompede_shared::protocol::{Notice, NoticeArg};

use crate::notices::{ENGLISH_CATALOGUE, Text};

/// Formats a message with named arguments: `tr!(messages, "hud-players", count = 3)`.
macro_rules! tr {
    ($messages:expr, $id:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut args = fluent_bundle::FluentArgs::new();
        $(args.set(stringify!($name), $value);)+
        $messages.format($id, &args)
    }};
}
pub(crate) use tr;

/// The messages of one language.
pub(crate) struct Messages(FluentBundle<FluentResource>);

impl Messages {
    pub(crate) fn english() -> Messages {
        Messages::parse("en", ENGLISH_CATALOGUE).expect("the English catalogue is valid")
    }

    fn parse(language: &str, source: &str) -> Result<Messages, String> {
        let resource =
            FluentResource::try_new(source.into()).map_err(|(_, errors)| format!("{errors:?}"))?;
        let mut bundle =
            FluentBundle::new(vec![language.parse().map_err(|error| format!("{error:?}"))?]);
        // The font has no glyphs for the Unicode marks that would isolate each argument.
        bundle.set_use_isolating(false);
        bundle.add_builtins().map_err(|error| error.to_string())?;
        bundle.add_resource(resource).map_err(|errors| format!("{errors:?}"))?;
        Ok(Messages(bundle))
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

    /// Formats text from the server or the connection as the message `notice-CODE`. Falls back to
    /// `english` if there is no notice, or if its code is unknown or it lacks an argument.
    pub(crate) fn notice(&self, notice: Option<&Notice>, english: &str) -> String {
        let translated = notice.and_then(|notice| {
            let mut args = FluentArgs::new();
            for (name, value) in &notice.args {
                match value {
                    NoticeArg::Text(text) => args.set(name, text),
                    NoticeArg::Number(number) => args.set(name, number),
                    _ => {}
                }
            }
            self.try_format(&format!("notice-{}", notice.code), &args)
        });
        translated.unwrap_or_else(|| english.into())
    }

    /// [`Messages::notice`] for a text that holds its own English.
    pub(crate) fn translate(&self, text: &Text) -> String {
        self.notice(text.notice.as_ref(), &text.value)
    }

    fn try_format(&self, id: &str, args: &FluentArgs) -> Option<String> {
        let pattern = self.0.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(args), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}
