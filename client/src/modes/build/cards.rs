//! The offer: a card for each piece, with who points at it or has taken it.

use macroquad::color::{Color, WHITE};
use stompede_shared::build::{Build, Contestant, Offer, Piece, Role, Task};

use super::{pieces, status};
use crate::geometry::Area;
use crate::messages::tr;
use crate::render::camera::Viewport;
use crate::render::gfx::{Flip, GOLD, INK, LINE_HEIGHT, MUTED, TextStyle};
use crate::render::hud::MARGIN;
use crate::render::pictures::draw_board;
use crate::render::world::PaneContext;

// In font pixels.
const MAX_CARD: [i32; 2] = [66, 46];
const GAP: i32 = 3;
const PADDING: i32 = 4;
/// The room for the HUD's top row, and for the hint along the bottom.
const ABOVE: i32 = MARGIN + LINE_HEIGHT + 3;
const BELOW: i32 = LINE_HEIGHT + 2;
/// The most width that the text of the board is wrapped to.
const MAX_WIDTH: i32 = 300;

const TRAP_CARD: Color = Color::from_rgba(0x8f, 0x48, 0x58, 255);
const HELP_CARD: Color = Color::from_rgba(0x45, 0x79, 0xb0, 255);

/// Where the parts of the board go, in screen pixels.
pub(super) struct Layout {
    pub(super) board: Area,
    pub(super) cards: Vec<Area>,
}

impl Layout {
    fn width(view: Viewport) -> i32 {
        (view.width - 2 * view.zoom).min(MAX_WIDTH * view.zoom)
    }

    /// Fits `count` cards between the texts above and below them, which have these heights.
    pub(super) fn new(view: Viewport, count: i32, [above, below]: [i32; 2]) -> Layout {
        let (zoom, columns, width) = (view.zoom, i32::from(Offer::COLUMNS), Layout::width(view));
        let (rows, around) = ((count + columns - 1) / columns, above + below + 2 * PADDING * zoom);
        let room = view.height - (ABOVE + BELOW) * zoom;
        let across = ((width - PADDING * zoom) / columns).min((MAX_CARD[0] + GAP) * zoom);
        let down = ((room - around) / rows.max(1)).clamp(0, (MAX_CARD[1] + GAP) * zoom);
        let height = rows * down + around;
        let top = ABOVE * zoom + ((room - height) / 4).max(0);
        let card = |index: i32| {
            let left = (view.width - columns * across + GAP * zoom) / 2 + index % columns * across;
            let top = top + PADDING * zoom + above + index / columns * down + GAP * zoom / 2;
            [left, top, across - GAP * zoom, down - GAP * zoom]
        };
        let board = [(view.width - width) / 2, top, width, height];
        Layout { board, cards: (0..count).map(card).collect() }
    }
}

pub(super) fn draw(pane: &PaneContext) {
    let (canvas, view, world) = (pane.canvas(), pane.canvas().viewport, pane.scene.world);
    // The offer is dealt as the stage begins, and a prediction of it can be wrong.
    let Some(build) = pane.scene.confirmed.build() else { return };
    let own = pane.own.iter().filter_map(|&seat| world.site().contestant(seat));
    let picker = own.clone().find(|it| it.task == Task::Picking);
    let wrapped = |text: String, style: TextStyle| {
        let room = Layout::width(view) - 2 * PADDING * view.zoom;
        let lines = text.lines().flat_map(|line| canvas.wrap(line, room, style));
        Vec::from_iter(lines.map(|line| (line, style)))
    };
    let heading = match picker {
        Some(it) if world.site().holder_of(it.card).is_some() => pane.messages.get("build-taken"),
        Some(it) => pane.prompts_of(Some(it.seat)).format(pane.messages, "build-pick"),
        None => status::waiting_text(pane, "build-others-pick"),
    };
    let mut above = wrapped(heading, canvas.style(GOLD));
    if build.outcome.is_none() {
        let text = tr!(pane.messages, "build-explained", points = Build::POINTS_TO_WIN);
        above.extend(wrapped(text, canvas.small_style(WHITE)));
    }
    let described = picker.or(own.clone().find(|it| it.task == Task::Placing));
    let piece = described.and_then(|it| build.offer.card(it.card));
    let line = piece.map(|it| tr!(pane.messages, "build-piece-line", piece = it.name()));
    let below = wrapped(line.unwrap_or_default(), canvas.small_style(WHITE));

    let pitch = |style: &TextStyle| (LINE_HEIGHT + 1) * style.zoom;
    // Room is kept for the longest line about a piece, so that the cards do not move.
    let lines_below = if view.is_narrow() { 2 } else { 1 };
    let heights = [
        above.iter().map(|it| pitch(&it.1)).sum(),
        lines_below * pitch(&canvas.small_style(WHITE)),
    ];
    let layout = Layout::new(view, build.offer.cards().count() as i32, heights);
    let [_, top, _, height] = layout.board;
    draw_board(canvas, layout.board);
    let padding = PADDING * view.zoom;
    for (mut y, lines) in [(top + padding, above), (top + height - padding - heights[1], below)] {
        for (line, style) in lines {
            canvas.centred_text(&line, view.width / 2, y + view.zoom, style);
            y += pitch(&style);
        }
    }
    for ((index, piece), &area) in (0..).zip(build.offer.cards()).zip(&layout.cards) {
        draw_card(pane, piece, world.site().holder_of(index), area);
        draw_pointers(pane, index, area);
    }
}

fn draw_card(pane: &PaneContext, piece: Piece, holder: Option<&Contestant>, area: Area) {
    let (canvas, zoom, [left, top, width, height]) =
        (pane.canvas(), pane.canvas().viewport.zoom, area);
    let style = canvas.small_style(WHITE);
    let label = LINE_HEIGHT * style.zoom + zoom;
    canvas.fill(area, if piece.role() == Role::Trap { TRAP_CARD } else { HELP_CARD });
    canvas.fill([left, top + height - label, width, label], INK.with_alpha(0.45));
    let (form, room) = (piece.form(0), [width - 6 * zoom, height - label - 4 * zoom]);
    let (columns, rows) = form.size();
    let side = (room[0] / columns).min(room[1] / rows).min(24 * zoom).max(1);
    let side = if side >= 16 { side - side % 8 } else { side };
    let corner = (left + (width - columns * side) / 2, top + (height - label - rows * side) / 2);
    pieces::draw(pane, (piece, form), corner, side, WHITE);
    if piece.role() == Role::Trap {
        canvas.icon("icon-skull", (left + width - 11 * zoom, top + 2 * zoom), Flip::NONE, WHITE);
    }

    let holder = holder.and_then(|it| pane.scene.world.seat(it.seat));
    let (text, style) = match holder {
        Some(seat) => {
            canvas.fill(area, INK.with_alpha(0.7));
            (seat.name().into(), canvas.small_style(canvas.player_colour(seat.colour())))
        }
        None => (pieces::name(pane, piece), style),
    };
    canvas.fit(&text, width, style).draw_centred(
        canvas,
        left + width / 2,
        top + height - label + zoom,
    );
    if holder.is_some_and(|seat| pane.own.contains(&seat.id())) {
        canvas.outline(area, zoom, MUTED);
        canvas.icon("icon-ready", (left + 2 * zoom, top + 2 * zoom), Flip::NONE, WHITE);
    }
}

/// A local player's choice has a frame, with their name on a couch. Anyone else's has a pip.
fn draw_pointers(pane: &PaneContext, card: u8, [left, top, width, height]: Area) {
    let (canvas, zoom, world) = (pane.canvas(), pane.canvas().viewport.zoom, pane.scene.world);
    let pointing = world.site().contestants().iter();
    let pointing = pointing.filter(|it| it.task == Task::Picking && it.card == card);
    let (mut pips, mut names) = (0, 0);
    for seat in pointing.filter_map(|it| world.seat(it.seat)) {
        let colour = canvas.player_colour(seat.colour());
        if pane.own.contains(&seat.id()) {
            let frame = [left - 2 * zoom, top - 2 * zoom, width + 4 * zoom, height + 4 * zoom];
            canvas.outline(frame, 2 * zoom, if pane.own.len() > 1 { colour } else { GOLD });
            if pane.own.len() > 1 {
                let style = canvas.small_style(colour);
                let name = canvas.ellipsize_name(seat.name(), width, style);
                canvas.text(
                    &name,
                    left + zoom,
                    top + zoom + names * LINE_HEIGHT * style.zoom,
                    style,
                );
                names += 1;
            }
        } else if let Some(pip) = canvas.atlas.frame("things", "pip", 0.0) {
            let (across, down) = canvas.size_of(pip);
            pips += 1;
            let area = [left + width - pips * (across + zoom), top + zoom, across, down];
            canvas.stretch(pip, area, Flip::NONE, colour);
        }
    }
}
