//! Reads a sign's text.

use super::objects::Placed;
use crate::core::printable;
use crate::formats::entity_names::SIGN_PROPS;
use crate::formats::warnings::Warnings;
use crate::formats::{Problem, suggestion};
use crate::level::{MAX_WORD_LEN, Sign};

/// A client replaces each of these with its player's key for that action.
const PLACEHOLDERS: [&str; 8] =
    ["{left}", "{right}", "{up}", "{down}", "{jump}", "{run}", "{action}", "{scores}"];

pub(super) fn read(placed: Placed, warnings: &mut Warnings) -> Result<Option<Sign>, Problem> {
    placed.check_props(&SIGN_PROPS, warnings)?;
    let Some(node) = placed.prop("text") else {
        warnings.add(placed.node, "a sign needs the prop \"text\"; it is left out");
        return Ok(None);
    };
    let text =
        printable(&node.word()?.replace("\r\n", " ").replace(['\n', '\t'], " "), MAX_WORD_LEN);
    for word in text.split_inclusive('}').filter_map(|part| Some(&part[part.rfind('{')?..])) {
        if !PLACEHOLDERS.contains(&word) && !suggestion(word, PLACEHOLDERS).is_empty() {
            warnings.unknown(node, "placeholder", word, "is shown as it is", PLACEHOLDERS);
        }
    }
    Ok(Some(Sign { cell: placed.position.cell(), text }))
}
