//! Presents the lobby's playground. The menus draw the link, the players and the rules over its sky.

use stompede_shared::{Activity, World};

use crate::audio::Effect;
use crate::messages::Messages;
use crate::modes::presenter::{Framing, Presenter};
use crate::render::hud::EventLog;
use crate::render::world::PaneContext;
use crate::session::Scene;

pub(in crate::modes) struct Lobby;

impl Presenter for Lobby {
    fn activity(&self) -> Activity {
        Activity::Lobby
    }

    fn framing(&self) -> Framing {
        Framing::WholeLevel
    }

    /// The lobby's results are the countdown to the game.
    fn results_effect(&self) -> Effect {
        Effect::Count
    }

    fn controls_hint(&self, _: &World) -> &'static str {
        "hint-lobby"
    }

    fn draw_hud(&self, _: &PaneContext, _: &EventLog) {}

    fn results_heading(&self, scene: &Scene, messages: &Messages) -> String {
        messages.level_title(scene.level)
    }
}
