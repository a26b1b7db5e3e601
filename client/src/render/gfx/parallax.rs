//! Parallax backgrounds: the sky, layers of scenery that scroll more slowly than the level, and the
//! weather among them. All of it is behind the level's tiles.

use std::collections::HashMap;

use image::RgbaImage;
use macroquad::color::{Color, WHITE};
use macroquad::texture::{FilterMode, Texture2D};

use super::canvas::{Canvas, Flip, INK};
use super::weather;
use crate::assets::{Art, ArtError, Region, Weather, looks, weather_of};
use crate::geometry::Area;

/// The layers from back to front, with the fraction of the camera's movement that each follows.
const LAYERS: [(&str, f64); 3] = [("backdrop-1", 0.1), ("backdrop-2", 0.25), ("backdrop-3", 0.45)];
/// Layers are drawn in vertical strips of this width.
const STRIP_WIDTH: u16 = 16;
/// The layers follow at most this many pixels of a climb. In a taller level it is spread over the
/// whole height, so that the horizon is still in view at the top.
const MAX_CLIMB: f64 = 240.0;
/// The brightest channel of a plain backdrop.
const PLAIN_BRIGHTNESS: f32 = 0.17;

/// The backdrop of each look.
pub(crate) struct Backdrops(HashMap<&'static str, Backdrop>);

/// The layers cover the screen more than twice, which is slow with software rendering. To avoid
/// that overdraw, each strip is drawn only from its skyline down to where a nearer layer hides it.
struct Backdrop {
    /// The look's whole sheet. Backdrops would fill half of the atlas, and a pane draws only one.
    texture: Texture2D,
    sky: Option<Region>,
    /// All that is drawn of it with high contrast.
    plain: Color,
    layers: Vec<Layer>,
    weather: Vec<(&'static Weather, Vec<Region>)>,
}

struct Layer {
    scroll_factor: f64,
    base: Picture,
    /// Repeats upwards from the top of the base.
    above: Option<Picture>,
}

struct Picture {
    region: Region,
    strips: Vec<Strip>,
}

struct Strip {
    /// The first row with anything in it.
    skyline: u16,
    /// The first row from which it is opaque to the bottom.
    solid_from: u16,
}

/// A sprite to draw. Those that follow the camera less are drawn first.
struct Piece {
    scroll_factor: f64,
    region: Region,
    corner: (i32, i32),
    tint: Color,
}

impl Backdrops {
    pub(crate) fn new(art: &Art) -> Result<Backdrops, ArtError> {
        let backdrop = |look| Ok((look, Backdrop::new(art, look)?));
        looks().map(backdrop).collect::<Result<_, _>>().map(Backdrops)
    }
}

impl Backdrop {
    fn new(art: &Art, look: &str) -> Result<Backdrop, ArtError> {
        let (clips, image) = (&art.sheets[look].0.clips, art.image(look)?);
        let frame = |name: &str| clips.get(name).map(|clip| clip.frames[0]);
        let picture = |name: &str| {
            let region = frame(name).filter(|region| region[2] > 0 && region[3] > 0)?;
            Some(Picture { region, strips: strips(&image, region) })
        };
        let layer = |(name, scroll_factor): (&str, f64)| {
            let above = picture(&format!("{name}-above"));
            Some(Layer { scroll_factor, base: picture(name)?, above })
        };
        let with_frames = |it: &'static Weather| Some((it, clips.get(it.sprite)?.frames.clone()));
        let texture = Texture2D::from_rgba8(image.width() as u16, image.height() as u16, &image);
        texture.set_filter(FilterMode::Nearest);
        Ok(Backdrop {
            texture,
            sky: frame("backdrop-sky"),
            plain: frame("backdrop-sky").map_or(INK, |sky| plain_colour(&image, sky)),
            layers: LAYERS.into_iter().filter_map(layer).collect(),
            weather: weather_of(look).iter().filter_map(with_frames).collect(),
        })
    }

    fn stretch(&self, canvas: &Canvas, region: Region, area: Area, tint: Color) {
        canvas.stretch_from(&self.texture, region, area, Flip::NONE, tint);
    }
}

/// The colour of the middle of a sky, dimmed so that every outline shows on it.
pub(crate) fn plain_colour(image: &RgbaImage, [left, top, width, height]: Region) -> Color {
    let middle = image.get_pixel_checked((left + width / 2).into(), (top + height / 2).into());
    let [red, green, blue, _] = middle.map_or([0; 4], |it| it.0).map(f32::from);
    let scale = PLAIN_BRIGHTNESS / red.max(green).max(blue).max(1.0);
    Color::new(red * scale, green * scale, blue * scale, 1.0)
}

fn strips(image: &RgbaImage, [left, top, width, height]: Region) -> Vec<Strip> {
    let strip = |from: u16| {
        let alphas = |y: u16| {
            (from..width.min(from + STRIP_WIDTH))
                .map(move |x| image[(u32::from(left + x), u32::from(top + y))][3])
        };
        let skyline = (0..height).find(|&y| alphas(y).any(|alpha| alpha > 0)).unwrap_or(height);
        let solid_from =
            (0..height).rfind(|&y| alphas(y).any(|alpha| alpha < 255)).map_or(0, |y| y + 1);
        Strip { skyline, solid_from }
    };
    (0..width).step_by(STRIP_WIDTH.into()).map(strip).collect()
}

/// The part of a climb that the layers follow, where the camera can rise by `range`.
fn followed_climb(climbed: f64, range: f64) -> f64 {
    climbed.max(0.0) * MAX_CLIMB / range.max(MAX_CLIMB)
}

/// Draws a look's sky alone, over an area.
pub(crate) fn draw_sky(canvas: &Canvas, look: &str, area: Area) {
    let backdrop = &canvas.backdrops.0[look];
    if let Some(sky) = backdrop.sky {
        backdrop.stretch(canvas, sky, area, WHITE);
    }
}

/// Draws a look's backdrop where there is no level, as behind a menu.
pub(crate) fn draw(canvas: &Canvas, look: &str, scrolled: i32, climbed: i32) {
    draw_behind_level(canvas, look, (scrolled, climbed), 0);
}

/// Draws a look's backdrop. `scrolled` and `climbed` are the view's offset from the level's bottom
/// left corner. They and the level's height are in screen pixels.
pub(crate) fn draw_behind_level(
    canvas: &Canvas,
    look: &str,
    (scrolled, climbed): (i32, i32),
    level_height: i32,
) {
    let (view, backdrop) = (canvas.viewport, &canvas.backdrops.0[look]);
    if canvas.high_contrast {
        return canvas.fill([0, 0, view.width, view.height], backdrop.plain);
    }
    // Scenery does not have to line up with the tiles, so it keeps a whole zoom.
    let zoom = view.exact_zoom().round() as i32;
    let unzoomed = |pixels: i32| f64::from(pixels) / f64::from(zoom);
    let zoomed = |pixels: f64| (pixels * f64::from(zoom)).round() as i32;
    // Layers that go on upwards never run out.
    let is_endless = backdrop.layers.iter().any(|layer| layer.above.is_some());
    let range = if is_endless { 0.0 } else { unzoomed(level_height - view.height) };
    let layers_climb = followed_climb(unzoomed(climbed), range);

    // For each column of the screen, the row from which it is hidden by the layers so far.
    let mut hidden_from = vec![view.height; view.width as usize];
    let mut pieces = Vec::new();
    for layer in backdrop.layers.iter().rev() {
        let follow = if canvas.reduced_motion { 0.0 } else { layer.scroll_factor };
        let shift = zoomed(unzoomed(scrolled) * follow);
        let bottom = view.height + zoomed(layers_climb * follow) + climbed.min(0);
        layer.cut(shift, bottom, zoom, &mut hidden_from, &mut pieces);
    }
    let weather_view = weather::View {
        size: [view.width, view.height + climbed.min(0)].map(unzoomed),
        offset: [scrolled, climbed.max(0)].map(unzoomed),
        layers_climb,
        seconds: (!canvas.reduced_motion).then(|| canvas.ambient_seconds()),
    };
    for (weather, frames) in &backdrop.weather {
        let size = [frames[0][2], frames[0][3]].map(f64::from);
        pieces.extend(weather::particles(weather, size, weather_view).into_iter().map(|it| {
            Piece {
                scroll_factor: weather.scroll_factor,
                region: frames[it.variation % frames.len()],
                corner: it.corner.map(zoomed).into(),
                tint: WHITE.with_alpha(it.opacity),
            }
        }));
    }

    if let Some([x, y, width, rows]) = backdrop.sky {
        let open = hidden_from.iter().copied().max().unwrap_or(0).max(0);
        let shown = (open * i32::from(rows) / view.height + 1).min(rows.into());
        let bottom = shown * view.height / i32::from(rows.max(1));
        let area = [0, 0, view.width, bottom.max(open)];
        backdrop.stretch(canvas, [x, y, width, shown as u16], area, WHITE);
    }
    pieces.sort_by(|one, other| one.scroll_factor.total_cmp(&other.scroll_factor));
    for Piece { region, corner: (left, top), tint, .. } in pieces {
        let [width, height] = [region[2], region[3]].map(|side| i32::from(side) * zoom);
        backdrop.stretch(canvas, region, [left, top, width, height], tint);
    }
    // Below the level, where a pit shows it, the scenery goes on in the colour of its lowest row.
    if let Some([x, y, _, rows]) = backdrop.layers.last().map(|layer| layer.base.region) {
        let below = [0, view.height + climbed, view.width, -climbed];
        backdrop.stretch(canvas, [x, y + rows - 1, 1, 1], below, WHITE);
    }
}

impl Layer {
    /// Adds the strips that nearer layers do not hide, and records what this one hides. It is
    /// moved left by `shift` and stands on `bottom`, in screen pixels.
    fn cut(
        &self,
        shift: i32,
        bottom: i32,
        zoom: i32,
        hidden_from: &mut [i32],
        pieces: &mut Vec<Piece>,
    ) {
        let screen_width = hidden_from.len() as i32;
        let mut top = bottom;
        for (index, picture) in
            [&self.base].into_iter().chain(self.above.iter().cycle()).enumerate()
        {
            if top <= 0 {
                break;
            }
            let [x, y, full_width, rows] = picture.region;
            let width = i32::from(full_width) * zoom;
            top -= i32::from(rows) * zoom;
            for origin in (-shift.rem_euclid(width)..screen_width).step_by(width as usize) {
                for (from, strip) in (0..).step_by(STRIP_WIDTH.into()).zip(&picture.strips) {
                    let (left, strip_width) =
                        (origin + i32::from(from) * zoom, STRIP_WIDTH.min(full_width - from));
                    let [first, last] = [left, left + i32::from(strip_width) * zoom]
                        .map(|column| column.clamp(0, screen_width) as usize);
                    let columns = &mut hidden_from[first..last];
                    let Some(hidden) = columns.iter().max() else { continue };
                    let end = ((hidden - top + zoom - 1) / zoom).clamp(0, rows.into()) as u16;
                    if end > strip.skyline {
                        pieces.push(Piece {
                            scroll_factor: self.scroll_factor,
                            region: [x + from, y + strip.skyline, strip_width, end - strip.skyline],
                            corner: (left, top + i32::from(strip.skyline) * zoom),
                            tint: WHITE,
                        });
                    }
                    if index == 0 {
                        let solid = top + i32::from(strip.solid_from) * zoom;
                        columns.iter_mut().for_each(|row| *row = solid.min(*row));
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::tests::built_in;

    #[test]
    fn at_the_top_of_a_tower_two_layers_of_every_backdrop_are_still_in_view() {
        let (art, range) = (built_in(), 200.0 * 16.0);
        assert_eq!(followed_climb(100.0, 160.0), 100.0, "a low level is followed in full");
        assert!(followed_climb(range / 2.0, range) < followed_climb(range, range));
        for look in looks() {
            for (name, scroll_factor) in &LAYERS[..2] {
                let Some(clip) = art.sheets[look].0.clips.get(*name) else { continue };
                let sunk = followed_climb(range, range) * scroll_factor;
                assert!(f64::from(clip.frames[0][3]) - sunk >= 48.0, "{look} loses {name}");
            }
        }
    }

    #[test]
    fn every_look_has_the_sprites_of_its_weather() {
        let art = built_in();
        for look in looks() {
            for Weather { sprite, .. } in weather_of(look) {
                assert!(art.sheets[look].0.clips.contains_key(*sprite), "{look} lacks {sprite}");
            }
        }
    }
}
