//! Which part of a level is on screen, in whole screen pixels so that tiles meet without seams.

use std::time::Duration;

use stompede_shared::{Entity, Level, State};

use crate::Figure;

/// The view is as near to this many level pixels high as a whole zoom allows.
const IDEAL_HEIGHT: f64 = 260.0;
const NARROWEST: u32 = 300;
/// Creatures further from a player than this may be asleep.
const MAX_WIDTH: u32 = 640;
/// The camera looks as far ahead as the player goes in this time.
const LOOK_AHEAD_SECONDS: f64 = 0.25;
const LOOK_AHEAD_EASING_SECONDS: f64 = 0.45;
const VERTICAL_EASING_SECONDS: f64 = 0.12;
/// The part of the view's height in which a player moves without moving the camera.
const CALM_BAND: (f64, f64) = (0.3, 0.68);
/// The sky that is kept above a player who jumps over the top of the level.
const HEADROOM: f64 = 28.0;

/// A window's size, and the zoom that suits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Viewport {
    /// In screen pixels.
    pub width: i32,
    /// In screen pixels.
    pub height: i32,
    /// Screen pixels to a level pixel.
    pub zoom: i32,
}

impl Viewport {
    /// The viewport of a window with this many physical pixels. It has at least one each way,
    /// since a minimised window reports none and drawing divides by its size.
    pub fn new(width: u32, height: u32) -> Viewport {
        let (width, height) = (width.max(1), height.max(1));
        let by_height = (f64::from(height) / IDEAL_HEIGHT).round() as u32;
        let zoom = by_height.min(width / NARROWEST).max(width.div_ceil(MAX_WIDTH)).max(1);
        Viewport { width: width as i32, height: height as i32, zoom: zoom as i32 }
    }

    /// A length or coordinate in level pixels, in screen pixels.
    pub fn scale(self, pixels: f64) -> i32 {
        // Far enough for any level, and far from overflowing.
        (pixels * f64::from(self.zoom)).round().clamp(-1e8, 1e8) as i32
    }
}

/// Follows one figure.
#[derive(Clone, Debug, Default)]
pub struct Camera {
    followed: Option<Entity>,
    is_calm: bool,
    look_ahead: f64,
    top: f64,
    origin: (i32, i32),
}

impl Camera {
    /// The level's point that is at the window's top left corner, in screen pixels.
    pub fn origin(&self) -> (i32, i32) {
        self.origin
    }

    /// A calm camera does not swing ahead of a runner.
    pub fn set_calm(&mut self, is_calm: bool) {
        self.is_calm = is_calm;
    }

    /// Looks down on an arena: on all of it if it fits below the top `reserved` screen pixels, and
    /// otherwise on the figure.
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

    /// Moves on by one frame. With no figure it shows the level's start.
    pub fn follow(
        &mut self,
        figure: Option<&Figure>,
        level: &Level,
        view: Viewport,
        elapsed: Duration,
    ) {
        let entity = figure.map(|figure| *figure.entity());
        let cuts = match (std::mem::replace(&mut self.followed, entity), entity) {
            (Some(old), Some(new)) => old.id() != new.id() || new.has_warped_since(&old),
            _ => true,
        };
        let ease =
            |seconds: f64| if cuts { 1.0 } else { 1.0 - (-elapsed.as_secs_f64() / seconds).exp() };
        let start = (level.start().x.pixels(), level.start().y.pixels());
        let (x, y) = figure.map_or(start, |figure| (figure.x(), figure.feet().1 - 16.0));

        let speed = entity
            .filter(|_| !self.is_calm)
            .map_or(0.0, |entity| entity.velocity().x.pixels_per_second());
        self.look_ahead +=
            (speed * LOOK_AHEAD_SECONDS - self.look_ahead) * ease(LOOK_AHEAD_EASING_SECONDS);
        // Rounded apart, so that the player holds still on screen rather than shimmer by a pixel.
        let left = view.scale(x) + view.scale(self.look_ahead + 7.0) - view.width / 2;
        let slack = view.scale(f64::from(level.width()) * 16.0) - view.width;

        let height = f64::from(view.height) / f64::from(view.zoom);
        let lowest = f64::from(level.height()) * 16.0 - height;
        if figure.is_none_or(|figure| figure.state() != State::Dead) {
            let from = if cuts { lowest } else { self.top };
            let wanted = from.clamp(y - height * CALM_BAND.1, y - height * CALM_BAND.0);
            self.top += (wanted.max((y - HEADROOM).min(0.0)).min(lowest) - self.top)
                * ease(VERTICAL_EASING_SECONDS);
        }
        self.top = self.top.min(lowest);
        self.origin =
            (if slack < 0 { slack / 2 } else { left.clamp(0, slack) }, view.scale(self.top));
    }
}
