//! A party between its rounds: the ballots, the running scores, and a winner's confetti.

use macroquad::color::WHITE;
use stompede_shared::{Activity, Phase, Seat, World};

use super::canvas::{Flip, GOLD, MUTED};
use super::hud::MARGIN;
use super::text::LINE;
use super::{Shot, words};

/// The scores stand in columns of this many, this many font pixels wide.
const ROWS: usize = 3;
const MAX_COLUMNS: i32 = 3;
const COLUMN: i32 = 125;
/// The pixels between a ballot's platform and its board, which leave room for names.
const HEADROOM: f64 = 40.0;
const CONFETTI: u32 = 70;

pub(super) fn draw_ballots(Shot { scene, lens, .. }: &Shot) {
    let (canvas, world, zoom) = (lens.canvas, scene.world, lens.canvas.viewport.zoom);
    let (is_decided, leader) = (world.phase() == Phase::Results, world.leading_ballot());
    for (index, ballot) in scene.level.ballots().iter().enumerate() {
        let votes = world.seats().iter().filter(|seat| seat.vote() == Some(index)).count();
        let leads = index == leader && (votes > 0 || is_decided);
        let [left, _, width, _] = lens.area(ballot.area);
        let (height, middle) = ((2 * LINE + 3) * zoom, left + width / 2);
        let top = lens.at(0.0, ballot.area.bottom.pixels() - HEADROOM).1 - height;
        let board = [left - 12 * zoom, top, width + 24 * zoom, height];
        canvas.plate(board);
        canvas.outline(board, zoom, if leads { GOLD } else { MUTED.with_alpha(0.3) });
        let pen = canvas.pen(if leads { GOLD } else { WHITE });
        let title = canvas.fitted(&ballot.title, board[2] - 6 * zoom, pen);
        canvas.centred_text(&title, middle, top + 2 * zoom, pen);
        let tally = format!("{votes} vote{}", if votes == 1 { "" } else { "s" });
        canvas.centred_text(&tally, middle, top + (LINE + 1) * zoom, canvas.pen(MUTED));
    }
}

/// What is going on, what to do about it, and the leaders.
pub(super) fn draw_heading(shot: &Shot) {
    let (canvas, world, view) = (shot.lens.canvas, shot.scene.confirmed, shot.lens.canvas.viewport);
    let (zoom, line, leaders) = (view.zoom, (LINE + 1) * view.zoom, world.leaderboard());
    let seconds = world.ticks_left().map(words::seconds);
    let round = format!("Round {} of {}", world.round_number(), World::ROUNDS_IN_A_PARTY);
    let chosen = shot.scene.level.ballots().get(world.leading_ballot());
    let (heading, advice) = match (world.activity(), world.phase(), &leaders[..]) {
        (Activity::Podium, _, leaders) => {
            let verdict = match leaders {
                [_, (1, _), ..] | [] => "The party ends in a tie!".into(),
                [(_, winner), ..] => format!("{} wins the party!", winner.name()),
            };
            (verdict, format!("A new party begins in {}", seconds.unwrap_or(0)))
        }
        (_, Phase::Results, _) => {
            (format!("{round}: {}", chosen.map_or("", |it| &it.title)), String::new())
        }
        _ => (
            seconds.map_or(round.clone(), |seconds| format!("{round} begins in {seconds}")),
            advice(shot),
        ),
    };
    for (row, (text, colour)) in (0..).zip([(heading, GOLD), (advice, WHITE)]) {
        let (pen, top) = (canvas.pen(colour), MARGIN * zoom + row * line);
        canvas.centred_text(
            &canvas.fitted(&text, view.width - 40 * zoom, pen),
            view.width / 2,
            top,
            pen,
        );
    }
    if world.round_number() > 1 {
        running_scores(shot, &leaders, MARGIN * zoom + 2 * line + 4 * zoom);
    }
}

/// It speaks to the first in this window who is not ready, since each has their own keys.
fn advice(shot: &Shot) -> String {
    let world = shot.scene.world;
    let Some(seat) = shot.own.iter().filter_map(|&it| world.seat(it)).find(|seat| !seat.is_ready())
    else {
        let ready = world.people().filter(|seat| seat.is_ready()).count();
        return format!("{ready} of {} ready", world.people().count());
    };
    let vote =
        if shot.scene.level.ballots().len() > 1 { "Jump onto a level to vote. " } else { "" };
    let who = if shot.own.len() > 1 { format!("{}: press", seat.name()) } else { "Press".into() };
    format!("{vote}{who} {} when ready", shot.spell_out(Some(seat.id()), "{action}"))
}

/// The leaders, and in the last places those in this window who are further down.
fn running_scores(Shot { lens, own, .. }: &Shot, leaders: &[(usize, &Seat)], top: i32) {
    let (canvas, view) = (lens.canvas, lens.canvas.viewport);
    let (zoom, line) = (view.zoom, (LINE + 1) * view.zoom);
    let most = (view.width / (COLUMN * zoom)).clamp(1, MAX_COLUMNS) as usize * ROWS;
    let mut shown = leaders.to_vec();
    while shown.len() > most
        && let Some(last) = shown.iter().rposition(|(_, seat)| !own.contains(&seat.id()))
    {
        shown.remove(last);
    }
    let width = shown.len().div_ceil(ROWS) as i32 * COLUMN * zoom;
    let left = (view.width - width) / 2;
    canvas.plate([left, top - 2 * zoom, width, shown.len().min(ROWS) as i32 * line + 3 * zoom]);
    for (index, (place, seat)) in shown.into_iter().enumerate() {
        let (left, top) =
            (left + (index / ROWS) as i32 * COLUMN * zoom, top + (index % ROWS) as i32 * line);
        let pen = canvas.pen(canvas.tone(seat.colour()));
        if own.contains(&seat.id()) {
            canvas
                .fill([left + zoom, top - zoom, (COLUMN - 2) * zoom, line], WHITE.with_alpha(0.16));
        }
        canvas.right_text(&place.to_string(), left + 20 * zoom, top, canvas.pen(WHITE));
        canvas.text(
            &canvas.fitted_name(seat.name(), (COLUMN - 62) * zoom, pen),
            left + 23 * zoom,
            top,
            pen,
        );
        canvas.right_text(
            &seat.score().to_string(),
            left + (COLUMN - 4) * zoom,
            top,
            canvas.pen(WHITE),
        );
    }
}

pub(super) fn draw_confetti(Shot { scene, lens, .. }: &Shot) {
    let (canvas, view, world) = (lens.canvas, lens.canvas.viewport, scene.confirmed);
    if canvas.is_calm || (world.activity() != Activity::Podium && world.champion().is_none()) {
        return;
    }
    for piece in 0..CONFETTI {
        let mut chance = fastrand::Rng::with_seed(piece.into());
        let (phase, speed) = (chance.f64(), 0.12 + 0.1 * chance.f64());
        let sway = view.scale(6.0 * (scene.seconds * 3.0 + phase * 9.0).sin());
        let y = (phase + scene.seconds * speed).fract() * f64::from(view.height);
        if let Some(region) = canvas.atlas.frame("blasts", "confetti", scene.seconds + phase) {
            let place = (chance.i32(0..=view.width) + sway, y as i32);
            canvas.stand(region, place, Flip::NONE, canvas.tone(piece as usize));
        }
    }
}
