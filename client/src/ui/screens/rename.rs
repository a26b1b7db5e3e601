//! The form that gives a level or a replay another name.

use crate::render::gfx::ALARM;
use crate::ui::Ui;
use crate::ui::widgets::{Control, FormChoice, Menu, Panel, Preview, TextField, button, row};

/// In font pixels. It is that of the pages which lead here.
const PANEL_WIDTH: i32 = 300;

pub(super) struct RenameForm {
    menu: Menu,
    /// The id of the field's label.
    label: &'static str,
    text: String,
    max_length: usize,
    /// Shown while the field is empty.
    pub(super) hint: String,
    pub(super) error: Option<String>,
}

impl RenameForm {
    pub(super) fn new(label: &'static str, text: String, max_length: usize) -> RenameForm {
        let (menu, hint, error) = Default::default();
        RenameForm { menu, label, text, max_length, hint, error }
    }

    pub(super) fn name(&self) -> &str {
        self.text.trim()
    }

    pub(super) fn update(&mut self, ui: &mut Ui, preview: Preview) -> Option<FormChoice> {
        let messages = ui.messages;
        let field = TextField::new(&mut self.text, self.hint.clone(), self.max_length);
        let mut rows = [
            row(messages.get(self.label), Control::Text(field, Some(FormChoice::Submit))),
            button(messages.get("levels-rename"), FormChoice::Submit),
            button(messages.get("menu-cancel"), FormChoice::Back),
        ];
        self.menu.show(preview);
        let panel = Panel { width: PANEL_WIDTH, ..Panel::new(messages.get("levels-rename")) }
            .notes(self.error.clone(), ALARM);
        self.menu.update(ui, panel, &mut rows, FormChoice::Back)
    }
}
