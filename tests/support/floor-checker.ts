/**
 * Checks a plan against the eight built-in rules, sharing no code with the engine. It works in metres on plain
 * objects, and finds walks with a priority queue on its own finer grid, over steps in 32 directions.
 */
const SLACK = 1e-6;
const CELL = 0.125;
const HALF_PATH = 0.25;

const isRound = ({ kind }) => kind === 'round_table';
const isSolid = ({ kind }) => kind !== 'exit' && kind !== 'walkway';
export const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

/** Negative inside. */
function fromPoint(object, px, py) {
  const [cx, cy] = centre(object);
  if (isRound(object)) return Math.hypot(px - cx, py - cy) - object.width / 2;
  const [dx, dy] = [Math.abs(px - cx) - object.width / 2, Math.abs(py - cy) - object.height / 2];
  return dx < 0 && dy < 0 ? Math.max(dx, dy) : Math.hypot(Math.max(dx, 0), Math.max(dy, 0));
}

/** Negative if they overlap. */
export function gap(a, b) {
  if (isRound(a)) return fromPoint(b, ...centre(a)) - a.width / 2;
  if (isRound(b)) return gap(b, a);
  const swollen = { x: b.x - a.width, y: b.y - a.height, width: a.width + b.width, height: a.height + b.height };
  return fromPoint(swollen, a.x, a.y);
}

function minHeap() {
  const [keys, values] = [[], []];
  return {
    size: () => keys.length,
    push(key, value) {
      let at = keys.length;
      for (; at > 0 && keys[(at - 1) >> 1] > key; at = (at - 1) >> 1)
        [keys[at], values[at]] = [keys[(at - 1) >> 1], values[(at - 1) >> 1]];
      keys[at] = key;
      values[at] = value;
    },
    pop() {
      const [top, key, value] = [values[0], keys.pop(), values.pop()];
      let at = 0;
      for (let child = 1; child < keys.length; child = 2 * at + 1) {
        if (keys[child + 1] < keys[child]) child++;
        if (keys[child] >= key) break;
        keys[at] = keys[child];
        values[at] = values[child];
        at = child;
      }
      if (keys.length) [keys[at], values[at]] = [key, value];
      return top;
    },
  };
}

/** For each object with seats, the walk from its centre to the middle of an exit. Walks past `enough` are Infinity. */
export function walks({ width_m, height_m }, objects, enough = Infinity) {
  const [columns, rows] = [Math.floor(width_m / CELL) + 7, Math.floor(height_m / CELL) + 7];
  const eachCell = ({ x, y, width, height }, margin, visit) => {
    for (let row = Math.ceil((y - margin) / CELL); row * CELL <= y + height + margin; row++)
      for (let column = Math.ceil((x - margin) / CELL); column * CELL <= x + width + margin; column++)
        if (row >= 0 && column >= 0 && row < rows - 6 && column < columns - 6)
          visit((row + 3) * columns + column + 3, column * CELL, row * CELL);
  };
  const open = new Uint8Array(columns * rows);
  eachCell({ x: 0, y: 0, width: width_m, height: height_m }, SLACK - HALF_PATH, (cell) => (open[cell] = 1));
  for (const solid of objects.filter(isSolid))
    eachCell(solid, HALF_PATH, (cell, x, y) => fromPoint(solid, x, y) < HALF_PATH - SLACK && (open[cell] = 0));

  const steps = [];
  for (let dx = -3; dx <= 3; dx++) {
    for (let dy = -3; dy <= 3; dy++) {
      const parts = Math.max(Math.abs(dx), Math.abs(dy));
      if (!parts || (parts > 1 && dx % parts === 0 && dy % parts === 0)) continue;
      const at = (part) =>
        Math.round((dy * Math.min(part, parts)) / parts) * columns + Math.round((dx * Math.min(part, parts)) / parts);
      steps.push({ first: at(1), second: at(2), end: at(3), length: Math.hypot(dx, dy) * CELL });
    }
  }
  const [reached, done, heap] = [new Float64Array(open.length).fill(Infinity), new Uint8Array(open.length), minHeap()];
  const reach = (cell, length) =>
    length < reached[cell] && length <= enough && heap.push((reached[cell] = length), cell);
  for (const exit of objects.filter(({ kind }) => kind === 'exit'))
    eachCell(exit, 0, (cell, x, y) => open[cell] && reach(cell, Math.hypot(x - centre(exit)[0], y - centre(exit)[1])));
  while (heap.size()) {
    const cell = heap.pop();
    if (done[cell]) continue;
    done[cell] = 1;
    for (const { first, second, end, length } of steps)
      if (open[cell + end] && open[cell + first] && open[cell + second]) reach(cell + end, reached[cell] + length);
  }
  return objects
    .filter(({ seats }) => seats > 0)
    .map((object) => {
      let length = Infinity;
      eachCell(object, 2 * HALF_PATH, (cell, x, y) => {
        if (fromPoint(object, x, y) <= 2 * HALF_PATH)
          length = Math.min(length, reached[cell] + Math.hypot(x - centre(object)[0], y - centre(object)[1]));
      });
      return { object, length };
    });
}

/** One line for each fault, starting with the name of its rule. */
export function faults(floor, objects) {
  const { width_m, height_m, capacity } = floor;
  const inset = ({ x, y, width, height }) => Math.min(x, y, width_m - x - width, height_m - y - height);
  const found = [];
  objects.forEach((a, i) => {
    if (inset(a) < -SLACK || (a.kind === 'exit' && inset(a) > SLACK)) found.push(`bounds ${a.text}`);
    for (const b of objects.slice(i + 1)) {
      const [between, solids, kinds] = [gap(a, b), isSolid(a) + isSolid(b), [a.kind, b.kind]];
      const names = `${a.text}, ${b.text}`;
      if (between < -SLACK && (solids || !kinds.includes('walkway'))) found.push(`overlap ${names}`);
      if (solids && kinds.includes('exit') && between < 2 - SLACK) found.push(`exit ${names}`);
      const bothFixed = kinds.every((kind) => kind === 'obstacle');
      if (solids === 2 && !bothFixed && between >= -SLACK && between < 0.9 - SLACK) found.push(`clearance ${names}`);
    }
  });
  for (const { object, length } of walks(floor, objects, 26)) if (length > 25) found.push(`egress ${object.text}`);

  const area = (list) =>
    list.reduce((sum, each) => sum + (isRound(each) ? Math.PI * (each.width / 2) ** 2 : each.width * each.height), 0);
  const cutOut = area(objects.filter((each) => each.kind === 'obstacle' && inset(each) <= SLACK));
  if (area(objects.filter(isSolid)) - cutOut > 0.3 * (width_m * height_m - cutOut) + SLACK) found.push('circulation');
  if (objects.reduce((sum, { seats }) => sum + seats, 0) > capacity) found.push('capacity');
  return found;
}
