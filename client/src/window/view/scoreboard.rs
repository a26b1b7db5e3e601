//! The table of players: on Tab, and as a round's results.

use macroquad::color::{Color, WHITE};
use stompede_shared::{Activity, Mode, Phase, Seat, Standing, World};

use super::canvas::{Canvas, Flip, GOLD, MUTED};
use super::panel::draw_scroll_bar;
use super::text::LINE;
use super::{best_times, words};
use crate::Scene;

const WIDTH: i32 = 280;
const PADDING: i32 = 8;
/// The right edges of the columns after the name, from the table's own.
const COLUMNS: [i32; 3] = [96, 42, 0];

/// Draws as many rows as fit from `first` on, and the own rows wherever they are. Gives the `first`
/// that it used, which is less if there are not that many.
pub(super) fn draw(canvas: &Canvas, scene: &Scene, standings: &[Standing], first: usize) -> usize {
    let (view, world) = (canvas.viewport, scene.confirmed);
    let rows: Vec<(usize, &Seat)> = match world.activity() {
        Activity::Race => {
            standings.iter().filter_map(|s| Some((s.place, world.seat(s.seat)?))).collect()
        }
        _ => world.leaderboard(),
    };
    let (zoom, pitch) = (view.zoom, (LINE + 1) * view.zoom);
    // A quarter of a window has no room for them.
    let records = if view.height >= 200 * zoom { scene.records } else { &[] };
    let times_height = best_times::height(canvas, records);
    let fitting = ((view.height - 40 * zoom - times_height) / pitch - 6).max(1) as usize;
    let first = first.min(rows.len().saturating_sub(fitting));
    let is_me = |seat: &Seat| scene.couch.chair_of(seat.id().entity()).is_some();
    let shown = rows
        .iter()
        .enumerate()
        .filter(|(row, (_, seat))| (first..first + fitting).contains(row) || is_me(seat));
    let shown: Vec<_> = shown.map(|(_, row)| row).collect();

    let is_over = world.phase() == Phase::Results;
    let heading = if is_over { verdict(scene, &rows) } else { scene.level.title().into() };
    let sequel = match world.mode() {
        Mode::Bomber if world.champion().is_some() => "A new match",
        Mode::Bomber => &format!("First to {}. Next round", World::WINS_FOR_A_MATCH),
        Mode::Party => "The party goes on",
        _ => "Next level",
    };
    let next = world
        .ticks_left()
        .filter(|_| is_over)
        .map(|it| format!("{sequel} in {}", words::seconds(it)));
    let more = (shown.len() < rows.len()).then(|| format!("Scroll for all {}", rows.len()));
    let footer = more.into_iter().chain(next).collect::<Vec<_>>().join(".  ");

    let (padding, width) =
        (PADDING * zoom, (WIDTH * zoom).min(view.width - 2 * (PADDING + 2) * zoom));
    let height =
        (shown.len() as i32 + 2 + i32::from(!footer.is_empty())) * pitch + pitch / 2 + times_height;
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
    let has_times = matches!(world.activity(), Activity::Coop | Activity::Race);
    columns(
        [if has_times { "Time" } else { "Wins" }, "Score", "Ping"].map(String::from),
        top,
        MUTED,
    );
    let track = [left + width + 5 * zoom, top + pitch, 2 * zoom, shown.len() as i32 * pitch];
    draw_scroll_bar(canvas, track, first..first + fitting, rows.len());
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
        canvas.text(&canvas.fitted_name(seat.name(), room, pen), left + 30 * zoom, top, pen);
        let time = seat.time().map_or("-".into(), words::exact_time);
        let feat = if has_times { time } else { seat.wins().to_string() };
        let ping = match (seat.is_away(), seat.is_bot()) {
            (true, _) => "away".into(),
            (_, true) => "bot".into(),
            _ => seat.ping().to_string(),
        };
        columns([feat, seat.score().to_string(), ping], top, WHITE);
    }
    best_times::draw(canvas, records, [left, top + pitch, width]);
    canvas.centred_text(
        &footer,
        view.width / 2,
        top + times_height + pitch + pitch / 4,
        canvas.small_pen(MUTED),
    );
    first
}

/// How a round has come out.
fn verdict(scene: &Scene, rows: &[(usize, &Seat)]) -> String {
    let world = scene.confirmed;
    let is_cleared = world.seats().iter().any(|seat| seat.time().is_some());
    match (world.activity(), rows) {
        _ if let Some(champion) = world.champion() => {
            format!("{} wins the match!", champion.name())
        }
        _ if let Some(winner) = world.winner() => format!("{} wins the round!", winner.name()),
        (Activity::Bomber, _) if !is_cleared => "A draw!".into(),
        (Activity::Race, [_, (1, _), ..]) => "A dead heat!".into(),
        (Activity::Race, [(_, winner), _, ..]) => format!("{} wins!", winner.name()),
        (Activity::Vote | Activity::Podium, _) => "The party".into(),
        _ => format!("{} cleared!", scene.level.title()),
    }
}
