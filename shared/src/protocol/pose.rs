//! A player's appearance, as ghosts and the editor's cursors carry it.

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

/// The state, the facing and the power.
pub(super) type WirePose = [u8; 3];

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

    pub(super) fn to_wire(self) -> WirePose {
        let state = STATES.iter().position(|&it| it == self.state).unwrap_or(0);
        [state as u8, self.facing.to_wire() as u8, self.power.to_wire() as u8]
    }

    pub(super) fn from_wire([state, facing, power]: WirePose) -> Pose {
        Pose {
            state: STATES.get(usize::from(state)).copied().unwrap_or(State::Idle),
            facing: Field::from_wire(facing.into()),
            power: Field::from_wire(power.into()),
        }
    }
}
