//! Every message that the client makes for a player about its connection or about hosting, each with
//! its code in the message catalogue and its English text.

use std::fmt;

use stompede_shared::protocol::Notice;

/// The source of the English catalogue.
pub const ENGLISH_CATALOGUE: &str = include_str!("../locales/en.ftl");

/// A value that holds English text, with the notice from which that text can be translated.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WithNotice<T> {
    /// The text, or a status or a chat line that holds it.
    pub value: T,
    /// `None` if the text can only be shown as it is, such as a player's own words.
    pub notice: Option<Notice>,
}

/// English text, with its notice if it has one.
pub type Text = WithNotice<String>;

impl<T> WithNotice<T> {
    pub(crate) fn untranslated(value: T) -> WithNotice<T> {
        WithNotice { value, notice: None }
    }

    pub(crate) fn map<U>(self, convert: impl FnOnce(T) -> U) -> WithNotice<U> {
        WithNotice { value: convert(self.value), notice: self.notice }
    }
}

impl<T: fmt::Display> fmt::Display for WithNotice<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.value.fmt(f)
    }
}

/// Defines a function for each notice. Its code is `client-` and the function's name with hyphens.
macro_rules! notices {
    ($($name:ident($($arg:ident),*) = $english:expr;)*) => {
        $(
            pub fn $name($($arg: impl fmt::Display),*) -> Text {
                let code = concat!("client-", stringify!($name)).replace('_', "-");
                let notice = Notice::new(&code)$(.text(stringify!($arg), &$arg))*;
                Text { value: format!($english, $($arg = $arg),*), notice: Some(notice) }
            }
        )*

        /// Returns one of each notice, for tests that compare the catalogue with the English here.
        #[cfg(test)]
        pub(crate) fn samples() -> Vec<Text> {
            vec![$($name($(concat!("<", stringify!($arg), ">")),*)),*]
        }
    };
}

macro_rules! with_address_hint {
    ($problem:literal) => {
        concat!(
            $problem,
            "; an address looks like example.org, 192.168.1.5:7660 or host/rooms/CODE"
        )
    };
}

macro_rules! not_a_server {
    ($cause:literal) => {
        concat!("{address} is not a Stompede server (", $cause, "); check the address and the port")
    };
}

notices! {
    // Parsing an address. `code` and `host` come in quotes, here and below.
    address_malformed() = with_address_hint!("this is not an address");
    address_bad_scheme() = with_address_hint!("the scheme is not ws, wss, http or https");
    address_no_host() = with_address_hint!("the host is missing");
    address_bad_port() = with_address_hint!("the port is not 1 to 65535");
    address_has_user() = with_address_hint!("an address holds no user name");
    address_bad_path() = with_address_hint!("the path is not /rooms/CODE");
    address_bad_room(code) = "{code} is not a room code, which is 1 to 32 letters, digits or `-`";

    // Connecting. `cause` is the operating system's or a library's own text.
    system_error(cause) = "{cause}";
    unknown_host(host) = "no machine is called {host}; check the address";
    connection_refused(address) = "nothing is listening at {address}; is the server running?";
    connect_timed_out(address) =
        "{address} does not answer; check the address, and the host's firewall";
    unreachable(address, cause) = "{address} cannot be reached ({cause})";
    connect_crashed() = "the attempt crashed";
    down_or_full(address) = "the server at {address} is down or full";
    needs_wss(address) = "a page on https may join only wss:// addresses, and {address} is ws://; \
        ask its host for one, or open http://{address} in a new tab";
    down_or_closed_to_pages(address) = "{address} is down, or does not answer this page";
    bad_gateway(address) = "the proxy at {address} cannot reach its server; is that running?";
    tls_unsupported() = "this build has no TLS, which wss:// and https:// need";
    tls_bad_host(host, cause) = "{host}: {cause}";
    tls_untrusted(address, cause) = "the certificate of {address} is not trusted ({cause}); its \
        host must get one that is, or give you a file for SSL_CERT_FILE";
    tls_failed(address, cause) =
        "{address} does not speak TLS ({cause}); try ws:// in place of wss://";
    handshake_failed(address, cause) = not_a_server!("{cause}");
    handshake_timed_out(address) = not_a_server!("it does not answer");
    not_http(address) = not_a_server!("it does not speak HTTP");
    bad_http_status(address, status) = not_a_server!("HTTP status {status}");
    no_room_list(address) = not_a_server!("it has no list of rooms");

    // Invite codes. No message repeats the code.
    invite_cut() = "this invite code is incomplete; copy all of it";
    invite_mistyped() = "this invite code has a mistake in it; copy and paste it again";
    invite_too_new() = "this invite code is from a later Stompede; update yours";
    invite_unsupported() =
        "this build cannot use invite codes; they need the desktop game with its quic feature";
    invite_host_gone() =
        "the host of this invite code does not answer; their game may have ended, so ask for a \
        new code";
    invite_host_not_direct() =
        "the host of this invite code does not answer; their game may have ended, or be out \
        of reach without a relay";

    // Hosting.
    no_levels() = "there are no levels";
    port_in_use(port) = "cannot listen on port {port}: it is in use, perhaps by another Stompede";
    port_unusable(port, cause) = "cannot listen on port {port}: {cause}";
    listen_address_in_use(address) =
        "cannot listen on {address}: it is in use, perhaps by another Stompede";
    listen_address_unknown(address) = "cannot listen on {address}: this machine has no such address";
    listen_address_unusable(address, cause) = "cannot listen on {address}: {cause}";
    file_unwritable(path, cause) = "cannot write {path}: {cause}";
    storage_full() = "the browser's storage is full; export some of My levels, and delete them";
    invite_failed(cause) = "cannot make an invite code: {cause}";

    // Finding servers.
    room_list_unsupported() = "a browser cannot list rooms";
    search_unsupported() = "a browser does not allow it";

    // Losing a connection.
    connection_lost() = "the connection to the server broke off";
    server_silent() = "the server has gone silent";
    server_timed_out() = "the server has not answered for 10 s";
    message_too_large() = "the server sent a message that is too large";
    protocol_error(error) = "the server sent a {error}";

    // Lines in the chat.
    chat_not_sent(text) = "Not sent: {text}";
    chat_unconfirmed(text) = "Not sent, or not confirmed: {text}";
    edits_lost() = "Your last edits did not reach the server, and no longer fit its level";
    seat_lost() = "The server no longer had your seat. You have a new one, without your score";
    room_unlocked() = "This room has lost its password, so anyone can join";
    own_password_lost() = "The password that you set for this room is gone";
}

#[cfg(test)]
mod tests {
    use stompede_shared::protocol::NoticeArg;

    use super::*;

    #[test]
    fn a_notice_has_its_code_its_arguments_and_its_english() {
        let notice =
            Notice::new("client-bad-http-status").text("address", "a:1").text("status", 404);
        let english =
            "a:1 is not a Stompede server (HTTP status 404); check the address and the port";
        assert_eq!(
            bad_http_status("a:1", 404),
            Text { value: english.into(), notice: Some(notice) }
        );
    }

    #[test]
    fn the_english_of_every_notice_shows_all_of_its_arguments() {
        for Text { value, notice } in samples() {
            for (name, arg) in notice.unwrap().args {
                assert!(matches!(arg, NoticeArg::Text(text) if value.contains(&text)), "{name}");
            }
        }
    }
}
