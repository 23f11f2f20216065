import { CardSet, defineGame, rankOf } from '../../authoring';
import type { Policy, Random, Strategy } from '../../authoring';
import { display } from './display';
import { guide, instructions } from './instructions';
import { rules, table } from './rules';
import type { Table } from './rules';

const anyOf = <Item>(items: readonly Item[], random: Random): Item =>
  items[random.below(items.length)];

/** Asks a random player for the rank of which it holds most, choosing among equals at random. */
export const easy: Policy<Table> = (t, moves, random) => {
  const players = t.seatsIn().filter((seat) => seat !== t.seat);
  const ranks = [...t.hand.toSet()].map(rankOf);
  const held = (rank: number): number => t.hand.count(CardSet.rank(rank));
  const most = Math.max(...ranks.map(held));
  const longest = ranks.filter((rank) => held(rank) === most);
  return moves.of('ask', anyOf(players, random), anyOf(longest, random));
};

export const strategy: Strategy<Table> = { easy };

export default defineGame(table, {
  id: 'go-fish',
  title: 'Go Fish',
  summary: 'Ask the others for cards, and collect all four of a rank.',
  menu: { group: 'Quick games', picture: '7C 7D 7S 7H' },
  // Even a lone opponent is asked by name.
  names: ['Robin'],
  ...rules,
  display,
  instructions,
  guide,
  strategy,
});
