//! Records each round as the frames that a spectator would have been sent, and passes them to
//! storage in chunks.

use stompede_shared::protocol::replay::{Header, ReplayChunk, Summary};
use stompede_shared::protocol::{RoomState, Welcome};
use stompede_shared::{Activity, Phase, SeatId, Tick};

use super::{Requests, StorageRequest, TickOutput};

/// The ticks in a chunk, which is the most that a crash can lose. A round that ends before its first
/// chunk is flushed is not kept.
const CHUNK_TICKS: u32 = Tick::PER_SECOND / 2;
/// A round that passes either limit continues in another file.
const MAX_TICKS: u32 = 30 * 60 * Tick::PER_SECOND;
const MAX_BYTES: usize = 48 << 20;
/// A time trial's try is held back until someone finishes, so that a restart leaves no file. One that
/// grows to this size is written all the same.
const MAX_HELD_BYTES: usize = 256 << 10;
/// A time trial's results last until someone moves on. Only this much of them is recorded.
const TRIAL_RESULTS_TICKS: u32 = 2 * Tick::PER_SECOND;

#[derive(Default)]
pub(super) struct Recorder {
    recording: Option<Recording>,
    /// The ticks for which a time trial has shown its results.
    results_ticks: u32,
}

#[derive(Default)]
struct Recording {
    /// The frames that have not been flushed yet.
    chunk: ReplayChunk,
    has_flushed: bool,
    summary: Summary,
    flushed_bytes: usize,
    last_tick: Option<Tick>,
    owner: Option<SeatId>,
}

impl Recorder {
    pub(super) fn observe(&mut self, tick: &TickOutput, requests: &mut Requests) {
        let is_trial = tick.world.activity() == Activity::Trial;
        let has_ended = is_trial && tick.world.phase() == Phase::Results;
        self.results_ticks = if has_ended { self.results_ticks.saturating_add(1) } else { 0 };
        let should_record = !tick.world.activity().is_interlude()
            && !tick.world.seats().is_empty()
            && self.results_ticks <= TRIAL_RESULTS_TICKS;
        let is_full = self.recording.as_ref().is_some_and(Recording::is_full);
        if tick.round.is_new || !should_record || is_full {
            self.stop(requests);
        }
        if !should_record || tick.world.is_paused() {
            return;
        }
        let recording = self.recording.get_or_insert_with(|| Recording::new(tick));
        recording.append(tick);
        let is_held = is_trial && !recording.has_flushed && recording.chunk.size() < MAX_HELD_BYTES;
        let is_due = !is_held && recording.summary.ticks.is_multiple_of(CHUNK_TICKS);
        // A finish may set a record, whose replay must then be on the disk.
        if is_due || tick.finishers().next().is_some() {
            requests.push_back(recording.flush(tick));
        }
    }

    pub(super) fn stop(&mut self, requests: &mut Requests) {
        if let Some(recording) = self.recording.take()
            && recording.has_flushed
        {
            requests.push_back(StorageRequest::AppendReplay(recording.chunk));
            requests.push_back(StorageRequest::EndReplay(recording.summary));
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
        self.summary.ticks >= MAX_TICKS || self.flushed_bytes >= MAX_BYTES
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
        self.summary.add(tick.world);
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
