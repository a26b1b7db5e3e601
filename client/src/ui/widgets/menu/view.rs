//! Draws a menu that has been laid out.

use std::ops::Range;

use macroquad::color::WHITE;

use crate::geometry::Area;
use crate::render::gfx::{Canvas, GOLD, LINE_HEIGHT, MUTED, TextStyle};
use crate::render::hud::notice;
use crate::render::pictures::stretch_mode_icon;
use crate::ui::widgets::panel::{PADDING, PanelLayout};
use crate::ui::widgets::value::{Value, draw_value};

/// A menu that is ready to draw.
pub(crate) struct MenuView {
    pub(crate) layout: PanelLayout,
    /// The visible rows, in the order of the layout's areas.
    pub(crate) rows: Vec<RowView>,
    /// Which of the scrolling rows are visible.
    pub(super) in_view: Range<usize>,
    pub(super) scrolling_rows: usize,
}

pub(crate) struct RowView {
    pub(crate) label: String,
    pub(crate) value: Value,
    pub(crate) has_focus: bool,
}

impl MenuView {
    pub(in crate::ui::widgets) fn draw(&self, canvas: &Canvas) {
        self.draw_background(canvas);
        for (row, &area) in self.rows.iter().zip(&self.layout.rows) {
            self.draw_row(canvas, area, row);
        }
        if let Some(caption) = &self.layout.caption {
            notice::draw(canvas, caption, WHITE, None, &[canvas.clear_areas()]);
        }
    }

    /// Draws all but the rows: the box, the text, the cards and the scroll bar.
    fn draw_background(&self, canvas: &Canvas) {
        let (layout, zoom) = (&self.layout, self.layout.zoom);
        canvas.text_box(layout.background);
        for (row, (line, colour)) in (0..).zip(&layout.lines) {
            let top = layout.background[1] + (PADDING + row * (LINE_HEIGHT + 1)) * zoom;
            canvas.centred_text(
                line,
                canvas.viewport.width / 2,
                top,
                TextStyle { zoom, colour: *colour },
            );
        }
        let [left, top, width, pitch] = layout.rows[0];
        for (top, card) in &layout.cards {
            card.draw(canvas, (left, *top));
        }
        let track = [left + width + 3 * zoom, top, 2 * zoom, self.in_view.len() as i32 * pitch];
        canvas.scroll_bar(track, self.in_view.clone(), self.scrolling_rows);
    }

    fn draw_row(&self, canvas: &Canvas, area: Area, row: &RowView) {
        let (layout, &RowView { ref label, ref value, has_focus }) = (&self.layout, row);
        let (zoom, area @ [left, top, width, height]) = (layout.zoom, layout.without_spacing(area));
        let style = TextStyle { zoom, colour: if has_focus { GOLD } else { WHITE } };
        if has_focus {
            canvas.fill(area, WHITE.with_alpha(0.14));
            canvas.outline(area, zoom, GOLD.with_alpha(0.7));
        }
        if let Some((_, mode)) = layout.modes.iter().find(|(it, _)| it == label) {
            stretch_mode_icon(canvas, mode, [left + 3 * zoom, top, 16 * zoom, 16 * zoom]);
        }
        if let Value::None = value {
            let lines = canvas.fit_lines(
                label,
                width - 4 * zoom,
                style,
                1 + usize::from(layout.is_stacked),
            );
            let top = top + (height - (lines.len() as i32 * LINE_HEIGHT - 2) * zoom) / 2;
            for (row, line) in (0..).zip(&lines) {
                line.draw_centred(canvas, left + width / 2, top + row * LINE_HEIGHT * zoom);
            }
            return;
        }
        // A label may extend into the space that a short value leaves.
        let value_area @ [value_left, _, value_width, _] = layout.value_area(area);
        let label_right = match value {
            _ if layout.is_stacked => left + width,
            Value::Text(text) => {
                value_left + (value_width - canvas.text_width(text, style)).max(4 * zoom) / 2
            }
            _ => value_left + 4 * zoom,
        };

        let colour = if layout.is_stacked && !has_focus { MUTED } else { style.colour };
        let label = canvas.fit(label, label_right - left - 6 * zoom, TextStyle { zoom, colour });
        label.draw(canvas, left + 4 * zoom, top + 3 * zoom);
        draw_value(canvas, value, value_area, style, has_focus);
    }
}
