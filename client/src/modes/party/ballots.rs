//! The cards of a vote, each with a level's picture, title, mode, best time and votes.

use std::ops::RangeInclusive;

use macroquad::color::{Color, WHITE};
use stompede_shared::{Level, Phase, Rect};

use super::standings::Grid;
use crate::geometry::Area;
use crate::messages::tr;
use crate::render::camera::Viewport;
use crate::render::gfx::{Canvas, Flip, GOLD, INK, LINE_HEIGHT, MUTED, parallax};
use crate::render::hud::clock;
use crate::render::pictures::{self, SYMBOL_SIDE};
use crate::render::world::PaneContext;

// In font pixels.
const GAP: i32 = 2;
/// The width of a card that stands over its platform. If less is free, the cards are stacked.
const MIN_WIDTH: i32 = 104;
const MAX_WIDTH: i32 = 150;
/// The height of such a card. The standings get only the room that the least height leaves.
const HEIGHT: RangeInclusive<i32> = 78..=104;
/// The same for a stacked card.
const STACKED_HEIGHT: RangeInclusive<i32> = 38..=56;
/// The width of the text of a stacked card. Its picture gets the rest.
const STACKED_TEXT_WIDTH: i32 = 100;
/// Each new height needs new pictures, so the height changes in steps while the window is resized.
const HEIGHT_STEP: i32 = 4;
const MAX_STACKED_WIDTH: i32 = 220;
const MAX_STANDINGS_ROWS: i32 = 3;

/// Where the parts of a vote go, in screen pixels.
pub(super) struct Layout {
    pub(super) cards: Vec<Area>,
    /// Stacked cards are numbered, as are their platforms.
    pub(super) is_stacked: bool,
    pub(super) standings: Area,
}

impl Layout {
    /// Fits a card for each platform into `free`, and above them the standings of up to `ranked` players.
    pub(super) fn new(view: Viewport, free: Area, platforms: &[Area], ranked: usize) -> Layout {
        let ([left, top, free_width, free_height], zoom) = (free, view.zoom);
        let middles = Vec::from_iter(platforms.iter().map(|it| it[0] + it[2] / 2));
        let pitches = middles.windows(2).map(|pair| pair[1] - pair[0] - GAP * zoom);
        let to_edges = middles.iter().map(|&x| 2 * (x - left).min(left + free_width - x));
        let width = pitches.chain(to_edges).fold(MAX_WIDTH * zoom, i32::min);
        let is_stacked = width < MIN_WIDTH * zoom || view.is_narrow();
        let (rows, heights) =
            if is_stacked { (platforms.len() as i32, STACKED_HEIGHT) } else { (1, HEIGHT) };
        let (least, most) = heights.into_inner();

        let spare = free_height - rows * (least + GAP) * zoom;
        let room = spare.min(Grid::height(MAX_STANDINGS_ROWS, zoom));
        let standings = Grid::new([left, top, free_width, room], zoom, ranked, false).area;
        let pitch = (free_height - standings[3]) / rows.max(1) / zoom;
        let pitch =
            (pitch - pitch % HEIGHT_STEP).clamp(3 * LINE_HEIGHT + 2 + GAP, most + GAP) * zoom;
        let (first, height) =
            ((top + free_height - rows * pitch).max(top) + GAP * zoom, pitch - GAP * zoom);
        let stacked_width = free_width.min(MAX_STACKED_WIDTH * zoom);
        let card = |(index, middle): (i32, &i32)| match is_stacked {
            true => {
                [(view.width - stacked_width) / 2, first + index * pitch, stacked_width, height]
            }
            false => [middle - width / 2, first, width, height],
        };
        Layout { cards: (0..).zip(&middles).map(card).collect(), is_stacked, standings }
    }

    /// Splits a card into its picture and its text.
    pub(super) fn parts(&self, [left, top, width, height]: Area, zoom: i32) -> [Area; 2] {
        let [left, top, width, height] =
            [left + zoom, top + zoom, width - 2 * zoom, height - 2 * zoom];
        if self.is_stacked {
            let picture = (width - STACKED_TEXT_WIDTH * zoom).clamp(0, 2 * height);
            let text_top = top + (height - 3 * LINE_HEIGHT * zoom) / 2 + zoom;
            let text_width = width - picture - 4 * zoom;
            [
                [left, top, picture, height],
                [left + picture + 3 * zoom, text_top, text_width, 3 * LINE_HEIGHT * zoom],
            ]
        } else {
            let text = (2 * LINE_HEIGHT + 1) * zoom;
            [
                [left, top, width, height - text],
                [left + zoom, top + height - text + zoom, width - 2 * zoom, text - zoom],
            ]
        }
    }
}

/// The top of each ballot's platform on the screen, as an area of no height.
pub(super) fn platforms(level: &Level, level_view: Viewport, (x, y): (i32, i32)) -> Vec<Area> {
    let area = |Rect { left, right, bottom, .. }| {
        let [left, right, top] = [left, right, bottom].map(|it| level_view.scale(it.pixels()));
        [left - x, top - y, right - left, 0]
    };
    level.ballots().iter().map(|ballot| area(ballot.area)).collect()
}

pub(super) fn draw(pane: &PaneContext, layout: &Layout, platforms: &[Area]) {
    let (canvas, world, zoom) = (pane.canvas(), pane.scene.world, pane.canvas().viewport.zoom);
    let is_decided = pane.scene.confirmed.phase() == Phase::Results;
    let leader = if is_decided { pane.scene.confirmed } else { world }.leading_ballot();
    for (index, (&card, platform)) in layout.cards.iter().zip(platforms).enumerate() {
        let voters = || world.seats().iter().filter(|seat| seat.vote() == Some(index));
        let leads = index == leader && (voters().next().is_some() || is_decided);
        let (colour, [picture @ [left, top, width, height], text]) =
            (if leads { GOLD } else { WHITE }, layout.parts(card, zoom));
        pictures::draw_board(canvas, card);
        draw_picture(pane, index, picture);
        draw_text(pane, index, text, layout.is_stacked, colour);
        canvas.outline(card, zoom, if leads { GOLD } else { MUTED.with_alpha(0.5) });

        let votes = tr!(pane.messages, "party-votes", count = voters().count());
        let bottom = top + height - LINE_HEIGHT * zoom;
        draw_label(canvas, &votes, (left + width - label_width(canvas, &votes), bottom), colour);
        if voters().any(|seat| pane.own.contains(&seat.id())) {
            canvas.icon("icon-ready", (left + width - 10 * zoom, top + zoom), Flip::NONE, WHITE);
        }
        if layout.is_stacked {
            let number = (index + 1).to_string();
            let width = label_width(canvas, &number);
            // The hall can be wider than the pane.
            let middle =
                (platform[0] + (platform[2] - width) / 2).min(canvas.viewport.width - width).max(0);
            draw_label(canvas, &number, (left, top), colour);
            draw_label(canvas, &number, (middle, platform[1] + zoom), colour);
        }
        if is_decided && !leads {
            canvas.fill(card, INK.with_alpha(0.6));
        }
    }
}

/// Until the preview has come, and on a server that sends none, the mode's icon stands in for it.
fn draw_picture(pane: &PaneContext, index: usize, area @ [left, top, width, height]: Area) {
    let canvas = pane.canvas();
    if let Some(preview) = pane.scene.ballot_preview(index) {
        return pictures::draw_level(canvas, &preview.level, area);
    }
    parallax::draw_sky(canvas, "cave", area);
    let (zoom, side) = (canvas.viewport.zoom, SYMBOL_SIDE * canvas.viewport.zoom);
    let above_votes = height - LINE_HEIGHT * zoom;
    let side = side * (above_votes / side).clamp(1, 2);
    let icon = [left + (width - side) / 2, top + (above_votes + 4 * zoom - side) / 2, side, side];
    pictures::stretch_mode_icon(canvas, mode_name(pane), icon);
}

fn mode_name(pane: &PaneContext) -> &'static str {
    pane.scene.confirmed.next_activity().unwrap_or_default().name()
}

/// A stacked card has a line each for the title, the mode and the best time. Any other has the last two
/// on one line.
fn draw_text(pane: &PaneContext, index: usize, area: Area, is_stacked: bool, colour: Color) {
    let ([left, top, width, _], canvas, messages) = (area, pane.canvas(), pane.messages);
    let (zoom, style) = (canvas.viewport.zoom, canvas.style(MUTED));
    let (line, indent) = (LINE_HEIGHT * zoom, (SYMBOL_SIDE + 1) * zoom);
    let write = |text: &str, inset: i32, row: i32, room: i32, colour| {
        canvas.fit(text, room - inset, canvas.style(colour)).draw(
            canvas,
            left + inset,
            top + row * line,
        );
    };
    let title = &messages.title(&pane.scene.level.ballots()[index].title);
    write(title, if is_stacked { 0 } else { indent }, 0, width, colour);
    let icon_top = top + 2 * zoom + if is_stacked { line } else { 0 };
    pictures::draw_mode_icon(canvas, mode_name(pane), (left, icon_top));

    let mode = messages.mode_title(mode_name(pane));
    let Some(ticks) = pane.scene.ballot_preview(index).and_then(|it| it.best) else {
        let drop = if is_stacked { line / 2 } else { 0 };
        return canvas.fit(&mode, width - indent, style).draw(
            canvas,
            left + indent,
            top + line + drop,
        );
    };
    let time = clock::format_exact(ticks);
    let best = tr!(messages, "party-best", time = &*time);
    if is_stacked {
        write(&mode, indent, 1, width, MUTED);
        return write(&best, indent, 2, width, WHITE);
    }
    let fits = indent + canvas.text_width(&format!("{mode} {best}"), style) <= width;
    let best = if fits { best } else { time };
    let inset = width - canvas.text_width(&best, style);
    write(&mode, indent, 1, inset, MUTED);
    write(&best, inset, 1, width, WHITE);
}

fn label_width(canvas: &Canvas, text: &str) -> i32 {
    canvas.text_width(text, canvas.style(WHITE)) + 2 * canvas.viewport.zoom
}

/// Draws text on a dark background, so that it can be read over a picture.
fn draw_label(canvas: &Canvas, text: &str, (left, top): (i32, i32), colour: Color) {
    let zoom = canvas.viewport.zoom;
    let area = [left, top, label_width(canvas, text), LINE_HEIGHT * zoom];
    canvas.keep_clear(area);
    canvas.fill(area, INK.with_alpha(0.8));
    canvas.text(text, left + zoom, top + zoom, canvas.style(colour));
}
