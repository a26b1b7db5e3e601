//! The calls into `web/stompede.js`, which has the other half of each. Only the browser's side of
//! a seam uses them.

// The script touches only the memory that a call names.
#![allow(unsafe_code)]

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    pub(crate) safe fn page_milliseconds() -> f64;
    pub(crate) safe fn page_random() -> f64;
    pub(crate) safe fn page_is_touch_screen() -> bool;

    pub(crate) safe fn page_has_full_screen() -> bool;
    pub(crate) safe fn page_is_full_screen() -> bool;
    pub(crate) safe fn page_set_full_screen(is_on: bool);

    pub(crate) safe fn page_socket_is_opening(socket: u32) -> bool;
    pub(crate) safe fn page_socket_has_opened(socket: u32) -> bool;
    pub(crate) safe fn page_socket_silence(socket: u32) -> f64;
    pub(crate) safe fn page_socket_close(socket: u32, is_farewell: bool);

    /// 0 if the browser has no sound.
    pub(crate) safe fn page_sound_rate() -> u32;
    pub(crate) safe fn page_sound_frames_wanted() -> usize;

    /// A bit for each button of the standard layout, or -1 if there is no such pad.
    pub(crate) safe fn page_pad_buttons(pad: usize) -> i32;
    pub(crate) safe fn page_pad_axis(pad: usize, axis: usize) -> f32;

    // A call that answers with bytes gives their number, or -1 for none, and `page_take` copies them.
    fn page_take(to: *mut u8);
    fn page_link(key: *const u8, length: usize) -> isize;
    safe fn page_field_changes() -> isize;
    fn page_show_fields(fields: *const u8, length: usize);
    safe fn page_tab_state() -> isize;
    fn page_set_tab_state(state: *const u8, length: usize);
    fn page_socket_open(url: *const u8, length: usize) -> u32;
    safe fn page_socket_receive(socket: u32) -> isize;
    safe fn page_socket_end(socket: u32) -> isize;
    fn page_socket_send(socket: u32, frame: *const u8, length: usize);
    fn page_sound_play(samples: *const f32, count: usize);
    fn page_storage_get(key: *const u8, length: usize) -> isize;
    fn page_storage_set(
        key: *const u8,
        length: usize,
        value: *const u8,
        value_length: usize,
    ) -> isize;
}

fn bytes(answer: isize) -> Option<Vec<u8>> {
    let mut bytes = vec![0; answer.try_into().ok()?];
    unsafe { page_take(bytes.as_mut_ptr()) };
    Some(bytes)
}

fn text(answer: isize) -> Option<String> {
    String::from_utf8(bytes(answer)?).ok()
}

/// The `socket` that the page's address stands for, or one of that address's parameters.
pub(crate) fn link(key: &str) -> Option<String> {
    text(unsafe { page_link(key.as_ptr(), key.len()) })
}

/// What the player has done to the text fields since they were last shown, as JSON.
pub(crate) fn field_changes() -> String {
    text(page_field_changes()).unwrap_or_default()
}

/// Makes the page's text fields those of this JSON list.
pub(crate) fn show_fields(fields: &str) {
    unsafe { page_show_fields(fields.as_ptr(), fields.len()) }
}

/// What [`set_tab_state`] was last given in this tab, before a reload.
pub(crate) fn tab_state() -> Option<String> {
    text(page_tab_state())
}

pub(crate) fn set_tab_state(state: &str) {
    unsafe { page_set_tab_state(state.as_ptr(), state.len()) }
}

pub(crate) fn open_socket(url: &str) -> u32 {
    unsafe { page_socket_open(url.as_ptr(), url.len()) }
}

pub(crate) fn receive(socket: u32) -> Option<Vec<u8>> {
    bytes(page_socket_receive(socket))
}

/// The reason that was given, once it has closed and all its frames are taken.
pub(crate) fn end_of(socket: u32) -> Option<String> {
    text(page_socket_end(socket))
}

pub(crate) fn send(socket: u32, frame: &[u8]) {
    unsafe { page_socket_send(socket, frame.as_ptr(), frame.len()) }
}

/// Left and right in turn.
pub(crate) fn play(samples: &[f32]) {
    unsafe { page_sound_play(samples.as_ptr(), samples.len()) }
}

pub(crate) fn stored(key: &str) -> Option<Vec<u8>> {
    bytes(unsafe { page_storage_get(key.as_ptr(), key.len()) })
}

pub(crate) fn store(key: &str, value: &[u8]) -> Result<(), String> {
    text(unsafe { page_storage_set(key.as_ptr(), key.len(), value.as_ptr(), value.len()) })
        .map_or(Ok(()), Err)
}
