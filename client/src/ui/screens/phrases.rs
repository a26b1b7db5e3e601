//! The grid of quick phrases and emotes, which are sent without typing.

use macroquad::input::KeyCode;
use stompede_shared::protocol::Phrase;

use crate::audio::Effect;
use crate::geometry::Area;
use crate::input::UiEvent;
use crate::ui::Ui;
use crate::ui::widgets::{Board, ICON_SIZE, Item, Picture, Widget};

/// In font pixels.
const CELL_SIZE: [i32; 2] = [80, 22];
const GAP: i32 = 3;

#[derive(Debug, PartialEq)]
pub(crate) enum PhraseOutcome {
    Say(Phrase),
    Back,
}

#[derive(Default)]
pub(crate) struct PhrasePicker {
    focus: usize,
}

impl PhrasePicker {
    /// A click outside the grid closes it, as Escape does.
    pub(crate) fn update(&mut self, ui: &mut Ui) -> Option<PhraseOutcome> {
        use KeyCode::{Down, Enter, Escape, KpEnter, Left, Right, Space, Up};
        let Layout { columns, background, cells } = lay_out(ui);
        let (count, mut outcome) = (cells.len(), None);
        for event in ui.events.iter().map(|it| it.pad_as_key()) {
            let old_focus = self.focus;
            match event {
                UiEvent::Press(Escape) => outcome = Some(PhraseOutcome::Back),
                UiEvent::Click(point) if !point.is_in(background) => {
                    outcome = Some(PhraseOutcome::Back)
                }
                UiEvent::Press(Enter | KpEnter | Space) => outcome = Some(self.choose()),
                UiEvent::Hover(point) | UiEvent::Click(point) => {
                    let Some(index) = cells.iter().position(|&it| point.is_in(it)) else {
                        continue;
                    };
                    self.focus = index;
                    outcome = (event == UiEvent::Click(point)).then(|| self.choose());
                }
                UiEvent::Press(key) | UiEvent::Repeat(key) => {
                    let steps =
                        [(Right, 1), (Left, count - 1), (Down, columns), (Up, count - columns)];
                    let step = steps.into_iter().find(|it| it.0 == key).map_or(0, |it| it.1);
                    self.focus = (self.focus + step) % count;
                }
                _ => {}
            }
            if outcome.is_some() {
                break;
            } else if self.focus != old_focus {
                ui.play_sound(Effect::MenuMove);
            }
        }
        self.output(ui, background, &cells);
        outcome
    }

    fn choose(&self) -> PhraseOutcome {
        PhraseOutcome::Say(Phrase::ALL[self.focus])
    }

    fn output(&self, ui: &mut Ui, background: Area, cells: &[Area]) {
        let (mut board, zoom) = (Board::default(), ui.display.window.zoom);
        board.add(Item::Box, background);
        for (index, (phrase, &cell @ [left, top, width, height])) in
            Phrase::ALL.iter().zip(cells).enumerate()
        {
            let label = match phrase.is_emote() {
                true => String::new(),
                false => ui.messages.get(&phrase.code()),
            };
            board.add(Item::Button { label, zoom, is_highlighted: index == self.focus }, cell);
            if phrase.is_emote() {
                let side = ICON_SIZE * zoom;
                let area = [left + (width - side) / 2, top + (height - side) / 2, side, side];
                board.add(Item::Picture(Picture::Emote(phrase.name())), area);
            }
        }
        ui.output.widgets.push(Widget::Board(board));
    }
}

struct Layout {
    columns: usize,
    background: Area,
    /// One for each phrase.
    cells: Vec<Area>,
}

fn lay_out(ui: &Ui) -> Layout {
    let view = ui.display.window;
    let (gap, count) = (GAP * view.zoom, Phrase::ALL.len() as i32);
    let [width, height] = CELL_SIZE.map(|it| it * view.zoom);
    let columns = if 4 * (width + gap) + gap <= view.width { 4 } else { 2 };
    let width = (width + gap).min((view.width - gap) / columns);
    let height = height.max(ui.input.touch.target_size()) + gap;
    let size = (columns * width + gap, (count + columns - 1) / columns * height + gap);
    let (left, top) = ((view.width - size.0) / 2, (view.height - size.1).max(0) / 3);
    let cell = |it| {
        let (x, y) = (it % columns * width, it / columns * height);
        [left + gap + x, top + gap + y, width - gap, height - gap]
    };
    let cells = (0..count).map(cell).collect();
    Layout { columns: columns as usize, background: [left, top, size.0, size.1], cells }
}
