//! My levels: the list of the player's own levels, and the screens that it leads to.

mod import;
mod in_room;
mod level_page;
mod make;
#[cfg(test)]
mod tests;
mod versions;

pub(crate) use import::{read_code, read_dropped};
pub(crate) use in_room::{RoomLevelsOutcome, RoomLevelsScreen};
pub(crate) use make::MakeScreen;

use std::path::{Path, PathBuf};

use stompede_shared::editing::{Document, LevelCode, Setting, name_for_title};

use super::{capitalise, previews, sentence};
use crate::assets::level_files;
use crate::messages::{Messages, tr};
use crate::render::gfx::{ALARM, MUTED};
use crate::ui::widgets::{Control, Menu, Panel, Preview, button, row};
use crate::ui::{LevelFolder, SavedLevel, Ui};
use import::CodePaste;
use level_page::{LevelPage, PageOutcome};

/// In font pixels.
const PANEL_WIDTH: i32 = 300;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum MyLevelsOutcome {
    Play(SavedLevel),
    Host(SavedLevel),
    Edit { file: PathBuf, is_public: bool },
    Make,
    Back,
}

#[derive(Clone, Copy)]
enum Action {
    Open(usize),
    Make,
    Paste,
    OpenFile,
    Back,
}

#[derive(Default)]
pub(crate) struct MyLevelsScreen {
    menu: Menu,
    paste: CodePaste,
    error: Option<String>,
    page: Option<LevelPage>,
}

impl MyLevelsScreen {
    /// Opens on the page of one level.
    pub(crate) fn showing(file: &Path) -> MyLevelsScreen {
        MyLevelsScreen { page: Some(LevelPage::new(file.into())), ..MyLevelsScreen::default() }
    }

    /// Adds a level that was pasted or dropped and opens its page, or shows why it was not read.
    pub(crate) fn import(
        &mut self,
        level: Result<Document, String>,
        folder: &dyn LevelFolder,
        messages: &Messages,
    ) {
        let file = level.and_then(|it| folder.add(&it).map_err(|it| sentence(&it, messages)));
        self.error = file.as_ref().err().cloned();
        self.page = file.ok().map(|it| LevelPage::new(it).noting(messages.get("levels-added")));
    }

    /// Shows why a game or the editor could not start.
    pub(crate) fn show_error(&mut self, error: &str) {
        (self.error, self.page) = (Some(capitalise(error)), None);
    }

    pub(crate) fn update(
        &mut self,
        ui: &mut Ui,
        folder: &dyn LevelFolder,
    ) -> Option<MyLevelsOutcome> {
        let messages = ui.messages;
        if let Some(page) = &mut self.page {
            let PageOutcome::Leave(outcome) = page.update(ui, folder)? else {
                let index = folder.list().iter().position(|it| it.file == page.file);
                self.menu = Menu::default();
                self.menu.focus_on(index.unwrap_or(0));
                self.page = None;
                return None;
            };
            return Some(outcome);
        }
        let levels = folder.list();
        // The last level keeps its picture on the rows below, so that they do not move.
        self.menu
            .show(levels.get(self.menu.focus()).or(levels.last()).map(|it| preview(it, messages)));
        let mut rows = Vec::from_iter(levels.iter().enumerate().map(|(index, it)| {
            row(it.title.clone(), Control::Button(Action::Open(index), Some(kind_of(it, messages))))
        }));
        rows.push(button(messages.get("make-heading"), Action::Make));
        rows.extend(ui.is_in_page.then(|| button(messages.get("levels-open"), Action::OpenFile)));
        rows.extend([
            self.paste.row(Action::Paste, messages),
            button(messages.get("menu-back"), Action::Back),
        ]);
        self.menu.pin(rows.len() - levels.len());
        let empty = match ui.is_in_page {
            true => messages.get("levels-none-in-page"),
            false => tr!(messages, "levels-none", folder = folder.path().display().to_string()),
        };
        let panel = Panel { width: PANEL_WIDTH, ..Panel::new(messages.get("levels-heading")) }
            .notes(self.error.clone(), ALARM)
            .notes(levels.is_empty().then_some(empty), MUTED);
        let action = self.menu.update(ui, panel, &mut rows, Action::Back);
        if let Some(level) = self.paste.update(ui, matches!(action, Some(Action::Paste))) {
            self.import(level, folder, messages);
        }
        match action? {
            Action::Open(index) => {
                (self.page, self.error) = (Some(LevelPage::new(levels[index].file.clone())), None);
                None
            }
            Action::Paste => None,
            Action::OpenFile => {
                ui.output.wants_file = true;
                None
            }
            Action::Make => Some(MyLevelsOutcome::Make),
            Action::Back => Some(MyLevelsOutcome::Back),
        }
    }
}

fn kind_of(saved: &SavedLevel, messages: &Messages) -> String {
    match (&saved.level, &saved.problem) {
        (None, _) => messages.get("levels-damaged"),
        (_, Some(_)) => messages.get("levels-unfinished"),
        (Some(level), None) => tr!(messages, "make-kind-name", kind = level.kind().name()),
    }
}

fn preview(saved: &SavedLevel, messages: &Messages) -> Preview {
    let mut preview = previews::of_own_level(&saved.title, saved.level.clone(), messages);
    preview.notes.extend(saved.file.file_name().map(|it| it.to_string_lossy().into()));
    preview
}

/// Puts a level's code on the clipboard. Returns what to tell the player.
fn copy_code(ui: &mut Ui, document: &Document) -> Result<String, String> {
    let code = LevelCode::of(document).map_err(|it| import::code_error(&it, ui.messages))?;
    let code = ui.output.copied_text.insert(code.to_string());
    let id =
        if document.own_sheets().is_empty() { "code-copied" } else { "code-copied-without-art" };
    Ok(tr!(ui.messages, id, count = code.len()))
}

/// Has the browser download a level. Returns what to tell the player.
fn download(ui: &mut Ui, document: &Document) -> String {
    let title = document.setting(Setting::Title);
    ui.output.downloads = level_files(document, &name_for_title(title));
    tr!(ui.messages, "keep-downloaded", title = title)
}

/// Shows the result of the last action: an error in the panel, and anything else outside it, so
/// that no row moves.
fn with_result(panel: Panel, result: &Option<Result<String, String>>) -> Panel {
    let (caption, error) =
        (result.clone().and_then(Result::ok), result.clone().and_then(Result::err));
    Panel { caption, ..panel }.notes(error, ALARM)
}
