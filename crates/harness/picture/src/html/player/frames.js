// Reading the frames that encoder.rs describes. The player knows cells and paths, and nothing of any
// problem. `cells` always holds an index in cellStyles for each cell, row by row.

const FRAMES_PER_CHECKPOINT = 32;

const data = JSON.parse(document.getElementById("data").textContent);
const { unit, cellStyles, pool } = data;
const frames = data.frames.map(decodeFrame);
const lastFrame = frames.length - 1;
const checkpoints = makeCheckpoints();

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

// All that is needed to draw each panel of a frame.
function panelViews(number) {
  const views = [];
  let cells = cellsBeforeFrame(number);
  for (const panel of frames[number].panels) {
    const { layout } = panel;
    cells = cellsAfter(cells, panel);
    const underlays = pool[layout.underlays].map(decodeLayer);
    const overlays = panel.overlays.map(decodeLayer);
    views.push({ layout, cells, underlays, overlays });
  }
  return views;
}

// The arrows to show while the pointer is on a cell.
function linkLayers(layout, index) {
  const shape = pool[layout.links][index];
  if (shape === undefined) return [];
  return layout.linkStyles.map((style) => decodeLayer([style, shape, [0]]));
}
