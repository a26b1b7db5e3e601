//! Lists, reads, renames and deletes the files of replays.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::time::SystemTime;

use stompede_shared::generator::Date;
use stompede_shared::protocol::replay::{FileName, Header, Replay, Summary, Unplayable};

use super::{Found, ReplayFile};

/// Replays that hold a record or have been named are listed even beyond this limit.
const MAX_LISTED: usize = 700;

pub(super) fn list(folder: PathBuf, records: Vec<FileName>, sender: Sender<Found>) {
    std::thread::spawn(move || {
        let files = headers_in(&folder, &records);
        let lacking = files.iter().filter(|file| file.header.is_ok() && file.summary().is_none());
        let lacking = Vec::from_iter(lacking.map(|file| file.path.clone()));
        sender.send(Found::Files(files)).ok()?;
        lacking.into_iter().try_for_each(|path| match read(&path) {
            Ok(replay) => sender.send(Found::Summary(path, Summary::of(&replay))).ok(),
            Err(_) => Some(()),
        })
    });
}

fn headers_in(folder: &Path, records: &[FileName]) -> Vec<ReplayFile> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|file| {
        let name = FileName::parse(&file.file_name().to_string_lossy())?;
        Some((file.metadata().ok()?.modified().ok()?, file.path(), name))
    });
    let mut files = Vec::from_iter(files);
    files.sort_by_key(|(time, _, name)| Reverse((*time, name.recorded.clone())));
    let listed = files.into_iter().enumerate().filter_map(|(index, (time, path, name))| {
        let has_record = records.iter().any(|other| other.is_same_recording(&name));
        let seconds = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs();
        (index < MAX_LISTED || has_record || !name.label.is_empty()).then(|| ReplayFile {
            header: open(&path).and_then(|mut file| Header::read(&mut file)),
            // A copied file keeps its name, and not its time.
            date: name
                .date()
                .map_or_else(|| Date::from_unix_seconds(seconds).to_string(), String::from),
            age: time.elapsed().unwrap_or_default(),
            path,
            name,
            has_record,
        })
    });
    listed.collect()
}

fn open(path: &Path) -> Result<BufReader<File>, Unplayable> {
    Ok(BufReader::new(File::open(path)?))
}

pub(crate) fn read(path: &Path) -> Result<Replay, Unplayable> {
    Replay::read(open(path)?)
}

/// Claims the new name first, since `fs::rename` would replace a file that has it.
pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    File::create_new(to)?;
    fs::rename(from, to).inspect_err(|_| drop(fs::remove_file(to)))
}

pub(crate) fn delete(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}
