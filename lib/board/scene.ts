/**
 * A document in memory, with its indexes. A scene is one layer of records, alone (`Board`) or over another scene
 * (`Draft`), so a change can be built, previewed and checked at the cost of what it touches.
 */
import { arrowPath, type AttachedShape } from '../geometry/arrow-path';
import { boxAround, grow, join, union, type Box } from '../geometry/box';
import { turned } from '../geometry/placement';
import type { Point } from '../geometry/point';
import { SpatialIndex } from '../geometry/spatial-index';
import type { Typesetter } from '../render/typesetter';
import { shapeOf } from '../shapes/table';
import { HEADER_ID } from './ids';
import {
  byStacking,
  referencesOf,
  type Arrow,
  type DocumentRecord,
  type Element,
  type ElementOf,
  type Header,
  type Kind,
  type Pin,
  type RecordOf,
} from './records';

type OtherType = Exclude<DocumentRecord['type'], 'element'>;
/** Elements are filed by kind, other records by type. */
type Category = Kind | OtherType;

const categoryOf = (record: DocumentRecord): Category => (record.type === 'element' ? record.kind : record.type);

const arrowPaths = new WeakMap<Arrow, { from?: Element; to?: Element; path: readonly Point[] }>();

function addTo<Key>(sets: Map<Key, Set<string>>, key: Key, id: string): void {
  const ids = sets.get(key);
  if (ids) ids.add(id);
  else sets.set(key, new Set([id]));
}

export abstract class Scene {
  /** Null hides a record of the scene below. */
  protected readonly own = new Map<string, DocumentRecord | null>();
  private readonly categories = new Map<Category, Set<string>>();
  private readonly counts = new Map<Category | 'element', number>();
  private readonly dependents = new Map<string, Set<string>>();
  private readonly space = new SpatialIndex((id) => {
    const element = this.element(id);
    return element ? this.boundsOf(element) : null;
  });
  private stacked: readonly Element[] | null = null;
  /** The elements that were set since `stacked` was made. */
  private readonly unstacked = new Set<string>();
  private top: { id: string; index: string } | null = null;

  abstract readonly revision: number;

  protected constructor(
    readonly document: string,
    readonly typesetter: Typesetter,
    protected readonly base: Scene | null,
  ) {}

  get(id: string): DocumentRecord | undefined {
    const record = this.own.get(id);
    return record === undefined ? this.base?.get(id) : (record ?? undefined);
  }

  element(id: string): Element | undefined {
    const record = this.get(id);
    return record?.type === 'element' ? record : undefined;
  }

  /** The elements that exist among these ids. */
  elementsOf(ids: Iterable<string>): Element[] {
    const found: Element[] = [];
    for (const id of ids) {
      const element = this.element(id);
      if (element) found.push(element);
    }
    return found;
  }

  /** Only a board has one; a document of page notes does not. */
  get header(): Header {
    return this.get(HEADER_ID) as Header;
  }

  records(): DocumentRecord[] {
    return this.over(this.base?.records(), this.own.keys());
  }

  /** Every element, bottom to top. */
  elements(): readonly Element[] {
    if (this.stacked && this.unstacked.size === 0) return this.stacked;
    const [sorted, changed] = this.stacked ? [this.stacked, this.unstacked] : [this.base?.elements() ?? [], this.own];
    // The sort finds the long run that is in order, so an edit costs one pass.
    this.stacked = sorted
      .filter(({ id }) => !changed.has(id))
      .concat(this.elementsOf(changed.keys()))
      .sort(byStacking);
    this.unstacked.clear();
    return this.stacked;
  }

  all<K extends Kind>(category: K): ElementOf<K>[];
  all<Type extends OtherType>(category: Type): RecordOf<Type>[];
  all(category: Category): DocumentRecord[] {
    return this.over(this.base?.all(category as Kind), this.categories.get(category));
  }

  count(category: Category | 'element'): number {
    return (this.base?.count(category) ?? 0) + (this.counts.get(category) ?? 0);
  }

  /** The arrows, pins and frame contents that name this element. */
  dependentsOf(id: string): DocumentRecord[] {
    return this.over(this.base?.dependentsOf(id), this.dependents.get(id));
  }

  arrowsOf(id: string): Arrow[] {
    return this.dependentsOf(id).filter(
      (record): record is Arrow =>
        record.type === 'element' && record.kind === 'arrow' && (record.from?.id === id || record.to?.id === id),
    );
  }

  pinsOf(id: string): Pin[] {
    return this.dependentsOf(id).filter((record) => record.type === 'pin');
  }

  childrenOf(id: string): Element[] {
    return this.dependentsOf(id).filter(
      (record): record is Element => record.type === 'element' && record.frame === id,
    );
  }

  /** No element stacks above this index. */
  topIndex(): string | null {
    const below = this.base?.topIndex() ?? null;
    return this.top && (below === null || this.top.index > below) ? this.top.index : below;
  }

  /** The element that was last put on top, if it is still there. */
  topElement(): Element | undefined {
    return (this.top && this.element(this.top.id)) ?? this.base?.topElement();
  }

  /** The elements whose painted bounds touch an area, in no order. */
  search(area: Box): Element[] {
    const mine = this.elementsOf(this.space.search(area));
    if (!this.base) return mine;
    return this.base
      .search(area)
      .filter(({ id }) => !this.own.has(id) && !this.space.knows(id))
      .concat(mine);
  }

  /** Costs the same however much is there. In a draft it also counts what the draft moved or removed. */
  hasAnythingIn(area: Box): boolean {
    return this.space.collides(area) || !!this.base?.hasAnythingIn(area);
  }

  /** A box around everything painted. In a draft it also covers what the draft moved or removed. */
  extent(): Box | null {
    return union([this.space.extent(), this.base?.extent()].filter((box) => !!box));
  }

  /** An element's edge, or a line's route, in board coordinates. */
  outlineOf(element: Element): readonly Point[] {
    if (element.kind !== 'arrow') return turned(element.geometry, shapeOf(element).outline(element));
    const from = element.from ? this.element(element.from.id) : undefined;
    const to = element.to ? this.element(element.to.id) : undefined;
    const known = arrowPaths.get(element);
    if (known && known.from === from && known.to === to) return known.path;
    const attached = (shape?: Element): AttachedShape | null =>
      shape ? { geometry: shape.geometry, outline: this.outlineOf(shape) } : null;
    const path = arrowPath(element, attached(from), attached(to));
    arrowPaths.set(element, { from, to, path });
    return path;
  }

  /** The upright box around an element's outline. */
  boxOf(element: Element): Box {
    const { geometry } = element;
    return element.kind === 'arrow' || geometry.angle ? boxAround(this.outlineOf(element)) : geometry;
  }

  /** The box around all that an element paints: stroke, heads and label too. */
  boundsOf(element: Element): Box {
    const shape = shapeOf(element);
    const bounds = grow(this.boxOf(element), shape.overhang(element));
    const label = element.text ? shape.labelBox?.(element, this) : undefined;
    return label ? join(bounds, label) : bounds;
  }

  protected set(id: string, record: DocumentRecord | null): void {
    const previous = this.get(id);
    if (previous) this.file(previous, -1);
    if (record) this.file(record, 1);
    if (record || this.base) this.own.set(id, record);
    else this.own.delete(id);
    if ((record ?? previous)?.type !== 'element') return;
    if (this.stacked) this.unstacked.add(id);
    this.space.mark(id);
    if (previous) for (const arrow of this.arrowsOf(id)) this.space.mark(arrow.id);
    if (record?.type === 'element' && (!this.top || record.index > this.top.index)) this.top = record;
  }

  private file(record: DocumentRecord, step: 1 | -1): void {
    const category = categoryOf(record);
    this.counts.set(category, (this.counts.get(category) ?? 0) + step);
    if (record.type === 'element') this.counts.set('element', (this.counts.get('element') ?? 0) + step);
    if (step > 0) {
      addTo(this.categories, category, record.id);
      for (const target of referencesOf(record)) addTo(this.dependents, target, record.id);
    } else {
      this.categories.get(category)?.delete(record.id);
      for (const target of referencesOf(record)) this.dependents.get(target)?.delete(record.id);
    }
  }

  /** The records from below that this layer leaves alone, then this layer's own among `ids`. */
  private over(below: DocumentRecord[] | undefined, ids: Iterable<string> | undefined): DocumentRecord[] {
    const records = below?.filter(({ id }) => !this.own.has(id)) ?? [];
    for (const id of ids ?? []) {
      const record = this.own.get(id);
      if (record) records.push(record);
    }
    return records;
  }
}
