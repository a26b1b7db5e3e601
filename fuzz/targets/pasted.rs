//! Fuzzes what players paste or type: level codes, seeds, addresses and, with the feature `invites`,
//! invite codes. A fuzzer cannot guess a checksum, so its build does not verify those of the codes.
#![no_main]

use stompede::client::Address;
use stompede::shared::editing::LevelCode;
use stompede::shared::generator::{Date, Seed};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(code) = LevelCode::find(text) {
        assert_eq!(LevelCode::find(&code.to_string()).as_ref(), Ok(&code));
        std::hint::black_box((code.document().is_ok(), code.reading().is_ok()));
    }
    if let Some(Ok(seed)) = Seed::parse(text, Date::from_unix_seconds(0)) {
        assert_eq!(Seed::of_level(&seed.to_string()), Some(seed));
    }
    // An invite's address is not shown as a URL.
    if let Ok(address) = text.parse::<Address>()
        && address.to_string().starts_with("ws")
    {
        assert_eq!(address.to_string().parse(), Ok(address));
    }
});
