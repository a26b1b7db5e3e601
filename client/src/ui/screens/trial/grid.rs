//! Places the chooser's cards in rows that scroll, and moves between them.

use std::ops::Range;

use crate::geometry::Area;
use crate::render::camera::Viewport;
use crate::render::gfx::LINE_HEIGHT;

/// In font pixels.
const MARGIN: i32 = 3;
const PADDING: i32 = 4;
const BAR_HEIGHT: i32 = 15;
const MAX_WIDTH: i32 = 520;
const MIN_CARD_WIDTH: i32 = 76;
const MIN_ROW_HEIGHT: i32 = 54;
const MAX_ROW_HEIGHT: i32 = 76;
const GAP: i32 = 2;
const SCROLL_BAR_WIDTH: i32 = 3;
const BACK_WIDTH: i32 = 44;

/// Cards are numbered through all the sections.
pub(super) struct GridRow {
    pub(super) section: usize,
    /// Whether it is the first of its section.
    pub(super) is_first: bool,
    pub(super) cards: Range<usize>,
}

pub(super) struct Grid {
    pub(super) rows: Vec<GridRow>,
    /// The number of rows that are seen at once.
    pub(super) shown: usize,
    pub(super) zoom: i32,
    pub(super) background: Area,
    pub(super) header: Area,
    pub(super) back: Area,
    pub(super) footer: Area,
    body: Area,
    columns: i32,
}

impl Grid {
    /// `counts` has the number of cards in each section.
    pub(super) fn new(
        window: Viewport,
        touch_size: i32,
        counts: impl Iterator<Item = usize>,
    ) -> Grid {
        let zoom = window.zoom;
        let width = (window.width - 2 * (MARGIN + PADDING) * zoom).clamp(1, MAX_WIDTH * zoom);
        // A world has five levels, which four columns would split badly.
        let fitting = width / (MIN_CARD_WIDTH * zoom);
        let columns = if fitting >= 5 { 5 } else { fitting.clamp(1, 3) };
        let (mut rows, mut first) = (Vec::new(), 0);
        for (section, count) in counts.enumerate() {
            let starts = (first..first + count).step_by(columns as usize);
            rows.extend(starts.map(|start| GridRow {
                section,
                is_first: start == first,
                cards: start..(start + columns as usize).min(first + count),
            }));
            first += count;
        }

        let (bar, padding) = (BAR_HEIGHT * zoom, PADDING * zoom);
        let header_height = bar.max(touch_size * 2 / 3);
        let frame = header_height + bar + 2 * padding;
        let room = (window.height - 2 * MARGIN * zoom - frame).max(1);
        let shown = (room / (MIN_ROW_HEIGHT * zoom)).clamp(1, rows.len().max(1) as i32);
        let body_height = shown * (room / shown).min(MAX_ROW_HEIGHT * zoom);
        let (left, top) = ((window.width - width) / 2, (window.height - body_height - frame) / 2);
        let body = [left, top + padding + header_height, width, body_height];
        Grid {
            rows,
            shown: shown as usize,
            zoom,
            background: [left - padding, top, width + 2 * padding, body_height + frame],
            header: [left, top + padding, width, header_height],
            back: [
                left + width - BACK_WIDTH * zoom,
                top + padding,
                BACK_WIDTH * zoom,
                header_height,
            ],
            footer: [left, body[1] + body_height + 2 * zoom, width, bar],
            body,
            columns,
        }
    }

    pub(super) fn row_of(&self, card: usize) -> usize {
        self.rows.iter().position(|row| row.cards.contains(&card)).unwrap_or(0)
    }

    /// The card in another row that is nearest to this one's column.
    pub(super) fn in_row(&self, card: usize, row: usize) -> usize {
        let (column, cards) =
            (card - self.rows[self.row_of(card)].cards.start, &self.rows[row].cards);
        (cards.start + column).min(cards.end - 1)
    }

    /// The rows that are seen from `first` on, each with the area of its heading.
    pub(super) fn visible(&self, first: usize) -> impl Iterator<Item = (&GridRow, Area)> {
        let [left, top, width, height] = self.body;
        let heading = move |slot: i32| {
            [left, top + slot * height / self.shown as i32, width, (LINE_HEIGHT + 1) * self.zoom]
        };
        self.rows.iter().skip(first).take(self.shown).zip((0..).map(heading))
    }

    /// The cards that are seen from the row `first` on, each with its area.
    pub(super) fn cards(&self, first: usize) -> impl Iterator<Item = (usize, Area)> {
        let gap = GAP * self.zoom;
        let pitch = (self.body[2] - SCROLL_BAR_WIDTH * self.zoom) / self.columns;
        let height = self.body[3] / self.shown as i32;
        self.visible(first).flat_map(move |(row, [left, top, _, heading])| {
            let area =
                move |column| [left + column * pitch, top + heading, pitch - gap, height - heading];
            row.cards.clone().zip((0..).map(area))
        })
    }

    /// The scroll bar's thumb, unless every row is seen.
    pub(super) fn thumb(&self, first: usize) -> Option<Area> {
        let ([left, top, width, height], side) = (self.body, SCROLL_BAR_WIDTH * self.zoom);
        let y = |row: usize| height * row as i32 / self.rows.len() as i32;
        (self.shown < self.rows.len())
            .then(|| [left + width - side, top + y(first), side, y(self.shown).max(side)])
    }
}
