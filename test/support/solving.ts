import { expect } from 'chai';
import { RANKS, SUITS, cardOf, cardText, createBot } from '../../src';
import { SeededRandom } from '../../src/cards/random';
import { Runner } from '../../src/engine/run/runner';
import { positionKey } from '../../src/engine/table/table';
import { liveMatch } from './matches';

/** A scratch copy of the true position. */
export function worldOf(match) {
  const world = new Runner(match.game, { players: 1, rules: match.runner.table.options });
  world.copyFrom(match.runner);
  return world;
}

/** `'won'` if the game's solver gives a line that wins by the real rules; else what it says. */
export function verdictOn(match) {
  const solution = match.game.definition.strategy.solve(worldOf(match));
  if (typeof solution === 'string') return solution;
  const world = worldOf(match);
  for (const move of solution) {
    if (!world.legal().isLegal(move)) return 'an illegal line';
    world.play(move);
  }
  const winners = world.table.roundOver ? match.game.definition.winners(world.table) : [];
  return winners.length > 0 ? 'won' : 'a line that does not win';
}

/** Makes up to `count` random moves, without conceding. */
export function wander(match, count, seed, isWanted = (move) => move !== 'concede') {
  const random = new SeededRandom(seed);
  for (let made = 0; made < count && !match.over; made++) {
    const moves = match.legal().filter(isWanted);
    if (moves.length > 0) match.play(moves[random.below(moves.length)]);
  }
  return match;
}

const LONGEST_GAME = 700;

/**
 * Lets a bot finish the game, and returns its moves. With `forgetting`, each move is also asked of a
 * new bot, which has no notes and must agree.
 */
export function finish(match, level, { forgetting = false } = {}) {
  const bot = createBot(match.game, level, { seed: 1 });
  const moves = [];
  while (!match.over) {
    const seen = match.observe(0);
    moves.push(bot.choose(seen));
    if (forgetting) {
      expect(createBot(match.game, level, { seed: 2 }).choose(seen)).to.equal(moves.at(-1));
    }
    expect(moves.length, `moves, ending ${moves.slice(-6).join(', ')}`).to.be.below(LONGEST_GAME);
    match.play(moves.at(-1));
  }
  return moves;
}

export const isWon = (match) => match.over && match.winners.length > 0;

/** The hints in two games that differ only in the order of the cards that are still face down. */
export function hintsWhenFaceDownCardsAreSwapped(game, options, movesFirst) {
  const bot = createBot(game, 'normal', { seed: 1 });
  const [one, two] = [liveMatch(game, options), liveMatch(game, options)];
  for (let made = 0; made < movesFirst; made++) {
    const move = bot.choose(one.observe(0));
    for (const match of [one, two]) match.play(move);
  }
  const piles = two.runner.table.under;
  const reversed = piles.flatMap((pile) => [...pile]);
  for (const pile of piles) {
    const { size } = pile;
    pile.clear();
    for (let i = 0; i < size; i++) pile.put(reversed.pop());
  }
  expect(positionKey(two.runner.table)).not.to.equal(positionKey(one.runner.table));
  return [one, two].map((match) => createBot(game, 'hard', { seed: 1 }).choose(match.observe(0)));
}

/** The start of a deck that deals these cards face up in Klondike's columns. */
export function klondikeDeck(faceUp) {
  const pack = RANKS.flatMap((rank) => SUITS.map((suit) => cardText(cardOf(rank, suit))));
  const others = pack.filter((card) => !faceUp.includes(card));
  return faceUp.flatMap((card, row) => [card, ...others.splice(row - 6, 6 - row)]);
}
