//! Going through pipes. The body waits at the mouth, so it is never inside a tile.

use super::{Finisher, Trait, Turn};
use crate::collision::Side;
use crate::entities::{Body, Life};
use crate::level::{Leads, Pipe};
use crate::protocol::{Fields, Guess};
use crate::units::Countdown;
use crate::{Deed, Keys, Subpixels, Velocity};

/// The ticks that it takes to go in, and again to come out, at a pixel a tick.
const SINKING_TIME: u16 = 22;
/// How far to either side of the middle of an upright pipe it can be entered.
const REACH: Subpixels = Subpixels::from_pixels(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Traveller {
    /// The pipe that it went into.
    pipe: u16,
    /// The way into the pipe that it is at.
    inward: Side,
    journey: Countdown,
}

impl Traveller {
    pub(crate) const NEW: Traveller =
        Traveller { pipe: 0, inward: Side::Bottom, journey: Countdown::OVER };

    pub(crate) fn depth(self) -> Option<(Subpixels, Subpixels)> {
        let pixels = SINKING_TIME.saturating_sub(self.journey.0.abs_diff(SINKING_TIME));
        let (depth, (right, down)) = (Subpixels::from_pixels(pixels.into()), self.inward.step());
        self.journey.is_running().then_some((depth * right, depth * down))
    }

    fn reach_the_far_end(&mut self, body: &mut Body, turn: &mut Turn) {
        let pipes = &turn.level.passages.pipes;
        let deed = match pipes.get(usize::from(self.pipe)).map(|pipe| pipe.leads) {
            Some(Leads::ToPipe(far_end)) => {
                let Pipe { stand, inward, .. } = pipes[usize::from(far_end)];
                body.warp_to(stand);
                self.inward = inward;
                return;
            }
            Some(Leads::ToDoor(door)) => Deed::TookDoor(door),
            _ => Deed::Finished,
        };
        self.journey = Countdown::OVER;
        Finisher::finish(body, deed, turn);
    }
}

fn is_entering(pipe: &Pipe, body: &Body, turn: &Turn) -> bool {
    let (key, reach) = match pipe.inward {
        Side::Bottom => (Keys::DOWN, REACH),
        Side::Top => (Keys::UP, REACH),
        Side::Left => (Keys::LEFT, Subpixels::ZERO),
        Side::Right => (Keys::RIGHT, Subpixels::ZERO),
    };
    let is_open = match pipe.leads {
        Leads::Nowhere => false,
        Leads::ToDoor(_) => turn.round.rules().has_doors,
        Leads::ToPipe(_) | Leads::Out => true,
    };
    let is_level = match pipe.inward {
        Side::Top => body.position.y == pipe.stand.y,
        _ => body.bounds().bottom == pipe.stand.y + Subpixels::TILE,
    };
    turn.input.is_down(key)
        && is_open
        && is_level
        && (body.position.x - pipe.stand.x).abs() <= reach
}

impl Trait for Traveller {
    fn before_moving(&mut self, body: &mut Body, _turn: &mut Turn) {
        if body.life == Life::Piped {
            body.velocity = Velocity::default();
        }
    }

    fn after_moving(&mut self, body: &mut Body, turn: &mut Turn) {
        if body.life == Life::Piped {
            self.journey.run();
            match self.journey.0 {
                SINKING_TIME => self.reach_the_far_end(body, turn),
                0 => body.life = Life::Alive,
                _ => {}
            }
        } else if let Some((number, pipe)) =
            (0..).zip(&turn.level.passages.pipes).find(|(_, pipe)| is_entering(pipe, body, turn))
        {
            *self = Traveller {
                pipe: number,
                inward: pipe.inward,
                journey: Countdown(2 * SINKING_TIME),
            };
            body.position.x = pipe.stand.x;
            (body.velocity, body.life) = (Velocity::default(), Life::Piped);
            turn.report(Deed::EnteredPipe);
        }
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("pipe", Guess::Holds, &mut self.pipe);
        fields.field("inward", Guess::Holds, &mut self.inward);
        fields.field("journey", Guess::CountsDown, &mut self.journey);
    }
}
