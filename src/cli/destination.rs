//! The arguments that name a server to connect to.

use std::ffi::OsStr;

use clap::builder::TypedValueParser;
use clap::error::ErrorKind;
use clap::{Arg, Args, Command};
use stompede::client::Address;
use stompede::shared::editing::LevelCode;

use super::invites::{self, Relay};

#[derive(Args)]
pub(super) struct Destination {
    /// An invite code, or host, host:port, [::1]:port or a URL, each with an optional /rooms/CODE
    #[arg(verbatim_doc_comment, value_parser = AddressParser)]
    address: Address,
    /// For an invite code: a relay to use, or none to try only the code's direct addresses
    /// [default: the relay that the code names]
    #[arg(long, value_name = "URL|none")]
    relay: Option<Relay>,
}

impl Destination {
    /// Applies `--relay` to this process, and returns the address.
    pub(super) fn prepare(&self) -> Address {
        invites::prepare_as_guest(self.relay.clone().unwrap_or_default());
        self.address.clone()
    }
}

/// Unlike clap's own parser, it does not repeat a wrong invite code, most of which is still secret.
#[derive(Clone)]
struct AddressParser;

impl TypedValueParser for AddressParser {
    type Value = Address;

    fn parse_ref(
        &self,
        command: &Command,
        argument: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Address, clap::Error> {
        match Address::parse_with_notice(&value.to_string_lossy()) {
            Err(_) if LevelCode::find(&value.to_string_lossy()).is_ok() => {
                let advice = "this is a level code and no address; play it with `stompede CODE`";
                Err(command.clone().error(ErrorKind::ValueValidation, advice))
            }
            Err(error) if error.notice.iter().any(|it| it.code.starts_with("client-invite-")) => {
                Err(command.clone().error(ErrorKind::ValueValidation, error))
            }
            _ => str::parse::<Address>.parse_ref(command, argument, value),
        }
    }
}
