//! Chases the nearest player, stops to spit and to leap, and flees after a hit.

use super::Health;
use crate::core::{Countdown, Fields, Guess, Speed};
use crate::games::EntityContext;
use crate::physics::Body;

const CHASING_SPEED: Speed = Speed::from_pixels_per_second(45);
const LEAPING_SPEED: Speed = Speed::from_pixels_per_second(90);
pub(crate) const FLEEING_SPEED: Speed = Speed::from_pixels_per_second(150);
pub(crate) const TAKE_OFF_SPEED: Speed = Speed(1584);
const CYCLE_TIME: Countdown = Countdown(240);
/// The values of its cycle timer at which it attacks. It stands still before each, as a warning.
const SPIT_AT: u16 = 130;
const LEAP_AT: u16 = 1;
const WARNING_TIME: u16 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Chase {
    projectile: &'static str,
    cycle: Countdown,
}

/// Three for one player, and one more for each further player. Past eight players it is one more
/// for every eight, because hits are ignored while it flees.
pub(super) const fn toughness(players: usize) -> u16 {
    2 + if players <= 8 { players } else { 7 + players / 8 } as u16
}

impl Chase {
    pub(super) const fn new(projectile: &'static str) -> Chase {
        Chase { projectile, cycle: CYCLE_TIME }
    }

    pub(super) fn update(&mut self, health: &mut Health, body: &mut Body, ctx: &mut EntityContext) {
        health.set_toughness(toughness(ctx.players.len()));
        health.hurt.tick();
        if !health.is_hurt() && body.grounded {
            let living = ctx.players.iter().filter(|player| player.body.is_alive());
            let nearest = living.min_by_key(|player| (player.position().x - body.position.x).abs());
            // It turns only at intervals, so that it does not twitch under a jumping player.
            if let Some(player) = nearest.filter(|_| self.cycle.0.is_multiple_of(WARNING_TIME)) {
                body.facing = body.direction_to(&player.body);
            }
            match self.cycle.0 {
                SPIT_AT => ctx.launch(self.projectile, body),
                LEAP_AT => body.velocity.y = -TAKE_OFF_SPEED,
                _ => {}
            }
            self.cycle.tick();
            if !self.cycle.is_running() {
                self.cycle = CYCLE_TIME;
            }
        }
        let is_warning = |at: u16| (at..at + WARNING_TIME).contains(&self.cycle.0);
        let speed = match () {
            _ if health.is_hurt() => FLEEING_SPEED,
            _ if !body.grounded => LEAPING_SPEED,
            _ if is_warning(SPIT_AT) || is_warning(LEAP_AT) => Speed::ZERO,
            _ => CHASING_SPEED,
        };
        body.velocity.x = speed * body.facing.sign();
    }

    pub(super) fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("plan", Guess::CountsDown, &mut self.cycle);
    }
}
