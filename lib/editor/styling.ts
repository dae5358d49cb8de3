import { pickFields } from '../board/change';
import { namesOf } from '../board/naming';
import { scaledFont } from '../board/operations/create';
import { editElement } from '../board/operations/edit';
import { isPicture } from '../board/operations/marks';
import type { Element, ElementFields, Kind } from '../board/records';
import { elementAt } from '../geometry/hit-test';
import type { Point } from '../geometry/point';
import { routeArrows } from '../geometry/routing';
import { SHAPES, shapeOf } from '../shapes/table';
import type { Editor } from './editor';

export type StyleField =
  | 'stroke'
  | 'strokeWidth'
  | 'dash'
  | 'look'
  | 'fill'
  | 'fillStyle'
  | 'rounded'
  | 'opacity'
  | 'ink'
  | 'font'
  | 'fontSize'
  | 'align'
  | 'heading'
  | 'route'
  | 'startHead'
  | 'endHead';

/** Light enough to be painted as it is on dark paper too. */
export const MARK_RED = '#f03e3e';

const TEXT: StyleField[] = ['ink', 'font', 'fontSize', 'align', 'heading', 'opacity'];
const LINE: StyleField[] = ['stroke', 'strokeWidth', 'dash', 'look', 'opacity'];
const AREA: StyleField[] = [...LINE, ...TEXT, 'fill', 'fillStyle'];

/** What the person can set on each kind. One that is not listed takes every style of an area. */
const STYLES: Partial<Record<Kind, StyleField[]>> = {
  rectangle: [...AREA, 'rounded'],
  text: TEXT,
  arrow: [...LINE, 'font', 'fontSize', 'route', 'startHead', 'endHead'],
  line: [...LINE, 'fill', 'fillStyle', 'rounded'],
  freedraw: ['stroke', 'strokeWidth', 'opacity'],
  image: ['stroke', 'strokeWidth', 'opacity'],
};

export const stylesOf = (kind: Kind): StyleField[] => STYLES[kind] ?? AREA;

const withoutStroke = (style: ElementFields): ElementFields =>
  pickFields(
    style,
    Object.keys(style).filter((name) => name !== 'stroke'),
  ) as ElementFields;

function applicable(kind: Kind, style: ElementFields): ElementFields {
  const own = pickFields(
    style,
    stylesOf(kind).filter((name) => name in style),
  ) as ElementFields;
  // A line without a stroke would be invisible.
  return own.stroke === null && SHAPES[kind].linear ? withoutStroke(own) : own;
}

/** The person's last choices for a new element. Stickies and frames keep their own colours. */
export function styleFor({ state }: Editor, kind: Kind): ElementFields {
  if (kind === 'sticky' || kind === 'frame')
    return pickFields(
      state.style,
      ['look', 'font'].filter((name) => name in state.style),
    ) as ElementFields;
  const style = applicable(kind, state.style);
  return style.stroke === null ? withoutStroke(style) : style;
}

/** Like `styleFor`, but red over a picture until the person picks a colour: ink that suits the paper can vanish there. */
export function styleAt(editor: Editor, kind: Kind, point: Point): ElementFields {
  const style = styleFor(editor, kind);
  const under = elementAt(editor.scene, point, 0, (element) => !shapeOf(element).linear && element.kind !== 'text');
  if (kind === 'sticky' || kind === 'frame' || !under || !isPicture(under)) return style;
  return { [kind === 'text' ? 'ink' : 'stroke']: MARK_RED, ...style } as ElementFields;
}

export function restyle(editor: Editor, style: ElementFields, elements: readonly Element[] = editor.editable): void {
  editor.state.style = { ...editor.state.style, ...style } as ElementFields;
  editor.edit(`Restyle ${namesOf(elements)}`, (draft) => {
    for (const { id, kind } of elements) editElement(draft, draft.element(id)!, applicable(kind, style));
    if (!('route' in style)) return;
    const arrows = elements.filter((element) => element.kind === 'arrow').filter(({ route }) => route !== style.route);
    // Waypoints and sides that suited one kind of route look wrong in another.
    for (const { id, from, to, manual } of arrows) {
      if (!manual) draft.update(id, { from: from && { ...from, anchor: null }, to: to && { ...to, anchor: null } });
    }
    routeArrows(
      draft,
      arrows.map(({ id }) => id),
    );
  });
}

/** What the person can set on an element, as it stands, to give to others. */
export const styleOf = (element: Element): ElementFields =>
  pickFields(element, stylesOf(element.kind)) as ElementFields;

/** Each text keeps its size relative to the others. */
export function scaleText(editor: Editor, scale: number): void {
  const elements = editor.editable.filter(({ kind }) => stylesOf(kind).includes('fontSize'));
  editor.edit(`Restyle ${namesOf(elements)}`, (draft) => {
    for (const element of elements)
      editElement(draft, draft.element(element.id)!, { fontSize: scaledFont(element, scale) });
  });
}
