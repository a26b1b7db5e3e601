//! `stompede FILE`: plays a level or a replay, as when a file is opened with the game.

use std::path::PathBuf;

use clap::Parser;
use stompede::content;
use stompede::shared::protocol::replay::EXTENSION;

use super::replay::ReplayCommand;
use super::server_options::ServerOptions;
use super::{CliResult, WindowOptions, host};

/// The opponents on a level that has no goal.
const BOTS: u16 = 3;

#[derive(Parser)]
pub(super) struct Open {
    file: PathBuf,
    #[command(flatten)]
    window: WindowOptions,
}

impl Open {
    /// Returns `None` unless the command line names a file. A bare word that is neither a file nor
    /// a level is more likely a mistyped command.
    pub(super) fn from_command_line() -> Option<Open> {
        Open::try_parse().ok().filter(|Open { file, .. }| {
            let is_bare_word = file.extension().is_none() && file.components().count() == 1;
            !is_bare_word || file.exists() || !content::is_file_name(file)
        })
    }

    pub(super) fn run(self) -> CliResult {
        let Open { file, window } = self;
        if file.extension().is_some_and(|it| it.eq_ignore_ascii_case(EXTENSION)) {
            return ReplayCommand { file, json: false, window }.run();
        }
        let has_goal = file.is_dir() || content::level(&file)?.level.kind().has_goal();
        host::run(window, ServerOptions::playing(file, if has_goal { 0 } else { BOTS }))
    }
}
