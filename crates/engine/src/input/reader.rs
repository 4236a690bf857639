//! What a line means, given the lines above it.

use std::vec::Drain;

use super::labels::Labels;
use super::line::{self, Game, Line, Note};
use super::spread::Spread;
use super::table::{Row, Table};
use super::{Cause, Event, InputError, Options, PostedAnswer, Turns, Warning, plain};
use dice_yut::Roll;

/// The fewest stray rolls that make the notes between two games worth a warning. Titles such as
/// `Input 1` and `Output 1` have fewer, and ten lines such as `turn 1: 5` have more.
const FEWEST_STRAY_ROLLS: usize = 3;

/// The most digits in a count of games. There are 9,765,625 games of ten rolls.
const COUNT_DIGITS: usize = 7;

#[derive(Default)]
pub(super) struct Reader {
    turns: Turns,
    typed: bool,
    events: Vec<Event<'static>>,
    line: usize,
    games: usize,
    labels: Labels,
    spread: Option<Spread>,
    table: Option<Table>,
    strays: Strays,
    /// How many games came before the last answer or error. No later answer belongs to them.
    settled_games: usize,
    has_had_an_answer: bool,
    has_had_an_error: bool,
    /// The line and the value of a lone number that came first, and so must count the games.
    count: Option<(usize, usize)>,
    /// The same, if that number was played because a game may have one roll.
    played_count: Option<(usize, usize)>,
    longest_game: usize,
    /// What is wrong with a line that was taken to introduce games, if no game follows it.
    unless_a_game_follows: Option<InputError>,
}

/// The stray rolls in the lines that have been ignored since the last game.
#[derive(Default)]
struct Strays {
    rolls: usize,
    first: usize,
    last: usize,
}

type Events<'a> = Drain<'a, Event<'static>>;

impl Reader {
    pub(super) fn new(options: Options) -> Self {
        Self { turns: options.turns, typed: options.typed, ..Self::default() }
    }

    /// Whether nothing is pending, so that a line of bare rolls needs only to be counted.
    pub(super) fn is_idle(&self) -> bool {
        self.games > 0
            && self.spread.is_none()
            && self.table.is_none()
            && self.strays.rolls == 0
            && self.labels.indexed_rows == 0
            && self.unless_a_game_follows.is_none()
            && (self.played_count.is_none() || self.longest_game > 1)
    }

    /// Counts a line of bare rolls, and returns its number.
    #[inline]
    pub(super) fn count_clean_game(&mut self) -> usize {
        self.games += 1;
        self.line += 1;
        self.line
    }

    pub(super) fn read_line(&mut self, text: &str) -> Events<'_> {
        self.line += 1;
        for part in text.split(plain::is_rare_line_end) {
            self.read_plain(&plain::plain(part));
        }
        self.events.drain(..)
    }

    pub(super) fn refuse_long_line(&mut self) -> Events<'_> {
        self.end_spread();
        self.error(Cause::LineTooLong.at(self.line + 1));
        self.events.drain(..)
    }

    pub(super) fn finish(&mut self) -> Events<'_> {
        self.end_spread();
        self.report_strays();
        if let Some(line) = self.table.as_ref().and_then(Table::unfinished_row) {
            self.error(Cause::OpenQuote.at(line));
        } else if let Some(error) = self.unless_a_game_follows.take() {
            self.error(error);
        } else if self.games == 0 && !self.has_had_an_error {
            self.error(Cause::NoGame.at(1));
        }
        if let Some((line, said)) = self.count
            && self.games > 0
            && said != self.games
        {
            self.error(Cause::GameCount { said, found: self.games }.at(line));
        }
        if let Some((line, said)) = self.played_count
            && (said == self.games - 1 || self.longest_game > 1)
        {
            self.warn(Warning::MayCount { line });
        }
        self.events.drain(..)
    }

    fn read_plain(&mut self, text: &str) {
        let turns = self.turns;
        let row =
            self.table.as_mut().map_or(Row::Foreign, |table| table.row(self.line, text, turns));
        if !matches!(row, Row::Foreign) {
            self.end_spread();
        }
        match row {
            Row::Game { line, game } => self.game(line, game),
            Row::Total => self.warn(Warning::Skipped { first: self.line, last: self.line }),
            Row::Nothing => {}
            Row::Bad(error) => {
                // The line may be the header of another table.
                if !self.begin_table(text, &line::classify_alone(text, turns)) {
                    self.error(error);
                }
            }
            Row::Foreign => self.read_free_line(text),
        }
    }

    /// Reads a line that is no row of a table.
    fn read_free_line(&mut self, text: &str) {
        let line = line::classify(text, self.turns, &mut self.labels);
        if self.begin_table(text, &line) {
            return;
        }
        match line {
            Line::Short { rolls, bullet } => self.short_line(text, &rolls, bullet),
            Line::Game(game) => {
                self.end_spread();
                self.game(self.line, game);
            }
            Line::Note(note) => {
                self.end_spread();
                self.note(text, &note);
            }
            Line::Bad(cause) => self.bad_line(text, cause),
        }
    }

    /// Begins a table if `text` is a header, and returns whether it is.
    fn begin_table(&mut self, text: &str, line: &Line) -> bool {
        let is_bare = !text.contains(char::is_alphabetic);
        let fault = match line {
            Line::Note(_) => None,
            // After a game, `1 2 3 … 10` is a game gone wrong.
            Line::Bad(_) if is_bare && (self.games > 0 || self.typed) => return false,
            Line::Bad(cause) => Some(cause.clone()),
            Line::Game(_) | Line::Short { .. } => return false,
        };
        let Some(table) = Table::under(text, self.turns, fault.is_some()) else {
            return false;
        };
        self.end_spread();
        if let Some(cause) = table.fault() {
            self.error(cause.at(self.line));
        } else if let Some(cause) = fault.filter(|_| is_bare) {
            self.unless_a_game_follows = Some(cause.at(self.line));
        }
        self.table = Some(table);
        true
    }

    fn short_line(&mut self, text: &str, rolls: &[Roll], bullet: String) {
        if self.spread.as_ref().is_some_and(|spread| spread.bullet != bullet) {
            self.end_spread();
        }
        let turns = self.turns.usual();
        let spread = self.spread.get_or_insert_with(|| Spread::new(self.line, text, bullet));
        // Once there are too many rolls, the error stands for the rest of these lines too.
        if spread.rolls.len() > turns {
            return;
        }
        spread.add(self.line, rolls);
        if spread.rolls.len() > turns {
            let error = spread.wrong_count(turns);
            self.error(error);
        } else if spread.rolls.len() == turns && self.typed {
            self.end_spread();
        }
    }

    fn end_spread(&mut self) {
        let Some(spread) = self.spread.take() else { return };
        let (first, last, turns) = (spread.first, spread.last, self.turns.usual());
        if let [lone] = spread.rolls[..] {
            let number = usize::from(lone.get());
            if !spread.is_decorated {
                if number == self.games + 1 || self.takes_as_count(first, number) {
                    self.unless_a_game_follows.get_or_insert(spread.wrong_count(turns));
                } else {
                    return self.error(spread.wrong_count(turns));
                }
            }
            self.add_strays(first, 1);
        } else if spread.rolls.len() < turns {
            self.error(spread.wrong_count(turns));
        } else if spread.rolls.len() == turns {
            if spread.has_rows {
                self.warn(Warning::Joined { first, last });
            }
            self.game(first, Game { rolls: spread.rolls, ..Game::default() });
        }
    }

    fn takes_as_count(&mut self, line: usize, number: usize) -> bool {
        let comes_first = self.games == 0 && self.count.is_none() && !self.has_had_an_error;
        if comes_first {
            self.count = Some((line, number));
        }
        comes_first
    }

    fn bad_line(&mut self, text: &str, cause: Cause) {
        // Short rows that lead up to a bad one, as `1,5` to `5,2` lead up to `6,3`, may add up to a
        // game only by chance.
        let turns = self.turns.usual();
        if let Some(spread) = self.spread.take_if(|rows| rows.has_rows && rows.rolls.len() == turns)
        {
            self.warn(Warning::Skipped { first: spread.first, last: spread.last });
        }
        self.end_spread();
        let digits = text.trim().trim_end_matches([',', ';']);
        let may_count = digits.len() <= COUNT_DIGITS && digits.len() != turns && !self.typed;
        match digits.parse() {
            Ok(number) if may_count && self.takes_as_count(self.line, number) => {
                self.unless_a_game_follows.get_or_insert(cause.at(self.line));
            }
            _ => self.error(cause.at(self.line)),
        }
    }

    fn note(&mut self, text: &str, note: &Note) {
        let mut digits = note.digits;
        if let Some(score) = note.answer {
            let numbers_the_next_game =
                usize::try_from(score) == Ok(self.games + 1) && !self.has_had_an_answer;
            // After several games, nothing shows which of them an answer belongs to.
            if self.games == self.settled_games + 1 && !numbers_the_next_game {
                self.answer(score);
                digits = digits.saturating_sub(score.to_string().len());
            }
            self.settled_games = self.games;
        }

        let turns = self.turns;
        let words = text.split([' ', '\t', ',']).filter(|word| !word.is_empty()).count();
        let fewest_digits = if turns == Turns::Any { 1 } else { turns.usual() };
        // The rolls may be in words, as in `모 도 개 걸 윷 …`.
        if digits >= fewest_digits || words >= turns.usual() {
            self.warn(Warning::Skipped { first: self.line, last: self.line });
        } else if note.stray_rolls > 0 {
            self.add_strays(self.line, note.stray_rolls);
        }
    }

    fn add_strays(&mut self, line: usize, rolls: usize) {
        if self.strays.rolls == 0 {
            self.strays.first = line;
        }
        self.strays.last = line;
        self.strays.rolls += rolls;
    }

    fn report_strays(&mut self) {
        let Strays { rolls, first, last } = std::mem::take(&mut self.strays);
        if rolls >= FEWEST_STRAY_ROLLS.min(self.turns.usual()) {
            self.warn(Warning::Skipped { first, last });
        }
    }

    fn game(&mut self, line: usize, game: Game) {
        self.report_strays();
        self.unless_a_game_follows = None;
        if let [lone] = game.rolls[..]
            && self.games == 0
            && self.table.is_none()
            && game.answer.is_none()
        {
            self.played_count = Some((line, lone.get().into()));
        }
        self.games += 1;
        self.longest_game = self.longest_game.max(game.rolls.len());
        self.events.push(Event::Game {
            line,
            rolls: game.rolls.into(),
            rest: game.rest.to_owned(),
        });
        if let Some(score) = game.answer {
            self.answer(score);
        }
        if game.may_hide_another {
            self.warn(Warning::Skipped { first: line, last: line });
        }
    }

    fn answer(&mut self, score: i64) {
        self.settled_games = self.games;
        self.has_had_an_answer = true;
        self.events.push(Event::Answer(PostedAnswer { score, line: self.line }));
    }

    fn warn(&mut self, warning: Warning) {
        self.events.push(Event::Warning(warning));
    }

    fn error(&mut self, error: InputError) {
        self.settled_games = self.games;
        self.has_had_an_error = true;
        self.events.push(Event::Error(error));
    }
}
