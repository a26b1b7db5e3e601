//! The menus that open over a game and take its input, and the transitions between them.

use macroquad::input::KeyCode;
use stompede_shared::SeatId;

use crate::couch::Couch;
use crate::input::{Button, UiEvent};
use crate::render::hud;
use crate::session::Session;
use crate::settings::Settings;
use crate::ui::screens::{
    ChatBox, ChatLog, Closed, CouchScreen, HostedGame, InviteScreen, PauseMenu, PauseOutcome,
    PeopleOutcome, PeopleScreen, RoomOutcome, RoomScreen, SettingsScreen,
};
use crate::ui::{Inviter, JoinParams, Ui};

#[derive(Default)]
pub(super) enum Overlay {
    #[default]
    None,
    Pause(PauseMenu),
    Chat(ChatBox),
    Scores,
    Settings(SettingsScreen),
    Invite(InviteScreen),
    Room(RoomScreen),
    People(PeopleScreen),
    Couch(CouchScreen),
}

/// What an overlay asks of the game below it.
#[derive(Debug, PartialEq)]
pub(super) enum OverlayOutcome {
    Watch(SeatId),
    Leave,
}

/// The parts of a game that overlays read and change.
pub(super) struct Game<'a> {
    pub(super) params: &'a JoinParams,
    pub(super) session: &'a mut Session,
    pub(super) couch: &'a mut Couch,
    pub(super) chat: &'a mut ChatLog,
    pub(super) inviter: Option<&'a dyn Inviter>,
    /// Whether an open overlay stops the game.
    pub(super) can_pause: bool,
}

impl Overlay {
    fn pause_menu() -> Overlay {
        Overlay::Pause(PauseMenu::default())
    }

    pub(super) fn is_open(&self) -> bool {
        !matches!(self, Overlay::None)
    }

    pub(super) fn update(
        &mut self,
        ui: &mut Ui,
        game: Game,
        settings: &mut Settings,
    ) -> Option<OverlayOutcome> {
        let Game { params, session, couch, chat, inviter, can_pause } = game;
        // The chat opens within the frame, so that it gets whatever is typed after its key.
        if !self.is_open()
            && let Some(key) =
                couch.chat_keys(&settings.preferences).find(|&key| ui.input.has_pressed(key))
        {
            ui.consume_events_through(key);
            *self = Overlay::Chat(ChatBox::new(ui));
        }
        let mut outcome = None;
        *self = match self {
            Overlay::None => opens_pause_menu(ui).then(Overlay::pause_menu)?,
            Overlay::Scores => ui.events.iter().any(closes_scores).then(Overlay::pause_menu)?,
            Overlay::Chat(screen) => {
                screen.update(ui, chat, session).map(|Closed| Overlay::None)?
            }
            Overlay::Settings(screen) => {
                screen.update(ui, settings).map(|Closed| Overlay::pause_menu())?
            }
            Overlay::Couch(screen) => {
                screen.update(ui, couch, session).map(|Closed| Overlay::pause_menu())?
            }
            Overlay::Invite(screen) => {
                let game = HostedGame { params, is_locked: session.room().is_locked, inviter };
                screen.update(ui, game).map(|Closed| Overlay::pause_menu())?
            }
            Overlay::Room(screen) => match screen.update(ui, session)? {
                RoomOutcome::StartedGame => Overlay::None,
                RoomOutcome::Back => Overlay::pause_menu(),
            },
            Overlay::People(screen) => {
                match screen.update(ui, session, &mut settings.preferences.mute_chat)? {
                    PeopleOutcome::Back => Overlay::pause_menu(),
                    PeopleOutcome::Chat => Overlay::Chat(ChatBox::new(ui)),
                    PeopleOutcome::Watch(seat) => {
                        outcome = Some(OverlayOutcome::Watch(seat));
                        Overlay::None
                    }
                }
            }
            Overlay::Pause(menu) => match menu.update(ui, params, session, inviter, can_pause)? {
                PauseOutcome::Resume => Overlay::None,
                PauseOutcome::Scores => Overlay::Scores,
                PauseOutcome::Settings => Overlay::Settings(SettingsScreen::default()),
                PauseOutcome::People => Overlay::People(PeopleScreen::default()),
                PauseOutcome::Invite => Overlay::Invite(InviteScreen::default()),
                PauseOutcome::Room => Overlay::Room(RoomScreen::new(session)),
                PauseOutcome::Couch => Overlay::Couch(CouchScreen::default()),
                PauseOutcome::Respawn(chair) => {
                    session.respawn(chair);
                    Overlay::None
                }
                PauseOutcome::Leave => {
                    outcome = Some(OverlayOutcome::Leave);
                    Overlay::None
                }
            },
        };
        ui.output.has_changed_screen = true;
        outcome
    }
}

fn opens_pause_menu(ui: &Ui) -> bool {
    let [left, top, side, _] = hud::pause_button(ui.display.window);
    // On a touch screen the whole corner counts as the button.
    let slop = if ui.is_touch() { 2 * side } else { 0 };
    let area = [left - slop, 0, 2 * side + slop, top + side + slop];
    ui.events.iter().any(|event| match event {
        UiEvent::Click(point) => point.is_in(area),
        UiEvent::Press(KeyCode::Escape) | UiEvent::Pad(Button::Start) => true,
        _ => false,
    })
}

fn closes_scores(event: &UiEvent) -> bool {
    use KeyCode::{Enter, Escape, Space};
    matches!(event.pad_as_key(), UiEvent::Click(_) | UiEvent::Press(Escape | Enter | Space))
}
