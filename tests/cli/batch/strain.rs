//! Lines that are too much, and connections that break.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::thread;

use super::{digest, request};
use crate::common::Server;
use crate::run::{stonewise, wait};

#[cfg(target_os = "linux")]
#[test]
fn refusing_a_long_line_takes_little_more_memory_than_the_line() {
    let mut child = stonewise("batch").spawn();
    let (mut stdin, mut results) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (start, element, expected) in [
        (r#"{"game": {"take_left": {"values": ["#, "1,", "1:ROW_TOO_LONG"),
        (r#"{"moves": ["#, "{},", "2:LIST_TOO_LONG"),
        (r#"{"game": "take-left", "moves": ["#, "1,", "3:LIST_TOO_LONG"),
    ] {
        writeln!(stdin, "{start}{}", element.repeat((40 << 20) / element.len())).unwrap();
        assert_eq!(digest(&results.next().unwrap().unwrap()), [expected]);
    }
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let peak_kib: u64 = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap();
    assert!(peak_kib < 160 << 10, "{peak_kib} KiB");

    write!(stdin, "{}\n{}", "x".repeat(129 << 20), request(5)).unwrap();
    drop(stdin);
    assert_eq!(digest(&results.map(|line| line.unwrap() + "\n").collect::<String>()), ["4:REQUEST_TOO_LARGE", "5:5"]);
    assert_eq!(wait(child).status, Some(4));
}

/// The URL of a relay to `server`, which cuts its nth connection after `cuts[n]` bytes of replies.
fn breaking_relay(server: &Server, cuts: &'static [u64]) -> String {
    let (listener, address) = (TcpListener::bind("127.0.0.1:0").unwrap(), server.address.clone());
    let url = format!("http://{}", listener.local_addr().unwrap());
    let pipe = |from: TcpStream, mut to: TcpStream, limit| {
        thread::spawn(move || io::copy(&mut from.take(limit), &mut to).and(to.shutdown(Shutdown::Both)));
    };
    thread::spawn(move || {
        for (index, client) in listener.incoming().flatten().enumerate() {
            let server = TcpStream::connect(&address).unwrap();
            pipe(client.try_clone().unwrap(), server.try_clone().unwrap(), u64::MAX);
            pipe(server, client, cuts.get(index).copied().unwrap_or(u64::MAX));
        }
    });
    url
}

#[test]
fn a_broken_call_is_carried_on_without_losing_or_repeating_a_line() {
    let (server, input) = (Server::start(&[]), format!("{:?}\n", Vec::from_iter(0..60)).repeat(100));
    for method in ["solve", "explain"] {
        let command = format!("batch --game take-left --method {method}");
        let url = breaking_relay(&server, &[0, 1_000, 200_000]);
        let relayed = stonewise(&command).args(&["--server", &url]).feed(&input);
        assert_eq!(relayed.status, Some(0), "{}", relayed.stderr);
        assert!(relayed.stdout == stonewise(&command).feed(&input).success());
    }
}
