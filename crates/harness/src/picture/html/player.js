// Plays the film that film.rs describes. It knows cells and paths, and nothing of any problem.
"use strict";

const byId = (id) => document.getElementById(id);
const { unit, start, looks, pool, frames } = JSON.parse(byId("film").textContent);
const [slider, details] = [byId("slider"), byId("details")];
const last = frames.length - 1;
const [GUTTER, EDGE, GAP, CHECKPOINT] = [28, 12, 16, 32];
let [current, timer] = [start, null];

function element(tag, text, ...children) {
  const made = document.createElement(tag);
  made.append(text, ...children);
  return made;
}

// The cells after a panel's moves and changes. It may reuse `cells`.
function advance(cells, [setting, changes]) {
  const { width, height, origins } = pool[setting];
  if (cells.length !== width * height) cells = new Uint32Array(width * height);
  if (pool[origins]) cells = cells.map((_, at, before) => before[pool[origins][at]]);
  for (let i = 0, at = 0; i < changes.length; i += 2) cells[(at += changes[i])] = changes[i + 1];
  return cells;
}

// A frame holds only changes, so a jump replays them from the nearest checkpoint.
const checkpoints = [];
frames.reduce((cells, frame, number) => {
  if (number % CHECKPOINT === 0) checkpoints.push(cells.slice());
  return frame[4].reduce(advance, cells);
}, new Uint32Array());

function cellsBefore(number) {
  const passed = frames.slice(number - (number % CHECKPOINT), number).flatMap((frame) => frame[4]);
  return passed.reduce(advance, checkpoints[Math.floor(number / CHECKPOINT)].slice());
}

function unpack([pen, shape, gaps]) {
  const [colour, width, key] = pool[pen];
  let at = 0;
  return { colour, width, key, shape: pool[shape], cells: gaps.map((gap) => (at += gap)) };
}

// A cell's side in pixels. Panels stand side by side unless that makes them too small.
function cellSize(settings) {
  const room = byId("panels").clientWidth - 1;
  const columns = settings.map((setting) => setting.width);
  const sum = columns.reduce((a, b) => a + b);
  const beside = (room + GAP - settings.length * (GUTTER + EDGE + GAP)) / sum;
  const alone = (room - GUTTER - EDGE) / Math.max(...columns);
  const tallest = Math.max(innerHeight - 280, 480) / Math.max(...settings.map((it) => it.height));
  return Math.min(64, tallest, beside >= 24 || room > 800 ? beside : alone);
}

function drawNumbers(pen, { width, height }, cell) {
  const every = [1, 5, 10, 20].find((every) => every * cell >= 20) ?? 50;
  const isShown = (number) => number === 1 || number % every === 0;
  Object.assign(pen, { font: "11px system-ui, sans-serif", fillStyle: "#5f6880" });
  for (let n = 1; n <= Math.max(width, height); n++) {
    if (n <= width && isShown(n)) pen.fillText(n, (n - 0.5) * cell, -12);
    if (n <= height && isShown(n)) pen.fillText(n, -GUTTER / 2 - 1, (n - 0.5) * cell);
  }
}

function drawPanel(setting, cells, signs, cell) {
  const canvas = document.createElement("canvas");
  const [width, height] = [setting.width, setting.height].map((it) => it * cell + GUTTER + EDGE);
  // Twice the screen's density keeps small cells sharp under a pinch.
  const density = Math.min(3, devicePixelRatio * (cell < 12 ? 2 : 1));
  Object.assign(canvas, { width: width * density, height: height * density, role: "img" });
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  const pen = canvas.getContext("2d");
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineCap: "round", lineJoin: "round" });
  pen.scale(density, density);
  pen.translate(GUTTER, GUTTER);
  drawNumbers(pen, setting, cell);
  pen.scale(cell / unit, cell / unit);

  const corner = (at) => [(at % setting.width) * unit, Math.floor(at / setting.width) * unit];
  for (let at = 0, end = 0; at < cells.length; at = end) {
    const { fill } = looks[cells[at]];
    do end++;
    while (end % setting.width && looks[cells[end]].fill === fill);
    pen.fillStyle = fill;
    pen.fillRect(...corner(at), (end - at) * unit + 1, unit + 1);
  }
  for (const sign of [...setting.lines.map(unpack), ...signs]) {
    const path = new Path2D(sign.cells.map((at) => `M${corner(at)}${sign.shape}`).join(""));
    Object.assign(pen, { fillStyle: sign.colour, strokeStyle: sign.colour, lineWidth: sign.width });
    if (sign.width) pen.stroke(path);
    else pen.fill(path);
  }
  // Smaller than this, a number is a smudge; the cell's details still give it.
  if (cell < 12) return canvas;
  let size;
  cells.forEach((number, at) => {
    const [look, [x, y]] = [looks[number], corner(at)];
    if (!look.label) return;
    if (look.size !== size) pen.font = `${(size = look.size)}px system-ui, sans-serif`;
    pen.fillStyle = look.ink;
    pen.fillText(look.label, x + unit / 2, y + unit / 2 + 1);
  });
  return canvas;
}

function showDetails(event, { setting, cells, signs, legend, cell }) {
  const [col, row] = [event.offsetX, event.offsetY].map((it) => Math.floor((it - GUTTER) / cell));
  details.hidden = col < 0 || row < 0 || col >= setting.width || row >= setting.height;
  if (details.hidden) return;
  const at = row * setting.width + col;
  const look = looks[cells[at]];
  const keys = [look.key, ...signs.filter((sign) => sign.cells.includes(at)).map((it) => it.key)];
  const lines = legend.map(({ key, meaning }) => {
    if (key === "Number") return look.number !== null && `${meaning}: ${look.number}`;
    return keys.includes(key) && meaning;
  });
  const place = `row ${row + 1}, column ${col + 1}`;
  details.textContent = [place, ...lines, pool[setting.notes]?.[at]].filter(Boolean).join("\n");
  details.style.left = "0";
  const left = Math.min(event.clientX + 14, innerWidth - details.offsetWidth - 20);
  const top = Math.min(event.clientY + 14, innerHeight - details.offsetHeight - 4);
  Object.assign(details.style, { left: `${Math.max(0, left)}px`, top: `${top}px` });
}

function answerRows(answers) {
  const rows = answers.map(({ name, right, mistaken, differs }) => {
    const row = element("tr", element("th", name), element("td", right));
    if (mistaken !== null) row.appendChild(element("td", mistaken)).classList.toggle("differs", differs);
    return row;
  });
  const header = element("tr", ...["", "right", "mistaken"].map((name) => element("th", name)));
  return answers.some((answer) => answer.mistaken !== null) ? [header, ...rows] : rows;
}

function show(number) {
  slider.value = current = Math.max(0, Math.min(last, number));
  const [heading, paragraphs, legendPlace, answers, panels] = frames[current];
  const legend = pool[legendPlace];
  byId("heading").textContent = slider.ariaValueText = heading;
  byId("caption").replaceChildren(...pool[paragraphs].map((text) => element("p", text)));
  byId("answers").replaceChildren(...answerRows(answers));
  byId("legend").replaceChildren(...legend.map(({ swatch, meaning }) => {
    const item = element("li", meaning);
    item.insertAdjacentHTML("afterbegin", swatch);
    return item;
  }));

  const cell = cellSize(panels.map(([setting]) => pool[setting]));
  let state = cellsBefore(current);
  byId("panels").replaceChildren(...panels.map((panel) => {
    const [setting, signs] = [pool[panel[0]], panel[2].map(unpack)];
    const cells = (state = advance(state.slice(), panel));
    const canvas = drawPanel(setting, cells, signs, cell);
    canvas.ariaLabel = setting.title || heading;
    canvas.onpointermove = canvas.onpointerdown = (event) =>
      showDetails(event, { setting, cells, signs, legend, cell });
    canvas.onmouseleave = () => (details.hidden = true);
    return element("figure", element("figcaption", setting.title), canvas);
  }));
  details.hidden = true;
}

function pause() {
  clearInterval(timer);
  timer = null;
  byId("play").textContent = "Play";
}

function playOrPause() {
  if (timer) return pause();
  if (current === last) show(0);
  byId("play").textContent = "Pause";
  timer = setInterval(() => {
    show(current + 1);
    if (current === last) pause();
  }, Math.max(50, Math.min(900, 20000 / frames.length)));
}

function go(number) {
  pause();
  show(number);
}

byId("play").onclick = playOrPause;
byId("back").onclick = () => go(current - 1);
byId("forward").onclick = () => go(current + 1);
slider.oninput = () => go(slider.valueAsNumber);
onresize = () => show(current);
onkeydown = (event) => {
  const target = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: last }[event.key];
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (target !== undefined) go(target);
  else if (event.key === " " && event.target.tagName !== "BUTTON") playOrPause();
  else return;
  event.preventDefault();
};
slider.max = last;
show(start);
