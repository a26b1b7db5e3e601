//! Carries one room's storage requests to the archive's thread, and its responses back. No call blocks.

use std::sync::mpsc::{self, Receiver, Sender};

use stompede_shared::protocol::RULES_VERSION;
use stompede_shared::protocol::replay::{Header, ReplayChunk, Summary};

use super::record_store::Run;
use super::replay_store::ReplayId;
use super::{Archive, Priority};
use crate::observers::{BoardKey, BoardResult, Finish, StorageRequest, StorageResponse};

pub(crate) struct ArchiveClient {
    archive: Archive,
    /// The replay that is being written. It becomes `None` as soon as a chunk is dropped, because the
    /// later chunks could not be decoded.
    replay: Option<ReplayId>,
    response_sender: Sender<StorageResponse>,
    responses: Receiver<StorageResponse>,
}

impl ArchiveClient {
    pub(crate) fn new(archive: Archive) -> ArchiveClient {
        let (response_sender, responses) = mpsc::channel();
        ArchiveClient { archive, replay: None, response_sender, responses }
    }

    pub(crate) fn handle_request(&mut self, request: StorageRequest) {
        match request {
            StorageRequest::BeginReplay(header, chunk) => {
                let id = ReplayId::new();
                self.replay = self.append(id, Some(header), chunk).then_some(id);
            }
            StorageRequest::AppendReplay(chunk) => {
                if let Some(id) = self.replay
                    && !self.append(id, None, chunk)
                {
                    self.close_replay(None);
                }
            }
            StorageRequest::EndReplay(summary) => self.close_replay(Some(summary)),
            StorageRequest::LoadBoard { round, board } => self.load_board(round, board),
            StorageRequest::SubmitTime { round, board, finish } => {
                self.submit(round, board, finish)
            }
            StorageRequest::LoadBest { asker, board, name, known } => {
                self.load_best(asker, board, name, known)
            }
        }
    }

    /// Keeps the replays of the room's later records from the public. The replay in progress ends
    /// here, since a public record may already refer to it.
    pub(crate) fn make_private(&mut self) {
        if std::mem::take(&mut self.archive.is_public) {
            self.close_replay(None);
        }
    }

    pub(crate) fn poll_response(&mut self) -> Option<StorageResponse> {
        self.responses.try_recv().ok()
    }

    /// Returns false if the chunk was dropped because the disk is too far behind.
    fn append(&self, id: ReplayId, header: Option<Header>, chunk: ReplayChunk) -> bool {
        self.archive.send(Priority::Replay, chunk.size(), move |stores| {
            let is_open = header.is_some() || stores.replays.name_of(id).is_some();
            if is_open && stores.replays.enforce_cap(|| stores.records.replay_names()) {
                stores.replays.append(id, header, &chunk);
            }
        })
    }

    /// A replay that lacks a chunk has no summary.
    fn close_replay(&mut self, summary: Option<Summary>) {
        if let Some(id) = self.replay.take() {
            self.archive.send(Priority::Essential, 0, move |it| it.replays.close(id, summary));
        }
    }

    fn load_board(&self, round: u64, key: BoardKey) {
        let respond = self.responder(round);
        self.archive.send(Priority::Record, 0, move |stores| match stores.records.look_up(&key) {
            Ok((board, best_ghost)) => {
                respond(BoardResult::Loaded { times: board.times(), best_ghost });
            }
            Err(error) => stores.records.log.warn(&error),
        });
    }

    fn load_best(&self, asker: u64, key: BoardKey, name: String, known: Option<u32>) {
        let sender = self.response_sender.clone();
        self.archive.send(Priority::Replay, 0, move |stores| match stores.records.look_up(&key) {
            Ok((board, _)) => {
                let best = board.times().into_iter().find(|time| time.name == name);
                if let Some(best) = best.filter(|it| known.is_none_or(|known| it.ticks < known)) {
                    let level = key.level.level.name().into();
                    let _ = sender.send(StorageResponse::Best { asker, level, ticks: best.ticks });
                }
            }
            Err(error) => stores.records.log.warn(&error),
        });
    }

    fn submit(&self, round: u64, key: BoardKey, Finish { time, ghost }: Finish) {
        let (respond, replay) = (self.responder(round), self.replay);
        let public = self.archive.is_public;
        let bytes = ghost.as_ref().map_or(0, Vec::len);
        let is_queued = self.archive.send(Priority::Record, bytes, move |stores| {
            let run = Run {
                name: time.name.clone(),
                ticks: time.ticks,
                replay: replay.and_then(|id| stores.replays.name_of(id)),
                rules: Some(RULES_VERSION),
                public,
            };
            match stores.records.enter(&key, &run, ghost.as_deref()) {
                Ok(Some(board)) => {
                    respond(BoardResult::Entered { times: board.times(), new: time })
                }
                Ok(None) => {}
                Err(error) => {
                    stores.records.log.warn(&error);
                    respond(BoardResult::NotSaved);
                }
            }
        });
        if !is_queued && self.archive.queue.is_some() {
            self.responder(round)(BoardResult::NotSaved);
        }
    }

    /// Returns a function that sends a response, unless the room has closed by then.
    fn responder(&self, round: u64) -> impl FnOnce(BoardResult) + Send + use<> {
        let sender = self.response_sender.clone();
        move |result| _ = sender.send(StorageResponse::Board { round, result })
    }
}
