/** A board as a document: its brief, its flow in reading order, the rest of its text, its pins and its clips. */
import type { Arrow, Element, ElementOf, Pin } from '../board/records';
import type { Scene } from '../board/scene';
import { groupBy } from '../layout/collections';
import { shapeOf } from '../shapes/table';
import { block, inline, linked } from './markdown-text';
import { elementsToWrite, standInsOf } from './written-elements';

const HEADING_LEVELS = { frame: 3, deepest: 6 };

function titleOf(element: Element): string {
  const text = element.kind === 'clip' ? (element.source?.title ?? element.text) : element.text;
  return inline(text) || `(${shapeOf(element).name.toLowerCase()})`;
}

const mention = (element: Element): string => linked(titleOf(element), element.link);

const isJoined = (element: Element): element is Arrow => element.kind === 'arrow' && !!element.from && !!element.to;

const inReadingOrder = (a: Element, b: Element): number =>
  a.geometry.y - b.geometry.y || a.geometry.x - b.geometry.x || (a.id < b.id ? -1 : 1);

/** Each step comes after those that lead to it. A loop is entered at its first shape in reading order. */
function inFlowOrder(scene: Scene, arrows: readonly Arrow[]): Arrow[] {
  const exits = groupBy(arrows, ({ from }) => from!.id);
  const waiting = new Map<string, number>();
  for (const { to } of arrows) waiting.set(to!.id, (waiting.get(to!.id) ?? 0) + 1);
  const nodes = scene
    .elementsOf(exits.keys())
    .sort(inReadingOrder)
    .map(({ id }) => id);
  const ordered: Arrow[] = [];
  for (const start of [...nodes.filter((id) => !waiting.has(id)), ...nodes]) {
    const ready = [start];
    for (const id of ready) {
      for (const arrow of exits.get(id) ?? []) {
        ordered.push(arrow);
        waiting.set(arrow.to!.id, waiting.get(arrow.to!.id)! - 1);
        if (waiting.get(arrow.to!.id) === 0) ready.push(arrow.to!.id);
      }
      exits.delete(id);
    }
  }
  return ordered;
}

function stepLine(
  shapeAt: (id: string) => Element,
  { from, to, text, startHead, endHead }: Arrow,
  position: number,
): string {
  const sign = startHead === 'none' ? (endHead === 'none' ? '—' : '→') : endHead === 'none' ? '←' : '↔';
  const step = `${mention(shapeAt(from!.id))} ${sign} ${mention(shapeAt(to!.id))}`;
  return `${position + 1}. ${step}${text.trim() ? `: ${inline(text)}` : ''}`;
}

/** What the flow does not mention, and everything in a named frame, under that frame's name. Frames nest. */
function contentBlocks(elements: readonly Element[], inFlow: ReadonlySet<string>): string[] {
  const frames = new Map(elements.filter(({ kind }) => kind === 'frame').map((frame) => [frame.id, frame]));
  const homeOf = ({ frame }: Element): Element | undefined => {
    const around = frames.get(frame!);
    return !around || around.text.trim() ? around : homeOf(around);
  };
  const worded = elements.filter(({ kind, text, link }) => kind !== 'clip' && (text.trim() || link));
  const inside = groupBy(worded, homeOf);
  const blocksIn = (home: Element | undefined, level: number): string[] => {
    const members = inside.get(home) ?? [];
    const listed = members.filter((member) => !inside.has(member) && (home || !inFlow.has(member.id)));
    const sections = members
      .filter((member) => inside.has(member))
      .flatMap((frame) => [
        `${'#'.repeat(level)} ${mention(frame)}`,
        ...blocksIn(frame, Math.min(level + 1, HEADING_LEVELS.deepest)),
      ]);
    return [listed.map((member) => `- ${mention(member)}`).join('\n'), ...sections];
  };
  return blocksIn(undefined, HEADING_LEVELS.frame);
}

function pinLine({ note, resolved, actor }: Pin, element: Element): string {
  return `- [${resolved ? 'x' : ' '}] ${inline(note)} (on ${titleOf(element)}${actor.kind === 'agent' ? ', from an agent' : ''})`;
}

function clipBlock(clip: ElementOf<'clip'>): string {
  const { source, text, file } = clip;
  const quote = (block(text) || (file ? '(image)' : '(clip)')).replace(/^/gm, '> ');
  if (!source) return quote;
  const day = new Date(source.capturedAt).toJSON()?.slice(0, 10);
  return `${quote}\n\nFrom ${linked(inline(source.title) || inline(source.url), source.url)}${day ? `, ${day}` : ''}`;
}

export function writeMarkdown(scene: Scene, ids?: readonly string[]): string {
  const stacked = elementsToWrite(scene, ids);
  const standIns = standInsOf(stacked.filter(({ kind }) => kind !== 'arrow'));
  const shapeAt = (id: string): Element => standIns.get(id) ?? scene.element(id)!;
  const elements = stacked.toSorted(inReadingOrder);
  // The messages of a sequence diagram leave from lifelines, and were stacked in the order of time.
  const isMessage = ({ from, part, manual }: Arrow): boolean => manual && !!part && standIns.has(from!.id);
  const flow = [
    ...inFlowOrder(
      scene,
      elements.filter(isJoined).filter((arrow) => !isMessage(arrow)),
    ),
    ...stacked.filter(isJoined).filter(isMessage),
  ];
  const inFlow = new Set(flow.flatMap(({ id, from, to }) => [id, shapeAt(from!.id).id, shapeAt(to!.id).id]));
  const pinsOn = (element: Element): string[] =>
    scene
      .pinsOf(element.id)
      .sort((a, b) => a.createdAt - b.createdAt)
      .map((pin) => pinLine(pin, element));
  const sections: Record<string, string[]> = {
    Brief: [ids ? '' : block(scene.header.brief)],
    Flow: [flow.map((arrow, i) => stepLine(shapeAt, arrow, i)).join('\n')],
    'On the board': contentBlocks(
      elements.filter(({ id, link }) => link || !standIns.has(id)),
      inFlow,
    ),
    Pins: [elements.flatMap(pinsOn).join('\n')],
    Clips: elements.filter((element) => element.kind === 'clip').map(clipBlock),
  };
  const body = Object.entries(sections).flatMap(([heading, blocks]) =>
    blocks.some(Boolean) ? [`## ${heading}`, ...blocks.filter(Boolean)] : [],
  );
  return `${[`# ${inline(scene.header.title)}`, ...body].join('\n\n')}\n`;
}
