//! The window as a grid of physical pixels. Everything is drawn on whole ones, so it stays crisp.

use macroquad::camera::{Camera2D, set_camera};
use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, vec2};
use macroquad::texture::{DrawTextureParams, FilterMode, Texture2D, draw_texture_ex};
use macroquad::window::{screen_dpi_scale, screen_height, screen_width};

use super::atlas::{Atlas, Packer};
use super::backdrop::Backdrops;
use super::text::Font;
use crate::assets::{Region, Tileset};
use crate::{Art, ArtError, Viewport};

// From the art's palette.
pub(in crate::window) const INK: Color = Color::from_rgba(0x21, 0x18, 0x2f, 255);
pub(in crate::window) const GOLD: Color = Color::from_rgba(0xff, 0xe3, 0x69, 255);
pub(in crate::window) const MUTED: Color = Color::from_rgba(0xc0, 0xc6, 0xd9, 255);
pub(in crate::window) const ALARM: Color = Color::from_rgba(0xff, 0x9a, 0x7a, 255);

/// Left, top, width and height, in screen pixels.
pub(in crate::window) type Area = [i32; 4];

#[derive(Clone, Copy)]
pub(super) struct Flip {
    pub(super) sideways: bool,
    pub(super) upside_down: bool,
}

impl Flip {
    pub(super) const NONE: Flip = Flip { sideways: false, upside_down: false };
}

pub(in crate::window) struct Canvas {
    /// The part of the window that is being drawn on.
    pub(super) viewport: Viewport,
    pub(in crate::window) window: Viewport,
    /// In this frame, the pixels at the bottom that the game leaves to controls.
    pub(in crate::window) floor: i32,
    /// The height that a finger needs of a menu's row, or 0 for a mouse.
    pub(in crate::window) fingertip: i32,
    pub(super) atlas: Atlas,
    pub(super) font: Font,
    pub(super) backdrops: Backdrops,
    pub(super) texture: Texture2D,
    /// The part of it that holds the current level's tiles.
    pub(super) tile_room: Region,
    /// The player has asked for reduced motion.
    pub(in crate::window) is_calm: bool,
}

impl Canvas {
    pub(in crate::window) fn new(art: &Art) -> Result<Canvas, ArtError> {
        let mut packer = Packer::new();
        let [width, height] = Tileset::IMAGE_SIZE;
        let tile_room = packer.reserve(width, height).unwrap_or_default();
        let atlas = Atlas::new(art, &mut packer)?;
        let font = Font::new(&atlas, &mut packer);
        let backdrops = Backdrops::new(&atlas, &packer.image);
        let texture = Texture2D::from_image(&packer.image);
        texture.set_filter(FilterMode::Nearest);
        Ok(Canvas {
            viewport: Viewport::new(1, 1),
            window: Viewport::new(1, 1),
            floor: 0,
            fingertip: 0,
            atlas,
            font,
            backdrops,
            texture,
            tile_room,
            is_calm: false,
        })
    }

    pub(in crate::window) fn begin_frame(&mut self) {
        let size = (vec2(screen_width(), screen_height()) * screen_dpi_scale()).round();
        self.window = Viewport::new(size.x as u32, size.y as u32);
        self.floor = 0;
        self.use_the_window();
    }

    /// The window less its floor.
    pub(super) fn stage(&self) -> Viewport {
        Viewport { height: (self.window.height - self.floor).max(1), ..self.window }
    }

    pub(super) fn use_the_window(&mut self) {
        self.use_part((0, 0), self.window);
    }

    /// Draws on a part of the window from now on, as if that were all of it.
    pub(super) fn use_part(&mut self, (left, top): (i32, i32), part: Viewport) {
        self.viewport = part;
        let size = vec2(part.width.max(1) as f32, part.height.max(1) as f32);
        let viewport =
            Some((left, self.window.height - top - part.height, part.width, part.height));
        set_camera(&Camera2D {
            zoom: 2.0 / size,
            target: size / 2.0,
            viewport,
            ..Camera2D::default()
        });
    }

    pub(super) fn stretch(&self, region: Region, area: Area, flip: Flip, tint: Color) {
        let [left, top, width, height] = area;
        let shows = |from: i32, length: i32, end: i32| from.max(0) < (from + length).min(end);
        if shows(left, width, self.viewport.width) && shows(top, height, self.viewport.height) {
            let [x, y, w, h] = region.map(f32::from);
            let params = DrawTextureParams {
                dest_size: Some(vec2(width as f32, height as f32)),
                source: Some(Rect { x, y, w, h }),
                flip_x: flip.sideways,
                flip_y: flip.upside_down,
                ..Default::default()
            };
            draw_texture_ex(&self.texture, left as f32, top as f32, tint, params);
        }
    }

    /// Draws a still picture from the `things` sheet, by its top left corner, and gives its width.
    pub(super) fn icon(&self, name: &str, (left, top): (i32, i32), flip: Flip, tint: Color) -> i32 {
        let Some(region) = self.atlas.frame("things", name, 0.0) else { return 0 };
        let (width, height) = self.size_of(region);
        self.stretch(region, [left, top, width, height], flip, tint);
        width
    }

    /// A light shade of a player's colour, to write in.
    pub(super) fn tone(&self, colour: usize) -> Color {
        let [red, green, blue] = self.atlas.colour(colour).map(|shade| 64 + shade / 4 * 3);
        Color::from_rgba(red, green, blue, 255)
    }

    pub(in crate::window) fn colour_count(&self) -> usize {
        self.atlas.colour_count()
    }

    /// The time that paces whatever moves only for show.
    pub(super) fn idle_seconds(&self) -> f64 {
        if self.is_calm { 0.0 } else { macroquad::time::get_time() }
    }

    /// Draws a sprite at the view's zoom, by its top left corner.
    pub(super) fn sprite(&self, region: Region, left: i32, top: i32) {
        let (width, height) = self.size_of(region);
        self.stretch(region, [left, top, width, height], Flip::NONE, WHITE);
    }

    /// Draws a sprite at the view's zoom, by the middle of its bottom edge.
    pub(super) fn stand(
        &self,
        region: Region,
        (middle, bottom): (i32, i32),
        flip: Flip,
        tint: Color,
    ) {
        let (width, height) = self.size_of(region);
        self.stretch(region, [middle - width / 2, bottom - height, width, height], flip, tint);
    }

    pub(super) fn size_of(&self, region: Region) -> (i32, i32) {
        (i32::from(region[2]) * self.viewport.zoom, i32::from(region[3]) * self.viewport.zoom)
    }

    pub(super) fn fill(&self, area: Area, colour: Color) {
        self.stretch(self.atlas.white, area, Flip::NONE, colour);
    }

    pub(super) fn outline(&self, [left, top, width, height]: Area, thickness: i32, colour: Color) {
        self.fill([left, top, width, thickness], colour);
        self.fill([left, top + height - thickness, width, thickness], colour);
        self.fill([left, top, thickness, height], colour);
        self.fill([left + width - thickness, top, thickness, height], colour);
    }

    /// A dark plate with clipped corners, to set text on.
    pub(super) fn plate(&self, [left, top, width, height]: Area) {
        let (step, colour) = (self.viewport.zoom, INK.with_alpha(0.88));
        self.fill([left + step, top, width - 2 * step, step], colour);
        self.fill([left, top + step, width, height - 2 * step], colour);
        self.fill([left + step, top + height - step, width - 2 * step, step], colour);
    }
}
