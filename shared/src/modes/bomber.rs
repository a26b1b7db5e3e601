//! The arena: the last one standing wins the round, and the walls see to it that there is one.

use super::{Activity, Mode, Phase, Rules, race};
use crate::units::Countdown;
use crate::{Cell, Entity, Event, Level, Seat, Tick, World};

pub(super) const RULES: Rules = Rules {
    last_call: Countdown::OVER,
    results_time: Countdown(4 * 60),
    comeback: Countdown::OVER,
    ..race::RULES
};

const MATCH_RESULTS_TIME: Countdown = Countdown(8 * 60);
const WALLS_CLOSE_AFTER: u32 = 2 * 60 * Tick::PER_SECOND;
/// The time from the first cell to the last, however many there are.
const CLOSING_TIME: u32 = 40 * Tick::PER_SECOND;

impl World {
    /// The rounds that win a match.
    pub const WINS_FOR_A_MATCH: u32 = 3;

    pub(crate) fn close_the_walls(&mut self, level: &Level) {
        if self.ticks_until_walls() == Some(0) {
            self.round.walled = walled_by(self.round.clock, level);
        }
    }

    pub(super) fn judge_the_arena(&mut self, level: &Level, events: &[Event]) {
        let mut standing = self.players().iter().filter(|player| player.body.is_alive());
        let (count, first) = (standing.clone().count(), standing.next().map(Entity::id));
        match self.round.phase {
            Phase::Waiting => {
                // A match does not outlast its rivals.
                if self.round.mode != Mode::Party {
                    self.round.number = 0;
                    self.seats.iter_mut().for_each(|seat| seat.wins = 0);
                }
                let is_monster = |it: &Entity| it.traits.wander.is_some() && it.body.is_alive();
                if !level.spawns.is_empty() && !self.entities.iter().any(is_monster) {
                    self.seats.iter_mut().for_each(|seat| seat.time = Some(self.round.clock));
                    self.round.end();
                }
            }
            Phase::Playing => {
                for death in events.iter().filter(|event| event.deed.is_death()) {
                    let haunt = self.entity_mut(death.who).and_then(|it| it.traits.haunt.as_mut());
                    haunt.into_iter().for_each(|haunt| haunt.outlived_by = count.max(1) as u16);
                }
                if count <= 1 {
                    self.round.winner = first;
                    self.award_the_round();
                }
            }
            Phase::Countdown | Phase::Results => {}
        }
    }

    /// Each scores as a runner does who comes in behind those who outlived them. Those who had no
    /// start come in behind everyone.
    fn award_the_round(&mut self) {
        for index in 0..self.seats.len() {
            let id = self.seats[index].id.entity();
            let haunt = self.entity(id).and_then(|player| player.traits.haunt);
            let seat = &mut self.seats[index];
            seat.earn(RULES.points_behind(haunt.map_or(usize::MAX, |it| it.outlived_by.into())));
            seat.wins = seat.wins.saturating_add((self.round.winner == Some(id)).into());
        }
        self.send_the_players_to_the_back();
        self.round.end();
        let has_enough = |winner: &Seat| winner.wins() >= World::WINS_FOR_A_MATCH;
        if self.round.mode != Mode::Party && self.winner().is_some_and(has_enough) {
            (self.round.is_final, self.round.timer) = (true, MATCH_RESULTS_TIME);
        }
    }

    /// The last one standing in an arena. There is none before the results, or after a draw.
    pub fn winner(&self) -> Option<&Seat> {
        self.seat(self.round.winner?.seat()?)
    }

    /// The winner of the round, if that has won them the match. A party has no matches.
    pub fn champion(&self) -> Option<&Seat> {
        self.winner().filter(|_| self.round.is_final)
    }

    /// The ticks until the walls begin to close in, from an arena's countdown to its results.
    pub fn ticks_until_walls(&self) -> Option<u32> {
        let is_on = self.round.activity == Activity::Bomber
            && matches!(self.round.phase, Phase::Countdown | Phase::Playing);
        is_on.then(|| WALLS_CLOSE_AFTER.saturating_sub(self.round.clock))
    }

    /// The cells that the walls close on within that many ticks, the next one first.
    pub fn doomed_cells<'a>(&self, level: &'a Level, ticks: u32) -> &'a [Cell] {
        let by_then = self.ticks_until_walls().map(|_| self.round.clock.saturating_add(ticks));
        let places = self.round.walled.into()..by_then.map_or(0, |it| walled_by(it, level)).into();
        level.spiral.cells.get(places).unwrap_or_default()
    }
}

fn walled_by(clock: u32, level: &Level) -> u16 {
    let closing = clock.saturating_sub(WALLS_CLOSE_AFTER - 1).min(CLOSING_TIME);
    (closing * level.spiral.cells.len() as u32).div_ceil(CLOSING_TIME) as u16
}
