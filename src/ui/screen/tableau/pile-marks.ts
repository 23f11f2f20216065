import type { Card } from '../../../cards/card';
import type { SceneSpot } from '../../../engine/view/spots';
import type { Tint } from '../drawing/theme';
import type { Laid } from '../table/fan';
import { layElsewhere } from '../table/marks';
import type { MarkedScene } from '../table/spot';

/** A spot, and how it stands out. */
export interface MarkedPile {
  readonly spot: SceneSpot;
  /** How many cards at its exposed end have been picked up, and how many a hint would move. */
  readonly chosen: number;
  readonly hinted: number;
  /** Whether the arrow keys are on it. */
  readonly isPointed: boolean;
  /** Whether the chosen cards, or else the hinted ones, may go here. */
  readonly isTarget: boolean;
  /** Those of its cards that a command takes by name. */
  readonly choices: readonly Laid[];
}

export function markPile(spot: SceneSpot, marked: MarkedScene): MarkedPile {
  const { piles, hintedWord } = marked.marks;
  const { from = '', to = '' } = spot.place ?? {};
  const { chosen, targets = [], cursor, hint } = piles ?? {};
  const isHintedClick = spot.click !== undefined && spot.click === hintedWord;
  return {
    spot,
    chosen: chosen?.places.includes(from) ? chosen.count : 0,
    hinted: !chosen && hint?.from === from ? hint.count : Number(isHintedClick),
    isPointed: cursor !== undefined && cursor === stopOf(spot),
    isTarget: chosen ? targets.includes(to) : to !== '' && hint?.to === to,
    choices: piles && spot.place ? [] : choicesIn(spot, marked),
  };
}

function choicesIn(
  { groups, style, spread = 1 }: SceneSpot,
  { scene, marks }: MarkedScene,
): Laid[] {
  const inView = groups.flat().slice(style === 'stack' ? -spread : 0);
  return inView.map((card) => layElsewhere(card, scene, marks)).filter(({ click }) => click);
}

export function choiceOf({ choices }: MarkedPile, card: Card): Laid | undefined {
  return choices.find((each) => each.card === card);
}

/** What the arrow keys know a spot by. They pass over a spot that has none. */
export function stopOf({ place, click }: SceneSpot): string | undefined {
  return click ?? place?.from;
}

export function tintAt({ chosen, hinted, isPointed, isTarget }: MarkedPile, depth: number): Tint {
  if (depth <= Math.max(chosen, Number(isPointed))) return 'selected';
  if (depth <= hinted) return 'hinted';
  return isTarget && depth === 1 ? 'target' : 'usual';
}
