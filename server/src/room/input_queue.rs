//! One seat's inputs, from their arrival to their tick.

use std::collections::VecDeque;

use stompede_shared::{Input, Keys, Tick};

/// After this many ticks without a word from the client, its keys are let go.
const LONGEST_SILENCE: u32 = 15;

/// Gives one input a tick, however many or few arrive. The server never waits and never rewinds.
#[derive(Default)]
pub(super) struct InputQueue {
    /// In order of tick.
    waiting: VecDeque<(Tick, Input)>,
    /// The next tick's input, so far.
    next: Input,
    silent_ticks: u32,
    source: Source,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Source {
    /// It sends keys for every tick.
    #[default]
    Steady,
    /// It speaks only when its keys change.
    Patient,
    /// Its socket is gone.
    Gone,
}

impl InputQueue {
    /// For a client that speaks only when its keys change.
    pub(super) fn patient() -> InputQueue {
        InputQueue { source: Source::Patient, ..InputQueue::default() }
    }

    /// Lets go of all keys, for good.
    pub(super) fn abandon(&mut self) {
        let silent_ticks = self.absence();
        *self = InputQueue { source: Source::Gone, silent_ticks, ..InputQueue::default() };
    }

    pub(super) fn is_abandoned(&self) -> bool {
        self.source == Source::Gone
    }

    /// The ticks since keys were last heard of, once there are none left to use.
    pub(super) fn absence(&self) -> u32 {
        if self.source == Source::Patient || !self.waiting.is_empty() {
            0
        } else {
            self.silent_ticks
        }
    }

    pub(super) fn push(&mut self, tick: Tick, input: Input) {
        self.waiting.push_back((tick, input));
        self.silent_ticks = 0;
    }

    /// Holds exactly these keys from the next tick on.
    pub(super) fn hold(&mut self, keys: Keys) {
        self.next.hold(keys);
    }

    /// Early inputs wait, late ones merge and keep their presses, and a missing one repeats the
    /// held keys.
    pub(super) fn take(&mut self, tick: Tick) -> Input {
        while let Some((_, input)) = self.waiting.pop_front_if(|(meant_for, _)| *meant_for <= tick)
        {
            self.next = self.next.then(input);
        }
        if self.absence() >= LONGEST_SILENCE {
            self.next.hold(Keys::NONE);
        }
        self.silent_ticks = self.silent_ticks.saturating_add(1);
        self.next.take()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pressing(keys: Keys) -> Input {
        let mut input = Input::default();
        input.hold(keys);
        input
    }

    #[test]
    fn an_early_input_waits_for_its_tick() {
        let mut queue = InputQueue::default();
        queue.push(Tick(3), pressing(Keys::RIGHT));
        assert_eq!(queue.take(Tick(2)), Input::default());
        assert_eq!(queue.take(Tick(3)), pressing(Keys::RIGHT));
    }

    #[test]
    fn late_inputs_merge_into_one_tick_and_keep_their_presses() {
        let mut queue = InputQueue::default();
        queue.push(Tick(1), pressing(Keys::JUMP));
        queue.push(Tick(2), Input::holding(Keys::LEFT));
        assert_eq!(queue.take(Tick(9)), pressing(Keys::JUMP).then(Input::holding(Keys::LEFT)));
        assert_eq!(queue.take(Tick(10)), Input::holding(Keys::LEFT));
    }

    #[test]
    fn held_keys_repeat_without_their_press_and_lapse_after_15_ticks() {
        let mut queue = InputQueue::default();
        queue.push(Tick(1), pressing(Keys::JUMP));
        assert_eq!(queue.take(Tick(1)), pressing(Keys::JUMP));
        for tick in 2..=15 {
            assert_eq!(queue.take(Tick(tick)), Input::holding(Keys::JUMP));
        }
        assert_eq!(queue.take(Tick(16)), Input::default());
    }
}
