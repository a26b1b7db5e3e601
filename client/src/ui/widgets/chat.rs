//! Lays out and draws chat: the feed of recent lines over the game, and the open chat box. Both keep
//! away from where players stand: high on the left, or for the feed in an upright window, over the earth.

use std::ops::Range;

use macroquad::color::{Color, WHITE};
use stompede_shared::protocol::Chat;
use stompede_shared::{Seat, World, is_invisible};

use super::value::{Value, draw_value};
use crate::geometry::Area;
use crate::messages::isolation::isolated;
use crate::messages::{Messages, tr};
use crate::render::camera::Viewport;
use crate::render::gfx::{
    Canvas, FontMetrics, GOLD, INK, LINE_HEIGHT, MUTED, Occupant, TextStyle, free_areas,
};
use crate::ui::Ui;

// Sizes are in font pixels.
/// The space above the chat, which belongs to the HUD.
const TOP: i32 = 54;
const WIDTH: i32 = 220;
/// The feed is not shown in less room than this.
const MIN_WIDTH: i32 = 60;
const MIN_ROWS: i32 = 2;
const MAX_ROWS_OVER_EARTH: i32 = 6;
/// The height of a level's ground and of the players on it, which the feed stays above if it can.
const GROUND_HEIGHT: i32 = 76;
/// The width that the box's padding and scroll bar take.
const INSET: i32 = 8;
const BUTTON_WIDTH: i32 = 34;
const BUTTON_HEIGHT: i32 = 15;
const MAX_ROWS: usize = 12;
/// The limit for players' lines when the feed covers the level.
const MAX_ROWS_OVER_LEVEL: usize = 4;

pub(crate) enum ChatLine<'a> {
    Received(&'a Chat),
    /// A line of our own that the server has not confirmed yet.
    Pending(&'a str),
}

/// One row of a wrapped line.
struct ChatRow {
    text: String,
    colour: Color,
    /// The start of `text` that belongs to the line's prefix, such as the author's name.
    prefix: String,
    /// The author's player colour, if they have a seat.
    author_colour: Option<usize>,
}

/// Wraps lines into rows.
struct Wrapper<'a> {
    font: &'a FontMetrics,
    messages: &'a Messages,
    world: Option<&'a World>,
    width: i32,
    zoom: i32,
}

impl Wrapper<'_> {
    /// The server's lines are gold, and players' lines are white after a coloured name. A player
    /// therefore cannot imitate the server or another player.
    fn rows(&self, line: &ChatLine) -> Vec<ChatRow> {
        let messages = self.messages;
        let (prefix, text, colour, seat) = match line {
            ChatLine::Pending(text) => {
                (messages.get("chat-pending-prefix") + " ", text.to_string(), MUTED, None)
            }
            ChatLine::Received(Chat { from: None, text, .. }) => {
                (String::new(), text.clone(), GOLD, None)
            }
            ChatLine::Received(Chat { from: Some((who, name)), text, .. }) => (
                tr!(messages, "chat-author-prefix", name = name) + " ",
                text.clone(),
                WHITE,
                who.seat(),
            ),
        };
        let author_colour = seat.and_then(|seat| self.world?.seat(seat)).map(Seat::colour);
        // Wrapping drops spaces and adds marks of direction, so neither is counted.
        let is_counted = |it: char| it != ' ' && !is_invisible(it);
        let mut prefix_left = prefix.matches(is_counted).count();
        let row = |text: String| {
            let end = text.match_indices(is_counted).nth(prefix_left).map_or(text.len(), |it| it.0);
            let prefix = if prefix_left > 0 { text[..end].into() } else { String::new() };
            prefix_left = prefix_left.saturating_sub(text.matches(is_counted).count());
            ChatRow { text, colour, prefix, author_colour }
        };
        // A player's words run in their own direction, after the name.
        let text = isolated(&text).filter(|_| !prefix.is_empty()).unwrap_or(text);
        self.font.wrap(&(prefix + &text), self.width, self.zoom).into_iter().map(row).collect()
    }
}

/// Draws `rows` from the bottom up.
fn draw_rows(canvas: &Canvas, rows: &[ChatRow], left: i32, bottom: i32, zoom: i32) {
    for (up, row) in (1..).zip(rows) {
        let top = bottom - up * LINE_HEIGHT * zoom;
        canvas.text(&row.text, left, top, TextStyle { zoom, colour: row.colour });
        let colour = row.author_colour.map_or(MUTED, |it| canvas.player_colour(it));
        canvas.text(&row.prefix, left, top, TextStyle { zoom, colour });
    }
}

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
        None if view.is_upright() => MAX_ROWS_OVER_EARTH,
        None => ((view.height - GROUND_HEIGHT * view.zoom - top) / pitch).max(MIN_ROWS),
    };
    let wrapper = Wrapper { font: &canvas.font.metrics, messages, world: Some(world), width, zoom };
    let has_shallow_earth = view.is_upright() && world.activity().is_interlude();
    let mut rows = Vec::new();
    for line in lines.iter().rev() {
        // The server's notices have the higher limit, so that players' lines cannot push them out.
        let is_notice = matches!(line, ChatLine::Received(Chat { from: None, .. }));
        let limit = if is_notice || beside.is_some() { MAX_ROWS } else { MAX_ROWS_OVER_LEVEL };
        let limit = limit.min(max_rows.min(height / pitch) as usize);
        // Only the latest line is ever cut short.
        let wrapped = wrapper.rows(line);
        let room = if has_shallow_earth { MIN_ROWS as usize } else { limit };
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

/// The screen areas of the chat box.
pub(crate) struct ChatLayout {
    pub(crate) zoom: i32,
    history: Area,
    pub(crate) field: Area,
    pub(crate) send: Area,
    pub(crate) close: Area,
}

/// The chat box, ready to draw.
pub(crate) struct ChatBoxView {
    layout: ChatLayout,
    /// From the bottom up.
    rows: Vec<ChatRow>,
    /// The range of lines that is visible.
    pub(crate) visible: Range<usize>,
    line_count: usize,
    typed: Value,
}

impl ChatLayout {
    /// The box grows with its lines, except on a touch screen, where its buttons must not move.
    pub(crate) fn new(ui: &Ui, lines: &[ChatLine]) -> ChatLayout {
        let (view, touch_size) = (ui.display.window, ui.input.touch.target_size());
        // Small text is too small to read on a phone.
        let zoom = if touch_size > 0 { view.zoom } else { view.small_zoom() };
        let (left, top, pitch) = (5 * view.zoom, TOP * view.zoom, LINE_HEIGHT * zoom);
        let button = (BUTTON_WIDTH * zoom).max(touch_size * 3 / 2);
        let height = (BUTTON_HEIGHT * zoom).max(touch_size);
        let width = (WIDTH * zoom + 2 * button).min(view.width - 2 * left);
        let max_rows = ((view.height - top - height) / pitch - 1).clamp(1, MAX_ROWS as i32);
        let (font, messages) = (&ui.display.font, ui.messages);
        let wrapper = Wrapper { font, messages, world: None, width: width - INSET * zoom, zoom };
        let needed = lines.iter().rev().flat_map(|line| wrapper.rows(line));
        let rows =
            if touch_size > 0 { max_rows } else { needed.take(max_rows as usize).count() as i32 };
        let (right, bottom) = (left + width, top + rows * pitch);
        ChatLayout {
            zoom,
            history: [left, top, width, rows * pitch],
            field: [left, bottom, width - 2 * button, height],
            send: [right - 2 * button, bottom, button, height],
            close: [right - button, bottom, button, height],
        }
    }

    /// Fills the box with the history up to its last `scroll` lines. It scrolls less if that would leave
    /// rows empty.
    pub(crate) fn fill(
        self,
        ui: &Ui,
        world: Option<&World>,
        lines: &[ChatLine],
        scroll: usize,
        typed: Value,
    ) -> ChatBoxView {
        let ([_, _, width, height], zoom) = (self.history, self.zoom);
        let max_rows = (height / (LINE_HEIGHT * zoom)) as usize;
        let (font, messages) = (&ui.display.font, ui.messages);
        let wrapper = Wrapper { font, messages, world, width: width - INSET * zoom, zoom };
        let mut used = 0;
        let first_page = lines.iter().take_while(|line| {
            used += wrapper.rows(line).len();
            used <= max_rows
        });
        let end =
            lines.len().saturating_sub(scroll).max(first_page.count().max(1)).min(lines.len());
        let (mut start, mut rows) = (end, Vec::new());
        while start > 0 && rows.len() < max_rows {
            start -= 1;
            rows.extend(wrapper.rows(&lines[start]).into_iter().rev());
        }
        rows.truncate(max_rows);
        ChatBoxView { layout: self, rows, visible: start..end, line_count: lines.len(), typed }
    }
}

impl ChatBoxView {
    pub(super) fn draw(&self, canvas: &Canvas, messages: &Messages) {
        let ChatLayout { zoom, history: [left, top, width, height], field, send, close } =
            self.layout;
        let filled = self.rows.len() as i32 * LINE_HEIGHT * zoom;
        let background = [left, top + height - filled, width, filled + field[3]];
        canvas.fill(background, INK.with_alpha(0.7));
        canvas.keep_clear(background);
        draw_rows(canvas, &self.rows, left + 2 * zoom, top + height, zoom);
        let track = [left + width - 3 * zoom, top, 2 * zoom, height];
        canvas.scroll_bar(track, self.visible.clone(), self.line_count);

        let (style, [left, top, width, height]) = (TextStyle { zoom, colour: WHITE }, field);
        let line_top = top + (height - BUTTON_HEIGHT * zoom) / 2;
        draw_value(canvas, &self.typed, [left, line_top, width, BUTTON_HEIGHT * zoom], style, true);
        for (id, [left, top, width, height]) in [("chat-send", send), ("chat-close", close)] {
            let inside = [left + zoom, top + zoom, width - 2 * zoom, height - 2 * zoom];
            canvas.fill(inside, WHITE.with_alpha(0.2));
            let label = canvas.fit(&messages.get(id), inside[2], style);
            label.draw_centred(canvas, left + width / 2, line_top + 3 * zoom);
        }
    }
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
