//! Lays out a menu's panel: a heading, notes, cards, and rows.

use macroquad::color::Color;

use super::card::{Card, CardLayout};
use crate::geometry::Area;
use crate::render::gfx::{GOLD, LINE_HEIGHT};
use crate::ui::Ui;

const ROW_HEIGHT: i32 = 15;
pub(super) const PADDING: i32 = 8;
const CARD_GAP: i32 = 3;
/// A menu is drawn smaller until this many rows fit, and the rest scroll.
const MIN_ROWS_IN_VIEW: i32 = 8;
/// A player who has asked for larger text would rather scroll.
const MIN_ENLARGED_ROWS: i32 = 4;
/// A menu goes below the readable zoom only if fewer than this many rows fit.
const MIN_READABLE_ROWS: i32 = 2;
/// In a panel that the window makes narrower than this, a row's value is below its label.
const MIN_WIDTH_FOR_COLUMNS: i32 = 230;
/// A panel that asks for no more than this width has buttons only.
const BUTTONS_WIDTH: i32 = 200;
/// The percentage of a row's width that its label takes.
const LABEL_PERCENT: i32 = 40;

/// The frame of a menu.
pub(crate) struct Panel {
    pub(crate) heading: String,
    /// Lines of text below the heading.
    pub(crate) notes: Vec<(String, Color)>,
    /// They go between the notes and the rows.
    pub(crate) cards: Vec<Card>,
    /// The labels of the buttons that start a mode, and its name. They get its icon.
    pub(crate) modes: Vec<(String, &'static str)>,
    /// It is shown outside the panel, so that no row moves when it changes.
    pub(crate) caption: Option<String>,
    /// In font pixels.
    pub(crate) width: i32,
    /// The panel stays below this y.
    pub(crate) top: i32,
}

/// The screen areas of a panel's parts.
pub(crate) struct PanelLayout {
    pub(crate) zoom: i32,
    /// Whether each row has two lines.
    pub(super) is_stacked: bool,
    pub(super) modes: Vec<(String, &'static str)>,
    pub(super) caption: Option<String>,
    pub(crate) background: Area,
    pub(crate) lines: Vec<(String, Color)>,
    /// Each has the y of its top.
    pub(crate) cards: Vec<(i32, CardLayout)>,
    pub(crate) rows: Vec<Area>,
}

impl Panel {
    /// A panel that is wide enough for a label and a value.
    pub(crate) fn new(heading: String) -> Panel {
        let (notes, cards, modes) = Default::default();
        Panel { heading, notes, cards, modes, caption: None, width: 260, top: 0 }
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

    /// Lays the panel out at the zoom of menus, or at the largest smaller zoom at which enough rows
    /// fit. If the rows have to scroll, the layout has fewer than `rows`, but at least one more
    /// than `pinned`. It leaves `headroom` font pixels above itself.
    pub(super) fn lay_out(
        &self,
        ui: &Ui,
        headroom: i32,
        rows: usize,
        pinned: usize,
    ) -> PanelLayout {
        let (view, rows) = (ui.display.window, rows as i32);
        let (level_zoom, toast) = (view.for_level().zoom, ui.toasts.height(ui.display));
        // An enlarged menu fills the window, so it leaves a line for a caption.
        let is_enlarged = view.menu_zoom() > level_zoom;
        let line = if is_enlarged { (LINE_HEIGHT + 3) * view.small_zoom() } else { 0 };
        let bottom = view.height - toast.max(line);
        let touch_size = ui.input.touch.target_size();
        let at_zoom = |zoom: i32, is_compact: bool| {
            let (padding, min_top) = (PADDING * zoom, self.top + headroom * zoom.max(view.zoom));
            let width = (self.width * zoom).min(view.width - 2 * padding - 4 * zoom);
            let is_stacked = self.width > BUTTONS_WIDTH && width < MIN_WIDTH_FOR_COLUMNS * zoom;
            let row_height = (ROW_HEIGHT + if is_stacked { LINE_HEIGHT } else { 0 }) * zoom;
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
            let room = bottom - min_top - text_height - 2 * padding;
            let min_pitch = row_height.max(touch_size * 2 / 3);
            let pitch = touch_size.min(room / rows.max(1)).max(min_pitch);
            let shown = (room / pitch).max(pinned as i32 + 1).min(rows);
            let height = text_height + shown * pitch + 2 * padding;
            // A toast moves the panel only if it must.
            let gap = ((view.height - min_top - height) / 3).min(bottom - min_top - height);
            let (left, top) = ((view.width - width) / 2, min_top + gap.max(0));
            let row = |row| [left, top + padding + text_height + row * pitch, width, pitch];
            let background = [left - padding, top, width + 2 * padding, height];
            let needed = match is_enlarged {
                false if zoom > view.readable_zoom => MIN_ROWS_IN_VIEW,
                true if zoom > level_zoom => MIN_ENLARGED_ROWS,
                _ => MIN_READABLE_ROWS,
            };
            let fits = rows.min(needed.max(pinned as i32 + 1)) * min_pitch <= room;
            let cards = cards.into_iter().map(|(y, card)| (top + padding + y, card)).collect();
            let rows = (0..shown).map(row).collect();
            // A toast takes the caption's place.
            let caption = self.caption.clone().filter(|_| toast == 0);
            let modes = self.modes.clone();
            (PanelLayout { zoom, is_stacked, modes, caption, background, lines, cards, rows }, fits)
        };
        let mut layouts = (1..=view.menu_zoom()).rev().map(|zoom| at_zoom(zoom, false));
        layouts.find(|(_, fits)| *fits).unwrap_or_else(|| at_zoom(1, true)).0
    }
}

impl PanelLayout {
    /// The part of a row that is drawn. The rest only makes it easier to touch.
    pub(super) fn without_spacing(&self, [left, top, width, height]: Area) -> Area {
        let drawn = (ROW_HEIGHT + if self.is_stacked { LINE_HEIGHT } else { 0 }) * self.zoom;
        [left, top + (height - drawn) / 2, width, drawn]
    }

    /// The part of a row that holds its value.
    pub(crate) fn value_area(&self, row: Area) -> Area {
        let ([left, top, width, height], line) =
            (self.without_spacing(row), ROW_HEIGHT * self.zoom);
        let indent = if self.is_stacked { line / 4 } else { width * LABEL_PERCENT / 100 };
        [left + indent, top + height - line, width - indent - line / 4, line]
    }

    /// The area of a row's text field. It is as high as the row allows, so that a finger can hit it.
    pub(crate) fn field_area(&self, row @ [_, row_top, _, row_height]: Area) -> Area {
        let [left, top, width, _] = self.value_area(row);
        let top = if self.is_stacked { top } else { row_top } + 2 * self.zoom;
        [left, top, width, row_top + row_height - 2 * self.zoom - top]
    }
}
