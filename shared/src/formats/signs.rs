//! Reads a sign's text.

use super::objects::Placed;
use super::warnings::Warnings;
use super::{Problem, suggestion};
use crate::core::printable;
use crate::level::{MAX_WORD_LEN, Sign};

/// Clients replace each of these with the reader's key.
const PLACEHOLDERS: [&str; 8] =
    ["{left}", "{right}", "{up}", "{down}", "{jump}", "{run}", "{action}", "{scores}"];

pub(super) fn read(placed: Placed, warnings: &mut Warnings) -> Result<Option<Sign>, Problem> {
    placed.check_props(&["text"], warnings)?;
    let Some(at) = placed.prop("text") else {
        warnings.add(placed.at, "a sign needs the prop \"text\"; it is left out");
        return Ok(None);
    };
    let text = printable(&at.word()?.replace("\r\n", " ").replace(['\n', '\t'], " "), MAX_WORD_LEN);
    for word in text.split_inclusive('}').filter_map(|part| Some(&part[part.rfind('{')?..])) {
        if !PLACEHOLDERS.contains(&word) && !suggestion(word, PLACEHOLDERS).is_empty() {
            warnings.unknown(at, "placeholder", word, "is shown as it is", PLACEHOLDERS);
        }
    }
    Ok(Some(Sign { cell: placed.position.cell(), text }))
}
