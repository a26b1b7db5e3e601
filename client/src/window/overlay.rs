//! What lies over a game and has the keys, and what leads from one such thing to the next.

use macroquad::input::KeyCode;
use stompede_shared::SeatId;

use super::JoinParams;
use super::chat::{ChatBox, ChatLog};
use super::couch::Couch;
use super::desk::Desk;
use super::gestures::Gesture;
use super::menu::Menu;
use super::pads::Button;
use super::screens::people::{self, People};
use super::screens::room::RoomForm;
use super::screens::settings::Settings;
use super::screens::{pause, players};
use super::view::pause_button;
use crate::Session;

#[derive(Default)]
pub(super) enum Overlay {
    #[default]
    None,
    Pause(Menu),
    Chat(ChatBox),
    Scores,
    Settings(Settings),
    Room(Box<RoomForm>),
    People(People),
    Players(Menu),
}

/// What the player has asked of the game under the overlay.
pub(super) enum Wish {
    Watch(SeatId),
    Leave,
}

/// What overlays look at and change.
pub(super) struct Game<'a> {
    pub(super) visit: &'a JoinParams,
    pub(super) session: &'a mut Session,
    pub(super) couch: &'a mut Couch,
    pub(super) chat: &'a mut ChatLog,
    pub(super) is_stopped: bool,
}

impl Overlay {
    pub(super) fn menu() -> Overlay {
        Overlay::Pause(Menu::default())
    }

    pub(super) fn is_open(&self) -> bool {
        !matches!(self, Overlay::None)
    }

    /// Works and draws one frame.
    pub(super) fn show(&mut self, desk: &mut Desk, game: Game) -> Option<Wish> {
        let chat_key = game.couch.chat_keys(desk).find(|&it| desk.ui.gestures.has_pressed(it));
        // It opens at once, so that what is typed in the rest of this frame is not lost.
        if let (Overlay::None, Some(key)) = (&self, chat_key) {
            desk.ui.gestures.use_up_through(key);
            *self = Overlay::Chat(ChatBox::new(&desk.ui));
        }
        let ([left, top, side, _], gestures) = (pause_button(&desk.ui.canvas), &desk.ui.gestures);
        // A finger gets the whole corner.
        let reach = if desk.ui.touch.is_in_use { 2 * side } else { 0 };
        let button = [left - reach, 0, 2 * side + reach, top + side + reach];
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
        let mut wish = None;
        let next = match self {
            Overlay::None => gestures.iter().any(opens).then(Overlay::menu),
            Overlay::Chat(chat) => {
                (!chat.show(&mut desk.ui, game.chat, game.session)).then_some(Overlay::None)
            }
            Overlay::Scores => gestures.iter().any(closes).then(Overlay::menu),
            Overlay::Settings(settings) => (!settings.show(desk)).then(Overlay::menu),
            Overlay::Players(list) => {
                (!players::show(list, desk, game.couch, game.session)).then(Overlay::menu)
            }
            Overlay::Room(form) => form
                .show(desk, game.session)
                .map(|has_begun| if has_begun { Overlay::None } else { Overlay::menu() }),
            Overlay::People(list) => list.show(desk, game.session).map(|exit| match exit {
                people::Exit::Back => Overlay::menu(),
                people::Exit::Chat => Overlay::Chat(ChatBox::new(&desk.ui)),
                people::Exit::Watch(seat) => {
                    wish = Some(Wish::Watch(seat));
                    Overlay::None
                }
            }),
            Overlay::Pause(menu) => {
                pause::show(menu, desk, game.visit, game.session, game.is_stopped).map(|choice| {
                    match choice {
                        pause::Choice::Resume => Overlay::None,
                        pause::Choice::Scores => Overlay::Scores,
                        pause::Choice::Settings => Overlay::Settings(Settings::default()),
                        pause::Choice::People => Overlay::People(People::default()),
                        pause::Choice::Respawn(chair) => {
                            game.session.respawn(chair);
                            Overlay::None
                        }
                        pause::Choice::Room => Overlay::Room(RoomForm::new(game.session).into()),
                        pause::Choice::Couch => Overlay::Players(Menu::default()),
                        pause::Choice::Leave => {
                            wish = Some(Wish::Leave);
                            Overlay::None
                        }
                    }
                })
            }
        };
        if let Some(next) = next {
            *self = next;
            desk.ui.gestures.on_screen_change();
        }
        wish
    }
}
