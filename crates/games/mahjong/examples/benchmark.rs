//! Solves random deals on one thread, beside a peer if one is given.
//!
//! `cargo run --release -p itsutsu-mahjong --example benchmark LAYOUT DEALS [PEER…]`
//!
//! The peer is a command. It reads a deal a line, as `x y z kind` for each tile in turn, and answers each
//! with a line of `1` or `0` for solvable or not, and the seconds that its solver took.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use itsutsu_kit::{Formats, Game, Options, Rng, Stop};
use itsutsu_mahjong::{Answer, Mahjong};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Whether a deal is solvable, and the seconds that it took to say so.
type Verdict = (bool, f64);

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [layout, count, peer @ ..] = &arguments[..] else {
        return Err("usage: benchmark LAYOUT DEALS [PEER…]".into());
    };
    let options = Options::default().with("layout", layout).with("random", true);
    let (mut ours, mut deals) = (Vec::new(), String::new());
    for number in 0..count.parse()? {
        let game = deal(&options, number).map_err(|fault| format!("{fault:?}"))?;
        let began = Instant::now();
        let answer = game.solution(&Stop::default());
        ours.push((answer != Answer::Unsolvable, began.elapsed().as_secs_f64()));
        assert_ne!(answer, Answer::Unknown);
        if !peer.is_empty() {
            deals.extend(
                game.tiles()
                    .map(|tile| format!("{} {} ", game.slots()[tile], game.kind(tile).number())),
            );
            deals.push('\n');
        }
    }
    report("ours", &ours);
    if !peer.is_empty() {
        let theirs = ask(peer, deals)?;
        report("peer", &theirs);
        let agreed = ours.iter().zip(&theirs).filter(|(ours, theirs)| ours.0 == theirs.0).count();
        println!("verdicts that differ: {}", ours.len() - agreed);
    }
    Ok(())
}

fn deal(options: &Options, number: u64) -> std::result::Result<Mahjong, itsutsu_kit::Fault> {
    let (facts, _) = Mahjong::generate(options, &mut Rng::numbered(1, number))?;
    Mahjong::new(
        &Mahjong::parse_rules(options)?,
        &facts["id"].as_str().unwrap_or_default().parse()?,
    )
}

fn ask(peer: &[String], deals: String) -> Result<Vec<Verdict>> {
    let mut child = Command::new(&peer[0])
        .args(&peer[1..])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut input = child.stdin.take().ok_or("no pipe")?;
    std::thread::spawn(move || input.write_all(deals.as_bytes()));
    let verdict = |line: &str| {
        let (solvable, seconds) = line.split_once(' ').ok_or("not a verdict")?;
        Ok((solvable == "1", seconds.parse()?))
    };
    String::from_utf8(child.wait_with_output()?.stdout)?.lines().map(verdict).collect()
}

fn report(name: &str, verdicts: &[Verdict]) {
    let mut times: Vec<_> = verdicts.iter().map(|&(_, seconds)| 1000.0 * seconds).collect();
    times.sort_by(f64::total_cmp);
    let count = times.len() as f64;
    let share = verdicts.iter().filter(|(solvable, _)| !solvable).count() as f64 / count;
    println!(
        "{name}: {:.0} deals/s, median {:.3} ms, slowest {:.1} ms, unsolvable {:.3}% ± {:.3}",
        1000.0 * count / times.iter().sum::<f64>(),
        times[times.len() / 2],
        times[times.len() - 1],
        100.0 * share,
        196.0 * (share * (1.0 - share) / count).sqrt()
    );
}
