//! Translates why a replay is damaged. The released `Ending::Damaged` and `Unplayable::Damaged` hold
//! only English, so that selects the message.

use super::{Messages, tr};

const CAUSES: [(&str, &str); 4] = [
    ("its heading cannot be read", "replays-damage-heading"),
    ("it is too long", "replays-damage-too-long"),
    ("corrupt deflate stream", "replays-damage-compression"),
    ("it ends before its first snapshot", "replays-damage-no-snapshot"),
];
const MALFORMED_PREFIX: &str = "malformed message: ";

impl Messages {
    /// A cause that is not one of ours is the operating system's, and is returned as it is.
    pub(crate) fn replay_damage(&self, cause: &str) -> String {
        if let Some(detail) = cause.strip_prefix(MALFORMED_PREFIX) {
            return tr!(self, "notice-malformed-message", detail = detail);
        }
        let known = CAUSES.iter().find(|(english, _)| *english == cause);
        known.map_or_else(|| cause.into(), |(_, id)| self.get(id))
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::messages::tests::source;

    #[test]
    fn each_cause_is_one_that_the_replay_reader_gives_and_keeps_its_english() {
        let reader = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/src/protocol"));
        let causes = CAUSES.map(|(english, _)| english.to_string());
        for cause in causes.into_iter().chain([format!("{MALFORMED_PREFIX}{{0}}")]) {
            assert!(reader.contains(&format!("{cause:?}")), "{cause}");
            assert_eq!(Messages::english().replay_damage(&cause), cause);
        }
    }
}
