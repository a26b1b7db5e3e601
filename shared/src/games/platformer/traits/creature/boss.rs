//! A boss chases the nearest player, stops to spit and to leap, and takes several hits.

use crate::core::{Countdown, Fields, Guess, Side, Speed, State};
use crate::games::{EntityContext, HitResponse, Trait};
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
/// It flees after a hit, and can then neither hurt nor be hurt.
const FLEEING_TIME: Countdown = Countdown(70);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Boss {
    projectile: &'static str,
    cycle: Countdown,
    fleeing: Countdown,
    wounds: u16,
    hit_points: u16,
}

impl Boss {
    pub(crate) const fn new(projectile: &'static str) -> Boss {
        Boss {
            projectile,
            cycle: CYCLE_TIME,
            fleeing: Countdown::STOPPED,
            wounds: 0,
            hit_points: hit_points(1),
        }
    }

    pub(crate) fn wounds(self) -> (u32, u32) {
        (self.wounds.into(), self.hit_points.into())
    }

    fn is_fleeing(self) -> bool {
        self.fleeing.is_running()
    }
}

/// Three for one player, and one more for each further player. Past eight players it is one more
/// for every eight, because hits are ignored while it flees.
const fn hit_points(players: usize) -> u16 {
    2 + if players <= 8 { players } else { 7 + players / 8 } as u16
}

impl Trait for Boss {
    fn before_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        if !body.is_alive() {
            return;
        }
        self.hit_points = hit_points(ctx.players.len()).max(self.wounds.saturating_add(1));
        self.fleeing.tick();
        if !self.is_fleeing() && body.grounded {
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
            _ if self.is_fleeing() => FLEEING_SPEED,
            _ if !body.grounded => LEAPING_SPEED,
            _ if is_warning(SPIT_AT) || is_warning(LEAP_AT) => Speed::ZERO,
            _ => CHASING_SPEED,
        };
        body.velocity.x = speed * body.facing.sign();
    }

    fn obstructed(&mut self, body: &mut Body, side: Side, _ctx: &mut EntityContext) {
        if self.is_fleeing() && matches!(side, Side::Left | Side::Right) {
            body.facing = body.facing.opposite();
        }
    }

    fn on_hit(&mut self) -> Option<HitResponse> {
        if self.is_fleeing() {
            return Some(HitResponse::Ignored);
        }
        (self.wounds, self.fleeing) = (self.wounds.saturating_add(1), FLEEING_TIME);
        (self.wounds < self.hit_points).then_some(HitResponse::Wounded)
    }

    fn is_harmless(&self) -> bool {
        self.is_fleeing()
    }

    fn pose(&self, _body: &Body) -> Option<State> {
        self.is_fleeing().then_some(State::Hurt)
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("plan", Guess::CountsDown, &mut self.cycle);
        fields.field("fleeing", Guess::CountsDown, &mut self.fleeing);
        fields.field("wounds", Guess::Unchanged, &mut self.wounds);
        fields.field("toughness", Guess::Unchanged, &mut self.hit_points);
    }
}
