//! The HUD of a building round: the turn, the time, the leaders' points, and what to do now.

use macroquad::color::WHITE;
use stompede_shared::build::{Build, Run, Stage, Status, Task};
use stompede_shared::{Phase, Seat};

use super::{course, pieces, stage_of};
use crate::messages::tr;
use crate::render::gfx::{ALARM, LINE_HEIGHT};
use crate::render::hud::chips::{self, Chip};
use crate::render::hud::{self, EventLog, MARGIN, clock};
use crate::render::world::{PaneContext, team_mark};

/// The HUD lists the pane's own players, and as many leaders as make up this number.
const LISTED: usize = 4;
const HURRY_SECONDS: u32 = 5;
/// The first row of the HUD that is free below the points. They take one more in a narrow pane.
const STATUS_ROW: i32 = 3;

pub(super) fn draw_top_row(pane: &PaneContext) {
    let (world, canvas, view) = (pane.scene.confirmed, pane.canvas(), pane.canvas().viewport);
    let Some(build) = world.build().filter(|_| world.phase() != Phase::Results) else { return };
    let margin = MARGIN * view.zoom;
    canvas.keep_clear([0, 0, view.width, (MARGIN + LINE_HEIGHT) * view.zoom]);
    let turn = tr!(pane.messages, "build-turn", turn = build.turn, turns = Build::MAX_TURNS);
    canvas.text(&turn, margin, margin, canvas.style(WHITE));
    let is_timed = matches!(build.stage, Stage::Pick | Stage::Place | Stage::Race);
    if let Some(seconds) = world.ticks_left().filter(|_| is_timed).map(clock::seconds) {
        let colour = if seconds <= HURRY_SECONDS { ALARM } else { WHITE };
        let left = view.width / 2 + if view.is_narrow() { 8 } else { -10 } * view.zoom;
        hud::icon_and_text(canvas, "icon-clock", &seconds.to_string(), (left, margin), colour);
    }
    if !view.is_narrow() {
        let right = hud::pause_button(view)[0] - margin;
        let target = tr!(pane.messages, "build-target", points = Build::POINTS_TO_WIN);
        canvas.right_text(&target, right, margin, canvas.style(WHITE));
    }
}

pub(super) fn draw(pane: &PaneContext, log: &EventLog) {
    let (canvas, stage) = (pane.canvas(), stage_of(pane.scene.confirmed));
    let chip = |seat: &Seat| {
        let name = chips::short_name(canvas, seat);
        Chip {
            icons: Vec::from_iter(seat.team().map(team_mark)),
            text: tr!(pane.messages, "build-chip", name = name, points = seat.round_score()),
            colour: canvas.player_colour(seat.colour()),
            is_own: pane.own.contains(&seat.id()),
            progress: f64::from(seat.round_score()) / f64::from(Build::POINTS_TO_WIN),
        }
    };
    chips::draw_in_hud(canvas, &Vec::from_iter(leaders(pane, LISTED).into_iter().map(chip)));
    let lines = match stage {
        Some(Stage::Place) => placing_lines(pane),
        Some(Stage::Check) => vec![pane.messages.get("build-checking")],
        Some(Stage::Ready) => ready_lines(pane),
        _ => Vec::from_iter(racing_line(pane).into_iter().chain(log.latest_text(pane))),
    };
    let first_row = STATUS_ROW + i32::from(canvas.viewport.is_narrow());
    hud::draw_lines(canvas, first_row, lines.into_iter());
}

/// Up to `count` seats in the order of their points: the pane's own, and the best of the others.
pub(super) fn leaders<'a>(pane: &PaneContext<'a>, count: usize) -> Vec<&'a Seat> {
    let mut others = 0..count.saturating_sub(pane.own.len());
    let seats = pane.standings.iter().filter_map(|it| pane.scene.confirmed.seat(it.seat));
    seats.filter(|seat| pane.own.contains(&seat.id()) || others.next().is_some()).collect()
}

/// Why the pane's players have nothing to do. `otherwise` is the id of the message if they are done.
pub(super) fn waiting_text(pane: &PaneContext, otherwise: &str) -> String {
    let world = pane.scene.confirmed;
    let is_watching =
        |&seat: &_| world.site().contestant(seat).map(|it| it.task) == Some(Task::Watching);
    pane.messages.get(match pane.own {
        [seat] if world.seat(*seat).is_some_and(Seat::is_sitting_out) => "hud-you-sit-out",
        [_, ..] if pane.own.iter().all(is_watching) => "build-not-your-turn",
        _ => otherwise,
    })
}

fn placing_lines(pane: &PaneContext) -> Vec<String> {
    let (world, messages) = (pane.scene.world, pane.messages);
    let line = |&seat: &_| {
        let preview = world.build_preview(pane.scene.level, seat)?;
        let (piece, prompts) = (preview.placed.piece, pane.prompts_of(Some(seat)));
        let text = match preview.obstacle {
            Some(obstacle) => tr!(messages, "build-obstacle", obstacle = obstacle.name()),
            None => tr!(
                messages,
                if piece.form_count() > 1 { "build-place-or-turn" } else { "build-place" },
                piece = pieces::name(pane, piece),
                jump = prompts.substitute("{jump}"),
                action = prompts.substitute("{action}")
            ),
        };
        Some(match pane.own.len() {
            1 => text,
            _ => tr!(messages, "event-for-player", name = world.seat(seat)?.name(), text = text),
        })
    };
    let lines = Vec::from_iter(pane.own.iter().filter_map(line));
    if lines.is_empty() { vec![waiting_text(pane, "build-others-place")] } else { lines }
}

fn ready_lines(pane: &PaneContext) -> Vec<String> {
    let pieces = pane.scene.confirmed.site().pieces().iter();
    let owners = pieces.filter(|it| it.status == Status::TakenBack);
    let names = Vec::from_iter(owners.filter_map(|it| course::owner(pane, it)).map(Seat::name));
    vec![match names.is_empty() {
        true => pane.messages.get("build-ready"),
        false => {
            tr!(pane.messages, "build-taken-back", names = pane.messages.join("list-items", names))
        }
    }]
}

fn racing_line(pane: &PaneContext) -> Option<String> {
    let world = pane.scene.confirmed;
    let ([seat], Some(Stage::Race)) = (pane.own, stage_of(world)) else { return None };
    Some(pane.messages.get(match world.site().contestant(*seat).map(|it| it.run) {
        None if world.seat(*seat)?.is_sitting_out() => "hud-you-sit-out",
        Some(Run::Absent) => "build-next-turn",
        Some(Run::Out) => "build-out",
        _ => return None,
    }))
}
