//! Brushes, and the changes that painting with one makes.

use std::collections::BTreeSet;

use super::change::push_run;
use super::stack::Role;
use super::{Change, Document, Object, Prop, Run, Stack};
use crate::core::{Cell, Kind, SeatId};
use crate::formats::{ORDER, Symbol, built_in_symbol};
use crate::level::{Behavior, Flip, LevelKind, Tile, TileType};

/// What is painted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Brush {
    /// A tile. It leaves the cell's scenery, water and cover, unless it is one of those.
    Tile(Tile),
    /// An object with this name, in place of any other and of any wall.
    Object(String),
    /// Removes all tiles and objects.
    Eraser,
}

impl Brush {
    /// The brush for a character of the built-in legend.
    pub fn for_symbol(symbol: char) -> Option<Brush> {
        Some(match built_in_symbol(symbol)? {
            Symbol::Blank => Brush::Eraser,
            Symbol::Tile(style, behavior) => Brush::styled(style, behavior),
            Symbol::Entity(name) => Brush::Object(name.into()),
        })
    }

    /// The brush for a tile with this sprite.
    pub fn styled(style: &str, behavior: Behavior) -> Brush {
        Brush::Tile(Tile { style: style.into(), behavior, flip: Flip::default() })
    }

    /// Every tile with a behaviour, and every object, that has a place in this kind of level.
    pub fn all(kind: LevelKind) -> Vec<Brush> {
        let has_place = |it: Behavior| match kind.is_grid() {
            true => it.is_arena_floor() || matches!(it, Behavior::Ground | Behavior::Brick),
            false => it.is_solid() || !it.is_arena_floor(),
        };
        let tiles = TileType::all().filter(|it| it.symbol.is_some() && has_place(it.behavior));
        let markers: &[&str] = match kind {
            LevelKind::Platform => &["start", "checkpoint", "goal", "pipe", "sign"],
            LevelKind::Versus => &["start", "pipe", "sign"],
            LevelKind::Arena => &["start"],
        };
        let creatures = Kind::placeable().filter(|it| it.belongs_in(kind)).map(Kind::name);
        let objects = markers.iter().copied().chain(creatures).map(|it| Brush::Object(it.into()));
        tiles.map(|it| Brush::styled(it.styles[0], it.behavior)).chain(objects).collect()
    }
}

impl Document {
    /// The changes that paint these cells for a seat's player. An object that a level has only one
    /// of, such as its goal, is moved to the last of the cells.
    pub fn paint(
        &self,
        brush: &Brush,
        cells: impl IntoIterator<Item = Cell>,
        seat: SeatId,
    ) -> Vec<Change> {
        let is_wall = |tile: &Tile| {
            tile.behavior.is_solid() && !(self.kind().is_grid() && tile.behavior.is_arena_floor())
        };
        let replaces_objects = !matches!(brush, Brush::Tile(tile) if !is_wall(tile));
        let is_kept = |tile: &Tile| matches!(brush, Brush::Tile(_)) || !is_wall(tile);
        self.paint_over(brush, cells.into_iter().collect(), seat, replaces_objects, is_kept)
    }

    /// Like [`Document::paint`], but as when a character is typed into the rows: only scenery stays.
    pub fn overwrite(&self, brush: &Brush, cell: Cell, seat: SeatId) -> Vec<Change> {
        let is_kept = |tile: &Tile| matches!(Role::of(tile), Role::BackWall | Role::Scenery);
        self.paint_over(brush, vec![cell], seat, true, is_kept)
    }

    fn paint_over(
        &self,
        brush: &Brush,
        mut cells: Vec<Cell>,
        seat: SeatId,
        replaces_objects: bool,
        is_kept: impl Fn(&Tile) -> bool,
    ) -> Vec<Change> {
        let name = if let Brush::Object(name) = brush { Some(name) } else { None };
        let is_unique = name.is_some_and(|name| {
            matches!(&**name, "goal" | "crown") || (name == "start" && self.kind().has_goal())
        });
        cells.drain(..if is_unique { cells.len().saturating_sub(1) } else { 0 });
        let mut cells = BTreeSet::from_iter(cells.into_iter().map(|cell| (cell.y, cell.x)));
        let mut changes = self.paint_tiles(brush, &cells, is_kept);

        let mut unchanged = Vec::new();
        for (id, object) in self.objects().filter(|_| replaces_objects && !cells.is_empty()) {
            let key = (object.cell().y, object.cell().x);
            match (cells.contains(&key), name == Some(&object.name)) {
                (true, true) => unchanged.push(key),
                (true, false) => changes.push(Change::Object(id, None)),
                (false, true) if is_unique => changes.push(Change::Object(id, None)),
                (false, _) => {}
            }
        }
        for key in unchanged {
            cells.remove(&key);
        }
        let Some(name) = name else { return changes };
        let mut orders =
            self.next_checkpoint_order().filter(|_| name == "checkpoint").map(|it| it..);
        for (id, (y, x)) in self.new_object_ids(seat).zip(cells) {
            let mut object = Object::new(name, Cell { x, y });
            object.props.extend((name == "sign").then(|| ("text".into(), Prop::Text("".into()))));
            let order = orders.as_mut().and_then(Iterator::next);
            object.props.extend(order.map(|it| (ORDER.into(), Prop::Number(it))));
            changes.push(Change::Object(id, Some(object)));
        }
        changes
    }

    /// Checkpoints count from left to right, which suits only a level that is run that way. In any
    /// other, and once one has a number, they are numbered as they are placed.
    fn next_checkpoint_order(&self) -> Option<i64> {
        let named =
            |name: &'static str| self.objects().map(|it| it.1).filter(move |it| it.name == name);
        let last = named("checkpoint").filter_map(Object::order).max();
        let ends = named("start").next().zip(named("goal").next());
        let is_rightward = ends
            .map(|(start, goal)| (start.cell(), goal.cell()))
            .is_none_or(|(start, goal)| goal.x - start.x >= (goal.y - start.y).abs());
        last.or((!is_rightward).then_some(0)).map(|it| i64::from(it) + 1)
    }

    /// `cells` are pairs of a row and a column.
    fn paint_tiles(
        &self,
        brush: &Brush,
        cells: &BTreeSet<(i32, i32)>,
        is_kept: impl Fn(&Tile) -> bool,
    ) -> Vec<Change> {
        let painted = |old: &Stack| match brush {
            Brush::Tile(tile) => old.filter(&is_kept).with(tile, self.header.depths),
            Brush::Object(_) => old.filter(&is_kept),
            Brush::Eraser => Stack::default(),
        };
        let (mut changes, mut last) = (Vec::new(), (Stack::default(), painted(&Stack::default())));
        for &(y, x) in cells {
            let old = self.stack(Cell { x, y });
            if old != last.0 {
                last = (old.clone(), painted(&old));
            }
            if old != last.1 {
                push_run(&mut changes, Run::of(Cell { x, y }), &last.1);
            }
        }
        changes
    }
}
