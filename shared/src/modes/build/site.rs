//! The lists of a building round: who takes part, and the pieces that they have placed.

use super::{Form, Piece, Role, TurnPoints};
use crate::core::{Cell, Countdown, EntityId, Fields, Guess, SeatId, Seats, field_enum};
use crate::games::Entities;

/// No round reaches this. It bounds the work that a server can give a client.
const MAX_PIECES: usize = 256;

/// It is empty in any other round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Site {
    /// Sorted by seat.
    pub(crate) contestants: Vec<Contestant>,
    /// In the order in which they were placed.
    pub(crate) pieces: Vec<PlacedPiece>,
}

/// One player's part in the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contestant {
    /// The player's seat.
    pub seat: SeatId,
    /// What they do before the race.
    pub task: Task,
    /// The card that they point at, or have taken.
    pub card: u8,
    /// Where they hold their piece.
    pub cursor: Cell,
    /// How often they have turned it.
    pub turns: u8,
    /// How their race is going.
    pub run: Run,
    /// The player whose trap ended their race.
    pub caught_by: Option<EntityId>,
    /// What they have earned in this turn.
    pub points: TurnPoints,
    /// The time until a held key moves the cursor again.
    pub(super) repeat: Countdown,
    /// The turns in which they have had a piece. In a crowd, those with the fewest build next.
    pub(super) turns_built: u8,
    /// The owner of the trap that they last stood on, unless they have stood elsewhere since.
    pub(super) last_trap: Option<EntityId>,
}

/// What a contestant does before the race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Others build in this turn.
    Watching,
    /// They choose a card.
    Picking,
    /// They hold a piece.
    Placing,
    /// They have placed it, or have run out of time.
    Done,
}

/// How a contestant's race is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Run {
    /// They were not at its start, or have left it.
    Absent,
    /// They are on their way, or were when the time ran out.
    Running,
    /// They have reached the goal.
    Finished,
    /// They have died.
    Out,
}

/// A piece on the course.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlacedPiece {
    /// Its kind.
    pub piece: Piece,
    /// How often it was turned.
    pub turns: u8,
    /// Its top left cell. A remover has that of the piece that it removes.
    pub corner: Cell,
    /// The player who placed it, unless they have left.
    pub owner: Option<EntityId>,
    /// Whether it is part of the level.
    pub status: Status,
}

/// Whether a placed piece is part of the level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    /// It waits for the check.
    #[default]
    New,
    /// It is in the level.
    Built,
    /// It was refused. It is listed until the next turn.
    TakenBack,
}

field_enum!(Task { Watching = 0, Picking = 1, Placing = 2, Done = 3 });
field_enum!(Run { Absent = 0, Running = 1, Finished = 2, Out = 3 });
field_enum!(Status { New = 0, Built = 1, TakenBack = 2 });

impl Site {
    /// Those who take part, sorted by seat.
    pub fn contestants(&self) -> &[Contestant] {
        &self.contestants
    }

    /// One seat's part.
    pub fn contestant(&self, seat: SeatId) -> Option<&Contestant> {
        Some(&self.contestants[self.index_of(seat.entity())?])
    }

    /// The pieces, in the order in which they were placed.
    pub fn pieces(&self) -> &[PlacedPiece] {
        &self.pieces
    }

    /// The contestant who has taken a card.
    pub fn holder_of(&self, card: u8) -> Option<&Contestant> {
        let has_picked = |it: &&Contestant| matches!(it.task, Task::Placing | Task::Done);
        self.contestants.iter().filter(has_picked).find(|it| it.card == card)
    }

    /// The piece of the level that fills a cell.
    pub fn built_in(&self, cell: Cell) -> Option<&PlacedPiece> {
        self.pieces.iter().find(|it| it.status == Status::Built && it.fills(cell))
    }

    /// The pieces after the check, which has kept the new ones whose indices `is_kept` accepts.
    pub fn checked(pieces: &[PlacedPiece], is_kept: impl Fn(usize) -> bool) -> Vec<PlacedPiece> {
        let mut after = Vec::with_capacity(pieces.len());
        for (index, &placed) in pieces.iter().enumerate() {
            match (placed.status, placed.piece.role()) {
                (Status::New, _) if !is_kept(index) => {
                    after.push(PlacedPiece { status: Status::TakenBack, ..placed })
                }
                (Status::New, Role::Remover) => {
                    after.retain(|it| it.status != Status::Built || it.corner != placed.corner)
                }
                (Status::New, _) => after.push(PlacedPiece { status: Status::Built, ..placed }),
                _ => after.push(placed),
            }
        }
        after
    }

    pub(super) fn index_of(&self, player: EntityId) -> Option<usize> {
        self.contestants.binary_search_by_key(&player.seat()?, |it| it.seat).ok()
    }

    pub(super) fn contestant_mut(&mut self, player: EntityId) -> Option<&mut Contestant> {
        self.index_of(player).map(|index| &mut self.contestants[index])
    }

    /// Adds a contestant, unless their seat has one.
    pub(crate) fn add_contestant(&mut self, new: Contestant) {
        if let Err(index) = self.contestants.binary_search_by_key(&new.seat, |it| it.seat) {
            self.contestants.insert(index, new);
        }
    }

    pub(crate) fn add(&mut self, piece: PlacedPiece) {
        if self.pieces.len() < MAX_PIECES {
            self.pieces.push(piece);
        }
    }

    /// Adds and removes contestants as players join, leave or sit out. An outdated client cannot show
    /// the round, and so takes no part.
    pub(super) fn update_contestants(&mut self, seats: &Seats, entities: &Entities) {
        let takes_part = |id: SeatId| {
            let is_able = seats.find(id).is_some_and(|it| !it.is_outdated && !it.is_sitting_out);
            is_able && entities.find(id.entity()).is_some()
        };
        self.contestants.retain(|it| takes_part(it.seat));
        for seat in seats.iter().filter(|seat| takes_part(seat.id)) {
            self.add_contestant(Contestant::new(seat.id));
        }
        for piece in &mut self.pieces {
            piece.owner.take_if(|owner| owner.seat().and_then(|id| seats.find(id)).is_none());
        }
    }

    pub(super) fn begin_turn(&mut self) {
        self.pieces.retain(|it| it.status == Status::Built);
        for it in &mut self.contestants {
            *it = Contestant { turns_built: it.turns_built, ..Contestant::new(it.seat) };
        }
    }
}

impl Contestant {
    pub(crate) fn new(seat: SeatId) -> Contestant {
        Contestant {
            seat,
            task: Task::Watching,
            card: 0,
            cursor: Cell::default(),
            turns: 0,
            run: Run::Absent,
            caught_by: None,
            points: TurnPoints::default(),
            repeat: Countdown::STOPPED,
            turns_built: 0,
            last_trap: None,
        }
    }

    /// Whether a stage waits for them.
    pub(super) fn is_awaited(&self, seats: &Seats) -> bool {
        seats.find(self.seat).is_some_and(|seat| !seat.is_idle && !seat.is_away)
    }

    pub(crate) fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("task", Guess::Unchanged, &mut self.task);
        fields.field("card", Guess::Unchanged, &mut self.card);
        cell_fields(&mut self.cursor, fields);
        fields.field("turns", Guess::Unchanged, &mut self.turns);
        fields.field("repeat", Guess::CountsDown, &mut self.repeat);
        fields.field("built", Guess::Unchanged, &mut self.turns_built);
        fields.field("run", Guess::Unchanged, &mut self.run);
        fields.field("last_trap", Guess::Unchanged, &mut self.last_trap);
        fields.field("caught_by", Guess::Unchanged, &mut self.caught_by);
        self.points.fields(fields);
    }
}

impl PlacedPiece {
    /// The way round that it is.
    pub fn form(&self) -> &'static Form {
        self.piece.form(self.turns)
    }

    pub(crate) fn fills(&self, cell: Cell) -> bool {
        self.form().cells(self.corner).any(|it| it == cell)
    }

    pub(crate) fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("piece", Guess::Unchanged, &mut self.piece);
        fields.field("turns", Guess::Unchanged, &mut self.turns);
        cell_fields(&mut self.corner, fields);
        fields.field("owner", Guess::Unchanged, &mut self.owner);
        fields.field("status", Guess::Unchanged, &mut self.status);
    }
}

fn cell_fields(cell: &mut Cell, fields: &mut impl Fields) {
    let (mut x, mut y) = (cell.x as u16, cell.y as u16);
    fields.field("x", Guess::Unchanged, &mut x);
    fields.field("y", Guess::Unchanged, &mut y);
    *cell = Cell { x: x.into(), y: y.into() };
}
