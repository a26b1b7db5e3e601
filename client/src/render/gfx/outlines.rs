//! The outlines and the dimming of high contrast. Without that setting, sprites are drawn as they come.
//!
//! Outlined sprites are held back until the outermost [`Canvas::outlined`] ends. All their outlines
//! are then drawn behind them by a shader, so a group costs two draw calls however large it is.

use std::cell::{Cell, OnceCell, RefCell};

use macroquad::color::Color;
use macroquad::material::{
    Material, MaterialParams, gl_use_default_material, gl_use_material, load_material,
};
use macroquad::math::vec4;
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource,
};
use macroquad::models::{Mesh, Vertex, draw_mesh};

use super::canvas::{Canvas, Flip};
use crate::assets::Region;
use crate::geometry::Area;

/// A mesh must fit one of macroquad's draw calls, which have 5,000 indices.
const QUADS_PER_MESH: usize = 512;
/// A fainter sprite, such as an afterimage, has no outline.
const MIN_OPACITY: f32 = 0.42;

/// `normal` holds the sprite's bounds, since the atlas has no gaps between sprites.
const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
uniform mat4 Model;
uniform mat4 Projection;
varying highp vec2 point;
varying highp vec2 texel;
varying highp vec4 bounds;
varying lowp vec4 colour;
void main() {
    gl_Position = Projection * Model * vec4(position.xy, 0, 1);
    point = texcoord;
    texel = vec2(position.z, 0);
    bounds = normal;
    colour = color0 / 255.0;
}";

const FRAGMENT_SHADER: &str = "#version 100
precision highp float;
uniform sampler2D Texture;
varying highp vec2 point;
varying highp vec2 texel;
varying highp vec4 bounds;
varying lowp vec4 colour;
float opaque(vec2 at) {
    vec2 inside = step(bounds.xy, at) * step(at, bounds.zw);
    return inside.x * inside.y * step(0.6, texture2D(Texture, at).a);
}
void main() {
    float around = opaque(point + texel) + opaque(point - texel)
        + opaque(point + texel.yx) + opaque(point - texel.yx);
    gl_FragColor = vec4(colour.rgb, min(around, 1.0) * (1.0 - opaque(point)));
}";

/// What an outline says about its sprite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outline {
    /// The player's own figure. It is twice as thick.
    Own,
    Player,
    Danger,
    Item,
    Ground,
}

impl Outline {
    pub(crate) fn colour(self) -> Color {
        Color::from_hex(match self {
            Outline::Own => 0xffffff,
            Outline::Player => 0x3d9bff,
            Outline::Danger => 0xff5030,
            Outline::Item => 0xffd91f,
            Outline::Ground => 0xb4c4c8,
        })
    }

    /// The offsets in the sprite's pixels at which a thin outline is drawn.
    fn offsets(self) -> &'static [[f32; 2]] {
        match self {
            Outline::Own => &[[-1.0, 0.0], [1.0, 0.0], [0.0, -1.0], [0.0, 1.0], [0.0, 0.0]],
            _ => &[[0.0, 0.0]],
        }
    }
}

/// How sprites are being drawn.
#[derive(Clone, Copy)]
struct Style {
    outline: Option<Outline>,
    brightness: f32,
}

struct Sprite {
    region: Region,
    area: Area,
    flip: Flip,
    tint: Color,
    outline: Option<Outline>,
}

#[derive(Default)]
pub(super) struct Outlines {
    /// `None` outside a group.
    style: Cell<Option<Style>>,
    held: RefCell<Vec<Sprite>>,
    /// It is compiled when it is first needed, and is `None` if the driver refuses it.
    material: OnceCell<Option<Material>>,
}

impl Outlines {
    /// Holds a sprite back, if it is part of a group.
    pub(super) fn defer(&self, region: Region, area: Area, flip: Flip, tint: Color) -> bool {
        let Some(Style { outline, brightness }) = self.style.get() else { return false };
        let [red, green, blue] = [tint.r, tint.g, tint.b].map(|it| it * brightness);
        let tint = Color::new(red, green, blue, tint.a);
        let outline = outline.filter(|_| tint.a >= MIN_OPACITY);
        self.held.borrow_mut().push(Sprite { region, area, flip, tint, outline });
        true
    }
}

impl Canvas {
    /// Calls `draw`, and with high contrast outlines the sprites that it draws. A call inside
    /// another joins its group, and only changes the outline.
    pub(crate) fn outlined(&self, outline: impl Into<Option<Outline>>, draw: impl FnOnce()) {
        self.in_style(Style { outline: outline.into(), brightness: 1.0 }, draw);
    }

    /// Calls `draw`, and with high contrast multiplies the colours of its sprites by `brightness`.
    pub(crate) fn dimmed(&self, brightness: f32, draw: impl FnOnce()) {
        let outline = self.outlines.style.get().and_then(|it| it.outline);
        self.in_style(Style { outline, brightness }, draw);
    }

    fn in_style(&self, style: Style, draw: impl FnOnce()) {
        if !self.high_contrast {
            return draw();
        }
        let outer = self.outlines.style.replace(Some(style));
        draw();
        self.outlines.style.set(outer);
        if outer.is_none() {
            let mut held = self.outlines.held.borrow_mut();
            self.draw_outlines(&held);
            for Sprite { region, area, flip, tint, .. } in held.drain(..) {
                self.stretch_from(&self.texture, region, area, flip, tint);
            }
        }
    }

    fn draw_outlines(&self, sprites: &[Sprite]) {
        if sprites.iter().all(|it| it.outline.is_none()) {
            return;
        }
        let Some(material) = self.outlines.material.get_or_init(material) else { return };
        let texel = 1.0 / self.texture.width();
        let quads = Vec::from_iter(sprites.iter().flat_map(|it| it.quads(texel)));
        gl_use_material(material);
        for quads in quads.chunks(QUADS_PER_MESH) {
            let corners = |quad: u16| [0, 1, 2, 2, 1, 3].map(|it| 4 * quad + it);
            draw_mesh(&Mesh {
                vertices: quads.as_flattened().into(),
                indices: (0..quads.len() as u16).flat_map(corners).collect(),
                texture: Some(self.texture.clone()),
            });
        }
        gl_use_default_material();
    }
}

impl Sprite {
    /// The quads of its outline, which are one of its pixels larger than it on every side. `texel` is
    /// a pixel's share of the square atlas, and goes to the shader as z.
    fn quads(&self, texel: f32) -> impl Iterator<Item = [Vertex; 4]> {
        let [u, v, columns, rows] = self.region.map(f32::from);
        let [left, top, width, height] = self.area.map(|it| it as f32);
        let normal = vec4(u, v, u + columns, v + rows) * texel;
        let quad = move |colour: Color, [right, down]: [f32; 2]| {
            let corners = [-1.0, rows + 1.0].map(|y| [(-1.0, y), (columns + 1.0, y)]);
            std::array::from_fn(|index| {
                let (x, y) = corners[index / 2][index % 2];
                let across = if self.flip.horizontal { columns - x } else { x } + right;
                let along = if self.flip.vertical { rows - y } else { y } + down;
                let (left, top) = (left + across * width / columns, top + along * height / rows);
                let vertex =
                    Vertex::new(left, top, texel, (u + x) * texel, (v + y) * texel, colour);
                Vertex { normal, ..vertex }
            })
        };
        let outline = self.outline.filter(|_| columns * rows > 1.0).into_iter();
        outline.flat_map(move |it| it.offsets().iter().map(move |&by| quad(it.colour(), by)))
    }
}

fn material() -> Option<Material> {
    let blend = BlendState::new(
        Equation::Add,
        BlendFactor::Value(BlendValue::SourceAlpha),
        BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
    );
    let pipeline_params = PipelineParams { color_blend: Some(blend), ..Default::default() };
    let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
    load_material(source, MaterialParams { pipeline_params, ..Default::default() }).ok()
}
