//! `stompede join`: a window that joins someone else's server.

use clap::Args;

use super::destination::Destination;
use super::{CliResult, LagOptions, WindowOptions};

#[derive(Args)]
pub(super) struct Join {
    #[command(flatten)]
    destination: Destination,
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
    #[arg(long, value_name = "S", value_parser = super::parse_seconds)]
    measure: Option<std::time::Duration>,
}

impl Join {
    #[cfg(feature = "window")]
    pub(super) fn run(self) -> CliResult {
        use stompede::client::window::{JoinParams, Start};

        let mut params = JoinParams::to(self.destination.prepare());
        (params.password, params.only_watches) = (self.password, self.spectate);
        let mut window = self.window.window()?.lag(self.link.lag());
        if let Some(time) = self.measure {
            window = window.close_after(time);
        }
        let drawn = window.run(Start::Game(params))?;
        if self.measure.is_some() {
            super::print_line(format_args!(
                "{:.1} frames/s",
                drawn.frames as f64 / drawn.time.as_secs_f64()
            ))?;
        }
        Ok(())
    }

    #[cfg(not(feature = "window"))]
    pub(super) fn run(self) -> CliResult {
        Err(super::NO_WINDOW.into())
    }
}
