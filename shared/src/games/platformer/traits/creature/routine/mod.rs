//! Takes a creature through the steps of a [`Script`]: a state machine that its recipe describes.
//!
//! Each step combines a pose, a [`Motion`], a [`Touch`], perhaps an [`Action`] as it begins, and the
//! [`Cue`]s that end it.

mod action;
mod cue;
mod motion;
mod script;
mod sight;

use std::ops::ControlFlow;

pub(crate) use action::Action;
pub(crate) use cue::Cue;
pub(crate) use motion::{Motion, Place};
pub(crate) use script::{PHASES, Script, Step, Touch};
pub(crate) use sight::Sight;

use crate::core::{Countdown, EventKind, Fields, Guess, Point, Side, Speed, State};
use crate::games::platformer::traits::Stomper;
use crate::games::{Contact, Entity, EntityContext, Trait};
use crate::level::Spawn;
use crate::physics::Body;

/// Reaches a height of 5 cells, whatever keys are held.
const BOUNCY_SPEED: Speed = Speed(1944);
/// The hop of a creature that a shock stuns.
const JOLT_SPEED: Speed = Speed(700);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Routine {
    pub(crate) script: &'static Script,
    /// An index into the script's steps.
    index: u8,
    /// The time left in the step, unless the script is on the clock.
    timer: Countdown,
    /// The place that it has marked, as an offset from its home.
    aim: Point,
}

/// What a step's parts know of the creature, besides its body.
#[derive(Clone, Copy)]
struct Actor {
    home: Spawn,
    sight: Sight,
    /// The place that it has marked, for its top left corner.
    aim: Point,
}

impl Routine {
    pub(crate) const fn of(script: &'static Script) -> Routine {
        Routine { script, index: 0, timer: Countdown::STOPPED, aim: Point::from_pixels(0, 0) }
    }

    pub(crate) fn step(self) -> &'static Step {
        self.script.steps.get(usize::from(self.index)).unwrap_or(&self.script.steps[0])
    }

    /// Whether a player has set it off, and it is not yet back in its first step.
    pub(crate) fn is_busy(self) -> bool {
        self.index != 0 && !self.script.is_on_clock
    }

    /// Its aim at a player, in the step in which it flies there and in the one before.
    pub(crate) fn mark(self) -> Option<Point> {
        let mut steps = self.script.steps.iter().skip(self.index.into()).take(2);
        let flies_there = steps.any(|it| matches!(it.motion, Motion::Fly(Place::Mark, _)));
        (flies_there && self.aim != Point::default()).then_some(self.aim)
    }

    /// Stuns it, if its script has a step for that. Otherwise a shock is a hit like any other.
    pub(crate) fn take_shock(&mut self, body: &mut Body) -> bool {
        let Some(index) = self.script.index_of(State::Stunned) else { return false };
        self.enter(index);
        body.velocity.y = -JOLT_SPEED;
        true
    }

    fn enter(&mut self, index: u8) {
        self.index = index;
        self.timer = Countdown(self.step().ticks);
    }

    fn actor(self, body: &Body, ctx: &EntityContext) -> Option<Actor> {
        let home = *ctx.spawn().filter(|_| body.is_alive())?;
        let aim = Point { x: home.position.x + self.aim.x, y: home.position.y + self.aim.y };
        Some(Actor { home, sight: self.script.sight, aim })
    }

    /// Moves on to the step for this tick. Returns true if that begins now.
    fn advance(&mut self, actor: Actor, body: &Body, ctx: &EntityContext) -> bool {
        if self.script.is_on_clock {
            let elapsed;
            (self.index, elapsed) = self.script.at_clock(ctx.round.clock, actor.home.group);
            return elapsed == 0;
        }
        let next = match self.step().exit(|cue| cue.is_given(actor, body, ctx)) {
            Some(pose) => self.script.index_of(pose),
            None => self.timer.tick().then(|| self.script.index_after(self.index)),
        };
        next.map(|index| self.enter(index)).is_some()
    }
}

impl Trait for Routine {
    fn before_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        let Some(mut actor) = self.actor(body, ctx) else { return };
        if self.advance(actor, body, ctx)
            && let Some(action) = self.step().action
        {
            action.perform(&mut actor, body, ctx);
            let home = actor.home.position;
            self.aim = Point { x: actor.aim.x - home.x, y: actor.aim.y - home.y };
        }
        self.step().motion.apply(actor, body, ctx);
    }

    fn obstructed(&mut self, body: &mut Body, side: Side, ctx: &mut EntityContext) {
        if !matches!(side, Side::Left | Side::Right) || !body.is_alive() {
            return;
        }
        if let Motion::Pace(_) = self.step().motion {
            body.facing = body.facing.opposite();
        } else if let Some(pose) = self.step().exit(|cue| matches!(cue, Cue::Wall))
            && !cue::are_bricks_ahead(body, side, ctx.terrain())
            && let Some(index) = self.script.index_of(pose)
        {
            self.enter(index);
        }
    }

    fn on_contact(
        &mut self,
        body: &mut Body,
        contact: &mut Contact,
    ) -> ControlFlow<Option<EventKind>> {
        let Entity { traits, body: player, .. } = contact.player;
        match (self.step().touch, &mut traits.jump) {
            (Touch::Tough, _) if contact.is_stomp => ControlFlow::Break(Some(EventKind::Bounced)),
            (Touch::Bouncy, Some(jump))
                if player.velocity.y >= Speed::ZERO && Stomper::is_above_enemy(player, body) =>
            {
                jump.launch(player, BOUNCY_SPEED, false);
                ControlFlow::Break(Some(EventKind::Sprang(contact.creature)))
            }
            _ => ControlFlow::Continue(()),
        }
    }

    fn is_hidden(&self) -> bool {
        matches!(self.step().touch, Touch::Absent | Touch::Updraft)
    }

    fn is_harmless(&self) -> bool {
        !matches!(self.step().touch, Touch::Usual | Touch::Spiky | Touch::Tough)
    }

    fn is_spiky(&self) -> bool {
        self.step().touch == Touch::Spiky
    }

    fn pose(&self, _body: &Body) -> Option<State> {
        Some(self.step().pose)
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("step", Guess::Unchanged, &mut self.index);
        fields.field("step_time", Guess::CountsDown, &mut self.timer);
        fields.field("aim_x", Guess::Unchanged, &mut self.aim.x);
        fields.field("aim_y", Guess::Unchanged, &mut self.aim.y);
    }
}
