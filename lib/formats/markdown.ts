/** A board as a document: its brief, its flow in reading order, the rest of its text, its pins and its clips. */
import { withContents } from '../board/operations/frames';
import type { Arrow, Element, ElementOf, Pin } from '../board/records';
import type { Scene } from '../board/scene';
import { shapeOf } from '../shapes/table';
import { block, inline, linked } from './markdown-text';

function titleOf(element: Element): string {
  const text = element.kind === 'clip' ? (element.source?.title ?? element.text) : element.text;
  return inline(text) || `(${shapeOf(element).name.toLowerCase()})`;
}

const mention = (element: Element): string => linked(titleOf(element), element.link);

const inReadingOrder = (a: Element, b: Element): number =>
  a.geometry.y - b.geometry.y || a.geometry.x - b.geometry.x || (a.id < b.id ? -1 : 1);

/** Each step comes after those that lead to it. A loop is entered at its first shape in reading order. */
function inFlowOrder(scene: Scene, arrows: readonly Arrow[]): Arrow[] {
  const exits = new Map<string, Arrow[]>();
  const waiting = new Map<string, number>();
  for (const arrow of arrows) {
    (exits.get(arrow.from!.id) ?? exits.set(arrow.from!.id, []).get(arrow.from!.id)!).push(arrow);
    waiting.set(arrow.to!.id, (waiting.get(arrow.to!.id) ?? 0) + 1);
  }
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

function stepLine(scene: Scene, { from, to, text, startHead, endHead }: Arrow, position: number): string {
  const sign = startHead === 'none' ? (endHead === 'none' ? '—' : '→') : endHead === 'none' ? '←' : '↔';
  const step = `${mention(scene.element(from!.id)!)} ${sign} ${mention(scene.element(to!.id)!)}`;
  return `${position + 1}. ${step}${text.trim() ? `: ${inline(text)}` : ''}`;
}

/** What the flow does not mention, and everything in a named frame, under that frame's name. */
function contentBlocks(elements: readonly Element[], inFlow: ReadonlySet<string>): string[] {
  const frames = elements.filter(({ kind, text }) => kind === 'frame' && text.trim());
  const lists = new Map<string | null, string[]>([[null, []], ...frames.map(({ id }): [string, string[]] => [id, []])]);
  for (const element of elements) {
    if (element.kind === 'frame' || element.kind === 'clip' || !(element.text.trim() || element.link)) continue;
    const home = lists.has(element.frame) ? element.frame : null;
    if (home || !inFlow.has(element.id)) lists.get(home)!.push(`- ${mention(element)}`);
  }
  const framed = frames.flatMap((frame) => [`### ${mention(frame)}`, lists.get(frame.id)!.join('\n')]);
  return [lists.get(null)!.join('\n'), ...framed];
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

/** With `ids`, only those elements, what they frame and the arrows between them. */
export function writeMarkdown(scene: Scene, ids?: readonly string[]): string {
  const elements = (ids ? withContents(scene, ids) : scene.elements()).toSorted(inReadingOrder);
  const flow = inFlowOrder(
    scene,
    elements.filter((element): element is Arrow => element.kind === 'arrow' && !!element.from && !!element.to),
  );
  const inFlow = new Set(flow.flatMap(({ id, from, to }) => [id, from!.id, to!.id]));
  const pinsOn = (element: Element): string[] =>
    scene
      .pinsOf(element.id)
      .sort((a, b) => a.createdAt - b.createdAt)
      .map((pin) => pinLine(pin, element));
  const sections: Record<string, string[]> = {
    Brief: [ids ? '' : block(scene.header.brief)],
    Flow: [flow.map((arrow, i) => stepLine(scene, arrow, i)).join('\n')],
    'On the board': contentBlocks(elements, inFlow),
    Pins: [elements.flatMap(pinsOn).join('\n')],
    Clips: elements.filter((element) => element.kind === 'clip').map(clipBlock),
  };
  const body = Object.entries(sections).flatMap(([heading, blocks]) =>
    blocks.some(Boolean) ? [`## ${heading}`, ...blocks.filter(Boolean)] : [],
  );
  return `${[`# ${inline(scene.header.title)}`, ...body].join('\n\n')}\n`;
}
