//! The players in this window: their keys on the way to the session, and their coming and going.

mod chairs;
mod company;

pub(super) use chairs::Device;
pub(super) use company::Company;

use std::collections::BTreeMap;

use macroquad::input::KeyCode;
use stompede_shared::protocol::Chair;
use stompede_shared::{Activity, Keys, Seat, World};

use super::desk::Desk;
use super::gestures::Gesture;
use super::keyboard::Share;
use super::pads::{Button, Pad};
use super::prompts::{Prompts, controls};
use crate::{Options, Session, Status};
use chairs::Chairs;

/// A nudged stick does not add a player.
const JOINING: [Keys; 3] = [Keys::JUMP, Keys::RUN, Keys::ACTION];

pub(super) struct Couch {
    /// The first player's. A window that only watches has none, and nobody can join in it.
    name: Option<String>,
    chairs: Chairs,
    /// Keys that were down in a menu or to join, and do not count until they are let go.
    stale: BTreeMap<Device, Keys>,
    /// The half of the keyboard that was last steered with, which its player keeps.
    favoured: Share,
    has_lost_a_pad: bool,
    has_joined: bool,
}

/// The keys that went down in a frame: each chair's, and those of any device.
#[derive(Clone, Copy, Default)]
pub(super) struct Presses {
    pub(super) by_chair: [Keys; Chair::ALL.len()],
    pub(super) all: Keys,
    /// A player's pad was pulled out.
    pub(super) unplugged: bool,
}

impl Couch {
    /// The desk's company, and the options that ask for their seats. With no name, all only watch.
    ///
    /// One who is alone may change devices between games, and has the pad that has just begun this
    /// one.
    pub(super) fn new(name: Option<&str>, desk: &Desk) -> (Couch, Options) {
        let Company { friends, devices } = &desk.company;
        let players = name.map_or(0, |_| 1 + friends);
        let starter = desk.pads().find(|(_, pad)| pad.is_some_and(Pad::is_in_use));
        let chairs = match devices.len() > 1 && players > 1 {
            true => Chairs::taken_with(players, devices),
            false => Chairs::taken_with(players, &[starter.map(|(id, _)| Device::Pad(id))]),
        };
        let names = Chair::ALL.into_iter().take(players).filter_map(|it| Some(name_on(it, name?)));
        let (name, stale) = (name.map(String::from), BTreeMap::new());
        let couch = Couch {
            name,
            chairs,
            stale,
            favoured: Share::Left,
            has_lost_a_pad: false,
            has_joined: false,
        };
        (couch, names.fold(Options::spectator(), Options::and_player))
    }

    /// Hands one frame of every device to the session. Under a menu, all keys are up.
    pub(super) fn steer(
        &mut self,
        desk: &mut Desk,
        session: &mut Session,
        is_in_menu: bool,
    ) -> Presses {
        let unplugged = self.mind_the_chairs(desk, session);
        let menu_keys = Vec::from_iter(self.chat_keys(desk).chain([KeyCode::Escape]));
        let keyboard = self.chairs.keyboard().iter();
        let keyboard = keyboard.map(|&share| {
            // A touch screen stands in for the keyboard, and brings no player of its own.
            let (keys, touched) = (desk.preferences.layout(share).keys(), desk.ui.touch.pad.keys());
            let touched = if share == Share::Right { Default::default() } else { touched };
            (Device::Keyboard(share), (keys.0 | touched.0, keys.1 | touched.1))
        });
        let pads = desk
            .pads()
            .map(|(id, pad)| (Device::Pad(id), pad.map(|it| it.keys()).unwrap_or_default()));
        let (devices, mut presses) =
            (Vec::from_iter(keyboard.chain(pads)), Presses { unplugged, ..Presses::default() });
        self.stale.retain(|known, _| devices.iter().any(|(device, _)| device == known));
        for (device, (down, pressed)) in devices {
            // A key that was let go and pressed again is up in the first, and a tap is down in the
            // second.
            let states = [down.without(pressed), down | pressed, down];
            let stale = self.stale.get(&device).copied().unwrap_or(Keys::JUMP | Keys::ACTION);
            let mut stale =
                if is_in_menu { states[1] } else { stale.without(stale.without(states[0])) };
            let live = states[1].without(stale);
            let respawns = !is_in_menu && has_pressed_respawn(device, desk, &menu_keys);
            let chair = self.chairs.chair_of(device);
            let chair = chair.or_else(|| {
                self.chairs.hand_over(Some(device).filter(|_| live != Keys::NONE || respawns)?)
            });
            if let Some(chair) = chair {
                states.into_iter().for_each(|keys| session.set_keys_of(chair, keys.without(stale)));
                presses.by_chair[chair.index()] = pressed.without(stale);
                if respawns && can_respawn(session) {
                    session.respawn(chair);
                }
            } else if JOINING.iter().any(|&key| pressed.without(stale).contains(key)) {
                self.welcome(|chairs| chairs.add(device), desk, session);
                stale = states[1];
            }
            presses.all |= pressed.without(stale);
            self.stale.insert(device, stale);
        }
        presses
    }

    /// F1, and T unless someone plays with it.
    pub(super) fn chat_keys(&self, desk: &Desk) -> impl Iterator<Item = KeyCode> + use<> {
        [KeyCode::F1].into_iter().chain((!self.plays_with(KeyCode::T, desk)).then_some(KeyCode::T))
    }

    /// True if a pad has just been unplugged.
    fn mind_the_chairs(&mut self, desk: &mut Desk, session: &mut Session) -> bool {
        if *session.status() == Status::Playing && !std::mem::replace(&mut self.has_joined, true) {
            self.chairs.match_seats(|chair| session.has_player_on(chair));
        }
        while let Some((chair, reason)) = session.poll_refusal() {
            self.chairs.empty(chair);
            desk.announce(format!("Player {} cannot join: {reason}.", chair.index() + 1));
        }
        let unplugged = self.chairs.keep_pads(|id| desk.pads().any(|(other, _)| other == id));
        unplugged.into_iter().for_each(|chair| session.set_keys_of(chair, Keys::NONE));
        self.has_lost_a_pad |= unplugged.is_some();
        if self.name.is_some() {
            let devices = Vec::from_iter(self.chairs.devices());
            desk.company = Company { friends: devices.len().saturating_sub(1), devices };
        }
        for half in [Share::Left, Share::Right] {
            let (_, pressed) = desk.preferences.layout(half).keys();
            if pressed.contains(Keys::LEFT) || pressed.contains(Keys::RIGHT) {
                self.favoured = half;
            }
        }
        unplugged.is_some()
    }

    pub(super) fn add_on_the_keyboard(&mut self, desk: &mut Desk, session: &mut Session) {
        let kept = self.favoured;
        self.welcome(|chairs| chairs.add_on_the_keyboard(kept), desk, session);
    }

    fn welcome(
        &mut self,
        seat: impl FnOnce(&mut Chairs) -> Option<Chair>,
        desk: &mut Desk,
        session: &mut Session,
    ) {
        let Some(name) = &self.name else { return };
        let before = self.chairs.devices().count();
        let Some(chair) = seat(&mut self.chairs) else {
            return desk.announce("A couch has room for four, and a keyboard for two.".into());
        };
        if self.chairs.devices().count() > before {
            session.sit(chair, &name_on(chair, name));
        }
        let controls =
            self.prompts(chair, desk).spell_out(controls(session.world().map(World::activity)));
        desk.announce(format!("Player {}.   {controls}", chair.index() + 1));
    }

    /// What a player who has no device is to do, unless they are alone and have only just begun.
    pub(super) fn advice(&self, desk: &Desk, session: &Session) -> Option<String> {
        let chair = self
            .chairs
            .unmanned()
            .filter(|_| self.has_lost_a_pad || session.couch().seats().count() > 1)?;
        let is_free = self.chairs.chair_of(Device::Keyboard(Share::Whole)).is_none();
        let keyboard = match (self.chairs.keyboard(), desk.ui.touch.is_in_use) {
            ([Share::Whole], true) if is_free => ", or move the stick on the screen",
            ([Share::Whole], false) if is_free => ", or an arrow key",
            ([Share::Whole], false) => ", or F2 to share the keyboard",
            _ => "",
        };
        Some(format!("Player {}: press a button on a pad{keyboard}", chair.index() + 1))
    }

    pub(super) fn remove(&mut self, chair: Chair, session: &mut Session) {
        self.chairs.empty(chair);
        session.set_keys_of(chair, Keys::NONE);
        session.rise(chair);
    }

    /// Whether a key is bound to a control, on the keyboard as it is shared now.
    fn plays_with(&self, key: KeyCode, desk: &Desk) -> bool {
        self.chairs.keyboard().iter().any(|&share| desk.preferences.layout(share).has(key))
    }

    pub(super) fn has_room_on_the_keyboard(&self) -> bool {
        self.name.is_some() && self.chairs.has_room_on_the_keyboard()
    }

    pub(super) fn device(&self, chair: Chair) -> Option<Device> {
        self.chairs.device(chair)
    }

    pub(super) fn prompts(&self, chair: Chair, desk: &Desk) -> Prompts {
        match self.chairs.device(chair) {
            Some(Device::Pad(_)) => Prompts::of_a_pad(),
            _ if desk.ui.touch.is_in_use => Prompts::of_a_touch_screen(),
            Some(Device::Keyboard(share)) => Prompts::of_keys(&desk.preferences.layout(share)),
            None => Prompts::of_keys(&desk.preferences.layout(Share::Whole)),
        }
    }
}

/// Only platform levels have checkpoints.
pub(super) fn can_respawn(session: &Session) -> bool {
    matches!(session.world().map(World::activity), Some(Activity::Coop | Activity::Race))
}

/// In a slow frame, the keys after one that opens the chat or the menu are meant for that.
fn is_pressed_in_play(
    key: KeyCode,
    frame: impl Iterator<Item = Gesture>,
    menu_keys: &[KeyCode],
) -> bool {
    let opens_a_menu = |it: &Gesture| matches!(it, Gesture::Press(key) if menu_keys.contains(key));
    frame.take_while(|it| !opens_a_menu(it)).any(|it| it == Gesture::Press(key))
}

fn has_pressed_respawn(device: Device, desk: &Desk, menu_keys: &[KeyCode]) -> bool {
    match device {
        Device::Keyboard(share) => {
            let is_pressed = |key| is_pressed_in_play(key, desk.ui.gestures.iter(), menu_keys);
            desk.preferences.layout(share).respawn_keys().any(is_pressed)
        }
        Device::Pad(id) => desk.pads().any(|(other, pad)| {
            other == id && pad.is_some_and(|it| it.has_pressed(Button::RightStick))
        }),
    }
}

/// The first player's name, and for the others that with their number.
fn name_on(chair: Chair, name: &str) -> String {
    match chair.index() {
        0 => name.into(),
        index => format!(
            "{} {}",
            String::from_iter(name.chars().take(Seat::MAX_NAME_LEN - 2)),
            index + 1
        ),
    }
}

#[cfg(test)]
mod tests {
    use KeyCode::{R, T};

    use super::*;

    #[test]
    fn an_r_that_is_typed_into_the_chat_in_the_frame_that_opens_it_is_no_respawn() {
        let respawns =
            |keys: [KeyCode; 2]| is_pressed_in_play(R, keys.map(Gesture::Press).into_iter(), &[T]);
        assert_eq!([[T, R], [R, T]].map(respawns), [false, true]);
    }
}
