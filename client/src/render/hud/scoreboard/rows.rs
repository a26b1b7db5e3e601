//! The scoreboard's rows: which columns fit, and how a row moves to its new place.

use std::cmp::Ordering;

use macroquad::color::{Color, WHITE};
use stompede_shared::Seat;

use super::Scoreboard;
use crate::messages::{Messages, tr};
use crate::render::gfx::{ALARM, Canvas, Flip, FontMetrics, GOLD, MUTED};
use crate::render::hud::link_quality;
use crate::render::pictures;
use crate::render::world::team_mark;
use crate::session::Scene;

// In font pixels.
/// The ping is left out if a name would have less room than this.
const NAME_WIDTH: i32 = 90;
/// Below this, another column is left out too.
const MIN_NAME_WIDTH: i32 = 50;
const ARROW_WIDTH: i32 = 7;
const LINK_WIDTH: i32 = 30;
/// The space before a column.
const GAP: i32 = 8;
const MIN_GAP: i32 = 2;
const GREEN: Color = Color::from_rgba(0x8c, 0xcb, 0x4f, 255);

pub(crate) struct Row<'a> {
    /// `None` in a round that ranks nobody, and for a player who took no part.
    pub(crate) place: Option<usize>,
    pub(crate) seat: &'a Seat,
    /// What they did in the round, such as their time.
    pub(crate) result: String,
    /// Where the row was before this round, in a table of the whole game.
    pub(crate) earlier_index: Option<usize>,
    /// Its place then, unless all were tied, as they are before the first round.
    pub(crate) earlier_place: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Field {
    Result,
    Points,
    Score,
    Link,
}

/// A column to the right of the names.
struct Column {
    field: Field,
    title: String,
    width: i32,
    /// It is set once the columns that fit have been chosen.
    right: i32,
}

/// The x of each part of a row, in screen pixels.
pub(super) struct Columns {
    place_right: i32,
    name_left: i32,
    name_right: i32,
    others: Vec<Column>,
}

impl Columns {
    /// Each column is as wide as its widest entry on any page, so that scrolling moves none.
    pub(super) fn new(
        board: &Scoreboard,
        font: &FontMetrics,
        messages: &Messages,
        [left, width]: [i32; 2],
        zoom: i32,
    ) -> Columns {
        let highest = |value: fn(&Row) -> u32| board.rows.iter().map(value).max().unwrap_or(0);
        let digits =
            |number: u32| (6 * number.checked_ilog10().map_or(1, |it| it as i32 + 1) + 1) * zoom;
        let has_places = board.rows.iter().any(|row| row.place.is_some());
        let place_right = left + if has_places { digits(board.rows.len() as u32) } else { 0 };
        let name_left =
            place_right + if board.shows_points && has_places { ARROW_WIDTH } else { 3 } * zoom;

        let results = board.rows.iter().map(|row| font.width(&row.result, zoom)).max().unwrap_or(0);
        let points = digits(highest(|row| row.seat.round_points())) + 6 * zoom;
        let column = |field, title: String, entries: i32| {
            let width = entries.max(font.width(&title, zoom));
            Column { field, title, width, right: 0 }
        };
        let mut others = vec![
            column(Field::Result, board.result_title.clone(), results),
            column(Field::Points, messages.get("scores-earned"), points),
            column(
                Field::Score,
                messages.get("scores-score"),
                digits(highest(|it| it.seat.score())),
            ),
            column(Field::Link, messages.get("scores-ping"), LINK_WIDTH * zoom),
        ];
        others.retain(|it| it.field != Field::Points || board.shows_points);
        let name_width = |others: &[Column], gap: i32| {
            left + width - name_left - others.iter().map(|it| it.width + gap * zoom).sum::<i32>()
        };
        // A round's table is about its results, and the game's about its scores.
        let is_of_game = board.rows.iter().any(|row| row.earlier_index.is_some());
        let second = if is_of_game { Field::Result } else { Field::Score };
        for (spare, least) in [(Field::Link, NAME_WIDTH), (second, MIN_NAME_WIDTH)] {
            if name_width(&others, MIN_GAP) < least * zoom {
                others.retain(|it| it.field != spare);
            }
        }
        let gap = if name_width(&others, GAP) >= NAME_WIDTH * zoom { GAP } else { MIN_GAP };
        let name_right = name_left + name_width(&others, gap);
        let mut right = name_right;
        for column in &mut others {
            right += gap * zoom + column.width;
            column.right = right;
        }
        Columns { place_right, name_left, name_right, others }
    }

    pub(super) fn draw_titles(&self, canvas: &Canvas, name_title: &str, top: i32) {
        let style = canvas.style(MUTED);
        let title =
            canvas.fit(name_title, self.name_right - self.name_left + 2 * style.zoom, style);
        title.draw(canvas, self.name_left, top);
        for Column { title, right, .. } in &self.others {
            canvas.right_text(title, *right, top, style);
        }
    }

    pub(super) fn draw_row(
        &self,
        canvas: &Canvas,
        scene: &Scene,
        messages: &Messages,
        row: &Row,
        (top, progress): (i32, f64),
    ) {
        let (seat, zoom) = (row.seat, canvas.viewport.zoom);
        let earlier = row.earlier_place;
        let place = if progress < 1.0 && row.earlier_index.is_some() { earlier } else { row.place };
        if let Some(place) = place {
            canvas.right_text(&place.to_string(), self.place_right, top, canvas.style(WHITE));
        }
        let arrow = (self.place_right, top + 2 * zoom);
        match place.zip(earlier).map(|(now, before)| now.cmp(&before)) {
            Some(Ordering::Less) => canvas.icon("icon-rise", arrow, Flip::NONE, GREEN),
            Some(Ordering::Greater) => {
                canvas.icon("icon-rise", arrow, Flip { vertical: true, ..Flip::NONE }, ALARM)
            }
            _ => 0,
        };
        let mut left = self.name_left;
        if let Some(team) = seat.team() {
            left += canvas.icon(&team_mark(team), (left, top + zoom), Flip::NONE, WHITE) + zoom;
        }
        pictures::draw_name(canvas, seat, [left, top, self.name_right - left]);

        for &Column { field, right, .. } in &self.others {
            let uncounted = (f64::from(seat.round_points()) * (1.0 - progress)) as u32;
            let (text, colour) = match field {
                Field::Result => (row.result.clone(), WHITE),
                Field::Points => {
                    let points = seat.round_points();
                    (
                        tr!(messages, "scores-points", points = points),
                        if points > 0 { GOLD } else { MUTED },
                    )
                }
                Field::Score => (seat.score().saturating_sub(uncounted).to_string(), WHITE),
                Field::Link if seat.is_away() => (messages.get("scores-away"), WHITE),
                Field::Link if seat.is_bot() => (messages.get("scores-bot"), WHITE),
                Field::Link => {
                    draw_ping(canvas, scene, seat, (right, top));
                    continue;
                }
            };
            canvas.right_text(&text, right, top, canvas.style(colour));
        }
    }
}

fn draw_ping(canvas: &Canvas, scene: &Scene, seat: &Seat, (right, top): (i32, i32)) {
    let is_unsteady = scene.unsteady_seats.contains(&seat.id());
    link_quality::draw(canvas, link_quality::bars(seat.ping(), is_unsteady), (right, top));
    let before_bars = right - link_quality::WIDTH * canvas.viewport.zoom;
    canvas.right_text(&seat.ping().to_string(), before_bars, top, canvas.style(WHITE));
}

/// The position of each row, counted in rows from the top. It eases from their earlier order to this one.
pub(super) fn slots(rows: &[&Row], progress: f64) -> Vec<f64> {
    let eased = progress * progress * (3.0 - 2.0 * progress);
    let earlier = |index: usize| rows[index].earlier_index.unwrap_or(index);
    let slot = |index: usize| {
        let from = (0..rows.len()).filter(|&other| earlier(other) < earlier(index)).count() as f64;
        from + (index as f64 - from) * eased
    };
    (0..rows.len()).map(slot).collect()
}
