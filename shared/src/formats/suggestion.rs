//! "Did you mean" hints for mistyped names.

use super::problem::quoted;
use crate::level::MAX_WORD_LEN;

const MAX_COMPARED: usize = 1_000;

/// Returns `; did you mean "x"?` if one of `known` is close to `word`, ignoring case. Otherwise
/// returns an empty string.
pub fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let is_comparable = |other: &&str| {
        other.len().abs_diff(word.len()) <= 2 && word.len() <= MAX_WORD_LEN && *other != word
    };
    let distance = |other: &str| strsim::osa_distance(&word.to_lowercase(), &other.to_lowercase());
    let candidates = known.into_iter().filter(is_comparable).take(MAX_COMPARED);
    match candidates.map(|other| (distance(other), other)).min() {
        Some((distance, nearest)) if distance <= (word.len() / 3).clamp(1, 2) => {
            format!("; did you mean {}?", quoted(nearest))
        }
        _ => String::new(),
    }
}
