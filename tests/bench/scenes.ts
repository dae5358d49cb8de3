/** Seeded Excalidraw scenes: 60% labelled boxes, 25% bound arrows, 10% freehand, 5% text, scattered. */
import { createCanvas } from '@napi-rs/canvas';

const WORDS =
  'order cart payment address queue cache worker index review draft search export invoice account session report filter upload'.split(
    ' ',
  );
const FILLS = ['transparent', '#a5d8ff', '#b2f2bb', '#ffec99'];
/** Board pixels along each side of the room that one element has. */
const SPACING = 190;

function randomOf(seed) {
  return () => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return seed / 2 ** 32;
  };
}

const fileOf = (elements, files = {}) => ({
  type: 'excalidraw',
  version: 2,
  elements,
  appState: { viewBackgroundColor: '#ffffff' },
  files,
});

function maker(random) {
  const elements = [];
  const add = (type, fields) => {
    const common = {
      angle: 0,
      strokeColor: '#1e1e1e',
      backgroundColor: 'transparent',
      fillStyle: 'solid',
      strokeWidth: 2,
      roughness: 1,
      opacity: 100,
    };
    elements.push({
      id: `e${elements.length}`,
      type,
      ...common,
      seed: 1 + Math.floor(random() * 1e9),
      version: 1,
      groupIds: [],
      ...fields,
    });
    return elements.at(-1);
  };
  return { elements, add };
}

/** The first box lies at the origin, in the middle of the scene, with an arrow on it: that is the one to drag. */
export function seededScene(count, seed = count) {
  const random = randomOf(seed);
  const side = SPACING * Math.sqrt(count);
  const spot = () => ({ x: Math.round((random() - 0.5) * side), y: Math.round((random() - 0.5) * side) });
  const word = () => WORDS[Math.floor(random() * WORDS.length)];
  const { elements, add } = maker(random);
  const addText = (text, fields) =>
    add('text', {
      text,
      originalText: text,
      fontSize: 16,
      fontFamily: 5,
      lineHeight: 1.25,
      width: 8.5 * text.length,
      height: 20,
      ...fields,
    });

  const boxes = Array.from({ length: count * 0.6 }, (_, i) => {
    const size = { width: 150 + Math.round(random() * 40), height: 56 + Math.round(random() * 30) };
    const box = add('rectangle', {
      ...(i ? spot() : { x: 0, y: 0 }),
      ...size,
      backgroundColor: FILLS[(i + 1) % FILLS.length],
      roundness: { type: 3 },
    });
    const text = `${word()} ${i}`;
    const place = { x: box.x + (box.width - 8.5 * text.length) / 2, y: box.y + box.height / 2 - 10 };
    box.boundElements = [
      {
        type: 'text',
        id: addText(text, { ...place, containerId: box.id, textAlign: 'center', verticalAlign: 'middle' }).id,
      },
    ];
    return box;
  });

  const cellOf = ({ x, y }) => `${Math.round(x / 900)} ${Math.round(y / 900)}`;
  const cells = new Map();
  for (const box of boxes) cells.set(cellOf(box), [...(cells.get(cellOf(box)) ?? []), box]);
  for (let i = 0, made = 0; made < count * 0.25; i++) {
    const from = boxes[i % boxes.length];
    const near = cells.get(cellOf(from)).filter((box) => box !== from);
    if (near.length === 0) continue;
    const to = near[Math.floor(random() * near.length)];
    const [x, y] = [from.x + from.width / 2, from.y + (to.y > from.y ? from.height + 4 : -4)];
    const [dx, dy] = [to.x + to.width / 2 - x, to.y + (to.y > from.y ? -4 : to.height + 4) - y];
    const binding = ({ id }) => ({ elementId: id, focus: 0, gap: 4 });
    const arrow = add('arrow', {
      x,
      y,
      width: Math.abs(dx),
      height: Math.abs(dy),
      points: [
        [0, 0],
        [dx, dy],
      ],
      startBinding: binding(from),
      endBinding: binding(to),
      endArrowhead: 'arrow',
    });
    for (const box of [from, to]) box.boundElements.push({ type: 'arrow', id: arrow.id });
    made++;
  }

  for (let i = 0; i < count * 0.1; i++) {
    const [swing, pace] = [10 + random() * 30, 0.2 + random() * 0.4];
    const points = Array.from({ length: 30 }, (_, step) => [
      step * 5,
      Math.round(Math.sin(step * pace) * swing * 10) / 10,
    ]);
    add('freedraw', {
      ...spot(),
      width: 145,
      height: 2 * swing,
      strokeWidth: 1,
      points,
      pressures: [],
      simulatePressure: true,
    });
  }
  for (let i = 0; i < count * 0.05; i++) addText(`${word()} and ${word()}`, spot());
  return fileOf(elements);
}

/** Pictures of 1280 x 800 pixels, full of text as a page is. */
export function screenshotScene(count) {
  const random = randomOf(count);
  const { elements, add } = maker(random);
  const files = {};
  for (let i = 0; i < count; i++) {
    const context = createCanvas(1280, 800).getContext('2d');
    Object.assign(context, { fillStyle: `hsl(${i * 37} 40% 94%)` }).fillRect(0, 0, 1280, 800);
    Object.assign(context, { fillStyle: '#222222', font: '16px sans-serif' });
    for (let y = 40; y < 780; y += 24)
      context.fillText(Array.from({ length: 18 }, () => WORDS[Math.floor(random() * WORDS.length)]).join(' '), 40, y);
    files[`f${i}`] = { id: `f${i}`, mimeType: 'image/png', dataURL: context.canvas.toDataURL('image/png'), created: 1 };
    add('image', {
      x: (i % 7) * 700 - 2100,
      y: Math.floor(i / 7) * 460 - 1380,
      width: 640,
      height: 400,
      fileId: `f${i}`,
      status: 'saved',
      scale: [1, 1],
    });
  }
  return fileOf(elements, files);
}
