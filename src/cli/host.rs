//! `stompede host`: a server, and a window joined to it.

use clap::Args;

use super::hosting::ServerOptions;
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
        use stompede::client::window::{Start, Visit};

        let (window, hosting) = (self.window.window()?, super::hosting::Hosting::new()?);
        let (trouble, latest) = tokio::sync::watch::channel(None);
        let mut visit = Visit::to(self.server.open_on(&hosting, trouble)?.address().into());
        (visit.password, visit.is_host) = (self.server.password, true);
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
