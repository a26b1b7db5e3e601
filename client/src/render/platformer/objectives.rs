//! Draws the crown and the flags: at their places, loose, or over whoever holds them.

use macroquad::color::WHITE;
use stompede_shared::{Entity, Facing};

use crate::assets::entity_sprite_name;
use crate::netcode::Figure;
use crate::render::gfx::Flip;
use crate::render::pictures::hat_height;
use crate::render::world::{PaneContext, body_height, feet_on_ground, team_mark};

const CARRIED_HEIGHT: f64 = 9.0;
/// A flag's pole is this many pixels to the left of its sprite's middle.
const POLE_OFFSET: f64 = 6.0;

/// The pixels that a player's name tag must leave free for what they carry.
pub(crate) fn carried_height(player: &Entity) -> f64 {
    if player.is_carrying() { CARRIED_HEIGHT } else { 0.0 }
}

fn all<'a>(pane: &PaneContext<'a>) -> impl Iterator<Item = &'a Figure> {
    pane.scene.figures.iter().filter(|figure| figure.entity().is_objective())
}

/// Draws each flag's base, with its team's mark on the floor below.
pub(super) fn draw_bases(pane: &PaneContext) {
    let level = pane.scene.level;
    for flag in all(pane).map(Figure::entity) {
        let Some((team, home)) = flag.flag_team(level).zip(flag.home(level)) else { continue };
        let (x, y) = (home.middle().x.pixels(), home.bottom.pixels());
        pane.draw_thing("flag-base", (x, y), Flip::NONE, WHITE);
        pane.draw_thing_around(&team_mark(team), (x, y + 8.0), Flip::NONE, WHITE);
    }
}

/// One that is held is placed by its holder's figure, so that no correction separates the two.
pub(super) fn draw(pane: &PaneContext) {
    let level = pane.scene.level;
    for figure in all(pane) {
        let (entity, name) = (figure.entity(), entity_sprite_name(figure.entity(), level));
        let is_flag = entity.flag_team(level).is_some();
        let Some(holder) = entity.holder().and_then(|id| pane.scene.figure(id)) else {
            let (x, y) = feet_on_ground(level, figure);
            let hover = 2.0 + 1.5 * (pane.canvas().ambient_seconds() * 4.0).sin();
            let foot = if is_flag { (x + POLE_OFFSET, y) } else { (x, y - hover) };
            pane.draw_thing(&name, foot, Flip::NONE, WHITE);
            continue;
        };
        if holder.entity().depth_in_pipe().is_some() || pane.is_hidden(holder) {
            continue;
        }
        let (x, y) = feet_on_ground(level, holder);
        let head = y - body_height(holder);
        // A flag streams out behind its holder.
        let faces_right = holder.entity().facing() != Facing::Left;
        let flip = Flip::horizontal_if(is_flag && faces_right);
        let foot = match is_flag {
            true => (x + (POLE_OFFSET + 5.0) * if faces_right { -1.0 } else { 1.0 }, head + 8.0),
            false => (
                x,
                head - pane.seat_of(holder).map_or(0.0, |it| hat_height(pane.canvas(), it.hat())),
            ),
        };
        pane.draw_thing(&name, foot, flip, WHITE);
    }
}
