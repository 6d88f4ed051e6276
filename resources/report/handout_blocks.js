"use strict";
// Draws a scene's blocks pixel by pixel, so the handout needs no WebGL. handout_scenes.cpp writes the quads.
const QUAD_BYTES = 50;
const TILE = 16;

/** As the window's camera: it looks at `pose.target` from `pose.distance` blocks away. */
function cameraOf(pose, width, height) {
  const [yaw, pitch] = [pose.yaw, pose.pitch].map((degrees) => (degrees * Math.PI) / 180);
  const back = [Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch)];
  const right = [Math.cos(yaw), 0, -Math.sin(yaw)];
  const up = [-Math.sin(yaw) * Math.sin(pitch), Math.cos(pitch), -Math.cos(yaw) * Math.sin(pitch)];
  const focal = height / 2 / Math.tan((16 * Math.PI) / 180);
  const distance = pose.distance * Math.min(3, Math.max(1, (1.5 * height) / width));
  // Gives x and y in pixels, and the nearness: 1 over the depth. Null behind the camera.
  return (point) => {
    const along = (axis) => point.reduce((sum, value, index) => sum + (value - pose.target[index]) * axis[index], 0);
    const near = 1 / (distance - along(back));
    return near > 0 && near < 20 ? [width / 2 + along(right) * focal * near, height / 2 - along(up) * focal * near, near] : null;
  };
}

function readQuad(table, index) {
  const at = index * QUAD_BYTES;
  const corners = [0, 1, 2, 3].map((corner) => {
    const start = at + 2 + corner * 12;
    const byte = (offset) => table.getUint8(start + offset);
    return {
      place: [0, 2, 4].map((offset) => table.getInt16(start + offset, true) / 128),
      // Across and down the tile, and then red, green and blue.
      blend: [byte(6) / 128, byte(7) / 128, byte(8) / 255, byte(9) / 255, byte(10) / 255],
      alpha: byte(11) / 255,
    };
  });
  return { tile: table.getUint8(at), isUnloaded: table.getUint8(at + 1) !== 0, alpha: corners[0].alpha, corners };
}

function fillTriangle(target, tiles, quad, a, b, c) {
  const { width, height, pixels, nearness } = target;
  const area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  if (area >= 0) return;
  const left = Math.max(0, Math.floor(Math.min(a.x, b.x, c.x)));
  const right = Math.min(width - 1, Math.ceil(Math.max(a.x, b.x, c.x)));
  const top = Math.max(0, Math.floor(Math.min(a.y, b.y, c.y)));
  const bottom = Math.min(height - 1, Math.ceil(Math.max(a.y, b.y, c.y)));
  const tileStart = ((quad.tile >> 4) * TILE * tiles.width + (quad.tile & 15) * TILE) * 4;
  const [p, q, r] = [a.blend, b.blend, c.blend];
  for (let y = top; y <= bottom; ++y) {
    for (let x = left; x <= right; ++x) {
      const forA = ((b.x - x - 0.5) * (c.y - y - 0.5) - (b.y - y - 0.5) * (c.x - x - 0.5)) / area;
      const forB = ((c.x - x - 0.5) * (a.y - y - 0.5) - (c.y - y - 0.5) * (a.x - x - 0.5)) / area;
      const forC = 1 - forA - forB;
      if (forA < -1e-6 || forB < -1e-6 || forC < -1e-6) continue;
      const near = forA * a.near + forB * b.near + forC * c.near;
      const index = y * width + x;
      if (near <= nearness[index]) continue;
      const u = (forA * a.near) / near;
      const v = (forB * b.near) / near;
      const w = 1 - u - v;
      const across = Math.min(TILE - 1, Math.max(0, ((u * p[0] + v * q[0] + w * r[0]) * TILE) | 0));
      const down = Math.min(TILE - 1, Math.max(0, ((u * p[1] + v * q[1] + w * r[1]) * TILE) | 0));
      const texel = tileStart + (down * tiles.width + across) * 4;
      if (tiles.data[texel + 3] < 128) continue;
      const behind = (pixels[index * 4 + 3] / 255) * (1 - quad.alpha);
      for (let channel = 0; channel < 3; ++channel) {
        const lit = tiles.data[texel + channel] * (u * p[channel + 2] + v * q[channel + 2] + w * r[channel + 2]);
        const shown = quad.isUnloaded ? 110 + lit / 5 : lit;
        pixels[index * 4 + channel] = (shown * quad.alpha + pixels[index * 4 + channel] * behind) / (quad.alpha + behind);
      }
      pixels[index * 4 + 3] = (quad.alpha + behind) * 255;
      if (quad.alpha === 1) nearness[index] = near;
    }
  }
}

/** Returns the nearness of each pixel. */
function drawBlocks(canvas, quads, tiles, pose) {
  const { width, height } = canvas;
  const project = cameraOf(pose, width, height);
  const image = new ImageData(width, height);
  const target = { width, height, pixels: image.data, nearness: new Float32Array(width * height) };
  for (const quad of [...quads.filter((each) => each.alpha === 1), ...quads.filter((each) => each.alpha < 1)]) {
    const seen = quad.corners.map((corner) => project(corner.place));
    if (seen.every(Boolean)) {
      const [a, b, c, d] = seen.map(([x, y, near], index) => ({ x, y, near, blend: quad.corners[index].blend }));
      fillTriangle(target, tiles, quad, a, b, c);
      fillTriangle(target, tiles, quad, a, c, d);
    }
  }
  canvas.getContext("2d").putImageData(image, 0, 0);
  return target.nearness;
}
