// The cell under the pointer: its details, and its arrows.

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

function followPointer(canvas, view, cellSide, legend) {
  let pointed = null;
  function pointAt(index) {
    details.hidden = index === null;
    if (index === pointed) return;
    pointed = index;
    if (index !== null) details.textContent = describeCell(view, legend, index);
    drawPanel(canvas, view, cellSide, pointed);
  }
  canvas.onpointermove = (event) => pointAt(cellAt(event, view.layout, cellSide));
  canvas.onpointerdown = canvas.onpointermove;
  // Unlike `pointerleave`, this does not come when a finger lifts, so a tapped cell stays chosen.
  canvas.onmouseleave = () => pointAt(null);
  canvas.onpointercancel = canvas.onmouseleave;
}
