// The JSON that the engine gives. `src/report` in the crate defines it.

export type Lang = "en" | "ko";
export type Rolls = readonly number[];

export interface Cell {
  name: string;
  points: number;
  x: number;
  y: number;
  onward: string;
  shortcut: string | null;
}

export interface Move {
  turn: number;
  roll: number;
  piece: number;
  from: string;
  to: string;
  points: number;
  total: number;
  path: string[];
  marks: string[];
}

export interface Play {
  moves: Move[];
  svg: string;
}

export type Choice = { to: string; points: number; loss: number } | { refusal: string };

export interface Position {
  play: Play;
  best: number;
  reachable: number;
  foul: string | null;
  choices: Choice[];
}

export interface Read {
  games: number[][];
  warning: string | null;
  error: string | null;
}

export type Block =
  | { kind: "paragraph"; lead: string; tone: "strong" | "good" | "bad"; text: string }
  | { kind: "fields"; fields: [string, string][] }
  | { kind: "list"; items: string[] }
  | { kind: "quote"; lines: string[] }
  | { kind: "table"; columns: { name: string; is_numeric: boolean }[]; rows: { cells: string[]; marks: string[] }[] }
  | { kind: "gap" };

export interface Shown<Report = unknown> {
  report: Report;
  doc: Block[];
  markdown: string;
  play: Play | null;
}

export interface CheckReport {
  verdict: string;
  diagnosis: { mistakes: string[] }[];
  clues: { id: string; text: string; line?: number }[];
  stopped: { status: string | null; stderr: string } | null;
}

export interface Outcome {
  ending: "exited" | "output-limit" | { crashed: string } | { "time-limit": number };
  stdout: string;
  stderr: string;
  seconds: number;
}

export interface Trace {
  turns: { nodes: number; hits: number }[];
  tree: { turn: number; hit: boolean }[];
}
