//! Plays a generated level that a command names, once it has been made.

use stompede_shared::generator::Seed;
use stompede_shared::{Mode, printable};

use super::{Actor, RoomCore};
use crate::notices::ServerText;

/// A command to play a level that is being made. A room has one at a time, and the latest wins.
pub(super) struct WaitingPlay {
    actor: Actor,
    mode: Option<Mode>,
}

impl RoomCore {
    /// If this names a generated level that the room does not have under that name, requests it and
    /// returns a description of what was done.
    pub(super) fn request_if_generated(
        &mut self,
        actor: &Actor,
        mode: Option<Mode>,
        level: Option<&str>,
    ) -> Option<Result<String, ServerText>> {
        (self.waiting_play, self.game.generator().requested) = (None, None);
        let name = level.filter(|name| self.game.playlist().find_offer(name).is_none())?;
        let Ok(seed) = Seed::parse(name, self.game.generator().today)? else {
            return Some(Err(ServerText::UnknownLevel { name: printable(name, 64) }));
        };
        if let Some(mode) = mode.filter(|mode| !mode.suits(seed.kind())) {
            return Some(Err(ServerText::WrongLevelKind { mode: mode.name().into() }));
        }
        self.game.generator().requested = Seed::full_name(name)?.ok();
        self.waiting_play = Some(WaitingPlay { actor: actor.clone(), mode });
        Some(Ok(format!("asked for {seed}")))
    }

    pub(super) fn update_generated_levels(&mut self) {
        self.game.update_generator(&mut self.jobs);
        if let Some(name) = self.game.generator().requested.clone()
            && self.game.playlist().find_offer(&name).is_some()
            && let Some(WaitingPlay { actor, mode }) = self.waiting_play.take()
            && let Err(reason) = self.play(&actor, mode, Some(&name))
        {
            self.members.announce(&reason);
        }
    }
}
