// Drawing one panel on a canvas.

const MIN_CELL_SIDE_FOR_LABELS = 12;
const NUMBER_FONT_SIZE = 10;
const NUMBER_GAP = 8; // Between two column numbers, at least.
const MIN_PIXELS_PER_CELL = 12; // So that tiny cells stay sharp when the reader zooms in.
const POINTED_LINE_WIDTH = 2;

// The north-west corner of a cell, in the units of the paths.
function cornerOf(index, layout) {
  const row = Math.floor(index / layout.width);
  const col = index % layout.width;
  return { x: col * unit, y: row * unit };
}

function drawAxisNumbers(context, layout, cellSide, inset) {
  context.font = `${NUMBER_FONT_SIZE}px ${fonts}`;
  context.fillStyle = "#5f6880";
  const last = Math.max(layout.width, layout.height);
  const spacing = context.measureText(last).width + NUMBER_GAP;
  // The numbers 1 and 5 are only four cells apart.
  const hasRoom = (interval) => Math.max(1, interval - 1) * cellSide >= spacing;
  const interval = [1, 5, 10, 20].find(hasRoom) ?? 50;

  const gutterMiddle = NUMBERS_SPACE / 2 + 1 - inset;
  for (let number = 1; number <= last; number++) {
    if (number !== 1 && number % interval !== 0) continue;
    const middle = (number - 0.5) * cellSide;
    // A number that is larger than its cell must not reach past the grid.
    const x = Math.min(middle, layout.width * cellSide - context.measureText(number).width / 2);
    const y = Math.min(middle, layout.height * cellSide - NUMBER_FONT_SIZE / 2);
    if (number <= layout.width) context.fillText(number, x, gutterMiddle);
    if (number <= layout.height) context.fillText(number, gutterMiddle, y);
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
      context.font = `${fontSize}px ${fonts}`;
    }
    const { x, y } = cornerOf(index, layout);
    context.fillStyle = style.textColour;
    context.fillText(style.label, x + unit / 2, y + unit / 2 + 1);
  }
}

// A white line under a black one shows on any cell.
function drawPointedCell(context, layout, index, cellSide) {
  const { x, y } = cornerOf(index, layout);
  const lineWidth = (POINTED_LINE_WIDTH * unit) / cellSide;
  for (const [colour, thickness] of [["#fff", 2], ["#000", 1]]) {
    context.strokeStyle = colour;
    context.lineWidth = thickness * lineWidth;
    context.strokeRect(x, y, unit, unit);
  }
}

// `pointed` is the index of the cell under the pointer, or null.
function drawPanel(canvas, view, cellSide, pointed) {
  const { layout } = view;
  const { width, height, inset } = canvasBox(layout, cellSide);
  const density = devicePixelRatio * Math.ceil(MIN_PIXELS_PER_CELL / (cellSide * devicePixelRatio));
  // Giving a canvas its size also clears it.
  canvas.width = width * density;
  canvas.height = height * density;
  canvas.style.width = `${width}px`;
  canvas.style.height = `${height}px`;

  const context = canvas.getContext("2d");
  Object.assign(context, { textAlign: "center", textBaseline: "middle" });
  Object.assign(context, { lineCap: "round", lineJoin: "round" });
  context.scale(density, density);
  context.translate(inset, inset);
  drawAxisNumbers(context, layout, cellSide, inset);

  // The pointed cell's own arrows take the place of the step's.
  const links = linkLayers(layout, pointed);
  const overlays = view.overlays.filter((layer) => links.length === 0 || layer.key !== "Arrow");

  context.scale(cellSide / unit, cellSide / unit);
  drawFills(context, view);
  for (const layer of [...view.underlays, ...overlays]) drawLayer(context, layout, layer);
  if (pointed !== null) drawPointedCell(context, layout, pointed, cellSide);
  for (const layer of links) drawLayer(context, layout, layer);
  // A number in a tiny cell could not be read. The cell's details still give it.
  if (cellSide >= MIN_CELL_SIDE_FOR_LABELS) drawLabels(context, view);
}
