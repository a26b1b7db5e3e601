//! `stompede join`: a window on someone's server.

use clap::Args;
use stompede::client::Address;

use super::{LagOptions, Outcome, WindowOptions};

#[derive(Args)]
pub(super) struct Join {
    /// host, host:port, [::1]:port or a URL, each with an optional /rooms/CODE
    #[arg(verbatim_doc_comment)]
    address: Address,
    #[command(flatten)]
    window: WindowOptions,
    /// Watch without playing
    #[arg(long)]
    spectate: bool,
    /// The server's password
    #[arg(long, value_name = "P")]
    password: Option<String>,
    #[command(flatten)]
    link: LagOptions,
    /// Close after this many seconds of the game, and print the frame rate
    #[arg(long, value_name = "S", value_parser = super::seconds)]
    measure: Option<std::time::Duration>,
}

impl Join {
    #[cfg(feature = "window")]
    pub(super) fn run(self) -> Outcome {
        use stompede::client::window::{JoinParams, Start, Window};

        let mut visit = JoinParams::to(self.address);
        (visit.password, visit.only_watches) = (self.password, self.spectate);
        let window = self.window.window()?.lag(self.link.lag());
        let drawn =
            self.measure.into_iter().fold(window, Window::close_after).run(Start::Game(visit))?;
        if self.measure.is_some() {
            super::say(format_args!(
                "{:.1} frames/s",
                drawn.frames as f64 / drawn.time.as_secs_f64()
            ))?;
        }
        Ok(())
    }

    #[cfg(not(feature = "window"))]
    pub(super) fn run(self) -> Outcome {
        Err(super::NO_WINDOW.into())
    }
}
