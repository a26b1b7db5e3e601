//! `stompede rooms`: a server's open rooms.

use clap::Args;
use stompede::client::Address;

use super::{Outcome, say};

#[derive(Args)]
pub(super) struct Rooms {
    /// host, host:port, [::1]:port or a URL
    #[arg(verbatim_doc_comment)]
    address: Address,
}

impl Rooms {
    pub(super) fn run(self) -> Outcome {
        for room in self.address.rooms().map_err(|failure| failure.to_string())? {
            let seats = format!("{}/{}", room.players, room.max_players);
            let access = if room.locked { "password" } else { "open" };
            say([&*room.code, &room.mode, &room.level, &seats, access].join("\t"))?;
        }
        Ok(())
    }
}
