//! A picture of a pad, on which the control that is asked for is lit.

use macroquad::color::{Color, WHITE};

use crate::geometry::Area;
use crate::input::{Button, Target};
use crate::render::gfx::{GOLD, INK, MUTED};
use crate::ui::widgets::{Board, Item};

/// The width and the height of the picture, in font pixels.
pub(super) const SIZE: [i32; 2] = [76, 46];
const BODY_COLOUR: Color = Color::from_rgba(0x4d, 0x45, 0x6e, 255);
const BODY: [Area; 3] = [[2, 8, 72, 27], [0, 16, 19, 29], [57, 16, 19, 29]];
/// The wells of the two sticks, and the middle of the D-pad.
const HOLLOWS: [Area; 3] = [[22, 21, 13, 13], [41, 21, 13, 13], [10, 17, 5, 5]];

#[rustfmt::skip]
const PARTS: [(Target, Area); 20] = {
    use crate::input::Button::*;
    use Target::{Button, HalfStick};
    [
        (Button(LeftTrigger), [10, 0, 10, 4]), (Button(RightTrigger), [56, 0, 10, 4]),
        (Button(LeftShoulder), [6, 4, 17, 4]), (Button(RightShoulder), [53, 4, 17, 4]),
        (Button(Up), [10, 12, 5, 5]), (Button(Down), [10, 22, 5, 5]),
        (Button(Left), [5, 17, 5, 5]), (Button(Right), [15, 17, 5, 5]),
        (Button(North), [61, 11, 5, 5]), (Button(South), [61, 23, 5, 5]),
        (Button(West), [55, 17, 5, 5]), (Button(East), [67, 17, 5, 5]),
        (Button(Select), [29, 13, 7, 4]), (Button(Start), [40, 13, 7, 4]),
        (Button(LeftStick), [25, 24, 7, 7]), (Button(RightStick), [44, 24, 7, 7]),
        (HalfStick(Up), [25, 20, 7, 7]), (HalfStick(Down), [25, 28, 7, 7]),
        (HalfStick(Left), [21, 24, 7, 7]), (HalfStick(Right), [29, 24, 7, 7]),
    ]
};

/// Those controls that `is_mapped` are brighter than the rest.
pub(super) fn lay_out(
    (left, top): (i32, i32),
    zoom: i32,
    asked: Option<Target>,
    is_mapped: impl Fn(Target) -> bool,
) -> Board {
    let mut board = Board::default();
    let mut rounded = |[x, y, width, height]: Area, cut: i32, colour: Color| {
        for inset in 0..=cut {
            let [across, down] = [inset, cut - inset];
            let size = [width - 2 * across, height - 2 * down].map(|it| it * zoom);
            let area = [left + (x + across) * zoom, top + (y + down) * zoom, size[0], size[1]];
            board.add(Item::Fill(colour), area);
        }
    };
    let grown = |[x, y, width, height]: Area| [x - 1, y - 1, width + 2, height + 2];
    BODY.into_iter().for_each(|area| rounded(grown(area), 4, INK));
    BODY.into_iter().for_each(|area| rounded(area, 4, BODY_COLOUR));
    HOLLOWS.into_iter().for_each(|area| rounded(area, area[2] / 4, INK));
    let is_pushed = matches!(asked, Some(Target::HalfStick(_)));
    for (target, area) in PARTS {
        let is_shown = match target {
            Target::Button(Button::LeftStick) => !is_pushed,
            _ => matches!(target, Target::Button(_)),
        };
        if is_shown {
            rounded(grown(area), 2, INK);
            rounded(area, 1, if is_mapped(target) { WHITE } else { MUTED.with_alpha(0.45) });
        }
    }
    if let Some(&(_, area)) = PARTS.iter().find(|it| Some(it.0) == asked) {
        rounded(grown(area), 2, WHITE);
        rounded(area, 1, GOLD);
    }
    board
}
