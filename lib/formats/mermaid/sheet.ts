import type { Draft } from '../../board/draft';
import { newId } from '../../board/ids';
import { fitted, newElement } from '../../board/operations/create';
import { assignFrames } from '../../board/operations/frames';
import type { Element, ElementFields, Kind } from '../../board/records';
import { Refused } from '../../board/refusal';
import { bottomOf, rightOf, union, type Box, type Size } from '../../geometry/box';
import { besideContent } from '../../geometry/free-space';
import { boxGeometry, shifted } from '../../geometry/placement';
import type { Point } from '../../geometry/point';
import { newTitle, TITLE_GAP, titleOver } from '../../layout/diagram-elements';
import { LIMITS } from '../../limits';

type Role = NonNullable<Element['part']>['role'];

/** A diagram that is laid out here, in its own coordinates, and then put on the board whole. */
export class Sheet {
  private readonly of = newId();
  private readonly layers: Element[][] = [];

  constructor(readonly draft: Draft) {}

  /** An element at the origin, grown to its text and not yet on the sheet. */
  make(kind: Kind, size: Size, fields: ElementFields, part?: [role: Role, key: string]): Element {
    const element = newElement(this.draft, kind, {
      geometry: boxGeometry({ x: 0, y: 0, ...size }),
      part: part ? { of: this.of, role: part[0], key: part[1] } : null,
      ...fields,
    });
    return fitted(element, this.draft.typesetter);
  }

  /** A higher layer is drawn on top. */
  put<E extends Element>(layer: number, element: E, offset: Point = [0, 0]): E {
    const placed = { ...element, geometry: shifted(element.geometry, offset) };
    (this.layers[layer] ??= []).push(placed);
    return placed;
  }

  /** Adds it all to the draft, in free space, under its title. */
  finish(title: string | undefined): void {
    const area = (): Box => union(this.layers.flat().map(({ geometry }) => geometry))!;
    if (title) {
      const { x, y, width } = area();
      const text = titleOver(newTitle(this.draft, this.of, title), width, this.draft.typesetter);
      this.put(this.layers.length, text, [x, y - text.geometry.height - TITLE_GAP]);
    }
    const drawn = area();
    const spot = besideContent(this.draft, drawn);
    if (Math.max(rightOf(spot), bottomOf(spot)) > LIMITS.coordinate) {
      const message = `The diagram would reach past the board’s limit of ${LIMITS.coordinate} pixels.`;
      throw new Refused('TOO_LARGE', message, 'Split it into smaller diagrams, or import it into a new board.');
    }
    const offset: Point = [spot.x - drawn.x, spot.y - drawn.y];
    const ids = this.layers
      .flat()
      .map(
        (each) =>
          this.draft.add({ ...each, geometry: shifted(each.geometry, offset), index: this.draft.nextIndex() }).id,
      );
    assignFrames(this.draft, ids);
  }
}
