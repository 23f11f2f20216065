import type { Scene } from '../engine/view/scene';
import type { RecordedMatch } from './recorded-match';

/** Gives a patience its clock and, for someone alone, the seed as the name of its deal. */
export function withClock(scene: Scene, recorded: RecordedMatch): Scene {
  const { stopwatch, finished, setup, isShared } = recorded;
  if (scene.patience === undefined) return scene;
  const seconds = finished ? stopwatch.atLastMove : stopwatch.now;
  const { deal = isShared || setup.deck.length > 0 ? undefined : setup.seed } = scene.patience;
  return { ...scene, patience: { ...scene.patience, deal, seconds } };
}
