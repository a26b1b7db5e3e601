//! Maps a pad by asking for each of its controls. Since no button is known at first, a player who has
//! only the pad leaves by waiting.

use std::time::Duration;

use macroquad::color::{Color, WHITE};
use macroquad::input::KeyCode;

use super::pad_picture;
use crate::audio::Effect;
use crate::input::{
    Answer, Button, FrameInput, Gamepad, PadId, SavedMappings, Target, UiEvent, Wizard,
};
use crate::messages::{Messages, tr};
use crate::render::gfx::{ALARM, MUTED};
use crate::ui::Ui;
use crate::ui::screens::Closed;
use crate::ui::widgets::{Menu, Panel, Widget, button};

/// A press counts as an answer to the offer only after this long without one, so that a player who
/// goes on playing starts nothing.
const READING_TIME: Duration = Duration::from_millis(700);
/// The screen closes after this long without a press: before the first step, and during the steps.
const WAITING_TIME: Duration = Duration::from_secs(10);
const STEP_TIME: Duration = Duration::from_secs(30);

#[derive(Clone, Copy)]
enum Action {
    Begin,
    KeepGuess,
    Answer(Answer),
    Cancel,
}

#[derive(Default)]
pub(crate) struct PadSetup {
    menu: Menu,
    /// It is `None` until a pad has been chosen by a press on it.
    pad: Option<PadId>,
    wizard: Option<Wizard>,
    since_press: Duration,
    /// The last press was of something that is another control already.
    was_taken: bool,
}

impl PadSetup {
    /// Offers to map a pad whose first press has just come.
    pub(crate) fn offer(pad: PadId) -> PadSetup {
        PadSetup { pad: Some(pad), ..PadSetup::default() }
    }

    pub(crate) fn update(&mut self, ui: &mut Ui, saved: &mut SavedMappings) -> Option<Closed> {
        let outcome = self.run(ui, saved);
        (ui.output.is_mapping_pad, ui.output.has_changed_screen) =
            (true, ui.output.has_changed_screen || outcome.is_some());
        outcome
    }

    fn run(&mut self, ui: &mut Ui, saved: &mut SavedMappings) -> Option<Closed> {
        let input = ui.input;
        // Others on the couch may still be playing, with keys that would choose a row.
        let is_new_offer =
            self.pad.is_some() && self.wizard.is_none() && self.since_press < READING_TIME;
        let is_ignored = |event: &UiEvent| match event {
            UiEvent::Pad(_) | UiEvent::PadRepeat(_) | UiEvent::Press(KeyCode::Space) => true,
            UiEvent::Press(key) => is_new_offer && *key != KeyCode::Escape,
            _ => false,
        };
        if ui.events.iter().any(is_ignored) {
            ui.consume_events();
        }
        self.since_press += input.ui_elapsed();
        let gamepad = input.gamepads().find(|(id, it)| match self.pad {
            Some(pad) => pad == *id,
            None => it.has_pressed_any(),
        });
        let heard = gamepad.and_then(|(_, it)| self.listen(it, input.ui_elapsed()));
        let time = if self.wizard.is_some() { STEP_TIME } else { WAITING_TIME };
        let time_left = time.saturating_sub(self.since_press);
        let chosen = self.show(ui, gamepad.map(|it| it.1), time_left);
        let is_called_off = self.pad.is_some_and(|pad| is_called_off(pad, input));
        if time_left.is_zero() || is_called_off || matches!(chosen, Some(Action::Cancel)) {
            return Some(Closed);
        }
        let (action, (id, gamepad)) = (chosen.or(heard)?, gamepad?);
        self.was_taken = matches!(action, Action::Answer(Answer::Taken));
        self.since_press = Duration::ZERO;
        if chosen.is_none() {
            let effect = if self.was_taken { Effect::Bump } else { Effect::MenuSelect };
            ui.play_sound(effect);
        }
        let mapping = match action {
            Action::Answer(answer) => self.wizard.as_mut()?.apply(answer)?,
            Action::KeepGuess => gamepad.model.layout.clone(),
            _ => {
                (self.pad, self.wizard, self.menu) =
                    (Some(id), Some(Wizard::default()), Menu::default());
                return None;
            }
        };
        saved.save(&gamepad.model, mapping);
        Some(Closed)
    }

    fn listen(&mut self, gamepad: &Gamepad, elapsed: Duration) -> Option<Action> {
        match &mut self.wizard {
            Some(wizard) => wizard.listen(gamepad, elapsed).map(Action::Answer),
            None if gamepad.has_pressed_any() => {
                let has_read = std::mem::take(&mut self.since_press) >= READING_TIME;
                (has_read || self.pad.is_none()).then_some(Action::Begin)
            }
            None => None,
        }
    }

    fn show(&mut self, ui: &mut Ui, gamepad: Option<&Gamepad>, left: Duration) -> Option<Action> {
        let (messages, window) = (ui.messages, ui.display.window);
        let row = |id, action| button(messages.get(id), action);
        let closing =
            tr!(messages, "controls-closes-in", seconds = left.as_secs_f32().ceil() as u32);
        let (mut panel, mut rows) = match (&self.wizard, gamepad.filter(|_| self.pad.is_some())) {
            (Some(wizard), _) => {
                let [step, count] = wizard.progress();
                let (note, colour) = match self.was_taken {
                    _ if left <= WAITING_TIME => (closing, ALARM),
                    true => (messages.get("controls-step-taken"), ALARM),
                    false => step_help(wizard, messages),
                };
                let panel = Panel::new(tr!(messages, "controls-step", step = step, count = count))
                    .notes(wizard.target().map(|it| request(it, messages)), WHITE)
                    .notes([note], colour);
                let skip = row("controls-step-skip", Action::Answer(Answer::Skip));
                (panel, Vec::from_iter(wizard.can_skip().then_some(skip)))
            }
            (None, Some(gamepad)) => {
                let name = stompede_shared::printable(gamepad.model.name.trim(), 40);
                let panel = Panel::new(messages.get("controls-offer-heading"))
                    .notes(Some(name).filter(|it| !it.is_empty()), MUTED)
                    .notes([messages.get("controls-offer")], WHITE)
                    .notes([closing], MUTED);
                let keep = row("controls-offer-keep", Action::KeepGuess);
                (panel, vec![row("controls-offer-map", Action::Begin), keep])
            }
            (None, None) => {
                let panel = Panel::new(messages.get("controls-map"))
                    .notes([messages.get("controls-map-which")], WHITE);
                (panel.notes([closing], MUTED), Vec::new())
            }
        };
        rows.push(row("menu-cancel", Action::Cancel));
        let [width, height] = pad_picture::SIZE;
        let zoom = window.for_level().zoom.min(window.height / (4 * height)).max(1);
        panel.top = (height + 4) * zoom;
        let action = self.menu.update(ui, panel, &mut rows, Action::Cancel);
        if let Some(Widget::Menu(menu)) = ui.output.widgets.last() {
            let top = menu.layout.background[1] - (height + 2) * zoom;
            let (corner, wizard) = (((window.width - width * zoom) / 2, top), self.wizard.as_ref());
            let is_mapped = |target| wizard.is_some_and(|it| it.has(target));
            let picture =
                pad_picture::lay_out(corner, zoom, wizard.and_then(Wizard::target), is_mapped);
            ui.output.widgets.push(Widget::Board(picture));
        }
        action
    }
}

/// Whether the pad has been unplugged, or another has pressed Start.
fn is_called_off(pad: PadId, input: &FrameInput) -> bool {
    input.pads().all(|(id, _)| id != pad)
        || input.gamepads().any(|(id, it)| id != pad && it.pad.has_pressed(Button::Start))
}

/// The sentence that asks for a control.
fn request(target: Target, messages: &Messages) -> String {
    let (id, button) = match target {
        Target::HalfStick(direction) => ("controls-ask-stick", direction),
        Target::Button(direction) if direction <= Button::Down => ("controls-ask-dpad", direction),
        Target::Button(button) => ("controls-ask-button", button),
        Target::Stick(_) => return String::new(),
    };
    tr!(messages, id, button = button.label())
}

/// What the buttons that are known by now do.
fn step_help(wizard: &Wizard, messages: &Messages) -> (String, Color) {
    let hints = [
        ("controls-step-a", wizard.can_skip()),
        ("controls-step-needed", !wizard.can_skip()),
        ("controls-step-b", wizard.has(Target::Button(Button::East))),
        ("controls-step-start", wizard.can_finish()),
    ];
    let hints = hints.into_iter().filter(|it| it.1).map(|it| messages.get(it.0));
    (Vec::from_iter(hints).join("   "), MUTED)
}
