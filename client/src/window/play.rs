//! A game in the window: keys to the client, and its scene to the screen and the speakers.

use std::time::Duration;

use macroquad::input::{KeyCode, MouseButton, is_key_down, is_mouse_button_down};
use stompede_shared::Point;
use stompede_shared::protocol::Chair;

use super::Host;
use super::couch::{Couch, Presses};
use super::cues::Cues;
use super::desk::Desk;
use super::gestures::Gesture;
use super::menu::Menu;
use super::pads::Button;
use super::screens::settings::Settings;
use super::screens::{pause, players, trouble};
use super::view::{Moment, Scores, View, debug, pause_button, poster};
use crate::{Address, Client, Status};

/// Rows of the scoreboard for one press of a page key.
const PAGE: isize = 8;

pub(super) enum Outcome {
    GoesOn,
    Left,
    Failed(Status),
}

/// What lies over the game and has the keys.
enum Overlay {
    Pause(Menu),
    Scores,
    Settings(Settings),
    Players(Menu),
}

pub(super) struct Play {
    client: Client,
    address: Address,
    /// Leaving ends everyone's game.
    is_host: bool,
    view: View,
    cues: Cues,
    debug: Option<debug::Layer>,
    overlay: Option<Overlay>,
    couch: Couch,
    /// The colour that the server was last asked for.
    worn: Option<u8>,
}

impl Play {
    pub(super) fn new(client: Client, couch: Couch, address: Address, is_host: bool) -> Play {
        let (view, cues) = (View::default(), Cues::default());
        Play { client, address, is_host, view, cues, debug: None, overlay: None, couch, worn: None }
    }

    pub(super) fn has_begun(&self) -> bool {
        *self.client.status() == Status::Playing
    }

    /// `host` is the server's handle, if it runs in this process.
    pub(super) fn frame(
        &mut self,
        desk: &mut Desk,
        mut host: Option<&mut (dyn Host + 'static)>,
        elapsed: Duration,
    ) -> Outcome {
        let presses = self.steer(desk);
        self.client.update();
        if self.client.status().has_ended() {
            poster::herd(&desk.ui.canvas);
            return Outcome::Failed(self.client.status().clone());
        }
        let events: Vec<_> =
            std::iter::from_fn(|| self.client.session_mut().poll_event()).collect();
        let (session, scores) = (self.client.session(), self.scores(desk));
        let Some(scene) = session.scene() else {
            // A new level has come, and its first snapshot is just behind.
            if self.has_begun() {
                return Outcome::GoesOn;
            }
            poster::herd(&desk.ui.canvas);
            return if trouble::waiting(desk, &self.address) {
                Outcome::Left
            } else {
                Outcome::GoesOn
            };
        };
        let prompts = Chair::ALL.map(|chair| self.couch.prompts(chair, desk));
        let (moment, canvas) = (Moment { events: &events, presses, elapsed }, &mut desk.ui.canvas);
        let landed = self.view.update(&scene, &moment, canvas, &desk.art);
        self.view.draw(&scene, session, canvas, &prompts, scores);
        desk.ui.audio.play_tune(Some(self.view.tune(&scene)));
        self.cues.play(&scene, &self.view.viewers(&scene), &events, &landed, &mut desk.ui.audio);

        if let Some(advice) = self.couch.advice(session) {
            desk.advise(advice);
        }

        let people = scene.confirmed.people().count();
        let is_alone = host.is_some() && people == scene.couch.seats().count();
        if desk.ui.gestures.has_pressed(KeyCode::F3) {
            self.debug = self.debug.is_none().then(debug::Layer::default);
        }
        if let Some(layer) = &mut self.debug {
            let mouse = self.view.through_the_lens(&mut desk.ui.canvas, |lens| {
                layer.draw(&scene, session, lens, elapsed, is_alone && people == 1);
                lens.mouse()
            });
            if let (Some(host), Some(seat), Some((x, y)), None) =
                (&mut host, scene.seat, mouse, &self.overlay)
                && is_mouse_button_down(MouseButton::Left)
            {
                host.place(seat, Point::from_pixels(x as i32 - 7, y as i32 - 8));
                self.view.hold_camera();
            }
        }
        let was_open = self.overlay.is_some();
        let outcome = self.show_overlay(desk, is_alone);
        if presses.unplugged && is_alone {
            self.overlay.get_or_insert(Overlay::Pause(Menu::default()));
        }
        if let Some(host) = host.filter(|_| was_open != self.overlay.is_some()) {
            host.pause(!was_open);
        }
        outcome
    }

    /// Hands the keys and the chosen colour to the session, and gives the keys that were pressed.
    fn steer(&mut self, desk: &mut Desk) -> Presses {
        let session = self.client.session_mut();
        if let Some(colour) = desk.preferences.colour.filter(|&colour| Some(colour) != self.worn) {
            session.wear(*self.worn.insert(colour));
        }
        if desk.ui.gestures.has_pressed(KeyCode::F2) {
            self.couch.add_on_the_keyboard(desk, session);
        }
        self.couch.steer(desk, session, self.overlay.is_some())
    }

    fn scores(&self, desk: &Desk) -> Scores {
        let rows = |gesture| match gesture {
            Gesture::Wheel(notches) => notches,
            Gesture::Press(KeyCode::PageDown) | Gesture::Repeat(KeyCode::PageDown) => PAGE,
            Gesture::Press(KeyCode::PageUp) | Gesture::Repeat(KeyCode::PageUp) => -PAGE,
            Gesture::Pad(Button::Down) | Gesture::PadRepeat(Button::Down)
                if self.overlay.is_some() =>
            {
                PAGE
            }
            Gesture::Pad(Button::Up) | Gesture::PadRepeat(Button::Up) if self.overlay.is_some() => {
                -PAGE
            }
            _ => 0,
        };
        let is_asked_for = is_key_down(KeyCode::Tab)
            || desk.pads().any(|(_, pad)| pad.is_some_and(|it| it.holds(Button::Select)));
        let scroll = desk.ui.gestures.iter().map(rows).sum();
        match self.overlay {
            Some(Overlay::Scores) => Scores::Shown { scroll },
            Some(_) => Scores::Hidden,
            None if is_asked_for => Scores::Shown { scroll },
            None => Scores::AtResults { scroll },
        }
    }

    fn show_overlay(&mut self, desk: &mut Desk, is_stopped: bool) -> Outcome {
        let (button, menu) =
            (pause_button(&desk.ui.canvas), || Some(Overlay::Pause(Menu::default())));
        let opens = |gesture| {
            matches!(gesture, Gesture::Click(spot) if spot.is_in(button))
                || matches!(gesture, Gesture::Press(KeyCode::Escape) | Gesture::Pad(Button::Start))
        };
        let closes = |gesture: Gesture| {
            matches!(
                gesture.keyed(),
                Gesture::Click(_)
                    | Gesture::Press(KeyCode::Escape | KeyCode::Enter | KeyCode::Space)
            )
        };
        self.overlay = match self.overlay.take() {
            None if desk.ui.gestures.iter().any(opens) => menu(),
            Some(Overlay::Scores) if desk.ui.gestures.iter().any(closes) => menu(),
            Some(Overlay::Settings(mut settings)) => match settings.show(desk, true) {
                true => Some(Overlay::Settings(settings)),
                false => menu(),
            },
            Some(Overlay::Players(mut list)) => {
                match players::show(&mut list, desk, &mut self.couch, self.client.session_mut()) {
                    true => Some(Overlay::Players(list)),
                    false => menu(),
                }
            }
            Some(Overlay::Pause(mut menu)) => {
                match pause::show(&mut menu, desk, &self.address, is_stopped, self.is_host) {
                    None => Some(Overlay::Pause(menu)),
                    Some(pause::Choice::Resume) => None,
                    Some(pause::Choice::Scores) => Some(Overlay::Scores),
                    Some(pause::Choice::Settings) => Some(Overlay::Settings(Settings::default())),
                    Some(pause::Choice::Couch) => Some(Overlay::Players(Menu::default())),
                    Some(pause::Choice::Leave) => return Outcome::Left,
                }
            }
            unchanged => unchanged,
        };
        Outcome::GoesOn
    }
}
