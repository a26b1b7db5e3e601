//! Reads the notice that comes beside a reason in plain text: in a header of an HTTP refusal, or in
//! a text frame before a close frame.

use serde_json::Value;
use stompede_shared::protocol::Notice;

/// A longer notice is ignored.
const MAX_BYTES: usize = 4 << 10;

/// Returns `None` if it is not valid, which leaves the reason in English.
pub(super) fn parse(json: &[u8]) -> Option<Notice> {
    if json.len() > MAX_BYTES {
        return None;
    }
    let fields = &serde_json::from_slice::<Value>(json).ok()?["notice"];
    let notice = Notice::new(fields["code"].as_str()?);
    fields["args"].as_object()?.iter().try_fold(notice, |notice, (name, value)| match value {
        Value::String(text) => Some(notice.text(name, text)),
        _ => Some(notice.number(name, value.as_i64()?)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_notice_is_read_with_its_arguments_and_an_invalid_one_is_ignored() {
        let with_args = |args: &str| {
            parse(format!(r#"{{"notice": {{"code": "full", "args": {args}}}}}"#).as_bytes())
        };
        let full = Notice::new("full").number("max", 2).text("name", "Ann");
        assert_eq!(with_args(r#"{"max": 2, "name": "Ann"}"#), Some(full));
        let too_long = format!(r#"{{"name": "{}"}}"#, "a".repeat(MAX_BYTES));
        for args in ["", "[]", r#"{"max": 0.5}"#, &too_long] {
            assert_eq!(with_args(args), None);
        }
        assert_eq!(parse(b"[]"), None);
    }
}
