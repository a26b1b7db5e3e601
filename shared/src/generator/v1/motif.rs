//! Puts a little of a level's idea on ground that is made by code.

use super::canvas::{Canvas, Layer};
use super::pieces::Piece;
use super::random::Random;
use crate::core::Cell;
use crate::editing::{Area, Object};
use crate::level::Behavior;

/// A name is an entity's.
#[derive(Clone, Copy)]
pub(super) enum Motif {
    Stands(&'static str),
    Flies(&'static str),
    Hangs(&'static str),
    Floor(Behavior),
}

impl Motif {
    /// Adds creatures to the level ground of a piece, where it has none and nothing else is near.
    pub(super) fn populate(self, piece: &mut Piece, random: &mut Random) {
        let name = match self {
            Motif::Stands(name @ ("frog" | "shell")) => name,
            _ => "walker",
        };
        let ground = piece.canvas.tiles(Layer::Course).map(|(cell, _)| cell.offset(0, -1));
        for cell in Vec::from_iter(ground.filter(|it| piece.is_near_an_end(it.y))) {
            let canvas = &mut piece.canvas;
            let is_lawn = |it: Cell| {
                let is_open = !canvas.has(Layer::Course, it) && !canvas.has(Layer::Water, it);
                is_open && canvas.is_ground(it.offset(0, 1)) && !canvas.has(Layer::Cover, it)
            };
            let near = Area::spanning(cell.offset(-2, -3), cell.offset(2, 0));
            let has_room = (-3..=1).all(|right| is_lawn(cell.offset(right, 0)))
                && !near.cells().any(|it| canvas.objects.contains_key(&it));
            if has_room && random.percent(45) {
                canvas.objects.insert(cell, Object::new(name, cell));
            }
        }
    }

    /// `first` is where a player stands in the first of some level columns. `headroom` is the free rows
    /// under their roof. Where the motif does not fit, there is a walker.
    pub(super) fn put(self, canvas: &mut Canvas, first: Cell, columns: i32, headroom: Option<i32>) {
        let (name, up) = match (self, headroom) {
            (Motif::Stands("spring" | "cactus"), Some(_)) => ("walker", 0),
            (Motif::Stands(name), _) => (name, 0),
            (Motif::Flies(name), None) => (name, 1),
            (Motif::Hangs(name), Some(rows)) => (name, rows - 1),
            (Motif::Floor(behavior), _) => {
                canvas.fill((1..columns - 1).map(|right| first.offset(right, 1)), behavior);
                ("walker", 0)
            }
            _ => ("walker", 0),
        };
        let cell = first.offset(columns / 2, -up);
        canvas.objects.insert(cell, Object::new(name, cell));
    }
}
