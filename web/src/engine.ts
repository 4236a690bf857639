// The Rust engine, with types. The page has no rules, solver or diagnosis of its own.
import * as wasm from "../generated/play/engine";
import type { CellView, Counts, Lang, Lesson, PlayView, Position, Read, Shown } from "./types";

export { default as loadEngine } from "../generated/play/engine";

export type Rolls = readonly number[];

const bytes = (numbers: Rolls): Uint8Array => Uint8Array.from(numbers);
let board: CellView[] | undefined;

/** In the order of their positions. */
export const cells = (): CellView[] => (board ??= JSON.parse(wasm.cells()) as CellView[]);
/** The number that the solver gives to the cell `name`. */
export const positionOf = (name: string): number => cells().findIndex((cell) => cell.name === name);
export const readGames = (text: string, lang: Lang): Read => JSON.parse(wasm.read_games(text, lang));
export const bestPlay = (rolls: Rolls, lang: Lang): PlayView => JSON.parse(wasm.best_play(bytes(rolls), lang));
export const bestScore = (rolls: Rolls): number => wasm.best_score(bytes(rolls));
export const position = (rolls: Rolls, pieces: Rolls, lang: Lang): Position =>
  JSON.parse(wasm.position(bytes(rolls), bytes(pieces), lang));
export const suspects = (rolls: Rolls, got: bigint, lang: Lang): Shown =>
  JSON.parse(wasm.suspects(bytes(rolls), got, lang));
export const lesson = (rolls: Rolls, sorts: boolean): Lesson => JSON.parse(wasm.lesson(bytes(rolls), sorts));
export const counts = (rolls: Rolls): Counts => JSON.parse(wasm.counts(bytes(rolls)));
export const keyOf = (names: readonly string[]): number => wasm.key([...names]);
