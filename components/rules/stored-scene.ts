import { onScopeDispose, shallowRef, type ShallowRef } from 'vue';
import { Draft } from '@/lib/board/draft';
import type { Scene } from '@/lib/board/scene';
import { openDocument, type ReplicaObserver } from '@/lib/db/replica';

/** A board as it is stored, on screen or not. A board changes in place, so each revision is given in a new wrapper. */
export function useStoredScene(document: string): Readonly<ShallowRef<Scene | null>> {
  const scene = shallowRef<Scene | null>(null);
  const watching = openDocument(document).then((replica) => {
    const refresh = (): void => void (scene.value = replica.row && new Draft(replica.board));
    const observer: ReplicaObserver = { advancing: () => refresh, reloaded: refresh };
    replica.observers.add(observer);
    refresh();
    return () => replica.observers.delete(observer);
  });
  onScopeDispose(() => void watching.then((stop) => stop()));
  return scene;
}
