//! Handles the signals that would otherwise kill the process without telling the players.

use std::io;

/// Makes a write past `ulimit -f` return an error, as on a full disk. Call this before starting any
/// thread, since threads inherit the signal mask.
pub(super) fn block_file_size_signal() {
    #[cfg(unix)]
    let _ = nix::sys::signal::SigSet::from(nix::sys::signal::SIGXFSZ).thread_block();
}

/// Returns a future that completes on Ctrl-C, SIGTERM or SIGHUP. The handlers are installed before
/// this returns, so a signal just after `listening on` is not missed.
#[cfg(unix)]
pub(super) fn shutdown_signal() -> io::Result<impl Future<Output = ()> + use<>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    let mut hangup = (!is_hangup_ignored()).then(|| signal(SignalKind::hangup())).transpose()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            Some(()) = async { hangup.as_mut()?.recv().await } => {}
        }
    })
}

/// `nohup` starts a process with SIGHUP ignored, and that must be respected.
#[cfg(unix)]
#[allow(unsafe_code)]
fn is_hangup_ignored() -> bool {
    use nix::libc::{SIG_IGN, SIGHUP, sigaction};
    // SAFETY: all zeros are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut current: sigaction = std::mem::zeroed();
        sigaction(SIGHUP, std::ptr::null(), &mut current) == 0 && current.sa_sigaction == SIG_IGN
    }
}

/// Returns a future that completes on Ctrl-C or Ctrl-Break, or when the console is closed.
#[cfg(windows)]
pub(super) fn shutdown_signal() -> io::Result<impl Future<Output = ()> + use<>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};
    let (mut interrupt, mut terminate, mut close) = (ctrl_c()?, ctrl_break()?, ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            _ = close.recv() => {}
        }
    })
}
