//! The texts that the server sends to players. Each goes out in English, and also as a code with
//! arguments, which a client can translate.

mod list;
mod refusal;

pub(crate) use list::ServerText;
pub(crate) use refusal::{Cause, Refusal, check_length};

use stompede_shared::editing::EditError;
use stompede_shared::protocol::Notice;
use stompede_shared::{Mode, RuleError};

/// Generates [`ServerText`] from lines of `"code" Variant { arguments } => "English";`.
macro_rules! notices {
    ($($code:literal $variant:ident $({ $($arg:ident: $type:ty),* })? => $($english:expr),+;)*) => {
        use stompede_shared::editing::EditError;
        use stompede_shared::protocol::Notice;

        use super::Argument;

        /// A text for a player. It displays as English.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum ServerText {
            /// Text that an operator typed, which has no code.
            Verbatim(String),
            /// A refusal that a client can also give itself.
            Edit(EditError),
            $($variant $({ $($arg: $type),* })?,)*
        }

        impl ServerText {
            pub(crate) fn notice(&self) -> Option<Notice> {
                match self {
                    ServerText::Verbatim(_) => None,
                    ServerText::Edit(error) => Some(error.into()),
                    $(ServerText::$variant $({ $($arg),* })? => {
                        let notice = Notice::new($code);
                        $($(let notice = $arg.add_to(notice, stringify!($arg));)*)?
                        Some(notice)
                    })*
                }
            }

            /// Returns every text that has a code, with `number` for its numeric arguments.
            pub(super) fn samples(number: usize) -> Vec<ServerText> {
                vec![$(ServerText::$variant $({
                    $($arg: Argument::sample(stringify!($arg), number)),*
                })?),*]
            }
        }

        impl std::fmt::Display for ServerText {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                match self {
                    ServerText::Verbatim(text) => f.write_str(text),
                    ServerText::Edit(error) => error.fmt(f),
                    $(ServerText::$variant $({ $($arg),* })? => write!(f, $($english),+),)*
                }
            }
        }
    };
}
use notices;

/// A type that a notice can have as an argument.
trait Argument {
    fn add_to(&self, notice: Notice, name: &str) -> Notice;

    fn sample(name: &str, number: usize) -> Self;
}

impl Argument for String {
    fn add_to(&self, notice: Notice, name: &str) -> Notice {
        notice.text(name, self)
    }

    fn sample(name: &str, _number: usize) -> String {
        format!("<{name}>")
    }
}

impl Argument for usize {
    fn add_to(&self, notice: Notice, name: &str) -> Notice {
        notice.number(name, *self as i64)
    }

    fn sample(_name: &str, number: usize) -> usize {
        number
    }
}

impl From<RuleError> for ServerText {
    fn from(error: RuleError) -> ServerText {
        match error {
            RuleError::UnknownKey { key, keys, .. } => {
                ServerText::UnknownRule { name: key, rules: keys.join(", ") }
            }
            RuleError::BadValue { key, value, allowed, .. } => {
                ServerText::BadRuleValue { name: key.into(), value, allowed }
            }
            other => ServerText::Verbatim(other.to_string()),
        }
    }
}

impl From<EditError> for ServerText {
    fn from(error: EditError) -> ServerText {
        ServerText::Edit(error)
    }
}

/// Returns samples of every notice that the server can send, each with its English, for testing a
/// catalogue. Each notice appears twice: with 1 for its numbers, and with 4,096.
pub fn notice_samples() -> Vec<(Notice, String)> {
    let edit_errors = |max: usize| {
        [
            EditError::TooLarge { width: max as i32, height: 64 },
            EditError::FileTooLarge,
            EditError::TooMany { what: "signs", max },
            EditError::CellFull { max },
            EditError::BadText { max },
            EditError::PathTooLong { max: max as i32 },
            EditError::BadProp,
            EditError::NotAllowed,
            EditError::TooManyChanges,
        ]
    };
    let texts = [1, 4_096].into_iter().flat_map(|number| {
        ServerText::samples(number).into_iter().chain(edit_errors(number).map(ServerText::Edit))
    });
    texts.filter_map(|text| Some((text.notice()?, text.to_string()))).collect()
}

/// Returns the names of all modes but the last, joined by commas, and the name of the last.
pub(crate) fn mode_names() -> (String, String) {
    let mut names = Vec::from_iter(Mode::ALL.iter().map(|mode| mode.name()));
    let last = names.pop().unwrap_or_default();
    (names.join(", "), last.into())
}
