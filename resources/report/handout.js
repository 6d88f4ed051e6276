// Goes through the stops, and through the steps that lead up to each.
const byId = (id) => document.getElementById(id);
const lesson = JSON.parse(byId("lesson").textContent);
const quadTable = new DataView(Uint8Array.from(atob(lesson.quads), (letter) => letter.charCodeAt(0)).buffer);
const quads = Array.from({ length: quadTable.byteLength / QUAD_BYTES }, (_, index) => readQuad(quadTable, index));
const cards = [...document.querySelectorAll("#stops > section")];
const now = { stop: -1, step: 0, pose: null, isDragging: false };
let tiles;

const stepsOf = (stop) => lesson.stops[stop].steps;
/** A scene lists its quads as runs: the first, and how many. */
const quadsOf = (runs) => runs.flatMap((first, index) => (index % 2 ? [] : quads.slice(first, first + runs[index + 1])));

function drawScene(scene) {
  const view = JSON.parse(lesson.parts[scene.dataset.view]);
  const [blocks, lines] = scene.querySelectorAll("canvas");
  const [width, height] = [scene.clientWidth, scene.clientHeight];
  if (!tiles || !width || !height) return;
  // A still picture is drawn larger than it shows, which smooths its edges.
  const scale = now.isDragging ? 1 : 2;
  Object.assign(blocks, { width: width * scale, height: height * scale });
  const nearness = drawBlocks(blocks, quadsOf(JSON.parse(lesson.parts[view.blocks])), tiles, now.pose);
  Object.assign(lines, { width: width * 2, height: height * 2 });
  const context = lines.getContext("2d");
  context.scale(2, 2);
  const project = cameraOf(now.pose, width, height);
  const isSeen = ([x, y, near]) => x >= 0 && x < width && nearness[Math.floor(y * scale) * blocks.width + Math.floor(x * scale)] < near * 1.02;
  drawLightNumbers(context, JSON.parse(lesson.parts[view.lights]), project, isSeen);
  drawMarks(scene, context, view.marks, project);
}

const drawScenes = () => document.querySelectorAll(".scene").forEach(drawScene);

function showSteps() {
  const runs = stepsOf(now.stop)[now.step];
  byId("runs").className = runs.length > 1 ? "two" : "";
  byId("runs").innerHTML = runs.map((parts) => `<div class="run">${parts.map((part) => lesson.parts[part]).join("")}</div>`).join("");
  for (const list of document.querySelectorAll(".card")) {
    const row = list.querySelector(".current, .lit");
    if (row) list.scrollTop += row.getBoundingClientRect().top - list.getBoundingClientRect().top - list.clientHeight / 2;
  }
  drawScenes();
}

/** Without a step, it shows the stop's own, which is the last. */
function show(stop, step = Infinity) {
  stop = Math.max(0, Math.min(cards.length - 1, stop));
  const count = stepsOf(stop).length;
  if (stop !== now.stop) now.pose = { ...lesson.stops[stop].pose };
  Object.assign(now, { stop, step: Math.max(0, Math.min(count - 1, step)) });
  const toGo = count - 1 - now.step;
  cards.forEach((card, index) => (card.hidden = index !== stop));
  byId("count").textContent = `${stop + 1} of ${cards.length}`;
  byId("progress").textContent = toGo ? `${toGo} ${toGo > 1 ? "steps" : "step"} before this stop` : count > 1 ? `At the stop, after ${count - 1} steps` : "At the stop";
  if (lesson.stops[stop].isCut && now.step === 0) byId("progress").textContent = "Earlier steps are left out";
  Object.assign(byId("slider"), { max: count, value: now.step + 1, disabled: count === 1 });
  const isLast = stop === cards.length - 1;
  for (const [id, isOff] of Object.entries({ back: !stop, next: isLast, earlier: !stop && !now.step, later: isLast && !toGo })) {
    byId(id).setAttribute("aria-disabled", isOff);
  }
  history.replaceState(null, "", `#${stop + 1}`);
  showSteps();
}

const actions = {
  back: () => show(now.stop - 1),
  next: () => show(now.stop + 1),
  earlier: () => (now.step === 0 && now.stop > 0 ? show(now.stop - 1) : show(now.stop, now.step - 1)),
  later: () => (now.step + 1 === stepsOf(now.stop).length && now.stop + 1 < cards.length ? show(now.stop + 1, 0) : show(now.stop, now.step + 1)),
  reset: () => turnTo(lesson.stops[now.stop].pose),
};

function turnTo(change) {
  Object.assign(now.pose, change);
  now.pose.pitch = Math.max(-89, Math.min(89, now.pose.pitch));
  now.pose.distance = Math.max(2, Math.min(200, now.pose.distance));
  drawScenes();
}

const turn = (dx, dy) => turnTo({ yaw: now.pose.yaw - dx * 0.35, pitch: now.pose.pitch + dy * 0.35 });
const zoom = (factor) => turnTo({ distance: now.pose.distance * factor });
const keys = {
  ArrowLeft: actions.earlier, ArrowRight: actions.later, PageUp: actions.back, PageDown: actions.next, Home: () => show(0),
  a: () => turn(30, 0), d: () => turn(-30, 0), w: () => turn(0, 20), s: () => turn(0, -20), r: actions.reset,
  "+": () => zoom(0.85), "-": () => zoom(1 / 0.85),
};

for (const [id, act] of Object.entries(actions)) byId(id).addEventListener("click", act);
byId("slider").addEventListener("input", (event) => show(now.stop, event.target.valueAsNumber - 1));
document.addEventListener("keydown", (event) => {
  if (keys[event.key] && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    keys[event.key]();
  }
});

let grip;
byId("runs").addEventListener("pointerdown", (event) => {
  now.isDragging = event.target.closest(".scene") !== null;
  grip = event;
});
document.addEventListener("pointermove", (event) => {
  if (now.isDragging) turn(event.clientX - grip.clientX, event.clientY - grip.clientY);
  grip = event;
});
for (const kind of ["pointerup", "pointercancel"]) {
  document.addEventListener(kind, () => {
    if (!now.isDragging) return;
    now.isDragging = false;
    drawScenes();
  });
}
byId("runs").addEventListener("wheel", (event) => {
  if (!event.target.closest(".scene")) return;
  event.preventDefault();
  zoom(event.deltaY < 0 ? 0.85 : 1 / 0.85);
}, { passive: false });
window.addEventListener("resize", drawScenes);

byId("stops").addEventListener("click", (event) => {
  const choice = event.target.closest(".choice");
  const term = event.target.closest("a.term");
  if (choice) {
    choice.classList.add("chosen");
    choice.parentElement.querySelector("details").open = true;
  } else if (term) {
    event.preventDefault();
    document.querySelector(".meaning")?.remove();
    term.closest("p, ul").after(Object.assign(document.createElement("p"), { className: "meaning", textContent: term.title }));
  }
});

show((parseInt(location.hash.slice(1), 10) || 1) - 1);
window.addEventListener("load", () => {
  const { naturalWidth: width, naturalHeight: height } = byId("tiles");
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  context.drawImage(byId("tiles"), 0, 0);
  tiles = context.getImageData(0, 0, width, height);
  drawScenes();
});
