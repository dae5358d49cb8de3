import {
  Circle,
  Diamond,
  Eraser,
  Frame,
  Hand,
  Highlighter,
  Minus,
  MousePointer2,
  MoveUpRight,
  Pencil,
  Square,
  StickyNote,
  Type,
} from '@lucide/vue';
import type { Component } from 'vue';
import type { ToolName } from '@/lib/editor/state';

export interface ToolButton {
  tool: ToolName;
  label: string;
  icon: Component;
  keys: string[];
}

/** The ones that come first stay in the toolbar when it is narrow. */
export const TOOL_BUTTONS: ToolButton[] = [
  { tool: 'select', label: 'Select', icon: MousePointer2, keys: ['V', '1'] },
  { tool: 'rectangle', label: 'Rectangle', icon: Square, keys: ['R', '2'] },
  { tool: 'ellipse', label: 'Ellipse', icon: Circle, keys: ['O', '4'] },
  { tool: 'arrow', label: 'Arrow', icon: MoveUpRight, keys: ['A', '5'] },
  { tool: 'pen', label: 'Pen', icon: Pencil, keys: ['P', '7', 'X'] },
  { tool: 'text', label: 'Text', icon: Type, keys: ['T', '8'] },
  { tool: 'sticky', label: 'Sticky note', icon: StickyNote, keys: ['N'] },
  { tool: 'diamond', label: 'Diamond', icon: Diamond, keys: ['D', '3'] },
  { tool: 'eraser', label: 'Eraser', icon: Eraser, keys: ['E', '0'] },
  { tool: 'line', label: 'Line', icon: Minus, keys: ['L', '6'] },
  { tool: 'highlighter', label: 'Highlighter', icon: Highlighter, keys: ['M'] },
  { tool: 'frame', label: 'Frame', icon: Frame, keys: ['F'] },
  { tool: 'hand', label: 'Hand', icon: Hand, keys: ['H'] },
];
