//! One round on one level: its phase, its clock, and what follows it.

use super::{Activity, Mode, Phase, Rules};
use crate::level::LevelKind;
use crate::protocol::{Fields, Guess};
use crate::units::Countdown;
use crate::{EntityId, Event, Input, Level, World};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Round {
    /// What the room was set up to play.
    pub(crate) mode: Mode,
    pub(crate) activity: Activity,
    /// The races and arena rounds that came before it in this match or party.
    pub(crate) number: u16,
    pub(crate) phase: Phase,
    /// Until the next phase. It does not run while nobody has finished.
    pub(crate) timer: Countdown,
    /// Ticks of play so far.
    pub(crate) clock: u32,
    /// The furthest checkpoint that anyone has reached, where that counts for all.
    pub(crate) rally: u16,
    /// A boss keeps the goal shut.
    pub(crate) is_guarded: bool,
    /// The door that the first to finish left by.
    pub(crate) door: Option<u16>,
    /// Nothing moves, and the clock stands.
    pub(crate) is_paused: bool,
    /// How many of an arena's cells the walls have closed in on.
    pub(crate) walled: u16,
    /// The last one standing in an arena.
    pub(crate) winner: Option<EntityId>,
    /// It has ended a match, even if its winner leaves.
    pub(crate) is_final: bool,
}

/// Where a room goes once its round [is over](World::is_over).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sequel {
    /// To its next level.
    NextLevel,
    /// Through the door with this place in [`Level::doors`].
    Door(usize),
    /// To a [vote](World::at_vote) among levels of this kind.
    Vote(LevelKind),
    /// To the level with this place in [`Level::ballots`].
    Ballot(usize),
    /// To the [podium](World::at_podium).
    Podium,
}

impl Round {
    /// A fresh round of this one's mode and number.
    pub(crate) fn anew(self, activity: Activity) -> Round {
        let Rules { first_phase: phase, results_time, .. } = *activity.rules();
        let timer = if phase == Phase::Results { results_time } else { Countdown::OVER };
        Round { mode: self.mode, activity, number: self.number, phase, timer, ..Round::default() }
    }

    pub(crate) fn rules(&self) -> &'static Rules {
        self.activity.rules()
    }

    /// Opens a tick. True if the level is to be put back as it began, for a countdown.
    pub(crate) fn begin_tick(&mut self, players: usize) -> bool {
        let countdown = self.rules().countdown;
        match self.phase {
            Phase::Waiting if players >= 2 && countdown.is_running() => {
                *self =
                    Round { phase: Phase::Countdown, timer: countdown, ..self.anew(self.activity) };
                return true;
            }
            Phase::Countdown if players < 2 => *self = self.anew(self.activity),
            Phase::Countdown if self.timer.0 <= 1 => {
                (self.phase, self.timer) = (Phase::Playing, Countdown::OVER)
            }
            _ => {}
        }
        if self.timer.run() && self.phase != Phase::Results {
            self.end();
        }
        self.clock =
            self.clock.saturating_add((self.phase != Phase::Countdown && players > 0).into());
        false
    }

    /// A door is no victory, so there are no results to dwell on.
    pub(super) fn end(&mut self) {
        self.phase = Phase::Results;
        self.timer = if self.door.is_some() { Countdown::OVER } else { self.rules().results_time };
    }

    pub(crate) fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("mode", Guess::Holds, &mut self.mode);
        fields.field("activity", Guess::Holds, &mut self.activity);
        fields.field("number", Guess::Holds, &mut self.number);
        fields.field("phase", Guess::Holds, &mut self.phase);
        fields.field("timer", Guess::CountsDown, &mut self.timer);
        fields.field("clock", Guess::Trends { up_to: 1 }, &mut self.clock);
        fields.field("rally", Guess::Holds, &mut self.rally);
        fields.field("guarded", Guess::Holds, &mut self.is_guarded);
        fields.field("door", Guess::Holds, &mut self.door);
        fields.field("paused", Guess::Holds, &mut self.is_paused);
        fields.field("walled", Guess::Holds, &mut self.walled);
        fields.field("winner", Guess::Holds, &mut self.winner);
        fields.field("final", Guess::Holds, &mut self.is_final);
    }
}

impl World {
    /// Closes a tick: scores what decides the round, and ends it if it is decided.
    pub(crate) fn judge(&mut self, level: &Level, inputs: &[Input], events: &mut Vec<Event>) {
        match self.round.activity {
            Activity::Coop | Activity::Race => self.judge_the_course(events),
            Activity::Bomber => self.judge_the_arena(level, events),
            Activity::Vote => self.count_the_votes(level, inputs, events),
            Activity::Podium => {}
        }
    }

    /// Whether the round is done with, so that the room should move on.
    pub fn is_over(&self) -> bool {
        self.round.phase == Phase::Results && !self.round.timer.is_running()
    }

    /// What is to follow this round.
    pub fn sequel(&self) -> Sequel {
        match (self.round.mode, self.round.door) {
            (Mode::Party, _) => self.sequel_in_party(),
            (_, Some(door)) => Sequel::Door(door.into()),
            (_, None) => Sequel::NextLevel,
        }
    }
}
