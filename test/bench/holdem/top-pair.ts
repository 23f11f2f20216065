// A sparring partner: never bets, and after the flop folds to any bet without top pair or better.
// Before the flop, when there is no top pair to have, it calls.

import { card, highRankOf, pokerHand } from '../../../dist';

function hasTopPair(hand: number[], board: number[]): boolean {
  const { kind, cards } = pokerHand([...board, ...hand]);
  if (kind === pokerHand(board).kind) return false;
  return kind !== 'pair' || highRankOf(cards[0]) >= Math.max(...board.map(highRankOf));
}

export default {
  choose({ legal, hand, piles }) {
    if (legal.includes('check')) return 'check';
    const [own, board] = [hand, piles.board].map((names) => names.map((name) => card(name)));
    return board.length === 0 || hasTopPair(own, board) ? 'call' : 'fold';
  },
};
