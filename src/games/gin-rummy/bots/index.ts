import { deadwoodAfterDiscard, deadwoodOf, unmeldedOf } from '../../../authoring';
import type { Card, Move, Situation, Strategy, Thinker } from '../../../authoring';
import { knockLimit } from '../rules';
import type { Table } from '../rules';
import { hard, turnsOf } from './hard';
import { explain } from './hints';
import { drawing, wouldMeld } from './rules-of-thumb';

/** What this seat has thrown before on taking the card that it has just taken. */
function earlierDiscards(situation: Situation<Table>): Card[] {
  const { seat, vars } = situation.t;
  return turnsOf(situation)
    .filter((turn) => turn.seat === seat && turn.draw === 'hit' && turn.offered === vars.taken)
    .map(({ discarded }) => discarded);
}

function discardOrKnock(situation: Situation<Table>): Move {
  const { t, moves, random } = situation;
  const legal = [...moves.cards('discard')];
  const repeats = earlierDiscards(situation);
  const fresh = legal.filter((card) => !repeats.includes(card));
  const choices = fresh.length > 0 ? fresh : legal;
  const least = Math.min(...choices.map((card) => deadwoodOf(t.hand, card)));
  const best = choices.filter((card) => deadwoodOf(t.hand, card) === least);
  const card = best[random.below(best.length)];
  return moves.of(moves.can('knock', card) ? 'knock' : 'discard', card);
}

/** The baseline of the EAAI 2021 Gin Rummy challenge. It is the yardstick, so it is never tuned. */
const easy: Thinker<Table> = {
  think(situation) {
    const { t, moves } = situation;
    if (t.phase === 'discarding') return discardOrKnock(situation);
    return drawing(moves, wouldMeld(t.hand.toSet(), t.discard.top));
  },
};

export const strategy: Strategy<Table> = {
  easy,
  hard,
  explain,
  features: {
    deadwood: ({ hand }) => (hand.size > 10 ? deadwoodAfterDiscard(hand) : deadwoodOf(hand)),
    melded: ({ hand }) => hand.size - unmeldedOf(hand.toSet()).size,
    limit: knockLimit,
  },
};
