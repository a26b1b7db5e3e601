//! Reads a sign's text.

use super::limits::LONGEST_WORD;
use super::objects::Placed;
use super::warnings::Warnings;
use super::{Problem, Sign, suggestion};
use crate::printable;

/// Clients replace each of these with the reader's key.
const PLACEHOLDERS: [&str; 8] =
    ["{left}", "{right}", "{up}", "{down}", "{jump}", "{run}", "{action}", "{scores}"];

pub(super) fn read(placed: Placed, warnings: &mut Warnings) -> Result<Option<Sign>, Problem> {
    placed.check_props(&["text"], warnings)?;
    let Some(at) = placed.prop("text") else {
        warnings.add(placed.at, "a sign needs the prop \"text\"; it is left out");
        return Ok(None);
    };
    let text = printable(&at.word()?.replace("\r\n", " ").replace(['\n', '\t'], " "), LONGEST_WORD);
    for word in text.split_inclusive('}').filter_map(|part| Some(&part[part.rfind('{')?..])) {
        if !PLACEHOLDERS.contains(&word) && !suggestion(word, PLACEHOLDERS).is_empty() {
            warnings.unknown(at, "placeholder", word, "is shown as it is", PLACEHOLDERS);
        }
    }
    Ok(Some(Sign { cell: placed.position.cell(), text }))
}
