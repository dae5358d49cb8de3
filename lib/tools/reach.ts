/** What a caller may reach and see. Only a share is confined; the other callers are the person's own. */
import { Draft } from '../board/draft';
import type { Element } from '../board/records';
import { Refused } from '../board/refusal';
import type { Scene } from '../board/scene';
import { isLiveBoard } from '../db/boards';
import { db } from '../db/database';
import { openDocument, type Replica } from '../db/replica';
import type { CallerRow, DocumentRow } from '../db/rows';
import { webOriginOf } from '../platform/origin';

export function mayReach({ share, actor }: CallerRow, row: DocumentRow | null | undefined): row is DocumentRow {
  return isLiveBoard(row) && (!share || row.id === share.board || row.createdBy === actor.id);
}

/** A board that is out of reach gets the same answer as one that does not exist. */
export async function reachBoard(caller: CallerRow, id: string): Promise<Replica> {
  const replica = id === caller.board || mayReach(caller, await db.documents.get(id)) ? await openDocument(id) : null;
  if (replica && mayReach(caller, replica.row)) return replica;
  throw new Refused('NOT_FOUND', 'No board with that id is open to you.', 'Call list_boards, then open_board.');
}

/** The fields that hold a clip's content, as a share sees them on a clip from another origin. */
export const BLANK_CLIP = { text: '', file: null, source: null, link: null } as const;

export const isHiddenFrom = ({ share }: CallerRow, element: Element | undefined): boolean =>
  !!share && element?.kind === 'clip' && webOriginOf(element.source?.url) !== share.origin;

/** The scene with every clip from another origin blanked. */
export function visibleTo(caller: CallerRow, scene: Scene): Scene {
  if (!caller.share || scene.count('clip') === 0) return scene;
  const visible = new Draft(scene);
  for (const clip of scene.all('clip')) if (isHiddenFrom(caller, clip)) visible.update(clip.id, BLANK_CLIP);
  return visible;
}
