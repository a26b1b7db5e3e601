//! `stompede host`: a server, and a window joined to it.

use clap::Args;

use super::server_options::ServerOptions;
use super::{Outcome, WindowOptions};

#[derive(Args)]
pub(super) struct Host {
    #[command(flatten)]
    window: WindowOptions,
    #[command(flatten)]
    server: ServerOptions,
}

impl Host {
    #[cfg(feature = "window")]
    pub(super) fn run(self) -> Outcome {
        use stompede::client::window::{JoinParams, Start};

        let (window, mut options) = (self.window.window()?, self.server.completed()?);
        options.record = true;
        let (trouble, latest) = tokio::sync::watch::channel(None);
        let (hosting, server) = super::hosting::Hosting::of(&options, trouble)?;
        let mut visit = JoinParams::to(server.address().into());
        (visit.password, visit.is_host) = (options.password.map(|it| it.0), true);
        visit.ways_in = super::neighbours::ways_to(server.address());
        let stopped = hosting.stopped();
        let window = window.close_when(move || stopped.get().is_some());
        window.banner(move || latest.borrow().clone()).run(Start::Game(visit))?;
        Ok(())
    }

    #[cfg(not(feature = "window"))]
    pub(super) fn run(self) -> Outcome {
        Err(super::NO_WINDOW.into())
    }
}
