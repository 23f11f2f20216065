import type { RoomClient } from '../../room/client';
import type { Offer } from '../../room/offers';
import type { Front } from '../front';
import { offerOf } from './conversation';
import type { TableWord } from './conversation';

const SETTLED = 'No play can change the score of this round now. Type claim to finish it at once.';

/** The word `claim`, and the offer of it when the rest of a round is settled. */
export class ClaimOffer {
  readonly word: TableWord = {
    usage: 'claim',
    help: 'play the round out, if no choice can change the score',
    run: () => this.client.claim(),
  };
  private toldIn = 0;

  constructor(
    private readonly front: Front,
    private readonly client: RoomClient,
  ) {}

  /** For the person's turn. They are told once in a round. */
  offers(): Offer[] {
    const { progress } = this.client;
    // Finding out tries the rules, and a game's first prompt should not wait on that.
    if (progress.moves === 0 || !this.client.mayClaim) return [];
    if (this.toldIn !== progress.round) this.front.say([SETTLED], 'hint');
    this.toldIn = progress.round;
    return [offerOf(this.word)];
  }
}
