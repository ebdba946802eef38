// Fitting a frame's panels into the room that the page has for them. Lengths are in CSS pixels.

const PANEL_GAP = 8; // As in page.css.
const TITLE_LINE_HEIGHT = 18; // As in page.css.
const TITLE_PADDING = 6;
const TITLE_FONT_SIZE = 13; // As in page.css.

const NUMBERS_SPACE = 20; // For the numbers above a grid and on its left.
// Thick lines reach past a grid's edge, so its margin is a few pixels and a part of a cell.
const MIN_MARGIN = 3;
const MARGIN_PER_CELL_SIDE = 0.2;

const MIN_CELL_SIDE = 1;
const MAX_CELL_SIDE = 140;
const MIN_ROUNDED_CELL_SIDE = 10; // Whole pixels look sharper, but would cost tiny cells too much.
const MIN_GAIN = 1.25; // One row is easiest to read, so more rows must enlarge the cells this much.

const fonts = getComputedStyle(document.body).fontFamily;

// The size of a panel's canvas, and how far its grid is from the top and from the left.
function canvasBox(layout, cellSide) {
  const margin = Math.floor(MIN_MARGIN + MARGIN_PER_CELL_SIDE * cellSide);
  const inset = NUMBERS_SPACE + margin;
  const width = inset + layout.width * cellSide + margin;
  const height = inset + layout.height * cellSide + margin;
  return { width, height, inset };
}

// The last row is filled first, since the last two panels are the ones to compare.
function intoRows(views, perRow) {
  const rows = [];
  for (let end = views.length; end > 0; end -= perRow) {
    rows.unshift(views.slice(Math.max(0, end - perRow), end));
  }
  return rows;
}

// The largest cells with which `count` grids, each this many cells long, fit in a line.
function cellSideWithin(length, count, cells) {
  const lengthOfEach = (length - (count - 1) * PANEL_GAP) / count;
  return (lengthOfEach - NUMBERS_SPACE - 2 * MIN_MARGIN) / (cells + 2 * MARGIN_PER_CELL_SIDE);
}

// The height that each title gets in a panel of this width: nothing, one line or two.
function titleHeightWithin(width, views) {
  const context = document.createElement("canvas").getContext("2d");
  context.font = `bold ${TITLE_FONT_SIZE}px ${fonts}`;
  const longest = Math.max(...views.map((view) => context.measureText(view.layout.title).width));
  if (longest === 0) return 0;
  const lines = longest + 2 * (TITLE_PADDING + PANEL_GAP) <= width ? 1 : 2;
  return TITLE_PADDING + lines * TITLE_LINE_HEIGHT;
}

function arrangeInRows(views, perRow, room) {
  const rows = intoRows(views, perRow);
  const titleHeight = titleHeightWithin(room.width / perRow, views);

  // Every panel gets the same room, so a thin grid still has enough for its title.
  const columns = Math.max(...views.map((view) => view.layout.width));
  const gridRows = Math.max(...views.map((view) => view.layout.height));
  const byWidth = cellSideWithin(room.width, perRow, columns);
  const byHeight = cellSideWithin(room.height - rows.length * titleHeight, rows.length, gridRows);
  let cellSide = Math.min(byWidth, byHeight);
  cellSide = Math.max(MIN_CELL_SIDE, Math.min(cellSide, MAX_CELL_SIDE));
  if (cellSide >= MIN_ROUNDED_CELL_SIDE) cellSide = Math.floor(cellSide);
  return { rows, cellSide, titleHeight };
}

// The rows of panels that give the largest cells within `room`, which has a width and a height.
function arrange(views, room) {
  let best = arrangeInRows(views, views.length, room);
  for (let perRow = views.length - 1; perRow >= 1; perRow--) {
    const other = arrangeInRows(views, perRow, room);
    if (other.cellSide > best.cellSide * MIN_GAIN) best = other;
  }
  return best;
}
