//! Refusals: the reason that a client reads, and the cause that the metrics count.

use stompede_shared::protocol::{Goodbye, Malformed};

use super::ServerText;

macro_rules! causes {
    ($($cause:ident $label:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Cause {
            $($cause,)*
        }

        impl Cause {
            /// Each cause's label in the metrics, indexed by the cause.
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
    Invite "invite",
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub(crate) cause: Cause,
    pub(crate) reason: ServerText,
    /// Whether the client should reconnect by itself.
    pub(crate) is_temporary: bool,
}

impl Cause {
    pub(crate) fn because(self, reason: ServerText) -> Refusal {
        Refusal { cause: self, reason, is_temporary: false }
    }

    pub(crate) fn label(self) -> &'static str {
        Cause::LABELS[self as usize]
    }
}

impl Refusal {
    pub(crate) fn hello_timeout(seconds: u16) -> Refusal {
        Cause::Hello.because(ServerText::HelloTimeout { seconds: seconds.into() })
    }

    pub(crate) fn temporary(self) -> Refusal {
        Refusal { is_temporary: true, ..self }
    }

    pub(crate) fn goodbye(&self) -> Goodbye {
        let mut goodbye = Goodbye::new(&self.reason.to_string(), self.is_temporary);
        goodbye.wants_a_password = matches!(self.cause, Cause::Password | Cause::Attempts);
        goodbye.is_protocol_error = self.cause == Cause::Malformed;
        goodbye
    }

    pub(crate) fn log(&self) {
        tracing::debug!(cause = self.cause.label(), reason = self.reason.to_string(), "refused");
    }
}

impl From<Malformed> for Refusal {
    fn from(error: Malformed) -> Refusal {
        Cause::Malformed.because(ServerText::MalformedMessage { detail: error.detail().into() })
    }
}

/// Refuses a text of more than `max` characters, with the reason that `too_long` makes of `max`.
pub(crate) fn check_length(
    text: &str,
    max: usize,
    too_long: fn(usize) -> ServerText,
) -> Result<(), Refusal> {
    if text.chars().count() > max {
        return Err(Cause::Size.because(too_long(max)));
    }
    Ok(())
}
