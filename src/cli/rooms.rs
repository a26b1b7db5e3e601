//! `stompede rooms`: a server's open rooms.

use clap::Args;

use super::destination::Destination;
use super::{CliResult, print_line};

#[derive(Args)]
pub(super) struct Rooms {
    #[command(flatten)]
    destination: Destination,
}

impl Rooms {
    pub(super) fn run(self) -> CliResult {
        for room in self.destination.prepare().rooms().map_err(|failure| failure.to_string())? {
            let seats = format!("{}/{}", room.players, room.max_players);
            let access = if room.locked { "password" } else { "open" };
            print_line([&*room.code, &room.mode, &room.level, &seats, access].join("\t"))?;
        }
        Ok(())
    }
}
