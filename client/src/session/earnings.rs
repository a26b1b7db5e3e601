//! Tells the server the player's progress, and works out from its snapshots what they earn in a
//! campaign.

use std::sync::Arc;

use stompede_shared::protocol::{Couch, ToServer};
use stompede_shared::{Activity, Level, Mode, World};

use super::Session;
use super::outbox::Outbox;
use crate::progress::{Earned, LevelKey, Progress};

#[derive(Default)]
pub(super) struct Earnings {
    /// Until the window sets it, nothing is sent or earned.
    pub(super) progress: Option<Arc<Progress>>,
    round: Option<Round>,
    earned: Vec<Earned>,
}

/// A campaign's round, as of the last snapshot.
struct Round {
    level: Arc<Level>,
    key: LevelKey,
    clock: u32,
    gems_found_before: u8,
    /// The gems that were left, if a local player was in the round.
    gems_in_reach: u8,
    /// Whether a local player was in the round, and nobody had finished it.
    could_clear: bool,
    /// Whether a finish would still give a time.
    is_timed: bool,
}

impl Earnings {
    pub(super) fn send(&self, outbox: &mut Outbox) {
        if let Some(progress) = &self.progress {
            outbox.push(ToServer::Progress(progress.cleared()));
        }
    }

    pub(super) fn gems_found_before(&self) -> u8 {
        self.round.as_ref().map_or(0, |round| round.gems_found_before)
    }

    /// Compares each snapshot with the last. Events would not do, since a slow client misses some.
    pub(super) fn observe(&mut self, world: &World, level: &Arc<Level>, couch: Couch) {
        let is_round = world.mode() == Mode::Campaign && world.activity() == Activity::Coop;
        // The level is sent again after a reconnection, and the round is still the same.
        self.round.take_if(|it| !is_round || world.clock() < it.clock || it.level != *level);
        let Some(progress) = self.progress.as_ref().filter(|_| is_round) else { return };
        let round = self.round.get_or_insert_with(|| Round::new(level, progress));
        (round.level, round.clock) = (level.clone(), world.clock());
        if !round.key.is_campaign() {
            return;
        }
        let own = || couch.seats().filter_map(|seat| world.seat(seat));
        let is_playing = own().any(|seat| world.entity(seat.id().entity()).is_some());
        let (left, key) = (world.gems_left(level), || round.key.clone());
        let taken = round.gems_in_reach & !left;
        self.earned.extend((taken != 0).then(|| Earned::Gems(key(), taken)));

        let is_cleared = world.seats().iter().any(|seat| seat.time().is_some());
        let time = own().filter_map(|seat| seat.time()).min();
        // A couch has one progress, and its players share their checkpoints.
        round.is_timed &= !own().any(|seat| seat.is_assisted());
        // A player who respawns at the checkpoint of a computer player would have its time.
        round.is_timed &= !world.seats().iter().any(|seat| seat.is_bot());
        let time = time.filter(|_| round.is_timed);
        if (is_cleared && round.could_clear) || time.is_some() {
            self.earned.push(Earned::Cleared(key()));
        }
        self.earned.extend(time.map(|ticks| Earned::CampaignTime(key(), ticks)));
        round.gems_in_reach = if is_playing { left } else { 0 };
        round.could_clear = is_playing && !is_cleared;
        round.is_timed &= time.is_none();
    }
}

impl Round {
    fn new(level: &Arc<Level>, progress: &Progress) -> Round {
        let key = progress.key_of(level);
        Round {
            level: level.clone(),
            gems_found_before: progress.level(&key).gems,
            key,
            clock: 0,
            gems_in_reach: 0,
            could_clear: false,
            is_timed: true,
        }
    }
}

/// The player's progress.
#[doc(hidden)]
impl Session {
    /// Sets the progress that the room's map follows if this session owns the room. It can be called
    /// in every frame.
    pub fn set_progress(&mut self, progress: &Arc<Progress>) {
        let old = self.earnings.progress.replace(progress.clone());
        if old.is_none_or(|old| !Arc::ptr_eq(&old, progress) && old.cleared() != progress.cleared())
        {
            self.earnings.send(&mut self.outbox);
        }
    }

    /// Returns what the local players have earned in a campaign since the last call.
    pub fn take_earned(&mut self) -> Vec<Earned> {
        std::mem::take(&mut self.earnings.earned)
    }

    /// Gives up the time of this round, in which a player has been moved by hand.
    pub fn forfeit_time(&mut self) {
        if let Some(round) = &mut self.earnings.round {
            round.is_timed = false;
        }
    }
}
