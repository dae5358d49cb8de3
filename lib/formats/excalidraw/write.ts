/**
 * A board as an `.excalidraw` file. Each element is read back as it is written, and whatever would come back
 * differently is stored in its `customData`, which Excalidraw keeps and ignores.
 */
import { differingFields, pickFields } from '../../board/change';
import { byStacking, type Actor, type Element, type Pin } from '../../board/records';
import type { Scene } from '../../board/scene';
import { PAPERS } from '../../render/colours';
import { defined } from '../json';
import { Losses } from '../losses';
import { elementsToWrite } from '../written-elements';
import { readPlainly } from './read-part';
import { STRUCTURE } from './read-shape';
import { StyleReader } from './read-style';
import type { Extras, Source } from './source';
import { labelIdOf, ownRouteOf, writeElement, writeLabel, type Written } from './write-element';

export interface WriteOptions {
  /** Only these elements, what they frame and the arrows between them. The brief is then left out. */
  ids?: readonly string[];
  /** The data URL of each image file. */
  images?: ReadonlyMap<string, string>;
  pins?: boolean;
}

/** An agent's name can be the address of a site, which is nobody else's business. */
const SOME_AGENT: Actor = { kind: 'agent', id: 'agent', name: 'Agent' };

function carried({ note, actor, resolved, createdAt }: Pin): NonNullable<Extras['pins']>[number] {
  return { note, actor: actor.kind === 'agent' ? SOME_AGENT : actor, resolved, createdAt };
}

export function writeExcalidraw(scene: Scene, { ids, images = new Map(), pins = true }: WriteOptions = {}): string {
  const chosen = elementsToWrite(scene, ids);
  const chosenIds = new Set(chosen.map(({ id }) => id));
  const isWritten = (id: string): boolean => chosenIds.has(id);
  const styles = new StyleReader(scene.typesetter, new Losses());

  const elements = chosen.flatMap((element) => {
    const written = writeElement(scene, element, isWritten);
    const label = writeLabel(scene, element);
    const frame = element.frame && isWritten(element.frame) ? element.frame : undefined;
    const arrows = scene.arrowsOf(element.id).filter(({ id }) => isWritten(id));
    const bound = [
      ...(label ? [{ id: labelIdOf(element), type: 'text' }] : []),
      ...arrows.toSorted(byStacking).map(({ id }) => ({ id, type: 'arrow' })),
    ];
    const ownPins = pins ? scene.pinsOf(element.id).sort((a, b) => a.createdAt - b.createdAt) : [];
    const extras: Extras = defined({
      ...exactFieldsOf(element, written, label, styles),
      route: element.kind === 'arrow' ? ownRouteOf(element, written) : undefined,
      // Excalidraw's frames do not nest.
      frame: element.kind === 'frame' ? frame : undefined,
      pins: ownPins.length ? ownPins.map(carried) : undefined,
    });
    const frameId = element.kind === 'frame' ? null : (frame ?? null);
    const whole = {
      ...written,
      frameId,
      boundElements: bound.length ? bound : null,
      ...(Object.keys(extras).length > 0 && { customData: { sideboard: extras } }),
    };
    return label ? [whole, { ...label, frameId }] : [whole];
  });

  const { title, paper, brief } = scene.header;
  const fileOf = ([id, dataURL]: [string, string]): [string, Written] => [
    id,
    { id, mimeType: /^data:([^;,]*)/.exec(dataURL)?.[1], dataURL, created: 1 },
  ];
  const rest = {
    appState: { name: title, viewBackgroundColor: paper ?? PAPERS.White, gridSize: 20 },
    sideboard: { paper, ...(!ids && brief && { brief }) },
    files: Object.fromEntries([...images].map(fileOf)),
  };
  // One element to a line keeps the file small and its diffs readable.
  const lines = elements.map((element) => JSON.stringify(element)).join(',\n');
  return `{"type":"excalidraw","version":2,"source":"Sideboard","elements":[\n${lines}\n],\n${JSON.stringify(rest).slice(1)}\n`;
}

function exactFieldsOf(element: Element, written: Written, label: Written | null, styles: StyleReader): Extras {
  // What was just written needs no parsing, which would be most of an export's time.
  const read = readPlainly(written as Source, styles, (label as Source | null) ?? undefined);
  const names = differingFields(read, element).filter((name) => !STRUCTURE.has(name));
  return names.length ? { read: pickFields(read, names), exact: pickFields(element, names) } : {};
}
