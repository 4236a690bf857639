//! What a cause in a report predicts that the program prints.

use dice_yut::{Cell, Roll};
use dice_yut_mistakes::Game;
use dice_yut_mistakes::hypothesis::{Hypothesis, Part};
use dice_yut_mistakes::slip::{Route, Slip};

use crate::Result;
use crate::report::{Cause, CausePart};

impl Cause {
    /// Whether a program with this cause gives all of `answers`. The JSON does not say which habits
    /// a cause assumes, so any one set of habits will do.
    pub(crate) fn predicts(&self, answers: &[(Game, i64)]) -> Result<bool> {
        let mut hypothesis = Hypothesis::default();
        for part in &self.parts {
            hypothesis = hypothesis.with(part.to_part()?);
        }
        for variant in hypothesis.variants() {
            let rules = variant.rules();
            if answers.iter().all(|(game, got)| rules.answer(game) == *got) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl CausePart {
    fn to_part(&self) -> Result<Part> {
        match Part::named().find(|part| part.id() == self.id) {
            Some(named) => Ok(named),
            None => Ok(Part::Slip(self.to_slip()?)),
        }
    }

    fn to_slip(&self) -> Result<Slip> {
        let cell = || parse_cell(self.cell.as_deref());
        let other_cell = || parse_cell(self.value.as_str());
        let number = || self.value.as_i64().ok_or("a slip lacks its number");
        let route = match &self.route {
            Some(name) => Some(route_by(name.parse()?)?),
            None => None,
        };
        Ok(match self.id.as_str() {
            "wrong-landing" => Slip::WrongLanding {
                from: cell()?,
                roll: Roll::new(self.roll.ok_or("a slip lacks its roll")?)?,
                to: if self.value.is_null() { None } else { Some(other_cell()?) },
            },
            "merged-cells" => Slip::MergedCells(cell()?, other_cell()?),
            "unguarded-cell" => Slip::UnguardedCell(cell()?),
            "wrong-points" => {
                Slip::WrongPoints { cell: cell()?, route, points: number()?.try_into()? }
            }
            "unguarded-by-route" => {
                Slip::UnguardedByRoute { cell: cell()?, route: route_by(other_cell()?)? }
            }
            "no-shortcut" => Slip::NoShortcut(cell()?),
            "wrong-arrow" => Slip::WrongArrow { from: cell()?, to: other_cell()? },
            "wrong-shortcut" => Slip::WrongShortcut { from: cell()?, to: other_cell()? },
            "ids-shifted" => Slip::IdsShifted(route_by(cell()?)?),
            "too-few-pieces" => Slip::TooFewPieces(number()?.try_into()?),
            "split-cell" => Slip::SplitCell { cell: cell()?, route },
            "finished-piece-blocks" => Slip::FinishedPieceBlocks(cell()?),
            unknown => return Err(format!("the survey does not know the slip {unknown}").into()),
        })
    }
}

fn parse_cell(name: Option<&str>) -> Result<Cell> {
    Ok(name.ok_or("a slip lacks a cell")?.parse()?)
}

/// The route that goes by a cell of the ring, which is how a report names a route.
fn route_by(cell: Cell) -> Result<Route> {
    let routes = [Route::Ten, Route::Twenty, Route::Thirty, Route::Ring];
    let found = routes.into_iter().find(|route| route.by() == cell);
    Ok(found.ok_or(format!("no route goes by {cell}"))?)
}
