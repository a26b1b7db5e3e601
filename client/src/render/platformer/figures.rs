//! Draws the players and creatures of a platform level.

use std::collections::BTreeSet;

use macroquad::color::{Color, WHITE};
use stompede_shared::protocol::GhostFrame;
use stompede_shared::{Facing, Point, Power, State};

use crate::assets::Region;
use crate::netcode::Figure;
use crate::render::gfx::Flip;
use crate::render::world::{PaneContext, Particles, Tiles};

const STAR_COLOURS_PER_SECOND: f64 = 14.0;
/// A star flickers for its last this many ticks, as a warning.
const STAR_WARNING_TICKS: u32 = 90;
/// With more players than this on screen, remote players are translucent.
const CROWD_SIZE: usize = 12;
const CROWD_OPACITY: f32 = 0.5;
const GHOST_TINT: Color = Color::new(0.85, 0.95, 1.0, 0.6);

/// Draws from back to front: entities inside pipes, the pipes over them, the ghost, remote players,
/// creatures (so that a crowd cannot hide them), particles, and the pane's own players.
pub(crate) fn draw(pane: &PaneContext, tiles: &Tiles, particles: &Particles) {
    let is_in_pipe = |figure: &&Figure| {
        figure.entity().is_lurking() || figure.entity().depth_in_pipe().is_some()
    };
    let visible: Vec<&Figure> = pane.camera.visible(pane.scene.figures).collect();
    let mut pipes = BTreeSet::new();
    for figure in visible.iter().copied().filter(is_in_pipe) {
        draw_one(pane, figure, 1.0);
        let (x, y) = figure.feet();
        pipes.insert(Point::from_pixels(x as i32, y as i32 - 8).cell());
    }
    tiles.redraw_solids_around(pane, &pipes);
    draw_ghost(pane);
    let is_crowded =
        visible.iter().filter(|figure| pane.seat_of(figure).is_some()).count() > CROWD_SIZE;
    let outside_pipes = || visible.iter().copied().filter(|figure| !is_in_pipe(figure));
    for figure in outside_pipes().filter(|figure| !pane.is_featured(figure)) {
        let is_faint = is_crowded && pane.seat_of(figure).is_some();
        draw_one(pane, figure, if is_faint { CROWD_OPACITY } else { 1.0 });
    }
    particles.draw(&pane.camera, tiles.look);
    for figure in outside_pipes().filter(|figure| pane.is_featured(figure)) {
        draw_one(pane, figure, 1.0);
    }
}

fn draw_one(pane: &PaneContext, figure: &Figure, opacity: f32) {
    let (entity, canvas) = (figure.entity(), pane.canvas());
    let Some(region) = frame(pane, figure) else { return };
    let (x, y) = figure.feet();
    let depth = entity.depth_in_pipe().map_or((0.0, 0.0), |(x, y)| (x.pixels(), y.pixels()));
    let (middle, bottom) = pane.camera.to_screen(figure.x(), y + depth.1);
    let middle = middle + canvas.viewport.scale(x - figure.x() + depth.0);

    let squash = if canvas.reduced_motion { 0.0 } else { pane.deformations.squash(entity.id()) };
    let width = canvas.viewport.scale(f64::from(region[2]) * (1.0 + squash));
    let height = canvas.viewport.scale(f64::from(region[3]) * (1.0 - squash));
    let flip = Flip {
        horizontal: entity.facing() == Facing::Left,
        vertical: entity.is_tumbling() && entity.id().seat().is_none(),
    };
    let tint: Color = WHITE.with_alpha(opacity * pane.blink_opacity(figure));
    canvas.stretch(region, [middle - width / 2, bottom - height, width, height], flip, tint);
}

fn draw_ghost(pane: &PaneContext) {
    let Some((ghost, GhostFrame { feet: (x, y), state, facing, power, .. })) = pane.scene.ghost
    else {
        return;
    };
    let progress = if state == State::Run { x.abs() } else { pane.scene.seconds };
    let Some(region) = hero(pane, ghost.colour(), power, state, progress) else { return };
    let flip = Flip { horizontal: facing == Facing::Left, ..Flip::NONE };
    pane.canvas().sprite_at_feet(region, pane.camera.to_screen(x, y), flip, GHOST_TINT);
}

/// A player's clip is `STATE` or `POWER-STATE`. A creature's is `KIND-STATE`, `KIND-walk` or `KIND`.
fn frame(pane: &PaneContext, figure: &Figure) -> Option<Region> {
    let (atlas, seconds, entity) = (&pane.canvas().atlas, pane.scene.seconds, figure.entity());
    let state = figure.state();
    let progress = if state == State::Run { figure.travelled() } else { seconds };
    let Some(seat) = pane.seat_of(figure) else {
        let kind = entity.kind().name();
        // A falling boss keeps its jumping pose.
        let pose =
            if state == State::Fall && entity.wounds().is_some() { State::Jump } else { state };
        return atlas
            .frame("things", &format!("{kind}-{}", pose.name()), progress)
            .or_else(|| atlas.frame("things", &format!("{kind}-walk"), figure.travelled()))
            .or_else(|| atlas.frame("things", kind, seconds));
    };
    let star = entity.star_ticks();
    let shimmers = !pane.canvas().reduced_motion && (star > STAR_WARNING_TICKS || star % 20 > 10);
    let colour =
        if shimmers { (seconds * STAR_COLOURS_PER_SECOND) as usize } else { seat.colour() };
    hero(pane, colour, entity.power(), state, progress)
}

fn hero(
    pane: &PaneContext,
    colour: usize,
    power: Power,
    state: State,
    progress: f64,
) -> Option<Region> {
    let clips = pane.canvas().atlas.coloured("hero", colour);
    let grown = |pose: State| match power {
        Power::Small => None,
        power => clips.get(&format!("{}-{}", power.name(), pose.name())),
    };
    let clip = match state {
        State::Pipe => grown(State::Crouch).or(clips.get(State::Idle.name())),
        _ => grown(state).or(clips.get(state.name())),
    };
    clip.map(|clip| clip.frame(progress))
}
