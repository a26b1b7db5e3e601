//! Places and draws a notice: a box of text, as low in the window as it can be without covering anything.

use macroquad::color::{Color, WHITE};

use super::hints;
use crate::geometry::Area;
use crate::render::camera::Viewport;
use crate::render::gfx::{Canvas, Flip, FontMetrics, INK, LINE_HEIGHT, Occupant, free_areas};

// In font pixels.
const PADDING: i32 = 4;
const ICON_WIDTH: i32 = 10;
/// A narrower notice would break its words.
const MIN_WIDTH: i32 = 70;

pub(crate) struct Notice {
    pub(crate) area: Area,
    lines: Vec<String>,
}

impl Notice {
    /// Tries each list of obstacles in turn. If none leaves room, the notice is at the bottom.
    pub(crate) fn place(
        text: &str,
        indent: i32,
        font: &FontMetrics,
        window: Viewport,
        obstacles: &[Vec<Area>],
    ) -> Notice {
        let (whole, zoom) = ([0, 0, window.width, window.height], window.small_zoom());
        let at_bottom_of = |[left, top, room, room_height]: Area| {
            let edges = (2 * PADDING + indent) * zoom;
            let lines = hints::lines(text, font, room - edges, zoom);
            let width = lines.iter().map(|it| font.width(it, zoom)).max().unwrap_or(0) + edges;
            let height = (lines.len() as i32 * LINE_HEIGHT + 3) * zoom;
            let left = ((window.width - width) / 2).min(left + room - width).max(left);
            Notice { area: [left, top + room_height - height, width, height], lines }
        };
        let best = |obstacles: &Vec<Area>| {
            let free = free_areas(whole, obstacles).into_iter();
            let fitting = free.filter(|area| area[2] >= MIN_WIDTH * zoom).filter_map(|area| {
                Some(at_bottom_of(area)).filter(|notice| notice.area[1] >= area[1])
            });
            fitting.max_by_key(|&Notice { area: [left, top, width, _], .. }| {
                4 * top - (window.width - 2 * left - width).abs()
            })
        };
        obstacles.iter().find_map(best).unwrap_or_else(|| at_bottom_of(whole))
    }
}

pub(crate) fn draw(
    canvas: &Canvas,
    text: &str,
    colour: Color,
    icon: Option<&str>,
    obstacles: &[Vec<Area>],
) {
    let (indent, mut style) = (icon.map_or(0, |_| ICON_WIDTH), canvas.small_style(colour));
    style.zoom = canvas.window.small_zoom();
    let Notice { area: area @ [left, top, width, _], lines } =
        Notice::place(text, indent, &canvas.font.metrics, canvas.window, obstacles);
    let zoom = style.zoom;
    canvas.fill(area, INK);
    canvas.occupy(area, Occupant::Notice);
    if let Some(icon @ [.., w, h]) = icon.and_then(|it| canvas.atlas.frame("things", it, 0.0)) {
        let area = [left + 3 * zoom, top + 2 * zoom, i32::from(w) * zoom, i32::from(h) * zoom];
        canvas.stretch(icon, area, Flip::NONE, WHITE);
    }
    for (row, line) in (0..).zip(&lines) {
        let middle = left + (width + indent * zoom) / 2;
        canvas.centred_text(line, middle, top + (2 + row * LINE_HEIGHT) * zoom, style);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::overlap;
    use crate::input::TouchControls;

    #[test]
    fn two_notices_cover_neither_the_touch_controls_nor_the_hint_nor_each_other() {
        for (width, height) in [(360, 740), (844, 390), (960, 540)] {
            let screen = crate::render::hud::touch_overlay::screen(
                Viewport::new(width as u32, height as u32),
                1.0,
            );
            let mut touch = TouchControls::new();
            touch.is_in_use = true;
            touch.update(std::iter::empty(), screen, Default::default());
            let hint = [60, height - touch.bottom_inset - 22, width - 120, 22];
            let mut taken = Vec::from_iter(touch.areas().into_iter().chain([hint]));
            let window = Viewport::new(width as u32, height as u32);
            for text in ["Connection unsteady", "Friends can join at http://192.168.100.200:7660"] {
                let font = FontMetrics::default();
                let area = Notice::place(text, 0, &font, window, &[taken.clone()]).area;
                assert_eq!(overlap(area, [0, height / 2, width, height / 2]), Some(area));
                assert!(taken.iter().all(|&it| overlap(it, area).is_none()), "{area:?} {taken:?}");
                taken.push(area);
            }
        }
    }
}
