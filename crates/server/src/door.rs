//! Accepts connections. Those that are only HTTP are limited in number and in time, so they cannot crowd out games.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

/// Connections that have not become a game's socket. More wait their turn.
const MOST_VISITORS: usize = 256;
/// For a request's head to arrive, and for all that one such connection does.
const HEAD_TIME: Duration = Duration::from_secs(10);
const VISIT_TIME: Duration = Duration::from_secs(300);
const LONGEST_HEAD: usize = 16 << 10;

/// Asks the system for enough open files, and returns how many of `sockets` it allows.
pub fn make_room_for(sockets: usize) -> usize {
    // A visitor may have a file of the site open too.
    let besides = 2 * MOST_VISITORS + 64;
    let wanted = (sockets + besides) as u64;
    let allowed = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted).min(wanted);
    (allowed as usize).saturating_sub(besides).max(sockets.min(32))
}

pub async fn admit(listener: TcpListener, routes: Router) {
    let visitors = Arc::new(Semaphore::new(MOST_VISITORS));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_TIME).max_buf_size(LONGEST_HEAD);
    while let Ok(permit) = visitors.clone().acquire_owned().await {
        let stream = match listener.accept().await {
            Ok((stream, _)) => stream,
            Err(error) => {
                eprintln!("itsutsu: a connection was not accepted: {error}");
                sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        // A move is a small packet, and must not wait for company.
        stream.set_nodelay(true).ok();
        let service = TowerToHyperService::new(routes.clone());
        let visit = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
        tokio::spawn(async move {
            timeout(VISIT_TIME, visit).await.ok();
            drop(permit);
        });
    }
}
