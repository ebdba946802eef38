// Goes before an edited script, whose loops and functions call it. A short run never looks at the clock.
const gridlabEnd = Date.now() + MILLISECONDS;
let gridlabSteps = -20000;
function gridlabTick() {
  if (++gridlabSteps >= 0 && gridlabSteps % 256 === 0 && Date.now() > gridlabEnd) throw "out of time";
  return true;
}
SCRIPT
