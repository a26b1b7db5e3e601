//! The player's choice of text size, and the zooms that it comes to in a window.

use serde::{Deserialize, Serialize};

use super::Viewport;

/// The font pixels across and down that the HUD needs, and that a menu needs, which can scroll.
const HUD_ROOM: [i32; 2] = [300, 180];
const MENU_ROOM: [i32; 2] = [240, 135];
/// What both need in an upright window.
const UPRIGHT_ROOM: [i32; 2] = [160, 280];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum TextSize {
    #[default]
    Normal,
    Large,
    Largest,
}

impl TextSize {
    pub(crate) const ALL: [TextSize; 3] = [TextSize::Normal, TextSize::Large, TextSize::Largest];

    pub(crate) fn is_normal(&self) -> bool {
        *self == TextSize::Normal
    }

    /// Each step adds a quarter of the zoom, rounded up to a whole pixel.
    fn enlarge(self, zoom: i32) -> i32 {
        zoom + self as i32 * ((zoom + 3) / 4)
    }
}

/// The zooms of a window whose text is enlarged, apart from that of its HUD.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct EnlargedText {
    size: TextSize,
    level_zoom: i32,
    menu_zoom: i32,
    /// The zoom of signs and name tags.
    label_zoom: i32,
}

impl Viewport {
    /// The same window with its text as near to this size as it has room for. Its `zoom` is then
    /// that of the HUD, and [`Viewport::for_level`] gives the level's.
    pub(crate) fn with_text_size(self, size: TextSize) -> Viewport {
        if size.is_normal() {
            return self;
        }
        let limited = |room: [i32; 2]| {
            let [width, height] = if self.is_upright() { UPRIGHT_ROOM } else { room };
            size.enlarge(self.zoom).min(self.width / width).min(self.height / height).max(self.zoom)
        };
        let (zoom, menu_zoom) = (limited(HUD_ROOM), limited(MENU_ROOM));
        let label_zoom = size.enlarge(self.small_zoom()).min(menu_zoom);
        let enlarged = Some(EnlargedText { size, level_zoom: self.zoom, menu_zoom, label_zoom });
        Viewport { zoom, readable_zoom: label_zoom.min(zoom), enlarged, ..self }
    }

    /// The same viewport at the zoom of levels, which no text size changes. Its small text stays enlarged.
    pub(crate) fn for_level(self) -> Viewport {
        self.enlarged.map_or(self, |it| Viewport {
            zoom: it.level_zoom.min(self.zoom),
            readable_zoom: it.label_zoom,
            ..self
        })
    }

    pub(crate) fn text_size(self) -> TextSize {
        self.enlarged.map_or(TextSize::Normal, |it| it.size)
    }

    /// The zoom of a menu that has room for its rows.
    pub(crate) fn menu_zoom(self) -> i32 {
        self.enlarged.map_or(self.zoom, |it| it.menu_zoom)
    }

    /// Whether the window is too small for some of its text to have the chosen size.
    pub(crate) fn is_text_limited(self) -> bool {
        self.enlarged.is_some_and(|it| self.zoom < it.size.enlarge(it.level_zoom))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The zooms of menus, the HUD, signs and the level.
    fn zooms(window: Viewport) -> [i32; 4] {
        let level = window.for_level();
        [window.menu_zoom(), window.zoom, level.small_zoom(), level.zoom]
    }

    #[test]
    fn each_step_enlarges_all_text_in_a_large_window_and_leaves_the_level_as_it_is() {
        let windows = TextSize::ALL.map(|size| Viewport::new(1920, 1080).with_text_size(size));
        assert_eq!(windows.map(zooms), [[4, 4, 3, 4], [5, 5, 4, 4], [6, 6, 5, 4]]);
        assert_eq!(windows.map(Viewport::small_zoom), [3, 4, 5]);
        assert_eq!(windows.map(Viewport::is_text_limited), [false; 3]);
    }

    #[test]
    fn a_small_window_limits_what_it_has_no_room_for_and_knows_it() {
        let windows = TextSize::ALL.map(|size| Viewport::new(960, 540).with_text_size(size));
        assert_eq!(windows.map(zooms), [[2, 2, 2, 2], [3, 3, 3, 2], [4, 3, 4, 2]]);
        assert_eq!(windows.map(Viewport::is_text_limited), [false, false, true]);
        let phone = Viewport::with_density(1080, 2220, 3.0);
        assert_eq!([phone, phone.with_text_size(TextSize::Largest)].map(|it| it.zoom), [5, 6]);
        for (width, height) in [(1, 1), (360, 740), (844, 390)] {
            let usual = Viewport::new(width, height);
            let window = usual.with_text_size(TextSize::Large);
            assert!(window.is_text_limited() && zooms(window) == zooms(usual), "{window:?}");
        }
    }
}
