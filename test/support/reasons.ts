// Checks a game's hint reasons against the real cards. Each game lists its own claims, in
// test/games/ID/claims.ts, and verifies them without the code that produced them.
import { expect } from 'chai';
import memoize from 'lodash/memoize';
import { createBot } from '../../src';
import { SeededRandom } from '../../src/cards/random';
import { dealOn } from '../../src/engine/match/match';
import { leastFor, liveMatch } from './matches';
import { reasonFor, situationOf } from './positions';

/** The share of moves that are random, to reach positions that good play avoids. */
const RANDOM_MOVES = 0.2;

/** By their first character, so the ten is 1. */
const RANKS = 'A234567891JQK';
const SUITS = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };

/** Those of Spades, which are spades above the ace. */
const JOKERS = { LJ: 15, BJ: 16 };

export const rank = (card) => JOKERS[card] ?? RANKS.indexOf(card[0]) + 1;
export const suit = (card) => (card in JOKERS ? 'spades' : SUITS[card.at(-1)]);
export const inSuit = (cards, name) => cards.filter((card) => suit(card) === name);

/** What a claim is checked against. `hands` and `deck` are the true ones, hidden or not. */
function factsOf(match) {
  const seat = match.turn;
  const { hands, deck } = match.runner.table;
  const names = (pile) => [...pile].map(match.game.layout.pack.text);
  const others = hands.filter((hand) => hand.seat !== seat).map(names);
  // Every move's claims ask again about the one position.
  const asked = ['view', 'observe', 'legal'].map((name) => [
    name,
    memoize(match[name].bind(match)),
  ]);
  return {
    match: Object.assign(Object.create(match), Object.fromEntries(asked)),
    seat,
    view: match.view(seat),
    hand: names(hands[seat]),
    others,
    deck: names(deck),
  };
}

/** Yields the match before each move. */
function* positionsOf(game, { moves, ...options }, seed) {
  const random = new SeededRandom(seed);
  const bot = createBot(game, 'normal', { seed, budget: leastFor(game) });
  let match;
  for (let made = 0; made < moves; made++) {
    if (match === undefined || match.over)
      match = liveMatch(game, { ...options, seed: `${seed} ${made}` });
    if (match.over) continue;
    yield match;
    if (random.fraction() < RANDOM_MOVES) match.make(match.runner.legal().pick(random));
    else match.play(bot.choose(match.observe(match.turn)));
    dealOn(match);
  }
}

function* reasonsIn(match) {
  const [situation, facts] = [situationOf(match), factsOf(match)];
  for (const move of match.legal()) {
    const reason = reasonFor(match, move, situation);
    const [command, argument] = move.split(' ');
    if (reason !== undefined) yield [reason, { ...facts, move, command, argument }];
  }
}

/** Returns the pattern that the reason matched. */
function verify(reason, claims, facts) {
  const where = () => `"${reason}" for ${facts.move}, holding ${facts.hand.join(' ')}`;
  const [pattern, isTrue] = claims.find(([each]) => each.test(reason)) ?? [];
  if (pattern === undefined) expect.fail(`No claim matches ${where()}.`);
  if (!isTrue(facts, ...pattern.exec(reason).slice(1))) expect.fail(`It is false: ${where()}.`);
  return pattern;
}

/**
 * Tests the reason for every legal move, over `moves` moves at each of the `tables` (match options).
 * A claim is a pattern and a function of the facts and the pattern's groups. Every claim must be
 * met, so that none goes untested. `rare` gives matches in positions that seeded play would miss.
 * `partsOf` splits a reason that makes several claims.
 */
export function expectTrueReasons(
  game,
  { tables, claims, partsOf = (reason) => [reason], rare = () => [] },
) {
  const unmet = new Set(claims.map(([pattern]) => pattern));
  const seeded = tables.map((table, seed) => positionsOf(game, table, seed));
  for (const matches of [...seeded, rare()]) {
    for (const match of matches) {
      for (const [reason, facts] of reasonsIn(match)) {
        for (const part of partsOf(reason)) unmet.delete(verify(part, claims, facts));
      }
    }
  }
  expect(claims, 'claims').not.to.be.empty;
  expect([...unmet].map(String), 'claims that were never made').to.eql([]);
}
