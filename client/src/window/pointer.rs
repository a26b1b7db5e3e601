//! Turns the mouse and fingers into clicks, drags and swipes, and drops the second half of a double
//! click whose first half changed the screen.

use std::collections::BTreeMap;
use std::time::Duration;

use super::gestures::{Gesture, Spot};

/// A finger that moves less than this many points is tapping.
pub(super) const TAP_SLOP: f32 = 10.0;
/// A finger that stays down for longer is resting.
const MAX_TAP_TIME: Duration = Duration::from_millis(1_500);
/// The points that a finger moves to scroll by one row.
const SWIPE_STEP: f32 = 20.0;
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);
/// In points.
const DOUBLE_CLICK_DISTANCE: f32 = 20.0;

#[derive(Clone, Copy)]
enum Motion {
    Still,
    Sideways,
    /// With the rows that it has scrolled so far.
    Vertical(isize),
}

struct Finger {
    start: Spot,
    since: Duration,
    motion: Motion,
}

#[derive(Default)]
pub(super) struct Pointer {
    now: Duration,
    /// Screen pixels to a point.
    density: f32,
    fingers: BTreeMap<u64, Finger>,
    /// Where the held mouse button went down.
    mouse_start: Option<Spot>,
    /// The latest click and its time.
    last_click: Option<(Spot, Duration)>,
    /// The same, if that click changed the screen.
    blocking_click: Option<(Spot, Duration)>,
}

impl Pointer {
    pub(super) fn begin_frame(&mut self, elapsed: Duration, density: f32) {
        (self.now, self.density) = (self.now + elapsed, density);
    }

    /// Keeps fingers that are down, and a repeat of the last click, away from the new screen.
    pub(super) fn on_screen_change(&mut self) {
        (self.blocking_click, self.mouse_start) = (self.last_click, None);
        self.fingers.clear();
    }

    pub(super) fn press_mouse(&mut self, spot: Spot) -> Option<Gesture> {
        self.click(spot).inspect(|_| self.mouse_start = Some(spot))
    }

    pub(super) fn release_mouse(&mut self) {
        self.mouse_start = None;
    }

    pub(super) fn move_mouse(&self, spot: Spot) -> Gesture {
        self.mouse_start.map_or(Gesture::Point(spot), |start| Gesture::Drag(start, spot))
    }

    /// Returns what a finger's `Touch`, `Slide` or `Lift` amounts to. A tap clicks when it ends.
    pub(super) fn touch(&mut self, gesture: Gesture) -> Option<Gesture> {
        match gesture {
            Gesture::Touch(id, start) => {
                self.fingers.insert(id, Finger { start, since: self.now, motion: Motion::Still });
                None
            }
            Gesture::Slide(id, spot) => self.fingers.get_mut(&id)?.slide(spot, self.density),
            Gesture::Lift(Some(id)) => {
                let Finger { start, since, motion } = self.fingers.remove(&id)?;
                let is_tap = matches!(motion, Motion::Still) && self.now - since <= MAX_TAP_TIME;
                is_tap.then(|| self.click(start))?
            }
            _ => None,
        }
    }

    /// The system has taken a finger for a gesture of its own.
    pub(super) fn cancel(&mut self, id: u64) {
        self.fingers.remove(&id);
    }

    fn click(&mut self, spot: Spot) -> Option<Gesture> {
        let is_repeat = self.blocking_click.is_some_and(|(first, time)| {
            self.now - time < DOUBLE_CLICK_TIME
                && spot.distance(first) < DOUBLE_CLICK_DISTANCE * self.density
        });
        self.last_click = Some((spot, self.now));
        (!is_repeat).then_some(Gesture::Click(spot))
    }
}

impl Finger {
    fn slide(&mut self, spot: Spot, density: f32) -> Option<Gesture> {
        let (right, up) = (spot.0 - self.start.0, self.start.1 - spot.1);
        if matches!(self.motion, Motion::Still) && spot.distance(self.start) > TAP_SLOP * density {
            self.motion =
                if right.abs() > up.abs() { Motion::Sideways } else { Motion::Vertical(0) };
        }
        match &mut self.motion {
            Motion::Still => None,
            Motion::Sideways => Some(Gesture::Drag(self.start, spot)),
            Motion::Vertical(scrolled) => {
                let rows = (up as f32 / (SWIPE_STEP * density)) as isize;
                Some(Gesture::Swipe(rows - std::mem::replace(scrolled, rows)))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use Gesture::*;

    use super::*;

    const HERE: Spot = Spot(300, 300);

    fn after(pointer: &mut Pointer, millis: u64, touches: &[Gesture]) -> Vec<Gesture> {
        pointer.begin_frame(Duration::from_millis(millis), 2.0);
        touches.iter().filter_map(|&it| pointer.touch(it)).collect()
    }

    #[test]
    fn a_finger_clicks_only_if_it_neither_swipes_nor_rests() {
        let (pointer, lift) = (&mut Pointer::default(), Lift(Some(1)));
        let wobble = [Touch(1, HERE), Slide(1, Spot(308, 295)), lift];
        assert_eq!(after(pointer, 0, &wobble), [Click(HERE)]);
        let swipe = [Touch(1, HERE), Slide(1, Spot(300, 170)), Slide(1, HERE), lift];
        assert_eq!(after(pointer, 0, &swipe), [Swipe(3), Swipe(-3)]);
        after(pointer, 0, &[Touch(1, HERE)]);
        assert_eq!(after(pointer, 2_000, &[lift]), []);
    }

    #[test]
    fn a_double_tap_or_a_held_finger_does_not_reach_the_next_screen() {
        let (pointer, tap) = (&mut Pointer::default(), |at| [Touch(1, at), Lift(Some(1))]);
        assert_eq!(after(pointer, 0, &[tap(HERE), tap(HERE)].concat()), [Click(HERE); 2]);
        after(pointer, 0, &[Touch(2, Spot(9, 9))]);
        pointer.on_screen_change();
        assert_eq!(after(pointer, 200, &tap(Spot(310, 290))), []);
        assert_eq!(pointer.press_mouse(HERE), None);
        assert_eq!(after(pointer, 0, &[Lift(Some(2))]), []);
        assert_eq!(after(pointer, 0, &tap(Spot(300, 400))), [Click(Spot(300, 400))]);
        assert_eq!(after(pointer, 400, &tap(HERE)), [Click(HERE)]);
    }
}
