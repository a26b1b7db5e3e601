//! What the round wants of a player just now, and the line along the bottom that says how.

use macroquad::color::WHITE;
use stompede_shared::{Activity, Phase, Seat, SeatId};

use super::{MARGIN, WALL_WARNING_SECONDS};
use crate::window::prompts::controls;
use crate::window::view::text::LINE;
use crate::window::view::{Shot, words};

const HAUNTING: &str = "Move along the edge, and toss bombs in with {jump}";
/// What stands between two controls in a hint.
const GAP: &str = "   ";
const JOINING: &str = "   T: chat   F2 or a pad's A: another player";

pub(super) fn call(shot: &Shot) -> Option<String> {
    let (scene, world) = (shot.scene, shot.scene.confirmed);
    let benched = shot.own.iter().filter(|seat| world.entity(seat.entity()).is_none());
    let benched = Vec::from_iter(benched.filter_map(|&seat| world.seat(seat)).map(Seat::name));
    let walls =
        world.ticks_until_walls().map(words::seconds).filter(|&it| it <= WALL_WARNING_SECONDS);
    Some(match (world.phase(), world.activity(), world.ticks_left().map(words::seconds)) {
        (Phase::Results, ..) => return None,
        _ if let Some(seconds @ 1..) = walls => format!("The walls close in {seconds}"),
        _ if benched.len() == 1 && shot.own.len() == 1 => {
            "You are waiting for the next round".into()
        }
        _ if !benched.is_empty() => format!("Waiting for the next round: {}", benched.join(", ")),
        (Phase::Waiting, ..) => "Practice, until a rival joins".into(),
        (Phase::Playing, Activity::Race, Some(seconds)) => format!("The race ends in {seconds}"),
        (Phase::Playing, _, Some(seconds)) => format!("Someone made it! Moving on in {seconds}"),
        _ => {
            let (me, goal) = (scene.figure(shot.own.first()?.entity())?, scene.level.goal()?);
            let is_near = (me.entity().bounds().left - goal.left).pixels().abs() < 80.0;
            (world.is_goal_guarded() && is_near)
                .then(|| "Defeat the boss to open the goal".into())?
        }
    })
}

/// The keys while they are being taught, or whom the player is watching. `lesson` goes from 0 to 1
/// over the time for which the keys are shown.
pub(in crate::window::view) fn hint(shot: &Shot, lesson: Option<f64>) {
    let teaches = lesson.is_some();
    let (canvas, scene, view) = (shot.lens.canvas, shot.scene, shot.lens.canvas.viewport);
    let is_ghost =
        |seat: &&SeatId| scene.world.entity(seat.entity()).is_some_and(|it| it.is_haunting());
    let controls = controls(Some(scene.world.activity()));
    let hint = match shot.viewer.and_then(|seat| scene.confirmed.seat(seat)) {
        _ if let Some(&ghost) = shot.own.iter().find(is_ghost) => {
            shot.spell_out(Some(ghost), HAUNTING)
        }
        Some(seat) if !shot.own.contains(&seat.id()) => {
            format!("Watching {}.  Left, Right: someone else", seat.name())
        }
        Some(_) if teaches && scene.couch.seats().count() == 1 => {
            shot.spell_out(None, controls) + JOINING
        }
        Some(_) if teaches => shot.spell_out(None, controls),
        None if scene.confirmed.seats().is_empty() => "Watching.  Nobody is playing yet".into(),
        _ => return,
    };
    let pen = canvas.small_pen(WHITE);
    // Too long a line is broken between two controls, and its parts are shown in turn. A second row
    // would cover a player who stands on the lowest floor.
    let mut lines: Vec<String> = Vec::new();
    for part in hint.split(GAP) {
        match lines.last_mut() {
            Some(line) if canvas.text_width(&format!("{line}{GAP}{part}"), pen) <= view.width => {
                *line += &format!("{GAP}{part}")
            }
            _ => lines.push(part.into()),
        }
    }
    // Each part is shown for a time that goes with its length.
    let mut ahead = (lesson.unwrap_or(0.0) * hint.len() as f64) as usize;
    let is_due = |line: &&String| ahead.checked_sub(line.len()).map(|rest| ahead = rest).is_none();
    let Some(line) = lines.iter().find(is_due).or(lines.last()) else { return };
    let top = view.height - (MARGIN + LINE - 3) * view.zoom;
    canvas.centred_text(&canvas.fitted(line, view.width, pen), view.width / 2, top, pen);
}
