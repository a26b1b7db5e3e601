//! How each mode is presented: its HUD, results, controls hint, music and framing.
//!
//! A mode needs a [`Presenter`] of its own only to change a default. It always needs a title and a line
//! about it, which are `mode-NAME` and `mode-NAME-line` in the message catalogue.

mod build;
mod campaign;
mod contest;
mod coop;
mod crown;
mod flags;
mod party;
mod placings;
mod presenter;
mod race;
mod results;
mod stampede;
#[cfg(test)]
mod tests;
mod trial;

pub(crate) use presenter::{Framing, Presenter};
pub(crate) use results::scoreboard;
pub(crate) use trial::restart_line;

use stompede_shared::Activity;

pub(crate) fn presenter_for(activity: Activity) -> Box<dyn Presenter> {
    match activity {
        Activity::Build => Box::new(build::Build),
        Activity::Coop => Box::new(coop::Coop),
        Activity::Crown => Box::new(crown::Crown),
        Activity::Flags => Box::new(flags::Flags),
        Activity::Stampede => Box::new(stampede::Stampede),
        Activity::Race => Box::new(race::Race),
        Activity::Trial => Box::new(trial::Trial),
        Activity::Map => Box::new(campaign::Map),
        Activity::Ending => Box::new(campaign::Ending),
        Activity::Lobby => Box::new(party::Lobby),
        Activity::Vote => Box::new(party::Vote),
        Activity::Podium => Box::new(party::Podium),
        _ => Box::new(DefaultPresenter(activity)),
    }
}

struct DefaultPresenter(Activity);

impl Presenter for DefaultPresenter {
    fn activity(&self) -> Activity {
        self.0
    }
}
