//! A player's special moves: climbing, clinging to a wall, sliding and the ground pound. At most one
//! is under way, and each has a file here.

mod ladder;
mod pound;
pub(crate) mod slide;
mod wall;

use crate::core::{Countdown, Fields, Guess, State, field_enum};
use crate::games::{EntityContext, Trait};
use crate::physics::Body;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Move {
    None,
    Climb,
    Cling,
    Slide,
    /// The three stages of a ground pound.
    WindUp,
    Drop,
    Recover,
}

field_enum!(Move { None = 0, Climb = 1, Cling = 2, Slide = 3, WindUp = 4, Drop = 5, Recover = 6 });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stance {
    current: Move,
    /// The time left in a stage of a ground pound.
    timer: Countdown,
}

impl Stance {
    pub(crate) const NEW: Stance = Stance { current: Move::None, timer: Countdown::STOPPED };

    /// Whether it is the drop of a ground pound.
    pub(crate) fn is_dropping(self) -> bool {
        self.current == Move::Drop
    }

    pub(crate) fn is_sliding(self) -> bool {
        self.current == Move::Slide
    }

    /// The ticks of a ground pound's wind-up that are left.
    pub(crate) fn wind_up(self) -> Option<u16> {
        (self.current == Move::WindUp).then_some(self.timer.0)
    }
}

impl Trait for Stance {
    #[inline]
    fn before_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        let previous = self.current;
        let is_special = ctx.level.map.has_special_tiles;
        self.current = match () {
            _ if !body.is_alive() => Move::None,
            _ if let Some(stage) = pound::update(previous, &mut self.timer, body, ctx) => stage,
            _ if !is_special => Move::None,
            _ if ladder::update(previous == Move::Climb, body, ctx) => Move::Climb,
            _ if slide::update(previous == Move::Slide, body, ctx) => Move::Slide,
            _ if wall::update(body, ctx) => Move::Cling,
            _ => Move::None,
        };
        if self.current == Move::None {
            self.timer = Countdown::STOPPED;
        }
    }

    fn after_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        if self.is_dropping() {
            pound::pass_through_broken_bricks(body, ctx);
        }
    }

    fn pose(&self, _body: &Body) -> Option<State> {
        match self.current {
            Move::None => None,
            Move::Climb => Some(State::Climb),
            Move::Cling => Some(State::Cling),
            Move::Slide => Some(State::Slide),
            Move::WindUp | Move::Drop | Move::Recover => Some(State::Pound),
        }
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("move", Guess::Unchanged, &mut self.current);
        fields.field("move_time", Guess::CountsDown, &mut self.timer);
    }
}
