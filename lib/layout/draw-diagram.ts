/** Turns a spec into elements. Drawing a new diagram is an update of one that has no elements yet. */
import type { Draft } from '../board/draft';
import { newId } from '../board/ids';
import { removeElements } from '../board/operations/edit';
import { withContents } from '../board/operations/frames';
import type { Arrow, Element } from '../board/records';
import type { Scene } from '../board/scene';
import { union } from '../geometry/box';
import { clearArrows, EFFORT, makeWayFor, routeArrows } from '../geometry/routing';
import { newArrow, newFrame, newNode, newTitle, sizedToText } from './diagram-elements';
import { checkSpec, type DiagramSpec, type NodeSpec } from './diagram-spec';
import { directionOf } from './direction';
import { headingOf } from './heading';
import { elementsOfPlan, placePlans } from './place-plan';
import type { Plan } from './plan';
import { grownInPlace, revise, wasEdited, type Silence } from './revise';
import { edgeKeys, entryOf, readRoster, writeRoster, type Roster } from './roster';
import { isMovable, Site } from './site';

export interface DrawnDiagram {
  /** What `part.of` holds on each of its elements. */
  id: string;
  /** The element of each node and group. */
  ids: Map<string, string>;
  /** The arrow of each edge, in order; null for one that is hidden or was deleted. */
  arrows: (string | null)[];
  title: string | null;
  /** The elements that differ from the spec, or outlive it, because someone edited, locked or attached to them. */
  kept: string[];
  /** The nodes and groups of the spec that were deleted from the board, and stay deleted. */
  deleted: string[];
}

export const elementsOfDiagram = (scene: Scene, id: string): Element[] =>
  scene.records().filter((record): record is Element => record.type === 'element' && record.part?.of === id);

class Drafter {
  private readonly result: DrawnDiagram;
  private readonly plan: Plan;
  /** The diagram's elements that the spec has not named so far. */
  private readonly unclaimed: Map<string, Element>;
  private readonly drawnBefore: Roster;
  private readonly roster: Roster = new Map();
  private readonly resized: string[] = [];
  private readonly relabelled: string[] = [];

  constructor(
    private readonly draft: Draft,
    private readonly spec: DiagramSpec,
    id: string,
    private readonly existing: readonly Element[],
  ) {
    this.result = { id, ids: new Map(), arrows: [], title: null, kept: [], deleted: [] };
    this.unclaimed = new Map(existing.map((element) => [entryOf(element.part!.role, element.part!.key), element]));
    this.drawnBefore = readRoster(existing);
    const content = union(existing.filter(({ part }) => part!.role === 'node').map((element) => draft.boxOf(element)));
    this.plan = {
      direction: spec.direction ?? directionOf(draft, existing),
      pieces: [],
      frames: [],
      arrows: [],
      title: null,
      near: content && [content.x, content.y],
      orderings: [],
      frameDirections: new Map(),
    };
  }

  draw(): DrawnDiagram {
    const { draft, spec, plan, result } = this;
    if (spec.title) this.draftTitle(spec.title);
    this.draftGroups();
    for (const node of spec.nodes) this.draftNode(node);
    this.draftEdges();
    this.removeUnclaimed();

    this.carryAlong();
    const { title, ceiling } = headingOf(draft, plan, this.existing);
    plan.title ??= title ?? null;
    placePlans(draft, [plan], ceiling);
    routeArrows(draft, new Set(this.resized.flatMap((id) => draft.arrowsOf(id)).map(({ id }) => id)), EFFORT.layout);
    makeWayFor(draft, draft.elementsOf(this.resized), EFFORT.layout);
    clearArrows(draft, this.relabelled, EFFORT.layout);
    const own = [...this.existing, ...elementsOfPlan(plan)].filter(({ part }) => part?.of === result.id);
    writeRoster(draft, own, this.roster);
    return result;
  }

  /** A frame that moves takes all its contents, and whatever moves takes its arrows. */
  private carryAlong(): void {
    const { draft, plan } = this;
    const planned = new Set(elementsOfPlan(plan).map(({ id }) => id));
    for (const frame of plan.frames) {
      for (const child of draft.childrenOf(frame.id).filter(({ id }) => !planned.has(id))) {
        if (child.kind === 'frame') plan.frames.push(child);
        else plan.pieces.push([child]);
      }
    }
    const arrows = new Set([...plan.pieces.flat(), ...plan.frames].flatMap(({ id }) => draft.arrowsOf(id)));
    plan.arrows.push(...[...arrows].filter(({ id, from, to }) => from && to && !planned.has(id)));
  }

  /** The element for a key: the one on the board brought up to date, a new one, or null if it was deleted. */
  private claim(wanted: Element, silence: Silence): { element: Element; current?: Element } | null {
    const entry = entryOf(wanted.part!.role, wanted.part!.key);
    const current = this.unclaimed.get(entry);
    this.unclaimed.delete(entry);
    this.roster.set(entry, null);
    if (!current) return this.drawnBefore.has(entry) ? null : { element: wanted };
    const { element, overruled } = revise(current, wanted, silence);
    if (overruled) this.result.kept.push(current.id);
    return { element, current };
  }

  /** Writes a revised element where it stands. False if it has outgrown the room there. */
  private keepInPlace(element: Element, current: Element): boolean {
    const { draft } = this;
    const isReshaped = element.text !== current.text || element.kind !== current.kind;
    const grown = isReshaped ? grownInPlace(draft, element) : element;
    if (!grown) return false;
    draft.add(grown);
    if (element.kind === 'arrow' && isReshaped) this.relabelled.push(element.id);
    if (grown.geometry === current.geometry && grown.kind === current.kind) return true;
    this.resized.push(element.id);
    new Site(draft).enclose(grown);
    return true;
  }

  private draftTitle(text: string): void {
    const claimed = this.claim(newTitle(this.draft, this.result.id, text), { kind: true, colours: true });
    if (claimed?.current) this.keepInPlace(claimed.element, claimed.current);
    else if (claimed && this.existing.length === 0) this.plan.title = claimed.element;
    else return;
    this.result.title = claimed.element.id;
  }

  private frameOf(group: string | undefined): string | null {
    return group === undefined ? null : (this.result.ids.get(group) ?? null);
  }

  /** Whether the spec moves it to another group than the one that it was drawn in. */
  private isRegrouped(current: Element, group: string | undefined): boolean {
    const before = current.part!.drawn?.group ?? null;
    return before !== (group ?? null) && current.frame !== this.frameOf(group) && isMovable(this.draft, current.id);
  }

  private draftGroups(): void {
    const { draft, spec, plan, result } = this;
    const claims = (spec.groups ?? []).flatMap((group) => {
      const claimed = this.claim(newFrame(draft, result.id, group), { kind: true, colours: !group.fields });
      if (claimed) result.ids.set(group.id, claimed.element.id);
      else result.deleted.push(group.id);
      return claimed ? [{ group, ...claimed }] : [];
    });
    for (const { group, element, current } of claims) {
      const frame = this.frameOf(group.parent);
      if (group.direction) plan.frameDirections!.set(element.id, group.direction);
      if (current && !this.isRegrouped(current, group.parent)) this.keepInPlace(element, current);
      else plan.frames.push({ ...element, frame });
    }
  }

  private draftNode(node: NodeSpec): void {
    const { draft, plan, result } = this;
    const entry = entryOf('node', node.id);
    const borrowed = draft.element(node.element ?? this.drawnBefore.get(entry) ?? '');
    const frame = this.frameOf(node.group);
    if (borrowed && borrowed !== this.unclaimed.get(entry)) {
      if (borrowed.part?.of === result.id) this.unclaimed.delete(entryOf(borrowed.part.role, borrowed.part.key));
      const previous = this.unclaimed.get(entry)?.id ?? this.drawnBefore.get(entry);
      if (previous && previous !== borrowed.id) this.handOverArrows(previous, borrowed.id);
      this.roster.set(entry, borrowed.id);
      result.ids.set(node.id, borrowed.id);
      const mustJoin =
        frame && frame !== borrowed.frame && !this.drawnBefore.has(entry) && isMovable(draft, borrowed.id);
      if (mustJoin) plan.pieces.push([{ ...borrowed, frame }, ...this.contentsOf(borrowed)]);
      return;
    }
    const claimed = this.claim(newNode(draft, result.id, node), {
      kind: !node.shape,
      colours: !node.tone && !node.fields,
    });
    if (!claimed) return void result.deleted.push(node.id);
    const { element, current } = claimed;
    result.ids.set(node.id, element.id);
    if (!current) return void plan.pieces.push([{ ...element, frame }]);
    const isRegrouped = this.isRegrouped(current, node.group);
    if (!isRegrouped && this.keepInPlace(element, current)) return;
    plan.pieces.push([
      { ...sizedToText(element, draft.typesetter, element.geometry), frame: isRegrouped ? frame : current.frame },
    ]);
  }

  /** The diagram's arrows follow a node from the element that stood for it to the one that does now. */
  private handOverArrows(previous: string, next: string): void {
    const handed = (end: Arrow['from']): Arrow['from'] => (end?.id === previous ? { id: next, anchor: null } : end);
    for (const arrow of this.draft.arrowsOf(previous).filter(({ part }) => part?.of === this.result.id)) {
      const moved = this.draft.add({ ...arrow, from: handed(arrow.from), to: handed(arrow.to), manual: false });
      this.unclaimed.set(entryOf('edge', arrow.part!.key), moved);
    }
    this.resized.push(next);
  }

  private contentsOf({ id }: Element): Element[] {
    return withContents(this.draft, [id]).filter((each) => each.id !== id && each.kind !== 'arrow');
  }

  private draftEdges(): void {
    const { draft, spec, plan, result } = this;
    const keys = edgeKeys(spec.edges ?? []);
    result.arrows = (spec.edges ?? []).map((edge, i) => {
      const [from, to] = [result.ids.get(edge.from), result.ids.get(edge.to)];
      if (!from || !to) return null;
      if (edge.hidden) {
        plan.orderings!.push([from, to]);
        return null;
      }
      const claimed = this.claim(newArrow(draft, result.id, keys[i]!, edge, [from, to]), {
        kind: true,
        colours: !edge.fields,
      });
      if (claimed?.current) this.keepInPlace(claimed.element, claimed.current);
      else if (claimed) plan.arrows.push(claimed.element as Arrow);
      return claimed?.element.id ?? null;
    });
  }

  private removeUnclaimed(): void {
    const { draft, spec, result } = this;
    const doomed: string[] = [];
    for (const [entry, element] of this.unclaimed) {
      const { role } = element.part!;
      const isUnmentioned = role === 'title' || (role === 'edge' && !spec.edges);
      const isOthersWork =
        draft.pinsOf(element.id).length > 0 ||
        draft.arrowsOf(element.id).some(({ part, locked }) => locked || part?.of !== result.id);
      if (isUnmentioned) this.roster.set(entry, null);
      else if (element.locked || wasEdited(element) || isOthersWork) result.kept.push(element.id);
      else doomed.push(element.id);
    }
    removeElements(draft, doomed);
  }
}

/** Lays a graph out and adds it to the draft, in free space. Throws `Refused` before any edit if the spec is faulty. */
export function drawDiagram(draft: Draft, spec: DiagramSpec): DrawnDiagram {
  checkSpec(spec);
  return new Drafter(draft, spec, newId(), []).draw();
}

/**
 * Makes a diagram on the board match a spec. What is there stays where it is and keeps its edits; what is new goes next
 * to what it is joined to. A spec without `edges` or `groups` leaves those as they are.
 */
export function updateDiagram(draft: Draft, id: string, spec: DiagramSpec): DrawnDiagram {
  const existing = elementsOfDiagram(draft, id);
  const complete = spec.groups ? spec : withGroupsOf(existing, spec);
  checkSpec(complete);
  return new Drafter(draft, complete, id, existing).draw();
}

function withGroupsOf(existing: readonly Element[], spec: DiagramSpec): DiagramSpec {
  const partsAs = (role: string): NonNullable<Element['part']>[] =>
    existing.map(({ part }) => part!).filter((part) => part.role === role);
  const frames = partsAs('group');
  const keys = new Set(frames.map(({ key }) => key));
  const groupOf = ({ drawn }: NonNullable<Element['part']>): string | undefined =>
    drawn?.group && keys.has(drawn.group) ? drawn.group : undefined;
  const memberships = new Map(partsAs('node').map((part) => [part.key, groupOf(part)]));
  return {
    ...spec,
    groups: frames.map((part) => ({ id: part.key, label: part.drawn?.text ?? '', parent: groupOf(part) })),
    nodes: spec.nodes.map((node) => ({ ...node, group: node.group ?? memberships.get(node.id) })),
  };
}
