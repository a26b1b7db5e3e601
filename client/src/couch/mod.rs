//! The local players: assigns them devices, sends their keys to the session, and adds and removes them.

mod chairs;
mod device;
mod presses;

pub(crate) use device::Device;
pub(crate) use presses::Presses;

use std::collections::{BTreeMap, VecDeque};

use macroquad::input::KeyCode;
use stompede_shared::protocol::Chair;
use stompede_shared::{Keys, Seat, World};

use crate::input::{Button, FrameInput, KeyboardPart, Pad, PadId, Prompts, Rumble};
use crate::messages::{Messages, tr};
use crate::notices::Text;
use crate::session::{Options, Session, Status};
use crate::settings::Preferences;
use chairs::Chairs;
use device::DeviceKeys;

/// The keys that add a player on an unused device. Directions do not, since a stick is easily nudged.
const JOIN_KEYS: [Keys; 3] = [Keys::JUMP, Keys::RUN, Keys::ACTION];

/// The local players, as they carry over from one game to the next.
#[derive(Default)]
pub(crate) struct Roster {
    /// The number of players besides the first.
    pub(crate) extra_players: usize,
    /// The device that each player last used, including the first player.
    devices: Vec<Option<Device>>,
}

/// The result of an attempt to add a player, to be announced.
pub(crate) enum CouchEvent {
    Joined(Chair),
    /// The server has refused the seat, for this reason.
    Refused(Chair, Text),
    Full,
}

pub(crate) struct Couch {
    /// The first player's name. A spectator's window has none, and no player can be added in it.
    name: Option<String>,
    chairs: Chairs,
    /// Keys that were pressed in a menu or to join. They are ignored until they are released.
    suppressed: BTreeMap<Device, Keys>,
    /// The half of the keyboard that was last used to move. Its player keeps it when a second joins.
    active_half: KeyboardPart,
    has_lost_a_pad: bool,
    has_synced_seats: bool,
    events: VecDeque<CouchEvent>,
}

impl Couch {
    /// Seats the roster's players, and returns the options that ask the server for their seats. With no
    /// `name`, the window is a spectator.
    ///
    /// A lone player may change devices between games, and so gets the pad that started this one.
    pub(crate) fn new(name: Option<&str>, roster: &Roster, input: &FrameInput) -> (Couch, Options) {
        let players = name.map_or(0, |_| 1 + roster.extra_players);
        let chairs = if roster.devices.len() > 1 && players > 1 {
            Chairs::with_devices(players, &roster.devices)
        } else {
            let pad = input.pads().find(|(_, pad)| pad.is_some_and(Pad::is_in_use));
            Chairs::with_devices(players, &[pad.map(|(id, _)| Device::Pad(id))])
        };
        let names =
            Chair::ALL.into_iter().take(players).filter_map(|it| Some(seat_name(it, name?)));
        let couch = Couch {
            name: name.map(String::from),
            chairs,
            suppressed: BTreeMap::new(),
            active_half: KeyboardPart::Left,
            has_lost_a_pad: false,
            has_synced_seats: false,
            events: VecDeque::new(),
        };
        (couch, names.fold(Options::spectator(), Options::and_player))
    }

    /// Updates the chairs from the server's replies and the pads that are plugged in. Returns true if a
    /// player's pad has just been unplugged.
    pub(crate) fn update_chairs(&mut self, input: &FrameInput, session: &mut Session) -> bool {
        if *session.status() == Status::Playing && !self.has_synced_seats {
            self.has_synced_seats = true;
            self.chairs.sync_with_seats(|chair| session.has_player_on(chair));
        }
        while let Some((chair, reason)) = session.poll_refusal_with_notice() {
            self.chairs.vacate(chair);
            self.events.push_back(CouchEvent::Refused(chair, reason));
        }
        let unplugged =
            self.chairs.remove_unplugged_pad(|id| input.pads().any(|(other, _)| other == id));
        if let Some(chair) = unplugged {
            session.set_keys_of(chair, Keys::NONE);
            self.has_lost_a_pad = true;
        }
        unplugged.is_some()
    }

    /// Sends this frame's keys from every device to the session. In a menu, all keys are released.
    pub(crate) fn send_keys(
        &mut self,
        input: &FrameInput,
        preferences: &Preferences,
        session: &mut Session,
        is_in_menu: bool,
    ) -> Presses {
        for half in [KeyboardPart::Left, KeyboardPart::Right] {
            let (_, pressed) = preferences.key_map(half).keys(&input.keyboard);
            if pressed.contains(Keys::LEFT) || pressed.contains(Keys::RIGHT) {
                self.active_half = half;
            }
        }
        let menu_keys = Vec::from_iter(self.chat_keys(preferences).chain([KeyCode::Escape]));
        let keyboard = self.chairs.keyboard_parts().iter().map(|&part| Device::Keyboard(part));
        let devices = Vec::from_iter(keyboard.chain(input.pads().map(|(id, _)| Device::Pad(id))));
        self.suppressed.retain(|device, _| devices.contains(device));
        let mut presses = Presses::default();
        for device in devices {
            let controls = preferences.controls.get(self.chairs.chair_for(device));
            let DeviceKeys { held, pressed, respawns, confirms } =
                DeviceKeys::read(device, input, preferences, &controls, &menu_keys);
            let [respawns, confirms] = [respawns, confirms].map(|it| it && !is_in_menu);
            // The keys that were down before this frame, and those that were down at any time in it.
            let (before, during) = (held.without(pressed), held | pressed);
            // A device that is seen for the first time may still hold the key that started the game.
            let suppressed =
                self.suppressed.get(&device).copied().unwrap_or(Keys::JUMP | Keys::ACTION);
            let released = suppressed.without(before);
            let mut suppressed = if is_in_menu { during } else { suppressed.without(released) };
            let mut chair = self.chairs.chair_of(device);
            if chair.is_none() && (during.without(suppressed) != Keys::NONE || respawns || confirms)
            {
                chair = self.chairs.assign(device);
            }
            if let Some(chair) = chair {
                presses.by_chair[chair.index()] = pressed.without(suppressed);
                presses.held_by_chair[chair.index()] = held.without(suppressed);
                presses.respawns[chair.index()] = respawns;
                presses.always_runs[chair.index()] = controls.always_run;
                // In the editor, keys move a cursor or a test's player, and nobody in the room's world.
                let is_in_play = !session.is_editing();
                for keys in presses.states(chair, session.world().is_some_and(can_run)) {
                    session.set_keys_of(chair, if is_in_play { keys } else { Keys::NONE });
                }
                if respawns && is_in_play && can_respawn(session) {
                    session.respawn(chair);
                }
            } else if confirms
                || JOIN_KEYS.iter().any(|&key| pressed.without(suppressed).contains(key))
            {
                self.add_player(|chairs| chairs.add(device), session);
                suppressed = during;
            }
            presses.all |= pressed.without(suppressed);
            self.suppressed.insert(device, suppressed);
        }
        presses
    }

    /// Gives each rumble to the pad of its player, at the level that they have set.
    pub(crate) fn rumbles(
        &self,
        felt: Vec<(Chair, Rumble)>,
        preferences: &Preferences,
    ) -> impl Iterator<Item = (PadId, Rumble)> {
        felt.into_iter().filter_map(|(chair, rumble)| match self.chairs.device(chair)? {
            Device::Pad(id) => Some((id, preferences.controls.get(chair).rumble.apply(rumble)?)),
            Device::Keyboard(_) => None,
        })
    }

    pub(crate) fn poll_event(&mut self) -> Option<CouchEvent> {
        self.events.pop_front()
    }

    /// The players to carry over to the next game. A spectator's window has none.
    pub(crate) fn roster(&self) -> Option<Roster> {
        let devices = Vec::from_iter(self.chairs.devices());
        self.name
            .is_some()
            .then(|| Roster { extra_players: devices.len().saturating_sub(1), devices })
    }

    /// The keys that open the chat: F1, and T unless it is bound to a control.
    pub(crate) fn chat_keys(
        &self,
        preferences: &Preferences,
    ) -> impl Iterator<Item = KeyCode> + use<> {
        [KeyCode::F1]
            .into_iter()
            .chain(self.is_unbound(KeyCode::T, preferences).then_some(KeyCode::T))
    }

    pub(crate) fn is_unbound(&self, key: KeyCode, preferences: &Preferences) -> bool {
        !self.chairs.keyboard_parts().iter().any(|&part| preferences.key_map(part).has(key))
    }

    /// Whether Enter is no player's, or only the action key of one who has the whole keyboard.
    pub(crate) fn is_enter_free(&self, preferences: &Preferences) -> bool {
        let is_action =
            || preferences.key_map(KeyboardPart::Whole).keys_of(KeyCode::Enter) == Keys::ACTION;
        self.is_unbound(KeyCode::Enter, preferences)
            || (self.chairs.keyboard_parts().len() == 1 && is_action())
    }

    /// The chair whose pad has chosen something in this frame, or else the first on the keyboard.
    pub(crate) fn acting_chair(&self, input: &FrameInput) -> Chair {
        let pads =
            input.pads().filter(|(_, pad)| pad.is_some_and(|it| it.has_pressed(Button::South)));
        let keyboard = self.chairs.keyboard_parts().iter().map(|&part| Device::Keyboard(part));
        let mut devices = pads.map(|(id, _)| Device::Pad(id)).chain(keyboard);
        devices.find_map(|it| self.chairs.chair_of(it)).unwrap_or_default()
    }

    pub(crate) fn has_room_on_keyboard(&self) -> bool {
        self.name.is_some() && self.chairs.has_room_on_keyboard()
    }

    pub(crate) fn add_on_keyboard(&mut self, session: &mut Session) {
        let kept = self.active_half;
        self.add_player(|chairs| chairs.add_on_keyboard(kept), session);
    }

    fn add_player(
        &mut self,
        take_chair: impl FnOnce(&mut Chairs) -> Option<Chair>,
        session: &mut Session,
    ) {
        let Some(name) = &self.name else { return };
        let before = self.chairs.devices().count();
        let Some(chair) = take_chair(&mut self.chairs) else {
            return self.events.push_back(CouchEvent::Full);
        };
        if self.chairs.devices().count() > before {
            session.sit(chair, &seat_name(chair, name));
        }
        self.events.push_back(CouchEvent::Joined(chair));
    }

    pub(crate) fn remove(&mut self, chair: Chair, session: &mut Session) {
        self.chairs.vacate(chair);
        session.set_keys_of(chair, Keys::NONE);
        session.rise(chair);
    }

    pub(crate) fn device(&self, chair: Chair) -> Option<Device> {
        self.chairs.device(chair)
    }

    /// Tells a player who has no device how to get one. A lone player who has just joined is not told.
    pub(crate) fn device_hint(
        &self,
        session: &Session,
        is_touch: bool,
        messages: &Messages,
    ) -> Option<String> {
        let is_needed = self.has_lost_a_pad || session.couch().seats().count() > 1;
        let chair = self.chairs.first_unassigned().filter(|_| is_needed)?;
        let is_free = self.chairs.chair_of(Device::Keyboard(KeyboardPart::Whole)).is_none();
        let id = match (self.chairs.keyboard_parts(), is_touch) {
            ([KeyboardPart::Whole], true) if is_free => "couch-use-pad-or-touch",
            ([KeyboardPart::Whole], false) if is_free => "couch-use-pad-or-keyboard",
            ([KeyboardPart::Whole], false) => "couch-use-pad-or-share",
            _ => "couch-use-pad",
        };
        Some(tr!(messages, id, number = chair.index() + 1))
    }

    pub(crate) fn prompts(
        &self,
        chair: Chair,
        is_touch: bool,
        preferences: &Preferences,
        messages: &Messages,
    ) -> Prompts {
        let controls = preferences.controls.get(chair);
        let for_keyboard = |part| Prompts::for_keyboard(&preferences.key_map(part), messages);
        let prompts = match self.chairs.device(chair) {
            Some(Device::Pad(_)) => Prompts::for_pad(&controls.pad, messages),
            _ if is_touch => Prompts::for_touch(messages),
            Some(Device::Keyboard(part)) => for_keyboard(part),
            None => for_keyboard(KeyboardPart::Whole),
        };
        prompts.with_always_run(controls.always_run, messages)
    }
}

/// Nobody runs in an arena or on the campaign's map.
pub(crate) fn can_run(world: &World) -> bool {
    !world.activity().level_kind().is_grid() && world.map().is_none()
}

/// Whether the round has checkpoints to go back to.
pub(crate) fn can_respawn(session: &Session) -> bool {
    session.world().is_some_and(|world| world.activity().has_respawns())
}

/// The first player has the name itself. The others have their number after it.
fn seat_name(chair: Chair, name: &str) -> String {
    if chair.index() == 0 {
        return name.into();
    }
    let shortened = stompede_shared::printable(name, Seat::MAX_NAME_LEN - 2);
    format!("{shortened} {}", chair.index() + 1)
}
