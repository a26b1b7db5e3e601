//! One round on one level: its phase, its clock and its mode's state.

use super::coop::Coop;
use super::{Activity, Bomber, HouseRules, Mode, ModeState, Rules};
use crate::core::{Countdown, EntityId, Fields, Guess, Phase, SeatId};
use crate::games::{RoundInfo, SpawnAt};
use crate::level::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    /// What the room was set up to play.
    pub(super) mode: Mode,
    pub(crate) has_lobby: bool,
    pub(crate) house_rules: HouseRules,
    pub(crate) state: ModeState,
    pub(crate) progress: Progress,
}

/// The part of a round that every mode has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// The rounds played before this one in its match or party.
    pub(crate) number: u16,
    pub(crate) phase: Phase,
    /// The time left in this phase, if it has a limit.
    pub(crate) timer: Countdown,
    /// The `time` rule as the round began. If it is stopped, the mode's own limit holds.
    pub(super) time_limit: Countdown,
    /// Ticks of play so far.
    pub(crate) clock: u32,
    /// Nothing moves, and the clock is stopped.
    pub(crate) is_paused: bool,
    /// Whether it has ended a match. That holds even if the winner leaves.
    pub(crate) is_final: bool,
    /// Whether the points for the places have been paid.
    pub(super) is_paid: bool,
}

impl Progress {
    fn new(rules: &Rules, number: u16, time_limit: Countdown) -> Progress {
        let phase = rules.first_phase;
        let timer = match phase {
            Phase::Results => rules.results_time,
            Phase::Playing => time_limit,
            _ => Countdown::STOPPED,
        };
        Progress { number, phase, timer, time_limit, ..Progress::default() }
    }

    /// Ends the round, and shows its results for this long.
    pub(super) fn end(&mut self, results_time: Countdown) {
        (self.phase, self.timer) = (Phase::Results, results_time);
    }
}

impl Default for Round {
    fn default() -> Round {
        Round {
            mode: Mode::default(),
            has_lobby: false,
            house_rules: HouseRules::default(),
            state: ModeState::new(Activity::default()),
            progress: Progress::default(),
        }
    }
}

impl Round {
    /// This round, ended early so that the next one starts a new game in `mode`.
    pub(crate) fn cancelled_for(self, mode: Mode) -> Round {
        Round { mode, progress: Progress { is_final: true, ..self.progress }, ..self }
    }

    /// The round that follows this one.
    pub(crate) fn next(&self, activity: Activity) -> Round {
        self.start(activity, self.next_number())
    }

    pub(super) fn start(&self, activity: Activity, number: u16) -> Round {
        let progress =
            Progress::new(activity.rules(), number, self.house_rules.length.time_limit());
        Round { state: ModeState::new(activity), progress, ..*self }
    }

    /// The mode that is being played, which is not the room's own on a level that does not suit it.
    pub(crate) fn mode(&self) -> Mode {
        let has_own_rounds = self.is_party() || self.is_campaign();
        self.activity().mode().filter(|_| !has_own_rounds).unwrap_or(self.mode)
    }

    pub(crate) fn is_party(&self) -> bool {
        self.mode == Mode::Party
    }

    pub(crate) fn is_campaign(&self) -> bool {
        self.mode == Mode::Campaign
    }

    pub(crate) fn activity(&self) -> Activity {
        self.state.activity()
    }

    /// Ends the round at once, with no points for the places. The lobby first counts down.
    pub(crate) fn skip(&mut self) {
        self.progress.is_paused = false;
        if self.activity() != Activity::Lobby {
            self.progress.is_paid = true;
            self.progress.end(Countdown::STOPPED);
        } else if self.progress.phase != Phase::Results {
            self.progress.end(self.rules().results_time);
        }
    }

    pub(crate) fn rules(&self) -> &'static Rules {
        self.activity().rules()
    }

    /// What the game needs to know about the round.
    pub(crate) fn info(&self) -> RoundInfo {
        let (Progress { phase, clock, number, .. }, rules) = (self.progress, self.rules());
        let mut info = RoundInfo {
            phase,
            clock,
            number,
            respawn_delay: rules.respawn_delay,
            has_doors: rules.has_doors,
            shared_checkpoint: 0,
            is_goal_guarded: false,
            closed_cells: 0,
            has_combat: self.has_combat(),
            is_cooperative: rules.is_cooperative,
            objective: rules.objective,
            trap_cooldown: Countdown::STOPPED,
            herd: None,
            items: self.house_rules.items,
        };
        self.state.get().inform(&mut info);
        info
    }

    /// This round as a bot simulates it. A building round's stages depend on the other players, so it
    /// goes back to its first stage, which has only the run to the goal.
    pub(crate) fn for_planning(mut self) -> Round {
        if self.activity() == Activity::Build {
            (self.state, self.progress.timer) =
                (ModeState::new(Activity::Build), Countdown::STOPPED);
        }
        self
    }

    pub(crate) fn winner(&self) -> Option<EntityId> {
        self.state.get().winner()
    }

    pub(crate) fn spawn_point(&self, seat: SeatId) -> SpawnAt {
        self.state.get().spawn_point(seat)
    }

    pub(crate) fn on_level_edited(&mut self, level: &Level) {
        self.state.get_mut().on_level_edited(level);
    }

    /// Visits the fields of the `round` row. Most of the state of co-op and of the bomber mode is in
    /// this row, because released clients read it there. Any other state uses [`GameMode::fields`].
    pub(crate) fn fields(&mut self, fields: &mut impl Fields) {
        let mut coop = if let ModeState::Coop(it) = self.state { it } else { Coop::default() };
        let mut bomber = Bomber::of(self).unwrap_or_default();
        let (mut activity, progress) = (self.activity(), &mut self.progress);
        fields.field("mode", Guess::Unchanged, &mut self.mode);
        fields.field("activity", Guess::Unchanged, &mut activity);
        fields.field("number", Guess::Unchanged, &mut progress.number);
        fields.field("phase", Guess::Unchanged, &mut progress.phase);
        fields.field("timer", Guess::CountsDown, &mut progress.timer);
        fields.field("clock", Guess::Trends { up_to: 1 }, &mut progress.clock);
        fields.field("rally", Guess::Unchanged, &mut coop.shared_checkpoint);
        fields.field("guarded", Guess::Unchanged, &mut coop.is_goal_guarded);
        fields.field("door", Guess::Unchanged, &mut coop.door);
        fields.field("paused", Guess::Unchanged, &mut progress.is_paused);
        fields.field("walled", Guess::Unchanged, &mut bomber.closed_cells);
        fields.field("winner", Guess::Unchanged, &mut bomber.winner);
        fields.field("final", Guess::Unchanged, &mut progress.is_final);
        fields.field("paid", Guess::Unchanged, &mut progress.is_paid);
        fields.field("limit", Guess::Unchanged, &mut progress.time_limit);
        fields.field("lobby", Guess::Unchanged, &mut self.has_lobby);
        self.house_rules.fields(fields);
        self.state = match activity {
            Activity::Coop => ModeState::Coop(coop),
            Activity::Bomber => ModeState::Bomber(bomber),
            _ if activity == self.activity() => self.state,
            _ => ModeState::new(activity),
        };
    }
}
