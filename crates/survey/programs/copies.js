// A right solution that copies the whole state for each move.
const dice = require("fs").readFileSync(0, "utf8").trim().split(" ").map(Number);

const GOAL = 42;
const inward = { 10: 113, 20: 122, 30: 128 };
const inside = { 113: 116, 116: 119, 119: 125, 122: 124, 124: 125, 128: 127, 127: 126, 126: 125, 125: 130, 130: 135, 135: 40 };

function walk(cell, steps) {
  for (let step = 0; step < steps; step++) {
    cell = (step === 0 && inward[cell]) || inside[cell] || Math.min(cell + 2, GOAL);
  }
  return cell;
}

function search(turn, state) {
  if (turn === 10) return state.score;
  let best = 0;
  for (let i = 0; i < 4; i++) {
    const from = state.cells[i];
    if (from === GOAL || state.cells[i - 1] === 0) continue;
    const to = walk(from, dice[turn]);
    if (to !== GOAL && state.cells.includes(to)) continue;
    const next = { cells: state.cells.slice(), score: state.score };
    next.cells[i] = to;
    next.score += to === GOAL ? 0 : to % 100;
    best = Math.max(best, search(turn + 1, next));
  }
  return best;
}

console.log(search(0, { cells: [0, 0, 0, 0], score: 0 }));
