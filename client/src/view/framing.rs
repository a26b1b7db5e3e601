//! Chooses the zoom at which a level fills a pane, and where an arena's text goes. A hall is the
//! one-screen level of a lobby, a vote or a podium.

use crate::geometry::Area;
use crate::render::camera::Viewport;
use crate::render::gfx::LINE_HEIGHT;
use crate::render::hud::bomber_stats::bar_height;

/// A whole zoom has even pixels, so it is preferred if it leaves no more than this share unused.
const ARENA_SLACK: f64 = 0.08;
const HALL_SLACK: f64 = 0.2;
/// Text goes beside an arena if there are this many font pixels, and otherwise below it.
const MIN_MARGIN: i32 = 72;
/// The lines of text for which there is room below an arena.
const LINES_BELOW: i32 = 2;
const LINES_BELOW_IF_NARROW: i32 = 4;
/// The height of a platform level that a narrow upright pane shows, in level pixels. More would be sky.
const UPRIGHT_HEIGHT: f64 = 240.0;

/// The ground of an upright hall is at least this deep, in font pixels, so that the hint fits on it.
const MIN_GROUND_DEPTH: i32 = 28;

/// The font pixels above a course that are left to the HUD.
const COURSE_HEADROOM: i32 = 16;

/// How a level sits in its pane.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// The pane, at the level's zoom.
    pub(super) world: Viewport,
    /// The screen pixels at the bottom of the pane that the camera keeps the level out of.
    pub(super) bottom_margin: i32,
    /// Where the status and the hints go, if not over the level.
    pub(super) text_area: Option<Area>,
}

impl Frame {
    /// A level that scrolls, seen from the side. An upright pane shows more earth rather than more sky.
    pub(super) fn side_view(world: Viewport) -> Frame {
        let shown = world.scale(UPRIGHT_HEIGHT).max(world.width * 5 / 4);
        let excess = (world.height - shown).max(0);
        Frame { world, bottom_margin: if world.is_upright() { excess } else { 0 }, text_area: None }
    }

    /// A one-screen level of this many cells, with its floor at the bottom of the pane.
    pub(super) fn hall(pane: Viewport, [columns, rows]: [i32; 2]) -> Frame {
        let level = pane.for_level();
        let cell = (pane.width / columns).min(pane.height / rows).min(level.scale(16.0));
        let slack =
            if pane.width < pane.height * columns / rows { ARENA_SLACK } else { HALL_SLACK };
        let world = level.with_cell(prefer_whole_zoom(cell, slack));
        let lacking = (MIN_GROUND_DEPTH * pane.zoom - world.scale(32.0)).max(0);
        Frame { world, bottom_margin: if pane.is_upright() { lacking } else { 0 }, text_area: None }
    }

    /// A whole course, with the HUD over the sky above it. `None` if it would be under half its usual size.
    pub(super) fn whole_course(hud: Viewport, [columns, rows]: [i32; 2]) -> Option<Frame> {
        let fitting = (hud.width / columns).min((hud.height - COURSE_HEADROOM * hud.zoom) / rows);
        let level = hud.for_level();
        let cell = prefer_whole_zoom(fitting.min(level.scale(16.0)), ARENA_SLACK);
        let frame = Frame { world: level.with_cell(cell), bottom_margin: 0, text_area: None };
        (cell >= level.scale(8.0).max(16) && !hud.is_upright()).then_some(frame)
    }

    /// A whole arena, as large as the HUD and the text allow. `None` if its pixels would be lost.
    pub(super) fn whole_arena(hud: Viewport, [columns, rows]: [i32; 2]) -> Option<Frame> {
        let (bar, gap) = (bar_height(hud), 3 * hud.zoom);
        let cell = |below: i32| {
            prefer_whole_zoom(
                (hud.width / columns).min((hud.height - bar - below) / rows),
                ARENA_SLACK,
            )
        };
        let margin = (hud.width - cell(0) * columns) / 2;
        let (below, text_area) = if margin >= MIN_MARGIN * hud.small_zoom() {
            let (left, top) = (hud.width - margin + gap, bar + gap);
            (0, [left, top, margin - 2 * gap, hud.height - top - gap])
        } else {
            let below = strip_height(hud);
            let top = (hud.height - below + bar + cell(below) * rows + 1) / 2;
            (below, [0, top, hud.width, hud.height - top])
        };
        let world = hud.for_level().with_cell(cell(below));
        (cell(below) >= 16).then_some(Frame {
            world,
            bottom_margin: below,
            text_area: Some(text_area),
        })
    }

    /// An arena that is too large for its pane, and scrolls above a strip of text.
    pub(super) fn scrolling_arena(pane: Viewport) -> Frame {
        let below = strip_height(pane);
        let text_area = Some([0, pane.height - below, pane.width, below]);
        Frame { world: pane.for_level(), bottom_margin: below, text_area }
    }
}

fn strip_height(hud: Viewport) -> i32 {
    let lines = if hud.is_narrow() { LINES_BELOW_IF_NARROW } else { LINES_BELOW };
    (lines * LINE_HEIGHT + 1) * hud.small_zoom()
}

/// Rounds the side of a cell down to a whole zoom, if that loses no more than `slack` of it.
fn prefer_whole_zoom(cell: i32, slack: f64) -> i32 {
    if f64::from(cell % 16) <= slack * f64::from(cell) { cell - cell % 16 } else { cell }
}

#[cfg(test)]
mod tests {
    use stompede_shared::Level;

    use super::*;
    use crate::geometry::overlap;
    use crate::render::camera::Camera;

    const WINDOWS: [(u32, u32); 6] =
        [(360, 740), (1080, 2220), (844, 390), (960, 540), (1024, 768), (1920, 1080)];

    #[test]
    fn an_arena_fills_the_window_and_its_text_is_clear_of_its_walls() {
        for (window, columns) in WINDOWS.into_iter().flat_map(|it| [15, 19, 21].map(|n| (it, n))) {
            let hud = Viewport::new(window.0, window.1);
            let (wall, row) = ("#".repeat(columns), format!("#{:.<1$}#", "S.S", columns - 2));
            let floor = row.replace('S', ".");
            let rows = [&[&*wall, &*row][..], &[&*floor; 10], &[&*wall]].concat();
            let level = Level::arena_from_rows(&rows).unwrap();
            let Frame { world, bottom_margin, text_area } =
                Frame::whole_arena(hud, [columns as i32, 13]).unwrap();
            let mut camera = Camera::default();
            camera.overlook(None, &level, world.without_bottom(bottom_margin), bar_height(hud));
            let ((x, y), cell) = (camera.origin(), world.scale(16.0));
            let arena @ [_, _, width, height] = [-x, -y, cell * columns as i32, cell * 13];

            let below_bar = [0, bar_height(hud), hud.width, hud.height - bar_height(hud)];
            assert_eq!(overlap(arena, below_bar), Some(arena), "{hud:?}");
            assert!(
                width * 10 >= hud.width * 9 || height * 4 >= hud.height * 3,
                "{hud:?} {arena:?}"
            );
            assert_eq!(overlap(arena, text_area.unwrap()), None, "{hud:?}");
            assert!(text_area.unwrap()[3] >= 2 * LINE_HEIGHT * hud.small_zoom());
        }
    }

    #[test]
    fn a_hall_shows_all_of_its_height_and_nearly_all_of_its_width() {
        for (width, height) in WINDOWS {
            let world = Frame::hall(Viewport::new(width, height), [26, 15]).world;
            let cell = world.scale(16.0);
            assert!(15 * cell <= world.height && 22 * cell <= world.width, "{world:?}");
            assert!(26 * cell * 4 >= world.width * 3, "{world:?}");
        }
    }

    #[test]
    fn an_upright_phone_has_the_ground_near_the_middle_of_its_screen() {
        for density in [1, 2, 3] {
            let window = Viewport::with_density(360 * density, 740 * density, density as f32);
            let Frame { world, bottom_margin, .. } = Frame::side_view(window);
            let ground = world.height - bottom_margin - world.scale(32.0);
            assert!((50..=60).contains(&(100 * ground / world.height)), "{world:?}");
        }
    }
}
