//! A boss takes several hits, and keeps the goal shut in co-op. Between hits it chases players or
//! follows a pattern.

mod chase;
mod health;
mod motion;
mod pattern;
mod queries;
mod room;
mod script;
mod shot;

use chase::Chase;
pub(crate) use chase::{FLEEING_SPEED, TAKE_OFF_SPEED};
use health::Health;
pub use pattern::BossStage;
pub(crate) use pattern::{Aim, Origin, Pattern, Step};
pub use queries::BossMove;
pub(crate) use script::Script;
pub(crate) use shot::BossShot;

use crate::core::{Fields, Side, State};
use crate::games::{EntityContext, HitResponse, Trait};
use crate::physics::Body;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Boss {
    health: Health,
    behavior: Behavior,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Behavior {
    Chase(Chase),
    Script(Script),
}

impl Boss {
    /// A boss that roams freely, spits this projectile, and can be hit at any time.
    pub(crate) const fn chasing(projectile: &'static str) -> Boss {
        let behavior = Behavior::Chase(Chase::new(projectile));
        Boss { health: Health::new(chase::toughness(1)), behavior }
    }

    /// A boss that keeps to its room, and can be hit only in its pattern's openings.
    pub(crate) const fn following(pattern: &'static Pattern) -> Boss {
        Boss { health: Health::new(pattern.hits), behavior: Behavior::Script(Script::new(pattern)) }
    }

    pub(crate) fn wounds(self) -> (u32, u32) {
        (self.health.wounds.into(), self.health.toughness.into())
    }

    pub(crate) fn script(self) -> Option<Script> {
        match self.behavior {
            Behavior::Script(script) => Some(script),
            Behavior::Chase(_) => None,
        }
    }

    fn step(self) -> Option<&'static Step> {
        self.script().map(Script::step)
    }
}

impl Trait for Boss {
    fn before_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        match &mut self.behavior {
            _ if !body.is_alive() => {}
            Behavior::Chase(chase) => chase.update(&mut self.health, body, ctx),
            Behavior::Script(script) => script.update(&mut self.health, body, ctx),
        }
    }

    fn obstructed(&mut self, body: &mut Body, side: Side, _ctx: &mut EntityContext) {
        if self.health.is_hurt() && matches!(side, Side::Left | Side::Right) {
            body.facing = body.facing.opposite();
        }
    }

    fn after_moving(&mut self, body: &mut Body, _ctx: &mut EntityContext) {
        if let Some(script) = self.script() {
            body.grounded = body.bounds().bottom == script.room.floor;
        }
    }

    fn on_hit(&mut self) -> Option<HitResponse> {
        match self.step().is_none_or(|it| it.stage == BossStage::Opening) {
            true => self.health.take_hit(),
            false => Some(HitResponse::Ignored),
        }
    }

    fn is_hidden(&self) -> bool {
        self.step().is_some_and(|it| it.is_hidden)
    }

    fn is_harmless(&self) -> bool {
        self.health.is_hurt() || self.step().is_some_and(|it| it.stage.is_harmless())
    }

    fn is_spiky(&self) -> bool {
        self.script().is_some_and(|it| it.pattern.is_spiky) && !self.is_harmless()
    }

    fn pose(&self, _body: &Body) -> Option<State> {
        match self.step().map(|it| it.stage) {
            _ if self.health.is_hurt() => Some(State::Hurt),
            Some(BossStage::Warning) => Some(State::Warn),
            Some(BossStage::Attack) => Some(State::Attack),
            Some(BossStage::Opening) => Some(State::Stunned),
            _ if self.is_hidden() => Some(State::Hide),
            _ => None,
        }
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        match &mut self.behavior {
            Behavior::Chase(chase) => chase.fields(fields),
            Behavior::Script(script) => script.fields(fields),
        }
        self.health.fields(fields);
    }
}
