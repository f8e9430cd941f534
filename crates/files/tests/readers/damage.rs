//! Seeded damage to each sample: what the fuzzer does at length, in brief.

use itsutsu_catalog::{Visitor, visit};
use itsutsu_kit::conformance::{check_item, damaged};
use itsutsu_kit::{Formats, Item, Rng, Save};

use crate::{all_samples, counting, samples, show};

const TRIES: usize = 400;

#[test]
fn a_damaged_file_is_refused_or_gives_games_that_can_be_written_and_read_back() {
    let mut rng = Rng::new(1);
    for sample in samples() {
        let mut refused = 0;
        for _ in 0..TRIES {
            let read = show(sample.game, &sample.name, &damaged(&sample.bytes, &mut rng));
            assert!(!read.is_empty(), "{}: neither a game nor a fault", sample.name);
            refused += usize::from(read.iter().any(Result::is_err));
        }
        assert!((1..TRIES).contains(&refused), "{}: {refused} refused", sample.name);
    }
}

#[test]
fn no_damage_loses_a_move_in_silence() {
    struct Counts<'a>(&'a str, &'a str);

    impl Visitor for Counts<'_> {
        type Output = ();

        fn visit<G: Formats>(self) {
            counting::check::<G>(self.0, self.1);
        }
    }

    let mut rng = Rng::new(3);
    for sample in samples().filter(|sample| sample.text().is_some()) {
        let target = sample.name.split('.').next().unwrap();
        for _ in 0..2 * TRIES {
            let text = String::from_utf8_lossy(&damaged(&sample.bytes, &mut rng)).into_owned();
            visit(sample.game, Counts(target, &text));
        }
    }
}

#[test]
fn a_damaged_save_is_refused_or_is_a_legal_game() {
    struct Opens<'a>(&'a Save);

    impl Visitor for Opens<'_> {
        type Output = bool;

        fn visit<G: Formats>(self) -> bool {
            self.0.record::<G>().map(|record| check_item(&Item::Game(record.whole()))).is_ok()
        }
    }

    let mut rng = Rng::new(2);
    for sample in all_samples().iter().filter(|sample| sample.name.starts_with("save.")) {
        let opens = |bytes: &[u8]| {
            let save = Save::from_json(&String::from_utf8_lossy(bytes));
            save.is_ok_and(|save| visit(sample.game, Opens(&save)).unwrap())
        };
        let opened = (0..4 * TRIES).filter(|_| opens(&damaged(&sample.bytes, &mut rng))).count();
        assert!(opens(&sample.bytes) && (1..2 * TRIES).contains(&opened), "{}", sample.name);
    }
}
