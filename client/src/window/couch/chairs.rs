//! Which device each player in this window holds.

use stompede_shared::protocol::Chair;

use crate::window::keyboard::Share;
use crate::window::pads::PadId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::window) enum Device {
    Keyboard(Share),
    Pad(PadId),
}

const WHOLE_KEYBOARD: Device = Device::Keyboard(Share::Whole);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Place {
    #[default]
    Empty,
    /// A player has a seat, and the next free device to be used is theirs.
    Unmanned,
    Manned(Device),
}

#[derive(Clone, Debug)]
pub(super) struct Chairs([Place; Chair::ALL.len()]);

impl Chairs {
    /// With this many players, who have yet to pick up their devices.
    fn taken_by(count: usize) -> Chairs {
        Chairs(Chair::ALL.map(|it| if it.index() < count { Place::Unmanned } else { Place::Empty }))
    }

    /// The same, with the first of them holding these.
    pub(super) fn taken_with(count: usize, devices: &[Option<Device>]) -> Chairs {
        let mut chairs = Chairs::taken_by(count.max(devices.len()));
        for (place, device) in chairs.0.iter_mut().zip(devices) {
            *place = device.map_or(Place::Unmanned, Place::Manned);
        }
        Chair::ALL.into_iter().skip(count).for_each(|chair| chairs.empty(chair));
        chairs
    }

    /// Takes over the seats that a reloaded page has got back.
    pub(super) fn match_seats(&mut self, is_seated: impl Fn(Chair) -> bool) {
        for chair in Chair::ALL {
            match (self.0[chair.index()], is_seated(chair)) {
                (Place::Empty, true) => self.0[chair.index()] = Place::Unmanned,
                (_, false) => self.empty(chair),
                _ => {}
            }
        }
    }

    /// What each player holds.
    pub(super) fn devices(&self) -> impl Iterator<Item = Option<Device>> {
        Chair::ALL
            .into_iter()
            .filter(|it| self.0[it.index()] != Place::Empty)
            .map(|it| self.device(it))
    }

    /// Whether [`Chairs::add_on_the_keyboard`] would find room.
    pub(super) fn has_room_on_the_keyboard(&self) -> bool {
        self.clone().add_on_the_keyboard(Share::Left).is_some()
    }

    pub(super) fn device(&self, chair: Chair) -> Option<Device> {
        match self.0[chair.index()] {
            Place::Manned(device) => Some(device),
            Place::Empty | Place::Unmanned => None,
        }
    }

    pub(super) fn chair_of(&self, device: Device) -> Option<Chair> {
        self.first(Place::Manned(device))
    }

    /// The keyboard as one device, or as two.
    pub(super) fn keyboard(&self) -> &'static [Share] {
        match self.chair_of(Device::Keyboard(Share::Left)) {
            Some(_) => &[Share::Left, Share::Right],
            None => &[Share::Whole],
        }
    }

    /// Gives a free device to a player who has none.
    pub(super) fn hand_over(&mut self, device: Device) -> Option<Chair> {
        self.put(device, Place::Unmanned)
    }

    /// The same, or if all have one, to an empty chair.
    pub(super) fn add(&mut self, device: Device) -> Option<Chair> {
        self.hand_over(device).or_else(|| self.put(device, Place::Empty))
    }

    /// Puts one more player on the keyboard. If someone has it already, they keep the half `kept`.
    pub(super) fn add_on_the_keyboard(&mut self, kept: Share) -> Option<Chair> {
        if self.keyboard().len() > 1 {
            return None;
        }
        let Some(owner) = self.chair_of(WHOLE_KEYBOARD).or_else(|| self.hand_over(WHOLE_KEYBOARD))
        else {
            return self.add(WHOLE_KEYBOARD);
        };
        let added = self.add(Device::Keyboard(if kept == Share::Left {
            Share::Right
        } else {
            Share::Left
        }))?;
        self.0[owner.index()] = Place::Manned(Device::Keyboard(kept));
        Some(added)
    }

    /// The first player who has no device.
    pub(super) fn unmanned(&self) -> Option<Chair> {
        self.first(Place::Unmanned)
    }

    /// Takes away the pads that are gone, and gives the first player who has lost theirs.
    pub(super) fn keep_pads(&mut self, is_plugged_in: impl Fn(PadId) -> bool) -> Option<Chair> {
        let is_gone = |device| matches!(device, Some(Device::Pad(id)) if !is_plugged_in(id));
        let chair = Chair::ALL.into_iter().find(|&chair| is_gone(self.device(chair)))?;
        self.0[chair.index()] = Place::Unmanned;
        Some(chair)
    }

    /// Whoever shared the keyboard with that player gets all of it.
    pub(super) fn empty(&mut self, chair: Chair) {
        if let Place::Manned(Device::Keyboard(_)) = std::mem::take(&mut self.0[chair.index()]) {
            let others =
                self.0.iter_mut().filter(|it| matches!(it, Place::Manned(Device::Keyboard(_))));
            others.for_each(|place| *place = Place::Manned(WHOLE_KEYBOARD));
        }
    }

    fn put(&mut self, device: Device, onto: Place) -> Option<Chair> {
        let chair = self.first(onto)?;
        self.0[chair.index()] = Place::Manned(device);
        Some(chair)
    }

    fn first(&self, place: Place) -> Option<Chair> {
        Chair::ALL.into_iter().find(|chair| self.0[chair.index()] == place)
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
        let mut chairs = Chairs::taken_by(1);
        assert_eq!(chairs.hand_over(pad(7)), Some(Chair::ALL[0]));
        assert_eq!(chairs.hand_over(pad(8)), None);
        let added =
            [pad(8), WHOLE_KEYBOARD, pad(9), pad(10)].map(|it| chairs.add(it).map(Chair::index));
        assert_eq!(added, [Some(1), Some(2), Some(3), None]);
        assert_eq!(chairs.add_on_the_keyboard(Share::Left), None);
        assert_eq!(chairs.keyboard(), [Share::Whole]);
    }

    #[test]
    fn players_who_began_together_get_devices_before_anyone_is_added() {
        let mut chairs = Chairs::taken_by(3);
        assert_eq!(chairs.add(pad(0)), Some(Chair::ALL[0]));
        assert_eq!(chairs.add_on_the_keyboard(Share::Left), Some(Chair::ALL[2]));
        assert_eq!((chairs.unmanned(), chairs.add(pad(1))), (None, Some(Chair::ALL[3])));
    }

    #[test]
    fn the_next_game_has_the_same_devices_and_a_whole_keyboard_if_one_half_stays_away() {
        let held = [
            Some(Device::Keyboard(Share::Right)),
            Some(pad(3)),
            Some(Device::Keyboard(Share::Left)),
        ];
        assert!(Chairs::taken_with(4, &held).devices().eq(held.into_iter().chain([None])));
        assert!(Chairs::taken_with(2, &held).devices().eq([Some(WHOLE_KEYBOARD), held[1]]));
    }

    #[test]
    fn a_player_whose_pad_is_unplugged_keeps_their_chair_for_the_next_one() {
        let mut chairs = Chairs::taken_by(1);
        chairs.hand_over(WHOLE_KEYBOARD);
        let chair = chairs.add(pad(0));
        assert_eq!(chairs.keep_pads(|_| false), chair);
        assert_eq!(chairs.keep_pads(|_| false), None);
        assert_eq!(chairs.hand_over(pad(1)), chair);
    }

    #[test]
    fn the_keyboard_is_halved_for_a_second_player_and_whole_again_when_either_leaves() {
        let mut chairs = Chairs::taken_by(1);
        let second = chairs.add_on_the_keyboard(Share::Right).unwrap();
        assert_eq!(chairs.device(Chair::ALL[0]), Some(Device::Keyboard(Share::Right)));
        assert_eq!(chairs.device(second), Some(Device::Keyboard(Share::Left)));
        assert_eq!(chairs.add_on_the_keyboard(Share::Right), None);
        chairs.empty(Chair::ALL[0]);
        assert_eq!(chairs.device(second), Some(WHOLE_KEYBOARD));
    }
}
