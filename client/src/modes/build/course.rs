//! What is drawn on the course between races: where nothing may go, whose each trap is, and the pieces
//! that are held, new or taken back.

use macroquad::color::{Color, WHITE};
use stompede_shared::build::{PlacedPiece, Preview, Role, Stage, Status, reserved_areas};
use stompede_shared::{Cell, Rect, Seat};

use super::{pieces, stage_of};
use crate::geometry::Area;
use crate::render::gfx::{Flip, INK};
use crate::render::world::PaneContext;

const ALLOWED: Color = Color::from_rgba(0x8c, 0xff, 0x6f, 255);
const REFUSED: Color = Color::from_rgba(0xff, 0x45, 0x4b, 255);
/// The opacity of a piece that a remote player holds.
const REMOTE_OPACITY: f32 = 0.55;

pub(super) fn draw_behind_figures(pane: &PaneContext) {
    let (canvas, level) = (pane.canvas(), pane.scene.level);
    if stage_of(pane.scene.confirmed) == Some(Stage::Place) {
        let line = (canvas.viewport.zoom + 1) / 2;
        let is_inside = |it: Cell| (1..level.width()).contains(&it.x) && it.y > 0;
        for (_, (x, y)) in pane.camera.cells().filter(|it| is_inside(it.0)) {
            canvas.fill([x - line, y - line, 2 * line, 2 * line], INK.with_alpha(0.22));
        }
        for area in reserved_areas(level).map(|it| pane.camera.area(it)) {
            canvas.fill(area, REFUSED.with_alpha(0.14));
            canvas.outline(area, line, REFUSED.with_alpha(0.5));
        }
    }
    if matches!(stage_of(pane.scene.confirmed), Some(Stage::Place | Stage::Check)) {
        for placed in pane.scene.world.site().pieces().iter().filter(|it| it.status != Status::New)
        {
            draw_path(pane, placed, WHITE.with_alpha(0.6));
        }
    }
}

pub(super) fn draw_over_figures(pane: &PaneContext) {
    let (world, canvas, stage) = (pane.scene.world, pane.canvas(), stage_of(pane.scene.confirmed));
    let is_building = matches!(stage, Some(Stage::Place | Stage::Check));
    for placed in world.site().pieces() {
        let colour = owner(pane, placed).map_or(WHITE, |it| canvas.player_colour(it.colour()));
        match placed.status {
            Status::New if is_building => {
                draw_piece(pane, placed, WHITE);
                canvas.outline(area_of(pane, placed), canvas.viewport.zoom, colour);
            }
            Status::TakenBack if stage == Some(Stage::Ready) => {
                draw_piece(pane, placed, WHITE.with_alpha(0.5));
                canvas.outline(area_of(pane, placed), canvas.viewport.zoom, REFUSED);
                draw_mark(pane, "icon-refused", area_of(pane, placed));
            }
            Status::Built if placed.piece.role() == Role::Trap && stage != Some(Stage::Race) => {
                let [left, top, width, _] = area_of(pane, placed);
                if let Some(pip) = canvas.atlas.frame("things", "pip", 0.0) {
                    canvas.sprite_at_feet(pip, (left + width / 2, top), Flip::NONE, colour);
                }
            }
            _ => {}
        }
    }
    // A remote cursor is not predicted, since it would overshoot whenever its key is released.
    let is_own = |seat: &&Seat| pane.own.contains(&seat.id());
    let (level, confirmed) = (pane.scene.level, pane.scene.confirmed);
    for seat in world.seats().iter().filter(|seat| !is_own(seat)) {
        let is_holding = world.build_preview(level, seat.id()).is_some();
        if let Some(preview) = confirmed.build_preview(level, seat.id()).filter(|_| is_holding) {
            draw_piece(pane, &preview.placed, WHITE.with_alpha(REMOTE_OPACITY));
        }
    }
    for &seat in pane.own {
        let preview = world.build_preview(level, seat);
        if let Some((preview, holder)) = preview.zip(world.site().contestant(seat)) {
            draw_own_preview(pane, preview, holder.cursor);
        }
    }
}

/// A place that is refused gets a cross, so that colour is not the only sign.
fn draw_own_preview(pane: &PaneContext, Preview { placed, obstacle }: Preview, cursor: Cell) {
    let (canvas, zoom) = (pane.canvas(), pane.canvas().viewport.zoom);
    let colour = if obstacle.is_some() { REFUSED } else { ALLOWED };
    let area @ [left, top, width, height] = area_of(pane, &placed);
    let held = pane.camera.area(cursor.bounds());
    if placed.piece.role() != Role::Remover {
        for y in (held[1]..top - 2 * zoom).step_by(5 * zoom as usize) {
            canvas.fill([left + width / 2 - zoom, y, 2 * zoom, 2 * zoom], colour);
        }
    }
    canvas.fill(area, colour.with_alpha(0.3));
    draw_piece(pane, &placed, WHITE.with_alpha(if obstacle.is_some() { 0.6 } else { 1.0 }));
    let frame = [left - 2 * zoom, top - 2 * zoom, width + 4 * zoom, height + 4 * zoom];
    canvas.outline(frame, 2 * zoom, INK);
    canvas.outline([left - zoom, top - zoom, width + 2 * zoom, height + 2 * zoom], zoom, colour);
    if obstacle.is_some() {
        draw_mark(pane, "icon-refused", [left + width, top, 0, 0]);
    }
}

fn draw_piece(pane: &PaneContext, placed: &PlacedPiece, tint: Color) {
    let [left, top, width, height] = area_of(pane, placed);
    let side = pane.canvas().viewport.scale(16.0);
    let corner = match placed.piece.role() {
        Role::Remover => (left + (width - side) / 2, top + (height - side) / 2),
        _ => (left, top),
    };
    draw_path(pane, placed, tint);
    pieces::draw(pane, (placed.piece, placed.form()), corner, side, tint);
}

/// Draws the path of a lift or a flyer as a dotted line.
fn draw_path(pane: &PaneContext, placed: &PlacedPiece, tint: Color) {
    let (canvas, (right, down)) = (pane.canvas(), placed.form().path());
    let [left, top, width, height] = area_of(pane, placed);
    let (half, dot) = (canvas.viewport.scale(8.0), 2 * canvas.viewport.zoom);
    let (x, y) = (left + width / 2 + right.signum() * (width / 2 - half), top + height / 2);
    for step in 2..=2 * right.max(down) {
        let (x, y) = (x + right.signum() * step * half, y + down.signum() * step * half);
        canvas.fill([x - dot / 2, y - dot / 2, dot, dot], tint);
    }
}

fn draw_mark(pane: &PaneContext, name: &str, [left, top, width, height]: Area) {
    if let Some(mark) = pane.canvas().atlas.frame("things", name, 0.0) {
        let (across, down) = pane.canvas().size_of(mark);
        pane.canvas().sprite(mark, left + (width - across) / 2, top + (height - down) / 2);
    }
}

/// A piece's cells on the screen. A remover has those of the piece that it removes.
fn area_of(pane: &PaneContext, placed: &PlacedPiece) -> Area {
    let is_remover = placed.piece.role() == Role::Remover;
    let target = pane.scene.world.site().built_in(placed.corner).filter(|_| is_remover);
    let placed = target.unwrap_or(placed);
    let (width, height) = placed.form().size();
    let Rect { right, bottom, .. } = placed.corner.offset(width - 1, height - 1).bounds();
    pane.camera.area(Rect { right, bottom, ..placed.corner.bounds() })
}

pub(super) fn owner<'a>(pane: &PaneContext<'a>, placed: &PlacedPiece) -> Option<&'a Seat> {
    pane.scene.confirmed.seat(placed.owner?.seat()?)
}
