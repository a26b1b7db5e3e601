//! Draws signs, checkpoint flags, the goal pole, and power-ups that have not been collected.

use macroquad::color::{Color, WHITE};
use stompede_shared::level::Sign;
use stompede_shared::{Entity, Rect};

use crate::render::gfx::{Flip, INK, LINE_HEIGHT, Outline};
use crate::render::world::PaneContext;

const SIGN_WIDTH: i32 = 84;
const SIGN_POST_HEIGHT: i32 = 22;
const WOOD: Color = Color::from_rgba(0x96, 0x5a, 0x3e, 255);
const LIGHT_WOOD: Color = Color::from_rgba(0xb5, 0x76, 0x4b, 255);
/// The height of the goal pole in cells, unless the goal is shorter.
const MAX_POLE_HEIGHT: i32 = 7;

pub(crate) fn draw(pane: &PaneContext) {
    for sign in pane.scene.level.signs() {
        draw_sign(pane, sign);
    }
    pane.canvas().outlined(Outline::Item, || {
        draw_flags(pane);
        draw_items(pane);
    });
}

fn draw_sign(pane: &PaneContext, sign: &Sign) {
    let (canvas, bounds) = (pane.canvas(), sign.cell.bounds());
    let foot = (bounds.middle().x.pixels(), bounds.bottom.pixels());
    if !pane.camera.is_visible(foot) {
        return;
    }
    let (zoom, style) = (canvas.viewport.zoom, canvas.small_style(WHITE));
    let text = pane.prompts_of(None).substitute(&pane.messages.sign(pane.scene.level, &sign.text));
    let lines = canvas.wrap(&text, SIGN_WIDTH * style.zoom, style);
    let widest = lines.iter().map(|line| canvas.text_width(line, style)).max().unwrap_or(0);
    let (width, height) =
        (widest + 8 * zoom, lines.len() as i32 * LINE_HEIGHT * style.zoom + 5 * zoom);
    let (middle, bottom) = pane.camera.to_screen(foot.0, foot.1);
    let (left, top) = (middle - width / 2, bottom - SIGN_POST_HEIGHT * zoom - height);
    canvas.fill([middle - 2 * zoom, top, 4 * zoom, bottom - top], WOOD);
    canvas.keep_tags_off([left, top, width, height]);
    canvas.fill([left, top, width, height], WOOD);
    canvas.outline([left, top, width, height], 2 * zoom, LIGHT_WOOD);
    canvas.outline([left, top, width, height], zoom, INK.with_alpha(0.6));
    for (row, line) in (0..).zip(&lines) {
        canvas.centred_text(line, middle, top + 3 * zoom + row * LINE_HEIGHT * style.zoom, style);
    }
}

fn draw_items(pane: &PaneContext) {
    let PaneContext { scene, camera, .. } = pane;
    for (cell, _) in camera.cells() {
        let mut items = pane.viewers().filter_map(|it| scene.world.item(scene.level, it, cell));
        let Some(item) = items.next() else { continue };
        let sprite =
            camera.canvas.atlas.frame("things", &format!("item-{}", item.name()), scene.seconds);
        let rise = pane.deformations.bump_height(cell.offset(0, 1))
            + 1.0
            + (camera.canvas.ambient_seconds() * 4.0).sin();
        let foot = camera
            .to_screen(cell.bounds().middle().x.pixels(), cell.bounds().bottom.pixels() - rise);
        if let Some(sprite) = sprite {
            camera.canvas.sprite_at_feet(sprite, foot, Flip::NONE, WHITE);
        }
    }
}

/// Raises the flags of the checkpoints that the followed player has reached, and the goal's flag
/// once no boss guards it.
fn draw_flags(PaneContext { scene, camera, followed, .. }: &PaneContext) {
    let canvas = camera.canvas;
    let sprite = |name| canvas.atlas.frame("things", name, scene.seconds);
    let foot = |area: Rect| {
        camera.to_screen((area.left + area.right).pixels() / 2.0, area.bottom.pixels())
    };

    // A versus map's checkpoints are only its starts.
    if !scene.level.kind().has_goal() {
        return;
    }
    let reached =
        followed.and_then(|seat| scene.world.entity(seat.entity())).map_or(0, Entity::checkpoint);
    for (number, checkpoint) in scene.level.checkpoints().iter().enumerate().skip(1) {
        if let Some(flag) =
            sprite(if number <= reached { "checkpoint-on" } else { "checkpoint-off" })
        {
            canvas.sprite_at_feet(flag, foot(checkpoint.area), Flip::NONE, WHITE);
        }
    }

    let Some(goal) = scene.level.goal() else { return };
    let ((middle, bottom), zoom) = (foot(goal), canvas.viewport.zoom);
    let side = canvas.viewport.scale(16.0);
    let height = (((goal.bottom - goal.top).pixels() / 16.0) as i32).clamp(1, MAX_POLE_HEIGHT);
    for piece in 0..height {
        let name = match piece {
            _ if piece == height - 1 => "goal-top",
            0 => "goal-base",
            _ => "goal-pole",
        };
        if let Some(region) = sprite(name) {
            canvas.sprite_at_feet(region, (middle, bottom - piece * side), Flip::NONE, WHITE);
        }
    }
    if let Some(flag) = sprite("goal-flag").filter(|_| !scene.confirmed.is_goal_guarded()) {
        canvas.sprite(flag, middle + 2 * zoom, bottom - (height - 1).max(1) * side);
    }
}
