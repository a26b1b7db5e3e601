//! Where a person is pointing in the editor, or running in their test of the level.

use crate::core::{Facing, Field, Power, State};
use crate::games::Entity;

/// A state's index is on the wire, so the order must never change.
const STATES: [State; 16] = {
    use State::*;
    [
        Idle, Run, Skid, Jump, Fall, Swim, Crouch, Pipe, Dead, Finished, Climb, Cling, Slide,
        Pound, Stunned, Walk,
    ]
};
/// No cursor is further from (0, 0), in pixels.
const MAX_DISTANCE: i32 = 1 << 20;

/// The position, and the state, facing and power of a pose.
pub(super) type WireCursor = ([i32; 2], Option<[u8; 3]>);

/// A person's place in a document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    /// In the document's pixels. With a pose it is the middle of the figure's feet.
    pub position: [i32; 2],
    /// Their figure, while they test the level.
    pub pose: Option<Pose>,
}

/// How a player's figure is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    /// What it is doing.
    pub state: State,
    /// Which way it faces.
    pub facing: Facing,
    /// Its power-up.
    pub power: Power,
}

impl Pose {
    /// A player's pose.
    pub fn of(player: &Entity) -> Pose {
        Pose { state: player.state(), facing: player.facing(), power: player.power() }
    }
}

impl Cursor {
    pub(super) fn to_wire(self) -> WireCursor {
        let pose = self.pose.map(|Pose { state, facing, power }| {
            let state = STATES.iter().position(|&it| it == state).unwrap_or(0);
            [state as u8, facing.to_wire() as u8, power.to_wire() as u8]
        });
        (self.position, pose)
    }

    pub(super) fn from_wire((position, pose): WireCursor) -> Cursor {
        let pose = pose.map(|[state, facing, power]| Pose {
            state: STATES.get(usize::from(state)).copied().unwrap_or(State::Idle),
            facing: Field::from_wire(facing.into()),
            power: Field::from_wire(power.into()),
        });
        Cursor { position: position.map(|it| it.clamp(-MAX_DISTANCE, MAX_DISTANCE)), pose }
    }
}
