//! The hats in the atlas, and where they go on each frame of a player.

use std::collections::HashMap;

use macroquad::texture::Image;

use super::{Clips, Packer};
use crate::assets::{Head, Region, Sheet};
use crate::geometry::Area;
use crate::render::gfx::Flip;

/// On a frame that does not give its head, a hat is this many pixels below the top of the figure.
const GUESSED_DEPTH: u16 = 2;

#[derive(Default)]
pub(crate) struct Hats {
    /// Each hat from number 1 on: upright, and with its axes swapped, since the canvas flips sprites
    /// but does not rotate them.
    sprites: Vec<[Region; 2]>,
    /// By the frame's region in the atlas.
    heads: HashMap<Region, Head>,
}

impl Hats {
    /// Records the head of every frame of a player's sheet that is packed at `corner`.
    pub(super) fn add_heads(&mut self, sheet: &Sheet, image: &Image, (left, top): (u16, u16)) {
        for &frame @ [x, y, width, height] in sheet.clips.values().flat_map(|it| &it.frames) {
            let head = sheet.heads.get(&frame).copied().unwrap_or_else(|| guess_head(image, frame));
            self.heads.insert([left + x, top + y, width, height], head);
        }
    }

    pub(super) fn add_sprites(&mut self, things: &Clips, packer: &mut Packer) {
        for clip in (1..).map_while(|number| things.get(&format!("hat-{number}"))) {
            let upright @ [left, top, width, height] = clip.frames[0];
            let (pixels, stride) = (packer.image.get_image_data(), packer.image.width());
            let pixel =
                |x: u16, y: u16| pixels[usize::from(top + y) * stride + usize::from(left + x)];
            let columns = (0..width).flat_map(|x| (0..height).flat_map(move |y| pixel(x, y)));
            let swapped = Image { bytes: columns.collect(), width: height, height: width };
            self.sprites.push([upright, packer.add(&swapped).unwrap_or_default()]);
        }
    }

    /// The upright sprite of a hat. Number 0 is no hat.
    pub(crate) fn sprite(&self, hat: u8) -> Option<Region> {
        Some(self.sprites.get(usize::from(hat).checked_sub(1)?)?[0])
    }

    /// Returns how to draw a hat on a player's `frame`, which is drawn in `area`.
    pub(crate) fn place(
        &self,
        hat: u8,
        frame: Region,
        [left, top, width, height]: Area,
        is_flipped: bool,
    ) -> Option<(Region, Area, Flip)> {
        let sprites = self.sprites.get(usize::from(hat).checked_sub(1)?)?;
        let head = self.heads.get(&frame)?;
        let across = |pixels: i32| pixels * width / i32::from(frame[2].max(1));
        let down = |pixels: i32| pixels * height / i32::from(frame[3].max(1));
        let (x, turns) = match is_flipped {
            true => (left + width - across(head.x.into()), (4 - head.turns % 4) % 4),
            false => (left + across(head.x.into()), head.turns % 4),
        };
        let (y, mirrored) = (top + down(head.y.into()), head.mirrored != is_flipped);
        let sprite = sprites[usize::from(turns % 2)];
        let (width, height) = (across(sprite[2].into()), down(sprite[3].into()));
        let (left, top, horizontal, vertical) = match turns {
            0 => (x - width / 2, y - height, mirrored, false),
            1 => (x, y - height / 2, true, mirrored),
            2 => (x - width / 2, y, !mirrored, true),
            _ => (x - width, y - height / 2, false, !mirrored),
        };
        Some((sprite, [left, top, width, height], Flip { horizontal, vertical }))
    }
}

/// Takes the first opaque pixel of the frame's middle column for the top of the head.
fn guess_head(image: &Image, [left, top, width, height]: Region) -> Head {
    let middle = width / 2;
    let is_opaque =
        |&y: &u16| width > 0 && image.get_pixel((left + middle).into(), (top + y).into()).a > 0.5;
    let y = (0..height).find(is_opaque).unwrap_or(0) + GUESSED_DEPTH;
    Head { x: middle as i16, y: y as i16, ..Head::default() }
}
