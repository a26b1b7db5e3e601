//! The table of players, which is shown while Tab is held and as a round's results.

use macroquad::color::{Color, WHITE};
use stompede_shared::Seat;
use stompede_shared::protocol::Record;

use super::chips::{self, Chip};
use super::{best_times, link_quality};
use crate::geometry::Area;
use crate::messages::{Messages, tr};
use crate::render::camera::Viewport;
use crate::render::gfx::{Canvas, Flip, GOLD, LINE_HEIGHT, MUTED};
use crate::render::world::team_mark;
use crate::session::Scene;

// In font pixels.
const WIDTH: i32 = 280;
const PADDING: i32 = 8;
/// The right edge of each column after the name, measured from the table's right edge.
const COLUMNS: [i32; 3] = [96, 42, 0];
/// A viewport that is lower than this, such as a quarter of a window, has no room for best times.
const MIN_HEIGHT_FOR_RECORDS: i32 = 200;

pub(crate) struct Scoreboard<'a> {
    pub(crate) scene: &'a Scene<'a>,
    pub(crate) heading: String,
    /// What the teams have done, in rows under the heading.
    pub(crate) summary: Vec<Vec<Chip>>,
    /// The title of the column of [`Row::result`].
    pub(crate) result_title: String,
    pub(crate) rows: Vec<Row<'a>>,
    /// What follows the results, and when.
    pub(crate) next_round: Option<String>,
}

pub(crate) struct Row<'a> {
    /// `None` in a round that ranks nobody.
    pub(crate) place: Option<usize>,
    pub(crate) seat: &'a Seat,
    /// What they did in the round, such as their time.
    pub(crate) result: String,
}

impl Scoreboard<'_> {
    /// The number of rows that fit in `view`.
    pub(crate) fn page_size(&self, view: Viewport) -> usize {
        let records = best_times::height(view, records(self.scene, view));
        let height = view.height - 40 * view.zoom - records - self.summary_height(view.zoom);
        (height / ((LINE_HEIGHT + 1) * view.zoom) - 6).max(1) as usize
    }

    fn summary_height(&self, zoom: i32) -> i32 {
        self.summary.len() as i32 * (chips::HEIGHT + 1) * zoom
    }

    fn is_local(&self, seat: &Seat) -> bool {
        self.scene.couch.chair_of(seat.id().entity()).is_some()
    }

    /// Draws one page of rows from `scroll` on, and the local players' rows wherever they are.
    pub(crate) fn draw(&self, canvas: &Canvas, messages: &Messages, scroll: usize) {
        let view = canvas.viewport;
        let (zoom, pitch) = (view.zoom, (LINE_HEIGHT + 1) * view.zoom);
        let page = scroll..scroll + self.page_size(view);
        let rows = self.rows.iter().enumerate();
        let shown = rows.filter(|(index, row)| page.contains(index) || self.is_local(row.seat));
        let shown = Vec::from_iter(shown.map(|(_, row)| row));
        let count = self.rows.len();
        let more = (shown.len() < count).then(|| tr!(messages, "scores-scroll", count = count));
        let footer = messages.join("list-sentences", more.iter().chain(&self.next_round));

        let records_height = best_times::height(view, records(self.scene, view));
        let padding = PADDING * zoom;
        let width = (WIDTH * zoom).min(view.width - 2 * (PADDING + 2) * zoom);
        let lines = shown.len() as i32 + 2 + i32::from(!footer.is_empty());
        let height = lines * pitch + pitch / 2 + records_height + self.summary_height(zoom);
        let (left, mut top) =
            ((view.width - width) / 2, (40 * zoom).max((view.height - height) / 3));
        canvas.text_box([
            left - padding,
            top - padding,
            width + 2 * padding,
            height + 2 * padding - zoom,
        ]);
        let heading = canvas.ellipsize(&self.heading, width, canvas.style(GOLD));
        canvas.centred_text(&heading, view.width / 2, top, canvas.style(GOLD));

        for chips in &self.summary {
            chips::draw(canvas, chips, top + pitch);
            top += (chips::HEIGHT + 1) * zoom;
        }
        top += pitch + pitch / 3;
        let [score, ping] = ["scores-score", "scores-ping"].map(|id| messages.get(id));
        draw_columns(canvas, [self.result_title.clone(), score, ping], (left + width, top), MUTED);
        let track = [left + width + 5 * zoom, top + pitch, 2 * zoom, shown.len() as i32 * pitch];
        canvas.scroll_bar(track, page, count);
        for row in shown {
            top += pitch;
            self.draw_row(canvas, messages, row, [left, top, width, pitch]);
        }
        best_times::draw(canvas, messages, records(self.scene, view), [left, top + pitch, width]);
        top += records_height + pitch + pitch / 4;
        canvas.centred_text(&footer, view.width / 2, top, canvas.small_style(MUTED));
    }

    fn draw_row(
        &self,
        canvas: &Canvas,
        messages: &Messages,
        Row { place, seat, result }: &Row,
        area: Area,
    ) {
        let ([left, top, width, height], zoom) = (area, canvas.viewport.zoom);
        if self.is_local(seat) {
            let padding = PADDING * zoom;
            canvas.fill(
                [left - padding / 2, top - zoom, width + padding, height],
                WHITE.with_alpha(0.16),
            );
            canvas.icon("arrow", (left - padding / 2, top), Flip::NONE, WHITE);
        }
        if let Some(place) = place {
            canvas.right_text(&place.to_string(), left + 25 * zoom, top, canvas.style(WHITE));
        }
        let mut indent = if place.is_some() { 30 } else { 8 } * zoom;
        if let Some(team) = seat.team() {
            let corner = (left + indent, top + 2 * zoom);
            indent += canvas.icon(&team_mark(team), corner, Flip::NONE, WHITE) + 2 * zoom;
        }
        let style = canvas.style(canvas.player_colour(seat.colour()));
        let name =
            canvas.ellipsize_name(seat.name(), width - indent - (COLUMNS[0] + 48) * zoom, style);
        canvas.text(&name, left + indent, top, style);
        let right = left + width;
        let link = match (seat.is_away(), seat.is_bot()) {
            (true, _) => messages.get("scores-away"),
            (_, true) => messages.get("scores-bot"),
            _ => {
                let is_unsteady = self.scene.unsteady_seats.contains(&seat.id());
                link_quality::draw(
                    canvas,
                    link_quality::bars(seat.ping(), is_unsteady),
                    (right, top),
                );
                let before_bars = right - link_quality::WIDTH * zoom;
                canvas.right_text(&seat.ping().to_string(), before_bars, top, canvas.style(WHITE));
                String::new()
            }
        };
        draw_columns(canvas, [result.clone(), seat.score().to_string(), link], (right, top), WHITE);
    }
}

fn records<'a>(scene: &Scene<'a>, view: Viewport) -> &'a [Record] {
    if view.height >= MIN_HEIGHT_FOR_RECORDS * view.zoom { scene.records } else { &[] }
}

fn draw_columns(canvas: &Canvas, cells: [String; 3], (right, top): (i32, i32), colour: Color) {
    for (text, inset) in cells.iter().zip(COLUMNS) {
        canvas.right_text(text, right - inset * canvas.viewport.zoom, top, canvas.style(colour));
    }
}
