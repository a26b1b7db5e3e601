//! An entity's pose, which selects its animation.

/// An entity's pose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum State {
    /// Standing still.
    Idle,
    /// Moving along the ground, at any speed.
    Run,
    /// On the way from one cell of an arena to the next.
    Walk,
    /// Facing one way while still sliding the other.
    Skid,
    /// Rising.
    Jump,
    /// In the air and not rising.
    Fall,
    /// Killed.
    Dead,
    /// At the goal.
    Finished,
    /// Swimming.
    Swim,
    /// A big player who has ducked to the size of a small one.
    Crouch,
    /// On the way into a pipe, or out of one.
    Pipe,
    /// A shell at rest, or a plant that is down in its pipe.
    Hide,
    /// A shell that was kicked, or a player who slides down a slope.
    Slide,
    /// A boss who was just wounded.
    Hurt,
    /// A spring that has just thrown someone.
    Sprung,
    /// On a ladder.
    Climb,
    /// Sliding down a grip wall.
    Cling,
    /// In a ground pound, from the start of its wind-up.
    Pound,
    /// Stunned by a rival, or a creature that is dazed.
    Stunned,
    /// A plate or a switch that is on, or a trap that is armed.
    On,
    /// A plate or a switch that is off, or a trap that is not armed yet.
    Off,
    /// A door that can be passed.
    Open,
    /// A door that is solid.
    Closed,
    /// A creature that is about to attack, or a device that is about to move.
    Warn,
    /// A creature in its attack.
    Attack,
    /// A creature that pauses after an attack, or a device at the end of its way.
    Rest,
    /// On its way back to how it began.
    Return,
    /// A boulder or an icicle that is shattering.
    Burst,
}

impl State {
    /// Its name in the JSON protocol and in the sprite sheets.
    pub fn name(self) -> &'static str {
        match self {
            State::Idle => "idle",
            State::Run => "run",
            State::Walk => "walk",
            State::Skid => "skid",
            State::Jump => "jump",
            State::Fall => "fall",
            State::Dead => "dead",
            State::Finished => "finished",
            State::Swim => "swim",
            State::Crouch => "crouch",
            State::Pipe => "pipe",
            State::Hide => "hide",
            State::Slide => "slide",
            State::Hurt => "hurt",
            State::Sprung => "sprung",
            State::Climb => "climb",
            State::Cling => "cling",
            State::Pound => "pound",
            State::Stunned => "stunned",
            State::On => "on",
            State::Off => "off",
            State::Open => "open",
            State::Closed => "closed",
            State::Warn => "warn",
            State::Attack => "attack",
            State::Rest => "rest",
            State::Return => "return",
            State::Burst => "burst",
        }
    }
}
