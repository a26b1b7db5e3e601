//! A pad's buttons, axes and hats by their numbers, before any mapping.

use std::collections::{BTreeMap, BTreeSet};

/// The bits of a hat, for the negative and the positive direction of each axis. They are SDL's.
pub(super) const HAT_BITS: [[u8; 2]; 2] = [[8, 2], [1, 4]];

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct RawState {
    /// Those that are down.
    pub(super) buttons: BTreeSet<u32>,
    /// From -1 to 1. Some drivers know nothing of an axis until it has moved.
    pub(super) axes: BTreeMap<u32, f32>,
    pub(super) hats: BTreeMap<u32, u8>,
}

/// One of a pad's buttons, or a direction of one of its hats or axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Button(u32),
    /// Holds the hat's number and the direction's bit.
    Hat(u32, u8),
    /// The travel of an axis between two of -1, 0 and 1.
    Axis {
        number: u32,
        from: i8,
        to: i8,
    },
}

impl Source {
    pub(super) fn whole_axis(number: u32) -> Source {
        Source::Axis { number, from: -1, to: 1 }
    }
}

impl RawState {
    #[cfg(any(test, not(target_family = "wasm")))]
    pub(super) fn set_button(&mut self, number: u32, is_down: bool) {
        match is_down {
            true => self.buttons.insert(number),
            false => self.buttons.remove(&number),
        };
    }

    pub(super) fn axis(&self, number: u32) -> f32 {
        self.axes.get(&number).copied().unwrap_or(0.0)
    }

    /// How far a source is pressed, from 0 to 1. `None` if an axis is outside the source's range.
    pub(super) fn level(&self, source: Source) -> Option<f32> {
        match source {
            Source::Button(number) => Some(self.buttons.contains(&number).into()),
            Source::Hat(number, bit) => {
                Some(self.hats.get(&number).is_some_and(|it| it & bit != 0).into())
            }
            Source::Axis { number, from, to } => {
                let level = (self.axis(number) - f32::from(from)) / f32::from(to - from);
                (0.0..=1.0).contains(&level).then_some(level)
            }
        }
    }

    /// The buttons and the directions of hats that are down.
    pub(super) fn switches(&self) -> impl Iterator<Item = Source> {
        let hats = self.hats.iter().flat_map(|(&number, &held)| {
            let bits = HAT_BITS.as_flattened().iter().filter(move |&&bit| held & bit != 0);
            bits.map(move |&bit| Source::Hat(number, bit))
        });
        self.buttons.iter().copied().map(Source::Button).chain(hats)
    }

    /// The first of [`RawState::switches`] that was up in an earlier state.
    pub(super) fn pressed_since(&self, earlier: &RawState) -> Option<Source> {
        self.switches().find(|&it| earlier.level(it) == Some(0.0))
    }
}
