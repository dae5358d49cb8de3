/** What a text or a file holds, whichever format it is in. */
import type { Draft } from '../board/draft';
import { HEADER_ID } from '../board/ids';
import { newHeader } from '../board/records';
import { Refused } from '../board/refusal';
import { LIMITS } from '../limits';
import type { Work } from '../work';
import { drawExcalidraw, type DrawOptions, type Drawn } from './excalidraw/draw';
import { readDrawing, type Drawing } from './excalidraw/drawing';
import { sceneInPng, sceneInSvg } from './excalidraw/embedded';
import { checkSize, otherKind } from './faults';
import { parseJson } from './json';
import { drawMermaid } from './mermaid/draw';
import { looksLikeMermaid } from './mermaid/source';
import { isPlan } from './plan';
import { HEAD_LENGTH, isBackup, isPng, isSvg, jsonIn } from './sniff';

export type Diagram = { format: 'excalidraw'; drawing: Drawing } | { format: 'mermaid'; text: string };
/** A diagram can join a board. A floor plan is always a board of its own. */
export type Content = Diagram | { format: 'plan'; plan: unknown };

function* excalidraw(json: unknown): Work<Content> {
  return { format: 'excalidraw', drawing: yield* readDrawing(json) };
}

/** Null for an SVG that carries no drawing. */
export function* readText(text: string): Work<Content | null> {
  checkSize('text', text.length, LIMITS.fileBytes);
  if (!text.trim()) throw otherKind('There is nothing in it.');
  // First, because a README may well start with a bracket or hold an SVG.
  if (text.length <= LIMITS.mermaidLength && looksLikeMermaid(text)) return { format: 'mermaid', text };
  const json = jsonIn(text);
  if (json && isBackup(json.slice(0, HEAD_LENGTH))) {
    throw new Refused('BAD_INPUT', 'This is a Sideboard backup.', 'The person can restore it from the settings.');
  }
  if (isSvg(text)) return yield* inPicture(sceneInSvg(text));
  if (json === null && /^```compressed-json/m.test(text)) {
    throw otherKind('This Obsidian drawing is compressed. Decompress it there, or export it as an Excalidraw file.');
  }
  if (json === null) return { format: 'mermaid', text };
  const parsed = parseJson(json);
  return isPlan(parsed) ? { format: 'plan', plan: parsed } : yield* excalidraw(parsed);
}

/** Null for a PNG or an SVG that carries no drawing. */
export function* readBytes(bytes: Uint8Array): Work<Content | null> {
  if (isPng(bytes)) return yield* inPicture(sceneInPng(bytes));
  const text = new TextDecoder().decode(bytes);
  if (text.includes('\0')) throw otherKind('This is a file of another kind, or text that is not saved as UTF-8.');
  yield;
  return yield* readText(text);
}

function* inPicture(scene: unknown): Work<Content | null> {
  return scene === null ? null : yield* excalidraw(scene);
}

export const noDrawingInside = (): Refused => otherKind('This picture has no editable drawing inside.');

/** Refuses a source that would add nothing, and says why. */
export function* drawContent(
  draft: Draft,
  content: Diagram,
  options: DrawOptions = {},
): Work<Pick<Drawn, 'created' | 'skipped'>> {
  if (content.format === 'excalidraw') return requireSome(yield* drawExcalidraw(draft, content.drawing, options));
  const isBlank = draft.count('element') === 0 && draft.header.title === newHeader().title;
  const { ids, skipped, title } = drawMermaid(draft, content.text);
  if (isBlank && title) draft.update(HEADER_ID, { title });
  return { created: draft.elementsOf(ids).map(({ id }) => id), skipped };
}

export function requireSome(drawn: Drawn): Drawn {
  if (drawn.created.length > 0) return drawn;
  const message = ['The drawing has no elements that can be drawn.', ...drawn.skipped.slice(0, 3)].join(' ');
  throw new Refused('BAD_INPUT', message, 'Check that it is the right one.', { skipped: drawn.skipped });
}
