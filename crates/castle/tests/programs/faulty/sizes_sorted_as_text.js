// fault: The default sort orders the sizes as text, so 9 beats 10.
// verdict: wrong-answer; shows: small; behaves like: none
const [w, h, ...walls] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const room = new Array(w * h).fill(-1);
const steps = [-1, -w, 1, w];
const sizes = [];

for (let start = 0; start < w * h; start++) {
  if (room[start] >= 0) continue;
  const cells = [start];
  room[start] = sizes.length;
  for (const at of cells) {
    steps.forEach((step, d) => {
      if (walls[at] & (1 << d) || room[at + step] >= 0) return;
      room[at + step] = sizes.length;
      cells.push(at + step);
    });
  }
  sizes.push(cells.length);
}

let best = 0;
function tryPair(a, b) {
  if (a !== b) best = Math.max(best, sizes[a] + sizes[b]);
}
for (let at = 0; at < w * h; at++) {
  if (at % w > 0) tryPair(room[at], room[at - 1]);
  if (at >= w) tryPair(room[at], room[at - w]);
}

sizes.sort();
console.log([sizes.length, sizes[sizes.length - 1], best].join("\n"));
