//! The list of a level's earlier versions, each with its picture.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use stompede_shared::Level;

use super::PANEL_WIDTH;
use crate::render::gfx::MUTED;
use crate::ui::screens::previews;
use crate::ui::screens::replays::format_age;
use crate::ui::widgets::{Control, ListChoice, Menu, Panel, button, row};
use crate::ui::{EarlierVersion, LevelFolder, Ui};

pub(super) enum VersionsOutcome {
    Restore(PathBuf),
    Back,
}

pub(super) struct VersionsPage {
    menu: Menu,
    versions: Vec<EarlierVersion>,
    /// The index of the version that was read last, and its picture unless it is damaged.
    shown: Option<(usize, Option<Arc<Level>>)>,
}

impl VersionsPage {
    pub(super) fn new(versions: Vec<EarlierVersion>) -> VersionsPage {
        VersionsPage { menu: Menu::default(), versions, shown: None }
    }

    pub(super) fn update(
        &mut self,
        ui: &mut Ui,
        folder: &dyn LevelFolder,
        file: &Path,
    ) -> Option<VersionsOutcome> {
        let (messages, focus) = (ui.messages, self.menu.focus());
        if let Some(version) = self.versions.get(focus)
            && self.shown.as_ref().is_none_or(|(index, _)| *index != focus)
        {
            let document = folder.read_version(file, &version.file);
            self.shown = Some((focus, document.as_ref().map(previews::picture_of)));
        }
        self.menu.show(self.shown.as_ref().map(|(_, level)| {
            let title =
                level.as_ref().map_or(messages.get("levels-damaged"), |it| it.title().into());
            previews::of_own_level(&title, level.clone(), messages)
        }));
        let mut rows = Vec::from_iter(self.versions.iter().enumerate().map(|(index, it)| {
            let note = messages.get(if it.is_original {
                "versions-restore-original"
            } else {
                "versions-restore"
            });
            row(format_age(it.age, messages), Control::Button(ListChoice::Item(index), Some(note)))
        }));
        rows.push(button(messages.get("menu-back"), ListChoice::Back));
        let note = if self.versions.is_empty() { "versions-none" } else { "versions-help" };
        let panel = Panel { width: PANEL_WIDTH, ..Panel::new(messages.get("versions-heading")) }
            .notes([messages.get(note)], MUTED);
        Some(match self.menu.update(ui, panel, &mut rows, ListChoice::Back)? {
            ListChoice::Item(index) => VersionsOutcome::Restore(self.versions[index].file.clone()),
            ListChoice::Back => VersionsOutcome::Back,
        })
    }
}
