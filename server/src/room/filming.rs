//! Records each round as a spectator would have been sent it, and hands it to the archive in reels.

use stompede_shared::protocol::replay::{Header, ReplayChunk};
use stompede_shared::protocol::{RoomState, Snapshot, Welcome};
use stompede_shared::{Activity, SeatId, Tick};

use super::Room;
use crate::Archive;
use crate::archive::RoundId;

/// What a `kill -9` can cost. A round that is shorter than this is not kept.
const REEL_TICKS: u32 = Tick::PER_SECOND / 2;
/// A round that is longer or larger goes on in another file.
const MAX_TICKS: u32 = 30 * 60 * Tick::PER_SECOND;
const MAX_BYTES: usize = 48 << 20;

/// It is closed when it is dropped.
pub(super) struct Film {
    round: RoundId,
    archive: Archive,
    progress: Progress,
    reel: ReplayChunk,
    ticks: u32,
    bytes: usize,
    /// The last that it has.
    tick: Option<Tick>,
    owner: Option<SeatId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Unsent,
    Open,
    /// A reel did not get to the disk, so no later one is of any use.
    Spoiled,
}

impl Room {
    /// The ticks of a pause are left out.
    pub(super) fn film(&mut self, delta: &Snapshot) {
        let is_a_round = !matches!(self.world.activity(), Activity::Vote | Activity::Podium);
        let is_wanted =
            self.settings.archive.is_recording && is_a_round && !self.world.seats().is_empty();
        self.film.take_if(|film| !is_wanted || film.ticks >= MAX_TICKS || film.bytes >= MAX_BYTES);
        if !is_wanted || self.world.is_paused() {
            return;
        }
        let film = self.film.get_or_insert_with(|| {
            let mut reel = ReplayChunk::default();
            reel.push(&Welcome::new(Vec::new()).encode());
            reel.push(self.itinerary.course().binary());
            let (archive, (ticks, bytes, tick, owner)) =
                (self.settings.archive.clone(), Default::default());
            Film {
                round: RoundId::new(),
                archive,
                progress: Progress::Unsent,
                reel,
                ticks,
                bytes,
                tick,
                owner,
            }
        });
        if film.owner != self.state.owner {
            let mut state = RoomState::default();
            (state.owner, film.owner) = (self.state.owner, self.state.owner);
            film.reel.push(&state.encode());
        }
        let now = self.world.tick();
        let follows_on = film.tick.replace(now).is_some_and(|last| last.after(1) == now);
        film.reel.push(&if follows_on { delta.frame(now) } else { self.encoder.full().frame(now) });
        film.ticks += 1;
        if film.ticks.is_multiple_of(REEL_TICKS) {
            self.hand_over_the_reel();
        }
    }

    /// Gives the round, if it is being recorded.
    pub(super) fn hand_over_the_reel(&mut self) -> Option<RoundId> {
        let film = self.film.as_mut()?;
        let is_first = film.progress == Progress::Unsent;
        film.hand_over(is_first.then(|| Header::of(&self.world, &self.itinerary.course().level)));
        Some(film.round)
    }
}

impl Film {
    fn hand_over(&mut self, heading: Option<Header>) {
        let reel = std::mem::take(&mut self.reel);
        self.bytes += reel.size();
        let was_open = self.progress == Progress::Open;
        let is_taken =
            self.progress != Progress::Spoiled && self.archive.append(self.round, heading, reel);
        self.progress = if is_taken { Progress::Open } else { Progress::Spoiled };
        if was_open && !is_taken {
            self.archive.close(self.round, false);
        }
    }
}

impl Drop for Film {
    fn drop(&mut self) {
        if self.progress == Progress::Open {
            self.hand_over(None);
        }
        if self.progress == Progress::Open {
            self.archive.close(self.round, true);
        }
    }
}
