//! What every kind of level draws: tiles, particles and the debug overlay.

pub(crate) mod confetti;
mod debug;
mod deformation;
mod particles;
mod tiles;
mod transform;

pub(crate) use debug::DebugOverlay;
pub(crate) use deformation::Deformations;
pub(crate) use particles::Particles;
pub(crate) use tiles::Tiles;
pub(crate) use transform::CameraTransform;

use stompede_shared::protocol::Chair;
use stompede_shared::{Seat, SeatId, Standing, State, World};

use super::gfx::Canvas;
use crate::input::Prompts;
use crate::messages::Messages;
use crate::netcode::Figure;
use crate::session::Scene;

const BLINKS_PER_SECOND: f64 = 6.0;

/// Everything that drawing one pane of the window needs in one frame.
pub(crate) struct PaneContext<'a> {
    pub(crate) scene: &'a Scene<'a>,
    pub(crate) camera: CameraTransform<'a>,
    /// The local seats that the pane shows.
    pub(crate) own: &'a [SeatId],
    /// The seat that the camera follows. Its coins and power-ups are the ones that are drawn.
    pub(crate) followed: Option<SeatId>,
    pub(crate) deformations: &'a Deformations,
    pub(crate) standings: &'a [Standing],
    /// The button prompts of each chair.
    pub(crate) prompts: &'a [Prompts],
    pub(crate) messages: &'a Messages,
}

impl<'a> PaneContext<'a> {
    pub(crate) fn canvas(&self) -> &'a Canvas {
        self.camera.canvas
    }

    pub(crate) fn seat_of(&self, figure: &Figure) -> Option<&Seat> {
        self.scene.world.seat(figure.entity().id().seat()?)
    }

    /// Whether a figure is the followed player or one of the pane's own.
    pub(crate) fn is_featured(&self, figure: &Figure) -> bool {
        self.followed.iter().chain(self.own).any(|seat| seat.entity() == figure.entity().id())
    }

    /// The button prompts of a seat, or with `None` those of the pane's first seat.
    pub(crate) fn prompts_of(&self, seat: Option<SeatId>) -> &Prompts {
        let seat = seat.or(self.own.first().copied());
        let chair = seat.and_then(|seat| self.scene.couch.chair_of(seat.entity()));
        &self.prompts[chair.map_or(0, Chair::index)]
    }

    /// The opacity of a figure, which blinks while it is invulnerable.
    pub(crate) fn blink_opacity(&self, figure: &Figure) -> f32 {
        let is_dimmed = (figure.entity().is_shielded() || figure.state() == State::Hurt)
            && (self.canvas().reduced_motion
                || (self.scene.seconds * BLINKS_PER_SECOND).fract() < 0.4);
        if is_dimmed { 0.6 } else { 1.0 }
    }
}

/// Whether the round is seen from above, rather than from the side.
pub(crate) fn is_top_down(world: &World) -> bool {
    world.activity().level_kind().is_grid()
}
