//! Chat on the screen: the feed of recent lines over the game, and the open chat box. Both wrap their
//! lines as this file does, and keep away from where players stand.

mod chat_box;
mod feed;

pub(crate) use chat_box::{ChatBoxView, ChatLayout};
pub(crate) use feed::draw_chat_feed;

use macroquad::color::{Color, WHITE};
use stompede_shared::protocol::Chat;
use stompede_shared::{Seat, World, is_invisible};

use crate::messages::isolation::isolated;
use crate::messages::{Messages, tr};
use crate::render::gfx::{Canvas, FontMetrics, GOLD, LINE_HEIGHT, MUTED, TextStyle};

// Sizes are in font pixels.
/// The space above the chat, which belongs to the HUD.
const TOP: i32 = 54;
const WIDTH: i32 = 220;
const MAX_ROWS: usize = 12;

pub(crate) enum ChatLine<'a> {
    Received(&'a Chat),
    /// A line of our own that the server has not confirmed yet.
    Pending(&'a str),
}

/// One row of a wrapped line.
struct ChatRow {
    text: String,
    colour: Color,
    /// The start of `text` that belongs to the line's prefix, such as the author's name.
    prefix: String,
    /// The author's player colour, if they have a seat.
    author_colour: Option<usize>,
}

/// Wraps lines into rows.
struct Wrapper<'a> {
    font: &'a FontMetrics,
    messages: &'a Messages,
    world: Option<&'a World>,
    width: i32,
    zoom: i32,
}

impl Wrapper<'_> {
    /// The server's lines are gold, and players' lines are white after a coloured name. A player
    /// therefore cannot imitate the server or another player.
    fn rows(&self, line: &ChatLine) -> Vec<ChatRow> {
        let messages = self.messages;
        let (prefix, text, colour, seat) = match line {
            ChatLine::Pending(text) => {
                (messages.get("chat-pending-prefix") + " ", text.to_string(), MUTED, None)
            }
            ChatLine::Received(Chat { from: None, text, .. }) => {
                (String::new(), text.clone(), GOLD, None)
            }
            ChatLine::Received(Chat { from: Some((who, name)), text, .. }) => (
                tr!(messages, "chat-author-prefix", name = name) + " ",
                text.clone(),
                WHITE,
                who.seat(),
            ),
        };
        let author_colour = seat.and_then(|seat| self.world?.seat(seat)).map(Seat::colour);
        // Wrapping drops spaces and adds marks of direction, so neither is counted.
        let is_counted = |it: char| it != ' ' && !is_invisible(it);
        let mut prefix_left = prefix.matches(is_counted).count();
        let row = |text: String| {
            let end = text.match_indices(is_counted).nth(prefix_left).map_or(text.len(), |it| it.0);
            let prefix = if prefix_left > 0 { text[..end].into() } else { String::new() };
            prefix_left = prefix_left.saturating_sub(text.matches(is_counted).count());
            ChatRow { text, colour, prefix, author_colour }
        };
        // A player's words run in their own direction, after the name.
        let text = isolated(&text).filter(|_| !prefix.is_empty()).unwrap_or(text);
        self.font.wrap(&(prefix + &text), self.width, self.zoom).into_iter().map(row).collect()
    }
}

/// Draws `rows` from the bottom up.
fn draw_rows(canvas: &Canvas, rows: &[ChatRow], left: i32, bottom: i32, zoom: i32) {
    for (up, row) in (1..).zip(rows) {
        let top = bottom - up * LINE_HEIGHT * zoom;
        canvas.text(&row.text, left, top, TextStyle { zoom, colour: row.colour });
        let colour = row.author_colour.map_or(MUTED, |it| canvas.player_colour(it));
        canvas.text(&row.prefix, left, top, TextStyle { zoom, colour });
    }
}
