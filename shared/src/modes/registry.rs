//! Generates [`Mode`], [`Activity`] and the state of a round from the list of modes, and answers
//! what other code asks about them.

use super::{Activity, Combat, HouseRules, Mode, Teams, campaign, party};
use crate::core::field;
use crate::level::LevelKind;

/// A mode can be chosen for a room, and is also an activity. An interlude is only an activity.
macro_rules! registry {
    (
        modes { $($(#[doc = $doc:literal])* $(#[cfg($cfg:meta)])? $mode:ident($type:ty) = $number:literal,)* }
        interludes { $($interludes:tt)* }
    ) => {
        /// Which game a room plays. On a kind of level that it is not for, the room plays the
        /// default mode of that kind.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Mode {
            $($(#[doc = $doc])* $(#[cfg($cfg)])? $mode = $number,)*
            /// Co-op through the built-in worlds, with a map between the levels.
            Campaign = 11,
            /// Several games in turn, for one score.
            Party = 3,
        }

        impl Mode {
            /// Every mode, in the order in which menus show them.
            #[doc(hidden)]
            pub const ALL: &[Mode] = &[$($(#[cfg($cfg)])? Mode::$mode,)* Mode::Campaign, Mode::Party];

            /// The one activity that it plays. A party has several.
            pub(super) fn activity(self) -> Option<Activity> {
                match self {
                    $($(#[cfg($cfg)])? Mode::$mode => Some(Activity::$mode),)*
                    Mode::Campaign => Some(Activity::Coop),
                    Mode::Party => None,
                }
            }
        }

        registry::registry! {
            $($(#[doc = $doc])* $(#[cfg($cfg)])? $mode($type) = $number,)*
            $($interludes)*
        }
    };
    ($($(#[doc = $doc:literal])* $(#[cfg($cfg:meta)])? $activity:ident($type:ty) = $number:literal,)*) => {
        /// What is played in one round. A party goes through several of these.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Activity {
            $($(#[doc = $doc])* $(#[cfg($cfg)])? $activity = $number,)*
        }

        impl Activity {
            /// Every activity.
            #[doc(hidden)]
            pub const ALL: &[Activity] = &[$($(#[cfg($cfg)])? Activity::$activity,)*];

            pub(crate) fn rules(self) -> &'static Rules {
                match self {
                    $($(#[cfg($cfg)])? Activity::$activity => <$type>::rules(),)*
                }
            }
        }

        /// The state of the activity that a round plays. It is an enum and not a box, so that a
        /// world is cheap to copy.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum ModeState {
            $($(#[cfg($cfg)])? $activity($type),)*
        }

        impl ModeState {
            pub(crate) fn new(activity: Activity) -> ModeState {
                match activity {
                    $($(#[cfg($cfg)])? Activity::$activity => ModeState::$activity(<$type>::default()),)*
                }
            }

            fn activity(&self) -> Activity {
                match self {
                    $($(#[cfg($cfg)])? ModeState::$activity(_) => Activity::$activity,)*
                }
            }

            fn get(&self) -> &dyn GameMode {
                match self {
                    $($(#[cfg($cfg)])? ModeState::$activity(it) => it,)*
                }
            }

            fn get_mut(&mut self) -> &mut dyn GameMode {
                match self {
                    $($(#[cfg($cfg)])? ModeState::$activity(it) => it,)*
                }
            }

            /// Visits the fields of the mode's own snapshot row.
            pub(crate) fn fields(&mut self, fields: &mut impl $crate::core::Fields) {
                match self {
                    $($(#[cfg($cfg)])? ModeState::$activity(it) => it.fields(fields),)*
                }
            }
        }
    };
}

pub(super) use registry;

impl Mode {
    /// The mode of this [name](Mode::name).
    pub fn named(name: &str) -> Option<Mode> {
        Mode::ALL.iter().copied().find(|mode| mode.name() == name)
    }

    /// Its name on the command line and in the JSON protocol.
    pub fn name(self) -> &'static str {
        match self {
            Mode::Campaign => campaign::NAME,
            _ => self.activity().map_or(party::NAME, Activity::name),
        }
    }

    /// One line of English for `--help`.
    #[doc(hidden)]
    pub fn summary(self) -> &'static str {
        match self {
            Mode::Campaign => campaign::SUMMARY,
            _ => self.activity().map_or(party::SUMMARY, |activity| activity.rules().summary),
        }
    }

    /// Whether it is meant for levels of this kind.
    pub fn suits(self, kind: LevelKind) -> bool {
        self.activity().is_none_or(|activity| activity.level_kind() == kind)
    }

    /// The mode that levels of this kind are played in, if none is chosen.
    #[doc(hidden)]
    pub fn default_for(kind: LevelKind) -> Mode {
        Mode::ALL.iter().copied().find(|mode| mode.suits(kind)).unwrap_or_default()
    }

    /// Whether its players choose every level by a vote.
    #[doc(hidden)]
    pub fn has_votes(self) -> bool {
        self == Mode::Party
    }

    /// Whether it is a contest that pays for places only. The title screen lists those together.
    #[doc(hidden)]
    pub fn is_versus(self) -> bool {
        self.activity().is_some_and(|activity| activity.rules().pays_by_place_only)
    }

    /// See [`Activity::has_own_levels`].
    #[doc(hidden)]
    pub fn has_own_levels(self) -> bool {
        self == Mode::Campaign || self.activity().is_some_and(Activity::has_own_levels)
    }

    /// The names of the only levels that it plays, all of which a room must have. `None` if it plays
    /// any level that it [suits](Mode::suits).
    #[doc(hidden)]
    pub fn required_levels(self) -> Option<Vec<&'static str>> {
        (self == Mode::Campaign).then(|| crate::campaign::level_names().collect())
    }

    /// The first [`RULES_VERSION`](crate::protocol::RULES_VERSION) that had it.
    #[doc(hidden)]
    pub fn rules_version(self) -> u32 {
        match self {
            Mode::Campaign => campaign::RULES_VERSION,
            _ => self.activity().map_or(1, |activity| activity.rules().rules_version),
        }
    }

    /// Everything that it plays under these house rules.
    #[doc(hidden)]
    pub fn activities(self, rules: &HouseRules) -> Vec<Activity> {
        self.activity().map_or_else(|| rules.activities().collect(), |activity| vec![activity])
    }

    /// What it plays on a level of this kind. `None` for a party, where that depends on the round.
    pub(crate) fn activity_on(self, kind: LevelKind) -> Option<Activity> {
        if self.suits(kind) { self } else { Mode::default_for(kind) }.activity()
    }
}

impl Activity {
    /// Its name in the JSON protocol.
    pub fn name(self) -> &'static str {
        self.rules().name
    }

    /// The kind of level that it is played on.
    #[doc(hidden)]
    pub fn level_kind(self) -> LevelKind {
        self.rules().level_kind
    }

    /// Whether it comes between rounds, as a vote does. It is then neither counted nor recorded.
    #[doc(hidden)]
    pub fn is_interlude(self) -> bool {
        self.mode().is_none()
    }

    /// Whether it brings its own levels, so that nobody chooses one or votes.
    #[doc(hidden)]
    pub fn has_own_levels(self) -> bool {
        self.rules().has_own_levels
    }

    /// The activities that a party can play.
    #[doc(hidden)]
    pub fn for_parties() -> impl Iterator<Item = Activity> {
        let contests = Activity::ALL.iter().filter(|it| !it.is_interlude() && !it.is_cooperative());
        contests.copied().filter(|&it| it != Activity::Trial)
    }

    /// Whether a player can give up and go back to their checkpoint or start.
    #[doc(hidden)]
    pub fn has_respawns(self) -> bool {
        !self.is_interlude() && !self.level_kind().is_grid()
    }

    /// Whether the `combat` rule decides if it has combat.
    #[doc(hidden)]
    pub fn has_optional_combat(self) -> bool {
        self.rules().combat == Combat::Optional
    }

    /// Whether the `teams` rule decides if it has teams.
    #[doc(hidden)]
    pub fn has_optional_teams(self) -> bool {
        !matches!(self.rules().teams, Teams::Never | Teams::AlwaysTwo)
    }

    /// Whether players run to the goal against the clock, which lets them set records.
    #[doc(hidden)]
    pub fn has_finish_times(self) -> bool {
        self.rules().has_finish_times
    }

    /// Whether the players are one team, so that each benefits from the others' progress.
    #[doc(hidden)]
    pub fn is_cooperative(self) -> bool {
        self.rules().is_cooperative
    }

    /// The mode that plays only this activity.
    pub(super) fn mode(self) -> Option<Mode> {
        Mode::ALL.iter().copied().find(|mode| mode.activity() == Some(self))
    }
}

impl Default for Mode {
    fn default() -> Mode {
        Mode::ALL[0]
    }
}

impl Default for Activity {
    fn default() -> Activity {
        Activity::ALL[0]
    }
}

// A mode or an activity from a later release is read as the default.
field!(Mode, |mode| mode as i32, |wire| {
    Mode::ALL.iter().copied().find(|&it| it as i32 == wire).unwrap_or_default()
});
field!(Activity, |activity| activity as i32, |wire| {
    Activity::ALL.iter().copied().find(|&it| it as i32 == wire).unwrap_or_default()
});
