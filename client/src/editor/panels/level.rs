//! The form for a level's title, look and tune, and for what an arena's players start with.

use stompede_shared::Level;
use stompede_shared::editing::{Area, Change, Document, Edit, Setting};

use super::{PanelOutcome, Prompt, Subject};
use crate::assets::{look_of, looks_for, tunes};
use crate::messages::tr;
use crate::render::gfx::MUTED;
use crate::ui::Ui;
use crate::ui::widgets::{Control, Menu, Panel, button, row};

const PICKUPS: [&str; 9] =
    ["range", "bomb", "speed", "kick", "glove", "remote", "pierce", "shield", "line"];

#[derive(Clone, Copy)]
enum Action {
    EditTitle,
    Back,
}

/// The values of the form's rows.
#[derive(Clone, Copy)]
struct Form {
    look: usize,
    tune: usize,
    pickups: [bool; PICKUPS.len()],
}

/// The music that a level is played to.
pub(in crate::editor) fn tune_of(level: &Level) -> &'static str {
    let default = if level.kind().is_grid() { "arena" } else { look_of(level) };
    tunes().find(|&it| it == level.tune()).unwrap_or(default)
}

pub(super) fn update(menu: &mut Menu, ui: &mut Ui, document: &Document) -> Option<PanelOutcome> {
    let (messages, title) = (ui.messages, document.setting(Setting::Title));
    let looks = Vec::from_iter(looks_for(document.kind()));
    let tunes = Vec::from_iter([""].into_iter().chain(tunes()));
    let index = |names: &[&str], name| names.iter().position(|&it| it == name).unwrap_or(0);
    let shown =
        |names: &[&str]| names.iter().map(|&it| tr!(messages, "editor-style", name = it)).collect();
    let pickups = Vec::from_iter(document.setting(Setting::StartWith).split([',', ' ']));
    let old = Form {
        look: index(&looks, look_of(&document.preview(Area::sized(1, 1)))),
        tune: index(&tunes, document.setting(Setting::Tune)),
        pickups: PICKUPS.map(|it| pickups.contains(&it)),
    };
    let mut new = old;
    let mut rows = vec![
        row(messages.get("editor-title"), Control::Button(Action::EditTitle, Some(title.into()))),
        row(messages.get("editor-look"), Control::OneOf(&mut new.look, shown(&looks))),
        row(messages.get("editor-tune"), Control::OneOf(&mut new.tune, shown(&tunes))),
    ];
    for (name, has) in
        PICKUPS.into_iter().zip(&mut new.pickups).filter(|_| document.kind().is_grid())
    {
        rows.push(row(tr!(messages, "editor-start-with", pickup = name), Control::Toggle(has)));
    }
    rows.push(button(messages.get("menu-back"), Action::Back));
    let bounds = document.bounds();
    let size = tr!(messages, "editor-size", width = bounds.width(), height = bounds.height());
    let panel = Panel::new(messages.get("editor-level")).notes([size], MUTED);
    match menu.update(ui, panel, &mut rows, Action::Back) {
        Some(Action::EditTitle) => {
            let prompt = Prompt::new(Subject::Title, title, ui);
            return Some(PanelOutcome::Open(super::Panel::Prompt(prompt)));
        }
        Some(Action::Back) => return Some(PanelOutcome::Close),
        None => {}
    }
    let change = if new.look != old.look {
        Change::Setting(Setting::Look, looks[new.look].into())
    } else if new.tune != old.tune {
        Change::Setting(Setting::Tune, tunes[new.tune].into())
    } else if new.pickups != old.pickups {
        // A pickup that the file gives twice stays so.
        let kept = pickups
            .into_iter()
            .filter(|it| PICKUPS.iter().zip(new.pickups).any(|new| new == (it, true)));
        let added = (0..PICKUPS.len())
            .filter(|&it| new.pickups[it] && !old.pickups[it])
            .map(|it| PICKUPS[it]);
        Change::Setting(Setting::StartWith, Vec::from_iter(kept.chain(added)).join(", "))
    } else {
        return None;
    };
    Some(PanelOutcome::Edit(Edit::Apply { changes: vec![change], continues_step: false }))
}
