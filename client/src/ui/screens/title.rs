//! The title screen. Any key that the menu does not use starts a game.

use macroquad::input::KeyCode;
use stompede_shared::Mode;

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
    Host,
    Join,
    Replays,
    Settings,
    Quit,
}

#[derive(Default)]
pub(crate) struct TitleScreen {
    menu: Menu,
}

impl TitleScreen {
    pub(crate) fn update(&mut self, ui: &mut Ui) -> Option<TitleOutcome> {
        let messages = ui.messages;
        let mut rows = vec![button(messages.get("title-play"), TitleOutcome::QuickPlay)];
        for &mode in Mode::ALL.iter().filter(|&&mode| mode != Mode::default()) {
            rows.push(button(mode_title(mode.name(), messages), TitleOutcome::SetUp(mode)));
        }
        rows.extend([
            button(messages.get("host-heading"), TitleOutcome::Host),
            button(messages.get("join-heading"), TitleOutcome::Join),
            button(messages.get("replays-heading"), TitleOutcome::Replays),
            button(messages.get("settings-heading"), TitleOutcome::Settings),
            button(messages.get("title-quit"), TitleOutcome::Quit),
        ]);
        ui.output.widgets.push(Widget::Logo);
        let panel = Panel { width: 130, top: ui.display.logo_bottom, ..Panel::new(String::new()) };
        let chosen = self.menu.update(ui, panel, &mut rows, TitleOutcome::Quit);
        // Escape only moves the focus to Quit. It also closes every other screen, and one press too
        // many should not close the game.
        if ui.input.has_pressed(KeyCode::Escape) {
            self.menu.focus_on(rows.len() - 1);
            return None;
        }
        chosen.or(ui.events.iter().copied().any(starts_a_game).then_some(TitleOutcome::QuickPlay))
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
