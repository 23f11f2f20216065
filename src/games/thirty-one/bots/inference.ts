import { NO_CARD, likelyHands } from '../../../authoring';
import type { Card, PastMove, Seat, Situation } from '../../../authoring';
import { tripsWorth } from '../scoring';
import type { Seen, Table } from '../table';
import { HandOdds } from './hand-odds';
import { enoughToKnock } from './heuristics';

/** Follows one round, and keeps the odds of each other player's hand. */
class RoundTracker {
  readonly round: number;
  readonly odds: Map<Seat, HandOdds>;
  private movesRead = 0;
  private turns = 0;
  private hasKnock = false;
  private faceUp = NO_CARD;
  private drawn = NO_CARD;

  constructor(t: Seen) {
    const others = t.seatsIn().filter((seat) => seat !== t.seat);
    this.round = t.round;
    this.odds = new Map(others.map((seat) => [seat, new HandOdds(tripsWorth(t))]));
  }

  catchUp(t: Seen, moves: readonly PastMove[]): void {
    // The first face-up card is still at the bottom of the pile, unless the first draw took it.
    const firstDraw = moves.find(({ command }) => command !== 'knock');
    for (const move of moves.slice(this.movesRead)) {
      if (move === firstDraw && move.command === 'pick') this.faceUp = t.discard.at(0);
      if (move.command === 'discard') this.discarded(move.seat, move.argument!);
      else this.opened(t, move);
    }
    this.movesRead = moves.length;
  }

  private opened(t: Seen, { seat, command }: PastMove): void {
    const handOdds = this.odds.get(seat);
    if (!this.hasKnock) handOdds?.knocked(command === 'knock', enoughToKnock(t, this.turns));
    if (command === 'knock') this.hasKnock = true;
    else if (this.faceUp !== NO_CARD) handOdds?.offered(this.faceUp, command === 'hit');
    this.drawn = command === 'hit' ? this.faceUp : NO_CARD;
    this.turns++;
  }

  private discarded(seat: Seat, card: Card): void {
    this.odds.get(seat)?.exchanged(this.drawn, card);
    this.faceUp = card;
  }
}

function oddsBySeat(situation: Situation<Table>): Map<Seat, HandOdds> {
  const { t, movesThisRound } = situation;
  const notes = situation.notes(() => ({ tracker: new RoundTracker(t) }));
  if (notes.tracker.round !== t.round) notes.tracker = new RoundTracker(t);
  notes.tracker.catchUp(t, movesThisRound());
  return notes.tracker.odds;
}

/** Gives the others hands that explain what they have taken, passed over, thrown and knocked on. */
export function redeal(situation: Situation<Table>): (t: Table) => void {
  const odds = oddsBySeat(situation);
  return likelyHands(situation, (seat, cards) => odds.get(seat)?.of(cards) ?? 1);
}
