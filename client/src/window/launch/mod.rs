//! Opening a window on the desktop. `browser.rs` opens one in a page.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;

use super::{Drawn, Start, Window};

impl Window {
    /// Opens the window, and returns when it is closed. Call it on the main thread.
    ///
    /// It fails if there is no display, or if the window was closed on a failed connection.
    pub fn run(self, start: Start) -> Result<Drawn, String> {
        let (conf, life) = self.prepare(start);
        // macroquad reports a missing display or driver by panicking, so until the first frame
        // a panic is an answer rather than a fault.
        let usual_hook = Rc::new(RefCell::new(Some(panic::take_hook())));
        panic::set_hook(Box::new(|_| {}));
        let outcome = Rc::new(RefCell::new(Ok(Drawn::default())));
        let (hook, result) = (usual_hook.clone(), outcome.clone());
        let ran = panic::catch_unwind(AssertUnwindSafe(|| {
            macroquad::Window::from_config(conf, async move {
                hook.take().into_iter().for_each(panic::set_hook);
                let ended = life.await;
                *result.borrow_mut() = ended;
            });
        }));
        match (usual_hook.take(), ran) {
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
}
