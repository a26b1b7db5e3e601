//! The players in this window: their keys on the way to the session, and their coming and going.

mod chairs;

pub(super) use chairs::Device;

use std::collections::BTreeMap;

use stompede_shared::protocol::Chair;
use stompede_shared::{Keys, Seat};

use super::desk::Desk;
use super::keyboard::Share;
use super::prompts::Prompts;
use crate::Session;
use chairs::Chairs;

const CONTROLS: &str =
    "{left} {right} {up} {down}, {jump}: jump, {run}: run, {action}: throw or bomb";

pub(super) struct Couch {
    /// The first player's. A window that only watches has none, and nobody can join in it.
    name: Option<String>,
    chairs: Chairs,
    /// Keys that were down in a menu or to join, and do not count until they are let go.
    stale: BTreeMap<Device, Keys>,
    /// The half of the keyboard that was last steered with, which its player keeps.
    favoured: Share,
}

/// The keys that went down in a frame: each chair's, and those of any device.
#[derive(Clone, Copy, Default)]
pub(super) struct Presses {
    pub(super) by_chair: [Keys; Chair::ALL.len()],
    pub(super) all: Keys,
}

impl Couch {
    pub(super) fn new(name: Option<String>) -> Couch {
        let chairs = if name.is_some() { Chairs::for_one() } else { Chairs::default() };
        Couch { name, chairs, stale: BTreeMap::new(), favoured: Share::Left }
    }

    /// Hands one frame of every device to the session. Under a menu, all keys are up.
    pub(super) fn steer(
        &mut self,
        desk: &mut Desk,
        session: &mut Session,
        is_in_menu: bool,
    ) -> Presses {
        self.mind_the_chairs(desk, session);
        let keyboard = self.chairs.keyboard().iter();
        let keyboard =
            keyboard.map(|&it| (Device::Keyboard(it), desk.preferences.layout(it).keys()));
        let pads = desk
            .pads()
            .map(|(id, pad)| (Device::Pad(id), pad.map(|it| it.keys()).unwrap_or_default()));
        let (devices, mut presses) = (Vec::from_iter(keyboard.chain(pads)), Presses::default());
        self.stale.retain(|known, _| devices.iter().any(|(device, _)| device == known));
        for (device, (down, pressed)) in devices {
            // A key that was let go and pressed again is up in the first, and a tap is down in the second.
            let states = [down.without(pressed), down | pressed, down];
            let stale = self.stale.get(&device).copied().unwrap_or(Keys::JUMP | Keys::ACTION);
            let mut stale =
                if is_in_menu { states[1] } else { stale.without(stale.without(states[0])) };
            let live = states[1].without(stale);
            let chair = self.chairs.chair_of(device);
            let chair = chair
                .or_else(|| self.chairs.hand_over(Some(device).filter(|_| live != Keys::NONE)?));
            if let Some(chair) = chair {
                states.into_iter().for_each(|keys| session.set_keys_of(chair, keys.without(stale)));
                presses.by_chair[chair.index()] = pressed.without(stale);
            } else if pressed
                .without(stale)
                .without(Keys::LEFT | Keys::RIGHT | Keys::UP | Keys::DOWN)
                != Keys::NONE
            {
                self.welcome(|chairs| chairs.add(device), desk, session);
                stale = states[1];
            }
            presses.all |= pressed.without(stale);
            self.stale.insert(device, stale);
        }
        presses
    }

    fn mind_the_chairs(&mut self, desk: &mut Desk, session: &mut Session) {
        while let Some((chair, reason)) = session.poll_refusal() {
            self.chairs.empty(chair);
            desk.announce(format!("Player {} cannot join: {reason}.", chair.index() + 1));
        }
        while let Some(chair) =
            self.chairs.keep_pads(|id| desk.pads().any(|(other, _)| other == id))
        {
            session.set_keys_of(chair, Keys::NONE);
            desk.announce(format!(
                "Player {}'s pad is unplugged. Use any free one, to go on.",
                chair.index() + 1
            ));
        }
        for half in [Share::Left, Share::Right] {
            let (_, pressed) = desk.preferences.layout(half).keys();
            if pressed.contains(Keys::LEFT) || pressed.contains(Keys::RIGHT) {
                self.favoured = half;
            }
        }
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
        let Some(chair) = seat(&mut self.chairs) else {
            return desk.announce("A couch has room for four, and a keyboard for two.".into());
        };
        let (name, number) =
            (String::from_iter(name.chars().take(Seat::LONGEST_NAME - 2)), chair.index() + 1);
        session.sit(chair, &format!("{name} {number}"));
        desk.announce(format!(
            "Player {number}: {}",
            self.prompts(chair, desk).spell_out(CONTROLS)
        ));
    }

    pub(super) fn remove(&mut self, chair: Chair, session: &mut Session) {
        self.chairs.empty(chair);
        session.set_keys_of(chair, Keys::NONE);
        session.rise(chair);
    }

    pub(super) fn device(&self, chair: Chair) -> Option<Device> {
        self.chairs.device(chair)
    }

    pub(super) fn prompts(&self, chair: Chair, desk: &Desk) -> Prompts {
        match self.chairs.device(chair) {
            Some(Device::Pad(_)) => Prompts::of_a_pad(),
            Some(Device::Keyboard(share)) => Prompts::of_keys(&desk.preferences.layout(share)),
            None => Prompts::of_keys(&desk.preferences.layout(Share::Whole)),
        }
    }
}
