//! The choice of a time trial's level: a grid of pictures, with a row for each world.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use macroquad::color::{Color, WHITE};
use macroquad::input::KeyCode;
use stompede_shared::Level;
use stompede_shared::campaign::Medal;
use stompede_shared::generator::{Date, Seed};

use super::Course;
use super::cards::{self, Card, Section};
use super::generated::{GeneratedPage, PageOutcome, random_seed};
use super::grid::Grid;
use crate::audio::Effect;
use crate::geometry::Area;
use crate::input::UiEvent;
use crate::messages::Messages;
use crate::progress::Progress;
use crate::render::gfx::{GOLD, LINE_HEIGHT, MUTED, TextStyle};
use crate::render::hud::clock::format_exact;
use crate::render::hud::stopwatch::medal_sprite;
use crate::ui::Ui;
use crate::ui::widgets::{Align, Board, Item, Picture, Widget};

/// A swipe is measured in a menu's rows. A row of cards is as high as this many.
const SWIPES_PER_ROW: isize = 4;
/// In font pixels.
const MEDAL_SIZE: i32 = 13;
const MEDAL_TIME_WIDTH: i32 = 55;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ChooserOutcome {
    Play(Course),
    /// Holds a generated level's new file in My levels.
    Edit(PathBuf),
    Back,
}

pub(crate) struct TrialChooser {
    sections: Vec<Section>,
    focus: usize,
    is_back_hovered: bool,
    first_row: usize,
    swiped: isize,
    /// The cards whose pictures have been shown.
    pictured: BTreeSet<usize>,
    page: Option<Box<GeneratedPage>>,
}

impl TrialChooser {
    /// It opens on the level of the name `last`, or else on the first that has no gold medal.
    pub(crate) fn new(
        courses: &[Arc<Level>],
        today: Date,
        last: Option<&str>,
        progress: &Progress,
        messages: &Messages,
    ) -> TrialChooser {
        let last_seed = last.and_then(Seed::of_level).filter(|seed| seed.date().is_none());
        let random = last_seed.unwrap_or_else(|| random_seed(Seed::DEFAULT_DIFFICULTY));
        let sections = cards::sections(courses, [Seed::daily(today), random], progress, messages);
        let cards = || sections.iter().flat_map(|section| &section.cards);
        let focus = cards().position(|card| Some(card.level.name()) == last).or_else(|| {
            cards().position(|it| it.medal_times.is_some() && it.medal < Some(Medal::Gold))
        });
        TrialChooser {
            sections,
            focus: focus.unwrap_or(0),
            is_back_hovered: false,
            first_row: 0,
            swiped: 0,
            pictured: BTreeSet::new(),
            page: None,
        }
    }

    fn cards(&self) -> impl Iterator<Item = &Card> {
        self.sections.iter().flat_map(|section| &section.cards)
    }

    fn card(&self, index: usize) -> &Card {
        self.cards().nth(index).expect("the grid has only these cards")
    }

    pub(crate) fn update(&mut self, ui: &mut Ui) -> Option<ChooserOutcome> {
        if let Some(page) = &mut self.page {
            return match page.update(ui)? {
                PageOutcome::Leave(outcome) => Some(outcome),
                PageOutcome::Back => {
                    self.page = None;
                    None
                }
            };
        }
        let counts = self.sections.iter().map(|section| section.cards.len());
        let grid = Grid::new(ui.display.window, ui.input.touch.target_size(), counts);
        self.reveal_focus(&grid);
        let before = self.focus;
        let chosen = ui.events.iter().find_map(|&event| self.handle(event, &grid));
        if chosen.is_some() || self.focus != before {
            let effect = if chosen.is_some() { Effect::MenuSelect } else { Effect::MenuMove };
            ui.play_sound(effect);
        }
        ui.output.has_changed_screen |= chosen.is_some();
        self.output(ui, &grid);
        let ChooserOutcome::Play(Course::Generated(seed)) = chosen.as_ref()? else { return chosen };
        self.page = Some(GeneratedPage::new(*seed).into());
        None
    }

    fn handle(&mut self, event: UiEvent, grid: &Grid) -> Option<ChooserOutcome> {
        use KeyCode::*;
        let (count, rows) = (self.cards().count(), grid.rows.len());
        let row = grid.row_of(self.focus);
        let play = |it: &TrialChooser| Some(ChooserOutcome::Play(it.card(it.focus).course));
        match event.pad_as_key() {
            UiEvent::Press(Escape) => return Some(ChooserOutcome::Back),
            UiEvent::Press(Enter | KpEnter | Space) => return play(self),
            UiEvent::Press(key) | UiEvent::Repeat(key) => {
                self.focus = match key {
                    Left => (self.focus + count - 1) % count,
                    Right | Tab => (self.focus + 1) % count,
                    Up => grid.in_row(self.focus, (row + rows - 1) % rows),
                    Down => grid.in_row(self.focus, (row + 1) % rows),
                    PageUp => grid.in_row(self.focus, row.saturating_sub(grid.shown)),
                    PageDown => grid.in_row(self.focus, (row + grid.shown).min(rows - 1)),
                    Home => 0,
                    End => count - 1,
                    _ => self.focus,
                };
                self.reveal_focus(grid);
            }
            UiEvent::Wheel(by) => self.scroll(by, grid),
            UiEvent::Swipe(by) => {
                let swiped = self.swiped + by;
                self.swiped = swiped % SWIPES_PER_ROW;
                self.scroll(swiped / SWIPES_PER_ROW, grid);
            }
            UiEvent::Click(point) if point.is_in(grid.back) => return Some(ChooserOutcome::Back),
            UiEvent::Hover(point) | UiEvent::Click(point) => {
                self.is_back_hovered = point.is_in(grid.back);
                self.focus = grid.cards(self.first_row).find(|it| point.is_in(it.1))?.0;
                return play(self).filter(|_| matches!(event, UiEvent::Click(_)));
            }
            _ => {}
        }
        None
    }

    /// Takes the focus along, so that it stays in view.
    fn scroll(&mut self, rows: isize, grid: &Grid) {
        self.first_row =
            self.first_row.saturating_add_signed(rows).min(grid.rows.len() - grid.shown);
        let row = grid.row_of(self.focus).clamp(self.first_row, self.first_row + grid.shown - 1);
        self.focus = grid.in_row(self.focus, row);
    }

    fn reveal_focus(&mut self, grid: &Grid) {
        let (row, last) = (grid.row_of(self.focus), grid.rows.len() - grid.shown);
        self.first_row = self.first_row.clamp((row + 1).saturating_sub(grid.shown), row).min(last);
    }

    fn output(&mut self, ui: &mut Ui, grid: &Grid) {
        let (messages, zoom, mut board) = (ui.messages, grid.zoom, Board::default());
        let button = |label, is_highlighted| Item::Button { label, zoom, is_highlighted };
        board.add(Item::Box, grid.background);
        let heading = text(messages.get("trial-choose"), GOLD, zoom, Align::Left);
        board.add(heading, centred_line(grid.header, zoom));
        board.add(button(messages.get("menu-back"), self.is_back_hovered), grid.back);
        for (slot, (row, area)) in grid.visible(self.first_row).enumerate() {
            if row.is_first || slot == 0 {
                let heading = self.sections[row.section].heading.clone();
                board.add(text(heading, MUTED, zoom, Align::Left), centred_line(area, zoom));
            }
        }
        // A level's picture takes a while to build, so a frame shows only one new one.
        let seen = grid.cards(self.first_row).map(|(index, _)| index);
        let new = [self.focus].into_iter().chain(seen).find(|it| !self.pictured.contains(it));
        self.pictured.extend(new);
        for (index, area) in grid.cards(self.first_row) {
            board.add(button(String::new(), index == self.focus), area);
            let (card, colour) = (self.card(index), if index == self.focus { GOLD } else { WHITE });
            let picture =
                Picture::Level(self.pictured.contains(&index).then(|| card.level.clone()));
            add_card(&mut board, card, picture, area, TextStyle { zoom, colour });
        }
        board.items.extend(grid.thumb(self.first_row).map(|it| (Item::Fill(MUTED), it)));
        add_footer(&mut board, self.card(self.focus), grid, messages);
        ui.output.widgets.push(Widget::Board(board));
    }
}

fn text(text: String, colour: Color, zoom: i32, align: Align) -> Item {
    Item::Text(text, TextStyle { zoom, colour }, align)
}

/// The area of a line of text in the middle of another.
fn centred_line([left, top, width, height]: Area, zoom: i32) -> Area {
    [left, top + (height - (LINE_HEIGHT - 2) * zoom) / 2, width, LINE_HEIGHT * zoom]
}

/// The medal and the best time are over the picture.
fn add_card(board: &mut Board, card: &Card, picture: Picture, area: Area, title: TextStyle) {
    let ([left, top, width, height], zoom) = (area, title.zoom);
    let (line, medal_size) = (LINE_HEIGHT * zoom, MEDAL_SIZE * zoom);
    let (left, top, width) = (left + zoom, top + zoom, width - 2 * zoom);
    let bottom = top + height - 2 * zoom - line;
    board.add(Item::Picture(picture), [left, top, width, bottom - top]);
    board.add(
        Item::Text(card.title.clone(), title, Align::Centre),
        [left, bottom + zoom, width, line],
    );
    if let Some(best) = card.best {
        let area = [left, bottom - line, width - zoom, line];
        board.add(text(format_exact(best), WHITE, zoom, Align::Right), area);
    }
    if let Some(medal) = card.medal {
        let area = [left + zoom, bottom - medal_size - zoom, medal_size, medal_size];
        board.add(Item::Picture(Picture::Sprite(medal_sprite(medal))), area);
    }
}

/// The focused level's whole title, and its medals' times.
fn add_footer(board: &mut Board, card: &Card, grid: &Grid, messages: &Messages) {
    let (zoom, [left, top, width, height]) = (grid.zoom, grid.footer);
    let pitch = MEDAL_TIME_WIDTH * zoom;
    let times =
        card.medal_times.iter().flat_map(|times| Medal::ALL.map(|it| (it, times.ticks_for(it))));
    let mut right = left + width;
    for (medal, ticks) in times {
        right -= pitch;
        let sprite = Picture::Sprite(medal_sprite(medal));
        board.add(Item::Picture(sprite), [right, top, MEDAL_SIZE * zoom, height]);
        let area = [right + MEDAL_SIZE * zoom, top, pitch - MEDAL_SIZE * zoom, height];
        board.add(text(format_exact(ticks), WHITE, zoom, Align::Left), centred_line(area, zoom));
    }
    let line = match &card.course {
        Course::Generated(seed) if seed.date().is_some() => messages.get("trial-daily-line"),
        Course::Generated(_) => messages.get("trial-random-line"),
        Course::Hosted(_) => card.title.clone(),
    };
    if right - left > pitch {
        let area = centred_line([left, top, right - left, height], zoom);
        board.add(text(line, WHITE, zoom, Align::Left), area);
    }
}
