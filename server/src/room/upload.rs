//! Takes in a level that a room's owner brings. It arrives as a level code in pieces, is read off
//! the tick, and joins this room's playlist only.

use stompede_shared::editing::{CodeError, LevelCode, numbered_names};
use stompede_shared::protocol::UploadChunk;
use stompede_shared::{Level, printable};

use super::frames::ConnectionId;
use super::jobs::{Pending, Priority};
use super::{Actor, RoomCore};
use crate::notices::{Cause, Refusal, ServerText};

/// The limit on a level's cells times its layers, which bounds a room's memory.
const MAX_LAYER_CELLS: usize = 1_000_000;
const MAX_CAUSE_LEN: usize = 200;

pub(super) struct Uploads {
    pub(super) is_allowed: bool,
    /// Only the owner sends, so a room has one upload at a time.
    receiving: Option<Receiving>,
    reading: Option<Reading>,
    /// How many levels have arrived.
    count: usize,
}

struct Receiving {
    sender: ConnectionId,
    /// The pieces so far.
    code: String,
}

struct Reading {
    sender: ConnectionId,
    should_play: bool,
    result: Pending<Result<Level, ServerText>>,
}

impl Uploads {
    pub(super) fn new(is_allowed: bool) -> Uploads {
        Uploads { is_allowed, receiving: None, reading: None, count: 0 }
    }
}

impl RoomCore {
    /// The pieces that follow a refused one are dropped, so that the sender is told once.
    pub(super) fn handle_upload(
        &mut self,
        id: ConnectionId,
        chunk: UploadChunk,
    ) -> Result<(), Refusal> {
        let UploadChunk { total, offset, should_play, text } = chunk;
        if offset == 0 {
            self.members.count_request(id)?;
            self.begin_upload(id, total as usize).map_err(|it| Cause::Command.because(it))?;
        }
        let is_next = |it: &&mut Receiving| it.sender == id && it.code.len() == offset as usize;
        let Some(Receiving { code, .. }) = self.uploads.receiving.as_mut().filter(is_next) else {
            return Ok(());
        };
        code.push_str(&text);
        if code.len() >= LevelCode::MAX_LEN.min(total as usize) {
            let code = std::mem::take(code);
            let result = self.jobs.spawn(Priority::Prompt, move || read(&code));
            self.uploads.receiving = None;
            self.uploads.reading = Some(Reading { sender: id, should_play, result });
        }
        Ok(())
    }

    fn begin_upload(&mut self, id: ConnectionId, len: usize) -> Result<(), ServerText> {
        if !self.uploads.is_allowed {
            return Err(ServerText::UploadsOff);
        }
        self.name_if_owner(id)?;
        if len > LevelCode::MAX_LEN {
            return Err(ServerText::UploadTooLong { max: LevelCode::MAX_LEN });
        } else if self.uploads.reading.is_some() {
            return Err(ServerText::UploadBusy);
        }
        self.uploads.receiving = Some(Receiving { sender: id, code: String::new() });
        Ok(())
    }

    /// Adds a level that has been read to the playlist, or tells its sender why not.
    pub(super) fn finish_upload(&mut self) {
        let Some(reading) = &self.uploads.reading else { return };
        let Some(result) = reading.result.poll() else { return };
        let (sender, should_play) = (reading.sender, reading.should_play);
        self.uploads.reading = None;
        if let Err(reason) = result.and_then(|it| self.add_upload(sender, it, should_play))
            && self.members.connections.get(sender).is_some_and(|it| it.is_connected())
        {
            let _ = self.members.explain(sender, &Cause::Command.because(reason));
        }
    }

    fn add_upload(
        &mut self,
        sender: ConnectionId,
        level: Level,
        should_play: bool,
    ) -> Result<(), ServerText> {
        // The room may have changed hands meanwhile.
        let owner = self.name_if_owner(sender)?;
        // Clients keep previews by name, so each version of a level gets a name of its own.
        self.uploads.count += 1;
        let name = format!("{}-upload-{}", level.name(), self.uploads.count);
        let is_free = |name: &String| self.game.playlist().offers().all(|it| it.name() != name);
        let name = numbered_names(&name).find(is_free).unwrap_or_default();
        let title = level.title().to_string();
        self.game.playlist_mut().add_upload(level.renamed(&name))?;
        let actor = Actor::Owner(owner.clone());
        let action =
            self.announce(&actor, ServerText::OwnerUploaded { owner: owner.clone(), level: title });
        tracing::info!(name = owner, deed = action, "the owner");
        if should_play {
            self.play(&actor, None, Some(&name))?;
        }
        Ok(())
    }

    fn name_if_owner(&self, id: ConnectionId) -> Result<String, ServerText> {
        let owner = self.members.owner().filter(|&(it, _)| it == id);
        let seat = owner.and_then(|(_, member)| member.couch.first());
        Ok(self.members.name_of(seat.ok_or(ServerText::NotOwner)?.into()))
    }
}

fn read(code: &str) -> Result<Level, ServerText> {
    let invalid =
        |cause: &str| ServerText::UploadInvalid { cause: printable(cause, MAX_CAUSE_LEN) };
    let reading = LevelCode::find(code).and_then(|code| code.reading());
    let level = match reading {
        Ok(reading) => reading.level,
        Err(CodeError::Invalid(problem)) => return Err(invalid(problem.message())),
        Err(error) => return Err(invalid(&error.to_string())),
    };
    let cells = level.width() as usize * level.height() as usize * level.layer_count().max(1);
    if cells > MAX_LAYER_CELLS {
        return Err(ServerText::UploadTooLarge { cells, max: MAX_LAYER_CELLS });
    }
    Ok(level)
}
