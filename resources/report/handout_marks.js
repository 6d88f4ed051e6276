// Draws what lies over a scene's blocks: outlines, badges, findings, labels and light numbers.
const LINE_COLOURS = { active: "#ffc42e", flag: "#a8081c", note: "#7a108c", differs: "#0a7f8c", tracked: "#17733f" };

function strokeTwice(context, colour, lines) {
  for (const [style, width] of [["#fff", 4], [colour, 2]]) {
    Object.assign(context, { strokeStyle: style, lineWidth: width, lineCap: "round" });
    context.beginPath();
    for (const [from, to] of lines.filter((line) => line.every(Boolean))) {
      context.moveTo(from[0], from[1]);
      context.lineTo(to[0], to[1]);
    }
    context.stroke();
  }
}

function edgesOf(cell, project) {
  const corner = (bits) => project(cell.map((value, axis) => value + ((bits >> axis) & 1)));
  const all = [0, 1, 2, 3, 4, 5, 6, 7];
  // The edges that meet in the furthest corner lie behind the block.
  const furthest = all.reduce((best, bits) => (corner(bits)?.[2] < corner(best)?.[2] ? bits : best));
  const edges = all.flatMap((bits) => [1, 2, 4].filter((bit) => !(bits & bit)).map((bit) => [bits, bits | bit]));
  return edges.filter((edge) => !edge.includes(furthest)).map((edge) => edge.map(corner));
}

/** Around most of a cell, as it shows. */
function boxOf(cell, project) {
  const points = edgesOf(cell, project).flat().filter(Boolean);
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [x, y] = [Math.min(...xs) + 8, Math.min(...ys) + 8];
  return { x, y, w: Math.max(...xs) - 8 - x, h: Math.max(...ys) - 8 - y };
}

const overlapOf = (a, b) =>
  Math.max(0, Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x) + 4) * Math.max(0, Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y) + 4);
const nearestOn = (box, [x, y]) => [Math.max(box.x, Math.min(x, box.x + box.w)), Math.max(box.y, Math.min(y, box.y + box.h))];
const gapTo = (box, point) => Math.hypot(...nearestOn(box, point).map((value, axis) => value - point[axis]));

/** Close to its anchor, clear of what is taken, and nearer to its anchor than to any rival's. */
function placeFor(w, h, anchor, rivals, taken, scene) {
  let best;
  for (const reach of [16, 36, 60, 90, 130]) {
    for (let turn = 0; turn < 12; ++turn) {
      const [dx, dy] = [Math.sin((turn * Math.PI) / 6), -Math.cos((turn * Math.PI) / 6)];
      const x = Math.max(2, Math.min(scene.clientWidth - w - 2, anchor[0] + dx * (reach + w / 2) - w / 2));
      const y = Math.max(2, Math.min(scene.clientHeight - h - 2, anchor[1] + dy * (reach + h / 2) - h / 2));
      const box = { x, y, w, h };
      const misleading = rivals.filter((rival) => gapTo(box, rival) < gapTo(box, anchor)).length;
      const cost = reach + 20 * (1 + dy) + 5000 * misleading + taken.reduce((sum, other) => sum + overlapOf(box, other), 0);
      if (!best || cost < best.cost) best = { ...box, cost };
    }
  }
  return best;
}

function drawLightNumbers(context, lights, project, isSeen) {
  const taken = [];
  Object.assign(context, { font: "600 11px system-ui", textAlign: "center", textBaseline: "middle" });
  const placed = lights.map(([x, y, z, sky, block]) => ({ at: project([x + 0.5, y, z + 0.5]), sky, block }));
  for (const { at, sky, block } of placed.filter(({ at }) => at && isSeen(at)).sort((a, b) => b.at[2] - a.at[2])) {
    const box = { x: at[0] - 20, y: at[1] - 7, w: 36, h: 10 };
    if (taken.some((other) => overlapOf(box, other) > 0)) continue;
    taken.push(box);
    context.fillStyle = "rgba(12, 16, 28, 0.6)";
    context.fillRect(box.x, box.y, 40, 14);
    for (const [colour, number, dx] of [["#bfe3ff", sky, -11], ["#fff", "/", 0], ["#ffd05c", block, 11]]) {
      context.fillStyle = colour;
      context.fillText(number, at[0] + dx, at[1] + 1);
    }
  }
}

function drawMarks(scene, context, marks, project) {
  scene.querySelectorAll(".mark").forEach((old) => old.remove());
  for (const mark of marks.filter((each) => each.cell)) {
    strokeTwice(context, LINE_COLOURS[mark.kind], edgesOf(mark.cell, project));
  }
  for (const { chunk: [x, y, z] } of marks.filter((each) => each.chunk)) {
    // In short pieces, as a part of the border may lie behind the camera.
    const along = (step) => [[x + step, y, z], [x + step, y, z + 16], [x, y, z + step], [x + 16, y, z + step]].map(project);
    const pieces = Array.from({ length: 16 }, (_, step) => along(step).map((from, side) => [from, along(step + 1)[side]]));
    strokeTwice(context, LINE_COLOURS.tracked, pieces.flat());
  }
  const inView = (at) => at && at[0] > 0 && at[1] > 0 && at[0] < scene.clientWidth && at[1] < scene.clientHeight;
  const labels = marks.filter((mark) => mark.text).map((mark) => ({ ...mark, at: project(mark.place) })).filter(({ at }) => inView(at));
  const taken = labels.map(({ at }) => ({ x: at[0] - 8, y: at[1] - 8, w: 16, h: 16 }));
  taken.push(...labels.map(({ place }) => boxOf(place.map((value, axis) => Math.floor(axis === 1 ? value - 0.01 : value)), project)));
  for (const label of labels) {
    const element = scene.appendChild(document.createElement("span"));
    element.className = `mark ${label.kind} ${label.look ?? ""}`;
    element.textContent = label.text;
    element.style.setProperty("--te", label.colour ?? "");
    // A label about a TE hangs on its badge.
    const badge = labels.find((other) => other.box && other.text === label.badge)?.box;
    const anchor = (label.anchor = badge ? [badge.x + badge.w / 2, badge.y + badge.h / 2] : label.at);
    const rivals = labels.filter((other) => other !== label && other.kind === "note" && label.kind === "note" && !other.badge && !badge);
    label.box = placeFor(element.offsetWidth, element.offsetHeight, anchor, rivals.map((other) => other.at), taken, scene);
    taken.push(label.box);
    Object.assign(element.style, { left: `${label.box.x}px`, top: `${label.box.y}px` });
    element.dataset.anchor = JSON.stringify(anchor.slice(0, 2));
    context.fillStyle = label.colour ?? LINE_COLOURS[label.kind];
    strokeTwice(context, context.fillStyle, [[anchor, nearestOn(label.box, anchor)]]);
    context.beginPath();
    context.arc(anchor[0], anchor[1], 3.5, 0, 2 * Math.PI);
    context.fill();
  }
}
