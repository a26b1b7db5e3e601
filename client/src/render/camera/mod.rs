//! The camera, which chooses the part of a level that is on screen. It works in whole screen
//! pixels, so that tiles meet without seams.

#[cfg(feature = "window")]
mod text_size;
mod viewport;

#[cfg(feature = "window")]
pub(crate) use text_size::TextSize;
pub use viewport::Viewport;

use std::time::Duration;

use stompede_shared::{Entity, Level, State};

use crate::netcode::Figure;

/// The camera leads the player by the distance that they cover in this time.
const LOOK_AHEAD_SECONDS: f64 = 0.25;
/// In pixels. Only a player who floats to a friend is fast enough to reach it.
const MAX_LOOK_AHEAD: f64 = 75.0;
const LOOK_AHEAD_EASING_SECONDS: f64 = 0.45;
const VERTICAL_EASING_SECONDS: f64 = 0.12;
/// The band of the view's height in which a player can move without moving the camera.
const DEAD_ZONE: (f64, f64) = (0.3, 0.68);
/// The level pixels that stay visible above a player who jumps over the top of the level.
const HEADROOM: f64 = 28.0;
/// The height of the tallest sprite of a player, in pixels.
const PLAYER_HEIGHT: f64 = 30.0;

/// Follows one figure.
#[derive(Clone, Debug, Default)]
pub struct Camera {
    followed: Option<Entity>,
    /// The viewport of the last frame. After a resize or a rotation the camera does not glide.
    view: Option<Viewport>,
    reduced_motion: bool,
    look_ahead: f64,
    top: f64,
    origin: (i32, i32),
}

impl Camera {
    /// The scroll offset: the position in the level of the window's top left corner, in screen
    /// pixels.
    pub fn origin(&self) -> (i32, i32) {
        self.origin
    }

    /// Turns off the look-ahead, for players who have asked for reduced motion.
    pub fn set_calm(&mut self, is_calm: bool) {
        self.reduced_motion = is_calm;
    }

    /// Frames an arena below the top `reserved` screen pixels. It centres the whole arena if that
    /// fits, and follows the figure otherwise.
    pub fn overlook(
        &mut self,
        figure: Option<&Figure>,
        level: &Level,
        view: Viewport,
        reserved: i32,
    ) {
        let start = (level.start().x.pixels(), level.start().y.pixels());
        let (x, y) = figure.map_or(start, Figure::feet);
        let along =
            |at: f64, cells: i32, room: i32| match view.scale(f64::from(cells) * 16.0) - room {
                slack @ ..=0 => slack / 2,
                slack => (view.scale(at) - room / 2).clamp(0, slack),
            };
        self.origin = (
            along(x, level.width(), view.width),
            along(y, level.height(), view.height - reserved) - reserved,
        );
    }

    /// Advances by one frame. With no figure it shows the level's start.
    pub fn follow(
        &mut self,
        figure: Option<&Figure>,
        level: &Level,
        view: Viewport,
        elapsed: Duration,
    ) {
        let entity = figure.map(|figure| *figure.entity());
        let snaps = match (std::mem::replace(&mut self.followed, entity), entity) {
            (Some(old), Some(new)) => old.id() != new.id() || new.has_warped_since(&old),
            _ => true,
        } | (self.view.replace(view) != Some(view));
        let ease =
            |seconds: f64| if snaps { 1.0 } else { 1.0 - (-elapsed.as_secs_f64() / seconds).exp() };
        let start = (level.start().x.pixels(), level.start().y.pixels());
        let (x, y) = figure.map_or(start, |figure| (figure.x(), figure.feet().1 - 16.0));

        let speed = entity
            .filter(|_| !self.reduced_motion)
            .map_or(0.0, |entity| entity.velocity().x.pixels_per_second());
        let reach = MAX_LOOK_AHEAD.min(f64::from(view.width) / view.exact_zoom() / 4.0);
        let ahead = (speed * LOOK_AHEAD_SECONDS).clamp(-reach, reach);
        self.look_ahead += (ahead - self.look_ahead) * ease(LOOK_AHEAD_EASING_SECONDS);
        // The two terms are rounded separately, so that the player does not jitter by a pixel.
        let left = view.scale(x) + view.scale(self.look_ahead + 7.0) - view.width / 2;
        let slack = view.scale(f64::from(level.width()) * 16.0) - view.width;

        let height = f64::from(view.height) / view.exact_zoom();
        let lowest = f64::from(level.height()) * 16.0 - height;
        // A corpse falls out of the view.
        let flies = entity.is_some_and(|entity| entity.is_floating() || entity.is_out());
        if flies || figure.is_none_or(|figure| figure.state() != State::Dead) {
            let from = if snaps { lowest } else { self.top };
            let target = from.clamp(y - height * DEAD_ZONE.1, y - height * DEAD_ZONE.0);
            self.top += (target.max((y - HEADROOM).min(0.0)).min(lowest) - self.top)
                * ease(VERTICAL_EASING_SECONDS);
            // The easing lags behind a jump or a fall, but never so far that it cuts off the sprite.
            let feet = y + 16.0;
            self.top = self.top.max(feet - height).min(feet - PLAYER_HEIGHT);
        }
        self.top = self.top.min(lowest);
        self.origin =
            (if slack < 0 { slack / 2 } else { left.clamp(0, slack) }, view.scale(self.top));
    }
}
