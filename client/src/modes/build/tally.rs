//! The board after each race: why it scored or did not, and each player's points with their reasons.

use macroquad::color::WHITE;
use stompede_shared::build::{Build, Contestant, Outcome, Run};
use stompede_shared::{Seat, World};

use super::status;
use crate::geometry::Area;
use crate::messages::{Messages, tr};
use crate::render::gfx::{GOLD, LINE_HEIGHT, MUTED};
use crate::render::hud::MARGIN;
use crate::render::pictures::draw_board;
use crate::render::world::PaneContext;

/// The board appears with this many ticks of the stage left, so that players see how the race ended.
const SHOWN_TICKS: u32 = 260;
/// The new points are added to the bars one at a time, at this interval in ticks.
const TICKS_PER_POINT: u32 = 10;
const MAX_ROWS: i32 = 8;
// In font pixels.
const MAX_WIDTH: i32 = 340;
const PADDING: i32 = 5;
const ABOVE: i32 = MARGIN + LINE_HEIGHT + 3;

pub(super) fn is_due(world: &World) -> bool {
    world.ticks_left().is_some_and(|ticks| ticks <= SHOWN_TICKS)
}

pub(super) fn draw(pane: &PaneContext) {
    let (world, canvas, view) = (pane.scene.confirmed, pane.canvas(), pane.canvas().viewport);
    let Some(outcome) = world.build().and_then(|build| build.outcome) else { return };
    let (zoom, padding, style) = (view.zoom, PADDING * view.zoom, canvas.style(GOLD));
    let width = (view.width - 2 * zoom).min(MAX_WIDTH * zoom);
    let heading = tr!(pane.messages, "build-outcome", outcome = outcome.name());
    let heading = canvas.wrap(&heading, width - 2 * padding, style);
    let above = (heading.len() as i32 * LINE_HEIGHT + 4) * zoom;
    let pitch = (LINE_HEIGHT + 3) * zoom + LINE_HEIGHT * view.small_zoom();
    let room = view.height - ABOVE * zoom - above - 2 * padding;
    let seats = status::leaders(pane, (room / pitch).clamp(1, MAX_ROWS) as usize);
    let rows = seats.len() as i32 * pitch;
    let (left, top) = ((view.width - width) / 2, ABOVE * zoom + ((room - rows) / 4).max(0));
    draw_board(canvas, [left, top, width, above + rows + 2 * padding]);
    for (row, line) in (0..).zip(&heading) {
        canvas.centred_text(line, view.width / 2, top + padding + row * LINE_HEIGHT * zoom, style);
    }
    for (row, seat) in (0..).zip(seats) {
        let area =
            [left + padding, top + padding + above + row * pitch, width - 2 * padding, pitch];
        draw_row(pane, seat, outcome, area);
    }
}

/// A name, a bar with a cell for each point that wins, the total, and under the bar the reasons.
fn draw_row(pane: &PaneContext, seat: &Seat, outcome: Outcome, area: Area) {
    let (world, canvas, zoom) = (pane.scene.confirmed, pane.canvas(), pane.canvas().viewport.zoom);
    let ([left, top, width, height], colour) = (area, canvas.player_colour(seat.colour()));
    let contestant = world.site().contestant(seat.id());
    let gained = contestant.map_or(0, |it| it.points.total());
    let before = seat.round_score().saturating_sub(gained);
    let age = SHOWN_TICKS.saturating_sub(world.ticks_left().unwrap_or(0));
    let shown = before.saturating_add(gained.min(age / TICKS_PER_POINT));
    if pane.own.contains(&seat.id()) {
        let area = [left - 2 * zoom, top - 2 * zoom, width + 4 * zoom, height];
        canvas.fill(area, WHITE.with_alpha(0.1));
    }
    let (name_width, style) = (width / 4, canvas.style(colour));
    canvas.text(&canvas.ellipsize_name(seat.name(), name_width - zoom, style), left, top, style);
    canvas.right_text(&shown.to_string(), left + width, top, canvas.style(WHITE));
    let step = (width - name_width - 16 * zoom) / Build::POINTS_TO_WIN as i32;
    for point in 0..Build::POINTS_TO_WIN {
        let fill = match point {
            _ if point < before => colour,
            _ if point < shown => WHITE,
            _ => MUTED.with_alpha(0.18),
        };
        let x = left + name_width + point as i32 * step;
        canvas.fill([x, top + zoom, step - zoom, (LINE_HEIGHT - 3) * zoom], fill);
    }
    let text = contestant.map(|it| reasons(it, outcome, world, pane.messages)).unwrap_or_default();
    let style = canvas.small_style(if gained > 0 { GOLD } else { MUTED });
    let indent = if canvas.text_width(&text, style) <= width - name_width { name_width } else { 0 };
    canvas.fit(&text, width - indent, style).draw(canvas, left + indent, top + LINE_HEIGHT * zoom);
}

/// What a player scored for, and how their race ended if that scored nothing.
pub(super) fn reasons(
    it: &Contestant,
    outcome: Outcome,
    world: &World,
    messages: &Messages,
) -> String {
    let earned = it.points.reasons().into_iter().filter(|&(_, points)| points > 0);
    let earned = earned
        .map(|(reason, points)| tr!(messages, "build-reason", reason = reason, points = points));
    let trapper = it.caught_by.and_then(|id| world.seat(id.seat()?));
    let ending = match (it.run, trapper) {
        (Run::Finished, _) if outcome == Outcome::Scored => None,
        (Run::Finished, _) => Some(messages.get("build-finished")),
        (Run::Out, Some(seat)) if seat.id() == it.seat => Some(messages.get("build-own-trap")),
        (Run::Out, Some(seat)) => Some(tr!(messages, "build-caught-by", name = seat.name())),
        (Run::Out, None) => Some(messages.get("build-fell")),
        (Run::Running, _) => Some(messages.get("build-too-slow")),
        (Run::Absent, _) => None,
    };
    messages.join("list-items", earned.chain(ending))
}
