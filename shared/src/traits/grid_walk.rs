//! Walking a whole cell at a time, seen from above.
//!
//! A step takes a whole number of ticks and ends exactly on its cell. The next can begin in the
//! tick after, so that a held key moves the body in every tick.

use super::{Trait, Turn};
use crate::entities::{Body, Life};
use crate::protocol::{Fields, Guess};
use crate::{Deed, Facing, Item, Speed, Subpixels, Velocity};

/// The ticks that a step takes. Never none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pace(pub(crate) u8);

impl Pace {
    /// 3.75 cells a second.
    pub(crate) const USUAL: Pace = Pace(16);
    /// One for each power-up. Even the last outlasts a tap, which must not make two steps.
    const QUICKER: [Pace; 4] = [Pace(14), Pace(12), Pace(11), Pace(10)];

    /// From 1, for the usual one.
    pub(crate) fn rank(self) -> u8 {
        1 + Pace::QUICKER.iter().filter(|quicker| self.0 <= quicker.0).count() as u8
    }

    /// Rounded up. The step's last tick gives back what is too much.
    fn speed(self) -> Speed {
        Speed((Subpixels::TILE.0 as u32).div_ceil(self.0.into()) as i32)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GridWalk {
    pub(crate) pace: Pace,
    /// A key that was pressed during this step, and counts at the next cell even if it is up by
    /// then.
    queued: Option<Facing>,
    /// The four ways, two bits each, with the one that was pressed last in the lowest.
    recency: u8,
}

impl GridWalk {
    pub(crate) const fn at(pace: Pace) -> GridWalk {
        GridWalk { pace, queued: None, recency: 0b11_10_01_00 }
    }

    pub(crate) fn gain(&mut self, item: Item) {
        let quicker = Pace::QUICKER.into_iter().find(|quicker| quicker.0 < self.pace.0);
        self.pace = quicker.filter(|_| item == Item::Speed).unwrap_or(self.pace);
    }

    fn newest_first(self) -> impl Iterator<Item = Facing> + Clone {
        (0..4).map(move |place| Facing::ALL[usize::from(self.recency >> (2 * place) & 3)])
    }

    fn press(&mut self, way: Facing) {
        let older = self.newest_first().filter(|&other| other != way);
        let places = [way].into_iter().chain(older).zip(0..4);
        self.recency = places.fold(0, |bits, (way, place)| bits | (way as u8) << (2 * place));
        self.queued = Some(way);
    }

    /// Turns the body the newest way that is open, or else just the newest. True if it can go on.
    fn set_off(&mut self, body: &mut Body, turn: &mut Turn) -> bool {
        let held = turn.input.held;
        let holding = self.newest_first().filter(|way| held.contains(way.key()));
        let wishes = self.queued.take().into_iter().chain(holding);
        let from = body.cell();
        for way in wishes.clone() {
            let to = from.towards(way);
            let is_open = match body.life {
                Life::Haunting => turn.level.is_on_rim(to),
                _ => turn.is_clear(to),
            };
            let kicks = || turn.can_kick && turn.is_empty(to.towards(way));
            let kicked = turn.occupancy.resting_bomb_in(to).filter(|_| kicks());
            if is_open || kicked.is_some() {
                body.facing = way;
                kicked.into_iter().for_each(|bomb| turn.report(Deed::Kicked(bomb)));
                return is_open;
            }
        }
        body.facing = { wishes }.next().unwrap_or(body.facing);
        false
    }
}

impl Trait for GridWalk {
    fn before_moving(&mut self, body: &mut Body, turn: &mut Turn) {
        for way in Facing::ALL.into_iter().filter(|way| turn.input.pressed.contains(way.key())) {
            self.press(way);
        }
        if body.life == Life::Dead {
            self.queued = None;
        } else if body.past_cell() > Subpixels::ZERO || self.set_off(body, turn) {
            let (speed, (right, down)) = (self.pace.speed(), body.facing.step());
            body.velocity = Velocity { x: speed * right, y: speed * down };
        } else {
            body.velocity = Velocity::default();
        }
    }

    fn after_moving(&mut self, body: &mut Body, _turn: &mut Turn) {
        let (past, (right, down)) = (body.past_cell(), body.facing.step());
        if body.velocity != Velocity::default() && past < self.pace.speed().per_tick() {
            body.position.x -= past * right;
            body.position.y -= past * down;
        }
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("pace", Guess::Holds, &mut self.pace);
        fields.field("queued", Guess::Holds, &mut self.queued);
        fields.field("recency", Guess::Holds, &mut self.recency);
    }
}
