//! The table of players: on Tab, and as a round's results.

use std::cmp::Reverse;

use macroquad::color::{Color, WHITE};
use stompede_shared::{Mode, Phase, Seat, Tick};

use super::canvas::{Flip, GOLD, MUTED};
use super::text::LINE;
use super::{Shot, words};

const WIDTH: i32 = 280;
const PADDING: i32 = 8;
/// The right edges of the columns after the name, from the table's own.
const COLUMNS: [i32; 3] = [96, 42, 0];

/// Draws as many rows as fit from `first` on, and the own row wherever it is. Gives the `first`
/// that it used, which is less if there are not that many.
pub(super) fn draw(Shot { scene, lens, standings, .. }: &Shot, first: usize) -> usize {
    let (canvas, view, world) = (lens.canvas, lens.canvas.viewport, scene.confirmed);
    let mut rows: Vec<(usize, &Seat)> =
        standings.iter().filter_map(|s| Some((s.place, world.seat(s.seat)?))).collect();
    if world.mode() != Mode::Race {
        rows.sort_by_key(|(_, seat)| Reverse(seat.score()));
        let scores: Vec<u32> = rows.iter().map(|(_, seat)| seat.score()).collect();
        rows.iter_mut().for_each(|(place, seat)| {
            *place = 1 + scores.partition_point(|&score| score > seat.score())
        });
    }
    let (zoom, pitch) = (view.zoom, (LINE + 1) * view.zoom);
    let fitting = ((view.height - 40 * zoom) / pitch - 6).max(1) as usize;
    let first = first.min(rows.len().saturating_sub(fitting));
    let is_me = |seat: &Seat| Some(seat.id()) == scene.seat;
    let shown = rows
        .iter()
        .enumerate()
        .filter(|(row, (_, seat))| (first..first + fitting).contains(row) || is_me(seat));
    let shown: Vec<_> = shown.map(|(_, row)| row).collect();

    let is_over = world.phase() == Phase::Results;
    let heading = match (is_over, world.mode(), rows.first()) {
        (true, Mode::Race, Some((_, winner))) if rows.len() > 1 && rows[1].0 > 1 => {
            format!("{} wins!", winner.name())
        }
        (true, Mode::Race, _) if rows.len() > 1 => "A dead heat!".into(),
        (true, ..) => format!("{} cleared!", scene.level.title()),
        (false, ..) => scene.level.title().into(),
    };
    let next = world
        .ticks_left()
        .filter(|_| is_over)
        .map(|ticks| format!("Next level in {}", ticks.div_ceil(Tick::PER_SECOND)));
    let more =
        (shown.len() < rows.len()).then(|| format!("{} players: wheel or Page Down", rows.len()));
    let footer = more.into_iter().chain(next).collect::<Vec<_>>().join(".  ");

    let (padding, width) =
        (PADDING * zoom, (WIDTH * zoom).min(view.width - 2 * (PADDING + 2) * zoom));
    let height = (shown.len() as i32 + 2 + i32::from(!footer.is_empty())) * pitch + pitch / 2;
    let (left, top) = ((view.width - width) / 2, (40 * zoom).max((view.height - height) / 3));
    canvas.plate([left - padding, top - padding, width + 2 * padding, height + 2 * padding - zoom]);
    canvas.centred_text(
        &canvas.fitted(&heading, width, canvas.pen(GOLD)),
        view.width / 2,
        top,
        canvas.pen(GOLD),
    );
    let columns = |cells: [String; 3], top: i32, colour: Color| {
        for (text, inset) in cells.iter().zip(COLUMNS) {
            canvas.right_text(text, left + width - inset * zoom, top, canvas.pen(colour));
        }
    };
    let mut top = top + pitch + pitch / 3;
    columns(["Time", "Score", "Ping"].map(String::from), top, MUTED);
    for &(place, seat) in shown {
        top += pitch;
        if is_me(seat) {
            canvas.fill(
                [left - padding / 2, top - zoom, width + padding, pitch],
                WHITE.with_alpha(0.16),
            );
            canvas.icon("arrow", (left - padding / 2, top), Flip::NONE, WHITE);
        }
        let pen = canvas.pen(canvas.tone(seat.colour()));
        canvas.right_text(&place.to_string(), left + 25 * zoom, top, canvas.pen(WHITE));
        let room = width - (COLUMNS[0] + 78) * zoom;
        canvas.text(&canvas.fitted(seat.name(), room, pen), left + 30 * zoom, top, pen);
        let time = seat.time().map_or("-".into(), words::exact_time);
        let ping = if seat.is_bot() { "bot".into() } else { seat.ping().to_string() };
        columns([time, seat.score().to_string(), ping], top, WHITE);
    }
    canvas.centred_text(&footer, view.width / 2, top + pitch + pitch / 4, canvas.small_pen(MUTED));
    first
}
