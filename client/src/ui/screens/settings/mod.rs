//! The settings: their first page, which leads to the others. Each change takes effect and is saved
//! at once.

mod assists;
mod controls;
mod display;
mod language;

pub(crate) use controls::PadSetup;

use stompede_shared::Seat;

use super::form_rows::hat_row;
use super::rebinding::RebindingScreen;
use super::{Closed, previews};
use crate::messages::tr;
use crate::progress::hat_price;
use crate::render::gfx::ALARM;
use crate::settings::Settings;
use crate::ui::Ui;
use crate::ui::widgets::{Control, Menu, Panel, TextField, button, row};
use assists::AssistsPage;
use controls::ControlsPage;
use display::DisplayPage;

#[derive(Clone, Copy)]
enum Action {
    Open(fn() -> Page),
    ReplaceFile,
    Back,
}

/// A page that the first one leads to.
enum Page {
    Keys(RebindingScreen),
    Controls(ControlsPage),
    Display(DisplayPage),
    Assists(AssistsPage),
}

impl Page {
    fn update(&mut self, ui: &mut Ui, settings: &mut Settings) -> Option<Closed> {
        match self {
            Page::Keys(page) => page.update(ui, &mut settings.preferences),
            Page::Controls(page) => page.update(ui, &mut settings.preferences),
            Page::Display(page) => page.update(ui, &mut settings.preferences),
            Page::Assists(page) => page.update(ui, &mut settings.preferences),
        }
    }
}

#[derive(Default)]
pub(crate) struct SettingsScreen {
    menu: Menu,
    page: Option<Box<Page>>,
    /// It is `None` until the first update.
    hat: Option<HatChoice>,
}

/// While a locked hat is shown, the player wears the one that they had as the screen opened.
struct HatChoice {
    on_opening: Option<u8>,
    locked: Option<usize>,
}

impl SettingsScreen {
    pub(crate) fn update(&mut self, ui: &mut Ui, settings: &mut Settings) -> Option<Closed> {
        if let Some(page) = &mut self.page {
            page.update(ui, settings)?;
            self.page = None;
            return None;
        }
        let messages = ui.messages;
        let error =
            settings.read_error(messages).map(|it| tr!(messages, "settings-not-saved", cause = it));
        let (worn, last_hat) = (settings.preferences.hat_number, ui.progress.last_hat());
        let hat_choice = self.hat.get_or_insert(HatChoice { on_opening: worn, locked: None });
        let old_hat = hat_choice.locked.unwrap_or(worn.unwrap_or(0).min(Seat::HATS).into());
        let (mut hat, colour) = (old_hat, settings.preferences.colour);
        let mut preview = previews::of_player(settings.player_name(), colour, hat);
        preview.notes.extend((hat > last_hat.into()).then(|| {
            let (gems, price) = (ui.progress.gem_count(), hat_price(hat as u8));
            tr!(messages, "settings-hat-needs-gems", gems = gems, price = price)
        }));
        self.menu.show(preview);
        let mut language = language::position(messages);
        let chosen = &mut settings.preferences;
        let name =
            TextField::new(&mut chosen.name, settings.login_name.clone(), Seat::MAX_NAME_LEN);
        let colour = Control::Colour(&mut chosen.colour, ui.display.colour_count);
        let toggle = |id, is_on| row(messages.get(id), Control::Toggle(is_on));
        let mut rows = vec![
            row(messages.get("menu-name"), Control::Text(name, None)),
            row(messages.get("settings-colour"), colour),
            hat_row(&mut hat, last_hat, Seat::HATS, messages),
            row(messages.get("settings-music"), Control::Volume(&mut chosen.music_volume)),
            row(messages.get("settings-effects"), Control::Volume(&mut chosen.effects_volume)),
            toggle("settings-hide-ghost", &mut chosen.hide_ghost),
        ];
        if ui.display.has_full_screen {
            rows.push(toggle("settings-full-screen", &mut chosen.full_screen));
        }
        rows.push(toggle("settings-reduced-motion", &mut chosen.reduced_motion));
        let page = |id, open: fn() -> Page| button(messages.get(id), Action::Open(open));
        if !ui.is_touch() {
            rows.push(page("keys-heading", || Page::Keys(RebindingScreen::default())));
        }
        rows.push(page("controls-heading", || Page::Controls(ControlsPage::default())));
        rows.push(page("display-heading", || Page::Display(DisplayPage::default())));
        rows.push(page("assists-heading", || Page::Assists(AssistsPage::default())));

        rows.push(language::language_row(&mut language, messages));
        if error.is_some() {
            rows.push(button(messages.get("settings-replace"), Action::ReplaceFile));
        }
        rows.push(button(messages.get("menu-back"), Action::Back));
        let panel = Panel::new(messages.get("settings-heading")).notes(error, ALARM);
        let action = self.menu.update(ui, panel, &mut rows, Action::Back);
        if language != language::position(messages) {
            settings.preferences.language = language::code_at(language, messages);
            ui.output.has_changed_language = true;
        }
        if hat != old_hat {
            hat_choice.locked = Some(hat).filter(|&it| it > last_hat.into());
            settings.preferences.hat_number =
                if hat_choice.locked.is_some() { hat_choice.on_opening } else { Some(hat as u8) };
        }
        match action? {
            Action::Open(page) => self.page = Some(page().into()),
            Action::ReplaceFile => ui.toasts.warn(settings.replace_file(messages)?),
            Action::Back => return Some(Closed),
        }
        None
    }
}
