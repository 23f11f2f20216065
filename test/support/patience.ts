import { RANKS, SUITS, cardOf, cardText, createBot, createMatch, games } from '../../src';
import { liveMatch } from './matches';
import { cards } from './positions';

/**
 * Lays a table out as given, with no other cards. A pile is its cards, the exposed one last, but the
 * deck has its top card first. `home` is the top card of each suit there.
 */
export function layOut(match, { deck = '', home = '', ...piles }) {
  const { table } = match.runner;
  const fill = (pile, list) => list.forEach((card) => pile.put(card));
  for (const pile of table.piles) pile.clear();
  fill(table.deck, cards(deck).reverse());
  for (const [name, given] of Object.entries(piles)) {
    [given].flat().forEach((text, i) => fill([table[name]].flat()[i], cards(text)));
  }
  for (const top of cards(home)) {
    const suit = SUITS.find((each) => RANKS.some((rank) => cardOf(rank, each) === top));
    const suited = RANKS.map((rank) => cardOf(rank, suit)).filter((card) => card <= top);
    fill(Array.isArray(table.home) ? table.home[suit] : table.home, suited);
  }
  table.scores[0] = [table.home].flat().reduce((sum, { size }) => sum + size, 0);
  return match;
}

export function position(id, piles, rules = {}) {
  return layOut(liveMatch(games[id], { seed: 1, rules }), piles);
}

/** A row of piles, or one pile, as text. */
export function pilesOf(match, name = 'columns') {
  return [match.runner.table[name]].flat().map((pile) => [...pile].map(cardText).join(' '));
}

/** The moves that `easy` makes in one deal, and whether they win. */
export function easyGame(id, options) {
  const match = createMatch(games[id], options);
  const bot = createBot(games[id], 'easy', { seed: 1 });
  const moves = [];
  while (!match.over) {
    moves.push(bot.choose(match.observe(0)));
    match.play(moves.at(-1));
  }
  return { moves, isWon: match.winners.length > 0 };
}
