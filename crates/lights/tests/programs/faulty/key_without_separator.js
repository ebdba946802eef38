// fault: Keys join the row and column with nothing between, so (1, 11) and (11, 1) are one room.
// verdict: wrong-answer; shows: small; behaves like: none
const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const key = (x, y) => `${x}${y}`;
const around = (x, y) => [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]];

const switches = new Map();
for (let i = 0; i < numbers[1]; i++) {
  const [x, y, a, b] = numbers.slice(2 + 4 * i, 6 + 4 * i);
  if (!switches.has(key(x, y))) switches.set(key(x, y), []);
  switches.get(key(x, y)).push([a, b]);
}

const lit = new Set([key(1, 1)]);
const visited = new Set();
const queue = [];
function enter(x, y) {
  if (!lit.has(key(x, y)) || visited.has(key(x, y))) return;
  visited.add(key(x, y));
  queue.push([x, y]);
}

enter(1, 1);
for (const [x, y] of queue) {
  for (const [a, b] of switches.get(key(x, y)) || []) {
    lit.add(key(a, b));
    if (around(a, b).some(([r, c]) => visited.has(key(r, c)))) enter(a, b);
  }
  for (const [r, c] of around(x, y)) enter(r, c);
}
console.log(String(lit.size));
