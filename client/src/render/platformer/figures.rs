//! Draws the players and creatures of a platform level, in order.

use std::collections::BTreeSet;

use macroquad::color::WHITE;
use stompede_shared::{Facing, Point, State};

use super::{bosses, players};
use crate::assets::Region;
use crate::netcode::Figure;
use crate::render::gfx::Flip;
use crate::render::world::{PaneContext, Particles, Tiles, are_allies, contrast};

/// With more players than this on screen, remote players are translucent.
const CROWD_SIZE: usize = 12;
const CROWD_SIZE_BETWEEN_ROUNDS: usize = 32;
const CROWD_OPACITY: f32 = 0.5;
/// The opacity of a trap that cannot hurt the pane's players.
const SAFE_TRAP_OPACITY: f32 = 0.55;
/// The opacity of a gem that the player has found on an earlier visit.
const FOUND_GEM_OPACITY: f32 = 0.45;

/// Draws from back to front: entities inside pipes, the pipes over them, the ghosts, remote players,
/// creatures (so that a crowd cannot hide them), particles, and the pane's own players.
pub(crate) fn draw(pane: &PaneContext, tiles: &Tiles, particles: &Particles) {
    let is_in_pipe = |figure: &&Figure| {
        figure.entity().is_lurking() || figure.entity().depth_in_pipe().is_some()
    };
    let is_drawn_elsewhere = |figure: &Figure| {
        let entity = figure.entity();
        entity.is_objective()
            || entity.channel(pane.scene.level).is_some()
            || players::is_airborne(figure)
    };
    // A sprite is larger than its box, and would stick out from behind a cover.
    let visible = pane.camera.visible(pane.scene.figures).filter(|figure| !pane.is_hidden(figure));
    let visible = Vec::from_iter(visible.filter(|figure| !is_drawn_elsewhere(figure)));
    draw_outlined(pane, visible.iter().copied().filter(is_in_pipe));
    let mut pipes = BTreeSet::new();
    for figure in visible.iter().copied().filter(is_in_pipe) {
        let (x, y) = figure.feet();
        pipes.insert(Point::from_pixels(x as i32, y as i32 - 8).cell());
    }
    tiles.redraw_solids_around(pane, &pipes);
    players::draw_ghosts(pane);
    let is_interlude = pane.scene.world.activity().is_interlude();
    let crowd_size = if is_interlude { CROWD_SIZE_BETWEEN_ROUNDS } else { CROWD_SIZE };
    let is_crowded =
        visible.iter().filter(|figure| pane.seat_of(figure).is_some()).count() > crowd_size;
    let outside_pipes = || visible.iter().copied().filter(|figure| !is_in_pipe(figure));
    // A crowd has no outlines, and is drawn before those of the creatures.
    let is_faint = |figure: &&Figure| is_crowded && pane.seat_of(figure).is_some();
    let others = || outside_pipes().filter(|figure| !pane.is_featured(figure));
    for figure in others().filter(is_faint) {
        draw_one(pane, figure, CROWD_OPACITY);
    }
    draw_outlined(pane, others().filter(|figure| !is_faint(figure)));
    particles.draw(&pane.camera, tiles.look);
    draw_outlined(pane, outside_pipes().filter(|figure| pane.is_featured(figure)));
}

fn draw_outlined<'a>(pane: &PaneContext, figures: impl Iterator<Item = &'a Figure>) {
    let canvas = pane.canvas();
    canvas.outlined(None, || {
        for figure in figures {
            canvas.outlined(contrast::of_figure(pane, figure), || draw_one(pane, figure, 1.0));
        }
    });
}

fn draw_one(pane: &PaneContext, figure: &Figure, opacity: f32) {
    let entity = figure.entity();
    if let Some(seat) = pane.seat_of(figure) {
        return players::draw(pane, figure, seat, opacity);
    }
    if let Some(now) = entity.boss_move() {
        return bosses::draw(pane, figure, now);
    }
    let Some(region) = creature_frame(pane, figure) else { return };
    let flip = Flip { horizontal: entity.facing() == Facing::Left, vertical: entity.is_tumbling() };
    if entity.is_trap() {
        return draw_trap(pane, figure, region);
    }
    let found = pane.scene.gems_found_before;
    let was_found = found != 0 && found & pane.scene.level.gem_bit(entity.id()) != 0;
    let opacity = if was_found { FOUND_GEM_OPACITY } else { opacity };
    let tint = WHITE.with_alpha(opacity * pane.blink_opacity(figure));
    pane.canvas().stretch(region, pane.area_of(figure, region), flip, tint);
}

/// A trap that is safe for the pane's players is faint, and has a pip in its owner's colour. So has
/// every trap in a pane that rivals share.
fn draw_trap(pane: &PaneContext, figure: &Figure, region: Region) {
    let (canvas, world) = (pane.canvas(), pane.scene.world);
    let owner = pane.thrower_of(figure.entity());
    let is_ally = |seat| owner.zip(world.seat(seat)).is_some_and(|(a, b)| are_allies(a, b));
    let has_allied_viewer = pane.viewers().any(is_ally);
    let opacity =
        if has_allied_viewer && pane.viewers().all(is_ally) { SAFE_TRAP_OPACITY } else { 1.0 };
    let area @ [left, top, width, _] = pane.area_of(figure, region);
    canvas.stretch(region, area, Flip::NONE, WHITE.with_alpha(opacity));
    if let Some((owner, pip)) = owner.zip(canvas.atlas.frame("things", "pip", 0.0))
        && has_allied_viewer
    {
        let colour = canvas.player_colour(owner.colour());
        canvas.sprite_at_feet(pip, (left + width / 2, top), Flip::NONE, colour);
    }
}

/// A creature's clip is `KIND-STATE`, `KIND-walk` or `KIND`.
fn creature_frame(pane: &PaneContext, figure: &Figure) -> Option<Region> {
    let (atlas, seconds, entity) = (&pane.canvas().atlas, pane.scene.seconds, figure.entity());
    let (kind, state) = (entity.kind().name(), figure.state());
    let progress = match state {
        State::Run => figure.travelled(),
        State::Warn | State::Attack | State::Rest | State::Return | State::Burst => {
            figure.seconds_in_pose()
        }
        _ => seconds,
    };
    // A falling boss keeps its jumping pose.
    let pose = if state == State::Fall && entity.wounds().is_some() { State::Jump } else { state };
    atlas
        .frame("things", &format!("{kind}-{}", pose.name()), progress)
        .or_else(|| atlas.frame("things", &format!("{kind}-walk"), figure.travelled()))
        .or_else(|| atlas.frame("things", kind, seconds))
}
