//! The screen on which a newcomer chooses a name, a colour and a hat. One press accepts what it offers.

use stompede_shared::Seat;

use super::form_rows::hat_row;
use super::{Closed, previews};
use crate::input::UiEvent;
use crate::messages::{Messages, tr};
use crate::progress::FREE_HATS;
use crate::settings::Preferences;
use crate::ui::Ui;
use crate::ui::widgets::{Control, Menu, Panel, TextField, button, row};

const NAME_ROW: usize = 0;

#[derive(Clone, Copy)]
enum Action {
    Suggest,
    Accept,
}

pub(crate) struct ArrivalScreen {
    menu: Menu,
    random: fastrand::Rng,
    /// It is the name while nothing is typed, so that nobody has to delete it first.
    suggestion: String,
    typed: String,
    colour: Option<u8>,
    hat: usize,
}

impl ArrivalScreen {
    pub(crate) fn new(preferences: &Preferences, seed: u64, messages: &Messages) -> ArrivalScreen {
        let (mut menu, mut random) = (Menu::default(), fastrand::Rng::with_seed(seed));
        menu.focus_on(usize::MAX);
        ArrivalScreen {
            menu,
            suggestion: suggest_name(&mut random, messages),
            typed: String::new(),
            colour: preferences.colour,
            hat: preferences
                .hat_number
                .unwrap_or_else(|| random.u8(1..=FREE_HATS))
                .min(Seat::HATS)
                .into(),
            random,
        }
    }

    /// It closes once the choices are in `preferences`.
    pub(crate) fn update(&mut self, ui: &mut Ui, preferences: &mut Preferences) -> Option<Closed> {
        if ui.events.iter().any(|it| matches!(it, UiEvent::Type(typed) if *typed != ' ')) {
            self.menu.focus_on(NAME_ROW);
        }
        let (messages, last_hat) = (ui.messages, ui.progress.last_hat());
        self.hat = self.hat.min(last_hat.into());
        self.menu.show(previews::of_player(self.name(), self.colour, self.hat));
        let name = TextField::new(&mut self.typed, self.suggestion.clone(), Seat::MAX_NAME_LEN);
        let colour = Control::Colour(&mut self.colour, ui.display.colour_count);
        let rows = &mut [
            row(messages.get("menu-name"), Control::Text(name, Some(Action::Accept))),
            row(messages.get("settings-colour"), colour),
            hat_row(&mut self.hat, last_hat, last_hat, messages),
            button(messages.get("arrival-suggest"), Action::Suggest),
            button(messages.get("arrival-accept"), Action::Accept),
        ];
        let panel = Panel::new(messages.get("arrival-heading"));
        // There is no screen to go back to, so Escape accepts too.
        match self.menu.update(ui, panel, rows, Action::Accept)? {
            Action::Suggest => {
                (self.typed, self.suggestion) =
                    (String::new(), suggest_name(&mut self.random, messages));
                None
            }
            Action::Accept => {
                preferences.name = self.name().into();
                (preferences.colour, preferences.hat_number) = (self.colour, Some(self.hat as u8));
                Some(Closed)
            }
        }
    }

    fn name(&self) -> &str {
        Some(self.typed.trim()).filter(|it| !it.is_empty()).unwrap_or(&self.suggestion)
    }
}

/// An adjective and an animal, from the lists in the catalogue.
pub(crate) fn suggest_name(random: &mut fastrand::Rng, messages: &Messages) -> String {
    let [adjective, animal] = ["arrival-adjectives", "arrival-animals"].map(|id| {
        let words = messages.get(id);
        random.choice(Vec::from_iter(words.split_whitespace())).unwrap_or_default().to_string()
    });
    tr!(messages, "arrival-name", adjective = adjective, animal = animal)
}
