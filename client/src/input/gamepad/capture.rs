//! Tells which of a pad's numbered buttons, axes and hats the player has just used.
//!
//! A button or a hat counts as it goes down. An axis counts once it is back at rest, since only
//! that tells a stick from a trigger that rests at one end.

use std::collections::BTreeMap;
use std::time::Duration;

use super::raw_state::{RawState, Source};

/// An axis that is within this distance of a value is at that value.
const TOLERANCE: f32 = 0.3;
/// An axis that goes this far from its rest has been used.
const MIN_TRAVEL: f32 = 0.6;
/// Axes that stay still for this long are not just passing through.
const SETTLING_TIME: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(super) struct Capture {
    /// The last result, until it has been released.
    held: Option<Source>,
    /// It is `None` until the pad has settled after the last result, so that a trigger that is both a
    /// button and an axis counts once.
    rest: Option<RawState>,
    /// The least and the greatest value of each axis since then.
    extremes: BTreeMap<u32, [f32; 2]>,
    /// The state in which an axis last moved, and the time since.
    last_move: (RawState, Duration),
}

impl Capture {
    /// Takes one frame's `states`. `expects_direction` says that a trigger is unlikely.
    pub(super) fn update(
        &mut self,
        states: &[RawState],
        elapsed: Duration,
        expects_direction: bool,
    ) -> Option<Source> {
        self.last_move.1 += elapsed;
        let mut source = None;
        for state in states {
            source = source.or(self.observe(state));
        }
        source.or_else(|| {
            let axis = self.returned_axis(states.last()?, expects_direction)?;
            self.rest = None;
            Some(axis)
        })
    }

    fn observe(&mut self, state: &RawState) -> Option<Source> {
        let has_moved = |(&axis, value): (&u32, &f32)| {
            (value - self.last_move.0.axis(axis)).abs() > TOLERANCE / 2.0
        };
        if state.axes.iter().any(has_moved) {
            self.last_move = (state.clone(), Duration::ZERO);
        }
        self.held.take_if(|it| state.level(*it) == Some(0.0));
        let Some(rest) = &mut self.rest else {
            if self.held.is_none() && self.last_move.1 >= SETTLING_TIME {
                (self.rest, self.extremes) = (Some(state.clone()), BTreeMap::new());
            }
            return None;
        };
        if let Some(source) = state.pressed_since(rest) {
            (self.held, self.rest) = (Some(source), None);
            return Some(source);
        }
        rest.buttons.clone_from(&state.buttons);
        rest.hats.clone_from(&state.hats);
        for (&axis, &value) in &state.axes {
            let [least, greatest] = self.extremes.entry(axis).or_insert([value; 2]);
            (*least, *greatest) = (least.min(value), greatest.max(value));
        }
        None
    }

    /// Of the axes that have been used and are back at rest, the one that went furthest.
    fn returned_axis(&self, state: &RawState, expects_direction: bool) -> Option<Source> {
        let rest = self.rest.as_ref().filter(|_| self.last_move.1 >= SETTLING_TIME)?;
        let returned = self.extremes.iter().filter_map(|(&number, &[least, greatest])| {
            let (mut from, now) = (rest.axis(number), state.axis(number));
            // In some drivers a trigger reads 0 until it first moves, and only then rests at -1.
            if from == 0.0 && greatest > MIN_TRAVEL && now < TOLERANCE - 1.0 && !expects_direction {
                from = -1.0;
            }
            let to = if greatest - from > from - least { greatest } else { least };
            let (travel, is_back) = ((to - from).abs(), (now - from).abs() < TOLERANCE);
            let [from, to] = [from, to].map(|it| it.round() as i8);
            (is_back && travel > MIN_TRAVEL && from != to)
                .then_some((travel, Source::Axis { number, from, to }))
        });
        returned.max_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
    }
}
