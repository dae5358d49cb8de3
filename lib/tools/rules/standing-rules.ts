import type { Scene } from '../../board/scene';

/** Follows the description of every tool that places things. */
export function standingRules(scene: Scene): string {
  const count = scene.all('rule').filter(({ enabled }) => enabled).length;
  return count ? `\nStanding rules: ${count}.` : '';
}
