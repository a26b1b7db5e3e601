//! What stands in the scenery: signs, checkpoint flags, the goal's pole, and waiting power-ups.

use macroquad::color::{Color, WHITE};
use stompede_shared::level::Sign;
use stompede_shared::{Entity, Rect};

use super::Shot;
use super::canvas::{Flip, INK};
use super::text::LINE;

const SIGN_WIDTH: i32 = 84;
const SIGN_POST: i32 = 22;
const WOOD: Color = Color::from_rgba(0x96, 0x5a, 0x3e, 255);
const LIGHT_WOOD: Color = Color::from_rgba(0xb5, 0x76, 0x4b, 255);
/// The pole is drawn this many cells high, if there is the room.
const POLE_HEIGHT: i32 = 7;

pub(super) fn draw(shot: &Shot) {
    shot.scene.level.signs().iter().for_each(|each| sign(shot, each));
    flags(shot);
    items(shot);
}

fn sign(shot: &Shot, sign: &Sign) {
    let (canvas, bounds) = (shot.lens.canvas, sign.cell.bounds());
    let foot = (bounds.middle().x.pixels(), bounds.bottom.pixels());
    if !shot.lens.shows(foot) {
        return;
    }
    let (zoom, pen) = (canvas.viewport.zoom, canvas.small_pen(WHITE));
    let lines = canvas.wrap(&shot.spell_out(None, &sign.text), SIGN_WIDTH * pen.zoom, pen);
    let widest = lines.iter().map(|line| canvas.text_width(line, pen)).max().unwrap_or(0);
    let (width, height) = (widest + 8 * zoom, lines.len() as i32 * LINE * pen.zoom + 5 * zoom);
    let (middle, bottom) = shot.lens.at(foot.0, foot.1);
    let (left, top) = (middle - width / 2, bottom - SIGN_POST * zoom - height);
    canvas.fill([middle - 2 * zoom, top, 4 * zoom, bottom - top], WOOD);
    canvas.fill([left, top, width, height], WOOD);
    canvas.outline([left, top, width, height], 2 * zoom, LIGHT_WOOD);
    canvas.outline([left, top, width, height], zoom, INK.with_alpha(0.6));
    for (row, line) in (0..).zip(&lines) {
        canvas.centred_text(line, middle, top + 3 * zoom + row * LINE * pen.zoom, pen);
    }
}

fn items(shot: &Shot) {
    let (Shot { scene, lens, .. }, Some(seat)) = (shot, shot.viewer) else { return };
    for (cell, _) in lens.cells() {
        let Some(item) = scene.world.item(scene.level, seat, cell) else { continue };
        let sprite =
            lens.canvas.atlas.frame("things", &format!("item-{}", item.name()), scene.seconds);
        let rise =
            shot.jolts.hop_of(cell.offset(0, 1)) + 1.0 + (lens.canvas.idle_seconds() * 4.0).sin();
        let foot = lens.at(cell.bounds().middle().x.pixels(), cell.bounds().bottom.pixels() - rise);
        sprite.into_iter().for_each(|sprite| lens.canvas.stand(sprite, foot, Flip::NONE, WHITE));
    }
}

/// Checkpoint flags fly as far as the viewer has come, and the goal's once no boss guards it.
fn flags(Shot { scene, lens, viewer, .. }: &Shot) {
    let canvas = lens.canvas;
    let sprite = |name| canvas.atlas.frame("things", name, scene.seconds);
    let foot = |area: Rect| lens.at((area.left + area.right).pixels() / 2.0, area.bottom.pixels());

    let reached =
        viewer.and_then(|seat| scene.world.entity(seat.entity())).map_or(0, Entity::checkpoint);
    for (number, checkpoint) in scene.level.checkpoints().iter().enumerate().skip(1) {
        if let Some(flag) =
            sprite(if number <= reached { "checkpoint-on" } else { "checkpoint-off" })
        {
            canvas.stand(flag, foot(checkpoint.area), Flip::NONE, WHITE);
        }
    }

    let Some(goal) = scene.level.goal() else { return };
    let ((middle, bottom), zoom) = (foot(goal), canvas.viewport.zoom);
    let height = (((goal.bottom - goal.top).pixels() / 16.0) as i32).clamp(1, POLE_HEIGHT);
    for piece in 0..height {
        let name = match piece {
            _ if piece == height - 1 => "goal-top",
            0 => "goal-base",
            _ => "goal-pole",
        };
        if let Some(region) = sprite(name) {
            canvas.stand(region, (middle, bottom - piece * 16 * zoom), Flip::NONE, WHITE);
        }
    }
    if let Some(flag) = sprite("goal-flag").filter(|_| !scene.confirmed.is_goal_guarded()) {
        canvas.sprite(flag, middle + 2 * zoom, bottom - (height - 1).max(1) * 16 * zoom);
    }
}
