//! `stompede serve`: a server with no window.

use clap::Args;

use super::Outcome;
use super::hosting::Hosting;
use super::server_options::ServerOptions;

#[derive(Args)]
pub(super) struct Serve {
    #[command(flatten)]
    server: ServerOptions,
}

impl Serve {
    pub(super) fn run(self) -> Outcome {
        let (hosting, _) = Hosting::of(&self.server.completed()?, Default::default())?;
        hosting.stopped().wait();
        Ok(())
    }
}
