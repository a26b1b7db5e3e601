//! Turns mouse and touch input into clicks, drags and swipes. It drops the second click of a double
//! click if the first changed the screen.

use std::collections::BTreeMap;
use std::time::Duration;

use super::ui_event::UiEvent;
use crate::geometry::ScreenPoint;

/// A finger that moves less than this many points is tapping.
pub(super) const TAP_SLOP: f32 = 10.0;
/// A finger that stays down for longer than this is not tapping.
const MAX_TAP_TIME: Duration = Duration::from_millis(1_500);
/// The points that a finger moves to scroll by one row.
const SWIPE_STEP: f32 = 20.0;
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);
/// In points.
const DOUBLE_CLICK_DISTANCE: f32 = 20.0;

#[derive(Clone, Copy)]
enum Motion {
    Still,
    Horizontal,
    /// Holds the number of rows that it has scrolled so far.
    Vertical(isize),
}

struct Finger {
    start: ScreenPoint,
    since: Duration,
    motion: Motion,
}

#[derive(Default)]
pub(super) struct Pointer {
    now: Duration,
    /// Screen pixels to a point.
    dpi_scale: f32,
    fingers: BTreeMap<u64, Finger>,
    /// Where the held mouse button went down.
    mouse_start: Option<ScreenPoint>,
    /// The latest click and its time.
    last_click: Option<(ScreenPoint, Duration)>,
    /// The click that last changed the screen, and its time.
    blocking_click: Option<(ScreenPoint, Duration)>,
}

impl Pointer {
    pub(super) fn begin_frame(&mut self, elapsed: Duration, dpi_scale: f32) {
        (self.now, self.dpi_scale) = (self.now + elapsed, dpi_scale);
    }

    /// Stops held fingers, and a repeat of the last click, from acting on the new screen.
    pub(super) fn on_screen_change(&mut self) {
        (self.blocking_click, self.mouse_start) = (self.last_click, None);
        self.fingers.clear();
    }

    pub(super) fn press_mouse(&mut self, point: ScreenPoint) -> Option<UiEvent> {
        self.click(point).inspect(|_| self.mouse_start = Some(point))
    }

    pub(super) fn release_mouse(&mut self) {
        self.mouse_start = None;
    }

    pub(super) fn move_mouse(&self, point: ScreenPoint) -> UiEvent {
        self.mouse_start.map_or(UiEvent::Hover(point), |start| UiEvent::Drag(start, point))
    }

    /// Returns the click, drag or swipe that a touch event causes. A tap clicks when it ends.
    pub(super) fn touch(&mut self, event: UiEvent) -> Option<UiEvent> {
        match event {
            UiEvent::TouchStart(id, start) => {
                self.fingers.insert(id, Finger { start, since: self.now, motion: Motion::Still });
                None
            }
            UiEvent::TouchMove(id, point) => {
                self.fingers.get_mut(&id)?.slide(point, self.dpi_scale)
            }
            UiEvent::TouchEnd(Some(id)) => {
                let Finger { start, since, motion } = self.fingers.remove(&id)?;
                let is_tap = matches!(motion, Motion::Still) && self.now - since <= MAX_TAP_TIME;
                is_tap.then(|| self.click(start))?
            }
            _ => None,
        }
    }

    /// Forgets a finger that the system has taken over for a gesture of its own.
    pub(super) fn cancel(&mut self, id: u64) {
        self.fingers.remove(&id);
    }

    fn click(&mut self, point: ScreenPoint) -> Option<UiEvent> {
        let is_repeat = self.blocking_click.is_some_and(|(first, time)| {
            self.now - time < DOUBLE_CLICK_TIME
                && point.distance(first) < DOUBLE_CLICK_DISTANCE * self.dpi_scale
        });
        self.last_click = Some((point, self.now));
        (!is_repeat).then_some(UiEvent::Click(point))
    }
}

impl Finger {
    fn slide(&mut self, point: ScreenPoint, dpi_scale: f32) -> Option<UiEvent> {
        let (right, up) = (point.0 - self.start.0, self.start.1 - point.1);
        if matches!(self.motion, Motion::Still) && point.distance(self.start) > TAP_SLOP * dpi_scale
        {
            self.motion =
                if right.abs() > up.abs() { Motion::Horizontal } else { Motion::Vertical(0) };
        }
        match &mut self.motion {
            Motion::Still => None,
            Motion::Horizontal => Some(UiEvent::Drag(self.start, point)),
            Motion::Vertical(scrolled) => {
                let rows = (up as f32 / (SWIPE_STEP * dpi_scale)) as isize;
                Some(UiEvent::Swipe(rows - std::mem::replace(scrolled, rows)))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use UiEvent::*;

    const HERE: ScreenPoint = ScreenPoint(300, 300);

    fn after(pointer: &mut Pointer, millis: u64, touches: &[UiEvent]) -> Vec<UiEvent> {
        pointer.begin_frame(Duration::from_millis(millis), 2.0);
        touches.iter().filter_map(|&it| pointer.touch(it)).collect()
    }

    #[test]
    fn a_finger_clicks_only_if_it_neither_swipes_nor_rests() {
        let (pointer, lift) = (&mut Pointer::default(), TouchEnd(Some(1)));
        let wobble = [TouchStart(1, HERE), TouchMove(1, ScreenPoint(308, 295)), lift];
        assert_eq!(after(pointer, 0, &wobble), [Click(HERE)]);
        let swipe =
            [TouchStart(1, HERE), TouchMove(1, ScreenPoint(300, 170)), TouchMove(1, HERE), lift];
        assert_eq!(after(pointer, 0, &swipe), [Swipe(3), Swipe(-3)]);
        after(pointer, 0, &[TouchStart(1, HERE)]);
        assert_eq!(after(pointer, 2_000, &[lift]), []);
    }

    #[test]
    fn a_double_tap_or_a_held_finger_does_not_reach_the_next_screen() {
        let (pointer, tap) = (&mut Pointer::default(), |at| [TouchStart(1, at), TouchEnd(Some(1))]);
        assert_eq!(after(pointer, 0, &[tap(HERE), tap(HERE)].concat()), [Click(HERE); 2]);
        after(pointer, 0, &[TouchStart(2, ScreenPoint(9, 9))]);
        pointer.on_screen_change();
        assert_eq!(after(pointer, 200, &tap(ScreenPoint(310, 290))), []);
        assert_eq!(pointer.press_mouse(HERE), None);
        assert_eq!(after(pointer, 0, &[TouchEnd(Some(2))]), []);
        assert_eq!(after(pointer, 0, &tap(ScreenPoint(300, 400))), [Click(ScreenPoint(300, 400))]);
        assert_eq!(after(pointer, 400, &tap(HERE)), [Click(HERE)]);
    }
}
