// A right solution that reads as the judge's examples do. Tests edit it into wrong ones.
const path = process.platform === "linux" ? "/dev/stdin" : "input.txt";
const dice = require("fs").readFileSync(path, "utf8").trim().split(" ").map(Number);

const GOAL = 42;
const inward = { 10: 113, 20: 122, 30: 128 };
const inside = { 113: 116, 116: 119, 119: 125, 122: 124, 124: 125, 128: 127, 127: 126, 126: 125, 125: 130, 130: 135, 135: 40 };

function best(turn, pieces) {
  let most = 0;
  for (let i = 0; turn < 10 && i < 4; i++) {
    const from = pieces[i];
    if (from === GOAL) continue;
    if (from === pieces[i - 1]) continue;
    let to = from;
    for (let step = 0; step < dice[turn]; step++) to = (step === 0 && inward[to]) || inside[to] || Math.min(to + 2, GOAL);
    if (to !== GOAL && pieces.includes(to)) continue;
    const next = pieces.map((cell, j) => (j === i ? to : cell));
    most = Math.max(most, (to === GOAL ? 0 : to % 100) + best(turn + 1, next));
  }
  return most;
}

console.log(best(0, [0, 0, 0, 0]));
