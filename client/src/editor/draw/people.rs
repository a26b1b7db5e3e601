//! Draws everyone's cursor, and the figure of whoever is testing.

use std::collections::BTreeMap;

use macroquad::color::WHITE;
use stompede_shared::editing::{Area, Document};
use stompede_shared::protocol::Pose;
use stompede_shared::{Facing, Power, Seat, SeatId, State};

use super::entities::link_area;
use super::surface::{Surface, middle_of};
use crate::assets::Region;
use crate::editor::Builder;
use crate::editor::tools::{Tool, links, objects};
use crate::geometry::ScreenPoint;
use crate::render::gfx::{Flip, GOLD, LINE_HEIGHT};
use crate::render::pictures::draw_player;
use crate::session::Session;

/// `travelled` is in pixels.
pub(super) fn hero_frame(
    surface: &Surface,
    colour: usize,
    Pose { state, facing, power }: Pose,
    travelled: f64,
) -> Option<Region> {
    let (sheet, names) = match surface.kind.is_grid() {
        true => (
            "bomber",
            [format!("{}-{}", state.name(), facing.name()), "idle-down".into(), String::new()],
        ),
        false => (
            "hero",
            [format!("{}-{}", power.name(), state.name()), state.name().into(), "idle".into()],
        ),
    };
    let clips = surface.canvas.atlas.coloured(sheet, colour);
    let progress = if matches!(state, State::Run | State::Walk) { travelled } else { 0.0 };
    names.iter().find_map(|it| clips.get(it)).map(|clip| clip.frame(progress))
}

fn draw_figure(surface: &Surface, seat: &Seat, pose: Pose, feet: [f64; 2]) {
    let (canvas, travelled) = (surface.canvas, feet[0].abs() + feet[1].abs());
    let Some(region) = hero_frame(surface, seat.colour(), pose, travelled) else { return };
    let area @ [left, top, width, _] = surface.standing(region, feet);
    draw_player(
        canvas,
        region,
        seat.hat(),
        area,
        pose.facing == Facing::Left && !surface.kind.is_grid(),
        WHITE,
    );
    let style = canvas.small_style(canvas.player_colour(seat.colour()));
    canvas.centred_text(seat.name(), left + width / 2, top - (LINE_HEIGHT + 3) * style.zoom, style);
}

/// A client with no editor has no cursor, and runs about in the room's own world.
pub(super) fn draw_others(
    surface: &Surface,
    positions: &BTreeMap<SeatId, [f64; 2]>,
    session: &Session,
) -> Option<()> {
    let (editor, world, canvas) = (session.editor()?, session.world()?, surface.canvas);
    for (seat, cursor) in editor.cursors() {
        let Some((seat, &position)) = world.seat(seat).zip(positions.get(&seat)) else { continue };
        if let Some(pose) = cursor.pose {
            draw_figure(surface, seat, pose, position);
            continue;
        }
        let (ScreenPoint(x, y), zoom) = (surface.camera.to_screen(position), surface.stroke);
        let (colour, region) =
            (canvas.player_colour(seat.colour()), surface.thing("tool-pointer")?);
        canvas.stretch(
            region,
            [x, y, i32::from(region[2]) * zoom, i32::from(region[3]) * zoom],
            Flip::NONE,
            colour,
        );
        surface.label(seat.name(), ScreenPoint(x + 8 * zoom, y + 9 * zoom), colour);
    }
    let corner = editor.document().bounds().first.corner();
    for figure in session.scene()?.figures {
        let (entity, (x, y)) = (figure.entity(), figure.feet());
        let has_cursor = |it: &SeatId| positions.contains_key(it) || session.couch().contains(*it);
        if let Some(seat) =
            entity.id().seat().filter(|it| !has_cursor(it)).and_then(|it| world.seat(it))
        {
            let feet = [x + corner.x.pixels(), y + corner.y.pixels()];
            draw_figure(surface, seat, Pose::of(entity), feet);
        }
    }
    Some(())
}

/// Draws a local player's cursor, selection, mirror and unfinished link. `is_pointing` is whether
/// their mouse or finger is on the level, and `is_shared` whether others share the window.
pub(super) fn draw_builder(
    surface: &Surface,
    builder: &Builder,
    seat: &Seat,
    document: &Document,
    is_pointing: bool,
    is_shared: bool,
) {
    let (canvas, toolbox) = (surface.canvas, &builder.toolbox);
    let colour = if is_shared { canvas.player_colour(seat.colour()) } else { WHITE };
    let [left, top, width, height] = surface.camera.area(document.bounds());
    let axes = [
        [left + (width - surface.stroke) / 2, top, surface.stroke, height],
        [left, top + (height - surface.stroke) / 2, width, surface.stroke],
    ];
    for &axis in &axes[..toolbox.mirror.axes().len()] {
        canvas.fill(axis, GOLD.with_alpha(0.6));
    }
    let first = toolbox.joining().and_then(|id| document.object(id));
    for (_, object) in document.objects().filter(|_| toolbox.tool == Tool::Join || first.is_some())
    {
        if first.map_or(links::has_links(object), |first| links::can_join(first, object)) {
            surface.frame(link_area(object), GOLD);
        }
    }
    if let Some(first) = first {
        surface.line(middle_of(link_area(first)), builder.position.map(|cells| 16.0 * cells), GOLD);
    }
    if let Some(area) = toolbox.outline(document) {
        let [left, top, ..] = surface.camera.area(area);
        canvas.fill(surface.camera.area(area), colour.with_alpha(0.12));
        surface.frame(area, colour);
        let size = format!("{} x {}", area.width(), area.height());
        surface.label(&size, ScreenPoint(left, top - (LINE_HEIGHT + 2) * surface.stroke), colour);
    }
    let is_shown = is_pointing || builder.uses_pad || is_shared;
    if is_shown && !toolbox.is_pasting() && (builder.uses_pad || toolbox.tool != Tool::Pan) {
        let object = objects::at(document, toolbox.cell).filter(|_| toolbox.tool == Tool::Select);
        let area = object.map_or(Area::spanning(toolbox.cell, toolbox.cell), |it| link_area(it.1));
        surface.frame(area, colour.with_alpha(if builder.pad.focus.is_some() { 0.4 } else { 0.9 }));
        let [left, top, width, height] = surface.camera.area(area);
        if is_shared {
            surface.label(seat.name(), ScreenPoint(left + width, top + height), colour);
        }
        if let Some(region) = hero_frame(
            surface,
            seat.colour(),
            Pose { state: State::Fall, facing: Facing::Down, power: Power::Small },
            0.0,
        ) && toolbox.tool == Tool::DropIn
        {
            let [x, y] = middle_of(area);
            surface.sprite(region, [x, y + 8.0], false, WHITE.with_alpha(0.8));
        }
    }
}
