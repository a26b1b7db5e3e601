//! The menus that open over a game and take its input, and the transitions between them.

use macroquad::input::KeyCode;
use stompede_shared::SeatId;
use stompede_shared::protocol::Command;

use crate::couch::Couch;
use crate::input::{Button, Pad, UiEvent};
use crate::render::hud;
use crate::session::Session;
use crate::settings::{Preferences, Settings};
use crate::ui::screens::{
    ArrivalScreen, ChatBox, ChatLog, Closed, CouchScreen, HandOverScreen, HostedGame, InviteScreen,
    PadSetup, PauseMenu, PauseOutcome, PeopleOutcome, PeopleScreen, PhraseOutcome, PhrasePicker,
    RoomLevelsOutcome, RoomLevelsScreen, RoomOutcome, RoomScreen, RulesScreen, SettingsScreen,
    is_in_lobby,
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
    Arrival(ArrivalScreen),
    Rules(RulesScreen),
    Phrases(PhrasePicker),
    HandOver(HandOverScreen),
    Levels(Box<RoomLevelsScreen>),
    /// Holds the overlay that it has interrupted.
    PadSetup(Box<PadSetup>, Box<Overlay>),
}

/// What an overlay asks of the game below it.
#[derive(Debug, PartialEq)]
pub(super) enum OverlayOutcome {
    Watch(SeatId),
    /// For a time trial.
    ChooseLevel,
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
    pub(super) fn pause_menu() -> Overlay {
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
            Overlay::Levels(screen) => match screen.update(ui, session)? {
                RoomLevelsOutcome::Back => Overlay::pause_menu(),
                RoomLevelsOutcome::Sent => Overlay::None,
            },
            Overlay::PadSetup(screen, interrupted) => {
                let Closed = screen.update(ui, &mut settings.preferences.pad_mappings)?;
                std::mem::take(interrupted)
            }
            _ if ui.dropped_file.is_some() => Overlay::Levels(Box::default()),
            Overlay::None if opens_phrases(ui, couch, &settings.preferences) => {
                Overlay::Phrases(PhrasePicker::default())
            }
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
            Overlay::Room(screen) => match screen.update(ui, session, &mut settings.preferences)? {
                RoomOutcome::Back if !is_in_lobby(session) => Overlay::pause_menu(),
                RoomOutcome::Back | RoomOutcome::StartedGame => Overlay::None,
            },
            Overlay::Arrival(screen) => {
                screen.update(ui, &mut settings.preferences).map(|Closed| Overlay::None)?
            }
            Overlay::Rules(screen) => {
                screen.update(ui, session, &mut settings.preferences).map(|Closed| Overlay::None)?
            }
            Overlay::HandOver(screen) => {
                screen.update(ui, session).map(|Closed| Overlay::pause_menu())?
            }
            Overlay::Phrases(picker) => {
                if let PhraseOutcome::Say(phrase) = picker.update(ui)? {
                    session.say_phrase(couch.acting_chair(ui.input), phrase);
                }
                Overlay::None
            }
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
            Overlay::Pause(menu) => {
                let choice = menu.update(ui, params, session, inviter, can_pause)?;
                outcome = match choice {
                    PauseOutcome::Leave => Some(OverlayOutcome::Leave),
                    PauseOutcome::ChooseLevel => Some(OverlayOutcome::ChooseLevel),
                    _ => None,
                };
                carry_out(choice, session)
            }
        };
        ui.output.has_changed_screen = true;
        outcome
    }
}

/// Acts on a choice of the pause menu, and returns what is open next.
fn carry_out(choice: PauseOutcome, session: &mut Session) -> Overlay {
    match choice {
        PauseOutcome::Scores => return Overlay::Scores,
        PauseOutcome::Settings => return Overlay::Settings(SettingsScreen::default()),
        PauseOutcome::People => return Overlay::People(PeopleScreen::default()),
        PauseOutcome::Invite => return Overlay::Invite(InviteScreen::default()),
        PauseOutcome::Room => return Overlay::Room(RoomScreen::new(session)),
        PauseOutcome::Couch => return Overlay::Couch(CouchScreen::default()),
        PauseOutcome::Rules => return Overlay::Rules(RulesScreen::default()),
        PauseOutcome::Phrases => return Overlay::Phrases(PhrasePicker::default()),
        PauseOutcome::HandOver => return Overlay::HandOver(HandOverScreen::default()),
        PauseOutcome::Levels => return Overlay::Levels(Box::default()),
        PauseOutcome::Respawn(chair) => session.respawn(chair),
        PauseOutcome::SitOut(chair, is_sitting_out) => session.sit_out(chair, is_sitting_out),
        PauseOutcome::Start => session.command(Command::Start),
        PauseOutcome::Edit => session.command(Command::Edit),
        PauseOutcome::Skip => session.command(Command::Skip),
        PauseOutcome::PauseForEveryone(is_paused) => session.command(Command::Pause(is_paused)),
        PauseOutcome::Resume | PauseOutcome::Leave | PauseOutcome::ChooseLevel => {}
    }
    Overlay::None
}

/// Q does unless it is bound to a control, and so do the touch button and a pad's Select with A.
fn opens_phrases(ui: &Ui, couch: &Couch, preferences: &Preferences) -> bool {
    let is_shortcut = |pad: &Pad| pad.holds(Button::Select) && pad.has_pressed(Button::South);
    ui.input.pads().any(|(_, pad)| pad.is_some_and(is_shortcut))
        || ui.events.iter().any(|&event| matches!(event, UiEvent::Click(point) if ui.input.touch.is_on_phrase_button(point)))
        || (ui.events.contains(&UiEvent::Press(KeyCode::Q)) && couch.is_unbound(KeyCode::Q, preferences))
}

fn opens_pause_menu(ui: &Ui) -> bool {
    let area = hud::touch_overlay::menu_corner(ui.display.window, ui.is_touch());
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
