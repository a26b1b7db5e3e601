//! The party: races and arenas in turn, each chosen by a vote, and a podium at the end.

use super::{Activity, Phase, Rules, Sequel, paddock, race};
use crate::level::LevelKind;
use crate::units::Countdown;
use crate::{Deed, Event, Input, Keys, Level, Seat, World};

pub(super) const VOTE: Rules = Rules {
    countdown: Countdown::OVER,
    last_call: Countdown(25 * 60),
    results_time: Countdown(2 * 60),
    ..race::RULES
};

pub(super) const PODIUM: Rules =
    Rules { first_phase: Phase::Results, results_time: Countdown(12 * 60), ..VOTE };

impl World {
    /// The races and arena rounds of one party.
    pub const ROUNDS_IN_A_PARTY: u32 = 6;
    /// The most levels that a vote is among.
    pub const MOST_BALLOTS: usize = 3;

    /// The level in which a party votes among levels with these titles, and this party in it.
    pub fn at_vote(&self, titles: &[&str]) -> (Level, World) {
        let level = paddock::for_voting(titles);
        let world = self.arriving(&level, Activity::Vote, paddock::in_the_crowd);
        (level, world)
    }

    /// The level of the podium, and this party in it with its leaders on the steps.
    pub fn at_podium(&self) -> (Level, World) {
        let (level, leaders) = (paddock::with_podium(), self.leaderboard());
        let world = self.arriving(&level, Activity::Podium, |seat| {
            let place = leaders.iter().find(|(_, leader)| leader.id == seat).map(|it| it.0);
            place.and_then(paddock::on_the_step).unwrap_or(paddock::in_the_crowd(seat))
        });
        (level, world)
    }

    /// The place in [`Level::ballots`] of the level with the most votes, or the first of those.
    pub fn leading_ballot(&self) -> usize {
        let votes = |ballot| self.seats.iter().filter(|seat| seat.vote() == Some(ballot)).count();
        (0..World::MOST_BALLOTS).rev().max_by_key(|&ballot| votes(ballot)).unwrap_or(0)
    }

    pub(super) fn sequel_in_party(&self) -> Sequel {
        match (self.round.activity, self.round_number()) {
            (Activity::Vote, _) => Sequel::Ballot(self.leading_ballot()),
            (Activity::Podium, _) => Sequel::Vote(LevelKind::Platform),
            (_, World::ROUNDS_IN_A_PARTY..) => Sequel::Podium,
            (_, played) if played % 2 == 1 => Sequel::Vote(LevelKind::Arena),
            _ => Sequel::Vote(LevelKind::Platform),
        }
    }

    /// Computer players have no vote, and nobody waits for them.
    pub(super) fn count_the_votes(
        &mut self,
        level: &Level,
        inputs: &[Input],
        events: &mut Vec<Event>,
    ) {
        if self.round.phase != Phase::Waiting {
            return;
        }
        for (index, input) in inputs.iter().enumerate() {
            let player = self.entities[index];
            let seat = self.seat_index_of(player.id).map(|index| &mut self.seats[index]);
            let Some(seat) = seat.filter(|seat| !seat.is_bot) else { continue };
            let ballot = level.ballots.iter().position(|it| it.area.overlaps(player.bounds()));
            if let Some(ballot) = ballot.filter(|_| ballot != seat.vote()) {
                seat.vote = Some(ballot as u8);
                events.push(Event::new(player.id, Deed::Voted(ballot as u8)));
            }
            if input.pressed.contains(Keys::ACTION) {
                seat.is_ready ^= true;
                events.push(Event::new(player.id, Deed::Readied(seat.is_ready)));
            }
        }
        if self.people().next().is_some() && self.people().all(Seat::is_ready) {
            self.round.end();
        } else if self.seats.len() < 2 {
            self.round.timer = Countdown::OVER;
        } else if !self.round.timer.is_running() {
            self.round.timer = VOTE.last_call;
        }
    }
}
