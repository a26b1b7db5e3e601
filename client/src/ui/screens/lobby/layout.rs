//! Places the parts of the lobby's board in the sky of a window of any shape.

use macroquad::color::{Color, WHITE};

use super::LobbyOutcome;
use super::roster::{self, Player};
use crate::geometry::Area;
use crate::input::Circle;
use crate::messages::tr;
use crate::render::gfx::{GOLD, LINE_HEIGHT, MUTED, TextStyle};
use crate::render::hud;
use crate::ui::Ui;
use crate::ui::widgets::{Align, Board, ICON_SIZE, Item, Picture, QrCode};

// Sizes are in font pixels.
const GAP: i32 = 3;
const BUTTON_HEIGHT: i32 = 20;
const BUTTON_PADDING: i32 = 6;
/// With less room than this beside the buttons, the status goes above them.
const MIN_STATUS_WIDTH: i32 = 70;
/// In an upright window the QR code leaves this many rows for the players.
const MIN_PLAYER_ROWS: i32 = 4;

pub(super) struct Contents<'a> {
    pub(super) link: Option<String>,
    /// What there is to know about joining, besides the link.
    pub(super) note: Option<String>,
    pub(super) mode: &'static str,
    pub(super) title: String,
    pub(super) details: String,
    pub(super) players: Vec<Player<'a>>,
    pub(super) status: Vec<String>,
    pub(super) buttons: Vec<LobbyButton>,
}

pub(super) struct LobbyButton {
    pub(super) label: String,
    pub(super) key: Option<String>,
    pub(super) outcome: LobbyOutcome,
}

/// Returns the board, and the area of each button.
pub(super) fn lay_out(
    contents: Contents,
    ui: &Ui,
    sky_bottom: i32,
) -> (Board, Vec<(LobbyOutcome, Area)>) {
    let (view, [pause_left, pause_top, _, pause_height]) =
        (ui.display.window, hud::pause_button(ui.display.window));
    let (zoom, gap) = (view.zoom, GAP * view.zoom);
    let [free_left, free_right] = beside_phrase_button(ui);
    let (left, top, right) = match view.is_upright() {
        true => (gap, pause_top + pause_height + gap, view.width - gap),
        false => (free_left + gap, gap, free_right.min(pause_left) - gap),
    };
    let mut board = Board::default();
    board.add(Item::Box, [left, top, right - left, sky_bottom - top]);
    let free = [left + gap, top + gap, right - left - 2 * gap, sky_bottom - top - 2 * gap];
    let mut space = Space { ui, board, free, zoom };
    let buttons;
    if view.is_upright() {
        space.add_link(&contents);
        buttons = space.add_footer(&contents);
        let below @ [_, top, width, height] = space.free;
        let side = (height - MIN_PLAYER_ROWS * LINE_HEIGHT * zoom).min(width * 3 / 5);
        let side = space.add_qr_code(&contents, side);
        space.add_game(&contents);
        let used = side.max(space.free[1] - top);
        space.free = below;
        space.take_top(used + gap);
    } else {
        space.add_qr_code(&contents, free[3].min(free[2] * 2 / 5));
        space.add_link(&contents);
        space.add_game(&contents);
        buttons = space.add_footer(&contents);
    }
    roster::add_to(&mut space.board, contents.players, space.free, ui);
    (space.board, buttons)
}

/// A board, and the part of it that is still free.
struct Space<'a> {
    ui: &'a Ui<'a>,
    board: Board,
    free: Area,
    zoom: i32,
}

impl Space<'_> {
    fn take_top(&mut self, height: i32) -> Area {
        let [left, top, width, all] = self.free;
        self.free = [left, top + height, width, all - height];
        [left, top, width, height]
    }

    fn take_bottom(&mut self, height: i32) -> Area {
        self.free[3] -= height;
        let [left, top, width, rest] = self.free;
        [left, top + rest, width, height]
    }

    fn add_line(&mut self, text: String, zoom: i32, colour: Color, area: Area) {
        self.board.add(Item::Text(text, TextStyle { zoom, colour }, Align::Left), area);
    }

    fn add_paragraph(&mut self, text: &str, zoom: i32, colour: Color) {
        for line in self.ui.display.font.wrap(text, self.free[2], zoom) {
            let area = self.take_top(LINE_HEIGHT * zoom);
            self.add_line(line, zoom, colour, area);
        }
    }

    /// Puts it in the top left corner, leaves what is to its right free, and returns its side.
    fn add_qr_code(&mut self, contents: &Contents, max_side: i32) -> i32 {
        let Some(code) = contents.link.as_ref().and_then(|it| QrCode::fitting(it, max_side)) else {
            return 0;
        };
        let ([left, top, width, height], side) = (self.free, code.side());
        self.board.add(Item::QrCode(code), [left, top, side, side]);
        let taken = side + 2 * GAP * self.zoom;
        self.free = [left + taken, top, width - taken, height];
        side
    }

    /// The link is up to twice the size of other text, if the board is high enough. A browser needs
    /// no `http://`.
    fn add_link(&mut self, contents: &Contents) {
        if let Some(link) = &contents.link {
            let link =
                &tr!(self.ui.messages, "lobby-join-at", link = link.trim_start_matches("http://"));
            let font = &self.ui.display.font;
            let fits = |&zoom: &i32| {
                font.width(link, zoom) <= self.free[2] && 6 * LINE_HEIGHT * zoom <= self.free[3]
            };
            let zoom = (self.zoom..=2 * self.zoom).rev().find(fits).unwrap_or(self.zoom);
            self.add_paragraph(link, zoom, WHITE);
        }
        if let Some(note) = &contents.note {
            self.add_paragraph(note, self.ui.display.window.small_zoom(), MUTED);
        }
        self.take_top(self.zoom);
    }

    /// The details go beside the icon if they fit on one line there, and below it otherwise.
    fn add_game(&mut self, contents: &Contents) {
        let (zoom, side, pitch) = (self.zoom, ICON_SIZE * self.zoom, LINE_HEIGHT * self.zoom);
        let (all @ [left, top, width, height], indent) = (self.free, side + GAP * zoom);
        self.board
            .add(Item::Picture(Picture::Mode(contents.mode)), [left, top + 2 * zoom, side, side]);
        self.free = [left + indent, top, width - indent, height];
        if self.ui.display.font.width(&contents.details, zoom) <= width - indent {
            for (text, colour) in [(&contents.title, GOLD), (&contents.details, WHITE)] {
                let area = self.take_top(pitch);
                self.add_line(text.clone(), zoom, colour, area);
            }
            self.free = all;
            self.take_top(2 * pitch);
        } else {
            self.take_top(5 * zoom);
            self.add_paragraph(&contents.title, zoom, GOLD);
            let used = (self.free[1] - top).max(side + GAP * zoom);
            self.free = all;
            self.take_top(used);
            self.add_paragraph(&contents.details, zoom, WHITE);
        }
        self.take_top(zoom);
    }

    /// Adds the buttons and the status along the bottom.
    fn add_footer(&mut self, contents: &Contents) -> Vec<(LobbyOutcome, Area)> {
        let (zoom, gap, pitch) = (self.zoom, GAP * self.zoom, LINE_HEIGHT * self.zoom);
        let labels = self.labels(&contents.buttons);
        let widths = Vec::from_iter(labels.iter().map(|it| self.button_width(it)));
        let (needed, width) = (widths.iter().sum::<i32>(), self.free[2]);
        let is_beside =
            !self.ui.display.window.is_upright() && width - needed >= MIN_STATUS_WIDTH * zoom;
        let height = (BUTTON_HEIGHT * zoom).max(self.ui.input.touch.target_size());
        let [left, top, ..] = self.take_bottom(height);
        let (mut x, spread) =
            if is_beside { (left + width - needed, needed) } else { (left, width) };
        let mut areas = Vec::new();
        for ((button, label), share) in contents.buttons.iter().zip(labels).zip(widths) {
            let share = share * (spread + gap) / needed;
            let (area, is_highlighted) =
                ([x, top, share - gap, height], button.outcome == LobbyOutcome::Start);
            self.board.add(Item::Button { label, zoom, is_highlighted }, area);
            areas.push((button.outcome, area));
            x += share;
        }
        let lines = contents.status.len() as i32;
        let [_, top, width, _] = match is_beside {
            true => [left, top + (height - lines * pitch) / 2 + zoom, width - needed - gap, 0],
            false => self.take_bottom(lines * pitch + zoom),
        };
        for (row, line) in (0..).zip(&contents.status) {
            self.add_line(line.clone(), zoom, GOLD, [left, top + row * pitch, width, pitch]);
        }
        self.take_bottom(zoom);
        areas
    }

    /// The labels have their keys as far as there is room, the first button's before the others'.
    fn labels(&self, buttons: &[LobbyButton]) -> Vec<String> {
        let with_keys = |count: usize| {
            Vec::from_iter(buttons.iter().enumerate().map(|(index, it)| match &it.key {
                Some(key) if index < count => {
                    tr!(self.ui.messages, "menu-with-key", label = &it.label, key = key)
                }
                _ => it.label.clone(),
            }))
        };
        let fits = |labels: &Vec<String>| {
            labels.iter().map(|it| self.button_width(it)).sum::<i32>() <= self.free[2]
        };
        (1..=buttons.len()).rev().map(with_keys).find(fits).unwrap_or_else(|| with_keys(0))
    }

    /// With the gap that follows it.
    fn button_width(&self, label: &str) -> i32 {
        self.ui.display.font.width(label, self.zoom) + (BUTTON_PADDING + GAP) * self.zoom
    }
}

/// The left and the right x between which the touch button for phrases leaves room. A board does not
/// shrink for one that has been moved far from the sides.
fn beside_phrase_button(ui: &Ui) -> [i32; 2] {
    let (Circle { middle: (x, _), radius }, width) =
        (ui.input.touch.phrase_button(), ui.display.window.width);
    match ui.is_touch() {
        true if x < width / 8 => [x + radius, width],
        true if x > width - width / 8 => [0, x - radius],
        _ => [0, width],
    }
}
