//! How each mode is presented: its HUD, results, controls hint, music and framing.
//!
//! A mode needs a [`Presenter`] of its own only to change a default. It always needs a title, which is
//! `mode-NAME` in the message catalogue.

mod bomber;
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

pub(crate) use presenter::{Framing, Presenter};
pub(crate) use results::scoreboard;

use stompede_shared::Activity;

use crate::messages::Messages;

pub(crate) fn presenter_for(activity: Activity) -> Box<dyn Presenter> {
    match activity {
        Activity::Coop => Box::new(coop::Coop),
        Activity::Crown => Box::new(crown::Crown),
        Activity::Flags => Box::new(flags::Flags),
        Activity::Stampede => Box::new(stampede::Stampede),
        Activity::Race => Box::new(race::Race),
        Activity::Bomber => Box::new(bomber::Bomber),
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

/// The title of the mode with this name. A name from a later release is shown as it is.
pub(crate) fn mode_title(name: &str, messages: &Messages) -> String {
    messages.try_get(&format!("mode-{name}")).unwrap_or_else(|| name.into())
}

#[cfg(test)]
mod tests {
    use stompede_shared::{Level, World};

    use super::*;

    #[test]
    fn each_activity_gets_its_own_presenter() {
        for &activity in Activity::ALL {
            assert_eq!(presenter_for(activity).activity(), activity);
        }
    }

    #[test]
    fn the_default_presenter_goes_by_the_kind_of_level() {
        let world = World::new(&Level::from_rows(&["S.G", "###"]).unwrap());
        let defaults = [Activity::Coop, Activity::Bomber].map(DefaultPresenter).map(|it| {
            (it.framing(), it.controls_hint(&world), it.tune("cave"), it.announces_start())
        });
        assert_eq!(defaults[0], (Framing::Follow, "hint-course", "cave", false));
        assert_eq!(defaults[1], (Framing::Overhead, "hint-arena", "arena", true));
    }

    #[test]
    fn an_unknown_mode_is_listed_by_its_name() {
        let titles = ["bomber", "tag"].map(|name| mode_title(name, &Messages::english()));
        assert_eq!(titles, ["Bomb arena", "tag"]);
    }
}
