//! A browser has no folder of replays.

use std::io::{self, ErrorKind::Unsupported};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use stompede_shared::protocol::replay::{FileName, Replay, Unplayable};

use super::Found;

pub(super) fn list(_: PathBuf, _: Vec<FileName>, _: Sender<Found>) {}

pub(crate) fn read(_: &Path) -> Result<Replay, Unplayable> {
    Err(Unplayable::Unreadable(Unsupported.into()))
}

pub(crate) fn rename(_: &Path, _: &Path) -> io::Result<()> {
    Err(Unsupported.into())
}

pub(crate) fn delete(_: &Path) -> io::Result<()> {
    Err(Unsupported.into())
}
