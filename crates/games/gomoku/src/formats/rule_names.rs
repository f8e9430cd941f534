//! The rules that another program's file was played under. It may name them, name only an opening rule
//! that goes with them, or say nothing. Its opening's stones are read, but not its choices.

use itsutsu_kit::text::{excerpt, normalise};
use itsutsu_kit::{Concession, Fault, Game, Message, Named, Options, Record, Side, fault, say};

use crate::rules::Opening;
use crate::{Gomoku, RuleSet, Rules};

/// Other games with the same stones.
const NOT_PLAYED: [&str; 8] =
    ["caro", "pente", "keryo", "ninuki", "二抜き", "connect6", "connect 6", "六子"];
/// Parts of names, in the order in which they are tried: Free Renju is renju, and Freestyle Swap2 freestyle.
const NAMES: [(RuleSet, &[&str]); 3] = [
    (
        RuleSet::Renju,
        &[
            "renju",
            "sakata",
            "soosorv",
            "soosyrv",
            "soosõrv",
            "taraguchi",
            "tarannikov",
            "yamaguchi",
            "連珠",
            "连珠",
            "有禁",
            "坂田",
            "山口",
            "索索夫",
            "五手两打",
            "렌주",
            "рэндзю",
            "рендзю",
        ],
    ),
    (
        RuleSet::Freestyle,
        &["freestyle", "free style", "free-style", "fastgame", "无禁", "無禁", "フリー"],
    ),
    (RuleSet::Standard, &["standard", "exact", "swap", "标准", "標準", "五目のみ"]),
];

/// The rule set that `name` stands for, if it is known. Another game's is a fault.
pub fn rule_set(name: &str) -> Result<Option<RuleSet>, Fault> {
    let lower = normalise(name).trim().to_lowercase();
    let has_word = |word: &str| lower.split(|c: char| !c.is_alphabetic()).any(|own| own == word);
    // The numbers are Gomocup's.
    if ["8", "9"].contains(&lower.as_str()) || NOT_PLAYED.iter().any(|part| lower.contains(part)) {
        return Err(fault!("skipped-kind", kind = excerpt(name.trim())));
    }
    let by_part = NAMES.iter().find(|(_, parts)| parts.iter().any(|part| lower.contains(part)));
    Ok(match lower.as_str() {
        "0" => Some(RuleSet::Freestyle),
        "1" => Some(RuleSet::Standard),
        "4" => Some(RuleSet::Renju),
        _ if has_word("rif") => Some(RuleSet::Renju),
        _ => {
            by_part.map(|(rule_set, _)| *rule_set).or(has_word("pro").then_some(RuleSet::Standard))
        }
    })
}

/// What a file says of its rules.
#[derive(Default)]
pub struct Stated {
    pub size: Option<usize>,
    pub name: Option<String>,
    /// What its origin suggests, for where it names no rules that we know.
    pub likely: Option<RuleSet>,
}

impl Stated {
    /// Reads a game under the rules that `options` give, or else the file. Failing both, the likeliest under
    /// which it can be played are taken, and the record remarks on any doubt.
    pub fn read(
        &self,
        options: &Options,
        read: impl Fn(Rules) -> Result<Record<Gomoku>, Fault>,
    ) -> Result<Record<Gomoku>, Fault> {
        let mut rules = Rules { opening: Opening::Free, ..Gomoku::parse_rules(options)? };
        if let Some(size) = self.size {
            rules.size =
                Rules::check_size(size).map_err(|_| fault!("skipped-size", size = size))?;
        }
        if options.get("rules").is_some() {
            return read(rules);
        }
        // Renju is never begun by White, and a start says for itself who is to move.
        let under = |rule_set| {
            let first = if rule_set == RuleSet::Renju { Side::Black } else { rules.first };
            read(Rules { rule_set, first, ..rules })
        };
        let name = self.name.as_deref().filter(|name| !["", "?"].contains(&name.trim()));
        if let Some(named) = name.map(rule_set).transpose()?.flatten() {
            return under(named);
        }
        let likely = self.likely.unwrap_or(rules.rule_set);
        let mut record = match under(likely) {
            Ok(record) => record,
            // Play went on after an overline, or has a pass or a forbidden point.
            Err(fault) => {
                let mut others = RuleSet::ALL.iter().filter(|&&other| other != likely);
                others.find_map(|&other| under(other).ok()).ok_or(fault)?
            }
        };
        let taken = record.rules().rule_set;
        let rules = Message::new(format!("gomoku-rules-{}", taken.name()));
        if let Some(name) = name {
            record.add_remark(say!(
                "remark-unknown-rules",
                name = excerpt(name.trim()),
                rules = rules
            ));
        } else if taken != likely {
            record.add_remark(say!("remark-rules-by-moves", rules = rules));
        }
        Ok(record)
    }
}

/// A referee lets Black play a forbidden point, and lose by it. Here it cannot be played, so a game of
/// `count` moves that ends with one is lost by forfeit, unless the file says that Black is the `winner`.
pub fn excuse_last_foul(
    record: &mut Record<Gomoku>,
    played: Result<(), Fault>,
    count: usize,
    winner: Option<Side>,
) -> Result<(), Fault> {
    let Err(fault) = played else { return Ok(()) };
    let is_last_foul = fault.cause.id == "gomoku-forbidden" && fault.move_number == Some(count);
    if !is_last_foul || winner == Some(Side::Black) {
        return Err(fault);
    }
    record.concede(Side::Black, Concession::Forfeit);
    record.add_remark(say!("remark-foul", cause = fault.cause));
    Ok(())
}
