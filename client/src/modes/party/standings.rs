//! The compact list of players over the vote and the podium, with their scores and any awards.

use macroquad::color::WHITE;
use stompede_shared::{Award, AwardKind, Mode, Seat, World};

use crate::geometry::Area;
use crate::messages::{Messages, tr};
use crate::render::gfx::{Flip, GOLD, LINE_HEIGHT, MUTED};
use crate::render::pictures;
use crate::render::world::PaneContext;

// In font pixels.
const COLUMN_WIDTH: i32 = 135;
const PADDING: i32 = 2;
/// The width of an award with its icon. It is beside the name if there is room, and otherwise below.
pub(super) const AWARD_WIDTH: i32 = 150;
const NAME_WIDTH_BESIDE_AWARD: i32 = 150;
/// The list turns at most this many pages, so that each can be read.
const MAX_PAGES: usize = 5;

pub(super) struct Entry<'a> {
    /// `None` in a game that ranks nobody.
    pub(super) place: Option<usize>,
    pub(super) seat: &'a Seat,
    pub(super) award: Option<Award>,
}

pub(super) fn entries(world: &World) -> Vec<Entry<'_>> {
    let awards = world.awards();
    let entry = |(place, seat): (Option<usize>, _)| {
        let award = awards.iter().find(|it| it.seat == Seat::id(seat)).copied();
        Entry { place, seat, award }
    };
    match world.mode() == Mode::Coop {
        true => world.seats().iter().map(|seat| entry((None, seat))).collect(),
        false => {
            world.leaderboard().into_iter().map(|(at, seat)| entry((Some(at), seat))).collect()
        }
    }
}

/// The cells of the list, which are filled column by column.
pub(super) struct Grid {
    pub(super) area: Area,
    rows: i32,
    columns: i32,
    /// The lines of text in a cell.
    lines: i32,
}

impl Grid {
    /// The smallest grid at the top of `room` that holds `count` entries, or else the largest that fits.
    pub(super) fn new(
        [left, top, width, height]: Area,
        zoom: i32,
        count: usize,
        has_awards: bool,
    ) -> Grid {
        let beside = (NAME_WIDTH_BESIDE_AWARD + AWARD_WIDTH) * zoom;
        let (cell_width, lines) = match has_awards {
            true if width >= beside => (beside, 1),
            true => (width.min((AWARD_WIDTH + 40) * zoom), 2),
            false if width < 2 * COLUMN_WIDTH * zoom => (width.min(AWARD_WIDTH * zoom), 1),
            false => (COLUMN_WIDTH * zoom, 1),
        };
        let max_rows = ((height / zoom - 2 * PADDING) / (lines * LINE_HEIGHT)).max(0) as usize;
        let max_columns = (width / cell_width.max(1)).max(1) as usize;
        // Without awards the list is as low as it can be, which leaves the ballots more room.
        let columns = if has_awards { count.div_ceil(max_rows.max(1)) } else { count };
        let columns = columns.clamp(1, max_columns);
        let [rows, columns] = [count.div_ceil(columns).min(max_rows), columns].map(|it| it as i32);
        let used = columns * cell_width;
        let area = [left + (width - used) / 2, top, used, Grid::height(rows * lines, zoom)];
        Grid { area, rows, columns, lines }
    }

    pub(super) fn height(lines: i32, zoom: i32) -> i32 {
        (lines * LINE_HEIGHT + lines.min(1) * 2 * PADDING) * zoom
    }

    pub(super) fn capacity(&self) -> usize {
        (self.rows * self.columns) as usize
    }

    fn cell(&self, index: i32, zoom: i32) -> Area {
        let (width, height) = (self.area[2] / self.columns, self.lines * LINE_HEIGHT * zoom);
        let top = self.area[1] + PADDING * zoom + index % self.rows * height;
        [self.area[0] + index / self.rows * width, top, width, height]
    }
}

/// The indices of the entries to show, in order. The local players' are on every page, and the others
/// take turns as `progress` goes from 0 to 1.
pub(super) fn page(is_own: &[bool], capacity: usize, progress: f64) -> Vec<usize> {
    let (mut shown, others): (Vec<_>, Vec<_>) = (0..is_own.len()).partition(|&it| is_own[it]);
    shown.truncate(capacity);
    let room = capacity - shown.len();
    let pages = others.len().div_ceil(room.max(1)).clamp(1, MAX_PAGES);
    let first = ((progress * pages as f64) as usize).min(pages - 1) * room;
    // The last page is filled up from the one before it.
    shown.extend(others.iter().skip(first.min(others.len().saturating_sub(room))).take(room));
    shown.sort_unstable();
    shown
}

pub(super) fn draw(pane: &PaneContext, entries: &[Entry], room: Area, progress: f64) {
    let (canvas, zoom) = (pane.canvas(), pane.canvas().viewport.zoom);
    let grid = Grid::new(room, zoom, entries.len(), entries.iter().any(|it| it.award.is_some()));
    if grid.capacity() == 0 {
        return;
    }
    pictures::draw_board(canvas, grid.area);
    let is_own = Vec::from_iter(entries.iter().map(|it| pane.own.contains(&it.seat.id())));
    let digits = entries[0].place.map_or(0, |_| entries.len().ilog10() as i32 + 1);
    for (slot, index) in (0..).zip(page(&is_own, grid.capacity(), progress)) {
        let [left, top, width, height] = grid.cell(slot, zoom);
        if is_own[index] {
            canvas.fill([left + zoom, top, width - 2 * zoom, height], WHITE.with_alpha(0.16));
        }
        let (left, top, width) = (left + 3 * zoom, top + zoom, width - 6 * zoom);
        // A score must not run into the place in the next column.
        let width = width - if grid.columns > 1 { 4 * zoom } else { 0 };
        let Some(award) = entries[index].award else {
            draw_player(pane, &entries[index], digits, [left, top, width]);
            continue;
        };
        let (name_width, corner) = match grid.lines {
            1 => (width - AWARD_WIDTH * zoom, (left + width - (AWARD_WIDTH - 5) * zoom, top)),
            _ => {
                let indent = (name_indent(digits) * zoom).min(width - (AWARD_WIDTH - 5) * zoom);
                (width, (left + indent.max(0), top + LINE_HEIGHT * zoom))
            }
        };
        draw_player(pane, &entries[index], digits, [left, top, name_width]);
        draw_award(pane, award, corner);
    }
}

/// The font pixels before a name, for a place of up to this many digits.
fn name_indent(digits: i32) -> i32 {
    6 * digits + 4 * digits.min(1)
}

/// Draws a place with room for this many `digits`, a name, and a score.
fn draw_player(pane: &PaneContext, entry: &Entry, digits: i32, [left, top, width]: [i32; 3]) {
    let (canvas, seat, zoom) = (pane.canvas(), entry.seat, pane.canvas().viewport.zoom);
    let (plain, indent) = (canvas.style(WHITE), name_indent(digits) * zoom);
    let mut right = left + width;
    if let Some(place) = entry.place {
        canvas.right_text(&place.to_string(), left + indent - 3 * zoom, top, plain);
        // A match is ranked by its wins.
        let is_match = pane.scene.confirmed.mode() == Mode::Bomber;
        let score = if is_match { seat.wins() } else { seat.score() }.to_string();
        canvas.right_text(&score, right, top, plain);
        right -= canvas.text_width(&score, plain) + 2 * zoom;
        if is_match {
            right -= 8 * zoom;
            canvas.icon("icon-cup", (right, top), Flip::NONE, WHITE);
        }
    }
    pictures::draw_name(canvas, seat, [left + indent, top, right - left - indent]);
}

fn draw_award(pane: &PaneContext, award: Award, (left, top): (i32, i32)) {
    let (canvas, zoom) = (pane.canvas(), pane.canvas().viewport.zoom);
    let icon = match award.kind {
        AwardKind::Wins => "icon-cup",
        AwardKind::Finishes => "icon-flag",
        AwardKind::Rivals => "icon-speed",
        AwardKind::Enemies => "icon-kick",
        AwardKind::Coins => "icon-coin",
        AwardKind::Bombs => "icon-bomb",
        AwardKind::Jumps => "arrow-up",
        AwardKind::Falls => "icon-skull",
        AwardKind::Rounds => "icon-clock",
        _ => "icon-heart",
    };
    canvas.icon(icon, (left, top), Flip::NONE, WHITE);
    let style = canvas.style(if award.is_best { GOLD } else { MUTED });
    let text = award_text(award.kind, award.count, award.is_best, pane.messages);
    canvas.fit(&text, (AWARD_WIDTH - 15) * zoom, style).draw(canvas, left + 10 * zoom, top);
}

pub(super) fn award_text(
    kind: AwardKind,
    count: u32,
    is_best: bool,
    messages: &Messages,
) -> String {
    let rank = if is_best { "best" } else { "other" };
    tr!(messages, &format!("award-{}", kind.name()), count = count, rank = rank)
}
