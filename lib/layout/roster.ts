/** A diagram's memory of what it has drawn, by which an update tells a deleted node from a new one. */
import type { Draft } from '../board/draft';
import type { Element } from '../board/records';
import type { EdgeSpec } from './diagram-spec';

/** By entry: the element that was borrowed for it, or null if the diagram drew its own. */
export type Roster = Map<string, string | null>;

export const entryOf = (role: NonNullable<Element['part']>['role'], key: string): string => `${role} ${key}`;

/** Edges have no ids. One is known by its ends, and by how many with those ends come before it. */
export function edgeKeys(edges: readonly EdgeSpec[]): string[] {
  const seen = new Map<string, number>();
  return edges.map(({ from, to }) => {
    const ends = JSON.stringify([from, to]);
    const earlier = seen.get(ends) ?? 0;
    seen.set(ends, earlier + 1);
    return `${ends}${earlier || ''}`;
  });
}

export const readRoster = (elements: readonly Element[]): Roster =>
  new Map(elements.flatMap(({ part }) => part?.roster ?? []));

/** It goes on the title if it can, as that is the part least likely to be deleted. */
export function writeRoster(draft: Draft, elements: readonly Element[], roster: Roster): void {
  const open = draft.elementsOf(elements.map(({ id }) => id)).filter(({ locked }) => !locked);
  const holder = open.find(({ part }) => part!.roster) ?? open.find(({ part }) => part!.role === 'title') ?? open[0];
  if (holder) draft.update(holder.id, { part: { ...holder.part!, roster: [...roster] } });
}
