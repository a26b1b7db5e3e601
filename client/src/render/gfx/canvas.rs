//! Draws sprites and rectangles. Coordinates are whole physical pixels, which keeps the art crisp.

use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::rc::{Rc, Weak};

use image::RgbaImage;
use macroquad::camera::{Camera2D, set_camera};
use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, vec2};
use macroquad::texture::{DrawTextureParams, FilterMode, Image, Texture2D, draw_texture_ex};
use macroquad::window::{screen_dpi_scale, screen_height, screen_width};

use super::atlas::{Atlas, Packer};
use super::fitted_text::Narrowing;
use super::font::Font;
use super::map_sheet::MapSheet;
use super::occupancy::Occupancy;
use super::outlines::Outlines;
use super::parallax::Backdrops;
use crate::assets::{Art, ArtError, Region, Tileset};
use crate::geometry::Area;
use crate::render::camera::{TextSize, Viewport};

// From the art's palette.
pub(crate) const INK: Color = Color::from_rgba(0x21, 0x18, 0x2f, 255);
pub(crate) const GOLD: Color = Color::from_rgba(0xff, 0xe3, 0x69, 255);
pub(crate) const MUTED: Color = Color::from_rgba(0xc0, 0xc6, 0xd9, 255);
pub(crate) const ALARM: Color = Color::from_rgba(0xff, 0x9a, 0x7a, 255);

#[derive(Clone, Copy)]
pub(crate) struct Flip {
    pub(crate) horizontal: bool,
    pub(crate) vertical: bool,
}

impl Flip {
    pub(crate) const NONE: Flip = Flip { horizontal: false, vertical: false };

    pub(crate) fn horizontal_if(horizontal: bool) -> Flip {
        Flip { horizontal, vertical: false }
    }
}

pub(crate) struct Canvas {
    /// The part of the window that is being drawn on.
    pub(crate) viewport: Viewport,
    /// Where that part begins in the window.
    pub(super) corner: (i32, i32),
    pub(crate) window: Viewport,
    /// In the window's coordinates.
    pub(crate) occupancy: RefCell<Occupancy>,
    /// The room that is left for the status and the hints, in a pane that keeps them off its level.
    pub(crate) text_area: Cell<Option<Area>>,
    /// The pixels at the bottom of the window that are reserved for controls in this frame.
    pub(crate) bottom_inset: i32,
    pub(crate) reduced_motion: bool,
    pub(crate) high_contrast: bool,
    pub(super) outlines: Outlines,
    /// It is set while a line of text is drawn narrower than it is.
    pub(super) narrowing: Cell<Option<Narrowing>>,
    pub(crate) atlas: Atlas,
    pub(crate) map: MapSheet,
    pub(crate) font: Font,
    pub(super) backdrops: Backdrops,
    pub(super) texture: Texture2D,
    /// The part of the texture that holds the current level's tiles.
    pub(crate) tile_region: Region,
    /// The image that is in `tile_region`.
    tile_image: Weak<Image>,
}

/// Lightens a player's colour until it can be read on a dark box.
pub(crate) fn text_shade(colour @ [_, green, _]: [u8; 3]) -> [u8; 3] {
    // Green makes most of a colour's lightness.
    let floor = if green < 90 { 96 } else { 64 };
    colour.map(|shade| floor + (u16::from(shade / 4) * (256 - u16::from(floor)) / 64) as u8)
}

/// Uploads an image to a texture of its own, which is not smoothed when it is scaled.
pub(super) fn texture_of(image: &RgbaImage) -> Texture2D {
    let texture = Texture2D::from_rgba8(image.width() as u16, image.height() as u16, image);
    texture.set_filter(FilterMode::Nearest);
    texture
}

impl Canvas {
    pub(crate) fn new(art: &Art) -> Result<Canvas, ArtError> {
        let mut packer = Packer::new();
        let [width, height] = Tileset::IMAGE_SIZE;
        let tile_region = packer.reserve(width, height).unwrap_or_default();
        let atlas = Atlas::new(art, &mut packer)?;
        let font = Font::new(&atlas, &mut packer);
        let backdrops = Backdrops::new(art)?;
        let texture = Texture2D::from_image(&packer.image);
        texture.set_filter(FilterMode::Nearest);
        Ok(Canvas {
            viewport: Viewport::new(1, 1),
            corner: (0, 0),
            window: Viewport::new(1, 1),
            occupancy: RefCell::default(),
            text_area: Cell::new(None),
            bottom_inset: 0,
            narrowing: Cell::new(None),
            tile_image: Weak::new(),
            atlas,
            map: MapSheet::new(art)?,
            font,
            backdrops,
            texture,
            tile_region,
            reduced_motion: false,
            high_contrast: false,
            outlines: Outlines::default(),
        })
    }

    /// Reads the size of the window. Call it at the start of each frame.
    pub(crate) fn measure_window(&mut self, text_size: TextSize) -> Viewport {
        let size = (vec2(screen_width(), screen_height()) * screen_dpi_scale()).round();
        self.window = Viewport::with_density(size.x as u32, size.y as u32, screen_dpi_scale())
            .with_text_size(text_size);
        self.occupancy.get_mut().begin_frame();
        self.window
    }

    /// Uploads a level's tile sprites in place of the last level's, unless they are already there.
    pub(crate) fn load_tiles(&mut self, image: &Rc<Image>) {
        if !self.tile_image.ptr_eq(&Rc::downgrade(image)) {
            let [left, top, width, height] = self.tile_region.map(i32::from);
            self.texture.update_part(image, left, top, width, height);
            self.tile_image = Rc::downgrade(image);
        }
    }

    /// The window without the bottom inset.
    pub(crate) fn game_viewport(&self) -> Viewport {
        self.window.without_bottom(self.bottom_inset)
    }

    pub(crate) fn reset_viewport(&mut self) {
        self.set_viewport((0, 0), self.window);
    }

    /// Restricts drawing to a part of the window, and moves the origin to its top left corner.
    pub(crate) fn set_viewport(&mut self, (left, top): (i32, i32), part: Viewport) {
        (self.viewport, self.corner) = (part, (left, top));
        self.text_area.set(None);
        self.flush();
    }

    /// Points macroquad's camera at the viewport, which also draws all that has been queued.
    pub(super) fn flush(&self) {
        let (part, (left, top)) = (self.viewport, self.corner);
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

    pub(crate) fn stretch(&self, region: Region, area: Area, flip: Flip, tint: Color) {
        if !(self.high_contrast && self.outlines.defer(region, area, flip, tint)) {
            self.stretch_from(&self.texture, region, area, flip, tint);
        }
    }

    /// Draws a region of any texture. High contrast does not apply to it.
    pub(in crate::render) fn stretch_from(
        &self,
        texture: &Texture2D,
        region: Region,
        area: Area,
        flip: Flip,
        tint: Color,
    ) {
        #[cfg(test)]
        if super::text_log::is_recording() {
            return;
        }
        let [left, top, width, height] = self.narrowed(area);
        let is_visible = |from: i32, length: i32, end: i32| from.max(0) < (from + length).min(end);
        if is_visible(left, width, self.viewport.width)
            && is_visible(top, height, self.viewport.height)
        {
            let [x, y, w, h] = region.map(f32::from);
            let params = DrawTextureParams {
                dest_size: Some(vec2(width as f32, height as f32)),
                source: Some(Rect { x, y, w, h }),
                flip_x: flip.horizontal,
                flip_y: flip.vertical,
                ..Default::default()
            };
            draw_texture_ex(texture, left as f32, top as f32, tint, params);
        }
    }

    pub(super) fn narrowed(&self, area: Area) -> Area {
        self.narrowing.get().map_or(area, |it| it.apply(area))
    }

    /// Draws an icon from the `things` sheet by its top left corner, and returns its width.
    pub(crate) fn icon(&self, name: &str, (left, top): (i32, i32), flip: Flip, tint: Color) -> i32 {
        let Some(region) = self.atlas.frame("things", name, 0.0) else { return 0 };
        let (width, height) = self.size_of(region);
        self.stretch(region, [left, top, width, height], flip, tint);
        width
    }

    /// A light shade of a player's colour, for text.
    pub(crate) fn player_colour(&self, colour: usize) -> Color {
        let [red, green, blue] = text_shade(self.atlas.colour(colour));
        Color::from_rgba(red, green, blue, 255)
    }

    pub(crate) fn colour_count(&self) -> usize {
        self.atlas.colour_count()
    }

    /// The clock of purely decorative animation. It stands still with reduced motion.
    pub(crate) fn ambient_seconds(&self) -> f64 {
        if self.reduced_motion { 0.0 } else { macroquad::time::get_time() }
    }

    /// Draws a sprite at the view's zoom, by its top left corner.
    pub(crate) fn sprite(&self, region: Region, left: i32, top: i32) {
        let (width, height) = self.size_of(region);
        self.stretch(region, [left, top, width, height], Flip::NONE, WHITE);
    }

    /// Draws a sprite at the view's zoom, by the middle of its bottom edge.
    pub(crate) fn sprite_at_feet(&self, region: Region, feet: (i32, i32), flip: Flip, tint: Color) {
        self.stretch(region, self.standing_area(region, feet), flip, tint);
    }

    /// The area of a sprite that stands on this point.
    pub(crate) fn standing_area(&self, region: Region, (middle, bottom): (i32, i32)) -> Area {
        let (width, height) = self.size_of(region);
        [middle - width / 2, bottom - height, width, height]
    }

    pub(crate) fn size_of(&self, region: Region) -> (i32, i32) {
        (self.viewport.scale(region[2].into()), self.viewport.scale(region[3].into()))
    }

    pub(crate) fn fill(&self, area: Area, colour: Color) {
        self.stretch(self.atlas.white, area, Flip::NONE, colour);
    }

    pub(crate) fn outline(&self, [left, top, width, height]: Area, thickness: i32, colour: Color) {
        self.fill([left, top, width, thickness], colour);
        self.fill([left, top + height - thickness, width, thickness], colour);
        self.fill([left, top, thickness, height], colour);
        self.fill([left + width - thickness, top, thickness, height], colour);
    }

    /// Draws a [dark box](Canvas::dark_box) that is [kept clear](Canvas::keep_clear).
    pub(crate) fn text_box(&self, area: Area) {
        self.keep_clear(area);
        self.dark_box(area);
    }

    /// Draws a dark box with clipped corners, as a background for text.
    pub(crate) fn dark_box(&self, [left, top, width, height]: Area) {
        let (step, colour) = (self.viewport.zoom, INK.with_alpha(0.88));
        self.fill([left + step, top, width - 2 * step, step], colour);
        self.fill([left, top + step, width, height - 2 * step], colour);
        self.fill([left + step, top + height - step, width - 2 * step, step], colour);
    }

    /// Draws a scroll bar, unless all `count` rows are `shown`.
    pub(crate) fn scroll_bar(&self, track: Area, shown: Range<usize>, count: usize) {
        let [left, top, width, height] = track;
        if shown.len() < count {
            let [from, to] = [shown.start, shown.end].map(|row| height * row as i32 / count as i32);
            self.fill(track, MUTED.with_alpha(0.2));
            self.fill([left, top + from, width, (to - from).max(width)], MUTED);
        }
    }
}
