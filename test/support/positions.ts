import { card, cardText, createBot } from '../../src';
import { Decision, ScratchTables } from '../../src/bots/decision';
import { Guide } from '../../src/bots/guide';
import { SeededRandom } from '../../src/cards/random';
import { instructionsOf } from '../../src/engine/language/help';
import { LiveMatch } from '../../src/engine/match/live-match';
import { resolveSetup } from '../../src/engine/define/setup';
import { liveMatch } from './matches';

export const cards = (names) => names.split(' ').filter(Boolean).map(card);

/** A match that deals each seat its hand. `next` is the face-up card, then the top of the deck. */
export function dealt(game, hands, next, rules = {}) {
  const rows = hands.map((hand) => hand.split(' '));
  const deck = [...rows[0].flatMap((_, i) => rows.map((row) => row[i])), next];
  return new LiveMatch(game, resolveSetup(game, { seed: 1, players: hands.length, deck, rules }));
}

/** Plays moves that are separated by commas. */
export function played(match, moves) {
  for (const move of moves.split(', ').filter(Boolean)) match.play(move);
  return match;
}

/**
 * Late in a round: the seats hold these cards, and `next` is the face-up card and then the whole
 * deck. Every other card lies under the face-up one. No moves led here, so `hard` cannot read it.
 */
export function lateRound(game, hands, next, rules = {}) {
  const [top, ...deck] = cards(next);
  const fresh = liveMatch(game, { seed: 1, players: hands.length, rules });
  const size = fresh.view(0).hand.length;
  const named = [...hands.flatMap(cards), top, ...deck];
  const spare = fresh.runner.table.piles
    .flatMap((pile) => [...pile])
    .filter((each) => !named.includes(each));
  const full = hands.map((hand) => [...cards(hand), ...spare.splice(0, size - cards(hand).length)]);
  const texts = full.map((hand) => hand.map(cardText).join(' '));
  const match = dealt(game, texts, next, rules);
  const { table } = match.runner;
  for (const pile of [table.deck, ...table.hands]) {
    for (const each of [...pile]) if (!named.includes(each)) pile.moveUnder(each, table.discard);
  }
  return match;
}

export const scores = (match) => match.view(0).scores;

export const lastLines = (match, count, seat = 0) => match.journal.lines(seat).slice(-count);

/** What a bot would do in the seat to act. */
export function choice(level, match, seed = 1) {
  return createBot(match.game, level, { seed, budget: 300 }).choose(match.observe(match.turn));
}

/** The position as the seat to act knows it. */
export function situationOf(match) {
  const seen = match.observe(match.turn);
  return new Decision(new ScratchTables(match.game, seen), seen, new SeededRandom(1), 1);
}

/** What a hint would give as the reason for a legal move. */
export function reasonFor(match, text, situation = situationOf(match)) {
  const [move] = match.read(text);
  const { t, moves } = situation;
  const { strategy } = match.game.definition;
  return strategy.explain(t, moves.commandOf(move), moves.argumentOf(move), situation, move);
}

/** Seat 0's guesses as `hard` makes them: in each, the cards of every hand. */
export function guesses(match, count) {
  const seen = match.observe(0);
  const tables = new ScratchTables(match.game, seen);
  const decision = new Decision(tables, seen, new SeededRandom(1), undefined);
  const { hard } = match.game.definition.strategy;
  const guide = hard
    ? new Guide(decision, hard.optionsFor(decision))
    : match.game.training().opponent.guideFor(decision);
  return Array.from({ length: count }, () => {
    const { table } = guide.guess();
    return table.hands.map((hand) => [...hand].map(cardText));
  });
}

export const share = (list, test) => list.filter(test).length / list.length;

/** A game's instructions, on one line. */
export function instructionsFor(game, options = {}) {
  return instructionsOf(game, resolveSetup(game, options)).join(' ').replace(/\s+/g, ' ');
}
