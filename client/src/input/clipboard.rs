//! The clipboard. The system's own tools stand in where miniquad 0.4.11 falls short.

use std::io::Write;
use std::process::{Command, Stdio};

use macroquad::miniquad::window::clipboard_get;
#[cfg(not(target_family = "wasm"))]
use macroquad::miniquad::window::clipboard_set;

#[cfg(target_family = "wasm")]
use crate::page::copy as clipboard_set;

/// The text on the clipboard. miniquad's is always empty on macOS.
pub(super) fn read() -> Option<String> {
    if cfg!(target_os = "macos") {
        output_of(Command::new("/usr/bin/pbpaste"))
    } else {
        clipboard_get()
    }
}

/// Puts text on the clipboard. miniquad does nothing on macOS. Under X11 it does not list its
/// formats (`TARGETS`), and some programs paste nothing without that list.
pub(crate) fn write(text: &str) {
    let tools: &[&[&str]] = match std::env::consts::OS {
        "macos" => &[&["/usr/bin/pbcopy"]],
        "linux" if std::env::var_os("WAYLAND_DISPLAY").is_some() => &[&["wl-copy"], XCLIP, XSEL],
        "linux" => &[XCLIP, XSEL],
        _ => &[],
    };
    if !tools.iter().any(|tool| pipe_to(tool, text).is_some()) {
        clipboard_set(text);
    }
}

const XCLIP: &[&str] = &["xclip", "-selection", "clipboard"];
const XSEL: &[&str] = &["xsel", "--clipboard", "--input"];

/// `pbcopy` and `pbpaste` encode by the locale, and a program that is started from the Finder has none.
const UTF_8_LOCALE: [(&str, &str); 1] = [("LC_ALL", "en_US.UTF-8")];

fn output_of(mut command: Command) -> Option<String> {
    String::from_utf8(command.envs(UTF_8_LOCALE).output().ok()?.stdout).ok()
}

/// Returns `None` if the tool is missing or fails. Those of Linux leave a process that serves the
/// text, which must not hold this one's output open.
fn pipe_to(tool: &[&str], text: &str) -> Option<()> {
    let mut command = Command::new(tool[0]);
    command.args(&tool[1..]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.envs(UTF_8_LOCALE).spawn().ok()?;
    let written = child.stdin.take().map(|mut input| input.write_all(text.as_bytes()));
    child.wait().ok().filter(|status| status.success()).and(written?.ok())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_paste_command_is_asked_for_utf_8_and_a_missing_one_pastes_nothing() {
        let mut command = Command::new("sh");
        command.args(["-c", "printf 'Яна %s' $LC_ALL"]);
        assert_eq!(output_of(command).as_deref(), Some("Яна en_US.UTF-8"));
        assert_eq!(output_of(Command::new("/no/pbpaste")), None);
    }

    #[test]
    fn the_copy_command_gets_the_text_and_one_that_is_missing_or_fails_is_noticed() {
        let takes_a_link = ["grep", "-x", "http://host"];
        assert_eq!(pipe_to(&takes_a_link, "http://host"), Some(()));
        assert_eq!(pipe_to(&takes_a_link, "something else"), None);
        assert_eq!(pipe_to(&["/no/pbcopy"], "http://host"), None);
    }
}
