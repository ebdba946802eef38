// Shows the frames that encoder.rs describes. It knows cells and paths, and nothing of any problem.
"use strict";

// Lengths are in CSS pixels.
const GUTTER = 28; // For the numbers above a grid and on its left.
const EDGE = 12; // Below a grid and on its right.
const PANEL_GAP = 16;
const MAX_CELL_SIDE = 64;
const MIN_CELL_SIDE_BESIDE = 24; // On a narrow screen, smaller panels go under one another.
const MIN_CELL_SIDE_FOR_LABELS = 12;
const NARROW_SCREEN = 800;
const HEADER_HEIGHT = 280;
const MIN_PANEL_HEIGHT = 480;
const MIN_NUMBER_SPACING = 20;
const COLUMN_NUMBER_Y = -12;
const ROW_NUMBER_X = -15;
const DETAILS_OFFSET = 14; // From the pointer.
const DETAILS_RIGHT_MARGIN = 20;
const DETAILS_BOTTOM_MARGIN = 4;
const MAX_PIXEL_DENSITY = 3;

// Playing takes about PLAY_MS in all, unless that makes a frame too quick or too slow.
const PLAY_MS = 20000;
const MIN_FRAME_MS = 50;
const MAX_FRAME_MS = 900;

const FRAMES_PER_CHECKPOINT = 32;

const byId = (id) => document.getElementById(id);
const slider = byId("slider");
const details = byId("details");

const data = JSON.parse(byId("data").textContent);
const { unit, cellStyles, pool } = data;
const frames = data.frames.map(decodeFrame);
const lastFrame = frames.length - 1;
const checkpoints = makeCheckpoints();

let currentFrame = data.start;
let playTimer = null;

function clamp(value, min, max) {
  return Math.max(min, Math.min(max, value));
}

function element(tag, ...children) {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

// ---- Reading the data. `cells` always holds an index in cellStyles for each cell, row by row.

function decodeFrame([heading, paragraphs, legend, answers, panels]) {
  return {
    heading,
    paragraphs: pool[paragraphs],
    legend: pool[legend],
    answers,
    panels: panels.map(([layout, changes, overlays]) => ({ layout: pool[layout], changes, overlays })),
  };
}

function decodeLayer([style, shape, gaps]) {
  const [colour, lineWidth, key] = pool[style];
  const indices = [];
  let index = 0;
  for (const gap of gaps) {
    index += gap;
    indices.push(index);
  }
  return { colour, lineWidth, key, shape: pool[shape], indices };
}

// The cells of a panel, given those of the panel before it.
function cellsAfter(previous, { layout, changes }) {
  const cells = new Uint32Array(layout.width * layout.height);
  const origins = pool[layout.origins];
  if (previous.length === cells.length) {
    for (let index = 0; index < cells.length; index++) {
      cells[index] = previous[origins ? origins[index] : index];
    }
  }
  let index = 0;
  for (let i = 0; i < changes.length; i += 2) {
    index += changes[i];
    cells[index] = changes[i + 1];
  }
  return cells;
}

// A frame holds only changes, so a jump replays them from the nearest checkpoint.
function makeCheckpoints() {
  const saved = [];
  let cells = new Uint32Array();
  for (const [number, frame] of frames.entries()) {
    if (number % FRAMES_PER_CHECKPOINT === 0) saved.push(cells);
    for (const panel of frame.panels) cells = cellsAfter(cells, panel);
  }
  return saved;
}

function cellsBeforeFrame(number) {
  const checkpoint = Math.floor(number / FRAMES_PER_CHECKPOINT);
  let cells = checkpoints[checkpoint];
  for (const frame of frames.slice(checkpoint * FRAMES_PER_CHECKPOINT, number)) {
    for (const panel of frame.panels) cells = cellsAfter(cells, panel);
  }
  return cells;
}

// ---- Drawing a panel. A `view` is { layout, cells, overlays, cellSide }.

// Panels stand side by side, unless that makes their cells too small.
function chooseCellSide(layouts) {
  const space = byId("panels").clientWidth - 1;
  const widths = layouts.map((layout) => layout.width);
  const heights = layouts.map((layout) => layout.height);

  const allColumns = widths.reduce((sum, width) => sum + width);
  const margins = layouts.length * (GUTTER + EDGE) + (layouts.length - 1) * PANEL_GAP;
  const sideIfBeside = (space - margins) / allColumns;
  const sideIfStacked = (space - GUTTER - EDGE) / Math.max(...widths);
  const isBeside = sideIfBeside >= MIN_CELL_SIDE_BESIDE || space > NARROW_SCREEN;

  const panelHeight = Math.max(innerHeight - HEADER_HEIGHT, MIN_PANEL_HEIGHT);
  const sideByHeight = panelHeight / Math.max(...heights);
  return Math.min(MAX_CELL_SIDE, sideByHeight, isBeside ? sideIfBeside : sideIfStacked);
}

// The north-west corner of a cell, in the units of the paths.
function cornerOf(index, layout) {
  const row = Math.floor(index / layout.width);
  const col = index % layout.width;
  return { x: col * unit, y: row * unit };
}

function drawAxisNumbers(context, { layout, cellSide }) {
  const hasRoom = (interval) => interval * cellSide >= MIN_NUMBER_SPACING;
  const interval = [1, 5, 10, 20].find(hasRoom) ?? 50;
  context.font = "11px system-ui, sans-serif";
  context.fillStyle = "#5f6880";
  for (let number = 1; number <= Math.max(layout.width, layout.height); number++) {
    if (number !== 1 && number % interval !== 0) continue;
    const middle = (number - 0.5) * cellSide;
    if (number <= layout.width) context.fillText(number, middle, COLUMN_NUMBER_Y);
    if (number <= layout.height) context.fillText(number, ROW_NUMBER_X, middle);
  }
}

// Neighbours in a row that have the same fill share a rectangle.
function drawFills(context, { layout, cells }) {
  let start = 0;
  while (start < cells.length) {
    const fill = cellStyles[cells[start]].fill;
    let end = start + 1;
    while (end % layout.width !== 0 && cellStyles[cells[end]].fill === fill) end++;

    const { x, y } = cornerOf(start, layout);
    context.fillStyle = fill;
    // The extra unit leaves no thin gap between two rectangles.
    context.fillRect(x, y, (end - start) * unit + 1, unit + 1);
    start = end;
  }
}

function drawLayer(context, layout, layer) {
  let text = "";
  for (const index of layer.indices) {
    const { x, y } = cornerOf(index, layout);
    text += `M${x} ${y}${layer.shape}`;
  }
  const path = new Path2D(text);
  if (layer.lineWidth === null) {
    context.fillStyle = layer.colour;
    context.fill(path);
  } else {
    context.strokeStyle = layer.colour;
    context.lineWidth = layer.lineWidth;
    context.stroke(path);
  }
}

function drawLabels(context, { layout, cells }) {
  let fontSize = null;
  for (let index = 0; index < cells.length; index++) {
    const style = cellStyles[cells[index]];
    if (style.label === "") continue;
    // Setting the font is slow, so it is done only when the size changes.
    if (style.fontSize !== fontSize) {
      fontSize = style.fontSize;
      context.font = `${fontSize}px system-ui, sans-serif`;
    }
    const { x, y } = cornerOf(index, layout);
    context.fillStyle = style.textColour;
    context.fillText(style.label, x + unit / 2, y + unit / 2 + 1);
  }
}

function drawPanel(view) {
  const { layout, cellSide } = view;
  const width = layout.width * cellSide + GUTTER + EDGE;
  const height = layout.height * cellSide + GUTTER + EDGE;
  const hasTinyCells = cellSide < MIN_CELL_SIDE_FOR_LABELS;
  // Twice the screen's density keeps tiny cells sharp when the reader zooms in.
  const density = Math.min(MAX_PIXEL_DENSITY, devicePixelRatio * (hasTinyCells ? 2 : 1));

  const canvas = document.createElement("canvas");
  canvas.role = "img";
  canvas.width = width * density;
  canvas.height = height * density;
  canvas.style.width = `${width}px`;
  canvas.style.height = `${height}px`;

  const context = canvas.getContext("2d");
  Object.assign(context, { textAlign: "center", textBaseline: "middle" });
  Object.assign(context, { lineCap: "round", lineJoin: "round" });
  context.scale(density, density);
  context.translate(GUTTER, GUTTER);
  drawAxisNumbers(context, view);

  context.scale(cellSide / unit, cellSide / unit);
  drawFills(context, view);
  for (const layer of layout.lines) drawLayer(context, layout, decodeLayer(layer));
  for (const layer of view.overlays) drawLayer(context, layout, layer);
  // A number in a tiny cell could not be read. The cell's details still give it.
  if (!hasTinyCells) drawLabels(context, view);
  return canvas;
}

// ---- The details of the cell under the pointer.

function describeCell({ layout, cells, overlays }, legend, row, col) {
  const index = row * layout.width + col;
  const style = cellStyles[cells[index]];
  const keys = [style.key];
  for (const layer of overlays) {
    if (layer.indices.includes(index)) keys.push(layer.key);
  }

  const lines = [`row ${row + 1}, column ${col + 1}`];
  for (const { key, meaning } of legend) {
    if (key === "Number" && style.number !== null) lines.push(`${meaning}: ${style.number}`);
    if (keys.includes(key)) lines.push(meaning);
  }
  const note = pool[layout.notes]?.[index];
  if (note) lines.push(note);
  return lines.join("\n");
}

function showDetails(event, view, legend) {
  const row = Math.floor((event.offsetY - GUTTER) / view.cellSide);
  const col = Math.floor((event.offsetX - GUTTER) / view.cellSide);
  const isOnGrid = row >= 0 && row < view.layout.height && col >= 0 && col < view.layout.width;
  details.hidden = !isOnGrid;
  if (!isOnGrid) return;
  details.textContent = describeCell(view, legend, row, col);

  // It is measured at the left edge, where it has room for its full width.
  details.style.left = "0";
  const maxLeft = innerWidth - details.offsetWidth - DETAILS_RIGHT_MARGIN;
  const maxTop = innerHeight - details.offsetHeight - DETAILS_BOTTOM_MARGIN;
  details.style.left = `${clamp(event.clientX + DETAILS_OFFSET, 0, maxLeft)}px`;
  details.style.top = `${Math.min(event.clientY + DETAILS_OFFSET, maxTop)}px`;
}

function hideDetails() {
  details.hidden = true;
}

// ---- Showing a frame.

function answerRows(answers) {
  const rows = [];
  if (answers.some((answer) => answer.mistaken !== null)) {
    rows.push(element("tr", element("th"), element("th", "right"), element("th", "mistaken")));
  }
  for (const { name, right, mistaken, differs } of answers) {
    const row = element("tr", element("th", name), element("td", right));
    if (mistaken !== null) {
      const cell = element("td", mistaken);
      cell.classList.toggle("differs", differs);
      row.append(cell);
    }
    rows.push(row);
  }
  return rows;
}

function legendItem({ swatch, meaning }) {
  const item = element("li", meaning);
  item.insertAdjacentHTML("afterbegin", swatch);
  return item;
}

function panelFigures(number) {
  const { heading, legend, panels } = frames[number];
  const cellSide = chooseCellSide(panels.map((panel) => panel.layout));
  const figures = [];
  let cells = cellsBeforeFrame(number);
  for (const panel of panels) {
    cells = cellsAfter(cells, panel);
    const view = { layout: panel.layout, cells, overlays: panel.overlays.map(decodeLayer), cellSide };
    const canvas = drawPanel(view);
    canvas.ariaLabel = panel.layout.title || heading;
    canvas.onpointermove = (event) => showDetails(event, view, legend);
    canvas.onpointerdown = canvas.onpointermove;
    canvas.onmouseleave = hideDetails;
    figures.push(element("figure", element("figcaption", panel.layout.title), canvas));
  }
  return figures;
}

function show(number) {
  currentFrame = clamp(number, 0, lastFrame);
  const frame = frames[currentFrame];
  slider.value = currentFrame;
  slider.ariaValueText = frame.heading;
  byId("heading").textContent = frame.heading;
  byId("caption").replaceChildren(...frame.paragraphs.map((text) => element("p", text)));
  byId("answers").replaceChildren(...answerRows(frame.answers));
  byId("legend").replaceChildren(...frame.legend.map(legendItem));
  byId("panels").replaceChildren(...panelFigures(currentFrame));
  hideDetails();
}

// ---- The controls.

function play() {
  if (currentFrame === lastFrame) show(0);
  byId("play").textContent = "Pause";
  const frameMs = clamp(PLAY_MS / frames.length, MIN_FRAME_MS, MAX_FRAME_MS);
  playTimer = setInterval(() => {
    show(currentFrame + 1);
    if (currentFrame === lastFrame) pause();
  }, frameMs);
}

function pause() {
  clearInterval(playTimer);
  playTimer = null;
  byId("play").textContent = "Play";
}

function playOrPause() {
  if (playTimer === null) play();
  else pause();
}

function jumpTo(number) {
  pause();
  show(number);
}

function handleKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const targets = { ArrowLeft: currentFrame - 1, ArrowRight: currentFrame + 1, Home: 0, End: lastFrame };
  if (event.key in targets) {
    jumpTo(targets[event.key]);
    event.preventDefault();
  } else if (event.key === " " && event.target.tagName !== "BUTTON") {
    // On a button, the space bar already means a click.
    playOrPause();
    event.preventDefault();
  }
}

byId("play").onclick = playOrPause;
byId("back").onclick = () => jumpTo(currentFrame - 1);
byId("forward").onclick = () => jumpTo(currentFrame + 1);
slider.oninput = () => jumpTo(slider.valueAsNumber);
window.onresize = () => show(currentFrame);
window.onkeydown = handleKey;
slider.max = lastFrame;
show(data.start);
