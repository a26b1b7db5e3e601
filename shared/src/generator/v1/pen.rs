//! Draws ground from left to right: level, sloping, in steps or as a cliff.

use std::ops::{Range, RangeInclusive};

use super::canvas::{Canvas, Layer, Tile};
use super::pieces::Piece;
use super::random::Random;
use super::themes::{Climb, Look, Roof};
use crate::core::Cell;
use crate::editing::Area;
use crate::level::Behavior;

/// The rows between two footholds. Anyone can jump this from a standstill.
pub(super) const EASY_JUMP: i32 = 3;
const MAX_CLIFF: i32 = 12;
/// The rows of sky above the highest ground, and of earth below the lowest.
const SKY: i32 = 6;
const EARTH: i32 = 3;
/// The free rows under an arch.
const ARCH_HEIGHT: i32 = 4;

pub(super) struct Pen<'a> {
    pub(super) canvas: Canvas,
    /// The top row of the earth in each column so far. A pit has none.
    surfaces: Vec<Option<i32>>,
    /// Where a player would stand in the next column.
    pub(super) at: Cell,
    pub(super) look: &'a Look,
    pub(super) random: &'a mut Random,
}

impl<'a> Pen<'a> {
    pub(super) fn new(look: &'a Look, random: &'a mut Random) -> Pen<'a> {
        Pen { canvas: Canvas::default(), surfaces: Vec::new(), at: Cell::default(), look, random }
    }

    /// Adds columns whose earth begins `depth` rows below a player's feet.
    pub(super) fn advance(&mut self, columns: i32, depth: Option<i32>) {
        self.at.x += columns;
        self.surfaces.resize(self.at.x as usize, depth.map(|it| self.at.y + 1 + it));
    }

    /// Returns the number of columns.
    pub(super) fn flat(&mut self, columns: RangeInclusive<i32>) -> i32 {
        let columns = self.random.within(columns);
        self.advance(columns, Some(0));
        columns
    }

    pub(super) fn row(&mut self, first: Cell, columns: i32, tile: &Tile) {
        (0..columns).for_each(|right| self.canvas.put(first.offset(right, 0), tile));
    }

    pub(super) fn go_to(&mut self, row: i32) {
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
            self.row(first.offset(0, -1), 3, &Behavior::Coin.into());
        }
        self.at.y += down.max(0);
        self.advance(7, Some(0));
        self.at.y += down.min(0);
        self.flat(3..=5);
    }

    /// The columns of `arch` get a low roof, which parts one chamber from the next.
    pub(super) fn finish(mut self, arch: Range<i32>) -> Piece {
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
