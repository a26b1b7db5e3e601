//! The parts that screens are built from. Each has an update half, which handles input and lays the
//! widget out, and a draw half, which only reads the resulting [`Widget`].

mod board;
pub(super) mod card;
mod cells;
mod chat;
mod keyboard_pages;
mod menu;
mod on_screen_keyboard;
mod panel;
mod qr_code;
mod replay_controls;
mod text_field;
pub(super) mod value;

pub(crate) use board::{Align, Board, ICON_SIZE, Item, Picture};
pub(crate) use card::Card;
pub(crate) use cells::Cell;
pub(crate) use chat::{ChatLayout, ChatLine, draw_chat_feed};
pub(crate) use menu::{
    Control, FormChoice, ListChoice, Menu, MenuView, Preview, Row, button, offered_buttons, row,
};
pub(crate) use on_screen_keyboard::OnScreenKeyboard;
pub(crate) use panel::Panel;
pub(crate) use qr_code::QrCode;
pub(crate) use replay_controls::{ReplayControls, ReplayLayout};
pub(crate) use text_field::{FieldEditor, TextField};

use macroquad::color::Color;

use crate::geometry::Area;
use crate::input::TouchControls;
use crate::messages::Messages;
use crate::render::gfx::{Canvas, GOLD, TextStyle};
use crate::render::hud::touch_overlay;
use crate::render::platformer::title_backdrop;
use chat::ChatBoxView;

/// A widget that is laid out and ready to draw.
pub(crate) enum Widget {
    Logo,
    Menu(MenuView),
    Board(Board),
    ChatBox(ChatBoxView),
    /// `field` is the area of the text field that it types into.
    Keyboard {
        keyboard: OnScreenKeyboard,
        field: Area,
        zoom: i32,
    },
    /// A text field on its own.
    Field {
        value: value::Value,
        area: Area,
        zoom: i32,
    },
    ReplayControls(ReplayControls),
    TouchControls(Box<TouchControls>),
    Toast(String, Color),
}

impl Widget {
    pub(crate) fn draw(&self, canvas: &mut Canvas, messages: &Messages) {
        match self {
            Widget::Logo => title_backdrop::draw_logo(canvas),
            Widget::Menu(menu) => menu.draw(canvas),
            Widget::Board(board) => board.draw(canvas),
            Widget::ChatBox(chat) => chat.draw(canvas, messages),
            Widget::Keyboard { keyboard, field, zoom } => {
                keyboard.draw(canvas, messages, *field, *zoom)
            }
            &Widget::Field { ref value, area, zoom } => {
                canvas.fill(area, GOLD);
                canvas.keep_clear(area);
                let [left, top, width, height] = area;
                let inside = [left + zoom, top - zoom, width - 2 * zoom, height + 2 * zoom];
                value::draw_value(canvas, value, inside, TextStyle { zoom, colour: GOLD }, true)
            }
            Widget::ReplayControls(controls) => controls.draw(canvas),
            Widget::TouchControls(controls) => touch_overlay::draw(canvas, controls, &[], messages),
            Widget::Toast(text, colour) => super::toasts::draw(canvas, text, *colour),
        }
    }
}
