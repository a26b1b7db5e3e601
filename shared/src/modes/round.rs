//! One round on one level: its phase, its clock and its mode's state.

use super::{
    Activity, Bomber, Combat, HouseRules, Mode, ModeContext, ModeState, Rules, Teams, awards,
    items, payout,
};
use crate::core::{
    Countdown, EntityId, Event, Fields, Guess, Input, ItemSet, Phase, SeatId, Seats, Team, Tick,
};
use crate::games::{GameState, RoundInfo, SpawnAt};
use crate::level::Level;
use crate::modes::build::Site;
use crate::modes::coop::Coop;

/// The default of the `afk` rule in a room with a lobby.
const IDLE_SECONDS: u16 = 30;
/// In a room with a lobby, a round with no goal waits this long for a lone player's rivals.
const PRACTICE_TIME: Countdown = Countdown(30 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    /// What the room was set up to play.
    pub(super) mode: Mode,
    pub(crate) has_lobby: bool,
    pub(crate) house_rules: HouseRules,
    pub(crate) state: ModeState,
    pub(crate) progress: Progress,
}

/// What the mode and the house rules together make of a round.
#[derive(Clone, Copy)]
pub(crate) struct Setup {
    /// Whether the round is one of a party's.
    pub(crate) is_party: bool,
    /// Whether the game ends on a podium.
    pub(super) has_podium: bool,
    pub(crate) has_combat: bool,
    /// 0, or at least 2.
    pub(crate) teams: u8,
    /// Whether the points for the places are paid as the round ends, and not by the mode.
    pub(crate) pays_at_end: bool,
    /// Whether nothing but a place earns points.
    pub(crate) pays_by_place_only: bool,
    /// The rules whose points for each place are paid.
    pub(super) points: &'static Rules,
    /// The rounds that win a match.
    pub(crate) wins: u32,
    pub(super) items: ItemSet,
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
    is_paid: bool,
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

    fn start(&self, activity: Activity, number: u16) -> Round {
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

    pub(crate) fn setup(&self) -> Setup {
        let (rules, house_rules) = (self.rules(), &self.house_rules);
        // The lobby shows the teams of the game to come.
        let upcoming = self.mode.activity().filter(|_| self.activity() == Activity::Lobby);
        let teams = match upcoming.map_or(rules, Activity::rules).teams {
            Teams::AlwaysTwo => 2,
            Teams::Never => 0,
            _ if house_rules.teams() < 2 => 0,
            _ => house_rules.teams().min(Team::MAX),
        };
        let is_interlude = self.activity().is_interlude();
        // Those who are still running at the `time` rule's limit have places too.
        let can_time_out = self.progress.time_limit.is_running() && !rules.is_cooperative;
        let has_uniform_points = self.has_lobby && self.is_party();
        let pays_by_place_only = rules.pays_by_place_only || has_uniform_points;
        Setup {
            is_party: self.is_party(),
            has_podium: self.has_lobby || self.rounds_in_game().is_some(),
            has_combat: self.has_combat(),
            teams,
            pays_at_end: !is_interlude && (pays_by_place_only || teams > 0 || can_time_out),
            pays_by_place_only,
            points: if has_uniform_points { &Rules::DEFAULTS } else { rules },
            wins: house_rules.length.wins.into(),
            items: house_rules.items,
        }
    }

    pub(crate) fn has_combat(&self) -> bool {
        let combat = self.rules().combat;
        combat == Combat::Always || (combat == Combat::Optional && self.house_rules.has_combat())
    }

    /// The ticks without a key after which a player is idle. `None` is never.
    pub(crate) fn idle_after(&self) -> Option<u32> {
        // One who has left the keys must not hold up the others' restarts in a time trial.
        let has_default = self.has_lobby || self.activity() == Activity::Trial;
        let seconds = self.house_rules.idle_seconds.or(has_default.then_some(IDLE_SECONDS))?;
        (seconds > 0).then(|| u32::from(seconds) * Tick::PER_SECOND)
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

    /// Advances the phase and the clock. Returns true if a countdown has started, for which the level
    /// must be reset.
    pub(crate) fn begin_tick(&mut self, players: usize) -> bool {
        let (rules, progress) = (self.state.activity().rules(), &mut self.progress);
        let time_limit = Some(progress.time_limit).filter(|it| it.is_running());
        match progress.phase {
            Phase::Waiting if players >= 2 && rules.countdown.is_running() => {
                self.restart();
                (self.progress.phase, self.progress.timer) = (Phase::Countdown, rules.countdown);
                return true;
            }
            // One player who is left alone must not hold up the rest of a game.
            Phase::Waiting if players == 1 && rules.countdown.is_running() => {
                let is_endless = self.has_lobby && !rules.level_kind.has_goal();
                if !progress.timer.is_running() {
                    progress.timer = if is_endless { PRACTICE_TIME } else { progress.time_limit };
                }
            }
            Phase::Countdown if players < 2 && rules.countdown.is_running() => self.restart(),
            Phase::Countdown if progress.timer.0 <= 1 => {
                (progress.phase, progress.timer) =
                    (Phase::Playing, time_limit.unwrap_or(rules.time_limit))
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

    pub(crate) fn steer(
        &self,
        seats: &Seats,
        game: &GameState,
        inputs: &[Input],
    ) -> Option<Vec<Input>> {
        self.state.get().steer(seats, &game.entities, inputs)
    }

    pub(crate) fn before_contacts(&mut self, level: &Level) {
        self.state.get_mut().before_contacts(&self.progress, level);
    }

    /// Lets the mode score a tick.
    pub(crate) fn end_tick(
        &mut self,
        level: &Level,
        setup: Setup,
        (seats, game, site): (&mut Seats, &mut GameState, &mut Site),
        inputs: &[Input],
        events: &mut Vec<Event>,
    ) {
        let has_awards = self.has_lobby && !self.activity().is_interlude();
        let (rules, progress) = (self.rules(), &mut self.progress);
        let GameState { entities, collected, .. } = game;
        let mut ctx = ModeContext {
            level,
            progress,
            rules,
            setup,
            seats,
            entities,
            collected,
            site,
            inputs,
            events,
        };
        if setup.has_combat && ctx.progress.phase != Phase::Countdown {
            items::update(&mut ctx);
        }
        if has_awards && ctx.progress.phase != Phase::Results {
            awards::count_events(&mut ctx);
        }
        self.state.get_mut().update(&mut ctx);
        let has_just_ended = ctx.progress.phase == Phase::Results && !ctx.progress.is_paid;
        if has_just_ended && (setup.pays_at_end || has_awards) {
            ctx.progress.is_paid = true;
            let places = payout::places(&ctx);
            if has_awards {
                awards::count_round(&mut ctx, &places, rules);
            }
            if setup.pays_at_end {
                payout::pay(&mut ctx, &places);
            }
        }
    }

    /// This round as a bot simulates it. A building round's stages depend on the other players, so it
    /// becomes a trial.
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
