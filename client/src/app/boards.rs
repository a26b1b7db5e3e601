//! The boards that show over a game while no menu is open: the notice of a pause, and the lobby's.

use stompede_shared::protocol::Chair;

use super::overlay::{Game, Overlay};
use crate::settings::Preferences;
use crate::ui::Ui;
use crate::ui::screens::{
    Lobby, LobbyContext, LobbyOutcome, PauseNotice, RoomScreen, RulesScreen, is_in_lobby,
};
use crate::view::{GameView, ScoreboardRequest};

/// The empty rows at the top of the lobby, in level pixels.
const SKY_HEIGHT: f64 = 8.0 * 16.0;

#[derive(Default)]
pub(super) struct Boards {
    pause: PauseNotice,
    lobby: Lobby,
}

impl Boards {
    /// Opens the menu that a board asks for. `sky_bottom` is `None` while the scoreboard takes the
    /// lobby's place.
    pub(super) fn update(
        &mut self,
        ui: &mut Ui,
        game: &mut Game,
        overlay: &mut Overlay,
        preferences: &Preferences,
        sky_bottom: Option<i32>,
    ) {
        if overlay.is_open() {
            *self = Boards::default();
            return;
        }
        let Game { params, session, couch, .. } = game;
        let prompts = couch.prompts(Chair::default(), ui.is_touch(), preferences, ui.messages);
        if self.pause.update(ui, session, &prompts) || !is_in_lobby(session) {
            self.lobby = Lobby::default();
            return;
        }
        let is_enter_free = couch.is_enter_free(preferences);
        let context = LobbyContext { params, prompts, is_enter_free, sky_bottom };
        *overlay = match self.lobby.update(ui, session, &context) {
            None | Some(LobbyOutcome::Start) => return,
            Some(LobbyOutcome::ChangeGame) => Overlay::Room(RoomScreen::new(session)),
            Some(LobbyOutcome::Rules) => Overlay::Rules(RulesScreen::default()),
            Some(LobbyOutcome::Menu) => Overlay::pause_menu(),
        };
        ui.output.has_changed_screen = true;
    }
}

/// The y of the bottom of the lobby's sky, unless the scoreboard covers that.
pub(super) fn sky_bottom(ui: &Ui, view: &GameView) -> Option<i32> {
    if let ScoreboardRequest::Shown { .. } = ScoreboardRequest::from_input(ui.input, false) {
        return None;
    }
    let height = ui.display.window.without_bottom(ui.output.bottom_inset).height;
    let [top, bottom] = [0, height].map(|y| view.to_level((0.0, y.into())).map(|it| it.1));
    let share = (SKY_HEIGHT - top?) / (bottom? - top?);
    Some((f64::from(height) * share.clamp(0.5, 0.9)) as i32)
}
