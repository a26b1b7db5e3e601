//! Fuzzes the receiver of datagrams. An empty record is a frame on the WebSocket.
#![no_main]

use stompede::shared::protocol::datagram::{MAX_DATAGRAM_LEN, PathSetup, Resequencer};
use stompede_fuzz::records;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (mut receiver, mut delivered, mut streamed) = (Resequencer::default(), 0, 0);
    for record in records::split(input) {
        if let Some(setup) = PathSetup::decode(record) {
            assert_eq!(PathSetup::decode(&setup.encode()), Some(setup));
        } else if record.is_empty() {
            streamed += 1;
            delivered += u64::from(receiver.accept_stream_frame());
        } else {
            let _ = receiver.handle_datagram(record);
        }
        while let Some(frame) = receiver.poll_frame() {
            assert!(frame.len() < MAX_DATAGRAM_LEN);
            delivered += 1;
        }
        assert_eq!(delivered, streamed + receiver.stream_lag(), "a frame was lost or repeated");
    }
});
