//! The world map's camera, which glides after a player.

use std::time::Duration;

use stompede_shared::Level;

use crate::netcode::Figure;
use crate::render::camera::Viewport;

const EASING_SECONDS: f64 = 0.22;
/// The pixels of open sea that can be seen above the map and below it, where the HUD is.
const MARGINS: (f64, f64) = (8.0, 24.0);
/// A player is this far down the view, since the level's card takes the bottom.
const HEIGHT_SHARE: f64 = 0.48;

#[derive(Clone, Copy)]
pub(super) struct MapCamera {
    /// The point that it looks at, in level pixels.
    focus: (f64, f64),
    /// The player as of the last frame. If they teleport, so does the camera.
    followed: Option<Figure>,
    pub(super) origin: (i32, i32),
}

impl MapCamera {
    /// Returns the camera one frame after `last`.
    pub(super) fn follow(
        last: Option<MapCamera>,
        figure: Option<&Figure>,
        level: &Level,
        view: Viewport,
        elapsed: Duration,
    ) -> MapCamera {
        let start = (level.start().x.pixels(), level.start().y.pixels());
        let target = figure.map(Figure::feet).or(last.map(|it| it.focus)).unwrap_or(start);
        let glides = |last: &MapCamera| {
            last.followed.zip(figure).is_some_and(|(old, new)| {
                old.entity().id() != new.entity().id()
                    || !new.entity().has_warped_since(old.entity())
            })
        };
        let from = last.filter(glides).map_or(target, |it| it.focus);
        let share = 1.0 - (-elapsed.as_secs_f64() / EASING_SECONDS).exp();
        let focus = (from.0 + (target.0 - from.0) * share, from.1 + (target.1 - from.1) * share);
        let along = |corner: i32, [from, to]: [f64; 2], room: i32| {
            let (first, last) = (view.scale(from), view.scale(to) - room);
            if first <= last { corner.clamp(first, last) } else { (first + last) / 2 }
        };
        let [width, height] = [level.width(), level.height()].map(|it| f64::from(it) * 16.0);
        let top = view.scale(focus.1) - (f64::from(view.height) * HEIGHT_SHARE) as i32;
        let origin = (
            along(view.scale(focus.0) - view.width / 2, [-16.0, width + 16.0], view.width),
            along(top, [-MARGINS.0, height + MARGINS.1], view.height),
        );
        MapCamera { focus, followed: figure.copied(), origin }
    }
}
