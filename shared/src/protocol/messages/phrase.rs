//! Quick phrases and emotes, which a player sends without typing.
//!
//! One reaches the room as a line of chat in English, with a [`Notice`] that names it.

use super::Notice;

/// What a phrase's code has before its name.
const CODE_PREFIX: &str = "phrase-";

macro_rules! phrases {
    ($($phrase:ident $name:literal $english:literal,)*) => {
        /// A quick phrase or an emote.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Phrase {
            $(#[doc = $english] $phrase,)*
        }

        impl Phrase {
            /// All phrases, and then all emotes.
            pub const ALL: &[Phrase] = &[$(Phrase::$phrase,)*];

            /// Its name on the wire, which must never change.
            pub fn name(self) -> &'static str {
                match self {
                    $(Phrase::$phrase => $name,)*
                }
            }

            /// Its line of chat, for a client that does not know it.
            pub fn english(self) -> &'static str {
                match self {
                    $(Phrase::$phrase => $english,)*
                }
            }
        }
    };
}

phrases! {
    Hello "hello" "Hello!",
    Ready "ready" "Ready!",
    Wait "wait" "Wait for me!",
    Help "help" "Help!",
    Thanks "thanks" "Thanks!",
    Sorry "sorry" "Sorry!",
    GoodGame "good-game" "Good game!",
    Again "again" "One more!",
    Laugh "laugh" "Ha ha!",
    Love "love" "Love it!",
    Wow "wow" "Wow!",
    Sad "sad" "Oh no!",
}

impl Phrase {
    /// The phrase with this [name](Phrase::name).
    pub fn named(name: &str) -> Option<Phrase> {
        Phrase::ALL.iter().copied().find(|phrase| phrase.name() == name)
    }

    /// Whether it is shown over the player as a picture, and not as words.
    pub fn is_emote(self) -> bool {
        matches!(self, Phrase::Laugh | Phrase::Love | Phrase::Wow | Phrase::Sad)
    }

    /// The code of its notice, which is also its id in the client's catalogue.
    pub fn code(self) -> String {
        format!("{CODE_PREFIX}{}", self.name())
    }

    /// The phrase that a line of chat with this notice is.
    pub fn of(notice: &Notice) -> Option<Phrase> {
        Phrase::named(notice.code.strip_prefix(CODE_PREFIX)?)
    }
}
