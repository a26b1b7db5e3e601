//! Parallax backgrounds: the sky, layers of scenery that scroll more slowly than the level, and the
//! weather among them. All of it is behind the level's tiles.

mod layer;
mod weather;

use std::collections::HashMap;

use image::RgbaImage;
use macroquad::color::{Color, WHITE};
use macroquad::texture::Texture2D;

use super::canvas::{Canvas, Flip, INK, texture_of};
use crate::assets::{Art, ArtError, Region, Weather, looks, weather_of};
use crate::geometry::Area;
use layer::{Layer, Picture, Piece};

/// The layers from back to front, with the fraction of the camera's movement that each follows.
const LAYERS: [(&str, f64); 3] = [("backdrop-1", 0.1), ("backdrop-2", 0.25), ("backdrop-3", 0.45)];
/// The layers follow at most this many pixels of a climb. In a taller level it is spread over the
/// whole height, so that the horizon is still in view at the top.
const MAX_CLIMB: f64 = 240.0;
/// The brightest channel of a plain backdrop.
const PLAIN_BRIGHTNESS: f32 = 0.17;

/// The backdrop of each look.
pub(crate) struct Backdrops(HashMap<&'static str, Backdrop>);

struct Backdrop {
    /// The look's whole sheet. Backdrops would fill half of the atlas, and a pane draws only one.
    texture: Texture2D,
    sky: Option<Region>,
    /// All that is drawn of it with high contrast.
    plain: Color,
    layers: Vec<Layer>,
    weather: Vec<(&'static Weather, Vec<Region>)>,
}

impl Backdrops {
    pub(crate) fn new(art: &Art) -> Result<Backdrops, ArtError> {
        let backdrop = |look| Ok((look, Backdrop::new(art, look)?));
        looks().map(backdrop).collect::<Result<_, _>>().map(Backdrops)
    }
}

impl Backdrop {
    fn new(art: &Art, look: &str) -> Result<Backdrop, ArtError> {
        let (clips, image) = (art.clips(look), art.image(look)?);
        let frame = |name: &str| clips.get(name).map(|clip| clip.frames[0]);
        let picture = |name: &str| Picture::new(&image, frame(name)?);
        let layer = |(name, scroll_factor): (&str, f64)| {
            let above = picture(&format!("{name}-above"));
            Some(Layer { scroll_factor, base: picture(name)?, above })
        };
        let with_frames = |it: &'static Weather| Some((it, clips.get(it.sprite)?.frames.clone()));
        Ok(Backdrop {
            texture: texture_of(&image),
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
pub(crate) fn draw(canvas: &Canvas, look: &str, scrolled: i32) {
    draw_behind_level(canvas, look, (scrolled, 0), 0);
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
        layer.add_visible_strips(shift, bottom, zoom, &mut hidden_from, &mut pieces);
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
                let Some(clip) = art.clips(look).get(*name) else { continue };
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
                assert!(art.clips(look).contains_key(*sprite), "{look} lacks {sprite}");
            }
        }
    }
}
