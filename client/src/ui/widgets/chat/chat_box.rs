//! Lays out and draws the open chat: its history, a text field and two buttons.

use std::ops::Range;

use macroquad::color::WHITE;
use stompede_shared::World;

use super::{ChatLine, ChatRow, MAX_ROWS, TOP, WIDTH, Wrapper, draw_rows};
use crate::geometry::Area;
use crate::messages::Messages;
use crate::render::gfx::{Canvas, INK, LINE_HEIGHT, TextStyle};
use crate::ui::Ui;
use crate::ui::widgets::value::{Value, draw_value};

// Sizes are in font pixels.
/// The width that the padding and the scroll bar take.
const INSET: i32 = 8;
const BUTTON_WIDTH: i32 = 34;
const BUTTON_HEIGHT: i32 = 15;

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
    pub(in crate::ui::widgets) fn draw(&self, canvas: &Canvas, messages: &Messages) {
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
