/** How a part of the product joins the panel. Features load after the first frame, and their components when shown. */
import type { Component } from 'vue';
import type { Point } from '@/lib/geometry/point';

/** In the order in which menus show them. */
export const COMMAND_GROUPS = [
  'Tools',
  'Edit',
  'Arrange',
  'Board',
  'Diagram',
  'Page',
  'Files',
  'Agent',
  'View',
  'Help',
] as const;
type CommandGroup = (typeof COMMAND_GROUPS)[number];

/** Every command is in the palette and, if it has keys, in the sheet of shortcuts. */
export interface Command {
  id: string;
  label: string;
  group: CommandGroup;
  icon?: Component;
  /** Such as "Mod+Shift+Z"; Mod is Ctrl, or Cmd on a Mac. The first is the one shown. */
  keys?: string[];
  /** Where else it shows: the main menu, or the context menu on a selection or on empty canvas. */
  menus?: ('main' | 'selection' | 'canvas')[];
  available?(): boolean;
  /** For a command that switches something on and off. */
  checked?(): boolean;
  /** An error that it throws is shown to the person. */
  run(): unknown;
}

export type Place =
  /** Over the canvas, and as large. It takes no pointer events unless it turns them on. */
  | 'overlay'
  /** A strip under the header, for what is worth a line of the canvas. Renders nothing most of the time. */
  | 'banner'
  /** The buttons on an empty board. */
  | 'empty-board'
  | 'inspector'
  /** In the inspector, below the rows that layer and align. */
  | 'arrange'
  | 'notes-tab'
  | 'brief-tab'
  | 'rules-tab'
  | 'agent-chat'
  | 'agent-connect'
  | 'agent-tools'
  | 'settings';

/** What was dropped or pasted, read out before the event ended. */
export interface Incoming {
  via: 'drop' | 'paste';
  files: File[];
  /** By MIME type. */
  text: Record<string, string>;
  /** On the board. */
  at: Point;
}

export interface Feature {
  commands?: Command[];
  places?: Partial<Record<Place, Component>>;
  /** Gives true if it took it. Features are asked in order, before the editor takes plain images and text. */
  receive?(incoming: Incoming): Promise<boolean>;
  /** Runs once, when the panel has painted. */
  start?(): void;
}
