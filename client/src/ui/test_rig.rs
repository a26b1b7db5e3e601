//! Drives screens in tests, with no window.

use std::time::Duration;

use macroquad::input::KeyCode;

use super::toasts::Toasts;
use super::widgets::card::CardLayout;
use super::widgets::value::Value;
use super::widgets::{Item, MenuView, Picture, Widget};
use super::{DisplayInfo, FrameOutput, Ui};
use crate::geometry::{Area, ScreenPoint};
use crate::input::{FrameInput, UiEvent};
use crate::messages::Messages;
use crate::progress::Progress;
use crate::render::camera::{TextSize, Viewport};
use crate::render::gfx::FontMetrics;

/// Runs frames of a screen, and keeps the output of the last one.
pub(crate) struct TestRig {
    pub(crate) messages: Messages,
    pub(crate) toasts: Toasts,
    pub(crate) output: FrameOutput,
    pub(crate) progress: Progress,
    /// The input of the next frame, apart from its events.
    pub(crate) input: FrameInput,
    display: DisplayInfo,
}

impl TestRig {
    pub(crate) fn new() -> TestRig {
        let window = Viewport::new(960, 540);
        let font = FontMetrics::default();
        let mut input = FrameInput::default();
        input.elapsed = Duration::from_millis(100);
        TestRig {
            messages: Messages::english(),
            toasts: Toasts::default(),
            output: FrameOutput::default(),
            progress: Progress::default(),
            input,
            display: DisplayInfo {
                window,
                font,
                colour_count: 8,
                logo_bottom: 0,
                has_full_screen: true,
            },
        }
    }

    /// Runs one frame with these events.
    pub(crate) fn frame<T>(&mut self, events: &[UiEvent], update: impl FnOnce(&mut Ui) -> T) -> T {
        self.input.events = events.into();
        let mut ui = Ui::new(&self.input, &self.display, &self.messages, &mut self.toasts);
        ui.progress = self.progress.clone().into();
        let outcome = update(&mut ui);
        self.output = ui.output;
        outcome
    }

    /// Runs a frame with no input, moves down to the row with this label, and presses Enter.
    pub(crate) fn choose<T>(
        &mut self,
        label: &str,
        mut update: impl FnMut(&mut Ui) -> Option<T>,
    ) -> Option<T> {
        self.focus(label, &mut update);
        self.frame(&[UiEvent::Press(KeyCode::Enter)], update)
    }

    /// Runs a frame with no input, and moves down to the row with this label.
    pub(crate) fn focus<T>(&mut self, label: &str, mut update: impl FnMut(&mut Ui) -> Option<T>) {
        assert!(self.frame(&[], &mut update).is_none());
        for _ in 0..30 {
            if self.focused_label() == Some(label) {
                return;
            }
            assert!(self.frame(&[UiEvent::Press(KeyCode::Down)], &mut update).is_none());
        }
        panic!("there is no row {label:?} among {:?}", self.labels());
    }

    pub(crate) fn labels(&self) -> Vec<&str> {
        self.menu().rows.iter().map(|row| &*row.label).collect()
    }

    pub(crate) fn focused_label(&self) -> Option<&str> {
        self.menu().rows.iter().find(|row| row.has_focus).map(|row| &*row.label)
    }

    /// The text beside a row's label.
    pub(crate) fn value(&self, label: &str) -> String {
        match &self
            .menu()
            .rows
            .iter()
            .find(|row| row.label == label)
            .expect("the row is shown")
            .value
        {
            Value::Text(text) | Value::Choice(text) => text.clone(),
            Value::Cells(cells) => {
                let parts = cells.iter().flat_map(|cell| cell.icon.iter().chain([&cell.text]));
                Vec::from_iter(parts.filter(|it| !it.is_empty()).cloned()).join(" | ")
            }
            Value::Field { before, after, .. } => format!("{before}{after}"),
            other => panic!("{other:?} is not text"),
        }
    }

    /// The menu's heading and notes, joined by spaces.
    pub(crate) fn text(&self) -> String {
        Vec::from_iter(self.menu().layout.lines.iter().map(|(line, _)| &**line)).join(" ")
    }

    /// The titles and notes of the menu's cards, joined by spaces.
    pub(crate) fn card_text(&self) -> String {
        Vec::from_iter(self.cards().flat_map(|card| &card.lines).map(|line| &*line.text)).join(" ")
    }

    /// The link or the code of each card that has one, and whether it has a QR code too.
    pub(crate) fn shared(&self) -> Vec<(String, bool)> {
        let text = |card: &CardLayout| card.shared.iter().map(|line| &*line.text).collect();
        let cards = self.cards().filter(|card| !card.shared.is_empty());
        cards.map(|card| (text(card), card.qr_code.is_some())).collect()
    }

    fn cards(&self) -> impl Iterator<Item = &CardLayout> {
        self.menu().layout.cards.iter().map(|(_, card)| card)
    }

    pub(crate) fn resize(&mut self, width: u32, height: u32) {
        self.display.window = Viewport::new(width, height);
    }

    pub(crate) fn enlarge_text(&mut self, size: TextSize) {
        self.display.window = self.display.window.with_text_size(size);
    }

    /// Whether the whole panel is inside the window.
    pub(crate) fn menu_fits(&self) -> bool {
        let ([left, top, width, height], window) =
            (self.menu().layout.background, self.display.window);
        left.min(top) >= 0 && left + width <= window.width && top + height <= window.height
    }

    /// A click in the middle of a row.
    pub(crate) fn click_on(&self, label: &str) -> UiEvent {
        let index = self.labels().iter().position(|it| *it == label).expect("the row is shown");
        let [left, top, width, height] = self.menu().layout.rows[index];
        UiEvent::Click(ScreenPoint(left + width / 2, top + height / 2))
    }

    /// The parts of every board, from back to front.
    pub(crate) fn board_items(&self) -> impl Iterator<Item = &(Item, Area)> {
        self.output.widgets.iter().flat_map(|widget| match widget {
            Widget::Board(board) => &board.items[..],
            _ => &[],
        })
    }

    /// The text on the boards, joined by spaces.
    pub(crate) fn board_text(&self) -> String {
        let texts = self.board_items().filter_map(|(item, _)| match item {
            Item::Text(text, ..) | Item::Name(text, ..) | Item::Button { label: text, .. } => {
                Some(&**text)
            }
            _ => None,
        });
        Vec::from_iter(texts).join(" ")
    }

    /// The name of the level whose picture is shown.
    pub(crate) fn pictured_level(&self) -> Option<&str> {
        self.board_items().find_map(|(item, _)| match item {
            Item::Picture(Picture::Level(level)) => Some(level.as_ref()?.name()),
            _ => None,
        })
    }

    /// A click on the board's button whose label begins with this.
    pub(crate) fn click_on_button(&self, start: &str) -> UiEvent {
        let is_it =
            |item: &Item| matches!(item, Item::Button { label, .. } if label.starts_with(start));
        let [left, top, width, height] =
            self.board_items().find(|it| is_it(&it.0)).expect("the button is shown").1;
        UiEvent::Click(ScreenPoint(left + width / 2, top + height / 2))
    }

    fn menu(&self) -> &MenuView {
        let menu = self.output.widgets.iter().find_map(|widget| match widget {
            Widget::Menu(menu) => Some(menu),
            _ => None,
        });
        menu.expect("a menu is shown")
    }
}

/// The events of typing `text` and then pressing Enter.
pub(crate) fn type_and_enter(text: &str) -> Vec<UiEvent> {
    text.chars().map(UiEvent::Type).chain([UiEvent::Press(KeyCode::Enter)]).collect()
}
