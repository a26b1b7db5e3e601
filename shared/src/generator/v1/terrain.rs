//! Draws the calm stretch of ground between two pieces, which also takes the course up or down.

use std::ops::{Range, RangeInclusive};

use super::canvas::{Canvas, Layer, Tile};
use super::pieces::Piece;
use super::random::Random;
use super::switchback;
use super::themes::{Base, Climb, Feature, Look, Roof};
use crate::core::Cell;
use crate::editing::{Area, Object};
use crate::level::Behavior::{self, Brick, Coin, PowerPrize, Prize};

/// The rows between two footholds. Anyone can jump this from a standstill.
const EASY_JUMP: i32 = 3;
const MAX_CLIFF: i32 = 12;
/// The rows of sky above the highest ground, and of earth below the lowest.
const SKY: i32 = 7;
const EARTH: i32 = 3;
/// The free rows under an arch.
const ARCH_HEIGHT: i32 = 4;

pub(super) struct Stretch {
    pub(super) feature: Feature,
    /// The rows by which its end is above its beginning.
    pub(super) rise: i32,
    pub(super) has_checkpoint: bool,
    pub(super) widest_gap: i32,
}

impl Stretch {
    pub(super) fn draw(&self, look: &Look, random: &mut Random) -> Piece {
        let climbs = self.rise + random.within(-3..=6) >= 0;
        // The height at which the feature begins.
        let middle = match self.feature {
            Feature::Hill => self.rise.max(0).max(self.rise.min(2) + random.within(3..=7)),
            Feature::Ledges => self.rise.min(0).min(-random.within(0..=4)),
            Feature::Pond | Feature::Bridge => self.rise.min(0),
            Feature::Switchback if climbs => 0,
            Feature::Switchback => self.rise + switchback::HEIGHT,
            _ => random.pick(&[0, self.rise / 2, self.rise]),
        };
        let (canvas, surfaces, widest_gap) = (Canvas::default(), Vec::new(), self.widest_gap);
        let mut pen = Pen { canvas, surfaces, at: Cell::default(), look, widest_gap, random };
        let has_arch = look.roof == Roof::Solid && pen.random.percent(60);
        let arch = 3..pen.flat(if has_arch { 8..=11 } else { 2..=4 }) - 2;
        pen.go_to(-middle);
        match self.feature {
            Feature::Lawn | Feature::Hill => pen.lawn(),
            Feature::Pond => pen.pool(6..=11, false),
            Feature::Bridge => pen.pool(14..=26, true),
            Feature::Pits => pen.pits(),
            Feature::Ledges => pen.ledges(),
            Feature::Tunnel => pen.tunnel(),
            Feature::Switchback => pen.switchback(climbs),
        }
        pen.go_to(-self.rise);
        pen.flat(2..=3);
        if self.has_checkpoint {
            pen.checkpoint();
        }
        pen.finish(arch)
    }
}

/// Draws from left to right.
struct Pen<'a> {
    canvas: Canvas,
    /// The top row of the earth in each column so far. A pit has none.
    surfaces: Vec<Option<i32>>,
    /// Where a player would stand in the next column.
    at: Cell,
    look: &'a Look,
    widest_gap: i32,
    random: &'a mut Random,
}

impl Pen<'_> {
    /// Adds columns whose earth begins `depth` rows below a player's feet.
    fn advance(&mut self, columns: i32, depth: Option<i32>) {
        self.at.x += columns;
        self.surfaces.resize(self.at.x as usize, depth.map(|it| self.at.y + 1 + it));
    }

    /// Returns the number of columns.
    fn flat(&mut self, columns: RangeInclusive<i32>) -> i32 {
        let columns = self.random.within(columns);
        self.advance(columns, Some(0));
        columns
    }

    fn row(&mut self, first: Cell, columns: i32, tile: &Tile) {
        (0..columns).for_each(|right| self.canvas.put(first.offset(right, 0), tile));
    }

    /// Puts a few coins over the middle of some columns.
    fn coins(&mut self, first: Cell, columns: i32) {
        let count = ((columns - 1) / 2).min(self.random.within(3..=5));
        for index in 0..count {
            self.canvas.put(first.offset(columns / 2 - count + 1 + 2 * index, 0), &Coin.into());
        }
    }

    fn go_to(&mut self, row: i32) {
        let mut climb = self.random.pick(self.look.climbs);
        while self.at.y != row {
            let (down, left) = ((row - self.at.y).signum(), (row - self.at.y).abs());
            let rows = left.min(self.random.within(3..=7));
            match climb {
                Climb::Cliff if left > EASY_JUMP + 1 => self.cliff(down * left.min(MAX_CLIFF)),
                Climb::Steps | Climb::Cliff => {
                    self.at.y += down * left.min(self.random.within(1..=2));
                    self.flat(2..=4);
                }
                Climb::Platforms => {
                    self.advance(2, None);
                    self.at.y += down * left.min(2);
                    if self.at.y == row {
                        self.flat(3..=5);
                    } else {
                        let columns = self.random.within(3..=5);
                        self.row(self.at.offset(0, 1), columns, &Behavior::Platform.into());
                        self.coins(self.at.offset(0, -1), columns);
                        self.advance(columns, None);
                        // Only more platforms can follow one.
                        continue;
                    }
                }
                Climb::Slopes => {
                    let gentle = self.random.within(0..=rows.min(3));
                    // A hill is steepest near its top.
                    for step in 0..rows {
                        self.slope(down, if down < 0 { step } else { rows - 1 - step } < gentle);
                    }
                    self.flat(1..=3);
                }
            }
            if self.random.percent(15) {
                climb = self.random.pick(self.look.climbs);
            }
        }
    }

    fn slope(&mut self, down: i32, is_gentle: bool) {
        let tiles: &[Behavior] = match (down > 0, is_gentle) {
            (false, false) => &[Behavior::SlopeUp],
            (false, true) => &[Behavior::SlopeUp1, Behavior::SlopeUp2],
            (true, false) => &[Behavior::SlopeDown],
            (true, true) => &[Behavior::SlopeDown1, Behavior::SlopeDown2],
        };
        self.at.y += down.max(0);
        for &tile in tiles {
            self.canvas.put(self.at, &tile.into());
            self.advance(1, Some(0));
        }
        self.at.y += down.min(0);
    }

    /// A cliff has platforms in a zigzag, so that it can be climbed from either direction.
    fn cliff(&mut self, down: i32) {
        let top = self.at.offset(0, down.min(0));
        let sides = if down < 0 { [4, 0] } else { [0, 4] };
        let depths = (EASY_JUMP..down.abs()).step_by(EASY_JUMP as usize);
        for (index, depth) in depths.enumerate() {
            let first = top.offset(sides[index % 2], depth + 1);
            self.row(first, 3, &Behavior::Platform.into());
            self.coins(first.offset(0, -1), 3);
        }
        self.at.y += down.max(0);
        self.advance(7, Some(0));
        self.at.y += down.min(0);
        self.flat(3..=5);
    }

    fn switchback(&mut self, climbs: bool) {
        self.flat(2..=3);
        self.at.y += if climbs { 0 } else { switchback::HEIGHT };
        let columns = switchback::draw(&mut self.canvas, self.at, climbs, self.look, self.random);
        self.advance(columns, Some(0));
        self.at.y -= if climbs { switchback::HEIGHT } else { 0 };
        self.flat(2..=5);
    }

    /// Only its floor, since it gets a roof as a scene does.
    fn tunnel(&mut self) {
        let row = self.at.y;
        for &down in self.random.pick::<&[i32]>(&[&[0, 0], &[2, 0], &[-2, 0], &[1, -1, 0]]) {
            let first = self.at;
            let columns = self.flat(8..=15);
            self.coins(first.offset(0, -1), columns);
            self.walker(self.at.offset(-2, 0));
            self.go_to(row + down);
        }
    }

    fn lawn(&mut self) {
        let first = self.at;
        let columns = self.flat(6..=12);
        if self.random.percent(25) {
            self.blocks(first.offset(2, 0), Prize);
        } else if self.random.percent(75) {
            self.coins(first.offset(0, -2), columns);
        }
        if columns > 8 {
            self.walker(self.at.offset(-2, 0));
        }
        if self.look.has_ice {
            self.row(first.offset(1, 1), columns - 2, &Behavior::Ice.into());
            self.row(first.offset(2, 2), columns - 4, &Behavior::Ice.into());
        }
    }

    /// In a castle, what is under a bridge is lava.
    fn pool(&mut self, columns: RangeInclusive<i32>, has_bridge: bool) {
        self.flat(1..=2);
        let (first, columns) = (self.at, self.random.within(columns));
        let depth = self.random.within(3..=4);
        for down in 1 + i32::from(has_bridge)..=depth {
            let tile = match self.look.base {
                Base::Lava if has_bridge => Tile::lava(down > 2),
                _ if down == 1 + i32::from(has_bridge) => Tile::scenery("waves"),
                _ => Tile::scenery("water"),
            };
            self.row(first.offset(0, down), columns, &tile);
        }
        self.advance(columns, Some(depth));
        if has_bridge {
            let bridge = Tile { style: "bridge".into(), behavior: Behavior::Ground };
            self.row(first.offset(0, 1), columns, &bridge);
            self.walker(self.at.offset(-4, 0));
        }
        self.coins(first.offset(0, if has_bridge { -2 } else { 3 }), columns);
        self.flat(3..=4);
    }

    /// Each is wider than the last.
    fn pits(&mut self) {
        let count = self.random.within(1..=self.widest_gap - 1);
        self.flat(2..=3);
        for width in self.widest_gap + 1 - count..=self.widest_gap {
            self.canvas.put(self.at.offset(width / 2, -3), &Coin.into());
            self.advance(width, None);
            self.flat(4..=8);
        }
    }

    /// A high road, which is reached by a low platform at each end.
    fn ledges(&mut self) {
        let (count, mut height) = (self.random.within(2..=4), EASY_JUMP);
        for index in 0..count + 2 {
            self.flat(2..=2);
            let is_high = (1..=count).contains(&index);
            height = match index {
                1 => 2 * EASY_JUMP,
                _ if is_high => (height + self.random.pick(&[-2, -1, 1, 2])).max(2 * EASY_JUMP),
                _ => EASY_JUMP,
            };
            let (first, is_rock) = (self.at.offset(0, 1 - height), is_high && self.look.is_rocky);
            let columns = self.flat(if is_rock { 4..=11 } else { 3..=5 });
            if is_rock {
                self.row(first, columns, &Behavior::Ground.into());
                self.row(first.offset(1, 1), columns - 2, &Behavior::Ground.into());
            } else {
                self.row(first, columns, &Behavior::Platform.into());
            }
            if is_high {
                self.coins(first.offset(0, -2), columns);
            }
            if index == count {
                self.walker(self.at.offset(-2, 0));
            }
        }
    }

    fn walker(&mut self, cell: Cell) {
        self.canvas.objects.insert(cell, Object::new("walker", cell));
    }

    /// Puts a prize overhead, with a few other blocks beside it.
    fn blocks(&mut self, first: Cell, prize: Behavior) {
        let rows: [&[_]; 4] =
            [&[prize], &[Brick, prize, Brick], &[Prize, prize], &[Prize, prize, Prize]];
        for (right, &block) in (0..).zip(self.random.pick(&rows)) {
            self.canvas.put(first.offset(right, -EASY_JUMP), &block.into());
        }
    }

    fn checkpoint(&mut self) {
        self.canvas.objects.insert(self.at, Object::new("checkpoint", self.at));
        self.blocks(self.at.offset(2, 0), PowerPrize);
        self.flat(6..=7);
    }

    /// The columns of `arch` get a low roof, which parts one chamber from the next.
    fn finish(mut self, arch: Range<i32>) -> Piece {
        let rows = || self.surfaces.iter().flatten().copied();
        let (top, end) = (rows().fold(0, i32::min) - SKY, rows().fold(0, i32::max) + EARTH);
        let ground = Behavior::Ground.into();
        for (x, surface) in (0..).zip(&self.surfaces) {
            for cell in (surface.unwrap_or(end)..end).map(|y| Cell { x, y }) {
                if self.canvas.behavior(cell) != Behavior::Ice {
                    self.canvas.put(cell, &ground);
                }
            }
        }
        // Indoors, what stands highest joins the roof.
        let margin = if self.look.roof == Roof::Solid { 0 } else { SKY / 2 };
        let top = self.canvas.tiles(Layer::Course).fold(top, |top, it| top.min(it.0.y - margin));
        for x in arch.clone() {
            let is_edge = !self.look.is_built() && (x == arch.start || x + 1 == arch.end);
            let rows = top..=-ARCH_HEIGHT - i32::from(is_edge);
            self.canvas.fill(rows.map(|y| Cell { x, y }), Behavior::Ground);
        }
        let area = Area { first: Cell { x: 0, y: top }, end: Cell { x: self.at.x, y: end } };
        Piece { canvas: self.canvas, area, entry: Cell::default(), exit: self.at.offset(-1, 0) }
    }
}
