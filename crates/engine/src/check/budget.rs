//! The limits on how many games a program plays, and for how long, as one value: a [`Budget`].
//!
//! All seconds are processor time of the learner's program, which depends far less on the
//! machine's load than the time on the clock does. A limit in seconds decides only how much
//! evidence is gathered. The evidence that a diagnosis needs is always a count of games.

use super::options::Pace;

/// The limits of each stage.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub plan: PlanBudget,
    pub play: PlayBudget,
    pub pace: PaceBudget,
    pub diagnose: DiagnoseBudget,
    pub probe: ProbeBudget,
    pub shorten: ShortenBudget,
}

/// The limits of a check at the usual pace. A test may lower one to reach it sooner.
pub(super) const BUDGET: Budget = Budget {
    plan: PLAN,
    play: PLAY,
    pace: PACE,
    diagnose: DIAGNOSE,
    probe: PROBE,
    shorten: SHORTEN,
};

impl Budget {
    /// The budget for a check at `pace`. No stage looks at the pace itself.
    pub(super) fn for_pace(pace: Pace) -> Self {
        let mut budget = BUDGET;
        match pace {
            Pace::Usual => {}
            Pace::Thorough => budget.pace.hurry = Hurry::Never,
            Pace::ByHand => {
                budget.plan.further_games = &[];
                budget.play.allows_retries = false;
                budget.pace.hurry = Hurry::Always;
                budget.pace.games_unanswered = budget.pace.costly_games_unanswered;
                budget.pace.finishes_the_suite = false;
                budget.probe.allows_experiments = false;
            }
        }
        budget
    }
}

/// Which ten-roll games are played.
#[derive(Clone, Copy)]
pub(super) struct PlanBudget {
    /// The games that are played before anything is decided. Two are enough to measure the
    /// program's speed, and to see whether it reads its input as the judge gives it.
    pub first_games: usize,
    /// The games that a slow program plays before short games are tried, unless it fails sooner.
    pub games_before_early_shortening: usize,
    /// The games in the opening batch. A test shows that they expose every common mistake, except
    /// for one mistake in a cache.
    pub opening_games: usize,
    /// The games in each later batch of a hurried check, which is diagnosed after every batch.
    pub hurried_batch: usize,
    /// The random games that follow the suite, unless the user gives a number.
    pub random_games: u32,
    /// A program that has passed the plan gets the first of these numbers of further games that
    /// fits in `further_seconds`. An unknown mistake may show on one game in a thousand.
    pub further_games: &'static [u16],
    /// On two cores, the further games then add at most four seconds to a pass.
    pub further_seconds: f64,
    /// The variations of a failed further game that are played. They fail far more often than
    /// random games do, and so give the diagnosis some wrong answers to work with.
    pub variations_of_a_rare_failure: usize,
}

const PLAN: PlanBudget = PlanBudget {
    first_games: 2,
    games_before_early_shortening: 6,
    opening_games: 16,
    hurried_batch: 16,
    random_games: 40,
    further_games: &[4000, 1000, 250],
    further_seconds: 8.0,
    variations_of_a_rare_failure: 100,
};

/// How games are run and retried.
#[derive(Clone, Copy)]
pub(super) struct PlayBudget {
    /// The games that may run at once until the program has shown that it needs little memory.
    /// Endless recursion on every core at once could use up the machine's memory.
    pub cautious_width: usize,
    /// A run that used more memory than this keeps the check at `cautious_width`.
    pub modest_bytes: u64,
    /// Whether the first failure of each kind is run again before it counts.
    pub allows_retries: bool,
    /// The retries of a run that printed nothing. Over hundreds of games, a silence that comes by
    /// chance would come twice in a row, so one retry is too few.
    pub retries_after_silence: usize,
    /// A silent run that took this long or longer is retried only once.
    pub slow_silence_seconds: f64,
    /// After a time-out, each run gets this share of the judge's time limit, on top of twice the
    /// time of the slowest answered game. Most solutions need far less than the judge allows.
    pub share_of_judge_limit_after_a_time_out: f64,
}

const PLAY: PlayBudget = PlayBudget {
    cautious_width: 2,
    modest_bytes: 256 << 20,
    allows_retries: true,
    retries_after_silence: 3,
    slow_silence_seconds: 1.0,
    share_of_judge_limit_after_a_time_out: 0.5,
};

/// Whether a check hurries, which means that it stops as soon as it has its diagnosis.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hurry {
    Never,
    IfSlow,
    Always,
}

/// When a check hurries, and when it stops before the end of its plan.
#[derive(Clone, Copy)]
pub(super) struct PaceBudget {
    pub hurry: Hurry,
    /// Whether the rest of the suite is played once a cause is confirmed. Without those games, the
    /// cause stays a likely one.
    pub finishes_the_suite: bool,
    /// A program that takes longer than this for one game gets its short games first, since a
    /// short game takes it almost no time.
    pub slow_game_seconds: f64,
    /// About as many games as a pass needs: the suite and the usual random games.
    pub usual_games: u16,
    /// We expect a user to wait this many times as long as the judge allows one game, and at most
    /// `longest_wait_seconds`. A check hurries if `usual_games` would take longer than that.
    pub wait_in_judge_limits: u32,
    pub longest_wait_seconds: u32,
    /// A hurried check may give up on a diagnosis once it has spent this many times that wait.
    pub overtime: f64,
    /// The games that a hurried check plays after its first failure before it may give up.
    pub games_to_diagnose: usize,
    /// The games that it gets on top of those while a guess fits every answer, to confirm the guess.
    pub games_to_confirm: usize,
    /// The runs that may be stopped at a limit of time, memory or output. Such runs are costly, so
    /// the check ends after this many.
    pub most_overruns: usize,
    /// A program that has never answered gets this many games, or only `costly_games_unanswered`
    /// if its failures have taken more than `costly_seconds` in all.
    pub games_unanswered: usize,
    pub costly_games_unanswered: usize,
    pub costly_seconds: f64,
}

const PACE: PaceBudget = PaceBudget {
    hurry: Hurry::IfSlow,
    finishes_the_suite: true,
    slow_game_seconds: 0.4,
    usual_games: 160,
    wait_in_judge_limits: 4,
    longest_wait_seconds: 30,
    overtime: 1.25,
    games_to_diagnose: 34,
    games_to_confirm: 12,
    most_overruns: 6,
    games_unanswered: PLAN.opening_games,
    costly_games_unanswered: 2,
    costly_seconds: 5.0,
};

/// How a hypothesis is found and tested. A *part* is one of the mistakes in a hypothesis.
#[derive(Clone, Copy)]
pub(super) struct DiagnoseBudget {
    /// The most parts in one hypothesis. Each further part makes fitting many times slower.
    pub most_parts: usize,
    /// Before the last round, each part beyond the first needs this many answers. On fewer
    /// answers, several typos together would fit by chance.
    pub answers_per_further_part: usize,
    /// The new games that must bear out a named mistake before it counts as confirmed.
    pub confirmations_of_a_named_mistake: usize,
    /// The same for a typo in the board. There are thousands of possible typos, so one of them
    /// fits by chance more easily.
    pub confirmations_of_a_slip: usize,
    /// The confirming games that are asked for at once. The first that misses makes the rest useless.
    pub confirmations_at_once: usize,
    /// The games that one round may ask for, for each part that its hypotheses may have. The last
    /// round gets twice as many.
    pub games_per_part: usize,
    /// What fitting may cost before the last round, and again in it. A fit of n parts costs n².
    pub fitting_cost: usize,
    /// The likeliest rivals that are compared with the leader. Each comparison may take a *census*,
    /// which solves all 9,765,625 games under one hypothesis.
    pub rivals_compared: usize,
    /// The likeliest candidates that count when we choose the game that best tells them apart.
    pub rivals_weighed: usize,
}

const DIAGNOSE: DiagnoseBudget = DiagnoseBudget {
    most_parts: 3,
    answers_per_further_part: 24,
    confirmations_of_a_named_mistake: 3,
    confirmations_of_a_slip: 5,
    confirmations_at_once: 2,
    games_per_part: 14,
    fitting_cost: 36,
    rivals_compared: 64,
    rivals_weighed: 256,
};

/// The experiments on a program that has failed.
#[derive(Clone, Copy)]
pub(super) struct ProbeBudget {
    /// Whether the program may be run in a changed way at all.
    pub allows_experiments: bool,
    /// The failed games that are run again to see whether their answers repeat, and the seconds
    /// that those runs may take in all.
    pub reruns: usize,
    pub rerun_seconds: f64,
    /// The file names in the source that are tried as its input file, at one run each.
    pub input_files: usize,
}

const PROBE: ProbeBudget =
    ProbeBudget { allows_experiments: true, reruns: 12, rerun_seconds: 1.5, input_files: 3 };

/// The search for a short game that fails.
#[derive(Clone, Copy)]
pub(super) struct ShortenBudget {
    /// The most rolls in a short game. A longer game is too little help to be worth an edit.
    pub most_rolls: usize,
    /// The most rolls in a short game when no diagnosis picks the games. A blind search of longer
    /// games takes too long.
    pub most_rolls_unguided: usize,
    /// The most games of each length that are tried.
    pub games_per_length: usize,
    /// Most bugs show on a game of at most this many rolls, so those lengths get more time.
    pub quick_rolls: usize,
    /// The seconds for each length up to `quick_rolls`.
    pub seconds_per_quick_length: f64,
    /// The seconds for each length beyond `quick_rolls`.
    pub seconds_per_longer_length: f64,
    /// The games of each length that are tried when a diagnosis picks them. The diagnosis predicts
    /// that each of them fails, so a few are enough.
    pub guided_games: usize,
    /// The likeliest turn limits that are also lowered in pairs. Each pair costs a build.
    pub limits_paired: usize,
    /// A program is *grossly wrong* if it fails this percentage of its ten-roll games, or more, and
    /// has played at least `games_to_call_grossly_wrong`. Programs that are wrong from the first
    /// roll fail over 95%. A program whose bug needs a few turns has been seen to fail 64%.
    pub grossly_wrong_percent: usize,
    pub games_to_call_grossly_wrong: usize,
    /// A copy that plays one turn counts as slow if it takes this share of the judge's time limit.
    pub slow_copy_share: f64,
    /// The short games of each length that a mistake is fitted to.
    pub games_to_fit: usize,
    /// The games of each further length that are chosen because that mistake would fail them. Few
    /// other games show a typo in the board, and a resemblance needs several wrong answers.
    pub games_to_test_a_fit: usize,
    /// How many lengths beyond that of the shortest failing game are used to tell mistakes apart.
    pub further_lengths: usize,
    /// The ten-roll games that are tried when a short game has failed before any ten-roll game has.
    pub lengthened_games: usize,
}

const SHORTEN: ShortenBudget = ShortenBudget {
    most_rolls: 8,
    most_rolls_unguided: 7,
    games_per_length: 400,
    quick_rolls: 5,
    seconds_per_quick_length: 6.0,
    seconds_per_longer_length: 2.0,
    guided_games: 3,
    limits_paired: 4,
    grossly_wrong_percent: 90,
    games_to_call_grossly_wrong: PLAN.opening_games,
    slow_copy_share: 1.0 / 60.0,
    games_to_fit: 60,
    games_to_test_a_fit: 20,
    further_lengths: 3,
    lengthened_games: 6,
};

impl ShortenBudget {
    /// The seconds that may be spent on the games of `turns` rolls.
    pub(super) fn search_seconds(&self, turns: usize) -> f64 {
        if turns <= self.quick_rolls {
            self.seconds_per_quick_length
        } else {
            self.seconds_per_longer_length
        }
    }
}
