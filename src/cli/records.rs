//! `stompede records`: the best times in a data folder.

use std::path::PathBuf;

use clap::Args;
use stompede::server::RecordEntry;
use stompede::shared::{Tick, printable};

use super::data_folder::DataFolder;
use super::{CliResult, print_line};

#[derive(Args)]
pub(super) struct Records {
    /// Where they are kept [default: your data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Take out all the times of this name instead
    #[arg(long, value_name = "NAME")]
    strike: Option<String>,
}

impl Records {
    pub(super) fn run(self) -> CliResult {
        if let Some(folder) = self.data_dir.as_ref().filter(|it| !it.is_dir()) {
            return Err(format!("there is no folder {folder:?}").into());
        }
        let archive = DataFolder::new(self.data_dir)?.archive(None)?;
        if let Some(name) = self.strike {
            return match archive.strike(&name)? {
                0 => Err(format!("nobody called {name:?} has a record").into()),
                1 => Ok(print_line("took out 1 time")?),
                count => Ok(print_line(format_args!("took out {count} times"))?),
            };
        }
        for RecordEntry { level, activity, place, name, time, replay, .. } in archive.records()? {
            let seconds = format!("{:.2}", f64::from(time) / f64::from(Tick::PER_SECOND));
            let cells =
                [level, activity, place.to_string(), seconds, name, replay.unwrap_or_default()];
            print_line(cells.map(|cell| printable(&cell, 256)).join("\t"))?;
        }
        Ok(())
    }
}
