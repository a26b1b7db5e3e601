//! `stompede serve`: a server with no window.

use clap::Args;

use super::Outcome;
use super::hosting::{Hosting, ServerOptions};

#[derive(Args)]
pub(super) struct Serve {
    #[command(flatten)]
    server: ServerOptions,
}

impl Serve {
    pub(super) fn run(self) -> Outcome {
        let hosting = Hosting::new()?;
        self.server.open_on(&hosting, Default::default())?;
        hosting.stopped().wait();
        Ok(())
    }
}
