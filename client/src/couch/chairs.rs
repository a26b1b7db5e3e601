//! Which device each player in this window holds.

use stompede_shared::protocol::Chair;

use super::device::Device;
use crate::input::{KeyboardPart, PadId};

const WHOLE_KEYBOARD: Device = Device::Keyboard(KeyboardPart::Whole);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Slot {
    #[default]
    Empty,
    /// The player has a seat but no device. They get the next free device that is used.
    Unassigned,
    Assigned(Device),
}

#[derive(Clone, Debug)]
pub(super) struct Chairs([Slot; Chair::ALL.len()]);

impl Chairs {
    /// Creates chairs for `count` players who have no devices yet.
    fn new(count: usize) -> Chairs {
        Chairs(Chair::ALL.map(|it| if it.index() < count { Slot::Unassigned } else { Slot::Empty }))
    }

    /// Creates chairs for `count` players, the first of whom hold `devices`.
    pub(super) fn with_devices(count: usize, devices: &[Option<Device>]) -> Chairs {
        let mut chairs = Chairs::new(count.max(devices.len()));
        for (slot, device) in chairs.0.iter_mut().zip(devices) {
            *slot = device.map_or(Slot::Unassigned, Slot::Assigned);
        }
        Chair::ALL.into_iter().skip(count).for_each(|chair| chairs.vacate(chair));
        chairs
    }

    /// Makes the occupied chairs match the session's seats, which a reloaded page may have got
    /// back.
    pub(super) fn sync_with_seats(&mut self, is_seated: impl Fn(Chair) -> bool) {
        for chair in Chair::ALL {
            match (self.0[chair.index()], is_seated(chair)) {
                (Slot::Empty, true) => self.0[chair.index()] = Slot::Unassigned,
                (_, false) => self.vacate(chair),
                _ => {}
            }
        }
    }

    /// The device of each player, in order of chair.
    pub(super) fn devices(&self) -> impl Iterator<Item = Option<Device>> {
        Chair::ALL
            .into_iter()
            .filter(|it| self.0[it.index()] != Slot::Empty)
            .map(|it| self.device(it))
    }

    /// Whether [`Chairs::add_on_keyboard`] would find room.
    pub(super) fn has_room_on_keyboard(&self) -> bool {
        self.clone().add_on_keyboard(KeyboardPart::Left).is_some()
    }

    pub(super) fn device(&self, chair: Chair) -> Option<Device> {
        match self.0[chair.index()] {
            Slot::Assigned(device) => Some(device),
            Slot::Empty | Slot::Unassigned => None,
        }
    }

    pub(super) fn chair_of(&self, device: Device) -> Option<Chair> {
        self.first(Slot::Assigned(device))
    }

    /// The parts into which the keyboard is divided: the whole of it, or two halves.
    pub(super) fn keyboard_parts(&self) -> &'static [KeyboardPart] {
        match self.chair_of(Device::Keyboard(KeyboardPart::Left)) {
            Some(_) => &[KeyboardPart::Left, KeyboardPart::Right],
            None => &[KeyboardPart::Whole],
        }
    }

    /// Gives a free device to a player who has none.
    pub(super) fn assign(&mut self, device: Device) -> Option<Chair> {
        self.put(device, Slot::Unassigned)
    }

    /// Gives a free device to a player who has none, or else to a new player on an empty chair.
    pub(super) fn add(&mut self, device: Device) -> Option<Chair> {
        self.assign(device).or_else(|| self.put(device, Slot::Empty))
    }

    /// Puts one more player on the keyboard. If someone has it already, they keep the half `kept`.
    pub(super) fn add_on_keyboard(&mut self, kept: KeyboardPart) -> Option<Chair> {
        if self.keyboard_parts().len() > 1 {
            return None;
        }
        let Some(owner) = self.chair_of(WHOLE_KEYBOARD).or_else(|| self.assign(WHOLE_KEYBOARD))
        else {
            return self.add(WHOLE_KEYBOARD);
        };
        let other_half =
            if kept == KeyboardPart::Left { KeyboardPart::Right } else { KeyboardPart::Left };
        let added = self.add(Device::Keyboard(other_half))?;
        self.0[owner.index()] = Slot::Assigned(Device::Keyboard(kept));
        Some(added)
    }

    /// The first player who has no device.
    pub(super) fn first_unassigned(&self) -> Option<Chair> {
        self.first(Slot::Unassigned)
    }

    /// The chair that holds this device, or else the one that would get it.
    pub(super) fn chair_for(&self, device: Device) -> Chair {
        let chair = self.chair_of(device).or(self.first_unassigned()).or(self.first(Slot::Empty));
        chair.unwrap_or_default()
    }

    /// Finds the first player whose pad is unplugged, unassigns that pad and returns their chair.
    pub(super) fn remove_unplugged_pad(
        &mut self,
        is_plugged_in: impl Fn(PadId) -> bool,
    ) -> Option<Chair> {
        let is_gone = |device| matches!(device, Some(Device::Pad(id)) if !is_plugged_in(id));
        let chair = Chair::ALL.into_iter().find(|&chair| is_gone(self.device(chair)))?;
        self.0[chair.index()] = Slot::Unassigned;
        Some(chair)
    }

    /// Removes a player. If they shared the keyboard, the other player gets all of it.
    pub(super) fn vacate(&mut self, chair: Chair) {
        if let Slot::Assigned(Device::Keyboard(_)) = std::mem::take(&mut self.0[chair.index()]) {
            let others =
                self.0.iter_mut().filter(|it| matches!(it, Slot::Assigned(Device::Keyboard(_))));
            others.for_each(|slot| *slot = Slot::Assigned(WHOLE_KEYBOARD));
        }
    }

    fn put(&mut self, device: Device, onto: Slot) -> Option<Chair> {
        let chair = self.first(onto)?;
        self.0[chair.index()] = Slot::Assigned(device);
        Some(chair)
    }

    fn first(&self, slot: Slot) -> Option<Chair> {
        Chair::ALL.into_iter().find(|chair| self.0[chair.index()] == slot)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn pad(number: usize) -> Device {
        Device::Pad(PadId(number))
    }

    #[test]
    fn the_first_device_is_the_first_players_and_three_more_can_join() {
        let mut chairs = Chairs::new(1);
        assert_eq!(chairs.assign(pad(7)), Some(Chair::ALL[0]));
        assert_eq!(chairs.assign(pad(8)), None);
        let added =
            [pad(8), WHOLE_KEYBOARD, pad(9), pad(10)].map(|it| chairs.add(it).map(Chair::index));
        assert_eq!(added, [Some(1), Some(2), Some(3), None]);
        assert_eq!(chairs.add_on_keyboard(KeyboardPart::Left), None);
        assert_eq!(chairs.keyboard_parts(), [KeyboardPart::Whole]);
    }

    #[test]
    fn players_who_began_together_get_devices_before_anyone_is_added() {
        let mut chairs = Chairs::new(3);
        assert_eq!(chairs.add(pad(0)), Some(Chair::ALL[0]));
        assert_eq!(chairs.add_on_keyboard(KeyboardPart::Left), Some(Chair::ALL[2]));
        assert_eq!((chairs.first_unassigned(), chairs.add(pad(1))), (None, Some(Chair::ALL[3])));
    }

    #[test]
    fn the_next_game_has_the_same_devices_and_a_whole_keyboard_if_one_half_stays_away() {
        let held = [
            Some(Device::Keyboard(KeyboardPart::Right)),
            Some(pad(3)),
            Some(Device::Keyboard(KeyboardPart::Left)),
        ];
        assert!(Chairs::with_devices(4, &held).devices().eq(held.into_iter().chain([None])));
        assert!(Chairs::with_devices(2, &held).devices().eq([Some(WHOLE_KEYBOARD), held[1]]));
    }

    #[test]
    fn a_player_whose_pad_is_unplugged_keeps_their_chair_for_the_next_one() {
        let mut chairs = Chairs::new(1);
        chairs.assign(WHOLE_KEYBOARD);
        let chair = chairs.add(pad(0));
        assert_eq!(chairs.remove_unplugged_pad(|_| false), chair);
        assert_eq!(chairs.remove_unplugged_pad(|_| false), None);
        assert_eq!(chairs.assign(pad(1)), chair);
    }

    #[test]
    fn the_keyboard_is_halved_for_a_second_player_and_whole_again_when_either_leaves() {
        let mut chairs = Chairs::new(1);
        let second = chairs.add_on_keyboard(KeyboardPart::Right).unwrap();
        assert_eq!(chairs.device(Chair::ALL[0]), Some(Device::Keyboard(KeyboardPart::Right)));
        assert_eq!(chairs.device(second), Some(Device::Keyboard(KeyboardPart::Left)));
        assert_eq!(chairs.add_on_keyboard(KeyboardPart::Right), None);
        chairs.vacate(Chair::ALL[0]);
        assert_eq!(chairs.device(second), Some(WHOLE_KEYBOARD));
    }
}
