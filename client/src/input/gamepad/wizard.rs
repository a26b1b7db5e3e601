//! Makes a mapping by asking for each control in turn. It needs nothing but the pad: once they are
//! known, A skips a control, B goes back and Start finishes.

use std::ops::Range;
use std::time::Duration;

use super::button::Button;
use super::capture::Capture;
use super::device::Gamepad;
use super::mapping::{Mapping, Target};
use super::raw_state::Source;

#[rustfmt::skip]
const STEPS: [Target; 20] = {
    use super::button::Button::*;
    use Target::{Button, HalfStick};
    [
        Button(South), Button(East), Button(Start),
        Button(Up), Button(Down), Button(Left), Button(Right),
        HalfStick(Up), HalfStick(Down), HalfStick(Left), HalfStick(Right),
        Button(West), Button(North), Button(Select), Button(LeftShoulder), Button(RightShoulder),
        Button(LeftTrigger), Button(RightTrigger), Button(LeftStick), Button(RightStick),
    ]
};
/// The steps of the D-pad and of the stick. Each is mapped or skipped as a whole.
const D_PAD: Range<usize> = 3..7;
const STICK: Range<usize> = 7..11;

/// What the player has done about the control that is asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Answer {
    Use(Source),
    Skip,
    Back,
    Finish,
    /// They have pressed something that is another control already.
    Taken,
}

#[derive(Default)]
pub(crate) struct Wizard {
    /// One for each step so far. A skipped step has `None`.
    sources: Vec<Option<Source>>,
    capture: Capture,
}

impl Wizard {
    /// The control that is asked for. It is `None` at the end.
    pub(crate) fn target(&self) -> Option<Target> {
        STEPS.get(self.sources.len()).copied()
    }

    /// The number of this step, and of all steps.
    pub(crate) fn progress(&self) -> [usize; 2] {
        [self.sources.len() + 1, STEPS.len()]
    }

    pub(crate) fn has(&self, target: Target) -> bool {
        self.mapped().any(|it| it.0 == target)
    }

    /// A, Start and the four directions are needed, so that every menu can be reached and used.
    pub(crate) fn can_skip(&self) -> bool {
        match self.target() {
            Some(Target::Button(Button::South | Button::Start)) | None => false,
            Some(Target::HalfStick(_)) => self.can_finish(),
            _ => true,
        }
    }

    pub(crate) fn can_finish(&self) -> bool {
        self.has(Target::Button(Button::Right)) || self.has(Target::HalfStick(Button::Right))
    }

    /// Reads one frame of the pad.
    pub(crate) fn listen(&mut self, gamepad: &Gamepad, elapsed: Duration) -> Option<Answer> {
        let source = self.capture.update(gamepad.states(), elapsed, self.group().is_some())?;
        Some(match self.mapped().find(|it| it.1 == source).map(|it| it.0) {
            None => Answer::Use(source),
            Some(Target::Button(Button::South)) if self.can_skip() => Answer::Skip,
            Some(Target::Button(Button::East)) => Answer::Back,
            Some(Target::Button(Button::Start)) if self.can_finish() => Answer::Finish,
            Some(_) => Answer::Taken,
        })
    }

    /// Returns the mapping once it is complete.
    pub(crate) fn apply(&mut self, answer: Answer) -> Option<Mapping> {
        match answer {
            Answer::Use(source) => self.sources.push(Some(source)),
            Answer::Skip => self.skip(),
            Answer::Back => {
                // A skipped group is gone back to as a whole.
                if self.sources.pop() == Some(None)
                    && let Some(group) = self.group()
                {
                    self.sources.truncate(group.start);
                }
            }
            Answer::Finish => (self.sources.len()..STEPS.len()).for_each(|_| self.skip()),
            Answer::Taken => {}
        }
        self.target().is_none().then(|| Mapping(self.mapped().collect()))
    }

    fn skip(&mut self) {
        let step = self.sources.len();
        let skipped = self.group().unwrap_or(step..step + 1);
        self.sources.truncate(skipped.start);
        self.sources.resize(skipped.end, None);
    }

    fn group(&self) -> Option<Range<usize>> {
        [D_PAD, STICK].into_iter().find(|it| it.contains(&self.sources.len()))
    }

    fn mapped(&self) -> impl Iterator<Item = (Target, Source)> {
        STEPS.into_iter().zip(&self.sources).filter_map(|(target, &source)| Some((target, source?)))
    }
}
