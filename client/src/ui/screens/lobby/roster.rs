//! The lobby's list of players, in as many columns as fit.

use macroquad::color::{Color, WHITE};
use stompede_shared::{Seat, World};

use crate::geometry::Area;
use crate::messages::tr;
use crate::render::gfx::{ALARM, GOLD, LINE_HEIGHT, MUTED, TextStyle};
use crate::render::world::team_mark;
use crate::session::Session;
use crate::ui::Ui;
use crate::ui::widgets::{Align, Board, Item, Picture};

// Sizes are in font pixels.
const MIN_COLUMN_WIDTH: i32 = 80;
const MAX_COLUMN_WIDTH: i32 = 170;
const COLUMN_GAP: i32 = 6;
const MARK_WIDTH: i32 = 10;
/// A narrower column has a tick in place of the word.
const MIN_WIDTH_FOR_READY: i32 = 120;

pub(super) struct Player<'a> {
    seat: &'a Seat,
    is_local: bool,
    is_owner: bool,
}

pub(super) fn players<'a>(session: &Session, world: &'a World) -> Vec<Player<'a>> {
    let player = |seat: &'a Seat| Player {
        seat,
        is_local: session.couch().contains(seat.id()),
        is_owner: session.room().owner == Some(seat.id()),
    };
    world.seats().iter().map(player).collect()
}

/// A crowd gets small text. Those who still do not fit are counted in the last cell, and are never
/// the local players or the owner while anyone else is listed.
pub(super) fn add_to(
    board: &mut Board,
    mut players: Vec<Player>,
    [left, top, width, height]: Area,
    ui: &Ui,
) {
    let (view, count) = (ui.display.window, players.len() as i32);
    let grid = |zoom: i32| {
        ((width / (MIN_COLUMN_WIDTH * zoom)).max(1), (height / (LINE_HEIGHT * zoom)).max(0))
    };
    let (columns, rows) = grid(view.zoom);
    let zoom = if count <= columns * rows { view.zoom } else { view.small_zoom() };
    let (max_columns, rows) = grid(zoom);
    if rows == 0 {
        return;
    }
    let columns = ((count + rows - 1) / rows).clamp(1, max_columns);
    let shown = if count > columns * rows { columns * rows - 1 } else { count };
    players.sort_by_key(|it| (!it.is_local, !it.is_owner, it.seat.is_bot()));
    players.truncate(shown as usize);
    players.sort_by_key(|it| (it.seat.team().map(|team| team.number()), it.seat.id()));

    let (gap, pitch) = (COLUMN_GAP * zoom, LINE_HEIGHT * zoom);
    let step = ((width + gap) / columns).min(MAX_COLUMN_WIDTH * zoom);
    let cell =
        |index: i32| [left + index / rows * step, top + index % rows * pitch, step - gap, pitch];
    for (index, player) in (0..).zip(&players) {
        player.add_to(board, cell(index), zoom, ui);
    }
    if shown < count {
        let text = tr!(ui.messages, "lobby-more", count = count - shown);
        board.add(Item::Text(text, TextStyle { zoom, colour: WHITE }, Align::Left), cell(shown));
    }
}

impl Player<'_> {
    fn add_to(&self, board: &mut Board, [mut left, top, width, height]: Area, zoom: i32, ui: &Ui) {
        let right = left + width;
        if let Some(team) = self.seat.team() {
            board.add(
                Item::Picture(Picture::Sprite(team_mark(team))),
                [left, top, height, height - zoom],
            );
            left += MARK_WIDTH * zoom;
        }
        let mut name_width = right - left;
        let state =
            self.state().filter(|it| it.0 != "lobby-ready" || width >= MIN_WIDTH_FOR_READY * zoom);
        let icons = [(self.seat.is_bot(), "icon-bot"), (self.seat.is_ready(), "icon-ready")];
        if let Some((id, colour)) = state {
            let text = ui.messages.get(id);
            name_width -= ui.display.font.width(&text, zoom) + zoom;
            board.add(
                Item::Text(text, TextStyle { zoom, colour }, Align::Right),
                [left, top, right - left, height],
            );
        } else if let Some((_, icon)) = icons.into_iter().find(|it| it.0) {
            name_width -= MARK_WIDTH * zoom;
            let area = [left + name_width, top, MARK_WIDTH * zoom, height - zoom];
            board.add(Item::Picture(Picture::Sprite(icon.into())), area);
        }
        let name = Item::Name(self.seat.name().into(), self.seat.colour(), zoom);
        board.add(name, [left, top, name_width, height]);
    }

    /// The id of the word that follows the name, and its colour.
    fn state(&self) -> Option<(&'static str, Color)> {
        let seat = self.seat;
        let states = [
            (seat.is_away(), "people-away", ALARM),
            (seat.is_idle(), "people-idle", ALARM),
            (seat.is_ready() && !seat.is_bot(), "lobby-ready", GOLD),
            (self.is_owner, "people-owner", MUTED),
        ];
        states.into_iter().find(|it| it.0).map(|(_, id, colour)| (id, colour))
    }
}
