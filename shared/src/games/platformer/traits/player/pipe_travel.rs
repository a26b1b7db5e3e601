//! Takes a player through pipes. The body stays at the mouth, so it is never inside a tile.

use crate::core::{Countdown, EventKind, Fields, Guess, Keys, Side, Subpixels, Velocity};
use crate::games::platformer::traits::Finisher;
use crate::games::{EntityContext, Trait};
use crate::level::{Pipe, PipeDestination};
use crate::physics::{Body, Life};

/// The ticks that it takes to go in, and again to come out, at a pixel a tick.
const ENTRY_TIME: u16 = 22;
/// How far from a vertical pipe's centre a player can enter it.
const ENTRY_TOLERANCE: Subpixels = Subpixels::from_pixels(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PipeTravel {
    /// The pipe that it went into.
    pipe: u16,
    /// The direction into the pipe that the player is at.
    inward: Side,
    timer: Countdown,
}

impl PipeTravel {
    pub(crate) const NEW: PipeTravel =
        PipeTravel { pipe: 0, inward: Side::Bottom, timer: Countdown::STOPPED };

    /// The index of the pipe that it last went into.
    pub(crate) fn pipe(self) -> usize {
        self.pipe.into()
    }

    pub(crate) fn depth(self) -> Option<(Subpixels, Subpixels)> {
        let pixels = ENTRY_TIME.saturating_sub(self.timer.0.abs_diff(ENTRY_TIME));
        let (depth, (right, down)) = (Subpixels::from_pixels(pixels.into()), self.inward.step());
        self.timer.is_running().then_some((depth * right, depth * down))
    }

    fn exit(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        let pipes = &ctx.level.passages.pipes;
        let kind = match pipes.get(usize::from(self.pipe)).map(|pipe| pipe.leads) {
            Some(PipeDestination::ToPipe(far_end)) => {
                let Pipe { stand, inward, .. } = pipes[usize::from(far_end)];
                body.warp_to(stand);
                self.inward = inward;
                return;
            }
            Some(PipeDestination::ToDoor(door)) => EventKind::TookDoor(door),
            _ => EventKind::Finished,
        };
        self.timer = Countdown::STOPPED;
        Finisher::finish(body, kind, ctx);
    }
}

fn is_entering(pipe: &Pipe, body: &Body, ctx: &EntityContext) -> bool {
    let (key, tolerance) = match pipe.inward {
        Side::Bottom => (Keys::DOWN, ENTRY_TOLERANCE),
        Side::Top => (Keys::UP, ENTRY_TOLERANCE),
        Side::Left => (Keys::LEFT, Subpixels::ZERO),
        Side::Right => (Keys::RIGHT, Subpixels::ZERO),
    };
    let is_open = match pipe.leads {
        PipeDestination::Nowhere => false,
        PipeDestination::ToDoor(_) => ctx.round.has_doors,
        PipeDestination::ToPipe(_) | PipeDestination::Out => true,
    };
    let is_level = match pipe.inward {
        Side::Top => body.position.y == pipe.stand.y,
        _ => body.bounds().bottom == pipe.stand.y + Subpixels::TILE,
    };
    ctx.input.is_down(key)
        && is_open
        && is_level
        && (body.position.x - pipe.stand.x).abs() <= tolerance
}

impl Trait for PipeTravel {
    fn before_moving(&mut self, body: &mut Body, _ctx: &mut EntityContext) {
        if body.life == Life::InPipe {
            body.velocity = Velocity::default();
        }
    }

    fn after_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        if body.life == Life::InPipe {
            self.timer.tick();
            match self.timer.0 {
                ENTRY_TIME => self.exit(body, ctx),
                0 => body.life = Life::Alive,
                _ => {}
            }
        } else if let Some((number, pipe)) =
            (0..).zip(&ctx.level.passages.pipes).find(|(_, pipe)| is_entering(pipe, body, ctx))
        {
            *self =
                PipeTravel { pipe: number, inward: pipe.inward, timer: Countdown(2 * ENTRY_TIME) };
            body.position.x = pipe.stand.x;
            (body.velocity, body.life) = (Velocity::default(), Life::InPipe);
            ctx.emit(EventKind::EnteredPipe);
        }
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("pipe", Guess::Unchanged, &mut self.pipe);
        fields.field("inward", Guess::Unchanged, &mut self.inward);
        fields.field("journey", Guess::CountsDown, &mut self.timer);
    }
}
