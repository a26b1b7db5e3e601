//! Output to ALSA's default device. The library is loaded at run time, so the build needs no
//! headers.

#![allow(unsafe_code)]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::io::{Error, ErrorKind};
use std::ptr;
use std::sync::LazyLock;
use std::time::Duration;

use libloading::Library;

use super::pump::{self, Device, LATENCY, StereoFrame};
use super::{OutputError, SharedRenderer, StopSignal};
use crate::audio::SAMPLE_RATE;

const LIBRARY: &str = "libasound.so.2";
const STREAM_PLAYBACK: c_int = 0;
const NONBLOCK: c_int = 1;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_RW_INTERLEAVED: c_int = 3;
const CHANNELS: c_uint = 2;
const MAY_RESAMPLE: c_int = 1;
const SILENTLY: c_int = 1;

/// `snd_pcm_t *`
type Handle = *mut c_void;
type ErrorHandler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);

pub(super) fn play(mix: &SharedRenderer, stop: &StopSignal) -> Result<(), OutputError> {
    static ALSA: LazyLock<Option<Alsa>> = LazyLock::new(|| Alsa::load().ok());
    pump::run(Pcm::open(ALSA.as_ref().ok_or(OutputError::NoLibrary)?)?, mix, stop)
}

struct Alsa {
    set_error_handler: unsafe extern "C" fn(ErrorHandler) -> c_int,
    open: unsafe extern "C" fn(*mut Handle, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Handle, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    writei: unsafe extern "C" fn(Handle, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Handle, c_int, c_int) -> c_int,
    delay: unsafe extern "C" fn(Handle, *mut c_long) -> c_int,
    close: unsafe extern "C" fn(Handle) -> c_int,
}

impl Alsa {
    fn load() -> Result<Alsa, libloading::Error> {
        // SAFETY: ALSA's initialisers have no preconditions. Each field has the type that ALSA's
        // headers give its function. The library is never unloaded, so the pointers stay valid.
        unsafe {
            let library = Box::leak(Box::new(Library::new(LIBRARY)?));
            Ok(Alsa {
                set_error_handler: *library.get("snd_lib_error_set_handler")?,
                open: *library.get("snd_pcm_open")?,
                set_params: *library.get("snd_pcm_set_params")?,
                writei: *library.get("snd_pcm_writei")?,
                recover: *library.get("snd_pcm_recover")?,
                delay: *library.get("snd_pcm_delay")?,
                close: *library.get("snd_pcm_close")?,
            })
        }
    }
}

/// Replaces ALSA's own error handler, which prints to stderr.
extern "C" fn ignore_error(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
) {
}

/// An open device. The raw handle makes it neither `Send` nor `Sync`.
struct Pcm {
    alsa: &'static Alsa,
    handle: Handle,
}

impl Pcm {
    fn open(alsa: &'static Alsa) -> Result<Pcm, OutputError> {
        // SAFETY: ALSA calls the handler as a variadic function, which stable Rust cannot define.
        // On Linux the caller cleans up the arguments, so a handler that reads none is sound.
        unsafe { (alsa.set_error_handler)(ignore_error) };

        let mut handle = ptr::null_mut();
        // SAFETY: `handle` can be written to, and the name ends in a NUL.
        if unsafe { (alsa.open)(&mut handle, c"default".as_ptr(), STREAM_PLAYBACK, NONBLOCK) } < 0 {
            return Err(OutputError::NoDevice);
        }
        let pcm = Pcm { alsa, handle };
        // SAFETY: the handle is open.
        let status = unsafe {
            (pcm.alsa.set_params)(
                pcm.handle,
                FORMAT_S16,
                ACCESS_RW_INTERLEAVED,
                CHANNELS,
                SAMPLE_RATE,
                MAY_RESAMPLE,
                LATENCY.as_micros() as c_uint,
            )
        };
        if status < 0 { Err(OutputError::NoDevice) } else { Ok(pcm) }
    }
}

impl Device for Pcm {
    fn write(&mut self, frames: &[StereoFrame]) -> Result<usize, OutputError> {
        let (start, count) = (frames.as_ptr().cast(), frames.len() as c_ulong);
        // SAFETY: the handle is open and configured for `StereoFrame`, and `start` points to
        // `count` of them.
        let status = unsafe { (self.alsa.writei)(self.handle, start, count) };
        if let Ok(written) = usize::try_from(status) {
            return Ok(written);
        }
        let error = status as c_int;
        let is_full = Error::from_raw_os_error(-error).kind() == ErrorKind::WouldBlock;
        // SAFETY: the handle is open.
        if is_full || unsafe { (self.alsa.recover)(self.handle, error, SILENTLY) } >= 0 {
            Ok(0)
        } else {
            Err(OutputError::DeviceLost)
        }
    }

    fn backlog(&mut self) -> Duration {
        let mut frames = 0;
        // SAFETY: the handle is open, and `frames` can be written to.
        let status = unsafe { (self.alsa.delay)(self.handle, &mut frames) };
        let frames = if status < 0 { 0 } else { u64::try_from(frames).unwrap_or(0) };
        Duration::from_secs(frames) / SAMPLE_RATE
    }
}

impl Drop for Pcm {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and nothing uses it after this.
        unsafe { (self.alsa.close)(self.handle) };
    }
}
