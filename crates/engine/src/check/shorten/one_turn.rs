//! The two tests of whether a copy that should play one turn really does.

use rustc_hash::FxHashSet;

use super::EditTest;
use super::copies::{Copier, OTHER_FILLER, TurnEdit, USUAL_FILLER};
use crate::check::driver::Stopped;
use crate::check::runs::Run;
use crate::mistakes::Game;
use crate::mistakes::fit::Answer;
use dice_yut::Roll;

/// The highest number on the board. A copy that answers more than this played more than one turn.
const MOST_OF_ONE_TURN: i64 = 40;
/// The games of one roll, in the order in which they are tried: 4, 5, 2, 1, 3. The first two lead
/// because a wrong edit is least likely to give their answers, 8 and 10, by chance.
pub(super) const ONE_ROLL_ORDER: [Roll; 5] =
    [Roll::ALL[3], Roll::ALL[4], Roll::ALL[1], Roll::ALL[0], Roll::ALL[2]];
/// A copy must be right on this many of those games. The program's bug may spoil the others.
const RIGHT_GAMES_NEEDED: usize = 2;
/// The five first rolls must give this many different answers. Fewer could come from a copy that
/// plays no turn at all, and only tests its first roll in some condition.
const DIFFERENT_ANSWERS_NEEDED: usize = 3;

/// Lowers `edit` to one turn, and puts the copy to `test`. If it passes, returns one of its runs.
/// `next_edit` will be tried after this one.
pub(super) async fn passes(
    copier: &Copier<'_>,
    test: EditTest,
    edit: &TurnEdit,
    next_edit: Option<&TurnEdit>,
) -> Result<Option<Run>, Stopped> {
    match test {
        EditTest::RightOnOneRoll => right_on_one_roll(copier, edit, next_edit).await,
        EditTest::DependsOnFirstRoll => depends_on_first_roll(copier, edit).await,
    }
}

/// Whether the program fails so many ten-roll games that its bug probably spoils every game.
///
/// Only such a program gets the weaker test. In any other, a copy that is wrong on one roll more
/// likely shows a bad edit: the program may add up ten stored cells whatever its limit is.
pub(super) fn is_grossly_wrong(copier: &Copier) -> bool {
    let budget = &copier.context.budget.shorten;
    let log = copier.ten_roll_log;
    let answers = log.answers().len();
    answers >= budget.games_to_call_grossly_wrong
        && 100 * log.wrong_answers() >= budget.grossly_wrong_percent * answers
        && later_rolls_matter(log.answers())
}

/// Whether two games with the same first roll got different answers. If none did, the unedited
/// program may ignore its later rolls already, and then any harmless edit would pass the weaker test.
fn later_rolls_matter(answers: &[Answer]) -> bool {
    let first_rolls: FxHashSet<Roll> = answers.iter().map(|answer| answer.rolls[0]).collect();
    let pairs: FxHashSet<(Roll, i64)> =
        answers.iter().map(|answer| (answer.rolls[0], answer.got)).collect();
    pairs.len() > first_rolls.len()
}

/// Whether the unedited program answers with the score of its first roll alone. Every copy of such
/// a program would look right on one turn, whatever our edit did.
pub(super) async fn is_right_on_one_turn_unedited(copier: &Copier<'_>) -> Result<bool, Stopped> {
    let scores_only_its_first_roll = |run: &Run| run.got == Some(2 * i64::from(run.rolls[0].get()));
    if !copier.ten_roll_log.runs().iter().any(scores_only_its_first_roll) {
        return Ok(false);
    }
    let mut right_games = 0;
    for game in Game::all(1) {
        let job = copier.program.job(&game.filled_with(USUAL_FILLER));
        if copier.try_job(game, job).await?.has_right_answer() {
            right_games += 1;
        }
    }
    Ok(right_games >= RIGHT_GAMES_NEEDED)
}

/// If the copy of one turn is right on enough games, returns the last right run.
/// `next_edit` will be tried after this one, so the driver can build its copy meanwhile.
async fn right_on_one_roll(
    copier: &Copier<'_>,
    edit: &TurnEdit,
    next_edit: Option<&TurnEdit>,
) -> Result<Option<Run>, Stopped> {
    let games = ONE_ROLL_ORDER.map(|roll| Game::from_iter([roll]));
    let copy = copier.copy(edit, 1);
    let job_of_next_edit = next_edit.map(|next| copier.copy(next, 1).job(&games[0]));
    let mut right_games = 0;
    for (index, &game) in games.iter().enumerate() {
        let job_of_next_game = games.get(index + 1).map(|next| copy.job(next));
        let ahead = job_of_next_edit.iter().cloned().chain(job_of_next_game);
        let run = copier.play_one(&copy, game, ahead).await?;
        let could_be_one_turn = run.got.is_some_and(|got| got <= MOST_OF_ONE_TURN);
        if !could_be_one_turn {
            break;
        }
        if run.has_right_answer() {
            right_games += 1;
            if right_games == RIGHT_GAMES_NEEDED {
                return Ok(Some(run));
            }
        }
    }
    Ok(None)
}

/// If the copy of one turn answers by its first roll, whatever the later rolls are, returns the
/// run with the highest answer. That answer is the least likely to come about in another way.
async fn depends_on_first_roll(
    copier: &Copier<'_>,
    edit: &TurnEdit,
) -> Result<Option<Run>, Stopped> {
    let copy = copier.copy(edit, 1);
    let mut runs = Vec::new();
    for roll in ONE_ROLL_ORDER {
        let game = Game::from_iter([roll]);
        let run = copier.try_job(game, copy.job_with_filler(&game, USUAL_FILLER)).await?;
        if run.got.is_none() {
            return Ok(None);
        }
        let other = copier.try_job(game, copy.job_with_filler(&game, OTHER_FILLER)).await?;
        if other.got != run.got {
            return Ok(None);
        }
        runs.push(run);
    }
    let answer_of = |run: &Run| run.got;
    let different_answers: FxHashSet<Option<i64>> = runs.iter().map(answer_of).collect();
    if different_answers.len() < DIFFERENT_ANSWERS_NEEDED {
        return Ok(None);
    }
    Ok(runs.into_iter().max_by_key(answer_of))
}
