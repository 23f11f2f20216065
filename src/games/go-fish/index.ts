import { CardSet, counted, defineGame, rankOf } from '../../authoring';
import type { Feat, Policy, Random, Strategy } from '../../authoring';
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

/** Enough to give a chance to the nearest tenth. */
const GUESSES = 300;

const explain: Strategy<Table>['explain'] = (t, _, asked, { moves, imagine }, move) => {
  const cards = CardSet.rank(moves.argumentOf(move, 1));
  const holds = (): boolean => imagine().table.hands[asked].hasAny(cards);
  const share = Array.from({ length: GUESSES }, holds).filter(Boolean).length / GUESSES;
  return `you hold ${t.hand.count(cards)}, and ${chanceInWords(share)}`;
};

function chanceInWords(share: number): string {
  if (share === 0 || share === 1) return `they have ${share ? 'one' : 'none'} on every deal tried`;
  const tenths = Math.min(9, Math.max(1, Math.round(10 * share)));
  return `they have one about ${counted(tenths, 'time')} in 10`;
}

export const strategy: Strategy<Table> = { easy, explain };

const feats: Record<string, Feat<Table>> = {
  'books a game': { average: (t, seat) => t.points[seat], says: '{You} collect{s} {n:book}' },
};

export default defineGame(table, {
  id: 'go-fish',
  title: 'Go Fish',
  summary: 'Ask the others for cards, and collect all four of a rank.',
  menu: { group: 'Quick games', picture: '7C 7D 7S 7H' },
  // Even a lone opponent is asked by name.
  names: ['Robin'],
  ...rules,
  display,
  feats,
  instructions,
  guide,
  strategy,
});
