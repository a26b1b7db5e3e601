//! A byte stream that its room polls once a tick, instead of being woken by it.
//!
//! An input is not used before the next tick anyway, so readiness events would only cost wake-ups.
//! After the hello, a TCP stream is deregistered from tokio's reactor, and `Pending` no longer
//! schedules a wake-up.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::pin::Pin;
use std::task::{Context, Poll, ready};

#[cfg(feature = "quic")]
use stompede_quic::InviteStream;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

use super::send_buffer::SendBuffer;

/// The limit on what is read from one client in a tick. The rest of a flood waits in the kernel,
/// and then at the sender. A normal client sends about 15 bytes a tick.
const MAX_BYTES_PER_TICK: usize = 4 << 10;
/// The limit on what is read before the hello. A client that sends more is left to time out.
const MAX_BYTES_BEFORE_HELLO: usize = 32 << 10;

pub(crate) enum Stream {
    Registered(tokio::net::TcpStream),
    Polled(TcpStream),
    /// Deregistering it failed.
    Lost,
    /// An invited guest's QUIC stream, which its endpoint's task fills and drains.
    #[cfg(feature = "quic")]
    Invited(Box<InviteStream>),
}

impl From<tokio::net::TcpStream> for Stream {
    fn from(stream: tokio::net::TcpStream) -> Stream {
        Stream::Registered(stream)
    }
}

#[cfg(feature = "quic")]
impl From<InviteStream> for Stream {
    fn from(stream: InviteStream) -> Stream {
        Stream::Invited(stream.into())
    }
}

pub(super) struct PolledStream {
    stream: Stream,
    read_budget: usize,
    pub(super) unsent: SendBuffer,
    pub(super) traffic: Traffic,
}

/// Byte counts, including WebSocket framing.
#[derive(Clone, Copy, Default)]
pub(crate) struct Traffic {
    pub(crate) received: u64,
    pub(crate) sent: u64,
}

impl std::ops::AddAssign for Traffic {
    fn add_assign(&mut self, more: Traffic) {
        self.received += more.received;
        self.sent += more.sent;
    }
}

impl PolledStream {
    pub(super) fn new(stream: Stream) -> io::Result<PolledStream> {
        if let Stream::Registered(stream) = &stream {
            stream.set_nodelay(true)?;
        }
        Ok(PolledStream {
            stream,
            read_budget: MAX_BYTES_BEFORE_HELLO,
            unsent: SendBuffer::default(),
            traffic: Traffic::default(),
        })
    }

    /// The datagrams of the QUIC connection that carries the stream, if one does.
    pub(super) fn datagrams(&self) -> Option<super::Datagrams> {
        match &self.stream {
            #[cfg(feature = "quic")]
            Stream::Invited(stream) => Some(stream.datagrams()),
            _ => None,
        }
    }

    pub(super) fn deregister(&mut self) {
        self.stream = match std::mem::replace(&mut self.stream, Stream::Lost) {
            Stream::Registered(stream) => stream.into_std().map_or(Stream::Lost, Stream::Polled),
            stream => stream,
        };
    }

    pub(super) fn begin_tick(&mut self) {
        self.read_budget = MAX_BYTES_PER_TICK;
    }

    /// Shuts down the sending side, and discards what the peer still sends. Returns true once the
    /// peer has closed its side.
    ///
    /// Closing with unread bytes would reset the connection, and the peer could lose our last
    /// frames.
    pub(super) fn half_close(&mut self) -> bool {
        let stream: &mut dyn Read = match &mut self.stream {
            Stream::Polled(stream) => {
                let _ = stream.shutdown(Shutdown::Write);
                stream
            }
            #[cfg(feature = "quic")]
            Stream::Invited(stream) => {
                stream.finish();
                stream
            }
            Stream::Registered(_) | Stream::Lost => return true,
        };
        let mut rest = stream.take(16 * MAX_BYTES_PER_TICK as u64);
        match io::copy(&mut rest, &mut io::sink()) {
            Ok(_) => rest.limit() > 0,
            Err(error) => error.kind() != io::ErrorKind::WouldBlock,
        }
    }
}

fn to_poll<T>(result: io::Result<T>) -> Poll<io::Result<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::WouldBlock => Poll::Pending,
        result => Poll::Ready(result),
    }
}

impl AsyncRead for PolledStream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        if self.read_budget == 0 {
            return Poll::Pending;
        }
        let (wanted, before) = (buffer.remaining().min(self.read_budget), buffer.filled().len());
        let is_empty = match &mut self.stream {
            Stream::Registered(stream) => {
                ready!(Pin::new(stream).poll_read(context, buffer))?;
                false
            }
            Stream::Polled(stream) => {
                let count = ready!(to_poll(stream.read(buffer.initialize_unfilled_to(wanted))))?;
                buffer.advance(count);
                // A short read means that the socket is empty, which saves a system call.
                count < wanted
            }
            Stream::Lost => true,
            #[cfg(feature = "quic")]
            Stream::Invited(stream) => {
                ready!(Pin::new(stream).poll_read(context, buffer))?;
                false
            }
        };
        let count = buffer.filled().len() - before;
        self.traffic.received += count as u64;
        self.read_budget = if is_empty { 0 } else { self.read_budget.saturating_sub(count) };
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for PolledStream {
    /// Takes all of the bytes, so that no data frame can come into the middle of a control frame. It
    /// also tries to send them, since tungstenite does not flush after its reply to a close.
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.unsent.push_bytes(bytes);
        let _ = self.poll_flush(context)?;
        Poll::Ready(Ok(bytes.len()))
    }

    fn poll_flush(self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        let PolledStream { stream, unsent, traffic, .. } = self.get_mut();
        unsent.poll_drain(|bytes| {
            let count = ready!(match stream {
                Stream::Registered(stream) => Pin::new(stream).poll_write(context, bytes),
                Stream::Polled(stream) => to_poll(stream.write(bytes)),
                Stream::Lost => Poll::Ready(Err(io::ErrorKind::NotConnected.into())),
                #[cfg(feature = "quic")]
                Stream::Invited(stream) => Pin::new(stream).poll_write(context, bytes),
            })?;
            traffic.sent += count as u64;
            Poll::Ready(Ok(count))
        })
    }

    /// [`PolledStream::half_close`] does this.
    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
