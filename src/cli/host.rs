//! `stompede host`: a server, and a window joined to it.

use clap::Args;

use super::server_options::ServerOptions;
use super::{CliResult, WindowOptions};

#[derive(Args)]
pub(super) struct Host {
    #[command(flatten)]
    window: WindowOptions,
    #[command(flatten)]
    server: ServerOptions,
}

impl Host {
    pub(super) fn run(self) -> CliResult {
        run(self.window, self.server.merge_config_file()?)
    }
}

#[cfg(feature = "window")]
pub(super) fn run(window: WindowOptions, mut options: ServerOptions) -> CliResult {
    use stompede::client::window::{JoinParams, Start};

    let window = window.window_with_data(options.data_dir.clone())?;
    options.record = true;
    options.allow_uploads.get_or_insert(true);
    let (banner, latest) = tokio::sync::watch::channel(None);
    let (hosting, server) = super::hosting::Hosting::from_options(&options, banner)?;
    let mut params = JoinParams::to(server.address().into());
    (params.password, params.is_host) = (options.password.map(|it| it.0), true);
    params.ways_in = super::discovery::join_addresses(server.address());
    let stopped = hosting.stopped();
    let window =
        window.inviter(hosting.invites.clone()).close_when(move || stopped.get().is_some());
    window.banner(move || latest.borrow().clone()).run(Start::Game(params))?;
    Ok(())
}

#[cfg(not(feature = "window"))]
pub(super) fn run(_: WindowOptions, _: ServerOptions) -> CliResult {
    Err(super::NO_WINDOW.into())
}
