//! Presents a bomb arena, whose rounds add up to a match.

use stompede_shared::{Activity, World};

use super::presenter::Presenter;
use crate::messages::{Messages, tr};

pub(super) struct Bomber;

impl Presenter for Bomber {
    fn activity(&self) -> Activity {
        Activity::Bomber
    }

    fn timer_message(&self) -> &'static str {
        "hud-moving-on"
    }
}

pub(super) fn next_round_text(world: &World, seconds: u32, messages: &Messages) -> String {
    match world.champion() {
        Some(_) => tr!(messages, "bomber-next-match", seconds = seconds),
        None => {
            tr!(messages, "bomber-next-round", wins = World::WINS_FOR_A_MATCH, seconds = seconds)
        }
    }
}
