//! `stompede replay`: a recorded round, in a window or as JSON.

use std::fs::File;
use std::io::BufReader;
use std::path::PathBuf;

use clap::Args;
use stompede::server::snapshot_with_events;
use stompede::shared::protocol::replay::{Ending, Replay, Unplayable};

use super::{CliResult, WindowOptions, print_error, print_line};

#[derive(Args)]
pub(super) struct ReplayCommand {
    /// A file from the folder `replays`
    pub(super) file: PathBuf,
    /// Open no window, and print each tick's snapshot message on a line
    #[arg(long)]
    pub(super) json: bool,
    #[command(flatten)]
    pub(super) window: WindowOptions,
}

impl ReplayCommand {
    pub(super) fn run(self) -> CliResult {
        let file = File::open(&self.file).map_err(Unplayable::from);
        let replay = file.and_then(|file| Replay::read(BufReader::new(file)));
        let replay = replay.map_err(|cause| format!("cannot play {:?}: {cause}", self.file))?;
        if self.json { self.print(&replay) } else { self.show(replay) }
    }

    fn print(&self, replay: &Replay) -> CliResult {
        let (mut head, file) = (replay.start(), &self.file);
        let ending = loop {
            let (world, level) = (head.world(), head.level());
            print_line(snapshot_with_events(world, level, head.owner(), &[], head.events()))?;
            match head.advance(replay) {
                Ok(true) => {}
                Ok(false) => break replay.ending().clone(),
                Err(error) => break Ending::Damaged(error.to_string()),
            }
        };
        match ending {
            Ending::Damaged(cause) => return Err(format!("{file:?} is damaged: {cause}").into()),
            Ending::CutShort => {
                print_error(format_args!("note: {file:?} was cut off before its round ended"))
            }
            _ => {}
        }
        Ok(())
    }

    #[cfg(feature = "window")]
    fn show(self, replay: Replay) -> CliResult {
        self.window.window()?.run(stompede::client::window::Start::Replay(replay.into()))?;
        Ok(())
    }

    #[cfg(not(feature = "window"))]
    fn show(self, _: Replay) -> CliResult {
        Err("this build has no window; --json needs none".into())
    }
}
