// A right solution with linked nodes, each of which knows whether a piece is on it.
const dice = require("fs").readFileSync(0, "utf8").trim().split(" ").map(Number);

function chain(scores, last) {
  return scores.reduceRight((next, score) => ({ score, next, shortcut: null, isTaken: false }), last);
}

const goal = chain([0], null);
goal.next = goal;
const forty = chain([40], goal);
const centre = chain([25, 30, 35], forty);
const shortcuts = { 10: [13, 16, 19], 20: [22, 24], 30: [28, 27, 26] };
let start = forty;
for (let score = 38; score >= 0; score -= 2) {
  start = chain([score], start);
  if (shortcuts[score]) start.shortcut = chain(shortcuts[score], centre);
}

const pieces = [start, start, start, start];
let answer = 0;

function dfs(depth, sum) {
  if (depth === 10) {
    answer = Math.max(answer, sum);
    return;
  }
  for (let i = 0; i < 4; i++) {
    const from = pieces[i];
    if (from === goal || pieces[i - 1] === start) continue;
    let to = from.shortcut || from.next;
    for (let step = 1; step < dice[depth]; step++) to = to.next;
    if (to !== goal && to.isTaken) continue;
    from.isTaken = false;
    to.isTaken = true;
    pieces[i] = to;
    dfs(depth + 1, sum + to.score);
    pieces[i] = from;
    to.isTaken = false;
    from.isTaken = true;
  }
}

dfs(0, 0);
console.log(answer);
