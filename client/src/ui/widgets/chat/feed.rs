//! The latest lines of chat, over the game: high on the left, or below the ground in an upright window.

use stompede_shared::World;
use stompede_shared::protocol::Chat;

use super::{ChatLine, MAX_ROWS, TOP, WIDTH, Wrapper, draw_rows};
use crate::geometry::Area;
use crate::messages::Messages;
use crate::render::camera::Viewport;
use crate::render::gfx::{Canvas, LINE_HEIGHT, Occupant, free_areas};

// Sizes are in font pixels.
/// The feed is not shown in less room than this.
const MIN_WIDTH: i32 = 60;
/// The height of a level's ground and of the players on it, which the feed stays above if it can.
const GROUND_HEIGHT: i32 = 76;
const MIN_ROWS: i32 = 2;
const MAX_ROWS_BELOW_GROUND: i32 = 6;
/// The limit for players' lines when the feed covers the level.
const MAX_ROWS_OVER_LEVEL: usize = 4;

/// The area of the feed that is clear of the `obstacles`.
fn feed_area(view: Viewport, obstacles: &[Area]) -> Option<Area> {
    let (zoom, left, top) = (view.small_zoom(), 5 * view.zoom, TOP * view.zoom);
    let region = [left, top, view.width - 2 * left, view.height - top];
    let (pitch, free) = (LINE_HEIGHT * zoom, free_areas(region, obstacles).into_iter());
    free.map(|[x, y, width, height]| [x, y, width.min(WIDTH * zoom), height])
        .filter(|area| area[2] >= MIN_WIDTH * zoom && area[3] >= MIN_ROWS * pitch)
        .min_by_key(|&[x, y, width, height]| {
            x - 2 * width + if view.is_upright() { -y - height } else { y }
        })
}

/// Draws the latest lines over the game, beside an arena if there is room, and clear of all controls.
pub(crate) fn draw_chat_feed(
    canvas: &Canvas,
    messages: &Messages,
    world: &World,
    lines: &[ChatLine],
) {
    if lines.is_empty() {
        return;
    }
    let (view, zoom) = (canvas.game_viewport(), canvas.window.small_zoom());
    let [mut obstacles, arena] = [&Occupant::CONTROLS[..], &[Occupant::Arena]]
        .map(|occupants| canvas.occupancy.borrow().last_frame(occupants));
    obstacles.extend(canvas.occupancy.borrow().so_far(Occupant::Notice));
    let beside = feed_area(view, &[&obstacles[..], &arena].concat()).filter(|_| !arena.is_empty());
    let Some([left, top, width, height]) = beside.or_else(|| feed_area(view, &obstacles)) else {
        return;
    };
    let pitch = LINE_HEIGHT * zoom;
    let max_rows = match beside {
        Some(_) => height / pitch,
        None if view.is_upright() => MAX_ROWS_BELOW_GROUND,
        None => ((view.height - GROUND_HEIGHT * view.zoom - top) / pitch).max(MIN_ROWS),
    };
    let wrapper = Wrapper { font: &canvas.font.metrics, messages, world: Some(world), width, zoom };
    let has_thin_ground = view.is_upright() && world.activity().is_interlude();
    let mut rows = Vec::new();
    for line in lines.iter().rev() {
        // The server's notices have the higher limit, so that players' lines cannot push them out.
        let is_notice = matches!(line, ChatLine::Received(Chat { from: None, .. }));
        let limit = if is_notice || beside.is_some() { MAX_ROWS } else { MAX_ROWS_OVER_LEVEL };
        let limit = limit.min(max_rows.min(height / pitch) as usize);
        // Only the latest line is ever cut short.
        let wrapped = wrapper.rows(line);
        let room = if has_thin_ground { MIN_ROWS as usize } else { limit };
        if rows.is_empty() || rows.len() + wrapped.len() <= room {
            rows.extend(wrapped.into_iter().take(limit).rev());
        }
    }
    let (bottom, height) = (top + height, rows.len() as i32 * pitch);
    let top = if view.is_upright() { bottom - height } else { top };
    let width =
        rows.iter().map(|row| canvas.font.metrics.width(&row.text, zoom)).max().unwrap_or(0);
    canvas.occupy([left, top, width, height], Occupant::Chat);
    draw_rows(canvas, &rows, left, top + height, zoom);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::overlap;

    #[test]
    fn the_feed_moves_beside_or_below_a_board_and_is_not_shown_behind_a_menu() {
        let (wide, upright) = (Viewport::new(960, 540), Viewport::new(360, 740));
        assert_eq!(feed_area(wide, &[]).unwrap()[..3], [10, 108, 440]);
        for (view, board) in [(wide, [200, 20, 560, 500]), (upright, [4, 20, 352, 400])] {
            assert_eq!(overlap(feed_area(view, &[board]).unwrap(), board), None);
        }
        assert_eq!(feed_area(upright, &[[4, 20, 352, 700]]), None);
    }
}
