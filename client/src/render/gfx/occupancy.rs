//! Records which parts of the window are taken, so that notices, chat and name tags can go elsewhere.

use super::Canvas;
use crate::geometry::{Area, overlap};

/// What takes up an area. Where there is no room to avoid everything, the first are covered first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Occupant {
    /// Text in a level. It moves with the camera, so only name tags avoid it.
    Sign,
    Arena,
    Chat,
    Notice,
    /// A menu, a board, a button or a hint.
    Control,
    /// It is translucent, so a player behind it still has a name.
    TouchControl,
}

impl Occupant {
    pub(crate) const CONTROLS: [Occupant; 2] = [Occupant::Control, Occupant::TouchControl];
}

#[derive(Default)]
pub(crate) struct Occupancy {
    current: Vec<(Area, Occupant)>,
    previous: Vec<(Area, Occupant)>,
}

impl Occupancy {
    pub(crate) fn begin_frame(&mut self) {
        self.previous = std::mem::take(&mut self.current);
    }

    pub(crate) fn add(&mut self, area: Area, occupant: Occupant) {
        self.current.push((area, occupant));
    }

    /// What has been drawn so far in this frame, of `least` or more importance.
    pub(crate) fn so_far(&self, least: Occupant) -> Vec<Area> {
        self.current.iter().filter(|it| it.1 >= least).map(|it| it.0).collect()
    }

    /// What was drawn in the last frame, for whatever is drawn below it.
    pub(crate) fn last_frame(&self, occupants: &[Occupant]) -> Vec<Area> {
        self.previous.iter().filter(|it| occupants.contains(&it.1)).map(|it| it.0).collect()
    }
}

impl Canvas {
    /// Records that something has been drawn in an area of the viewport.
    pub(crate) fn occupy(&self, [left, top, width, height]: Area, occupant: Occupant) {
        let area = [self.corner.0 + left, self.corner.1 + top, width, height];
        #[cfg(test)]
        super::text_log::occupied(area, occupant);
        self.occupancy.borrow_mut().add(area, occupant);
    }

    /// Keeps notices, the chat feed and name tags out of an area.
    pub(crate) fn keep_clear(&self, area: Area) {
        self.occupy(area, Occupant::Control);
    }

    /// Keeps only name tags out of an area.
    pub(crate) fn keep_tags_off(&self, area: Area) {
        self.occupy(area, Occupant::Sign);
    }

    /// The areas that a name tag must avoid.
    pub(crate) fn areas_without_tags(&self) -> Vec<Area> {
        let occupancy = self.occupancy.borrow();
        let over_the_level =
            occupancy.last_frame(&[Occupant::Chat, Occupant::Control, Occupant::TouchControl]);
        self.in_viewport([occupancy.so_far(Occupant::Sign), over_the_level].concat())
    }

    /// The areas that have been kept clear so far in this frame.
    pub(crate) fn clear_areas(&self) -> Vec<Area> {
        self.in_viewport(self.occupancy.borrow().so_far(Occupant::Control))
    }

    pub(crate) fn controls_of_last_frame(&self) -> Vec<Area> {
        self.in_viewport(self.occupancy.borrow().last_frame(&[Occupant::Control]))
    }

    pub(crate) fn signs_of_last_frame(&self) -> Vec<Area> {
        self.in_viewport(self.occupancy.borrow().last_frame(&[Occupant::Sign]))
    }

    fn in_viewport(&self, areas: Vec<Area>) -> Vec<Area> {
        areas.into_iter().map(|[x, y, w, h]| [x - self.corner.0, y - self.corner.1, w, h]).collect()
    }
}

/// The largest rectangles in `within` that overlap no obstacle. They may overlap each other.
pub(crate) fn free_areas(within: Area, obstacles: &[Area]) -> Vec<Area> {
    let mut free = vec![within];
    for &obstacle @ [x, y, w, h] in obstacles {
        let split = |area @ [left, top, width, height]: Area| match overlap(area, obstacle) {
            None => vec![area],
            Some(_) => vec![
                [left, top, width, y - top],
                [left, y + h, width, top + height - y - h],
                [left, top, x - left, height],
                [x + w, top, left + width - x - w, height],
            ],
        };
        let mut parts = Vec::from_iter(free.into_iter().flat_map(split));
        parts.sort();
        parts.dedup();
        let is_largest = |&part: &Area| {
            part[2].min(part[3]) > 0
                && !parts.iter().any(|&it| it != part && overlap(it, part) == Some(part))
        };
        free = parts.iter().copied().filter(is_largest).collect();
    }
    free
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_room_around_two_controls_is_above_them_and_between_them() {
        let free = free_areas([0, 0, 100, 50], &[[0, 30, 20, 20], [70, 30, 30, 20]]);
        assert_eq!(free, [[0, 0, 100, 30], [20, 0, 50, 50]]);
        assert!(free_areas([0, 0, 100, 50], &[[-5, -5, 200, 200]]).is_empty());
    }
}
