//! The screen of a live game. It connects the local players, the network client and the view.

mod announcements;
mod draw;

use macroquad::input::KeyCode;
use stompede_shared::Point;
use stompede_shared::protocol::Chair;

use super::boards::{self, Boards};
use super::idleness::Idleness;
use super::overlay::{Game, Overlay, OverlayOutcome};
use super::profile::SentProfile;
use crate::assets::Art;
use crate::couch::{Couch, Presses, Roster};
use crate::editor::{Editor, EditorInput, OpenMenu};
use crate::input::FrameInput;
use crate::notices::WithNotice;
use crate::render::world::DebugOverlay;
use crate::session::Status;
use crate::settings::{Preferences, Settings};
use crate::transport::Client;
use crate::ui::screens::trial::{Attempts, ResultOutcome, TrialContext};
use crate::ui::screens::{
    ArrivalScreen, ChatLog, Closed, ConnectingScreen, ErrorScreen, PadSetup, PauseMenu, RoomScreen,
    is_in_lobby,
};
use crate::ui::{Host, Inviter, JoinParams, Ui};
use crate::view::{GameView, ScoreboardRequest, ViewInput};
use announcements::Owner;

pub(super) enum PlayOutcome {
    Left,
    /// Leaves a time trial that was started from the title. Holds the name of its level.
    Trial(ResultOutcome, String),
    Failed(Box<ErrorScreen>),
}

pub(super) struct Play {
    client: Client,
    params: JoinParams,
    couch: Couch,
    view: GameView,
    /// It stays while the room plays its level, so that everything is as it was left.
    pub(super) editor: Option<Box<Editor>>,
    chat: ChatLog,
    overlay: Overlay,
    boards: Boards,
    pub(super) attempts: Attempts,
    debug: Option<DebugOverlay>,
    /// It is shown until the first snapshot arrives.
    connecting: Option<ConnectingScreen>,
    /// Who owned the room in the last frame.
    owner: Owner,
    /// Whether an open menu has asked the host to pause.
    is_pausing: bool,
    idleness: Idleness,
    profile: SentProfile,
}

impl Play {
    pub(super) fn new(client: Client, couch: Couch, params: JoinParams) -> Play {
        Play {
            client,
            params,
            couch,
            view: GameView::default(),
            editor: None,
            chat: ChatLog::default(),
            overlay: Overlay::None,
            boards: Boards::default(),
            attempts: Attempts::default(),
            debug: None,
            connecting: Some(ConnectingScreen::new()),
            owner: Owner::Nobody,
            is_pausing: false,
            idleness: Idleness::default(),
            profile: SentProfile::default(),
        }
    }

    pub(super) fn params(&self) -> &JoinParams {
        &self.params
    }

    pub(super) fn roster(&self) -> Option<Roster> {
        self.couch.roster()
    }

    pub(super) fn is_playing(&self) -> bool {
        *self.client.status() == Status::Playing
    }

    /// Opens the arriving screen if a player is in the lobby with no menu open.
    pub(super) fn ask_name_in_lobby(&mut self, screen: impl FnOnce() -> ArrivalScreen) {
        let session = self.client.session();
        if is_in_lobby(session) && session.seat().is_some() && !self.overlay.is_open() {
            self.overlay = Overlay::Arrival(screen());
        }
    }

    pub(super) fn open_pad_setup(&mut self, screen: Box<PadSetup>) {
        self.overlay = Overlay::PadSetup(screen, std::mem::take(&mut self.overlay).into());
    }

    /// `host` is the server, if it runs in this process.
    pub(super) fn update(
        &mut self,
        ui: &mut Ui,
        settings: &mut Settings,
        art: &Art,
        mut host: Option<&mut (dyn Host + 'static)>,
        inviter: Option<&dyn Inviter>,
    ) -> Option<PlayOutcome> {
        let session = self.client.session_mut();
        session.set_progress(&ui.progress);
        self.profile.update(session, settings, matches!(self.overlay, Overlay::Settings(_)));
        if ui.input.has_pressed(KeyCode::F2) {
            self.couch.add_on_keyboard(session);
        }
        let has_lost_pad = self.couch.update_chairs(ui.input, session);
        let has_panel =
            session.is_editing() && self.editor.as_ref().is_some_and(|it| it.has_panel());
        let is_in_menu = self.overlay.is_open() || has_panel;
        let presses = self.couch.send_keys(ui.input, &settings.preferences, session, is_in_menu);

        self.update_network(&mut settings.preferences);
        if let Some(host) = host.as_deref_mut().filter(|_| ui.is_hidden) {
            host.save_now();
        }
        ui.output.earned.extend(self.client.session_mut().take_earned());
        if self.client.status().has_ended() {
            let (value, notice) =
                (self.client.status().clone(), self.client.status_notice().cloned());
            let error = ErrorScreen::new(WithNotice { value, notice }, self.client.session());
            return Some(PlayOutcome::Failed(error.into()));
        }
        self.chat.update(
            self.client.session_mut(),
            settings.preferences.mute_chat,
            ui.input.elapsed,
            ui.messages,
        );
        self.announce_changes(ui, &settings.preferences);
        if let Some(screen) = &mut self.connecting {
            // A local room answers within a few frames, and has no address to show.
            if ui.is_in_local_game {
                return None;
            }
            return screen.update(ui, &self.params.address).map(|Closed| PlayOutcome::Left);
        }

        let session = self.client.session();
        let people = session.world().map_or(0, |world| world.people().count());
        let is_alone = people == session.couch().seats().count();
        let is_editing = session.is_editing();
        let can_pause = host.is_some() && is_alone && !is_in_lobby(session) && !is_editing;
        let session = self.client.session_mut();
        self.idleness.update(ui, session, is_in_menu || is_editing, self.params.is_host);
        if !is_editing {
            if let Some(editor) = &mut self.editor {
                editor.suspend();
            }
            self.update_view(ui, presses, &settings.preferences, art);
            self.update_debug(ui.input, host.as_deref_mut(), can_pause && people == 1);
        } else if self.update_editor(ui, presses, &settings.preferences, art) {
            return None;
        }

        let sky_bottom = boards::sky_bottom(ui, &self.view);
        let (params, session) = (&self.params, self.client.session_mut());
        let mut game = Game {
            params,
            session,
            couch: &mut self.couch,
            chat: &mut self.chat,
            inviter,
            can_pause,
        };
        self.boards.update(ui, &mut game, &mut self.overlay, &settings.preferences, sky_bottom);
        let preferences = &settings.preferences;
        let context = TrialContext {
            prompts: &game.couch.prompts(Chair::default(), ui.is_touch(), preferences, ui.messages),
            is_covered: self.overlay.is_open() || sky_bottom.is_none(),
            is_private: can_pause,
            hides_ghosts: preferences.hide_ghost,
        };
        let mut trial_outcome = self.attempts.update(ui, game.session, &context);
        match self.overlay.update(ui, game, settings) {
            Some(OverlayOutcome::ChooseLevel) => trial_outcome = Some(ResultOutcome::ChooseLevel),
            Some(OverlayOutcome::Leave) => return Some(PlayOutcome::Left),
            Some(OverlayOutcome::Watch(seat)) => self.view.follow(seat),
            None if (has_lost_pad || ui.is_hidden) && can_pause && !self.overlay.is_open() => {
                self.overlay = Overlay::Pause(PauseMenu::guarded())
            }
            None => {}
        }
        match (trial_outcome, self.client.session()) {
            (Some(outcome), session) if can_pause => {
                return Some(PlayOutcome::Trial(outcome, session.level()?.name().into()));
            }
            (Some(_), session) => self.overlay = Overlay::Room(RoomScreen::new(session)),
            (None, _) => {}
        }
        let is_pausing = can_pause && self.overlay.is_open();
        if let Some(host) = host
            && std::mem::replace(&mut self.is_pausing, is_pausing) != is_pausing
        {
            host.pause(is_pausing);
        }
        None
    }

    fn update_network(&mut self, preferences: &mut Preferences) {
        let was_playing = self.is_playing();
        self.client.update();
        self.params.rejoin = self.client.session().rejoin();
        if self.is_playing() && !was_playing {
            self.connecting = None;
            if !self.params.is_host && !self.params.address.is_invite() {
                preferences.remember_server(self.params.address.to_string());
            }
        }
    }

    fn update_view(&mut self, ui: &mut Ui, presses: Presses, preferences: &Preferences, art: &Art) {
        let events = &Vec::from_iter(std::iter::from_fn(|| self.client.session_mut().poll_event()));
        let session = self.client.session();
        // There is no scene between a new level and its first snapshot.
        let Some(scene) = &session.scene() else { return };
        let scoreboard = match self.overlay {
            Overlay::None => ScoreboardRequest::from_input(ui.input, false),
            Overlay::Scores => ScoreboardRequest::from_input(ui.input, true),
            Overlay::Chat(_) => ScoreboardRequest::AtResults { scroll: 0 },
            _ => ScoreboardRequest::Hidden,
        };
        ui.output.bottom_inset = ui.input.touch.bottom_inset;
        let input = ViewInput {
            events,
            presses,
            scoreboard,
            elapsed: ui.input.elapsed,
            viewport: ui.display.window.without_bottom(ui.output.bottom_inset),
            reduced_motion: preferences.reduced_motion,
            messages: ui.messages,
        };
        self.view.update(scene, &input, art);
        ui.output.tune = Some(self.view.tune(scene));
        ui.output.sounds.extend(self.view.sounds(scene, events));
        ui.output.rumbles.extend(self.couch.rumbles(self.view.rumbles(scene, events), preferences));
        if let Some(hint) = self.couch.device_hint(session, ui.is_touch(), ui.messages) {
            ui.toasts.show_this_frame(hint);
        }
    }

    /// Returns whether the editor has had this frame's input for itself.
    fn update_editor(
        &mut self,
        ui: &mut Ui,
        presses: Presses,
        preferences: &Preferences,
        art: &Art,
    ) -> bool {
        let session = self.client.session_mut();
        while session.poll_event().is_some() {}
        if self.editor.is_none() {
            self.editor = Editor::new(ui, session).map(Box::new);
        }
        let Some(editor) = &mut self.editor else { return false };
        let has_panel = editor.has_panel();
        let opens_chat = self.couch.chat_keys(preferences).any(|key| ui.input.has_pressed(key));
        let is_covered = self.overlay.is_open() || (opens_chat && !has_panel);
        let couch = &self.couch;
        let mut input = EditorInput { session, couch, presses, preferences, art, is_covered };
        if let Some(OpenMenu) = editor.update(ui, &mut input) {
            (self.overlay, ui.output.has_changed_screen) = (Overlay::pause_menu(), true);
        }
        has_panel && !is_covered
    }

    /// Toggles the debug overlay. While it is on, a host who is alone can drag their player around.
    fn update_debug(
        &mut self,
        input: &FrameInput,
        host: Option<&mut (dyn Host + 'static)>,
        can_drag: bool,
    ) {
        if input.has_pressed(KeyCode::F3) {
            self.debug = self.debug.is_none().then(DebugOverlay::default);
        }
        let (Some(debug), Some(scene)) = (&mut self.debug, self.client.session().scene()) else {
            return;
        };
        debug.update(input.elapsed, can_drag);
        if input.is_mouse_down
            && !self.overlay.is_open()
            && let (Some(host), Some(seat)) = (host, scene.seat)
            && let Some((x, y)) = self.view.to_level(input.mouse_position)
        {
            host.place(seat, Point::from_pixels(x as i32 - 7, y as i32 - 8));
            self.view.hold_camera();
            self.client.session_mut().forfeit_time();
        }
    }
}
