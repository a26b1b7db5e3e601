//! The form that starts a new level in the editor.

use std::sync::{Arc, LazyLock};

use stompede_shared::Level;
use stompede_shared::editing::Document;
use stompede_shared::level::LevelKind;

use super::sentence;
use crate::couch::Roster;
use crate::messages::tr;
use crate::render::gfx::ALARM;
use crate::ui::screens::form_rows::local_players_row;
use crate::ui::screens::{HostOutcome, previews};
use crate::ui::widgets::{
    Control, FormChoice, Menu, Panel, Picture, Preview, TextField, button, row,
};
use crate::ui::{HostOptions, LevelFolder, SavedLevel, Ui};

pub(super) const MAX_TITLE_LEN: usize = 60;
/// The label of each choice of who can join, and whether the editor is then public.
const AUDIENCES: [(&str, bool); 2] = [("host-this-machine", false), ("host-network", true)];

static PICTURES: LazyLock<[Arc<Level>; 3]> =
    LazyLock::new(|| LevelKind::ALL.map(|it| previews::picture_of(&Document::template(it, ""))));

#[derive(Default)]
pub(crate) struct MakeScreen {
    menu: Menu,
    kind: usize,
    title: String,
    audience: usize,
    error: Option<String>,
}

impl MakeScreen {
    /// Starting adds the level to the folder.
    pub(crate) fn update(
        &mut self,
        ui: &mut Ui,
        folder: &dyn LevelFolder,
        roster: &mut Roster,
    ) -> Option<HostOutcome> {
        let (messages, levels) = (ui.messages, folder.list());
        let kinds = LevelKind::ALL.map(|it| tr!(messages, "make-kind-name", kind = it.name()));
        self.menu.show(Preview {
            picture: Picture::Level(Some(PICTURES[self.kind].clone())),
            mode: None,
            title: kinds[self.kind].clone(),
            notes: vec![tr!(messages, "make-kind-line", kind = LevelKind::ALL[self.kind].name())],
        });
        let default_title = free_title(&messages.get("make-default-title"), &levels);
        let title = TextField::new(&mut self.title, default_title.clone(), MAX_TITLE_LEN);
        let audiences = AUDIENCES.map(|(id, _)| messages.get(id));
        let mut rows = vec![
            button(messages.get("menu-start"), FormChoice::Submit),
            row(messages.get("make-kind"), Control::OneOf(&mut self.kind, kinds.into())),
            row(messages.get("make-title"), Control::Text(title, Some(FormChoice::Submit))),
            local_players_row(roster, messages),
        ];
        let audience = Control::OneOf(&mut self.audience, audiences.into());
        rows.extend((!ui.is_in_page).then(|| row(messages.get("host-open-to"), audience)));
        rows.push(button(messages.get("menu-back"), FormChoice::Back));
        let panel = Panel::new(messages.get("make-heading")).notes(self.error.clone(), ALARM);
        if self.menu.update(ui, panel, &mut rows, FormChoice::Back)? == FormChoice::Back {
            return Some(HostOutcome::Back);
        }
        let title = Some(self.title.trim()).filter(|it| !it.is_empty()).unwrap_or(&default_title);
        // A level with no title of its own has its name for one.
        let file = folder.add(&Document::template(LevelKind::ALL[self.kind], title));
        self.error = file.as_ref().err().map(|error| sentence(error, messages));
        let (edit, is_public) = (Some(file.ok()?), AUDIENCES[self.audience].1);
        Some(HostOutcome::Start(HostOptions { edit, is_public, ..HostOptions::default() }))
    }
}

/// Adds a number to a title that a level already has.
pub(super) fn free_title(title: &str, levels: &[SavedLevel]) -> String {
    let mut titles =
        [title.into()].into_iter().chain((2..).map(|number| format!("{title} {number}")));
    titles.find(|title| levels.iter().all(|it| it.title != *title)).unwrap_or_default()
}
