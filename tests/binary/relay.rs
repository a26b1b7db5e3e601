//! One forwarded TCP port, as a router has, whose connections can be left half open.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::thread;

use crate::peer::dial_from;

pub(crate) struct Relay {
    pub(crate) address: String,
    state: Arc<Mutex<State>>,
}

struct State {
    server: String,
    /// Of the connections so far.
    is_cut: Arc<AtomicBool>,
    /// So that neither end of a cut one is told.
    kept: Vec<TcpStream>,
}

impl Relay {
    /// The server sees its connections come from 127.0.0.`last`.
    pub(crate) fn to(server: &str, last: u8) -> Relay {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let state = Arc::new(Mutex::new(State {
            server: server.into(),
            is_cut: Arc::default(),
            kept: Vec::new(),
        }));
        let relay =
            Relay { address: listener.local_addr().unwrap().to_string(), state: state.clone() };
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let mut state = state.lock().unwrap();
                let Ok(far) = dial_from(last, &state.server) else { continue };
                for (from, to) in [(&near, &far), (&far, &near)] {
                    let (from, to, is_cut) =
                        (from.try_clone().unwrap(), to.try_clone().unwrap(), state.is_cut.clone());
                    thread::spawn(move || carry(from, to, &is_cut));
                }
                state.kept.extend([near, far]);
            }
        });
        relay
    }

    pub(crate) fn cut(&self) {
        std::mem::take(&mut self.state.lock().unwrap().is_cut).store(true, SeqCst);
    }

    pub(crate) fn lead_to(&self, server: &str) {
        self.state.lock().unwrap().server = server.into();
    }
}

fn carry(mut from: TcpStream, mut to: TcpStream, is_cut: &AtomicBool) {
    let (mut bytes, _) = ([0; 4_096], to.set_nodelay(true));
    while let Ok(count @ 1..) = from.read(&mut bytes) {
        if is_cut.load(SeqCst) || to.write_all(&bytes[..count]).is_err() {
            break;
        }
    }
    if !is_cut.load(SeqCst) {
        let _ = to.shutdown(Shutdown::Write);
    }
}
