import { CardSet, rankOf } from '../../../authoring';
import type { Policy, Random } from '../../../authoring';
import type { Table } from '../table';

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
