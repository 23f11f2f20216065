import { MOST_FEATURES, Vocabulary } from './inputs';
import { FIRST_FEATURE, Network } from './network';
import type { Workspace } from './network';

/** All that training makes, and that a file of weights holds. */
export class Model {
  readonly vocabulary: Vocabulary;
  /** Its first head scores each move. Its second, the critic, says what the round will still bring. */
  readonly actor: Network;
  /** Between rounds, gives a seat's chance of winning the game, as log odds. */
  readonly outlook: Network;

  constructor(readonly space: Workspace) {
    this.vocabulary = new Vocabulary(space);
    this.actor = new Network(space, FIRST_FEATURE + MOST_FEATURES);
    this.outlook = new Network(space, FIRST_FEATURE + MOST_FEATURES);
  }
}

/** The usual sizes of a round's lead in points, and of its change in the chance of winning. */
export interface Scales {
  readonly lead: number;
  readonly chance: number;
}

/** Points are the steadier guide, and the chance of winning corrects them where they mislead. */
const SHARE_OF_CHANCE = 0.5;

/** What a round was worth, on a scale where rounds differ by about 1. */
export function rewardFor(lead: number, chance: number, scales: Scales): number {
  return lead / scales.lead + (SHARE_OF_CHANCE * chance) / scales.chance;
}

/** About the lead that brings so much reward, with the chance of winning that comes with it. */
export function pointsFor(reward: number, scales: Scales): number {
  return (reward * scales.lead) / (1 + SHARE_OF_CHANCE);
}

export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}
