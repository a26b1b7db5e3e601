//! Fuzzes the reader of the progress file.
#![no_main]

use stompede::client::progress::Progress;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Ok(progress) = Progress::default().read(input) else { return };
    let again = progress.read(&progress.to_bytes()).unwrap();
    assert!(again.levels().eq(progress.levels()));
    for (key, _) in progress.levels() {
        std::hint::black_box((key.name(), progress.medal(key)));
    }
    std::hint::black_box(progress.gem_count());
});
