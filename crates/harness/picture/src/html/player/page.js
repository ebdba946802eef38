// Putting one frame on the page.

// A position such as (1, 2), or a sum such as 9 + 7 = 16.
const ONE_PIECE = /(\(\d+, \d+\)|\d+ \+ \d+ = \d+)/;

const byId = (id) => document.getElementById(id);

function element(tag, ...children) {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

function captionParagraph(text) {
  // What the pattern matched comes at the odd places. The style sheet keeps a span on one line.
  const parts = text.split(ONE_PIECE).map((part, index) => (index % 2 === 1 ? element("span", part) : part));
  return element("p", ...parts);
}

function answerRows(answers) {
  const rows = [];
  if (answers.some((answer) => answer.mistaken !== null)) {
    const { right, mistaken } = byId("answers").dataset;
    rows.push(element("tr", element("th"), element("th", right), element("th", mistaken)));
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

function panelFigure(view, canvas, heading, titleHeight) {
  const title = element("figcaption", view.layout.title);
  title.style.minHeight = `${titleHeight}px`;
  canvas.role = "img";
  canvas.ariaLabel = view.layout.title || heading;
  return element("figure", title, canvas);
}

function showPanels(number) {
  const panels = byId("panels");
  const { heading, legend } = frames[number];
  const room = { width: panels.clientWidth, height: parseFloat(getComputedStyle(panels).maxHeight) };
  const views = panelViews(number);
  const { rows, cellSide, titleHeight } = arrange(views, room);
  const canvases = new Map(views.map((view) => [view, element("canvas")]));
  followPointer(views.map((view) => ({ canvas: canvases.get(view), view, cellSide, legend })));
  const toFigure = (view) => panelFigure(view, canvases.get(view), heading, titleHeight);
  panels.replaceChildren(...rows.map((row) => element("div", ...row.map(toFigure))));

  // The panels may have brought a scroll bar, which takes some of their room.
  if (panels.clientWidth < room.width) showPanels(number);
}

function showFrame(number) {
  const frame = frames[number];
  byId("heading").textContent = frame.heading;
  byId("caption").replaceChildren(...frame.paragraphs.map(captionParagraph));
  byId("answers").replaceChildren(...answerRows(frame.answers));
  byId("legend").replaceChildren(...frame.legend.map(legendItem));
  showPanels(number);
}
