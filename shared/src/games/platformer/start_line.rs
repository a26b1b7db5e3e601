//! Places for players who start together to stand apart.

use crate::core::{Cell, Kind, Point, Rect, Subpixels};
use crate::level::Level;
use crate::physics::Terrain;

/// Any more players share these places.
const MAX_PLACES: usize = 8;
/// The distances between neighbours, in pixels. A wider one is preferred if it fits behind the start.
const SPACINGS: [i32; 3] = [16, 12, 10];

pub(crate) struct StartLine {
    /// From front to back.
    pub(crate) places: Vec<Point>,
    /// How many of them are ahead of the start. Those are used only if there is too little room behind.
    pub(crate) ahead: usize,
}

/// Finds up to `count` places on the ground of `start`.
pub(crate) fn start_line(start: Point, count: usize, level: &Level, terrain: Terrain) -> StartLine {
    let (count, size) = (count.min(MAX_PLACES), Kind::PLAYER.size());
    let ground_under = |position: Point| {
        let body = Rect::new(position, size);
        let first = (body.bottom - Subpixels::ONE).tile().max(0);
        let ground_in = |x| {
            let cells = (first..level.height()).map(|y| Cell { x, y });
            let mut safe = cells.take_while(|&it| terrain.map.behavior(it).damage().is_none());
            safe.find(|&it| terrain.is_floor(it)).map(|it| it.y)
        };
        let [left, right] = [body.left.tile(), (body.right - Subpixels::ONE).tile()].map(ground_in);
        let is_exit = level.goal().is_some_and(|goal| goal.overlaps(body));
        left.filter(|_| left == right && terrain.is_free(body) && !is_exit)
    };
    let ground = ground_under(start);
    let row = |step: i32| {
        let places = (1..count as i32)
            .map(|it| Point { x: start.x + Subpixels::from_pixels(it * step), ..start });
        Vec::from_iter(places.take_while(|&it| ground.is_some() && ground_under(it) == ground))
    };
    let next =
        level.checkpoints().get(1).map(|it| it.position.x).or(level.goal().map(|it| it.left));
    let forward = if next.is_some_and(|x| x < start.x) { -1 } else { 1 };
    let fits = |spacing: &i32| row(-forward * spacing).len() + 1 >= count;
    let spacing = SPACINGS.into_iter().find(fits).unwrap_or(SPACINGS[1]);
    let behind = row(-forward * spacing);
    let mut ahead = row(forward * spacing);
    ahead.truncate(count.saturating_sub(behind.len() + 1));
    let places = ahead.iter().rev().chain([&start]).chain(&behind).copied().collect();
    StartLine { places, ahead: ahead.len() }
}
