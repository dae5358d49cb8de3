/** How Mermaid's shapes and directions map to the board's. Reading and writing share it, so they agree. */
import { DIRECTIONS, type Direction, type EdgeSpec, type NodeSpec } from '../../layout/diagram-spec';
import { INK, TONES } from '../../render/colours';

export type NodeLook = Pick<NodeSpec, 'shape' | 'tone' | 'size' | 'fields'>;

export const THICK_STROKE = 3;

const DOT = { width: 20, height: 20 };
export const START: NodeLook = { shape: 'ellipse', size: DOT, fields: { fill: TONES.neutral.stroke, stroke: INK } };
export const STOP: NodeLook = {
  shape: 'ellipse',
  size: DOT,
  fields: { fill: null, stroke: INK, strokeWidth: 5 },
};
export const NOTE: NodeLook = { shape: 'sticky', size: { width: 160, height: 44 }, fields: { fontSize: 14 } };
export const NOTE_LINK: EdgeSpec['fields'] = { dash: 'dotted', endHead: 'none' };

/** A fork or a join: a bar across the flow. */
export const barAcross = (direction: Direction): NodeLook => ({
  size: direction === 'LR' || direction === 'RL' ? { width: 8, height: 96 } : { width: 96, height: 8 },
  fields: START.fields,
});

export const directionOf = (written: string | undefined): Direction =>
  DIRECTIONS.find((direction) => direction === written) ?? 'TB';
