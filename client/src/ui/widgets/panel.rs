//! Lays out and draws a menu's panel: a heading, notes, cards, and rows.

use std::ops::Range;

use macroquad::color::{Color, WHITE};

use super::card::{Card, CardLayout};
use super::value::{Value, draw_value};
use crate::geometry::Area;
use crate::render::gfx::{Canvas, GOLD, LINE_HEIGHT, TextStyle};
use crate::ui::Ui;

const ROW_HEIGHT: i32 = 15;
const PADDING: i32 = 8;
const CARD_GAP: i32 = 3;
/// A menu is drawn smaller until this many rows fit, and the rest scroll.
const MIN_ROWS_IN_VIEW: i32 = 12;
/// The percentage of a row's width that its label takes.
const LABEL_PERCENT: i32 = 40;

/// The frame of a menu.
pub(crate) struct Panel {
    pub(crate) heading: String,
    /// Lines of text below the heading.
    pub(crate) notes: Vec<(String, Color)>,
    /// They go between the notes and the rows.
    pub(crate) cards: Vec<Card>,
    /// In font pixels.
    pub(crate) width: i32,
    /// The panel stays below this y.
    pub(crate) top: i32,
}

/// The screen areas of a panel's parts.
pub(crate) struct PanelLayout {
    pub(super) zoom: i32,
    pub(crate) background: Area,
    pub(crate) lines: Vec<(String, Color)>,
    /// Each has the y of its top.
    pub(crate) cards: Vec<(i32, CardLayout)>,
    pub(crate) rows: Vec<Area>,
}

/// A menu that is ready to draw.
pub(crate) struct MenuView {
    pub(crate) layout: PanelLayout,
    /// The visible rows, in the order of the layout's areas.
    pub(crate) rows: Vec<RowView>,
    /// The range of the scrolling rows that is visible, and their number.
    pub(super) scroll: (Range<usize>, usize),
}

pub(crate) struct RowView {
    pub(crate) label: String,
    pub(crate) value: Value,
    pub(crate) has_focus: bool,
}

impl MenuView {
    pub(super) fn draw(&self, canvas: &Canvas) {
        self.layout.draw_background(canvas, self.scroll.clone());
        for (row, &area) in self.rows.iter().zip(&self.layout.rows) {
            self.layout.draw_row(canvas, area, row);
        }
    }
}

/// The part of a row that holds its value.
pub(crate) fn value_area([left, top, width, height]: Area) -> Area {
    let label = width * LABEL_PERCENT / 100;
    [left + label, top, width - label - height / 4, height]
}

impl Panel {
    /// A panel that is wide enough for a label and a value.
    pub(crate) fn new(heading: String) -> Panel {
        Panel { heading, notes: Vec::new(), cards: Vec::new(), width: 260, top: 0 }
    }

    /// Adds lines of text below the heading.
    pub(crate) fn notes(mut self, lines: impl IntoIterator<Item = String>, colour: Color) -> Panel {
        self.notes.extend(lines.into_iter().map(|line| (line, colour)));
        self
    }

    pub(crate) fn cards(mut self, cards: impl IntoIterator<Item = Card>) -> Panel {
        self.cards.extend(cards);
        self
    }

    /// Lays the panel out at the art's zoom, or at the largest smaller zoom at which enough rows
    /// fit. If the rows have to scroll, the layout has fewer than `rows`, but at least one more
    /// than `pinned`.
    pub(super) fn lay_out(&self, ui: &Ui, rows: usize, pinned: usize) -> PanelLayout {
        let (view, rows) = (ui.display.window, rows as i32);
        let touch_size = ui.input.touch.target_size();
        let at_zoom = |zoom: i32, is_compact: bool| {
            let padding = PADDING * zoom;
            let width = (self.width * zoom).min(view.width - 3 * padding);
            let heading = (!self.heading.is_empty()).then(|| (self.heading.to_string(), GOLD));
            let wrapped = |(text, colour): (String, Color)| {
                ui.display.font.wrap(&text, width, zoom).into_iter().map(move |line| (line, colour))
            };
            let lines: Vec<_> =
                heading.into_iter().chain(self.notes.iter().cloned()).flat_map(wrapped).collect();
            let mut text_height = (lines.len() as i32 * (LINE_HEIGHT + 1)
                + if lines.is_empty() { 0 } else { 4 })
                * zoom;
            let mut cards = Vec::new();
            for card in &self.cards {
                let card = card.lay_out(&ui.display.font, width, zoom, is_compact);
                let top = text_height;
                text_height += card.height + CARD_GAP * zoom;
                cards.push((top, card));
            }
            let room = view.height - self.top - text_height - 2 * padding;
            let min_pitch = (ROW_HEIGHT * zoom).max(touch_size * 2 / 3);
            let pitch = touch_size.min(room / rows.max(1)).max(min_pitch);
            let shown = (room / pitch).max(pinned as i32 + 1).min(rows);
            let height = text_height + shown * pitch + 2 * padding;
            let (left, top) =
                ((view.width - width) / 2, self.top + (view.height - self.top - height).max(0) / 3);
            let row = |row| [left, top + padding + text_height + row * pitch, width, pitch];
            let background = [left - padding, top, width + 2 * padding, height];
            let fits = rows.min(MIN_ROWS_IN_VIEW) * ROW_HEIGHT * zoom <= room;
            let cards = cards.into_iter().map(|(y, card)| (top + padding + y, card)).collect();
            let rows = (0..shown).map(row).collect();
            (PanelLayout { zoom, background, lines, cards, rows }, fits)
        };
        let mut layouts = (1..=view.zoom).rev().map(|zoom| at_zoom(zoom, false));
        layouts.find(|(_, fits)| *fits).unwrap_or_else(|| at_zoom(1, true)).0
    }
}

impl PanelLayout {
    /// Draws the background and the text, with a scroll bar if only some of `count` rows are
    /// `shown`.
    fn draw_background(&self, canvas: &Canvas, (shown, count): (Range<usize>, usize)) {
        let zoom = self.zoom;
        canvas.text_box(self.background);
        for (row, (line, colour)) in (0..).zip(&self.lines) {
            let top = self.background[1] + (PADDING + row * (LINE_HEIGHT + 1)) * zoom;
            canvas.centred_text(
                line,
                canvas.viewport.width / 2,
                top,
                TextStyle { zoom, colour: *colour },
            );
        }
        let [left, top, width, pitch] = self.rows[0];
        for (top, card) in &self.cards {
            card.draw(canvas, (left, *top));
        }
        let track = [left + width + 3 * zoom, top, 2 * zoom, shown.len() as i32 * pitch];
        canvas.scroll_bar(track, shown, count);
    }

    fn draw_row(&self, canvas: &Canvas, [left, top, width, height]: Area, row: &RowView) {
        let (RowView { label, value, .. }, has_focus) = (row, row.has_focus);
        let zoom = self.zoom;
        let top = top + (height - ROW_HEIGHT * zoom) / 2;
        let area = [left, top, width, ROW_HEIGHT * zoom];
        let style = TextStyle { zoom, colour: if has_focus { GOLD } else { WHITE } };
        if has_focus {
            canvas.fill(area, WHITE.with_alpha(0.14));
            canvas.outline(area, zoom, GOLD.with_alpha(0.7));
        }
        if let Value::None = value {
            let label = canvas.ellipsize(label, width - 4 * zoom, style);
            return canvas.centred_text(&label, left + width / 2, top + 3 * zoom, style);
        }
        // A label may extend into the space that a short value leaves.
        let [value_left, _, value_width, _] = value_area(area);
        let spare = match value {
            Value::Text(text) => (value_width - canvas.text_width(text, style)).max(16 * zoom) / 2,
            _ => 4 * zoom,
        };
        let label = canvas.ellipsize(label, value_left + spare - left - 6 * zoom, style);
        canvas.text(&label, left + 4 * zoom, top + 3 * zoom, style);
        draw_value(canvas, value, value_area(area), style, has_focus);
    }

    /// The area of a row's text field. It has the height of the row, so that a finger can hit it.
    pub(crate) fn field_area(&self, [left, top, width, height]: Area) -> Area {
        let [left, _, width, _] = value_area([left, top, width, ROW_HEIGHT * self.zoom]);
        [left, top + 2 * self.zoom, width, height - 4 * self.zoom]
    }
}
