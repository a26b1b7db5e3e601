//! The preview above a menu: a picture of what is chosen, with its title and a few words.

use macroquad::color::WHITE;

use crate::geometry::Area;
use crate::render::camera::Viewport;
use crate::render::gfx::{GOLD, LINE_HEIGHT, TextStyle};
use crate::ui::DisplayInfo;
use crate::ui::widgets::board::{Align, Board, FIGURE_SIZE, ICON_SIZE, Item, Picture};

/// In font pixels.
const PADDING: i32 = 4;

pub(crate) struct Preview {
    pub(crate) picture: Picture,
    /// The mode whose icon goes before the title.
    pub(crate) mode: Option<&'static str>,
    pub(crate) title: String,
    pub(crate) notes: Vec<String>,
}

impl Preview {
    /// In font pixels. It does not depend on the text, so that the rows below stay under a finger.
    pub(super) fn height(window: Viewport) -> i32 {
        ICON_SIZE + max_lines(window) * LINE_HEIGHT + 2 * PADDING + 3
    }

    /// Lays it out just above a panel, and as wide.
    pub(super) fn lay_out(self, display: &DisplayInfo, panel: Area, zoom: i32) -> Board {
        let ([left, panel_top, width, _], padding) = (panel, PADDING * zoom);
        let height = (Preview::height(display.window) - 1) * zoom;
        let top = panel_top - height - zoom;
        let mut board = Board::default();
        board.add(Item::Box, [left, top, width, height]);
        let (picture_width, side) = match self.picture {
            Picture::Level(_) => (width * 2 / 5, height - 2 * padding),
            Picture::Figure { .. } => (2 * FIGURE_SIZE[1] * zoom, 2 * FIGURE_SIZE[1] * zoom),
            _ => (3 * ICON_SIZE * zoom, 3 * ICON_SIZE * zoom),
        };
        let picture = [left + padding, top + (height - side) / 2, picture_width, side];
        board.add(Item::Picture(self.picture), picture);

        let (left, width) =
            (left + picture_width + 2 * padding, width - picture_width - 3 * padding);
        // Each note leaves a line for each of the others.
        let count = (max_lines(display.window) as usize + 1).saturating_sub(self.notes.len());
        let wrap = |count| {
            self.notes
                .iter()
                .flat_map(move |note| display.font.wrap_to_fit(note, width, zoom, count))
        };
        let fits = |&count: &usize| wrap(count).count() <= max_lines(display.window) as usize;
        let notes = wrap((1..=count).rev().find(fits).unwrap_or(1));
        let mut notes = Vec::from_iter(notes);
        let _left_out = notes.split_off(notes.len().min(max_lines(display.window) as usize));
        #[cfg(test)]
        crate::render::gfx::text_log::left_out(&_left_out);
        let (title_height, pitch) = (ICON_SIZE * zoom, LINE_HEIGHT * zoom);
        let top = top + (height - title_height - notes.len() as i32 * pitch) / 2;
        let indent = self.mode.map_or(0, |mode| {
            board.add(Item::Picture(Picture::Mode(mode)), [left, top, title_height, title_height]);
            title_height + 2 * zoom
        });
        let text = |text, colour| Item::Text(text, TextStyle { zoom, colour }, Align::Left);
        board.add(text(self.title, GOLD), [left + indent, top + 3 * zoom, width - indent, pitch]);
        for (row, note) in (0..).zip(notes) {
            board.add(text(note, WHITE), [left, top + title_height + row * pitch, width, pitch]);
        }
        board
    }
}

fn max_lines(window: Viewport) -> i32 {
    if window.is_upright() { 4 } else { 3 }
}
