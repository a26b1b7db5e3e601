//! `stompede serve`: a server with no window.

use clap::Args;

use super::CliResult;
use super::hosting::Hosting;
use super::server_options::ServerOptions;

#[derive(Args)]
pub(super) struct Serve {
    #[command(flatten)]
    server: ServerOptions,
}

impl Serve {
    pub(super) fn run(self) -> CliResult {
        let (hosting, _) =
            Hosting::from_options(&self.server.merge_config_file()?, Default::default())?;
        hosting.stopped().wait();
        Ok(())
    }
}
