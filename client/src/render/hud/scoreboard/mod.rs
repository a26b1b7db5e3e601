//! The table of players, which is shown while Tab is held and as a round's results.

mod rows;

pub(crate) use rows::Row;

use macroquad::color::WHITE;
use stompede_shared::Seat;
use stompede_shared::protocol::Record;

use super::best_times;
use super::chips::{self, Chip};
use crate::geometry::Area;
use crate::messages::{Messages, tr};
use crate::render::camera::Viewport;
use crate::render::gfx::{Canvas, Flip, GOLD, LINE_HEIGHT, MUTED};
use crate::render::pictures::{Status, draw_board, heading_lines, wrap_heading};
use crate::session::Scene;
use rows::Columns;

// In font pixels.
const WIDTH: i32 = 296;
const PITCH: i32 = LINE_HEIGHT + 1;
const PADDING: i32 = 6;
const NARROW_PADDING: i32 = 4;
/// The table is below this much of the HUD.
const TOP: i32 = 32;
const TOP_IF_LOW_OR_NARROW: i32 = 18;
/// A viewport that is lower than this, such as a quarter of a window, has no room for best times.
const LOW_HEIGHT: i32 = 200;
const NARROW_RECORDS: usize = 3;

pub(crate) struct Scoreboard<'a> {
    pub(crate) scene: &'a Scene<'a>,
    pub(crate) heading: String,
    /// What the teams have done, in rows under the heading.
    pub(crate) summary: Vec<Vec<Chip>>,
    /// The title of the column of names.
    pub(crate) name_title: String,
    /// The title of the column of [`Row::result`].
    pub(crate) result_title: String,
    pub(crate) rows: Vec<Row<'a>>,
    /// Whether there is a column for the points of this round.
    pub(crate) shows_points: bool,
    /// From 0 to 1, how far those points have been added to the scores, and the rows have moved from
    /// their [earlier](Row::earlier_index) positions.
    pub(crate) progress: f64,
    /// What follows the results, and when.
    pub(crate) next_round: Option<String>,
}

impl Scoreboard<'_> {
    /// The number of rows that fit in `view`, apart from those of local players on other pages.
    pub(crate) fn page_size(&self, view: Viewport) -> usize {
        let fit = |scrolls| {
            let spare =
                view.height - (min_top(view) + 2) * view.zoom - self.height(view, 0, scrolls);
            (spare / (PITCH * view.zoom)).max(0) as usize
        };
        match self.rows.len() <= fit(false) {
            true => self.rows.len().max(1),
            false => fit(true).saturating_sub(self.scene.couch.seats().count()).max(1),
        }
    }

    /// One page of rows from `scroll` on, and the local players' rows wherever they are.
    pub(crate) fn shown(&self, view: Viewport, scroll: usize) -> Vec<&Row<'_>> {
        let page = scroll..scroll + self.page_size(view);
        let rows = self.rows.iter().enumerate();
        let shown = rows.filter(|(index, row)| page.contains(index) || self.is_local(row.seat));
        shown.map(|(_, row)| row).collect()
    }

    /// The table's box, if it shows this many rows.
    pub(crate) fn area(&self, view: Viewport, rows: usize) -> Area {
        let width = ((WIDTH + 2 * PADDING) * view.zoom).min(view.width - 2 * view.zoom);
        let height = self.height(view, rows as i32, rows < self.rows.len());
        let top = (min_top(view) * view.zoom).max((view.height - height) / 3);
        [(view.width - width) / 2, top, width, height]
    }

    fn height(&self, view: Viewport, rows: i32, scrolls: bool) -> i32 {
        let notes = [self.statuses().count(), usize::from(scrolls) + self.next_round.iter().len()];
        let notes: usize =
            notes.map(|it| if view.is_narrow() { it } else { it.min(1) }).iter().sum();
        let summary = self.summary_rows(view).count() as i32 * (chips::HEIGHT + 1);
        let lines = heading_lines(view) + 1 + rows;
        (lines * PITCH + summary + 2 * padding(view) + 3) * view.zoom
            + best_times::height(view, self.records(view))
            + notes as i32 * LINE_HEIGHT * view.small_zoom()
    }

    fn summary_rows(&self, view: Viewport) -> impl Iterator<Item = &[Chip]> {
        let per_row = if view.is_narrow() { 2 } else { usize::MAX };
        self.summary.iter().flat_map(move |row| row.chunks(per_row))
    }

    fn records(&self, view: Viewport) -> &[Record] {
        let records = self.scene.records;
        match is_low(view) {
            true => &[],
            false if view.is_narrow() => &records[..records.len().min(NARROW_RECORDS)],
            false => records,
        }
    }

    /// The marks that anyone in the table has.
    fn statuses(&self) -> impl Iterator<Item = Status> {
        Status::ALL.into_iter().filter(|it| self.rows.iter().any(|row| it.applies_to(row.seat)))
    }

    fn is_local(&self, seat: &Seat) -> bool {
        self.scene.couch.contains(seat.id())
    }

    pub(crate) fn draw(&self, canvas: &Canvas, messages: &Messages, scroll: usize) {
        let (view, zoom) = (canvas.viewport, canvas.viewport.zoom);
        let (shown, pitch, padding) =
            (self.shown(view, scroll), PITCH * zoom, padding(view) * zoom);
        let area = self.area(view, shown.len());
        draw_board(canvas, area);
        let (left, mut top, width) = (area[0] + padding, area[1] + padding, area[2] - 2 * padding);
        let style = canvas.style(GOLD);
        let heading = wrap_heading(canvas, &self.heading, width, style);
        let spare = (heading_lines(view) - heading.len() as i32) * pitch;
        for (row, line) in (0..).zip(&heading) {
            line.draw_centred(canvas, view.width / 2, top + spare / 2 + row * pitch);
        }
        top += heading_lines(view) * pitch;
        for chips in self.summary_rows(view) {
            chips::draw(canvas, chips, top);
            top += (chips::HEIGHT + 1) * zoom;
        }
        top += 2 * zoom;
        let columns = Columns::new(self, &canvas.font.metrics, messages, [left, width], zoom);
        columns.draw_titles(canvas, &self.name_title, top);
        top += pitch;

        let track = [left + width + padding - 3 * zoom, top, 2 * zoom, shown.len() as i32 * pitch];
        canvas.scroll_bar(track, scroll..scroll + self.page_size(view), self.rows.len());
        let progress = if canvas.reduced_motion { 1.0 } else { self.progress };
        for (row, slot) in shown.iter().zip(rows::slots(&shown, progress)) {
            let top = top + (slot * f64::from(pitch)).round() as i32;
            if self.is_local(row.seat) {
                let band = [left - 2 * zoom, top - zoom, width + 3 * zoom, pitch];
                canvas.fill(band, WHITE.with_alpha(0.16));
                canvas.fill([band[0] - zoom, band[1], 2 * zoom, pitch], GOLD);
            }
            columns.draw_row(canvas, self.scene, messages, row, (top, progress));
        }
        top += track[3];
        best_times::draw(canvas, messages, self.records(view), [left, top, width]);
        top += best_times::height(view, self.records(view)) + 2 * zoom;
        self.draw_notes(canvas, messages, shown.len() < self.rows.len(), [top, width]);
    }

    /// Explains the marks, and says how to see more and what comes next.
    fn draw_notes(
        &self,
        canvas: &Canvas,
        messages: &Messages,
        scrolls: bool,
        [mut top, room]: [i32; 2],
    ) {
        let (view, style) = (canvas.viewport, canvas.small_style(MUTED));
        let (line, icon_side) = (LINE_HEIGHT * style.zoom, 9 * style.zoom);
        let legend = Vec::from_iter(self.statuses().map(|it| (it.icon(), messages.get(it.note()))));
        let indent = icon_side + 4 * style.zoom;
        for row in legend.chunks(if view.is_narrow() { 1 } else { Status::ALL.len() }) {
            // A row that is too wide is narrowed evenly.
            let (all, room) = (
                row.iter().map(|it| canvas.text_width(&it.1, style)).sum::<i32>(),
                room - row.len() as i32 * indent,
            );
            let fit = |text: &str| {
                canvas.fit(text, canvas.text_width(text, style) * room.min(all) / all, style)
            };
            let row = Vec::from_iter(row.iter().map(|(icon, text)| (icon, fit(text))));
            let mut left = (view.width - row.iter().map(|it| indent + it.1.width).sum::<i32>()) / 2;
            for (icon, text) in row {
                if let Some(icon) = canvas.atlas.frame("things", icon, 0.0) {
                    canvas.stretch(icon, [left, top, icon_side, icon_side], Flip::NONE, WHITE);
                }
                text.draw(canvas, left + icon_side + style.zoom, top);
                left += indent + text.width;
            }
            top += line;
        }
        let more = scrolls.then(|| tr!(messages, "scores-scroll", count = self.rows.len()));
        let sentences = Vec::from_iter(more.iter().chain(&self.next_round));
        for row in sentences.chunks(if view.is_narrow() { 1 } else { 2 }) {
            let text = messages.join("list-sentences", row.iter().copied());
            canvas.fit(&text, room, style).draw_centred(canvas, view.width / 2, top);
            top += line;
        }
    }
}

fn padding(view: Viewport) -> i32 {
    if view.is_narrow() { NARROW_PADDING } else { PADDING }
}

fn is_low(view: Viewport) -> bool {
    view.height < LOW_HEIGHT * view.zoom
}

fn min_top(view: Viewport) -> i32 {
    if is_low(view) || view.is_narrow() { TOP_IF_LOW_OR_NARROW } else { TOP }
}
