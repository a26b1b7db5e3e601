//! Saying no: the reason that the client reads, and the cause that the metrics count.

use stompede_shared::protocol::{Goodbye, Malformed};

macro_rules! causes {
    ($($cause:ident $label:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Cause {
            $($cause,)*
        }

        impl Cause {
            /// In the order of the causes.
            pub(crate) const LABELS: &[&str] = &[$($label,)*];
        }
    };
}

causes! {
    Connections "connections",
    Address "address",
    Files "files",
    Rooms "rooms",
    Handshake "handshake",
    Hello "hello",
    Full "full",
    Spectators "spectators",
    Password "password",
    Attempts "password_attempts",
    Banned "banned",
    Kicked "kicked",
    Size "size",
    Rate "rate",
    Malformed "malformed",
    Command "command",
    Silence "silence",
    Replaced "replaced",
    Shutdown "shutdown",
    Origin "origin",
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub(crate) cause: Cause,
    pub(crate) reason: String,
    /// The client is to come back by itself.
    pub(crate) is_for_now: bool,
}

impl Cause {
    pub(crate) fn because(self, reason: impl Into<String>) -> Refusal {
        Refusal { cause: self, reason: reason.into(), is_for_now: false }
    }

    pub(crate) fn label(self) -> &'static str {
        Cause::LABELS[self as usize]
    }
}

impl Refusal {
    pub(crate) fn no_hello(seconds: u16) -> Refusal {
        Cause::Hello.because(format!("no hello came within {seconds} s"))
    }

    pub(crate) fn for_now(self) -> Refusal {
        Refusal { is_for_now: true, ..self }
    }

    pub(crate) fn goodbye(&self) -> Goodbye {
        let mut goodbye = Goodbye::new(&self.reason, self.is_for_now);
        goodbye.wants_a_password = matches!(self.cause, Cause::Password | Cause::Attempts);
        goodbye.is_protocol_error = self.cause == Cause::Malformed;
        goodbye
    }
}

impl From<Malformed> for Refusal {
    fn from(error: Malformed) -> Refusal {
        Cause::Malformed.because(error.to_string())
    }
}

/// Refuses a text with more characters than that. `what` is "a name" or the like.
pub(crate) fn check_length(what: &str, text: &str, longest: usize) -> Result<(), Refusal> {
    match text.chars().count() <= longest {
        true => Ok(()),
        false => Err(Cause::Size.because(format!("{what} has at most {longest} characters"))),
    }
}
