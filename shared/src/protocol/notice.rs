//! Notices: messages for a player as a code and arguments, so that a client can translate them.

/// A message that a client looks up in its catalogue by `code`. English text always comes with it,
/// for a client that does not know the code.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notice {
    /// Such as `player-joined`. A released code keeps its meaning and its arguments.
    pub code: String,
    /// The arguments, by name.
    pub args: Vec<(String, NoticeArg)>,
}

/// The value of one argument of a [`Notice`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoticeArg {
    /// Text that is shown as it is, such as a player's name.
    Text(String),
    /// A number, which can select a plural form.
    Number(i64),
}

impl Notice {
    /// A notice with no arguments.
    pub fn new(code: &str) -> Notice {
        Notice { code: code.into(), args: Vec::new() }
    }

    /// Adds a text argument.
    #[must_use]
    pub fn text(mut self, name: &str, value: impl ToString) -> Notice {
        self.args.push((name.into(), NoticeArg::Text(value.to_string())));
        self
    }

    /// Adds a number argument.
    #[must_use]
    pub fn number(mut self, name: &str, value: impl Into<i64>) -> Notice {
        self.args.push((name.into(), NoticeArg::Number(value.into())));
        self
    }
}
