/** Records as agents see them. */
import type { Element, Pin } from '../board/records';
import type { Details } from '../board/refusal';
import type { Scene } from '../board/scene';
import { unitOf } from '../floor/units';
import { labelBoxOf } from '../geometry/obstacles';
import { round } from '../geometry/point';
import { shapeOf } from '../shapes/table';

export function describeElement(scene: Scene, element: Element): Details {
  const { id, kind, text, locked, frame } = element;
  const unit = unitOf(scene);
  const box = kind === 'arrow' || scene.header.floor ? scene.boxOf(element) : element.geometry;
  const source = element.kind === 'clip' && element.source;
  return {
    id,
    kind,
    x: round(box.x / unit),
    y: round(box.y / unit),
    width: round(box.width / unit),
    height: round(box.height / unit),
    text,
    ...(locked && { locked }),
    ...(frame && { frame }),
    ...(element.kind === 'arrow' && element.from && { from: element.from.id }),
    ...(element.kind === 'arrow' && element.to && { to: element.to.id }),
    ...('seats' in element && { seats: element.seats }),
    ...(source && {
      source: { url: source.url, title: source.title, captured_at: new Date(source.capturedAt).toISOString() },
    }),
  };
}

export function describeInFull(scene: Scene, element: Element): Details {
  const { geometry, groups, link, part } = element;
  const label = element.kind === 'arrow' && labelBoxOf(scene, element);
  const unit = unitOf(scene);
  return {
    ...describeElement(scene, element),
    fill: element.fill ?? 'none',
    stroke: element.stroke ?? 'none',
    stroke_width: element.strokeWidth,
    dash: element.dash,
    opacity: element.opacity,
    look: element.look,
    font: element.font,
    font_size: element.fontSize,
    align: element.align,
    ...(element.ink && { ink: element.ink }),
    ...(geometry.angle && { angle: round((geometry.angle * 180) / Math.PI) }),
    ...(groups && { groups }),
    ...(link && { link }),
    ...(part && { diagram_id: part.of }),
    ...((part?.role === 'node' || part?.role === 'group') && { node_id: part.key }),
    ...(shapeOf(element).linear && {
      points: scene.outlineOf(element).map(([x, y]) => [round(x / unit), round(y / unit)]),
    }),
    ...(label && {
      label_box: {
        x: round(label.x / unit),
        y: round(label.y / unit),
        width: round(label.width / unit),
        height: round(label.height / unit),
      },
    }),
  };
}

export function describeBoard({
  document,
  header,
  revision,
}: Pick<Scene, 'document' | 'header' | 'revision'>): Details {
  return { id: document, title: header.title, kind: header.kind, mode: header.mode, revision };
}

export function describePin({ id, note, actor, resolved, element }: Pin): Details {
  return { id, note, actor: actor.kind, resolved, element_id: element };
}
