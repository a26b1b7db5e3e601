//! The desktop platform: opens a window, and reports a missing display as an error.

mod full_screen;

pub(super) use full_screen::FullScreen;

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;

use super::main_loop::prepare;
use super::{Config, Drawn, Start};
use crate::ui::{DroppedFile, JoinParams};

pub(crate) fn run(config: Config, start: Start) -> Result<Drawn, String> {
    let (conf, main_loop) = prepare(config, start);
    // macroquad reports a missing display or driver by panicking. Until the first frame, the panic hook
    // is therefore silenced, and a panic becomes an error.
    let saved_hook = Rc::new(RefCell::new(Some(panic::take_hook())));
    panic::set_hook(Box::new(|_| {}));
    let outcome = Rc::new(RefCell::new(Ok(Drawn::default())));
    let (hook, result) = (saved_hook.clone(), outcome.clone());
    let ran = panic::catch_unwind(AssertUnwindSafe(|| {
        macroquad::Window::from_config(conf, async move {
            if let Some(hook) = hook.take() {
                panic::set_hook(hook);
            }
            let ended = main_loop.await;
            *result.borrow_mut() = ended;
        });
    }));
    match (saved_hook.take(), ran) {
        (Some(hook), ran) => {
            panic::set_hook(hook);
            let cause = ran.err().and_then(|panic| panic.downcast::<String>().ok());
            Err(format!(
                "cannot open a window: there is no display, or it lacks OpenGL{}. \
                 To host without a window, run `stompede serve`",
                cause.map_or(String::new(), |cause| format!(" ({cause})"))
            ))
        }
        (None, Ok(())) => outcome.borrow().clone(),
        (None, Err(panic)) => panic::resume_unwind(panic),
    }
}

/// Does nothing, because only a browser's page can be reloaded.
pub(super) fn store_for_reload(_params: Option<&JoinParams>, _name: Option<&str>) {}

/// Returns the first of the files that were dropped on the window in this frame.
pub(super) fn dropped_file() -> Option<DroppedFile> {
    let file = macroquad::input::get_dropped_files().into_iter().next()?;
    Some(DroppedFile { path: file.path?, content: file.bytes? })
}

/// A window goes on getting frames, wherever it is.
pub(super) fn is_hidden() -> bool {
    false
}

/// Does nothing, because only a page has a file dialog.
pub(super) fn choose_file() {}

/// Does nothing, because a desktop has a folder of levels to write to.
pub(super) fn download(_name: &str, _content: &[u8]) {}
