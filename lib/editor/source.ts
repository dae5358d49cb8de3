import type { Draft } from '../board/draft';
import type { LiveScene } from '../board/live-scene';

/** Where the editor and the canvas get their board: the database in the panel, the host in the inline MCP view. */
export interface BoardSource {
  readonly live: LiveScene;
  /** Shows the draft at once, as one step by the person, and stores it. */
  submit(draft: Draft, label: string): void;
  /** A bitmap of an image file, with its natural width. */
  loadFile(id: string): Promise<{ blob: Blob; width: number } | undefined>;
}
