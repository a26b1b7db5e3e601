//! The pictures that the game and the menus share: players in hats, symbols, and levels.

mod heading;
mod status;

pub(crate) use heading::{heading_lines, wrap_heading};
pub(crate) use status::{Status, draw_marks, draw_name};

use macroquad::color::{Color, WHITE};
use stompede_shared::Level;

use super::gfx::{Canvas, Flip};
use crate::assets::Region;
use crate::geometry::Area;

/// The width and the height of a mode's icon and of an emote, in font pixels.
pub(crate) const SYMBOL_SIDE: i32 = 16;
/// The pixels of a hat that are below the top of a player's sprite.
const HAT_OVERLAP: f64 = 4.0;
/// A larger picture of a level is stretched from one of this many pixels a side.
const MAX_PICTURE_SIDE: i32 = 1_024;

/// Draws a standing player by the middle of their feet. They are 20 font pixels wide, and up to 28
/// high in a hat.
pub(crate) fn draw_figure(canvas: &Canvas, colour: usize, hat: u8, feet: (i32, i32)) {
    if let Some(clip) = canvas.atlas.coloured("hero", colour).get("idle") {
        let frame = clip.frame(canvas.ambient_seconds());
        draw_player(canvas, frame, hat, canvas.standing_area(frame, feet), false, WHITE);
    }
}

/// Draws a frame of a player's sheet with a hat on it.
pub(crate) fn draw_player(
    canvas: &Canvas,
    frame: Region,
    hat: u8,
    area: Area,
    is_flipped: bool,
    tint: Color,
) {
    canvas.stretch(frame, area, Flip::horizontal_if(is_flipped), tint);
    if let Some((sprite, area, flip)) = canvas.atlas.hats.place(hat, frame, area, is_flipped) {
        canvas.stretch(sprite, area, flip, tint);
    }
}

/// How far a hat rises above its player's sprite, in level pixels.
pub(crate) fn hat_height(canvas: &Canvas, hat: u8) -> f64 {
    canvas.atlas.hats.sprite(hat).map_or(0.0, |it| (f64::from(it[3]) - HAT_OVERLAP).max(0.0))
}

pub(crate) fn draw_mode_icon(canvas: &Canvas, mode_name: &str, (left, top): (i32, i32)) {
    let side = SYMBOL_SIDE * canvas.viewport.zoom;
    stretch_mode_icon(canvas, mode_name, [left, top, side, side]);
}

/// A mode from a later release gets the party's icon.
pub(crate) fn stretch_mode_icon(canvas: &Canvas, mode_name: &str, area: Area) {
    let symbol = |name: &str| canvas.atlas.frame("things", &format!("symbol-{name}"), 0.0);
    if let Some(sprite) = symbol(mode_name).or_else(|| symbol("party")) {
        canvas.stretch(sprite, area, Flip::NONE, WHITE);
    }
}

pub(crate) fn draw_emote(canvas: &Canvas, name: &str, top_left: (i32, i32)) {
    canvas.icon(&format!("emote-{name}"), top_left, Flip::NONE, WHITE);
}

/// Draws a box for a table or a card. It is darker than one for a line of text, since name tags are
/// often behind it.
pub(crate) fn draw_board(canvas: &Canvas, area: Area) {
    canvas.dark_box(area);
    canvas.text_box(area);
}

/// Fills `area` with a picture of the level, which is built only for a new level or size.
pub(crate) fn draw_level(canvas: &Canvas, level: &Level, area @ [.., width, height]: Area) {
    let shrink = (width.max(height) - 1) / MAX_PICTURE_SIDE + 1;
    if width.min(height) < shrink.max(1) {
        return;
    }
    let size = [width, height].map(|it| (it / shrink) as u16);
    let texture = canvas.atlas.thumbnails.get(level, size);
    canvas.stretch_from(&texture, [0, 0, size[0], size[1]], area, Flip::NONE, WHITE);
}
