//! A board: boxes, text, pictures and buttons that a screen has placed itself, where a menu's rows
//! do not suit.

use std::sync::Arc;

use macroquad::color::{Color, WHITE};
use stompede_shared::Level;

use super::qr_code::QrCode;
use crate::geometry::Area;
use crate::render::gfx::{Canvas, Flip, GOLD, INK, LINE_HEIGHT, MUTED, TextStyle};
use crate::render::pictures;

pub(crate) const ICON_SIZE: i32 = pictures::SYMBOL_SIDE;
/// The width and the height of a figure in its hat, in the art's pixels.
pub(super) const FIGURE_SIZE: [i32; 2] = [20, 28];

#[derive(Default)]
pub(crate) struct Board {
    /// From back to front.
    pub(crate) items: Vec<(Item, Area)>,
}

pub(crate) enum Item {
    Box,
    Fill(Color),
    /// One line, which is shortened to fit.
    Text(String, TextStyle, Align),
    /// A player's name in their colour, and its zoom.
    Name(String, usize, i32),
    Button {
        label: String,
        zoom: i32,
        is_highlighted: bool,
    },
    Picture(Picture),
    QrCode(QrCode),
}

#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

/// It is drawn at the largest whole zoom that fits its area.
#[derive(Clone)]
pub(crate) enum Picture {
    Figure {
        colour: usize,
        hat: u8,
    },
    Mode(&'static str),
    Emote(&'static str),
    /// `None` while the server has not sent it.
    Level(Option<Arc<Level>>),
    /// A sprite of the `things` sheet.
    Sprite(String),
}

impl Board {
    pub(crate) fn add(&mut self, item: Item, area: Area) {
        self.items.push((item, area));
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        for &(ref item, area @ [left, top, width, height]) in &self.items {
            match item {
                Item::Box => canvas.text_box(area),
                &Item::Fill(colour) => canvas.fill(area, colour),
                Item::Text(text, style, align) => draw_text(canvas, text, area, *style, *align),
                &Item::Name(ref name, colour, zoom) => {
                    let style = TextStyle { zoom, colour: canvas.player_colour(colour) };
                    canvas.text(&canvas.ellipsize_name(name, width, style), left, top, style);
                }
                &Item::Button { ref label, zoom, is_highlighted } => {
                    let colour = if is_highlighted { GOLD } else { WHITE };
                    canvas.fill(area, colour.with_alpha(if is_highlighted { 0.3 } else { 0.12 }));
                    canvas.outline(
                        area,
                        zoom,
                        if is_highlighted { GOLD } else { MUTED.with_alpha(0.3) },
                    );
                    let top = top + (height - (LINE_HEIGHT - 1) * zoom) / 2;
                    let inside = [left + 2 * zoom, top, width - 4 * zoom, height];
                    draw_text(canvas, label, inside, TextStyle { zoom, colour }, Align::Centre);
                }
                Item::Picture(picture) => picture.draw(canvas, area),
                Item::QrCode(code) => code.draw(canvas, area),
            }
        }
    }
}

fn draw_text(canvas: &Canvas, text: &str, area: Area, style: TextStyle, align: Align) {
    let [left, top, width, _] = area;
    let text = canvas.fit(text, width, style);
    match align {
        Align::Left => text.draw(canvas, left, top),
        Align::Centre => text.draw_centred(canvas, left + width / 2, top),
        Align::Right => text.draw_right(canvas, left + width, top),
    }
}

impl Picture {
    fn draw(&self, canvas: &mut Canvas, area @ [left, top, width, height]: Area) {
        let art_zoom = canvas.viewport.zoom;
        let mut fit = |[art_width, art_height]: [i32; 2]| {
            let zoom = (width / art_width.max(1)).min(height / art_height.max(1)).max(1);
            canvas.viewport.zoom = zoom;
            (left + (width - art_width * zoom) / 2, top + (height - art_height * zoom) / 2)
        };
        match self {
            &Picture::Figure { colour, hat } => {
                fit(FIGURE_SIZE);
                pictures::draw_figure(canvas, colour, hat, (left + width / 2, top + height));
            }
            Picture::Mode(name) => {
                let corner = fit([ICON_SIZE; 2]);
                pictures::draw_mode_icon(canvas, name, corner);
            }
            Picture::Emote(name) => {
                let corner = fit([ICON_SIZE; 2]);
                pictures::draw_emote(canvas, name, corner);
            }
            Picture::Level(Some(level)) => pictures::draw_level(canvas, level, area),
            Picture::Level(None) => canvas.fill(area, INK),
            Picture::Sprite(name) => {
                if let Some(region @ [.., art_width, art_height]) =
                    canvas.atlas.frame("things", name, 0.0)
                {
                    let zoom = (height / i32::from(art_height).max(1)).max(1);
                    let [width, shown] = [art_width, art_height].map(|it| i32::from(it) * zoom);
                    canvas.stretch(
                        region,
                        [left, top + (height - shown) / 2, width, shown],
                        Flip::NONE,
                        WHITE,
                    );
                }
            }
        }
        canvas.viewport.zoom = art_zoom;
    }
}
