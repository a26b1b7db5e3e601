//! Judges a round that has a goal: who has finished when, and how long the rest have.

use super::{Mode, Phase};
use crate::entities::Life;
use crate::{Deed, Event, Tick, World};

/// A party's race that nobody finishes has its last call after this long.
const LONGEST_PARTY_RACE: u32 = 4 * 60 * Tick::PER_SECOND;

impl World {
    /// Those who finish in the same tick share their place.
    pub(super) fn judge_the_course(&mut self, events: &[Event]) {
        let rules = self.round.rules();
        for event in events {
            let (index, round) = (self.seat_index_of(event.who), &mut self.round);
            match (event.deed, index) {
                (Deed::ReachedCheckpoint(number), _) if rules.is_teamwork => {
                    round.rally = round.rally.max(number)
                }
                (Deed::Finished, Some(index)) if round.phase != Phase::Results => {
                    let times = self.seats.iter().filter_map(|seat| seat.time);
                    let ahead = times.filter(|&time| time < round.clock).count();
                    self.seats[index].earn(rules.points_behind(ahead));
                    self.seats[index].time = Some(round.clock);
                }
                (Deed::TookDoor(door), _)
                    if round.phase == Phase::Playing && !round.timer.is_running() =>
                {
                    round.door = round.door.or(Some(door));
                }
                _ => {}
            }
        }
        let (players, creatures) = self.entities.split_at(self.players().len());
        let round = &mut self.round;
        round.is_guarded = rules.is_teamwork
            && creatures.iter().any(|c| c.traits.boss.is_some() && c.body.is_alive());
        let finished = players.iter().filter(|player| player.body.life == Life::Finished).count();
        let is_overdue = round.mode == Mode::Party && round.clock >= LONGEST_PARTY_RACE;
        match round.phase {
            Phase::Waiting | Phase::Playing if finished > 0 && finished == players.len() => {
                round.end()
            }
            Phase::Playing if (finished > 0 || is_overdue) && !round.timer.is_running() => {
                round.timer = rules.last_call
            }
            _ => {}
        }
    }
}
