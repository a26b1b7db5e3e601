//! The input buffer, or jitter buffer: holds one seat's inputs from their arrival until their tick.

use std::collections::VecDeque;

use stompede_shared::{Input, Keys, Tick};

/// After this many ticks with no input from the client, its keys are released.
const INPUT_TIMEOUT: u32 = 15;

/// Yields exactly one input a tick, however many or few arrive. The server never waits and never
/// rewinds.
#[derive(Default)]
pub(in crate::room) struct InputBuffer {
    /// Sorted by tick.
    waiting: VecDeque<(Tick, Input)>,
    /// The next tick's input, into which due inputs are merged.
    next: Input,
    silent_ticks: u32,
    sender: Sender,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Sender {
    /// A binary client, which sends an input for every tick.
    #[default]
    EveryTick,
    /// A JSON client or a computer player, which sends an input only when its keys change.
    OnChange,
    Disconnected,
}

impl InputBuffer {
    /// Returns a buffer for a sender whose silence means that its keys have not changed.
    pub(in crate::room) fn on_change() -> InputBuffer {
        InputBuffer { sender: Sender::OnChange, ..InputBuffer::default() }
    }

    /// Releases all keys, and marks the sender as disconnected.
    pub(in crate::room) fn disconnect(&mut self) {
        let silent_ticks = self.ticks_without_input();
        *self =
            InputBuffer { sender: Sender::Disconnected, silent_ticks, ..InputBuffer::default() };
    }

    pub(in crate::room) fn is_disconnected(&self) -> bool {
        self.sender == Sender::Disconnected
    }

    /// Returns the ticks since an input last arrived, or 0 while any is still buffered.
    pub(in crate::room) fn ticks_without_input(&self) -> u32 {
        if self.sender == Sender::OnChange || !self.waiting.is_empty() {
            0
        } else {
            self.silent_ticks
        }
    }

    pub(in crate::room) fn push(&mut self, tick: Tick, input: Input) {
        self.waiting.push_back((tick, input));
        self.silent_ticks = 0;
    }

    /// Holds exactly these keys from the next tick on.
    pub(in crate::room) fn hold(&mut self, keys: Keys) {
        self.next.hold(keys);
    }

    /// Early inputs wait, late ones merge and keep their presses, and a missing one repeats the
    /// held keys.
    pub(in crate::room) fn take(&mut self, tick: Tick) -> Input {
        while let Some((_, input)) = self.waiting.pop_front_if(|(meant_for, _)| *meant_for <= tick)
        {
            self.next = self.next.then(input);
        }
        if self.ticks_without_input() >= INPUT_TIMEOUT {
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
        let mut buffer = InputBuffer::default();
        buffer.push(Tick(3), pressing(Keys::RIGHT));
        assert_eq!(buffer.take(Tick(2)), Input::default());
        assert_eq!(buffer.take(Tick(3)), pressing(Keys::RIGHT));
    }

    #[test]
    fn late_inputs_merge_into_one_tick_and_keep_their_presses() {
        let mut buffer = InputBuffer::default();
        buffer.push(Tick(1), pressing(Keys::JUMP));
        buffer.push(Tick(2), Input::holding(Keys::LEFT));
        assert_eq!(buffer.take(Tick(9)), pressing(Keys::JUMP).then(Input::holding(Keys::LEFT)));
        assert_eq!(buffer.take(Tick(10)), Input::holding(Keys::LEFT));
    }

    #[test]
    fn held_keys_repeat_without_their_press_and_lapse_after_15_ticks() {
        let mut buffer = InputBuffer::default();
        buffer.push(Tick(1), pressing(Keys::JUMP));
        assert_eq!(buffer.take(Tick(1)), pressing(Keys::JUMP));
        for tick in 2..=15 {
            assert_eq!(buffer.take(Tick(tick)), Input::holding(Keys::JUMP));
        }
        assert_eq!(buffer.take(Tick(16)), Input::default());
    }
}
