//! A game in the window: keys to the client, and its scene to the screen and the speakers.

use std::time::Duration;

use macroquad::input::{KeyCode, MouseButton, is_mouse_button_down};
use stompede_shared::Point;
use stompede_shared::protocol::Chair;

use super::chat::ChatLog;
use super::couch::{Couch, Presses};
use super::cues::Cues;
use super::desk::Desk;
use super::menu::Menu;
use super::overlay::{Game, Overlay, Wish};
use super::scores::Scores;
use super::screens::trouble::{self, Trouble};
use super::view::{Moment, View, chat, debug, poster, thumbs};
use super::{Host, JoinParams};
use crate::{Client, Session, Status};

pub(super) enum Outcome {
    GoesOn,
    Left,
    Failed(Trouble),
}

pub(super) struct Play {
    client: Client,
    visit: JoinParams,
    view: View,
    cues: Cues,
    debug: Option<debug::Layer>,
    overlay: Overlay,
    chat: ChatLog,
    /// Whether it owned the room in the last frame, if anyone did.
    owns: Option<bool>,
    couch: Couch,
    /// The colour that the server was last asked for.
    worn: Option<u8>,
    /// The name in the settings, as the server last heard of it.
    named: Option<String>,
    /// The menu that shows until the game first does.
    joining: Option<Menu>,
}

impl Play {
    pub(super) fn new(client: Client, couch: Couch, visit: JoinParams) -> Play {
        let (view, cues, debug, overlay, chat, owns, worn, named) = Default::default();
        let joining = Some(Menu::notice());
        Play { client, visit, view, cues, debug, overlay, chat, owns, couch, worn, named, joining }
    }

    pub(super) fn session(&self) -> &Session {
        self.client.session()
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
            return Outcome::Failed(Trouble::of(&self.client));
        }
        self.chat.update(self.client.session_mut(), desk.preferences.mute_chat, elapsed);
        self.tell_the_news(desk);
        self.joining.take_if(|_| *self.client.status() == Status::Playing);
        if let Some(menu) = &mut self.joining {
            poster::herd(&desk.ui.canvas);
            let gives_up = trouble::waiting(menu, desk, &self.visit.address);
            return if gives_up { Outcome::Left } else { Outcome::GoesOn };
        }
        let session = self.client.session();
        let people = session.world().map_or(0, |world| world.people().count());
        let is_alone = host.is_some() && people == session.couch().seats().count();
        self.draw(desk, presses, elapsed);
        self.debug(desk, host.as_deref_mut(), is_alone && people == 1, elapsed);

        let was_open = self.overlay.is_open();
        let game = Game {
            visit: &self.visit,
            session: self.client.session_mut(),
            couch: &mut self.couch,
            chat: &mut self.chat,
            is_stopped: is_alone,
        };
        match self.overlay.show(desk, game) {
            Some(Wish::Leave) => return Outcome::Left,
            Some(Wish::Watch(seat)) => self.view.watch(seat),
            None if presses.unplugged && is_alone && !self.overlay.is_open() => {
                self.overlay = Overlay::Pause(Menu::notice())
            }
            None => {}
        }
        if let Some(host) = host.filter(|_| was_open != self.overlay.is_open()) {
            host.pause(!was_open);
        }
        Outcome::GoesOn
    }

    /// Draws the scene and plays its sounds. There is none between a new level and its first snapshot.
    fn draw(&mut self, desk: &mut Desk, presses: Presses, elapsed: Duration) {
        let events: Vec<_> =
            std::iter::from_fn(|| self.client.session_mut().poll_event()).collect();
        let (session, scores) = (self.client.session(), self.scores(desk));
        let Some(mut scene) = session.scene() else { return };
        scene.ghost.take_if(|_| desk.preferences.hide_ghost);
        let prompts = Chair::ALL.map(|chair| self.couch.prompts(chair, desk));
        let (moment, canvas) = (Moment { events: &events, presses, elapsed }, &mut desk.ui.canvas);
        canvas.floor = desk.ui.touch.floor;
        let landed = self.view.update(&scene, &moment, canvas, &desk.art);
        self.view.draw(&scene, Some(session), canvas, &prompts, scores);
        if desk.ui.touch.is_in_use && !self.overlay.is_open() {
            let figures = self.view.own_figures(&scene, canvas);
            thumbs::draw(canvas, &desk.ui.touch, &figures);
        }
        if !matches!(self.overlay, Overlay::Chat(_)) {
            let (lines, margin) =
                (self.chat.lines(session, false), self.view.margin(&scene, canvas));
            chat::draw(canvas, scene.confirmed, &lines, margin);
        }
        desk.ui.audio.play_tune(Some(self.view.tune(&scene)));
        self.cues.play(&scene, &self.view.viewers(&scene), &events, &landed, &mut desk.ui.audio);
        if let Some(advice) = self.couch.advice(desk, session) {
            desk.advise(advice);
        }
    }

    /// Works the debug layer, in which the mouse places a host who is alone.
    fn debug(
        &mut self,
        desk: &mut Desk,
        host: Option<&mut (dyn Host + 'static)>,
        can_place: bool,
        elapsed: Duration,
    ) {
        if desk.ui.gestures.has_pressed(KeyCode::F3) {
            self.debug = self.debug.is_none().then(debug::Layer::default);
        }
        let session = self.client.session();
        let Some(layer) = &mut self.debug else { return };
        let Some(scene) = session.scene() else { return };
        let mouse = self.view.through_the_lens(&mut desk.ui.canvas, |lens| {
            layer.draw(&scene, session, lens, elapsed, can_place);
            lens.mouse()
        });
        if let (Some(host), Some(seat), Some((x, y)), Overlay::None) =
            (host, scene.seat, mouse, &self.overlay)
            && is_mouse_button_down(MouseButton::Left)
        {
            host.place(seat, Point::from_pixels(x as i32 - 7, y as i32 - 8));
            self.view.hold_camera();
        }
    }

    /// Hands the keys, and the chosen colour and name, to the session, and gives the keys that were pressed.
    fn steer(&mut self, desk: &mut Desk) -> Presses {
        let session = self.client.session_mut();
        if let Some(colour) = desk.preferences.colour.filter(|&colour| Some(colour) != self.worn) {
            session.wear(*self.worn.insert(colour));
        }
        let chosen = &desk.preferences.name;
        if self.named.get_or_insert_with(|| chosen.clone()) != chosen
            && !matches!(self.overlay, Overlay::Settings(_))
        {
            session.rename(super::player_name(None, &desk.preferences, &desk.login));
            self.named = None;
        }
        if desk.ui.gestures.has_pressed(KeyCode::F2) {
            self.couch.add_on_the_keyboard(desk, session);
        }
        self.couch.steer(desk, session, self.overlay.is_open())
    }

    fn scores(&self, desk: &Desk) -> Scores {
        match (&self.overlay, Scores::asked_of(desk)) {
            (Overlay::None, scores) => scores,
            (Overlay::Scores, scores) => Scores::Shown { scroll: scores.scroll() },
            (Overlay::Chat(_), _) => Scores::AtResults { scroll: 0 },
            _ => Scores::Hidden,
        }
    }

    /// Says what the player would otherwise miss: the way back in, and a room that has become theirs.
    fn tell_the_news(&mut self, desk: &mut Desk) {
        let session = self.client.session();
        let menu_hint = self.couch.prompts(Chair::default(), desk).menu_hint;
        if let Status::Reconnecting(reason) = session.status() {
            desk.advise(format!("Reconnecting, since {reason}...{menu_hint}"));
        }
        let owns = session.room().owner.map(|_| session.owns_the_room());
        match (std::mem::replace(&mut self.owns, owns), owns, self.visit.ways_in.first()) {
            (None, Some(_), Some(address)) => desk.announce(format!("Friends can join {address}")),
            (Some(false), Some(true), _) => {
                desk.announce(format!("This room is now yours.{menu_hint}"))
            }
            _ => {}
        }
    }
}
