import type { Element, Kind } from '../board/records';
import { arrow } from './arrow';
import { diamond, ellipse, rectangle, sticky } from './basic';
import { clip } from './clip';
import type { ShapeDefinition } from './definition';
import { floorObjects } from './floor-objects';
import { frame } from './frame';
import { freedraw } from './freedraw';
import { image } from './image';
import { line } from './line';
import { text } from './text';

export const SHAPES: Record<Kind, ShapeDefinition> = {
  rectangle,
  ellipse,
  diamond,
  text,
  sticky,
  frame,
  arrow,
  line,
  freedraw,
  image,
  clip,
  ...floorObjects,
};

export const KINDS = Object.keys(SHAPES) as Kind[];

export const shapeOf = (element: Element): ShapeDefinition => SHAPES[element.kind];
