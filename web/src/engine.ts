// The Rust engine, with types. The page has no rules, solver or diagnosis of its own.
import * as wasm from "../generated/engine";
import type { Cell, Lang, Play, Position, Read, Rolls, Shown, Trace } from "./types";

export { default as loadEngine } from "../generated/engine";

export const bytes = (numbers: Rolls): Uint8Array => Uint8Array.from(numbers);

export const cells = (): Cell[] => JSON.parse(wasm.cells());
export const readGames = (text: string, lang: Lang): Read => JSON.parse(wasm.read_games(text, lang));
export const bestPlay = (rolls: Rolls, lang: Lang): Play => JSON.parse(wasm.best_play(bytes(rolls), lang));
export const position = (rolls: Rolls, pieces: Rolls, lang: Lang): Position =>
  JSON.parse(wasm.position(bytes(rolls), bytes(pieces), lang));
export const suspects = (rolls: Rolls, got: number, lang: Lang): Shown =>
  JSON.parse(wasm.suspects(bytes(rolls), got, lang));
export const searchTree = (rolls: Rolls, sorts: boolean, caches: boolean): Trace =>
  JSON.parse(wasm.search_tree(bytes(rolls), sorts, caches));
export const pack = (positions: Rolls): number => wasm.pack(bytes(positions));
