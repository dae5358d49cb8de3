/** Draws a sequence diagram from the top down. Messages attach to lifelines, so they follow a lane that is moved. */
import { newRecordId } from '../../board/ids';
import type { Arrow, ElementFields } from '../../board/records';
import { bottomOf, grow, rightOf, union, type Box } from '../../geometry/box';
import { anchorAt, boxGeometry, lineGeometry } from '../../geometry/placement';
import { clamp, type Point } from '../../geometry/point';
import { checkCount } from '../../layout/diagram-spec';
import { LIMITS } from '../../limits';
import { TONES } from '../../render/colours';
import { plainText } from './labels';
import type { Sequence } from './parse';
import { labelSize, lanesOf, NOTE_PADDING, noteWidth, PARTICIPANTS, SMALL_TEXT, type Lane } from './sequence-lanes';
import { flatten, stepsOf, tintOf, type Fragment, type Message, type Note, type Step } from './sequence-steps';
import type { Sheet } from './sheet';
import type { Losses } from '../losses';

const LAYER = { box: 0, tint: 1, lifeline: 2, activation: 3, fragment: 4, head: 5, message: 6 };
const GAP = 18;
const BAR_WIDTH = 10;
const LIFELINE = { width: 1.5, colour: '#9aa1ad' };
/** Past this height the participants are out of sight, so they are repeated at the foot. */
const LONG = 640;
const NO_SIZE = { width: 1, height: 1 };
const TITLE = { ...SMALL_TEXT, fontSize: 13, heading: true };

/** A lifeline or an activation. Its height is known only when it ends. */
interface Upright {
  id: string;
  box: Box;
}

class SequenceDrawing {
  private y: number;
  /** Where the latest message arrived, which is where activations start and end. */
  private arrival: number;
  private readonly lifelines = new Map<string, Upright>();
  private readonly activations = new Map<string, Upright[]>();
  private readonly messages: { step: Message; from: Upright; to: Upright; route: Point[]; labelAt: number }[] = [];
  private readonly bars: (Upright & { lane: Lane })[] = [];
  private readonly columns: Lane[];
  private activatedByMessage: string | null = null;

  constructor(
    private readonly sheet: Sheet,
    private readonly lanes: Map<string, Lane>,
    late: ReadonlySet<string>,
  ) {
    this.columns = [...lanes.values()];
    for (const lane of this.columns) if (!late.has(lane.name)) this.begin(lane, -lane.head.geometry.height);
    this.y = GAP + 6;
    this.arrival = GAP;
  }

  /** Gives the area that the steps cover. */
  draw(steps: readonly Step[]): Box | null {
    return union(steps.flatMap((step) => this.drawStep(step) ?? []));
  }

  /** Ends what is still open, and gives the foot of the diagram. */
  finish(): number {
    const { sheet, y } = this;
    let foot = y;
    for (const lane of this.columns) {
      const { id, box } = this.lifelines.get(lane.name)!;
      if (!box.height && y > LONG) {
        const again = { ...lane.head, id: newRecordId(), part: null };
        foot = Math.max(foot, bottomOf(sheet.put(LAYER.head, again, [lane.x - again.geometry.width / 2, y]).geometry));
      }
      box.height ||= y - box.y;
      const look = { fill: LIFELINE.colour, stroke: null, rounded: false, groups: lane.groups };
      sheet.put(LAYER.lifeline, { ...sheet.make('rectangle', box, { geometry: boxGeometry(box), ...look }), id });
    }
    for (const { id, box, lane } of this.bars) {
      box.height ||= Math.max(BAR_WIDTH, y - GAP / 2 - box.y);
      const look = { ...TONES.neutral, strokeWidth: 1, rounded: false, groups: lane.groups };
      sheet.put(LAYER.activation, { ...sheet.make('rectangle', box, { geometry: boxGeometry(box), ...look }), id });
    }
    this.messages.forEach(({ step, from, to, route, labelAt }, i) => {
      const endOn = ({ id, box }: Upright, point: Point): Arrow['from'] => ({
        id,
        anchor: anchorAt(boxGeometry(box), point),
      });
      const fields: ElementFields = {
        ...step.look,
        text: step.text,
        geometry: lineGeometry(route),
        from: endOn(from, route[0]!),
        to: endOn(to, route.at(-1)!),
        labelAt,
        // Its height is its place in time, which routing must not change.
        manual: true,
      };
      sheet.put(LAYER.message, sheet.make('arrow', NO_SIZE, fields, ['edge', String(i)]));
    });
    return foot;
  }

  private drawStep(step: Step): Box | undefined {
    if (step.kind === 'message') return this.message(step);
    if (step.kind === 'note') return this.note(step);
    if (step.kind === 'fragment') return this.fragment(step);
    if (step.kind === 'deactivate') {
      const box = this.activations.get(step.actor)?.pop()?.box;
      if (box) box.height = Math.max(BAR_WIDTH, Math.max(this.arrival, this.y - 2 * GAP) - box.y);
    } else if (this.activatedByMessage === step.actor) this.activatedByMessage = null;
    else if (this.lanes.has(step.actor)) this.activate(this.lanes.get(step.actor)!);
    return undefined;
  }

  private begin({ name, head, x, lifeline }: Lane, top: number): Upright {
    const { id, geometry } = this.sheet.put(LAYER.head, head, [x - head.geometry.width / 2, top]);
    const box = { x: x - LIFELINE.width / 2, y: bottomOf(geometry), width: LIFELINE.width, height: 0 };
    this.lifelines.set(name, { id: lifeline, box });
    return { id, box: geometry };
  }

  private activate(lane: Lane): void {
    const stack = this.activations.get(lane.name) ?? [];
    const x = lane.x + ((Math.min(stack.length, 4) - 1) * BAR_WIDTH) / 2;
    const bar = { id: newRecordId(), box: { x, y: this.arrival, width: BAR_WIDTH, height: 0 }, lane };
    stack.push(bar);
    this.activations.set(lane.name, stack);
    this.bars.push(bar);
  }

  private uprightOf({ name }: Lane): Upright {
    return this.activations.get(name)?.at(-1) ?? this.lifelines.get(name)!;
  }

  private message(step: Message): Box {
    const [sender, receiver] = [this.lanes.get(step.from)!, this.lanes.get(step.to)!];
    const label = labelSize(this.sheet, step.text);
    const top = this.y;
    const looped = sender === receiver;
    const height = looped
      ? label.height + 26
      : Math.max(label.height, step.creates ? receiver.head.geometry.height : 10);
    const leaves = Math.round(looped ? top : top + height / 2);
    this.arrival = looped ? top + height : leaves;
    const from = this.uprightOf(sender);
    const created = step.creates ? this.begin(receiver, leaves - receiver.head.geometry.height / 2) : undefined;
    if (step.activates && !created) {
      this.activate(receiver);
      this.activatedByMessage = receiver.name;
    }
    const to = created ?? this.uprightOf(receiver);
    const rightwards = receiver.x >= sender.x;
    const start: Point = [rightwards ? rightOf(from.box) : from.box.x, leaves];
    const end: Point = [rightwards && !looped ? to.box.x : rightOf(to.box), this.arrival];
    const reach = Math.max(start[0], end[0]) + label.width / 2 + 20;
    const route: Point[] = looped ? [start, [reach, start[1]], [reach, end[1]], end] : [start, end];
    // The label takes the gap next to the sender, which was made wide enough for it.
    const neighbour = this.columns[sender.column + (rightwards ? 1 : -1)];
    const share = looped || neighbour === receiver ? 1 : (neighbour!.x - sender.x) / (end[0] - start[0]);
    this.messages.push({ step, from, to, route, labelAt: clamp(share / 2, 0, 1) });
    for (const name of step.destroys) {
      const { box } = this.lifelines.get(name)!;
      box.height = Math.max(1, this.arrival + GAP / 2 - box.y);
    }
    this.y = top + height + GAP;
    const left = Math.min(sender.x, receiver.x);
    const right = looped ? reach + label.width / 2 : Math.max(sender.x, receiver.x);
    return union([{ x: left, y: top, width: right - left, height }, ...(created ? [created.box] : [])])!;
  }

  private note({ from, to, text, side }: Note): Box {
    const [left, right] = [this.lanes.get(from)!.x, this.lanes.get(to)!.x].sort((a, b) => a - b) as [number, number];
    const width = Math.max(noteWidth(this.sheet, text), right - left + 2 * NOTE_PADDING);
    const fields = { text, ...SMALL_TEXT, align: 'center', verticalAlign: 'middle' } as const;
    const note = this.sheet.make('sticky', { width, height: 1 }, fields);
    const x = { left: left - width - GAP, right: right + GAP, over: (left + right - width) / 2 }[side];
    const { geometry } = this.sheet.put(LAYER.head, note, [x, this.y]);
    this.y = bottomOf(geometry) + GAP;
    return geometry;
  }

  private fragment({ sections, fill }: Fragment): Box {
    const { sheet } = this;
    const top = this.y;
    const drawn = sections.map(({ title, steps }) => {
      const y = this.y;
      const size = sheet.draft.typesetter.layout(title, TITLE);
      this.y += title ? size.height + GAP : GAP / 2;
      return { title, y, titleWidth: size.width, area: this.draw(steps) };
    });
    const inside = grow(union(drawn.flatMap(({ area }) => area ?? [])) ?? { x: 0, y: 0, ...NO_SIZE }, GAP);
    const width = drawn.reduce((widest, { titleWidth }) => Math.max(widest, Math.ceil(titleWidth) + 24), inside.width);
    const box = { x: inside.x, y: top, width, height: this.y - GAP / 3 - top };
    const look = fill ? { fill, stroke: null } : { text: drawn[0]!.title };
    sheet.put(fill ? LAYER.tint : LAYER.fragment, sheet.make('frame', box, { geometry: boxGeometry(box), ...look }));
    for (const { title, y } of drawn.slice(1)) {
      const geometry = lineGeometry([
        [box.x, y],
        [rightOf(box), y],
      ]);
      sheet.put(
        LAYER.fragment,
        sheet.make('line', box, { geometry, dash: 'dashed', stroke: LIFELINE.colour, strokeWidth: 1 }),
      );
      sheet.put(LAYER.fragment, sheet.make('text', NO_SIZE, { text: title, ...TITLE }), [box.x + 10, y + 6]);
    }
    this.y = bottomOf(box) + GAP;
    return box;
  }
}

export function drawSequence(sheet: Sheet, diagram: Sequence, skipped: Losses): void {
  checkCount('participants', diagram.actors.size, LIMITS.diagramNodes);
  const steps = stepsOf(diagram);
  const flat = flatten(steps);
  checkCount('messages', flat.filter(({ kind }) => kind === 'message' || kind === 'note').length, LIMITS.diagramEdges);
  const lanes = lanesOf(sheet, diagram, steps);
  const late = new Set(flat.flatMap((step) => (step.kind === 'message' && step.creates ? step.to : [])));
  const drawing = new SequenceDrawing(sheet, lanes, late);
  drawing.draw(steps);
  const foot = drawing.finish();
  for (const { name, fill, actorKeys } of diagram.boxes) {
    const heads = actorKeys
      .map((key) => lanes.get(key)!)
      .map(({ x, head: { geometry } }) => ({ ...geometry, x: x - geometry.width / 2, y: -geometry.height }));
    if (!heads.length) continue;
    const { x, y, width } = grow(union(heads)!, GAP / 2);
    const box = { x, y: y - 28, width, height: foot + GAP - y + 28 };
    sheet.put(
      LAYER.box,
      sheet.make('frame', box, { geometry: boxGeometry(box), text: plainText(name), fill: tintOf(fill) }),
    );
  }
  for (const { links, type } of diagram.actors.values()) {
    if (links.size) skipped.add('A participant’s menu of links was left out: shapes have none');
    if (!PARTICIPANTS[type]) skipped.add(`The shape “${type}” is drawn as a rectangle`);
  }
}
