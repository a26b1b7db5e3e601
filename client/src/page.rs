//! Bindings to the JavaScript functions in `web/stompede.js`. Only code that is built for the
//! browser uses them.

// The script accesses only the memory that is passed to it.
#![allow(unsafe_code)]

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    pub(crate) safe fn page_milliseconds() -> f64;
    /// Returns the milliseconds since 1970.
    pub(crate) safe fn page_date() -> f64;
    pub(crate) safe fn page_is_hidden() -> bool;
    /// Opens the file dialog. The file that is chosen arrives as if it had been dropped.
    pub(crate) safe fn page_choose_file();
    pub(crate) safe fn page_random() -> f64;
    pub(crate) safe fn page_is_touch_screen() -> bool;
    pub(crate) safe fn page_is_https() -> bool;

    pub(crate) safe fn page_has_full_screen() -> bool;
    pub(crate) safe fn page_is_full_screen() -> bool;
    pub(crate) safe fn page_set_full_screen(is_on: bool);

    pub(crate) safe fn page_socket_is_opening(socket: u32) -> bool;
    pub(crate) safe fn page_socket_has_opened(socket: u32) -> bool;
    pub(crate) safe fn page_socket_silence(socket: u32) -> f64;
    pub(crate) safe fn page_socket_close(socket: u32, is_farewell: bool);

    /// Returns the HTTP status, -1 until there is one, or 0 if the request has failed.
    pub(crate) safe fn page_request_status(request: u32) -> i32;
    pub(crate) safe fn page_request_end(request: u32);

    /// Returns the sample rate, or 0 if the browser has no sound.
    pub(crate) safe fn page_sound_rate() -> u32;
    pub(crate) safe fn page_sound_frames_wanted() -> usize;

    /// Returns a bit for each button, or -1 if there is no such pad.
    pub(crate) safe fn page_pad_buttons(pad: usize) -> i32;
    pub(crate) safe fn page_pad_axis(pad: usize, axis: usize) -> f32;
    pub(crate) safe fn page_pad_axis_count(pad: usize) -> usize;
    pub(crate) safe fn page_pad_is_standard(pad: usize) -> bool;
    pub(crate) safe fn page_pad_rumble(pad: usize, strong: f32, weak: f32, milliseconds: u32);

    // A function that returns bytes returns their length, or -1 for none. `page_take` then copies
    // them.
    fn page_take(to: *mut u8);
    fn page_link(key: *const u8, length: usize) -> isize;
    fn page_fail(cause: *const u8, length: usize);
    safe fn page_unifont() -> isize;
    safe fn page_field_changes() -> isize;
    fn page_show_fields(fields: *const u8, length: usize);
    safe fn page_tab_state() -> isize;
    fn page_set_tab_state(state: *const u8, length: usize);
    fn page_socket_open(url: *const u8, length: usize) -> u32;
    safe fn page_socket_receive(socket: u32) -> isize;
    safe fn page_socket_end(socket: u32) -> isize;
    safe fn page_socket_last_text(socket: u32) -> isize;
    fn page_socket_send(socket: u32, frame: *const u8, length: usize);
    fn page_request_start(url: *const u8, length: usize, max_bytes: usize) -> u32;
    safe fn page_request_notice(request: u32) -> isize;
    safe fn page_request_body(request: u32) -> isize;
    fn page_sound_play(samples: *const f32, count: usize);
    safe fn page_pad_id(pad: usize) -> isize;
    safe fn page_dropped_name() -> isize;
    safe fn page_take_dropped() -> isize;
    fn page_download(name: *const u8, length: usize, content: *const u8, content_length: usize);
    fn page_copy(text: *const u8, length: usize);
    safe fn page_storage_keys() -> isize;
    fn page_storage_remove(key: *const u8, length: usize);
    fn page_storage_get(key: *const u8, length: usize) -> isize;
    fn page_storage_set(
        key: *const u8,
        length: usize,
        value: *const u8,
        value_length: usize,
    ) -> isize;
}

fn bytes(length: isize) -> Option<Vec<u8>> {
    let mut bytes = vec![0; length.try_into().ok()?];
    unsafe { page_take(bytes.as_mut_ptr()) };
    Some(bytes)
}

fn text(length: isize) -> Option<String> {
    String::from_utf8(bytes(length)?).ok()
}

/// Returns a parameter of the page's URL. `socket` is the address of the room to join at once, if
/// the URL is a link to one. `server` is the address of the server that the URL names or that sent
/// the page, and `replay` is the name of one of its replays. `page` is the URL of a static page.
pub(crate) fn link(key: &str) -> Option<String> {
    text(unsafe { page_link(key.as_ptr(), key.len()) })
}

/// Has the page say that the game cannot start.
pub(crate) fn fail(cause: &str) {
    unsafe { page_fail(cause.as_ptr(), cause.len()) }
}

/// Returns the packed glyphs, which `cargo web` appends to the wasm.
pub(crate) fn unifont() -> Option<Vec<u8>> {
    bytes(page_unifont())
}

/// Returns the edits to the text fields since the last [`show_fields`], as JSON.
pub(crate) fn field_changes() -> String {
    text(page_field_changes()).unwrap_or_default()
}

/// Replaces the page's text fields with those in this JSON list.
pub(crate) fn show_fields(fields: &str) {
    unsafe { page_show_fields(fields.as_ptr(), fields.len()) }
}

/// Returns what [`set_tab_state`] stored in this tab before the page was reloaded.
pub(crate) fn tab_state() -> Option<String> {
    text(page_tab_state())
}

pub(crate) fn set_tab_state(state: &str) {
    unsafe { page_set_tab_state(state.as_ptr(), state.len()) }
}

/// Returns `None` if the browser refuses to try.
pub(crate) fn open_socket(url: &str) -> Option<u32> {
    Some(unsafe { page_socket_open(url.as_ptr(), url.len()) }).filter(|&socket| socket != 0)
}

pub(crate) fn receive(socket: u32) -> Option<Vec<u8>> {
    bytes(page_socket_receive(socket))
}

/// Returns the close reason, once the socket has closed and all its frames have been received.
pub(crate) fn end_of(socket: u32) -> Option<String> {
    text(page_socket_end(socket))
}

/// Returns the last text frame that has arrived.
pub(crate) fn last_text(socket: u32) -> Option<Vec<u8>> {
    bytes(page_socket_last_text(socket))
}

pub(crate) fn send(socket: u32, frame: &[u8]) {
    unsafe { page_socket_send(socket, frame.as_ptr(), frame.len()) }
}

pub(crate) fn start_request(url: &str, max_bytes: usize) -> u32 {
    unsafe { page_request_start(url.as_ptr(), url.len(), max_bytes) }
}

/// Returns the notice in a response's headers, and its body.
pub(crate) fn response(request: u32) -> (Option<Vec<u8>>, Vec<u8>) {
    (bytes(page_request_notice(request)), bytes(page_request_body(request)).unwrap_or_default())
}

/// Queues interleaved stereo samples.
pub(crate) fn play(samples: &[f32]) {
    unsafe { page_sound_play(samples.as_ptr(), samples.len()) }
}

/// Returns the browser's description of a pad's model.
pub(crate) fn pad_id(pad: usize) -> String {
    text(page_pad_id(pad)).unwrap_or_default()
}

/// Returns the name and the content of a file that has been dropped on the page, once.
pub(crate) fn dropped_file() -> Option<(String, Vec<u8>)> {
    Some((text(page_dropped_name())?, bytes(page_take_dropped())?))
}

/// Saves a file in the player's downloads.
pub fn download(name: &str, content: &[u8]) {
    unsafe { page_download(name.as_ptr(), name.len(), content.as_ptr(), content.len()) }
}

/// Puts text on the clipboard.
pub(crate) fn copy(text: &str) {
    unsafe { page_copy(text.as_ptr(), text.len()) }
}

/// Returns the keys in local storage, one on each line.
pub(crate) fn stored_keys() -> String {
    text(page_storage_keys()).unwrap_or_default()
}

pub(crate) fn remove_stored(key: &str) {
    unsafe { page_storage_remove(key.as_ptr(), key.len()) }
}

pub(crate) fn stored(key: &str) -> Option<Vec<u8>> {
    bytes(unsafe { page_storage_get(key.as_ptr(), key.len()) })
}

pub(crate) fn store(key: &str, value: &[u8]) -> Result<(), String> {
    text(unsafe { page_storage_set(key.as_ptr(), key.len(), value.as_ptr(), value.len()) })
        .map_or(Ok(()), Err)
}
