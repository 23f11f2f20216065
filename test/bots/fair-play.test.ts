import { expect } from 'chai';
import memoize from 'lodash/memoize';
import { createBot, createMatch, games } from '../../src';
import { SeededRandom } from '../../src/cards/random';
import { LEVELS } from '../../src/engine/define/strategy';
import { witnessesOf } from '../../src/engine/knowledge/events';
import { sees } from '../../src/engine/table/seen';
import { leastFor, liveMatch } from '../support/matches';
import { hintAt } from '../support/reviews';

/** The order in which a seed's first round is dealt. */
function deckOrder(game, seed) {
  const { runner } = liveMatch(game, { seed });
  runner.startMatch(String(seed));
  runner.table.dealer.startRound(1, runner.table.out);
  runner.table.reshuffle();
  return [...runner.table.deck].reverse().map(game.layout.pack.text);
}

/** The moves of a seed's first round, as the `normal` players make them. */
function firstRound(game, seed) {
  const match = createMatch(game, { seed, rounds: 1 });
  const bot = createBot(game, 'normal', { seed, budget: leastFor(game) });
  const moves = [];
  while (!match.over) {
    moves.push(bot.choose(match.observe(match.turn)));
    match.play(moves.at(-1));
  }
  return moves;
}

const firstRoundOnce = memoize(firstRound, (game, seed) => `${game.id} ${seed}`);

function replayed(game, deck, moves) {
  const match = liveMatch(game, { seed: 'twin', deck, rounds: 1 });
  const isLegal = (move) => match.legal().includes(move) && match.play(move);
  return moves.every(isLegal) && !match.over ? match : undefined;
}

/** Or the deck in its order, where nothing else is hidden. */
function hiddenHands({ runner: { table } }, seat) {
  const hidden = table.piles.filter((p) => p !== table.deck && !sees(seat, p.seenBy));
  return hidden.length > 0 ? hidden.map((p) => [...p.toSet()]) : [[...table.deck]];
}

function cardsSeen({ journal }, seat) {
  const isSeen = (e) => e.kind === 'reveal' || (e.kind === 'move' && sees(seat, witnessesOf(e)));
  return journal.events.filter(isSeen).map(({ card }) => card);
}

/** Two matches with the same moves, whose deals differ in two cards that the mover never saw. */
function twins(game, deck, moves, random) {
  const one = replayed(game, deck, moves);
  const seat = one.turn;
  const seen = cardsSeen(one, seat);
  const isSingle = new Set(deck).size === deck.length;
  const isUnseen = (i) =>
    !isSingle || !seen.some((card) => game.layout.pack.text(card) === deck[i]);
  const { piles, deck: stock } = one.runner.table;
  const hidesDealt = piles.some((p) => p !== stock && !sees(seat, p.seenBy));
  const dealt = deck.length - (hidesDealt ? stock.size : 0);
  for (let tries = 0; tries < 300; tries++) {
    const [i, j] = [random.below(dealt), random.below(deck.length)];
    const two = isUnseen(i) && isUnseen(j) && replayed(game, swapped(deck, i, j), moves);
    // Who must play next can rightly show something of a hand, as a go does in Cribbage.
    if (!two || two.turn !== seat) continue;
    // With doubled cards a swap can change what is shown later, as a meld is in Pinochle.
    if (!isSingle && String(cardsSeen(two, seat)) !== String(seen)) continue;
    if (JSON.stringify(two.view(seat).piles) !== JSON.stringify(one.view(seat).piles)) continue;
    if (
      String(hiddenHands(one, seat).map((h) => `[${h}]`)) ===
      String(hiddenHands(two, seat).map((h) => `[${h}]`))
    )
      continue;
    return [one, two];
  }
  return undefined;
}

const swapped = (deck, i, j) => deck.with(i, deck[j]).with(j, deck[i]);

/** The first seed's twins at a real decision about this far through the round. */
function twinsAt(game, fraction) {
  for (let seed = 0; seed < 30; seed++) {
    const [deck, moves] = [deckOrder(game, seed), firstRoundOnce(game, seed)];
    // In Scopa the last card of each hand is forced, whatever the seed.
    const before = [0, 2]
      .map((back) => moves.slice(0, Math.max(1, Math.floor(moves.length * fraction) - back)))
      .find((each) => replayed(game, deck, each)?.legal().length > 1);
    const pair = before && twins(game, deck, before, new SeededRandom(seed));
    if (pair) return pair;
  }
  // A round may end in forced moves.
  if (fraction > 0.6) return twinsAt(game, fraction - 0.15);
  throw new Error('No two deals differ only in unseen cards.');
}

/** In a game without cards, what is hidden is the other seat's choice. */
function twinChoices(game, fraction) {
  return [0, 1].map((secret) => {
    const match = liveMatch(game, { seed: 1 });
    for (let move = 0; move < 2 * Math.round(50 * fraction); move++) {
      match.play(match.legal()[(move * move) % 3]);
      if (match.betweenRounds) match.nextRound();
    }
    match.play(match.legal()[secret]);
    return match;
  });
}

/** FreeCell hides nothing. */
const hasSecrets = (game) =>
  game.seats.max > 1 || liveMatch(game, { seed: 1 }).runner.table.deck.size > 0;

for (const game of Object.values(games).filter(hasSecrets)) {
  describe(`${game.title}, when two games differ only in what a seat cannot see,`, () => {
    for (const [when, fraction] of Object.entries({ early: 0.1, late: 0.8 })) {
      it(`gives it the same view, log, moves and odds ${when} in a round`, () => {
        const hasCards = deckOrder(game, 0).length > 0;
        const pair = (hasCards ? twinsAt : twinChoices)(game, fraction);
        const seat = pair[0].turn;
        const same = (of) => expect(of(pair[0])).to.deep.equal(of(pair[1]));
        expect(pair[0].scene(seat, true)).not.to.deep.equal(pair[1].scene(seat, true));
        same((match) => [match.observe(seat), match.scene(seat), match.journal.lines(seat)]);
        for (const level of LEVELS) {
          same((match) =>
            createBot(game, level, { seed: 5, budget: 30 }).choose(match.observe(seat)),
          );
        }
        same((match) => hintAt(match, { playouts: 30, budget: 8000 }, 'odds'));
      });
    }
  });
}
