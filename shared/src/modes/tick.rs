//! The round's part in a tick: it advances the phase and the clock, and calls the mode's hooks.

use super::build::Site;
use super::{ModeContext, Round, Setup, awards, items, payout};
use crate::core::{Countdown, Event, Input, Phase, Seats};
use crate::games::GameState;
use crate::level::Level;

/// In a room with a lobby, a round with no goal waits this long for a lone player's rivals.
const PRACTICE_TIME: Countdown = Countdown(30 * 60);

impl Round {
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
}
