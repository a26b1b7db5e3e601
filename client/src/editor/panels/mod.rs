//! The forms that open over the editor. Each `update` returns `None` for as long as it stays open.

mod level;
mod people;
mod play;
mod prompt;
pub(super) mod report;

pub(super) use level::tune_of;
pub(super) use prompt::{Prompt, Subject};

use stompede_shared::Cell;
use stompede_shared::editing::Edit;

use crate::geometry::Area;
use crate::session::Session;
use crate::ui::Ui;
use crate::ui::widgets::Menu;

pub(super) enum Panel {
    Level(Menu),
    People(Menu),
    Play(Menu),
    Report(Menu),
    Prompt(Prompt),
}

/// What a panel asks of the editor.
pub(super) enum PanelOutcome {
    Close,
    /// The panel stays open.
    Edit(Edit),
    Open(Panel),
    /// It closes, with the text that was typed.
    Typed(Subject, String),
    /// It closes, and the camera goes to this cell.
    Show(Cell),
}

impl Panel {
    /// `field` is where a prompt's text goes.
    pub(super) fn update(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        field: Area,
        shows_route: &mut bool,
    ) -> Option<PanelOutcome> {
        match self {
            Panel::Level(menu) => level::update(menu, ui, session.editor()?.document()),
            Panel::People(menu) => people::update(menu, ui, session),
            Panel::Play(menu) => play::update(menu, ui, session),
            Panel::Report(menu) => report::update(menu, ui, session.editor()?, shows_route),
            Panel::Prompt(prompt) => prompt.update(ui, field),
        }
    }
}
