// Generated from the Rust types: YUT_BLESS=1 cargo test -p dice-yut-engine --lib the_page_s_types

export type Batch = { games: Array<string>, 
/**
 * Whether they test a cause. Otherwise they are the games that a pass needs.
 */
is_follow_up: boolean, };

export type Block = { "kind": "paragraph", lead: string, tone: Tone, text: string, } | { "kind": "fields", fields: Array<[string, string]>, } | { "kind": "list", items: Array<string>, } | { "kind": "quote", lines: Array<string>, } | { "kind": "table" } & Table | { "kind": "play", view: PlayView, } | { "kind": "gap" };

export type CellView = { name: string, 
/**
 * `start`, `goal`, `outer` or `inner`.
 */
side: string, points: number, x: number, y: number, onward: string, shortcut: string | null, };

export type CheckView = { verdict: Verdict, 
/**
 * The ids of the diagnosis.
 */
cause: string | null, 
/**
 * The line at fault, which the editor marks.
 */
line: number | null, 
/**
 * The test edits that the short game needs.
 */
edits: Array<Edit>, 
/**
 * The short game on its edited copy, and the right answer.
 */
short_game: [Job, number] | null, shown: InBoth<Shown>, };

export type Choice = { "kind": "legal", to: string, points: number, 
/**
 * The highest final score that is possible after this move.
 */
reachable: number, } | { "kind": "refused", why: string, by: number | null, };

export type Column = { name: string, is_numeric: boolean, };

export type Counts = { plain: Array<Work>, cached: Array<Work>, sorted: Array<Work>, memo: Array<Work>, };

export type CrashCause = "killed" | "missing-dll" | "stack-overflow";

export type Doc = Array<Block>;

export type Edit = { line: number, from: string, to: string, };

export type Ending = { "kind": "exited" } | { "kind": "crashed", 
/**
 * In the system's words.
 */
status: string, cause: CrashCause | null, } | { "kind": "time-limit", seconds: number, } | { "kind": "memory-limit", megabytes: number, } | { "kind": "output-limit" } | { "kind": "file-limit", megabytes: number, };

export type Fault = { line: number | null, cause: string, };

export type Grade = "right" | "wrong" | "wrong-output" | "crash" | "stopped" | "no-answer";

export type HandView = { 
/**
 * The page saves this list, and sends it back with the next call.
 */
brought: Array<string>, 
/**
 * The games whose answers the check used, in order.
 */
played: Array<string>, 
/**
 * The game that the check needs next, unless the check is over.
 */
asked: string | null, 
/**
 * The games that a pass needs, in the order of the first batch.
 */
planned: Array<string>, 
/**
 * Whether the next batch should test a cause, rather than be the first batch again.
 */
needs_follow_up: boolean, grades: { [key in string]: Grade }, 
/**
 * How many numbers were wrong, counting those that came before a crash or a time-out.
 */
wrong: number, 
/**
 * The likeliest mistake that gives every answer so far.
 */
suspect: InBoth<string> | null, 
/**
 * The result, or what is known so far.
 */
findings: CheckView, };

export type InBoth<T> = { en: T, ko: T, };

export type Job = { 
/**
 * `None` for a program that has no source.
 */
recipe: Recipe | null, input: string, 
/**
 * A file that holds the input too.
 */
input_file: string | null, 
/**
 * A file that is read in place of the program's standard output.
 */
output_file: string | null, 
/**
 * Asks the driver to end the run once the output ends in a whole number, and to report that as
 * a normal exit. It is for a program that is known to answer and then not to end.
 */
ends_at_answer: boolean, 
/**
 * A shorter time limit than the usual one.
 */
most_seconds: number | null, };

export type Lang = "en" | "ko";

export type Language = "c" | "cpp" | "py" | "java" | "kotlin" | "javascript" | "rust";

export type Lesson = { visits: Array<Visit>, };

export type MoveView = { total: number, 
/**
 * The cells that it enters.
 */
path: Array<string>, marks: Array<string>, turn: number, roll: number, piece: number, from: string, to: string, points: number, };

export type Opened = { language: Language | null, text: string, };

export type Outcome = { ending: Ending, stdout: string, stderr: string, 
/**
 * The processor time of the run.
 */
seconds: number, 
/**
 * Where it went wrong, if the driver knows that better than stderr says.
 */
fault: Fault | null, };

export type PastedGame = { game: string, line: number, 
/**
 * What follows the rolls on their line, such as `-> crash;`.
 */
rest: string, 
/**
 * The score that was posted with the game, and its line. The score is text, since a number in
 * JavaScript would round a large one.
 */
posted: [string, number] | null, };

export type PlayView = { 
/**
 * With those that are still to be played.
 */
rolls: Array<number>, moves: Array<MoveView>, svg: string, };

export type Position = { play: PlayView, best: number, reachable: number, 
/**
 * Why the play stops short, if a choice is illegal.
 */
foul: string | null, choices: Array<Choice>, };

export type PostedScore = { 
/**
 * A string, since a JavaScript number cannot hold every 64-bit integer.
 */
score: string, line: number, best: number, is_right: boolean, };

export type Read = { games: Array<ReadGame>, warnings: Array<string>, errors: Array<string>, };

export type ReadGame = { rolls: Array<number>, line: number, posted: PostedScore | null, };

export type Recipe = { language: Language, 
/**
 * The source's name and text, and those of the files that go beside it.
 */
file: string, text: string, support: Array<[string, string]>, 
/**
 * Compilers or interpreters. The first one that is installed is used.
 */
tools: Array<string>, flags: Array<string>, main_class: string | null, 
/**
 * Whether it may use the headers and modules that lie beside the user's file. A judge has none.
 */
uses_own_folder: boolean, 
/**
 * Whether to build it with the compiler's sanitizers.
 */
is_sanitized: boolean, };

export type Reply = { "kind": "built", tool: string, said: string, } | { "kind": "refused", said: string, } | { "kind": "no-tool" } | { "kind": "ran", outcome: Outcome, } | { "kind": "stop" };

export type Request = { "kind": "build", recipe: Recipe, } | { "kind": "run", job: Job, };

export type Row = { cells: Array<string>, 
/**
 * Remarks to show below it.
 */
marks: Array<string>, };

export type Shown = { doc: Doc, markdown: string, };

export type Status = { games: number, planned: number, failure: InBoth<string> | null, suspect: InBoth<string> | null, short_game: InBoth<string> | null, };

export type StepView = { "kind": "ask", request: Request, status: Status, } | { "kind": "done", view: CheckView, };

export type Table = { columns: Array<Column>, rows: Array<Row>, };

export type Tone = "strong" | "good" | "bad";

export type Verdict = "pass" | "wrong-answer" | "wrong-output" | "time-limit" | "memory-limit" | "output-limit" | "crash" | "no-answer" | "compile-error" | "unfinished" | "error";

export type Visit = { kind: VisitKind, 
/**
 * How the search came to this state.
 */
moves: Array<MoveView>, 
/**
 * For each move from here, its points and the best remaining score after it.
 */
options: Array<[number, number]>, best: number, };

export type VisitKind = "miss" | "hit" | "store";

export type Work = { 
/**
 * The calls of the recursion, including those with no roll left.
 */
nodes: number, 
/**
 * How many times the search tried the moves from a state.
 */
expansions: number, 
/**
 * The different states in the cache.
 */
states: number, cache_hits: number, };
