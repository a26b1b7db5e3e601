//! The byte stream between a host and a guest, which behaves like a TCP connection.

use std::future::poll_fn;
use std::io::{self, ErrorKind, Read, Write};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use iroh::endpoint::{Connection, RecvStream, SendStream};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::runtime::Handle;
use tokio::time::timeout;

use crate::datagrams::Datagrams;

/// How long a dropped stream's last bytes get to be acknowledged.
pub(super) const LINGER: Duration = Duration::from_secs(1);

/// The one bidirectional stream of a QUIC connection. Dropping it closes the connection, once the
/// peer has what was written.
///
/// [`Read`] and [`Write`] are for a caller that has no runtime.
pub struct InviteStream {
    connection: Connection,
    send: SendStream,
    receive: RecvStream,
    /// How long [`Read`] and [`Write`] wait before they fail with `WouldBlock`.
    blocking_time: Duration,
    runtime: Handle,
    /// The endpoint stays open for as long as this is held.
    endpoint_guard: Arc<dyn Send + Sync>,
}

impl InviteStream {
    pub(super) fn new(
        connection: Connection,
        (send, receive): (SendStream, RecvStream),
        endpoint_guard: Arc<dyn Send + Sync>,
    ) -> InviteStream {
        let (blocking_time, runtime) = (Duration::ZERO, Handle::current());
        InviteStream { connection, send, receive, blocking_time, runtime, endpoint_guard }
    }

    /// Sets how long [`Read`] and [`Write`] may block. At first they do not.
    pub fn set_blocking_time(&mut self, time: Duration) {
        self.blocking_time = time;
    }

    /// Returns the datagrams of the stream's connection.
    pub fn datagrams(&self) -> Datagrams {
        Datagrams::on(self.connection.clone())
    }

    /// Shuts down the sending side.
    pub fn finish(&mut self) {
        let _ = self.send.finish();
    }

    fn block_on<T>(
        &mut self,
        mut poll: impl FnMut(Pin<&mut Self>, &mut Context) -> Poll<io::Result<T>>,
    ) -> io::Result<T> {
        match poll(Pin::new(self), &mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => result,
            Poll::Pending if self.blocking_time.is_zero() => Err(ErrorKind::WouldBlock.into()),
            Poll::Pending => {
                let (runtime, time) = (self.runtime.clone(), self.blocking_time);
                let ready = poll_fn(|context| poll(Pin::new(self), context));
                let result = runtime.block_on(async { timeout(time, ready).await });
                result.unwrap_or_else(|_| Err(ErrorKind::WouldBlock.into()))
            }
        }
    }
}

impl Drop for InviteStream {
    fn drop(&mut self) {
        self.finish();
        let (connection, guard) = (self.connection.clone(), self.endpoint_guard.clone());
        let acknowledged = self.send.stopped();
        self.runtime.spawn(async move {
            let _ = timeout(LINGER, acknowledged).await;
            connection.close(0u8.into(), b"");
            drop(guard);
        });
    }
}

impl AsyncRead for InviteStream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        AsyncRead::poll_read(Pin::new(&mut self.receive), context, buffer)
    }
}

impl AsyncWrite for InviteStream {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        AsyncWrite::poll_write(Pin::new(&mut self.send), context, bytes)
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        self.finish();
        Poll::Ready(Ok(()))
    }
}

impl Read for InviteStream {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let mut buffer = ReadBuf::new(bytes);
        self.block_on(|stream, context| stream.poll_read(context, &mut buffer))?;
        Ok(buffer.filled().len())
    }
}

impl Write for InviteStream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.block_on(|stream, context| stream.poll_write(context, bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
