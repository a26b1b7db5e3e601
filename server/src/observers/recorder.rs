//! Records each round as the frames that a spectator would have been sent, and passes them to
//! storage in chunks.

use stompede_shared::protocol::replay::{Header, ReplayChunk};
use stompede_shared::protocol::{RoomState, Welcome};
use stompede_shared::{SeatId, Tick};

use super::{Requests, StorageRequest, TickOutput};

/// The ticks in a chunk, which is the most that a crash can lose. A round that ends before its first
/// chunk is flushed is not kept.
const CHUNK_TICKS: u32 = Tick::PER_SECOND / 2;
/// A round that passes either limit continues in another file.
const MAX_TICKS: u32 = 30 * 60 * Tick::PER_SECOND;
const MAX_BYTES: usize = 48 << 20;

#[derive(Default)]
pub(super) struct Recorder {
    recording: Option<Recording>,
}

#[derive(Default)]
struct Recording {
    /// The frames that have not been flushed yet.
    chunk: ReplayChunk,
    has_flushed: bool,
    ticks: u32,
    flushed_bytes: usize,
    last_tick: Option<Tick>,
    owner: Option<SeatId>,
}

impl Recorder {
    pub(super) fn observe(&mut self, tick: &TickOutput, requests: &mut Requests) {
        let should_record = !tick.world.activity().is_interlude() && !tick.world.seats().is_empty();
        let is_full = self.recording.as_ref().is_some_and(Recording::is_full);
        if tick.round.is_new || !should_record || is_full {
            self.stop(requests);
        }
        if !should_record || tick.world.is_paused() {
            return;
        }
        let recording = self.recording.get_or_insert_with(|| Recording::new(tick));
        recording.append(tick);
        // A finish may set a record, whose replay must then be on the disk.
        if recording.ticks.is_multiple_of(CHUNK_TICKS) || tick.finishers().next().is_some() {
            requests.push_back(recording.flush(tick));
        }
    }

    pub(super) fn stop(&mut self, requests: &mut Requests) {
        if let Some(recording) = self.recording.take()
            && recording.has_flushed
        {
            requests.push_back(StorageRequest::AppendReplay(recording.chunk));
            requests.push_back(StorageRequest::EndReplay);
        }
    }
}

impl Recording {
    fn new(tick: &TickOutput) -> Recording {
        let mut chunk = ReplayChunk::default();
        chunk.push(&Welcome::new(Vec::new()).encode());
        chunk.push(tick.level.binary());
        Recording { chunk, ..Recording::default() }
    }

    fn is_full(&self) -> bool {
        self.ticks >= MAX_TICKS || self.flushed_bytes >= MAX_BYTES
    }

    fn append(&mut self, tick: &TickOutput) {
        if self.owner != tick.owner {
            self.owner = tick.owner;
            let mut state = RoomState::default();
            state.owner = tick.owner;
            self.chunk.push(&state.encode());
        }
        // Paused ticks are not recorded, so the first tick after a pause needs a full snapshot.
        let now = tick.world.tick();
        let has_previous = self.last_tick.replace(now).is_some_and(|last| last.after(1) == now);
        let snapshot = if has_previous { tick.delta } else { &tick.encoder.full() };
        self.chunk.push(&snapshot.frame(now));
        self.ticks += 1;
    }

    fn flush(&mut self, tick: &TickOutput) -> StorageRequest {
        let chunk = std::mem::take(&mut self.chunk);
        self.flushed_bytes += chunk.size();
        if self.has_flushed {
            return StorageRequest::AppendReplay(chunk);
        }
        self.has_flushed = true;
        StorageRequest::BeginReplay(Header::of(tick.world, &tick.level.level), chunk)
    }
}
