// fault: Each row of visited cells is one bit mask, and shifts wrap at 32, so columns 32 apart share a bit.
// verdict: wrong-answer; shows: limit; behaves like: none
const [n, q, ...rest] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const side = 2 ** n;
const build = (value) =>
  Array.from({ length: side }, (_, r) => Array.from({ length: side }, (_, c) => value(r, c)));

let ice = build((r, c) => rest[r * side + c]);
const icy = (r, c) => r >= 0 && r < side && c >= 0 && c < side && ice[r][c] > 0;

for (const level of rest.slice(side * side, side * side + q)) {
  const len = 2 ** level;
  ice = ice.map((row, r) =>
    row.map((_, c) => {
      const i = r % len;
      const j = c % len;
      return ice[r - i + len - 1 - j][c - j + i];
    }),
  );
  ice = ice.map((row, r) =>
    row.map((amount, c) => {
      const around = icy(r - 1, c) + icy(r + 1, c) + icy(r, c - 1) + icy(r, c + 1);
      return amount > 0 && around < 3 ? amount - 1 : amount;
    }),
  );
}

const seen = new Array(side).fill(0);
let total = 0;
let largest = 0;
for (let row = 0; row < side; row++) {
  for (let col = 0; col < side; col++) {
    total += ice[row][col];
    const stack = [[row, col]];
    let cells = 0;
    while (stack.length > 0) {
      const [r, c] = stack.pop();
      if (!icy(r, c) || seen[r] & (1 << c)) continue;
      seen[r] |= 1 << c;
      cells++;
      stack.push([r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]);
    }
    largest = Math.max(largest, cells);
  }
}
console.log(`${total}\n${largest}`);
