//! One round on one level: its phase, its clock, its mode's state, and what follows it.

use super::{
    Activity, Bomber, Combat, HouseRules, Mode, ModeContext, ModeState, Rules, Teams, items, party,
    payout,
};
use crate::core::{Countdown, EntityId, Event, Fields, Guess, Input, Phase, SeatId, Seats, Team};
use crate::games::{GameState, RoundInfo, SpawnAt};
use crate::level::{Level, LevelKind};
use crate::modes::coop::Coop;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    /// What the room was set up to play.
    mode: Mode,
    pub(crate) house_rules: HouseRules,
    pub(crate) state: ModeState,
    pub(crate) progress: Progress,
}

/// What the mode and the house rules together make of a round.
#[derive(Clone, Copy)]
pub(crate) struct Setup {
    /// Whether the round is one of a party's.
    pub(crate) is_party: bool,
    pub(crate) has_combat: bool,
    /// 0, or at least 2.
    pub(crate) teams: u8,
    /// Whether the points for the places are paid as the round ends, and not by the mode.
    pub(crate) pays_at_end: bool,
}

/// The part of a round that every mode has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// The rounds played before this one in its match or party.
    pub(crate) number: u16,
    pub(crate) phase: Phase,
    /// The time left in this phase, if it has a limit.
    pub(crate) timer: Countdown,
    /// Ticks of play so far.
    pub(crate) clock: u32,
    /// Nothing moves, and the clock is stopped.
    pub(crate) is_paused: bool,
    /// Whether it has ended a match. That holds even if the winner leaves.
    pub(crate) is_final: bool,
    /// Whether the points for the places have been paid.
    is_paid: bool,
}

/// Where a room goes once its round [is over](crate::World::is_over).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NextRound {
    /// To its next level.
    NextLevel,
    /// Through the door with this index in [`Level::doors`].
    Door(usize),
    /// To a [vote](crate::World::at_vote) among levels of this kind.
    Vote(LevelKind),
    /// To the level with this index in [`Level::ballots`].
    Ballot(usize),
    /// To the [podium](crate::World::at_podium).
    Podium,
}

impl Progress {
    fn new(rules: &Rules, number: u16) -> Progress {
        let phase = rules.first_phase;
        let timer = if phase == Phase::Results { rules.results_time } else { Countdown::STOPPED };
        Progress { number, phase, timer, ..Progress::default() }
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

    fn next_number(&self) -> u16 {
        let Progress { number, phase, .. } = self.progress;
        let was_played = phase == Phase::Results && !self.activity().is_interlude();
        if self.ends_game() { 0 } else { number.saturating_add(was_played.into()) }
    }

    fn start(&self, activity: Activity, number: u16) -> Round {
        let progress = Progress::new(activity.rules(), number);
        Round { state: ModeState::new(activity), progress, ..*self }
    }

    /// Whether scores start again after this round.
    pub(crate) fn ends_game(&self) -> bool {
        self.progress.is_final || self.rules().ends_game
    }

    /// The mode that is being played, which is not the room's own on a level that does not suit it.
    pub(crate) fn mode(&self) -> Mode {
        if self.is_party() { self.mode } else { self.activity().mode().unwrap_or_default() }
    }

    pub(crate) fn is_party(&self) -> bool {
        self.mode == Mode::Party
    }

    pub(crate) fn activity(&self) -> Activity {
        self.state.activity()
    }

    /// What the next round plays if it is on a level of this kind.
    pub(crate) fn activity_on(&self, kind: LevelKind) -> Activity {
        let in_a_party = || party::activity_on(kind, &self.house_rules, self.next_number());
        self.mode.activity_on(kind).unwrap_or_else(in_a_party)
    }

    /// In a party, what is played after this round or vote.
    pub(crate) fn next_activity(&self) -> Option<Activity> {
        self.is_party().then(|| party::scheduled(&self.house_rules, self.next_number()))
    }

    pub(crate) fn setup(&self) -> Setup {
        let (rules, house_rules) = (self.rules(), &self.house_rules);
        let teams = match rules.teams {
            Teams::AlwaysTwo => 2,
            Teams::Never => 0,
            _ if house_rules.teams < 2 => 0,
            _ => house_rules.teams.min(Team::MAX),
        };
        Setup {
            is_party: self.is_party(),
            has_combat: rules.combat == Combat::Always
                || (rules.combat == Combat::Optional && house_rules.has_combat),
            teams,
            pays_at_end: rules.pays_by_place_only || teams > 0,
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
            has_combat: self.setup().has_combat,
            is_cooperative: rules.is_cooperative,
            objective: rules.objective,
            trap_cooldown: Countdown::STOPPED,
            herd: None,
        };
        self.state.get().inform(&mut info);
        info
    }

    /// Advances the phase and the clock. Returns true if a countdown has started, for which the level
    /// must be reset.
    pub(crate) fn begin_tick(&mut self, players: usize) -> bool {
        let (rules, progress) = (self.rules(), &mut self.progress);
        match progress.phase {
            Phase::Waiting if players >= 2 && rules.countdown.is_running() => {
                self.restart();
                (self.progress.phase, self.progress.timer) = (Phase::Countdown, rules.countdown);
                return true;
            }
            Phase::Countdown if players < 2 => self.restart(),
            Phase::Countdown if progress.timer.0 <= 1 => {
                (progress.phase, progress.timer) = (Phase::Playing, rules.time_limit)
            }
            _ => {}
        }
        let progress = &mut self.progress;
        if progress.timer.tick() && progress.phase != Phase::Results {
            let left_by_door = self.state.get().exit_door().is_some();
            progress.end(if left_by_door { Countdown::STOPPED } else { rules.results_time });
        }
        let is_playing = progress.phase != Phase::Countdown && players > 0;
        progress.clock = progress.clock.saturating_add(is_playing.into());
        false
    }

    fn restart(&mut self) {
        *self = self.start(self.activity(), self.progress.number);
    }

    pub(crate) fn before_contacts(&mut self, level: &Level) {
        self.state.get_mut().before_contacts(&self.progress, level);
    }

    /// Lets the mode score a tick.
    pub(crate) fn end_tick(
        &mut self,
        level: &Level,
        seats: &mut Seats,
        game: &mut GameState,
        inputs: &[Input],
        events: &mut Vec<Event>,
    ) {
        let (setup, rules, progress) = (self.setup(), self.rules(), &mut self.progress);
        let GameState { entities, collected, .. } = game;
        let mut ctx =
            ModeContext { level, progress, setup, seats, entities, collected, inputs, events };
        if setup.has_combat && ctx.progress.phase != Phase::Countdown {
            items::update(&mut ctx);
        }
        self.state.get_mut().update(&mut ctx);
        if setup.pays_at_end && ctx.progress.phase == Phase::Results && !ctx.progress.is_paid {
            ctx.progress.is_paid = true;
            payout::pay_places(&mut ctx, rules);
        }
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

    pub(crate) fn next_round(&self, seats: &Seats) -> NextRound {
        match self.state.get().exit_door() {
            _ if self.is_party() => {
                party::next_round(self.activity(), self.progress.number, &self.house_rules, seats)
            }
            Some(door) => NextRound::Door(door),
            None => NextRound::NextLevel,
        }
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
        self.house_rules.fields(fields);
        self.state = match activity {
            Activity::Coop => ModeState::Coop(coop),
            Activity::Bomber => ModeState::Bomber(bomber),
            _ if activity == self.activity() => self.state,
            _ => ModeState::new(activity),
        };
    }
}
