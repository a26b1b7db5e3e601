//! The ghosts of a scene: the record's, and in a time trial the player's own.

use macroquad::color::Color;
use stompede_shared::protocol::{Ghost, GhostFrame};

use crate::messages::{Messages, tr};
use crate::render::gfx::{GOLD, MUTED};
use crate::session::Scene;

/// The player colours that a time trial's ghosts wear. Their runners may have worn the same one.
const YELLOW: usize = 2;
const WHITE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    /// A race's only ghost. It has no name, since its runner may be in the race too.
    InRace,
    Record,
    Rival,
    Own,
    /// The player's best run is also the one to beat.
    OwnRecord,
}

pub(crate) struct ShownGhost<'a> {
    ghost: &'a Ghost,
    pub(crate) frame: GhostFrame,
    role: Role,
}

/// From back to front.
pub(crate) fn ghosts<'a>(scene: &Scene<'a>) -> impl Iterator<Item = ShownGhost<'a>> + use<'a> {
    let (record, clock) = (scene.ghost.map(|(ghost, _)| ghost), scene.clock);
    let roles = match scene.trial.map(|it| (it.rival.as_ref(), it.own_ghost.as_ref())) {
        None => [(record, Role::InRace), (None, Role::Own)],
        Some((rival, own)) if rival.or(record) == own => {
            [(None, Role::Record), (own, if own == record { Role::OwnRecord } else { Role::Own })]
        }
        Some((rival, own)) if rival.is_some() && rival != record => {
            [(rival, Role::Rival), (own, Role::Own)]
        }
        Some((_, own)) => [(record, Role::Record), (own, Role::Own)],
    };
    roles.into_iter().filter_map(move |(ghost, role)| {
        Some(ShownGhost { ghost: ghost?, frame: ghost?.at(clock)?, role })
    })
}

impl ShownGhost<'_> {
    fn is_golden(&self) -> bool {
        !matches!(self.role, Role::InRace | Role::Own)
    }

    pub(crate) fn player_colour(&self) -> usize {
        match self.role {
            Role::InRace => self.ghost.colour(),
            _ if self.is_golden() => YELLOW,
            _ => WHITE,
        }
    }

    pub(crate) fn text_colour(&self) -> Color {
        if self.is_golden() { GOLD } else { MUTED }.with_alpha(0.8)
    }

    pub(crate) fn label(&self, messages: &Messages) -> String {
        match self.role {
            Role::Record => tr!(messages, "trial-ghost-record", name = self.ghost.name()),
            Role::Own => messages.get("trial-ghost-own"),
            Role::OwnRecord => messages.get("trial-ghost-own-record"),
            Role::InRace | Role::Rival => self.short_label(messages),
        }
    }

    /// For the arrow to a ghost that is off screen.
    pub(crate) fn short_label(&self, messages: &Messages) -> String {
        match self.role {
            Role::Rival => self.ghost.name().into(),
            Role::Own => messages.get("trial-ghost-own-short"),
            Role::InRace | Role::Record | Role::OwnRecord => messages.get("hud-ghost"),
        }
    }
}
