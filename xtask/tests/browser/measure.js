// What the tests measure in the browser. Each `...Faults` gives a sentence for each thing that is wrong.

var all = (selector, root = document) => [...root.querySelectorAll(selector)];
var boxOf = (element) => element.getBoundingClientRect();
var nameOf = (element) => `<${element.tagName}>${element.textContent}`;

// Boxes that share less than a pixel only touch.
function overlaps(elements) {
  const faults = [];
  const boxes = elements.map(boxOf);
  for (const [i, a] of boxes.entries()) {
    for (const [j, b] of boxes.slice(0, i).entries()) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`${nameOf(elements[i])} overlaps ${nameOf(elements[j])}`);
    }
  }
  return faults;
}

function outside(frame, elements) {
  const isInside = (box) =>
    box.left >= frame.left && box.top >= frame.top && box.right <= frame.right && box.bottom <= frame.bottom;
  return elements.filter((element) => !isInside(boxOf(element))).map((element) => `${nameOf(element)} is cut off`);
}

function pageFaults() {
  const root = document.documentElement;
  const screen = new DOMRect(0, 0, root.clientWidth, innerHeight);
  const parts = all("#title, button, input, h1, figcaption, canvas, #caption p, th, td, li, footer p");
  // On a phone the text may run below the fold, but the grids may not.
  const inView = innerWidth > innerHeight ? parts : all("nav, h1, canvas");
  const faults = [...overlaps(parts), ...outside(screen, inView)];
  for (const element of [root, ...parts]) {
    if (element.scrollWidth > element.clientWidth) faults.push(`${nameOf(element)} is too wide`);
  }
  const swatchEdges = new Set(all("#legend svg").map((swatch) => `${boxOf(swatch).left} ${boxOf(swatch).right}`));
  if (swatchEdges.size > 1) faults.push("the legend is ragged");
  return faults;
}

// For a page with pictures inside its `div`s.
function pictureFaults() {
  const faults = all("svg [id], svg style, svg svg").map((element) => `${nameOf(element)} could meet the page`);
  for (const picture of all("div > svg")) {
    const texts = all("text", picture);
    const grids = all(":scope > g > g", picture);
    const textsBesideGrids = all(":scope > g > text", picture);
    faults.push(...outside(boxOf(picture.parentElement), [picture]));
    faults.push(...outside(boxOf(picture), [...texts, ...grids]));
    faults.push(...overlaps([...textsBesideGrids, ...grids]));
    faults.push(...grids.flatMap(hatchedNumbers));
  }
  return faults;
}

function hatchedNumbers(grid) {
  const hatchings = all("path[stroke='#1b2233'][opacity]", grid);
  const isCrossed = (text) => {
    const { x, y, width, height } = text.getBBox();
    // Digits leave the top and the bottom of their line empty.
    for (let down = 0.2 * height; down <= 0.8 * height; down++) {
      for (let across = 0; across <= width; across++) {
        const point = new DOMPoint(x + across, y + down);
        if (hatchings.some((path) => path.isPointInStroke(point))) return true;
      }
    }
    return false;
  };
  const numbers = hatchings.length === 0 ? [] : all("text", grid).filter((text) => /\d/.test(text.textContent));
  return numbers.filter(isCrossed).map((text) => `hatching crosses ${text.textContent}`);
}

// Moves the pointer to a place on the last panel. `across` and `down` go from 0 to 1.
function pointAt(across, down) {
  const canvas = all("canvas").at(-1);
  const box = boxOf(canvas);
  const place = { clientX: box.left + across * box.width, clientY: box.top + down * box.height };
  canvas.dispatchEvent(new PointerEvent("pointermove", place));
}

// The details of each cell of the last panel, if it has at most 8 cells on a side.
function detailsOfEveryCell() {
  const details = document.querySelector("#details");
  const seen = new Set();
  for (let down = 0; down < 1; down += 0.1) {
    for (let across = 0; across < 1; across += 0.1) {
      pointAt(across, down);
      if (!details.hidden) seen.add(details.textContent);
    }
  }
  return [...seen];
}

// How many pure white pixels the right third of the last panel has.
function whiteOnTheRight() {
  const canvas = all("canvas").at(-1);
  const third = Math.floor(canvas.width / 3);
  // The browser logs a warning when one canvas is read again and again, so this reads a copy.
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(2 * third, 0, third, canvas.height);
  return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xffffffff).length;
}
