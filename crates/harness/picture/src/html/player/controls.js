// The buttons, the slider and the keys.

// Playing takes about PLAY_MS in all, unless that makes a frame too quick or too slow.
const PLAY_MS = 20000;
const MIN_FRAME_MS = 50;
const MAX_FRAME_MS = 900;

const playButton = byId("play");
const slider = byId("slider");

let currentFrame = data.start;
let playTimer = null;

function clamp(value, min, max) {
  return Math.max(min, Math.min(max, value));
}

function show(number) {
  currentFrame = clamp(number, 0, lastFrame);
  slider.value = currentFrame;
  slider.ariaValueText = frames[currentFrame].heading;
  showFrame(currentFrame);
}

function play() {
  if (currentFrame === lastFrame) show(0);
  playButton.textContent = playButton.dataset.pause;
  const frameMs = clamp(PLAY_MS / frames.length, MIN_FRAME_MS, MAX_FRAME_MS);
  playTimer = setInterval(() => {
    show(currentFrame + 1);
    if (currentFrame === lastFrame) pause();
  }, frameMs);
}

function pause() {
  clearInterval(playTimer);
  playTimer = null;
  playButton.textContent = playButton.dataset.play;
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
  } else if (event.key === " ") {
    playOrPause();
    event.preventDefault();
  }
}

playButton.onclick = playOrPause;
byId("back").onclick = () => jumpTo(currentFrame - 1);
byId("forward").onclick = () => jumpTo(currentFrame + 1);
slider.oninput = () => jumpTo(slider.valueAsNumber);
window.onresize = () => show(currentFrame);
window.onkeydown = handleKey;
// A browser would also click the button that has the focus. Enter still does.
window.onkeyup = (event) => event.key !== " ";
slider.max = lastFrame;
show(data.start);
