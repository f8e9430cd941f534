//! Whatever a server does, the client says so or tries again.

use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::time::Duration;

use itsutsu_client::{Client, Connection, News, Ticket};
use itsutsu_kit::conformance::damaged;
use itsutsu_kit::{Fault, Options, Rng};
use itsutsu_online::{Hello, LONGEST_REPLY, Link, Player, Setup};
use itsutsu_store::Store;
use tungstenite::Message;

const REPLIES: &str = include_str!("../../online/tests/data/online-replies.jsonl");

fn hear(replies: &str) -> Result<Client, Fault> {
    let mut client = Client::new(Hello::default());
    for line in replies.lines() {
        client.receive(line, Duration::ZERO)?;
        while client.next_news()?.is_some() {}
        client.claim_in(Duration::ZERO);
    }
    Ok(client)
}

#[test]
fn a_reply_against_the_protocol_or_the_rules_is_a_fault() {
    assert_eq!(hear(REPLIES).unwrap().room().unwrap().winner(), Some(Player::GUEST));
    for (sound, unsound) in [
        (r#""number":3"#, r#""number":4"#),
        (r#""move":"h8""#, r#""move":"z99""#),
        (r#""by":0,"act":{"move"#, r#""by":1,"act":{"move"#),
        (r#""by":0,"act":"resign""#, r#""by":9,"act":"resign""#),
        (r#""you":1"#, r#""you":7"#),
        (r#""known":0"#, r#""known":1"#),
        ("gomoku", "chess"),
        ("Aki", r"\u001b[2J"),
        (r#""pong""#, "<html>"),
    ] {
        let fault = hear(&REPLIES.replace(sound, unsound)).err();
        assert_eq!(
            fault.map(|fault| fault.cause.id).as_deref(),
            Some("online-bad-server"),
            "{unsound}"
        );
    }
}

#[test]
fn a_server_that_has_lost_a_move_is_not_believed() {
    let mut client = hear(REPLIES).unwrap();
    client.disconnect();
    let fault = client.receive(REPLIES.lines().next().unwrap(), Duration::ZERO).unwrap_err();
    assert_eq!(fault.cause.id, "online-server-forgot");
}

#[test]
fn damaged_replies_never_panic() {
    let mut rng = Rng::new(1);
    let faults = (0..3000).filter(|_| {
        hear(&String::from_utf8_lossy(&damaged(REPLIES.as_bytes(), &mut rng))).is_err()
    });
    assert!(faults.count() > 1000);
}

#[test]
fn a_line_that_closes_stalls_or_says_too_much_is_given_up_and_opened_again() {
    let servers: [fn(TcpStream) -> Option<TcpStream>; 4] = [
        |_| None,
        |mut stream| stream.write_all(b"HTTP/1.1 502 Bad Gateway\r\n\r\n").ok().and(None),
        |stream| {
            tungstenite::accept(stream)
                .ok()?
                .send(Message::text(" ".repeat(LONGEST_REPLY + 1)))
                .ok()
                .and(None)
        },
        |stream| tungstenite::accept(stream).ok()?.get_ref().try_clone().ok(),
    ];
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let link = Link::fresh(&format!("http://{}", listener.local_addr().unwrap())).unwrap();
    let server =
        std::thread::spawn(move || servers.map(|serve| serve(listener.accept().unwrap().0)));
    let mut connection = Connection::new(link, Hello::default(), Arc::new(|| {}));
    let mut failures = 0;
    while failures < servers.len() {
        match connection.poll().unwrap() {
            Some(News::Unreachable(_)) => failures += 1,
            Some(news) => panic!("{news:?}"),
            None => std::thread::sleep(Duration::from_millis(5)),
        }
    }
    assert!(server.join().unwrap()[3].is_some());
}

#[test]
fn a_link_to_another_server_never_gets_a_room_s_secret() {
    let (store, link) = (Store::in_memory(), Link::fresh("https://example.org").unwrap());
    let own = Ticket::for_host(link.clone(), Setup::new("othello", Options::default()), "Aki");
    own.keep(&store);
    let mut forged = link.for_spectators();
    forged.server = "https://example.net/".to_owned();
    assert_eq!(Ticket::for_link(forged, &store).link, link);
}
