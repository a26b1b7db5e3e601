//! `stompede rooms`: a server's open rooms.

use clap::Args;
use stompede::client::Address;

use super::{CliResult, print_line};

#[derive(Args)]
pub(super) struct Rooms {
    /// host, host:port, [::1]:port or a URL
    #[arg(verbatim_doc_comment)]
    address: Address,
}

impl Rooms {
    pub(super) fn run(self) -> CliResult {
        for room in self.address.rooms().map_err(|failure| failure.to_string())? {
            let seats = format!("{}/{}", room.players, room.max_players);
            let access = if room.locked { "password" } else { "open" };
            print_line([&*room.code, &room.mode, &room.level, &seats, access].join("\t"))?;
        }
        Ok(())
    }
}
