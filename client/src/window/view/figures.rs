//! Players and creatures, from the side.

use std::collections::BTreeSet;

use macroquad::color::{Color, WHITE};
use stompede_shared::protocol::GhostFrame;
use stompede_shared::{Facing, Point, Power, State};

use super::Shot;
use super::canvas::Flip;
use super::particles::Particles;
use super::tiles::Tiles;
use crate::Figure;
use crate::assets::Region;

const BLINKS_PER_SECOND: f64 = 6.0;
const STAR_COLOURS_PER_SECOND: f64 = 14.0;
/// In its last ticks a star's colours come and go, as a warning.
const STAR_WARNING: u32 = 90;
/// With more players than this on screen, the others are see-through.
const CROWD: usize = 12;
const CROWD_OPACITY: f32 = 0.5;
const GHOST_TINT: Color = Color::new(0.85, 0.95, 1.0, 0.6);

/// Whatever is inside a pipe first, with the pipe over it. Then the others, the creatures where no
/// crowd can hide them, the particles, and the viewer's player on top of all.
pub(super) fn draw(shot: &Shot, tiles: &Tiles, particles: &Particles) {
    let is_piped = |figure: &&Figure| {
        figure.entity().is_lurking() || figure.entity().depth_in_pipe().is_some()
    };
    let visible: Vec<&Figure> = shot.lens.showing(shot.scene.figures).collect();
    let mut pipes = BTreeSet::new();
    for figure in visible.iter().copied().filter(is_piped) {
        draw_one(shot, figure, 1.0);
        let (x, y) = figure.feet();
        pipes.insert(Point::from_pixels(x as i32, y as i32 - 8).cell());
    }
    tiles.cover(shot, &pipes);
    draw_the_ghost(shot);
    let is_crowded = visible.iter().filter(|figure| shot.seat_of(figure).is_some()).count() > CROWD;
    let in_the_open = || visible.iter().copied().filter(|figure| !is_piped(figure));
    for figure in in_the_open().filter(|figure| !shot.is_viewer(figure)) {
        let is_faint = is_crowded && shot.seat_of(figure).is_some();
        draw_one(shot, figure, if is_faint { CROWD_OPACITY } else { 1.0 });
    }
    particles.draw(&shot.lens, tiles.look);
    in_the_open()
        .filter(|figure| shot.is_viewer(figure))
        .for_each(|figure| draw_one(shot, figure, 1.0));
}

fn draw_one(shot: &Shot, figure: &Figure, opacity: f32) {
    let (entity, canvas) = (figure.entity(), shot.lens.canvas);
    let Some(region) = frame(shot, figure) else { return };
    let (x, y) = figure.feet();
    let depth = entity.depth_in_pipe().map_or((0.0, 0.0), |(x, y)| (x.pixels(), y.pixels()));
    let (middle, bottom) = shot.lens.at(figure.x(), y + depth.1);
    let middle = middle + canvas.viewport.scale(x - figure.x() + depth.0);

    let squash = if canvas.is_calm { 0.0 } else { shot.jolts.squash_of(entity.id()) };
    let width = canvas.viewport.scale(f64::from(region[2]) * (1.0 + squash));
    let height = canvas.viewport.scale(f64::from(region[3]) * (1.0 - squash));
    let flip = Flip {
        sideways: entity.facing() == Facing::Left,
        upside_down: entity.is_tumbling() && entity.id().seat().is_none(),
    };
    let tint: Color = WHITE.with_alpha(opacity * shield_opacity(shot, figure));
    canvas.stretch(region, [middle - width / 2, bottom - height, width, height], flip, tint);
}

fn draw_the_ghost(shot: &Shot) -> Option<()> {
    let (ghost, GhostFrame { feet: (x, y), state, facing, power, .. }) = shot.scene.ghost?;
    let progress = if state == State::Run { x.abs() } else { shot.scene.seconds };
    let region = hero(shot, ghost.colour(), power, state, progress)?;
    let flip = Flip { sideways: facing == Facing::Left, ..Flip::NONE };
    shot.lens.canvas.stand(region, shot.lens.at(x, y), flip, GHOST_TINT);
    Some(())
}

/// Whoever cannot be hurt just now blinks.
pub(super) fn shield_opacity(shot: &Shot, figure: &Figure) -> f32 {
    let is_dimmed = (figure.entity().is_shielded() || figure.state() == State::Hurt)
        && (shot.lens.canvas.is_calm || (shot.scene.seconds * BLINKS_PER_SECOND).fract() < 0.4);
    if is_dimmed { 0.6 } else { 1.0 }
}

/// A player's clip is `STATE` or `POWER-STATE`. A creature's is `KIND-STATE`, `KIND-walk` or `KIND`.
fn frame(shot: &Shot, figure: &Figure) -> Option<Region> {
    let (atlas, seconds, entity) = (&shot.lens.canvas.atlas, shot.scene.seconds, figure.entity());
    let state = figure.state();
    let progress = if state == State::Run { figure.travelled() } else { seconds };
    let Some(seat) = shot.seat_of(figure) else {
        let kind = entity.kind().name();
        let (pose, progress) = match state {
            State::Fall if entity.wounds().is_some() => (State::Jump, progress),
            _ => (state, progress),
        };
        return atlas
            .frame("things", &format!("{kind}-{}", pose.name()), progress)
            .or_else(|| atlas.frame("things", &format!("{kind}-walk"), figure.travelled()))
            .or_else(|| atlas.frame("things", kind, seconds));
    };
    let star = entity.star_ticks();
    let shimmers = !shot.lens.canvas.is_calm && (star > STAR_WARNING || star % 20 > 10);
    let colour =
        if shimmers { (seconds * STAR_COLOURS_PER_SECOND) as usize } else { seat.colour() };
    hero(shot, colour, entity.power(), state, progress)
}

fn hero(shot: &Shot, colour: usize, power: Power, state: State, progress: f64) -> Option<Region> {
    let clips = shot.lens.canvas.atlas.coloured("hero", colour);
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
