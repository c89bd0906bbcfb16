//! Puts a maze file's errors and doubts into words, with the options that would set them right. A
//! *doubt* is a guess that was made in reading the file, and a *sign* is what stands for a cell.

use crate::formats::mazes::{Doubt, MAX_SIGNS, Meaning, ReadError, Remedy};

/// The whole message for `error`: what is wrong, and which options would mend it.
pub fn explain(error: &ReadError) -> String {
    match error {
        ReadError::Scenario => format!("{error}, with --from and --to"),
        ReadError::TableOfNumbers => format!(
            "{error}; if they are costs, give --cost numbers, as no other such table is read"
        ),
        ReadError::TooManyValues { found } => format!(
            "this table has over {MAX_SIGNS} different values, and --cost numbers takes only whole \
             numbers from 0 to 99; its signs are {found}"
        ),
        ReadError::NoSuchSign { meaning, sign, found } => {
            let option = match meaning {
                Meaning::Wall => "--wall",
                Meaning::Start => "--start",
                Meaning::Goal => "--goal",
                Meaning::Floor | Meaning::Cost(_) => "--cost",
            };
            format!("{option} names {sign}, which is not in the maze; its signs are {found}")
        }
        ReadError::GivenTwice(_) => {
            format!("--wall, --start, --goal and --cost take different signs, and {error}")
        }
        ReadError::UnclearSigns { may_be_costs, .. } => {
            let cost = if *may_be_costs { "--cost numbers" } else { "--cost SIGN=N" };
            format!(
                "{error}. Say what they mean with --wall SIGNS, --start SIGN, --goal SIGN and {cost}"
            )
        }
        ReadError::NoEnds { found, doubts, .. } => {
            let remark = remark(doubts).map(|remark| format!(" {remark}")).unwrap_or_default();
            format!(
                "{error}; mark the start S and the goal E, leave two gaps in the outer wall, or give \
                 --from X,Y and --to X,Y. Its signs are {found}.{remark}"
            )
        }
        ReadError::ClosedEnd { sign, doubts, .. } => format!("{error}{}", why_closed(sign, doubts)),
        _ => error.to_string(),
    }
}

/// What follows the refusal of a [`ReadError::ClosedEnd`]. It is empty if there are no doubts.
pub fn why_closed(sign: &str, doubts: &[Doubt]) -> String {
    remark(doubts).map(|remark| format!(": that cell is {sign}. {remark}")).unwrap_or_default()
}

/// A sentence for each doubt, on one line. `None` if there are no doubts.
pub fn remark(doubts: &[Doubt]) -> Option<String> {
    let sentence = |doubt: &Doubt| match doubt.remedy {
        Some(remedy) => format!("{}; {}.", doubt.choice, advice(remedy)),
        None => format!("{}.", doubt.choice),
    };
    let sentences: Vec<_> = doubts.iter().map(sentence).collect();
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

fn advice(remedy: Remedy) -> String {
    let advice = match remedy {
        Remedy::Advice(words) => words,
        Remedy::WallSign(' ') => "if that is wrong, give --wall ' '",
        Remedy::WallSign(sign) => &format!("if that is wrong, give --wall {sign}"),
        Remedy::WallSigns => "if that is wrong, give --wall SIGNS",
        Remedy::MoreWallSigns => "if it is wall, give every wall's sign with --wall",
        Remedy::StatedWalls => "give --wall if it differs",
        Remedy::GoalSign(sign) => &format!("if that is wrong, give --goal {sign}"),
        Remedy::EndSigns => "if that is wrong, give --start SIGN and --goal SIGN",
        Remedy::OtherEnds => "give --from and --to for others",
        Remedy::ColouredEnds => "if they mark the ends, give --from and --to",
        Remedy::StatedEnds => "give --from X,Y and --to X,Y to set them, the column first",
        Remedy::SignCosts => "if they differ, give --cost SIGN=N",
        Remedy::NumberOrSignCosts => "if they differ, give --cost numbers or --cost SIGN=N",
        Remedy::ConfirmCosts => "give --cost numbers to say so, and --wall if one is wall",
    };
    advice.to_owned()
}
