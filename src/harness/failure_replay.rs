//! Records a scenario in memory, so that a failure can leave a replay to watch.

use std::io;
use std::path::PathBuf;

use stompede_server::Room;
use stompede_shared::atomic_save::{Access, save};
use stompede_shared::protocol::replay::{EXTENSION, Header, ReplayChunk, Writer};
use stompede_shared::protocol::{Encoder, Welcome};
use stompede_shared::{Level, Tick};

use super::Game;

/// The environment variable that turns recording on for every game, and names the folder.
const FOLDER_VARIABLE: &str = "STOMPEDE_REPLAY_DIR";

pub(super) struct Recorder {
    folder: PathBuf,
    /// A replay holds one level, so the recording restarts whenever the level changes.
    recording: Option<Recording>,
}

struct Recording {
    level: Level,
    encoder: Encoder,
    frames: ReplayChunk,
    last_tick: Option<Tick>,
}

impl Recorder {
    pub(super) fn from_environment() -> Option<Recorder> {
        let folder = std::env::var_os(FOLDER_VARIABLE).filter(|folder| !folder.is_empty())?;
        Some(Recorder { folder: folder.into(), recording: None })
    }

    pub(super) fn record_tick(&mut self, room: &Room) {
        self.recording.take_if(|recording| recording.level != *room.level());
        let Recording { encoder, frames, last_tick, .. } =
            self.recording.get_or_insert_with(|| {
                let mut frames = ReplayChunk::default();
                frames.push(&Welcome::new(Vec::new()).encode());
                frames.push(&room.level().encode());
                Recording {
                    level: room.level().clone(),
                    encoder: Encoder::default(),
                    frames,
                    last_tick: None,
                }
            });
        let (tick, delta) = (room.world().tick(), encoder.advance(room.world(), room.events()));
        // The ticks start again when the server is restarted.
        let is_next = last_tick.replace(tick).is_some_and(|last| last.after(1) == tick);
        frames.push(&if is_next { delta.frame(tick) } else { encoder.full().frame(tick) });
    }

    /// The file is named after the thread, which `cargo test` names after the test.
    fn save(&self, room: &Room, seed: u64) -> io::Result<PathBuf> {
        let recording = self.recording.as_ref().ok_or(io::Error::other("no tick has run"))?;
        let mut writer = Writer::new(Vec::new(), &Header::of(room.world(), &recording.level))?;
        writer.append(&recording.frames)?;
        let thread = std::thread::current();
        let name =
            thread.name().unwrap_or("scenario").replace(|it: char| !it.is_alphanumeric(), "_");
        let file =
            std::path::absolute(self.folder.join(format!("{name}-seed-{seed}.{EXTENSION}")))?;
        std::fs::create_dir_all(&self.folder)?;
        save(&file, &writer.close()?, Access::Default).map(|()| file)
    }
}

impl Game {
    /// Records the server's world from now on. If [`Game::agree`] or [`Game::run_until`] then fails,
    /// it leaves a replay of the current level in this folder, and says how to watch it.
    ///
    /// Setting the environment variable `STOMPEDE_REPLAY_DIR` does this for every game.
    pub fn save_replay_on_failure(&mut self, folder: impl Into<PathBuf>) {
        self.recorder = Some(Recorder { folder: folder.into(), recording: None });
    }

    /// Saves the replay if there is one, and returns a line for the failure's message.
    pub(super) fn replay_hint(&self) -> String {
        match self.recorder.as_ref().map(|recorder| recorder.save(&self.room, self.seed)) {
            None => format!("To get a replay, run this again with {FOLDER_VARIABLE}=FOLDER"),
            Some(Ok(file)) => format!("To watch it: stompede replay {file:?}"),
            Some(Err(error)) => format!("The replay could not be saved: {error}"),
        }
    }
}
