//! Single slips: one wrong entry in a board that was typed in.

use std::fmt;

use super::rules::MistakenRules;
use crate::game::board::{INNER_22, INNER_25, INNER_26, OUTER_20};
use crate::game::{Cell, Roll, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    /// `to` is `None` where the move is refused.
    WrongLanding {
        from: Cell,
        roll: Roll,
        to: Option<Cell>,
    },
    MergedCells(Cell, Cell),
    UnguardedCell(Cell),
    WrongPoints {
        cell: Cell,
        points: Score,
    },
}

/// What all slips of one kind have in common.
pub(crate) struct Kind {
    pub id: &'static str,
    pub wrong_rule: &'static str,
    pub right_rule: &'static str,
    pub fix: &'static str,
    pub example: Slip,
}

pub(crate) static KINDS: [Kind; 4] = [
    Kind {
        id: "wrong-landing",
        wrong_rule: "One roll from one cell lands on the wrong cell, or is refused.",
        right_rule: "Every roll follows the arrows, one cell a step.",
        fix: "Compare your table with `yut board --table`, or derive it from `next[]` in a loop.",
        example: Slip::WrongLanding {
            from: Cell::at(INNER_22),
            roll: Roll::ALL[4],
            to: Some(Cell::START),
        },
    },
    Kind {
        id: "merged-cells",
        wrong_rule: "Two different cells block each other.",
        right_rule: "Only a piece on the very cell where a move ends blocks it.",
        fix: "Look for two cells that share an id, or an index into `occupied[]`.",
        example: Slip::MergedCells(Cell::at(OUTER_20), Cell::at(INNER_22)),
    },
    Kind {
        id: "unguarded-cell",
        wrong_rule: "One cell never blocks.",
        right_rule: "Every cell but start and goal holds one piece.",
        fix: "Check the range of your test for a blocked move: only goal is exempt.",
        example: Slip::UnguardedCell(Cell::at(INNER_25)),
    },
    Kind {
        id: "wrong-points",
        wrong_rule: "One cell has another number.",
        right_rule: "A move scores the number on the cell where it ends, and goal scores 0.",
        fix: "Compare your `points[]` with `yut board`.",
        example: Slip::WrongPoints { cell: Cell::at(INNER_26), points: 29 },
    },
];

impl Slip {
    /// Every slip, with each cell's points one up and one down.
    pub(crate) fn all() -> Vec<Self> {
        let mut slips = Vec::new();
        for from in Cell::all().filter(|&cell| cell != Cell::GOAL) {
            for roll in Roll::ALL {
                let wrong = Cell::all().filter(|&to| to != from.landing(roll));
                let landings = std::iter::once(None).chain(wrong.map(Some));
                slips.extend(landings.map(|to| Self::WrongLanding { from, roll, to }));
            }
        }
        for (earlier, a) in Cell::scoring().enumerate() {
            slips.extend(Cell::scoring().skip(earlier + 1).map(|b| Self::MergedCells(a, b)));
        }
        slips.extend(Cell::scoring().map(Self::UnguardedCell));
        for cell in Cell::scoring() {
            let right = cell.points().cast_signed();
            slips.extend([right - 1, right + 1].map(|points| Self::WrongPoints { cell, points }));
        }
        slips
    }

    pub(crate) fn kind(self) -> &'static Kind {
        &KINDS[match self {
            Self::WrongLanding { .. } => 0,
            Self::MergedCells(..) => 1,
            Self::UnguardedCell(_) => 2,
            Self::WrongPoints { .. } => 3,
        }]
    }

    pub(crate) fn rules(self) -> MistakenRules {
        MistakenRules::edited(|rules| match self {
            Self::WrongLanding { from, roll, to } => rules.set_landing(from, roll, to),
            Self::MergedCells(a, b) => rules.merge(a, b),
            Self::UnguardedCell(cell) => rules.unguard(cell),
            Self::WrongPoints { cell, points } => rules.set_points(cell, points),
        })
    }

    pub(crate) fn right_rule(self) -> String {
        match self {
            Self::WrongLanding { from, roll, .. } => {
                format!("A {roll} from {from} lands on {}.", from.landing(roll))
            }
            Self::WrongPoints { cell, .. } => format!("A move to {cell} scores {}.", cell.points()),
            _ => self.kind().right_rule.to_owned(),
        }
    }
}

/// The wrong rule, as a sentence.
impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongLanding { from, roll, to: Some(to) } => {
                write!(f, "A {roll} from {from} lands on {to}.")
            }
            Self::WrongLanding { from, roll, to: None } => {
                write!(f, "A {roll} from {from} is refused.")
            }
            Self::MergedCells(a, b) => write!(f, "Pieces on {a} and {b} block each other."),
            Self::UnguardedCell(cell) => write!(f, "Pieces may share {cell}."),
            Self::WrongPoints { cell, points } => write!(f, "A move to {cell} scores {points}."),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::catalogue::game;
    use super::*;
    use crate::game::board::OUTER_30;
    use crate::solver::memo;

    #[test]
    fn each_kind_has_the_known_number_of_slips() {
        let slips = Slip::all();
        let counts = KINDS
            .each_ref()
            .map(|kind| slips.iter().filter(|slip| slip.kind().id == kind.id).count());
        assert_eq!(counts, [5280, 465, 31, 62]);
    }

    #[test]
    fn slips_seen_in_real_programs_give_their_answers() {
        for (from, roll, to, digits, right, wrong) in [
            (INNER_22, 5, Some(Cell::START), b"3421135535", 200, 196),
            (OUTER_30, 3, None, b"2343233345", 204, 202),
        ] {
            let slip =
                Slip::WrongLanding { from: Cell::at(from), roll: Roll::new(roll).unwrap(), to };
            assert_eq!(memo::solve(&game(digits)).score(), right);
            assert_eq!(crate::mistakes::search::answer(&slip.rules(), &game(digits)), wrong);
        }
    }
}
