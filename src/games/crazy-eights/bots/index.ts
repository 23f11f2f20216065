import { CardSet, NO_CARD, SUITS, suitOf } from '../../../authoring';
import type { Policy, Strategy, Suit } from '../../../authoring';
import { EIGHTS, playable } from '../rules';
import type { Table } from '../rules';
import { explain, unseen } from './hints';

/** Plays from its longest suit, eights last, and picks only when it must. It is never tuned. */
const easy: Policy<Table> = (t, moves) => {
  const length = (suit: Suit): number => t.hand.count(CardSet.suit(suit));
  if (t.phase === 'naming')
    return moves.of(
      'suit',
      SUITS.reduce((best, suit) => (length(suit) > length(best) ? suit : best)),
    );
  const card = moves.cards('play').best((each) => (EIGHTS.has(each) ? 0 : length(suitOf(each))));
  if (card !== NO_CARD) return moves.of('play', card);
  return moves.of(moves.can('pick') ? 'pick' : 'pass');
};

export const strategy: Strategy<Table> = {
  easy,
  explain,
  features: {
    'cards that match': (t) => t.hand.count(playable(t)),
    'unseen cards that match': (t) => unseen(t, playable(t)),
  },
};
