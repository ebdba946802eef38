// The cell under the pointer: its details, and its arrows.

// From the bottom left corner of what is in view to the top left corner of the details.
const IN_CORNER = "translate(8px, calc(-100% - 8px))";

const details = document.getElementById("details");

function describeCell({ layout, cells, overlays }, legend, index) {
  const style = cellStyles[cells[index]];
  const keys = [style.key];
  for (const layer of overlays) {
    // Arrows are drawn from the grid's corner, and say nothing about the cell there.
    if (layer.key !== "Arrow" && layer.indices.includes(index)) keys.push(layer.key);
  }

  const row = Math.floor(index / layout.width) + 1;
  const column = (index % layout.width) + 1;
  const lines = [details.dataset.position.replace("{row}", row).replace("{column}", column)];
  for (const { key, meaning } of legend) {
    if (key === "Number" && style.number !== null) lines.push(`${meaning}: ${style.number}`);
    if (keys.includes(key)) lines.push(meaning);
  }
  const note = pool[layout.notes]?.[index];
  if (note) lines.push(note);
  return lines.join("\n");
}

// The index of the cell that a pointer event is on, or null.
function cellAt(event, layout, cellSide) {
  const { inset } = canvasBox(layout, cellSide);
  const row = Math.floor((event.offsetY - inset) / cellSide);
  const col = Math.floor((event.offsetX - inset) / cellSide);
  const isOnGrid = row >= 0 && row < layout.height && col >= 0 && col < layout.width;
  return isOnGrid ? row * layout.width + col : null;
}

// The cell that is pointed at stays chosen from step to step. Its panel is counted from the last, since
// steps differ in how many panels come before that.
let chosen = null;
let shownPanels = [];

function choose(cell) {
  const isSame = cell?.index === chosen?.index && cell?.fromLast === chosen?.fromLast;
  chosen = cell;
  if (!isSame) showChosen();
}

function showChosen() {
  const panelOfCell = chosen && (shownPanels.at(-1 - chosen.fromLast) ?? shownPanels[0]);
  for (const panel of shownPanels) {
    const pointed = panel === panelOfCell ? chosen.index : null;
    if (pointed !== panel.pointed) drawPanel(panel.canvas, panel.view, panel.cellSide, pointed);
    panel.pointed = pointed;
  }
  details.hidden = chosen === null;
  if (chosen) details.textContent = describeCell(panelOfCell.view, panelOfCell.legend, chosen.index);
}

// Each panel has a canvas, a view, a cellSide and a legend. This draws them too.
function followPointer(panels) {
  shownPanels = panels;
  for (const [place, { canvas, view, cellSide }] of panels.entries()) {
    canvas.onpointermove = canvas.onpointerdown = (event) => {
      const index = cellAt(event, view.layout, cellSide);
      choose(index === null ? null : { index, fromLast: panels.length - 1 - place });
    };
    // A finger leaves as it lifts, and a tapped cell must stay chosen.
    canvas.onpointerleave = (event) => event.pointerType === "mouse" && choose(null);
    canvas.onpointercancel = () => choose(null);
  }
  showChosen();
}

// Zooming with two fingers would carry the details off the screen, so they are moved and shrunk back.
function keepDetailsInView() {
  const { offsetLeft, offsetTop, height, scale } = visualViewport;
  details.style.transform = `translate(${offsetLeft}px, ${offsetTop + height}px) scale(${1 / scale}) ${IN_CORNER}`;
}

visualViewport.onresize = visualViewport.onscroll = keepDetailsInView;
keepDetailsInView();
document.onpointerdown = (event) => event.target.closest("canvas, nav") || choose(null);
