//! What every kind of level draws: tiles, particles and the debug overlay.

pub(crate) mod confetti;
pub(crate) mod contrast;
mod covers;
mod debug;
mod deformation;
mod particles;
#[cfg(test)]
mod tests;
mod tiles;
mod transform;

pub(crate) use covers::Covers;
pub(crate) use debug::DebugOverlay;
pub(crate) use deformation::Deformations;
pub(crate) use particles::{Particles, Spray};
pub(crate) use tiles::{BACK_WALL, Layers, Tiles, draw_tile};
pub(crate) use transform::CameraTransform;

use macroquad::color::Color;
use stompede_shared::protocol::Chair;
use stompede_shared::{Entity, Level, Seat, SeatId, Standing, State, Team, World};

use super::camera::Viewport;
use super::gfx::{Canvas, Flip};
use crate::assets::Region;
use crate::geometry::Area;
use crate::input::Prompts;
use crate::messages::{Messages, tr};
use crate::netcode::Figure;
use crate::session::Scene;

const BLINKS_PER_SECOND: f64 = 6.0;
/// Half of the widest sprite of a player, in pixels. A player's body is narrower.
const PLAYER_HALF_WIDTH: f64 = 12.0;

/// Everything that drawing one pane of the window needs in one frame.
pub(crate) struct PaneContext<'a> {
    pub(crate) scene: &'a Scene<'a>,
    pub(crate) camera: CameraTransform<'a>,
    /// The pane at the level's zoom, also while the HUD is drawn.
    pub(crate) level_view: Viewport,
    /// The local seats that the pane shows.
    pub(crate) own: &'a [SeatId],
    /// The seat that the camera follows.
    pub(crate) followed: Option<SeatId>,
    pub(crate) deformations: &'a Deformations,
    pub(crate) covers: &'a Covers,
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

    /// The player who threw a shot or laid a bomb or a trap.
    pub(crate) fn thrower_of(&self, entity: &Entity) -> Option<&'a Seat> {
        self.scene.world.seat(entity.id().thrower()?.seat()?)
    }

    /// Whether a figure is the followed player or one of the pane's own.
    pub(crate) fn is_featured(&self, figure: &Figure) -> bool {
        self.followed.iter().chain(self.own).any(|seat| seat.entity() == figure.entity().id())
    }

    /// The seats from whose point of view the pane is drawn: the followed one, or all who share it.
    /// Coins, power-ups and dangers differ between players.
    pub(crate) fn viewers(&self) -> impl Iterator<Item = SeatId> {
        self.followed.into_iter().chain(self.own.iter().skip(1).copied())
    }

    /// Whether a cover hides a figure, so that nothing may give its place away.
    pub(crate) fn is_hidden(&self, figure: &Figure) -> bool {
        self.covers.hides(self.scene.level, figure.entity().bounds())
    }

    /// Where on the screen a figure of a side view goes, if it is drawn with this sprite.
    pub(crate) fn area_of(&self, figure: &Figure, sprite: Region) -> Area {
        let (entity, canvas) = (figure.entity(), self.canvas());
        let (x, y) = feet_on_ground(self.scene.level, figure);
        let depth = entity.depth_in_pipe().map_or((0.0, 0.0), |(x, y)| (x.pixels(), y.pixels()));
        let (middle, bottom) = self.camera.to_screen(figure.x(), y + depth.1);
        let middle = middle + canvas.viewport.scale(x - figure.x() + depth.0);

        let squash =
            if canvas.reduced_motion { 0.0 } else { self.deformations.squash(entity.id()) };
        let width = canvas.viewport.scale(f64::from(sprite[2]) * (1.0 + squash));
        let height = canvas.viewport.scale(f64::from(sprite[3]) * (1.0 - squash));
        [middle - width / 2, bottom - height, width, height]
    }

    /// Draws a sprite of the `things` sheet by the middle of its bottom edge, in level pixels.
    pub(crate) fn draw_thing(&self, name: &str, (x, y): (f64, f64), flip: Flip, tint: Color) {
        if let Some(region) = self.canvas().atlas.frame("things", name, self.scene.seconds) {
            self.canvas().sprite_at_feet(region, self.camera.to_screen(x, y), flip, tint);
        }
    }

    /// The same, by the sprite's middle.
    pub(crate) fn draw_thing_around(
        &self,
        name: &str,
        (x, y): (f64, f64),
        flip: Flip,
        tint: Color,
    ) {
        let height = self.canvas().atlas.frame("things", name, 0.0).map_or(0, |it| it[3]);
        self.draw_thing(name, (x, y + f64::from(height) / 2.0), flip, tint);
    }

    /// The button prompts of a seat, or with `None` those of the pane's first seat.
    pub(crate) fn prompts_of(&self, seat: Option<SeatId>) -> &Prompts {
        let seat = seat.or(self.own.first().copied());
        let chair = seat.and_then(|seat| self.scene.couch.chair_of(seat.entity()));
        &self.prompts[chair.map_or(0, Chair::index)]
    }

    /// The opacity of a figure, which blinks while it is invulnerable.
    pub(crate) fn blink_opacity(&self, figure: &Figure) -> f32 {
        let (entity, state) = (figure.entity(), figure.state());
        let is_immune = entity.is_immune() && !matches!(state, State::Stunned | State::Dead);
        let is_dimmed = (entity.is_shielded() || is_immune || state == State::Hurt)
            && (self.canvas().reduced_motion
                || (self.scene.seconds * BLINKS_PER_SECOND).fract() < 0.4);
        if is_dimmed { 0.6 } else { 1.0 }
    }
}

/// Whether the round is seen from above, rather than from the side.
pub(crate) fn is_top_down(world: &World) -> bool {
    world.activity().level_kind().is_grid()
}

/// Where to draw a figure's feet. On a slope that is below its box, which rests on one corner. A
/// player's sprite is kept between the level's sides, since no camera shows what is beyond them.
pub(crate) fn feet_on_ground(level: &Level, figure: &Figure) -> (f64, f64) {
    let (entity, (x, y)) = (figure.entity(), figure.feet());
    let is_player = entity.id().seat().is_some();
    let x = match is_player && !level.kind().is_grid() {
        true => x.min(f64::from(level.width()) * 16.0 - PLAYER_HALF_WIDTH).max(PLAYER_HALF_WIDTH),
        false => x,
    };
    if figure.state() == State::Dead && (is_player || entity.is_tumbling())
        || !(is_player || entity.is_grounded())
    {
        return (x, y);
    }
    let body = entity.bounds();
    let drawn = body.moved_by(figure.x() - body.left.pixels(), y - body.bottom.pixels());
    (x, y + level.slope_offset(drawn).pixels())
}

/// The height of a figure's box, in level pixels.
pub(crate) fn body_height(figure: &Figure) -> f64 {
    figure.feet().1 - figure.y()
}

/// Whether two seats are the same, or on one team.
pub(crate) fn are_allies(one: &Seat, other: &Seat) -> bool {
    one.id() == other.id() || (one.team().is_some() && one.team() == other.team())
}

/// The name of a team's sprite. Teams differ by shape, so that nothing rests on colour.
pub(crate) fn team_mark(team: Team) -> String {
    format!("team-{}", team.number())
}

pub(crate) fn team_name(team: Team, messages: &Messages) -> String {
    tr!(messages, "hud-team", number = team.number())
}
