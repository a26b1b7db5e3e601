//! The schema: the kinds of row that snapshots hold, their fields, and each field's guess.

use std::sync::LazyLock;

use crate::core::{Countdown, EntityId, Field, Fields, Guess, Kind, Point, Seat, SeatId};
use crate::games::Entity;
use crate::modes::build::{Contestant, PlacedPiece};
use crate::modes::{Activity, ModeState, Round};
use crate::protocol::wire::{Malformed, ensure};

const MAX_KINDS: usize = 1_024;
pub(super) const MAX_FIELDS: usize = 128;

/// The kinds of row in this release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RowKind {
    Round,
    Seat,
    /// A broken brick. The id is the number of its cell.
    Broken,
    /// A defeated creature that will respawn.
    Absent,
    /// A block that is about to crumble. The id is the number of its cell.
    Cracked,
    /// A player's part in a building round. The id is their seat's number.
    Contestant,
    /// A piece that has been placed in one. The id is its index.
    Piece,
    Entity(Kind),
    /// The state of a mode that has a row of its own.
    Mode(Activity),
}

/// The activities whose state has any fields.
static MODES_WITH_ROWS: LazyLock<Vec<Activity>> = LazyLock::new(|| {
    let has_fields = |it: &Activity| !RowKind::Mode(*it).layout().fields.is_empty();
    Activity::ALL.iter().copied().filter(has_fields).collect()
});

/// Visits the only field of a `Broken`, `Absent` or `Cracked` row: the time until it changes.
pub(super) fn wait_field(wait: &mut Countdown, fields: &mut impl Fields) {
    fields.field("wait", Guess::CountsDown, wait);
}

impl RowKind {
    pub(super) fn all() -> impl Iterator<Item = RowKind> {
        [RowKind::Round, RowKind::Seat, RowKind::Broken, RowKind::Absent, RowKind::Cracked]
            .into_iter()
            .chain([RowKind::Contestant, RowKind::Piece])
            .chain(Kind::all().map(RowKind::Entity))
            .chain(MODES_WITH_ROWS.iter().copied().map(RowKind::Mode))
    }

    pub(super) fn of_mode(activity: Activity) -> Option<RowKind> {
        MODES_WITH_ROWS.contains(&activity).then_some(RowKind::Mode(activity))
    }

    /// Its index in [`RowKind::all`], and so in our own schema.
    pub(super) fn number(self) -> u16 {
        match self {
            RowKind::Round => 0,
            RowKind::Seat => 1,
            RowKind::Broken => 2,
            RowKind::Absent => 3,
            RowKind::Cracked => 4,
            RowKind::Contestant => 5,
            RowKind::Piece => 6,
            RowKind::Entity(kind) => 7 + kind.index() as u16,
            RowKind::Mode(_) => RowKind::all().take_while(|&it| it != self).count() as u16,
        }
    }

    fn layout(self) -> Layout {
        let mut fields = Vec::new();
        let name = match self {
            RowKind::Round => {
                Round::default().fields(&mut fields);
                "round"
            }
            RowKind::Seat => {
                Seat::new(SeatId::FIRST, "".into(), 0).fields(&mut fields);
                "seat"
            }
            RowKind::Broken | RowKind::Absent | RowKind::Cracked => {
                wait_field(&mut { Countdown::STOPPED }, &mut fields);
                match self {
                    RowKind::Broken => "broken",
                    RowKind::Absent => "absent",
                    _ => "cracked",
                }
            }
            RowKind::Contestant => {
                Contestant::new(SeatId::FIRST).fields(&mut fields);
                "contestant"
            }
            RowKind::Piece => {
                PlacedPiece::default().fields(&mut fields);
                "piece"
            }
            RowKind::Entity(kind) => {
                Entity::new(EntityId(0), kind, Point::default()).fields(&mut fields);
                kind.name()
            }
            RowKind::Mode(activity) => {
                ModeState::new(activity).fields(&mut fields);
                &format!("mode-{}", activity.name())
            }
        };
        let (fields, guesses) = fields.into_iter().unzip();
        Layout::new(name, fields, guesses)
    }
}

impl Fields for Vec<(String, Guess)> {
    fn field(&mut self, name: &'static str, guess: Guess, _value: &mut impl Field) {
        self.push((name.into(), guess));
    }
}

/// The name and fields of one kind of row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) name: String,
    pub(super) fields: Vec<String>,
    pub(super) guesses: Vec<Guess>,
    /// For each field, 1 if it counts down, and otherwise 0.
    pub(super) timer_mask: Vec<i32>,
    /// The indices of the fields that follow a trend or a velocity.
    pub(super) moving_fields: Vec<usize>,
}

impl Layout {
    fn new(name: &str, fields: Vec<String>, guesses: Vec<Guess>) -> Layout {
        let timer_mask = guesses.iter().map(|&guess| (guess == Guess::CountsDown).into()).collect();
        let is_moving =
            |&field: &usize| matches!(guesses[field], Guess::Trends { .. } | Guess::Moves { .. });
        let moving_fields = (0..guesses.len()).filter(is_moving).collect();
        Layout { name: name.into(), fields, guesses, timer_mask, moving_fields }
    }

    fn fields_to_wire(&self) -> Vec<(&str, u8, u16)> {
        let fields = self.fields.iter().map(String::as_str).zip(&self.guesses);
        Vec::from_iter(fields.map(|(name, guess)| match *guess {
            Guess::Unchanged => (name, 0, 0),
            Guess::CountsDown => (name, 1, 0),
            Guess::Trends { up_to } => (name, 2, up_to),
            Guess::Moves { fields_back } => (name, 3, fields_back),
        }))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Schema(pub(super) Vec<Layout>);

/// Each kind's name and fields; each field's name, guess and the guess's argument.
pub(super) type WireSchema<'a> = Vec<(&'a str, Vec<(&'a str, u8, u16)>)>;

impl Schema {
    pub(crate) fn ours() -> &'static Schema {
        static OURS: LazyLock<Schema> =
            LazyLock::new(|| Schema(RowKind::all().map(RowKind::layout).collect()));
        &OURS
    }

    pub(crate) fn to_wire(&self) -> WireSchema<'_> {
        self.0.iter().map(|layout| (&*layout.name, layout.fields_to_wire())).collect()
    }

    pub(crate) fn from_wire(kinds: WireSchema) -> Result<Schema, Malformed> {
        ensure(kinds.len() <= MAX_KINDS, "too many kinds")?;
        let guess = |(index, &(_, code, argument)): (usize, &(&str, u8, u16))| match code {
            0 => Ok(Guess::Unchanged),
            1 => Ok(Guess::CountsDown),
            2 => Ok(Guess::Trends { up_to: argument }),
            3 if (1..=index).contains(&argument.into()) => {
                Ok(Guess::Moves { fields_back: argument })
            }
            _ => Err(Malformed("a field has an unknown guess")),
        };
        let layouts = kinds.into_iter().map(|(name, fields)| {
            ensure(fields.len() <= MAX_FIELDS, "too many fields")?;
            let guesses = fields.iter().enumerate().map(guess).collect::<Result<_, _>>()?;
            Ok(Layout::new(name, fields.iter().map(|f| f.0.into()).collect(), guesses))
        });
        layouts.collect::<Result<_, _>>().map(Schema)
    }
}
