//! Moves a body one whole cell at a time.
//!
//! A step takes a whole number of ticks and ends exactly on its cell. The next can begin in the
//! tick after, so that a held key moves the body in every tick.

use super::{Curse, Rider};
use crate::core::{
    EventKind, Facing, Fields, Guess, Item, Speed, State, Subpixels, Velocity, field,
};
use crate::games::{EntityContext, Trait};
use crate::physics::{Body, Life};

/// The ticks that one step takes. Never zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StepTime(pub(crate) u8);

impl StepTime {
    /// 3.75 cells a second.
    pub(crate) const DEFAULT: StepTime = StepTime(16);
    /// One for each speed power-up. Even the fastest outlasts a tap, which must not make two steps.
    const FASTER: [StepTime; 4] = [StepTime(14), StepTime(12), StepTime(11), StepTime(10)];
    const CURSED: StepTime = StepTime(24);

    pub(crate) fn under(self, curse: Option<Curse>) -> StepTime {
        if curse == Some(Curse::Slow) { StepTime::CURSED } else { self }
    }

    /// The default step time is level 1.
    pub(crate) fn speed_level(self) -> u8 {
        1 + StepTime::FASTER.iter().filter(|faster| self.0 <= faster.0).count() as u8
    }

    /// Rounded up. `after_moving` removes the overshoot in the last tick of a step.
    fn speed(self) -> Speed {
        Speed((Subpixels::TILE.0 as u32).div_ceil(self.0.into()) as i32)
    }
}

field!(StepTime, |ticks| ticks.0.into(), |wire| StepTime((wire as u8).max(1)));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GridWalk {
    pub(crate) step_time: StepTime,
    /// A direction that was pressed during this step. It counts at the next cell even if its key
    /// has been released.
    queued: Option<Facing>,
    /// The four directions, two bits each, with the most recently pressed in the lowest bits.
    recency: u8,
    rider: Option<Rider>,
    /// The time of the step that is under way, if a floor or a curse has changed it.
    altered_time: Option<StepTime>,
    /// Whether the floor began this step.
    is_carried: bool,
}

/// What the keys make a body do at a cell.
#[derive(Clone, Copy)]
enum Steering {
    Walks(Facing),
    Kicks(Facing),
    /// With the most recently pressed of its blocked directions, which it turns to face.
    Stays(Option<Facing>),
}

impl GridWalk {
    pub(crate) const fn at(step_time: StepTime) -> GridWalk {
        let (queued, recency) = (None, 0b11_10_01_00);
        GridWalk { step_time, queued, recency, rider: None, altered_time: None, is_carried: false }
    }

    pub(crate) const fn riding_as(self, rider: Rider) -> GridWalk {
        GridWalk { rider: Some(rider), ..self }
    }

    fn speed(self) -> Speed {
        self.altered_time.unwrap_or(self.step_time).speed()
    }

    fn newest_first(self) -> impl Iterator<Item = Facing> + Clone {
        (0..4).map(move |slot| Facing::ALL[usize::from(self.recency >> (2 * slot) & 3)])
    }

    fn press(&mut self, direction: Facing) {
        let older = self.newest_first().filter(|&other| other != direction);
        let slots = [direction].into_iter().chain(older).zip(0..4);
        self.recency =
            slots.fold(0, |bits, (direction, slot)| bits | (direction as u8) << (2 * slot));
        self.queued = Some(direction);
    }

    /// Steps where the keys say, or else where the floor carries. Returns true if the body moves.
    fn start_step(&mut self, body: &mut Body, ctx: &mut EntityContext) -> bool {
        let usual = self.step_time.under(ctx.curse);
        let (mut time, steering) = (usual, self.steer(body, ctx));
        self.is_carried = false;
        if let Some(rider) = self.rider.filter(|it| it.is_riding(body, ctx)) {
            let (from, floor) = (body.cell(), ctx.level.behavior(body.cell()));
            let drift = Rider::drift(floor, body);
            match steering {
                Steering::Walks(way) if rider == Rider::Player => {
                    time = Rider::walking_time(floor, way, usual)
                }
                Steering::Stays(_)
                    if let Some(way) =
                        drift.filter(|&it| rider.can_enter(from.towards(it), ctx)) =>
                {
                    (self.is_carried, body.facing) = (true, way);
                    time = if rider == Rider::Bomb { Rider::CONVEYED_BOMB } else { usual };
                }
                _ => {}
            }
        }
        if let Steering::Walks(way) | Steering::Kicks(way) | Steering::Stays(Some(way)) = steering
            && !self.is_carried
        {
            body.facing = way;
        }
        self.altered_time = (time != self.step_time).then_some(time);
        self.is_carried || matches!(steering, Steering::Walks(_))
    }

    /// Takes the most recently pressed direction that is open, or that has a bomb to kick.
    fn steer(&mut self, body: &Body, ctx: &mut EntityContext) -> Steering {
        let held = ctx.input.held;
        let holding = self.newest_first().filter(|direction| held.contains(direction.key()));
        let candidates = self.queued.take().into_iter().chain(holding);
        let from = body.cell();
        for direction in candidates.clone() {
            let to = from.towards(direction);
            let is_open = match body.life {
                Life::OnRim => ctx.level.is_on_rim(to),
                _ => ctx.is_walkable(to),
            };
            if is_open {
                return Steering::Walks(direction);
            }
            // A bomb on ice slides for any player.
            let is_loose = self.rider == Some(Rider::Player)
                && body.is_alive()
                && ctx.level.behavior(to).is_slippery();
            let kicks = || (ctx.can_kick || is_loose) && ctx.is_empty(to.towards(direction));
            if let Some(bomb) = ctx.occupancy.resting_bomb_in(to).filter(|_| kicks()) {
                ctx.emit(EventKind::Kicked(bomb));
                return Steering::Kicks(direction);
            }
        }
        Steering::Stays({ candidates }.next())
    }
}

impl Trait for GridWalk {
    fn before_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        for direction in
            Facing::ALL.into_iter().filter(|direction| ctx.input.pressed.contains(direction.key()))
        {
            self.press(direction);
        }
        if body.life == Life::Dead {
            self.queued = None;
        } else if body.past_cell() > Subpixels::ZERO || self.start_step(body, ctx) {
            let (speed, (right, down)) = (self.speed(), body.facing.step());
            body.velocity = Velocity { x: speed * right, y: speed * down };
        } else {
            body.velocity = Velocity::default();
        }
    }

    fn after_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        let (past, (right, down)) = (body.past_cell(), body.facing.step());
        if body.velocity != Velocity::default() && past < self.speed().per_tick() {
            body.position.x -= past * right;
            body.position.y -= past * down;
            if let Some(rider) = self.rider.filter(|it| it.is_riding(body, ctx)) {
                rider.teleport(body, ctx);
            }
        }
    }

    fn pose(&self, _body: &Body) -> Option<State> {
        self.is_carried.then_some(State::Slide)
    }

    fn on_item(&mut self, item: Item) {
        let faster = StepTime::FASTER.into_iter().find(|faster| faster.0 < self.step_time.0);
        self.step_time = faster.filter(|_| item == Item::Speed).unwrap_or(self.step_time);
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("pace", Guess::Unchanged, &mut self.step_time);
        fields.field("queued", Guess::Unchanged, &mut self.queued);
        fields.field("recency", Guess::Unchanged, &mut self.recency);
        fields.field("altered_pace", Guess::Unchanged, &mut self.altered_time);
        fields.field("carried", Guess::Unchanged, &mut self.is_carried);
    }
}
