//! Moves a body one whole cell at a time.
//!
//! A step takes a whole number of ticks and ends exactly on its cell. The next can begin in the
//! tick after, so that a held key moves the body in every tick.

use crate::core::{EventKind, Facing, Fields, Guess, Item, Speed, Subpixels, Velocity, field};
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
}

impl GridWalk {
    pub(crate) const fn at(step_time: StepTime) -> GridWalk {
        GridWalk { step_time, queued: None, recency: 0b11_10_01_00 }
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

    /// Faces the most recently pressed direction that is open, or else the most recent of all.
    /// Returns true if the body can move.
    fn start_step(&mut self, body: &mut Body, ctx: &mut EntityContext) -> bool {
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
            let kicks = || ctx.can_kick && ctx.is_empty(to.towards(direction));
            let kicked = ctx.occupancy.resting_bomb_in(to).filter(|_| kicks());
            if is_open || kicked.is_some() {
                body.facing = direction;
                if let Some(bomb) = kicked {
                    ctx.emit(EventKind::Kicked(bomb));
                }
                return is_open;
            }
        }
        body.facing = { candidates }.next().unwrap_or(body.facing);
        false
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
            let (speed, (right, down)) = (self.step_time.speed(), body.facing.step());
            body.velocity = Velocity { x: speed * right, y: speed * down };
        } else {
            body.velocity = Velocity::default();
        }
    }

    fn after_moving(&mut self, body: &mut Body, _ctx: &mut EntityContext) {
        let (past, (right, down)) = (body.past_cell(), body.facing.step());
        if body.velocity != Velocity::default() && past < self.step_time.speed().per_tick() {
            body.position.x -= past * right;
            body.position.y -= past * down;
        }
    }

    fn on_item(&mut self, item: Item) {
        let faster = StepTime::FASTER.into_iter().find(|faster| faster.0 < self.step_time.0);
        self.step_time = faster.filter(|_| item == Item::Speed).unwrap_or(self.step_time);
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("pace", Guess::Unchanged, &mut self.step_time);
        fields.field("queued", Guess::Unchanged, &mut self.queued);
        fields.field("recency", Guess::Unchanged, &mut self.recency);
    }
}
