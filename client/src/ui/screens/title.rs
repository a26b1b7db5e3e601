//! The title screen. Any key that the menu does not use starts a game.

use macroquad::input::KeyCode;
use stompede_shared::Mode;

use super::previews;
use crate::input::{Key, UiEvent};
use crate::modes::mode_title;
use crate::ui::Ui;
use crate::ui::widgets::{Menu, Panel, Widget, button};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TitleOutcome {
    /// Start the default mode at once.
    QuickPlay,
    /// Set up a game of this mode against computer players.
    SetUp(Mode),
    Make,
    MyLevels,
    Host,
    Join,
    Replays,
    Settings,
    Quit,
}

#[derive(Clone, Copy)]
enum Action {
    Leave(TitleOutcome),
    OpenVersus,
}

#[derive(Default)]
pub(crate) struct TitleScreen {
    menu: Menu,
    /// The list of the versus modes, while it is open.
    versus: Option<Menu>,
}

impl TitleScreen {
    pub(crate) fn update(&mut self, ui: &mut Ui) -> Option<TitleOutcome> {
        ui.output.widgets.push(Widget::Logo);
        let mut panel =
            Panel { width: 130, top: ui.display.logo_bottom, ..Panel::new(String::new()) };
        let Some(menu) = &mut self.versus else { return self.update_main_menu(ui, panel) };
        let messages = ui.messages;
        let modes = Mode::ALL.iter().filter(|mode| mode.is_versus());
        let mut rows = Vec::from_iter(
            modes.clone().map(|&it| button(mode_title(it.name(), messages), Some(it))),
        );
        rows.push(button(messages.get("menu-back"), None));
        panel.modes.extend(modes.clone().map(|it| (mode_title(it.name(), messages), it.name())));
        // Back keeps the last mode's picture, so that the rows do not move.
        if let Some(mode) = modes.take(menu.focus() + 1).last() {
            menu.show(previews::of_mode(mode.name(), messages));
        }
        let mode = menu.update(ui, panel, &mut rows, None)?;
        if mode.is_none() {
            self.versus = None;
        }
        mode.map(TitleOutcome::SetUp)
    }

    fn update_main_menu(&mut self, ui: &mut Ui, mut panel: Panel) -> Option<TitleOutcome> {
        let messages = ui.messages;
        let link = |label, outcome| button(label, Action::Leave(outcome));
        let mut rows = vec![link(messages.get("title-play"), TitleOutcome::QuickPlay)];
        panel.modes.push((messages.get("title-play"), Mode::default().name()));
        for &mode in Mode::ALL.iter().filter(|&&it| it != Mode::default() && !it.is_versus()) {
            rows.push(link(mode_title(mode.name(), messages), TitleOutcome::SetUp(mode)));
            panel.modes.push((mode_title(mode.name(), messages), mode.name()));
        }
        let focused = panel.modes.get(self.menu.focus());
        panel.caption = focused.and_then(|(_, mode)| previews::mode_line(mode, messages));
        rows.push(button(messages.get("title-versus"), Action::OpenVersus));
        if ui.level_folder.is_some() {
            rows.push(link(messages.get("make-heading"), TitleOutcome::Make));
            rows.push(link(messages.get("levels-heading"), TitleOutcome::MyLevels));
        }
        rows.extend([
            link(messages.get("host-heading"), TitleOutcome::Host),
            link(messages.get("join-heading"), TitleOutcome::Join),
            link(messages.get("replays-heading"), TitleOutcome::Replays),
            link(messages.get("settings-heading"), TitleOutcome::Settings),
            link(messages.get("title-quit"), TitleOutcome::Quit),
        ]);
        let action = self.menu.update(ui, panel, &mut rows, Action::Leave(TitleOutcome::Quit));
        // Escape only moves the focus to Quit. It also closes every other screen, and one press too
        // many should not close the game.
        if ui.input.has_pressed(KeyCode::Escape) {
            self.menu.focus_on(rows.len() - 1);
            return None;
        }
        match action {
            Some(Action::Leave(outcome)) => Some(outcome),
            Some(Action::OpenVersus) => {
                self.versus = Some(Menu::default());
                None
            }
            None => ui.events.iter().copied().any(starts_a_game).then_some(TitleOutcome::QuickPlay),
        }
    }
}

/// Modifiers do not count, since they begin the desktop's shortcuts. A letter of any layout does.
fn starts_a_game(event: UiEvent) -> bool {
    use KeyCode::*;
    match event {
        UiEvent::Press(
            Up | Down | LeftAlt | RightAlt | LeftControl | RightControl | LeftShift | RightShift,
        ) => false,
        UiEvent::Press(code) => Key::bindable(code).is_some(),
        UiEvent::Type(_) => true,
        _ => false,
    }
}
