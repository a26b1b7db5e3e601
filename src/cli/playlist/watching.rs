//! `--watch`: reloads a server's levels when their files change.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use stompede::server::Server;
use tokio::sync::watch;

use super::{Loaded, Playlist};
use crate::cli::CliResult;

const WATCH_INTERVAL: Duration = Duration::from_millis(100);

/// Carries the error or warning from the latest reload to the window's banner.
pub(in crate::cli) type BannerSender = watch::Sender<Option<String>>;

impl Playlist {
    /// Starts a thread that gives the server the new levels whenever their files change.
    pub(in crate::cli) fn watch(mut self, server: Arc<Server>, banner: BannerSender) -> CliResult {
        thread::Builder::new().name("watcher".into()).spawn(move || {
            loop {
                self.wait_for_change();
                banner.send_replace(self.reload(&server).unwrap_or_else(|error| {
                    tracing::error!("{error}; the last good level goes on");
                    Some(error.to_string())
                }));
            }
        })?;
        Ok(())
    }

    /// Returns the first warning that the levels did not have at the start.
    fn reload(&mut self, server: &Server) -> CliResult<Option<String>> {
        let Loaded { settings, mut warnings, mut broken } = self.load()?;
        if let Some(error) = broken.pop() {
            return Err(error.into());
        }
        server.revise_levels(&settings);
        tracing::info!("reloaded the levels");
        warnings.retain(|warning| !self.initial_warnings.contains(warning));
        warnings.iter().for_each(|warning| tracing::warn!("{warning}"));
        Ok(warnings.first().map(|warning| format!("warning: {warning}")))
    }

    /// Waits for a change, and then for an interval with none, since editors save in several steps.
    fn wait_for_change(&mut self) {
        for awaited in [true, false] {
            thread::sleep(WATCH_INTERVAL);
            while self.library.notice_changes() != awaited {
                thread::sleep(WATCH_INTERVAL);
            }
        }
    }
}
