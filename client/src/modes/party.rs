//! Presents a party between its rounds: the vote on the next level, and the podium at the end.

use macroquad::color::WHITE;
use stompede_shared::{Activity, Phase, Seat, World};

use super::mode_title;
use super::presenter::{Framing, Presenter};
use crate::audio::Effect;
use crate::messages::{Messages, tr};
use crate::render::gfx::{GOLD, LINE_HEIGHT, MUTED};
use crate::render::hud::{EventLog, MARGIN, clock};
use crate::render::platformer;
use crate::render::world::{PaneContext, Particles, Tiles};
use crate::session::Scene;

/// The running scores are in columns of this many rows.
const ROWS: usize = 3;
const MAX_COLUMNS: i32 = 3;
/// In font pixels.
const COLUMN_WIDTH: i32 = 125;
/// The pixels between a ballot's platform and its board, which leave room for name tags.
const HEADROOM: f64 = 40.0;

pub(super) struct Vote;

impl Presenter for Vote {
    fn activity(&self) -> Activity {
        Activity::Vote
    }

    fn framing(&self) -> Framing {
        Framing::WholeLevel
    }

    fn results_effect(&self) -> Effect {
        Effect::Checkpoint
    }

    fn controls_hint(&self, _: &World) -> &'static str {
        "hint-vote"
    }

    fn draw_world(&self, pane: &PaneContext, tiles: &Tiles, particles: &Particles) {
        platformer::draw_background(pane, tiles);
        draw_ballots(pane);
        platformer::draw_foreground(pane, tiles, particles);
    }

    fn draw_hud(&self, pane: &PaneContext, _: &EventLog) {
        let (world, messages) = (pane.scene.confirmed, pane.messages);
        let (round, rounds) = (world.round_number(), World::ROUNDS_IN_A_PARTY);
        let mode = mode_title(world.next_activity().unwrap_or_default().name(), messages);
        let round = tr!(messages, "party-round", round = round, rounds = rounds, mode = mode);
        if world.phase() == Phase::Results {
            let chosen = pane.scene.level.ballots().get(world.leading_ballot());
            let level = chosen.map_or("", |it| &it.title);
            let heading = tr!(messages, "party-round-chosen", round = round, level = level);
            return draw_heading(pane, &heading, "");
        }
        let heading = match world.ticks_left().map(clock::seconds) {
            Some(left) => tr!(messages, "party-round-begins", round = round, seconds = left),
            None => round,
        };
        draw_heading(pane, &heading, &instructions(pane));
    }

    fn results_heading(&self, _: &Scene, messages: &Messages) -> String {
        messages.get("party-heading")
    }
}

pub(super) struct Podium;

impl Presenter for Podium {
    fn activity(&self) -> Activity {
        Activity::Podium
    }

    fn framing(&self) -> Framing {
        Framing::WholeLevel
    }

    fn shows_confetti(&self, _: &Scene) -> bool {
        true
    }

    fn draw_hud(&self, pane: &PaneContext, _: &EventLog) {
        let (world, messages) = (pane.scene.confirmed, pane.messages);
        let heading = match world.leaderboard()[..] {
            [_, (1, _), ..] | [] => messages.get("party-tie"),
            [(_, winner), ..] => tr!(messages, "party-winner", name = winner.name()),
        };
        let seconds = world.ticks_left().map_or(0, clock::seconds);
        draw_heading(pane, &heading, &tr!(messages, "party-next-party", seconds = seconds));
    }

    fn results_heading(&self, _: &Scene, messages: &Messages) -> String {
        messages.get("party-heading")
    }
}

fn draw_ballots(PaneContext { scene, camera, messages, .. }: &PaneContext) {
    let (canvas, world, zoom) = (camera.canvas, scene.world, camera.canvas.viewport.zoom);
    let (is_decided, leader) = (world.phase() == Phase::Results, world.leading_ballot());
    for (index, ballot) in scene.level.ballots().iter().enumerate() {
        let votes = world.seats().iter().filter(|seat| seat.vote() == Some(index)).count();
        let leads = index == leader && (votes > 0 || is_decided);
        let [left, _, width, _] = camera.area(ballot.area);
        let (height, middle) = ((2 * LINE_HEIGHT + 3) * zoom, left + width / 2);
        let top = camera.to_screen(0.0, ballot.area.bottom.pixels() - HEADROOM).1 - height;
        let board = [left - 12 * zoom, top, width + 24 * zoom, height];
        canvas.text_box(board);
        canvas.outline(board, zoom, if leads { GOLD } else { MUTED.with_alpha(0.3) });
        let style = canvas.style(if leads { GOLD } else { WHITE });
        let title = canvas.ellipsize(&ballot.title, board[2] - 6 * zoom, style);
        canvas.centred_text(&title, middle, top + 2 * zoom, style);
        let tally = tr!(messages, "party-votes", count = votes);
        canvas.centred_text(&tally, middle, top + (LINE_HEIGHT + 1) * zoom, canvas.style(MUTED));
    }
}

/// Draws two lines of text and, after the first round, the running scores.
fn draw_heading(pane: &PaneContext, heading: &str, subheading: &str) {
    let (canvas, world, view) = (pane.canvas(), pane.scene.confirmed, pane.canvas().viewport);
    let (zoom, line) = (view.zoom, (LINE_HEIGHT + 1) * view.zoom);
    for (row, (text, colour)) in (0..).zip([(heading, GOLD), (subheading, WHITE)]) {
        let style = canvas.style(colour);
        let text = canvas.ellipsize(text, view.width - 40 * zoom, style);
        canvas.centred_text(&text, view.width / 2, MARGIN * zoom + row * line, style);
    }
    if world.round_number() > 1 {
        draw_running_scores(pane, &world.leaderboard(), MARGIN * zoom + 2 * line + 4 * zoom);
    }
}

/// Addresses the first local player who is not ready, since each player has different keys.
fn instructions(pane: &PaneContext) -> String {
    let (world, messages) = (pane.scene.world, pane.messages);
    let Some(seat) = pane.own.iter().filter_map(|&it| world.seat(it)).find(|seat| !seat.is_ready())
    else {
        let ready = world.people().filter(|seat| seat.is_ready()).count();
        return tr!(messages, "party-ready-count", ready = ready, count = world.people().count());
    };
    let id = if pane.own.len() > 1 { "party-player-press-ready" } else { "party-press-ready" };
    let action = pane.prompts_of(Some(seat.id())).substitute("{action}");
    let press = tr!(messages, id, name = seat.name(), action = action);
    let has_choice = pane.scene.level.ballots().len() > 1;
    if has_choice { tr!(messages, "party-vote-first", next = press) } else { press }
}

/// Draws the leaders. Local players who rank lower take the last rows.
fn draw_running_scores(
    PaneContext { camera, own, .. }: &PaneContext,
    leaders: &[(usize, &Seat)],
    top: i32,
) {
    let (canvas, view) = (camera.canvas, camera.canvas.viewport);
    let (zoom, line) = (view.zoom, (LINE_HEIGHT + 1) * view.zoom);
    let max_rows = (view.width / (COLUMN_WIDTH * zoom)).clamp(1, MAX_COLUMNS) as usize * ROWS;
    let mut shown = leaders.to_vec();
    while shown.len() > max_rows
        && let Some(last) = shown.iter().rposition(|(_, seat)| !own.contains(&seat.id()))
    {
        shown.remove(last);
    }
    let width = shown.len().div_ceil(ROWS) as i32 * COLUMN_WIDTH * zoom;
    let left = (view.width - width) / 2;
    canvas.text_box([left, top - 2 * zoom, width, shown.len().min(ROWS) as i32 * line + 3 * zoom]);
    for (index, (place, seat)) in shown.into_iter().enumerate() {
        let (left, top) = (
            left + (index / ROWS) as i32 * COLUMN_WIDTH * zoom,
            top + (index % ROWS) as i32 * line,
        );
        let style = canvas.style(canvas.player_colour(seat.colour()));
        if own.contains(&seat.id()) {
            canvas.fill(
                [left + zoom, top - zoom, (COLUMN_WIDTH - 2) * zoom, line],
                WHITE.with_alpha(0.16),
            );
        }
        canvas.right_text(&place.to_string(), left + 20 * zoom, top, canvas.style(WHITE));
        canvas.text(
            &canvas.ellipsize_name(seat.name(), (COLUMN_WIDTH - 62) * zoom, style),
            left + 23 * zoom,
            top,
            style,
        );
        canvas.right_text(
            &seat.score().to_string(),
            left + (COLUMN_WIDTH - 4) * zoom,
            top,
            canvas.style(WHITE),
        );
    }
}
