//! The title screen, and its lists of further rows. Any key that the menu does not use starts a game.

use macroquad::input::KeyCode;
use stompede_shared::Mode;
use stompede_shared::world_map::LEVEL_COUNT;

use super::previews;
use crate::input::{Key, UiEvent};
use crate::messages::tr;
use crate::ui::Ui;
use crate::ui::widgets::{Menu, Panel, Row, Widget, button};

/// In font pixels.
const WIDTH: i32 = 150;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TitleOutcome {
    /// Begin the campaign, or go on with it.
    Continue,
    TimeTrial,
    Daily,
    /// Start the default mode at once.
    QuickPlay,
    /// Set up a game of this mode against computer players.
    SetUp(Mode),
    Host,
    Join,
    Make,
    MyLevels,
    Records,
    Replays,
    StartAgain,
    Export,
    Import,
    Settings,
    Quit,
}

#[derive(Clone, Copy, PartialEq)]
enum List {
    Games,
    Editor,
    Records,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Leave(TitleOutcome),
    Open(List),
    Back,
}

#[derive(Default)]
pub(crate) struct TitleScreen {
    menu: Menu,
    /// The list that is open in place of the main menu.
    list: Option<(List, Menu)>,
}

impl TitleScreen {
    pub(crate) fn update(&mut self, ui: &mut Ui) -> Option<TitleOutcome> {
        let action = match &mut self.list {
            None => update_main_menu(&mut self.menu, ui),
            Some((List::Games, menu)) => update_games(menu, ui),
            Some((list, menu)) => update_list(*list, menu, ui),
        };
        match action? {
            Action::Leave(TitleOutcome::StartAgain) => {
                *self = TitleScreen::default();
                return Some(TitleOutcome::StartAgain);
            }
            Action::Leave(outcome) => return Some(outcome),
            Action::Open(list) => self.list = Some((list, Menu::default())),
            Action::Back => self.list = None,
        }
        None
    }
}

fn panel_under_logo(ui: &mut Ui) -> Panel {
    ui.output.widgets.push(Widget::Logo);
    Panel { width: WIDTH, top: ui.display.logo_bottom, ..Panel::new(String::new()) }
}

fn link(ui: &Ui, id: &str, outcome: TitleOutcome) -> Row<'static, Action> {
    button(ui.messages.get(id), Action::Leave(outcome))
}

fn update_main_menu(menu: &mut Menu, ui: &mut Ui) -> Option<Action> {
    let (mut panel, messages) = (panel_under_logo(ui), ui.messages);
    let first = if ui.progress.has_begun() { "title-continue" } else { "title-begin" };
    let mut rows = vec![
        link(ui, first, TitleOutcome::Continue),
        link(ui, "title-trial", TitleOutcome::TimeTrial),
        link(ui, "title-daily", TitleOutcome::Daily),
        button(messages.get("title-games"), Action::Open(List::Games)),
    ];
    rows.extend((!ui.is_in_page).then(|| link(ui, "host-heading", TitleOutcome::Host)));
    rows.push(link(ui, "join-heading", TitleOutcome::Join));
    if ui.level_folder.is_some() {
        rows.push(button(messages.get("title-editor"), Action::Open(List::Editor)));
    }
    let records = if ui.is_in_page { "title-progress" } else { "title-records-and-replays" };
    rows.extend([
        button(messages.get(records), Action::Open(List::Records)),
        link(ui, "settings-heading", TitleOutcome::Settings),
    ]);
    rows.extend((!ui.is_in_page).then(|| link(ui, "title-quit", TitleOutcome::Quit)));
    let icons = [
        (first, "campaign"),
        ("title-trial", "trial"),
        ("title-daily", "daily"),
        ("title-games", "party"),
    ];
    panel.modes.extend(icons.map(|(id, icon)| (messages.get(id), icon)));
    panel.caption = match rows.get(menu.focus()).and_then(Row::choice) {
        Some(Action::Leave(TitleOutcome::Continue)) => Some(campaign_caption(ui)),
        Some(Action::Leave(TitleOutcome::TimeTrial)) => Some(messages.get("title-trial-line")),
        Some(Action::Leave(TitleOutcome::Daily)) => Some(messages.get("title-daily-line")),
        Some(Action::Open(List::Games)) => Some(messages.get("title-games-line")),
        _ => None,
    };
    let action = menu.update(ui, panel, &mut rows, Action::Back);
    // Escape only moves the focus to Quit. It also closes every other screen, and one press too
    // many should not close the game. A page has no Quit, so there it moves to the first row.
    if ui.input.has_pressed(KeyCode::Escape) {
        menu.focus_on(if ui.is_in_page { 0 } else { rows.len() - 1 });
        return None;
    }
    let is_any_key = ui.events.iter().copied().any(starts_a_game);
    action.or(is_any_key.then_some(Action::Leave(TitleOutcome::Continue)))
}

/// The line that says where in the campaign the player is.
fn campaign_caption(ui: &Ui) -> String {
    let (progress, messages) = (&ui.progress, ui.messages);
    let (cleared, gems) = (progress.cleared(), progress.gem_count());
    match cleared.count() {
        _ if !progress.has_begun() => messages.get("title-begin-line"),
        LEVEL_COUNT => tr!(messages, "title-finished-line", gems = gems),
        count => {
            let level = progress.campaign_level(cleared.next()).map(|it| messages.level_title(it));
            let level = level.unwrap_or_default();
            tr!(messages, "title-continue-line", level = level, count = count, gems = gems)
        }
    }
}

/// The logo makes way for the picture of a mode.
fn update_games(menu: &mut Menu, ui: &mut Ui) -> Option<Action> {
    let (messages, mut panel) = (ui.messages, Panel { width: WIDTH, ..Panel::new(String::new()) });
    let modes = Mode::ALL.iter().copied().filter(|&mode| !has_own_row(mode));
    let mut modes = Vec::from_iter(modes);
    modes.sort_by_key(|mode| mode.is_versus());
    let mut rows = Vec::new();
    for &mode in &modes {
        let (label, outcome) = match mode == Mode::default() {
            true => (messages.get("title-play"), TitleOutcome::QuickPlay),
            false => (messages.mode_title(mode.name()), TitleOutcome::SetUp(mode)),
        };
        panel.modes.push((label.clone(), mode.name()));
        rows.push(button(label, Action::Leave(outcome)));
    }
    rows.push(button(messages.get("menu-back"), Action::Back));
    // Back keeps the last mode's picture, so that the rows do not move.
    let shown = modes.get(menu.focus()).or(modes.last());
    menu.show(shown.map(|mode| previews::of_mode(mode.name(), messages)));
    menu.update(ui, panel, &mut rows, Action::Back)
}

/// Whether the main menu has a row for the mode.
pub(super) fn has_own_row(mode: Mode) -> bool {
    matches!(mode.name(), "campaign" | "trial")
}

fn update_list(list: List, menu: &mut Menu, ui: &mut Ui) -> Option<Action> {
    let (mut panel, messages) = (panel_under_logo(ui), ui.messages);
    let links = [
        (List::Editor, true, "make-heading", TitleOutcome::Make),
        (List::Editor, true, "levels-heading", TitleOutcome::MyLevels),
        (List::Records, !ui.is_in_page, "title-records", TitleOutcome::Records),
        (List::Records, !ui.is_in_page, "replays-heading", TitleOutcome::Replays),
        (List::Records, true, "backup-export", TitleOutcome::Export),
        (List::Records, true, "backup-import", TitleOutcome::Import),
    ];
    let links = links.into_iter().filter(|&(owner, is_offered, ..)| owner == list && is_offered);
    let mut rows = Vec::from_iter(links.map(|(.., id, outcome)| link(ui, id, outcome)));
    let line = match (rows.get(menu.focus()).and_then(Row::choice), ui.is_in_page) {
        (Some(Action::Leave(TitleOutcome::Export)), true) => Some("backup-export-line-in-page"),
        (Some(Action::Leave(TitleOutcome::Export)), false) => Some("backup-export-line"),
        (Some(Action::Leave(TitleOutcome::Import)), true) => Some("backup-import-line-in-page"),
        (Some(Action::Leave(TitleOutcome::Import)), false) => Some("backup-import-line"),
        _ => None,
    };
    panel.caption = line.map(|id| messages.get(id));
    if list == List::Records && ui.progress.has_begun() {
        rows.push(link(ui, "title-start-again", TitleOutcome::StartAgain).confirmed(
            messages.get("title-start-again-question"),
            messages.get("title-start-again-consequence"),
        ));
    }
    rows.push(button(messages.get("menu-back"), Action::Back));
    menu.update(ui, panel, &mut rows, Action::Back)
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
