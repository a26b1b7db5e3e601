//! The page of one of the player's levels, with all that can be done with it.

use std::path::PathBuf;

use stompede_shared::editing::{Change, Setting};

use super::make::{MAX_TITLE_LEN, free_title};
use super::versions::{VersionsOutcome, VersionsPage};
use super::{MyLevelsOutcome, PANEL_WIDTH, copy_code, download, preview, sentence, with_result};
use crate::messages::tr;
use crate::render::gfx::ALARM;
use crate::ui::screens::capitalise;
use crate::ui::screens::rename::RenameForm;
use crate::ui::widgets::{FormChoice, Menu, Panel, Row, button, offered_buttons};
use crate::ui::{LevelFolder, SavedLevel, Ui};

pub(super) enum PageOutcome {
    Leave(MyLevelsOutcome),
    Back,
}

#[derive(Clone, Copy)]
enum Action {
    Play,
    Host,
    Edit { is_public: bool },
    Rename,
    Copy,
    Export,
    CopyCode,
    Versions,
    Delete,
    Back,
}

pub(super) struct LevelPage {
    pub(super) file: PathBuf,
    menu: Menu,
    renaming: Option<RenameForm>,
    versions: Option<VersionsPage>,
    result: Option<Result<String, String>>,
}

impl LevelPage {
    pub(super) fn new(file: PathBuf) -> LevelPage {
        LevelPage { file, menu: Menu::default(), renaming: None, versions: None, result: None }
    }

    pub(super) fn noting(self, note: String) -> LevelPage {
        LevelPage { result: Some(Ok(note)), ..self }
    }

    pub(super) fn update(&mut self, ui: &mut Ui, folder: &dyn LevelFolder) -> Option<PageOutcome> {
        let (messages, levels) = (ui.messages, folder.list());
        let Some(saved) = levels.iter().find(|it| it.file == self.file) else {
            return Some(PageOutcome::Back);
        };
        if let Some(page) = &mut self.versions {
            if let VersionsOutcome::Restore(version) = page.update(ui, folder, &self.file)? {
                let restored = folder.restore(&self.file, &version);
                let restored = restored.map(|()| messages.get("versions-restored"));
                self.result = Some(restored.map_err(|it| sentence(&it, messages)));
            }
            self.versions = None;
            return None;
        } else if let Some(form) = &mut self.renaming {
            let choice = form.update(ui, preview(saved, messages))?;
            if choice == FormChoice::Submit && !form.name().is_empty() {
                match folder.rename(&self.file, form.name()) {
                    Ok(file) => self.file = file,
                    Err(error) => self.result = Some(Err(sentence(&error, messages))),
                }
            }
            self.renaming = None;
            return None;
        }
        self.menu.show(preview(saved, messages));
        let panel = Panel { width: PANEL_WIDTH, ..Panel::new(String::new()) }
            .notes(saved.problem.as_ref().map(|it| capitalise(&messages.problem(it))), ALARM);
        let panel = with_result(panel, &self.result);
        let mut rows = rows(saved, ui);
        let action = self.menu.update(ui, panel, &mut rows, Action::Back)?;
        self.result = None;
        let (file, failed) = (self.file.clone(), |error| sentence(&error, messages));
        let leave = |outcome| Some(PageOutcome::Leave(outcome));
        match action {
            Action::Play => return leave(MyLevelsOutcome::Play(saved.clone())),
            Action::Host => return leave(MyLevelsOutcome::Host(saved.clone())),
            Action::Edit { is_public } => return leave(MyLevelsOutcome::Edit { file, is_public }),
            Action::Back => return Some(PageOutcome::Back),
            Action::Rename => {
                let form = RenameForm::new("make-title", saved.title.clone(), MAX_TITLE_LEN);
                self.renaming.insert(form).hint.clone_from(&saved.title);
            }
            Action::Versions => self.versions = Some(VersionsPage::new(folder.versions(&file))),
            Action::Copy => {
                let title = tr!(messages, "levels-title-of-copy", title = &saved.title);
                let title = Change::Setting(Setting::Title, free_title(&title, &levels));
                let copy = folder.read(&file).and_then(|mut document| {
                    // A title that is too long to add to stays as it is.
                    let _ = document.apply(&[title]);
                    folder.add(&document)
                });
                match copy {
                    Ok(copy) => *self = LevelPage::new(copy).noting(messages.get("levels-copied")),
                    Err(error) => self.result = Some(Err(failed(error))),
                }
            }
            Action::Export if ui.is_in_page => {
                self.result = Some(folder.read(&file).map(|it| download(ui, &it)).map_err(failed));
            }
            Action::Export => {
                let done =
                    |it: PathBuf| tr!(messages, "levels-exported", file = it.display().to_string());
                self.result = Some(folder.export(&file).map(done).map_err(failed));
            }
            Action::CopyCode => {
                self.result =
                    Some(folder.read(&file).map_err(failed).and_then(|it| copy_code(ui, &it)));
            }
            Action::Delete => match folder.delete(&file) {
                Ok(()) => return Some(PageOutcome::Back),
                Err(error) => self.result = Some(Err(failed(error))),
            },
        }
        None
    }
}

fn rows(saved: &SavedLevel, ui: &Ui) -> Vec<Row<'static, Action>> {
    let (messages, can_host) = (ui.messages, !ui.is_in_page);
    let (can_play, can_read) = (saved.problem.is_none(), saved.level.is_some());
    let offered = [
        (can_play, "levels-play", Action::Play),
        (can_read, "levels-edit", Action::Edit { is_public: false }),
        (can_read && can_host, "levels-edit-together", Action::Edit { is_public: true }),
        (can_play && can_host, "levels-host", Action::Host),
        (can_play, "code-copy", Action::CopyCode),
        (can_read, "levels-export", Action::Export),
        (can_read, "levels-rename", Action::Rename),
        (can_read, "levels-copy", Action::Copy),
        (true, "versions-heading", Action::Versions),
    ];
    let delete = button(messages.get("levels-delete"), Action::Delete).confirmed(
        tr!(messages, "levels-delete-question", title = &saved.title),
        messages.get(if ui.is_in_page {
            "levels-delete-consequence-in-page"
        } else {
            "levels-delete-consequence"
        }),
    );
    let mut rows = offered_buttons(messages, offered);
    rows.extend([delete, button(messages.get("menu-back"), Action::Back)]);
    rows
}
