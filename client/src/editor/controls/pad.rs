//! The cursor of a player with a pad, or with the right half of a shared keyboard. It steps from cell
//! to cell, or from button to button.

use std::time::Duration;

use stompede_shared::{Cell, Keys};

use super::Intent;
use crate::editor::action::Action;
use crate::editor::toolbar::Toolbar;

const REPEAT_DELAY: Duration = Duration::from_millis(220);
/// A held direction repeats at the first interval, and speeds up to the second.
const REPEAT_INTERVALS: [Duration; 2] = [Duration::from_millis(100), Duration::from_millis(28)];

#[derive(Default)]
pub(in crate::editor) struct PadCursor {
    /// The button that has the focus, while the cursor is not on the level.
    pub(in crate::editor) focus: Option<Action>,
    /// The key that is held on the level.
    dragging: Option<Keys>,
    wait: Duration,
    interval: Duration,
}

impl PadCursor {
    /// Jump paints, action erases, and run goes to the buttons and back.
    pub(in crate::editor) fn update(
        &mut self,
        held: Keys,
        pressed: Keys,
        cell: Cell,
        toolbar: &Toolbar,
        elapsed: Duration,
    ) -> Vec<Intent> {
        let step = self.step(held, pressed, elapsed);
        let mut intents = Vec::new();
        if let Some(focus) = self.focus {
            // The buttons at the bottom change with the tool.
            let focus = toolbar.button(focus).or(toolbar.buttons.first()).map(|it| it.action);
            self.focus =
                focus.and_then(|it| step.map_or(Some(it), |step| toolbar.neighbour(it, step)));
            if let Some(action) = self.focus.filter(|_| pressed.contains(Keys::JUMP)) {
                intents.push(Intent::Act(action));
                let repeats = matches!(
                    action,
                    Action::Group(_)
                        | Action::Undo
                        | Action::Redo
                        | Action::Zoom(_)
                        | Action::Mirror
                );
                self.focus = self.focus.filter(|_| repeats);
            }
            self.focus.take_if(|_| pressed.contains(Keys::RUN) || pressed.contains(Keys::ACTION));
            return intents;
        }
        if step.is_some() || pressed != Keys::NONE {
            let Cell { x, y } = step.map_or(cell, |(right, down)| cell.offset(right, down));
            intents.push(Intent::Point([x, y].map(|it| f64::from(it) + 0.5)));
        }
        if self.dragging.is_none() {
            self.dragging = [Keys::JUMP, Keys::ACTION].into_iter().find(|&it| pressed.contains(it));
            intents.extend(self.dragging.map(|key| Intent::Press { erases: key == Keys::ACTION }));
        }
        intents.extend(self.dragging.take_if(|key| !held.contains(*key)).map(|_| Intent::Release));
        if pressed.contains(Keys::RUN) && self.dragging.is_none() {
            let is_start = |it: &Action| matches!(it, Action::Piece(_) | Action::Operate(_));
            let bottom = || toolbar.buttons.iter().filter(|it| is_start(&it.action));
            self.focus = bottom().find(|it| it.is_on).or(bottom().next()).map(|it| it.action);
        }
        intents
    }

    fn step(&mut self, held: Keys, pressed: Keys, elapsed: Duration) -> Option<(i32, i32)> {
        let way = |keys: Keys| {
            let along =
                |less, more| i32::from(keys.contains(more)) - i32::from(keys.contains(less));
            Some((along(Keys::LEFT, Keys::RIGHT), along(Keys::UP, Keys::DOWN)))
                .filter(|&it| it != (0, 0))
        };
        if let Some(step) = way(pressed) {
            (self.wait, self.interval) = (REPEAT_DELAY, REPEAT_INTERVALS[0]);
            return Some(step);
        }
        self.wait = self.wait.saturating_sub(elapsed);
        let step = way(held).filter(|_| self.wait.is_zero())?;
        self.wait = self.interval;
        if self.focus.is_none() {
            self.interval = self.interval.mul_f64(0.88).max(REPEAT_INTERVALS[1]);
        }
        Some(step)
    }
}
