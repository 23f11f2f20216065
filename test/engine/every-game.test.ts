import { expect } from 'chai';
import fc from 'fast-check';
import { IllegalMoveError, games } from '../../src';
import { cardsOf } from '../../src/cards/deck';
import { subsetsOf } from '../../src/cards/subsets';
import { resolveSetup } from '../../src/engine/define/setup';
import { witnessesOf } from '../../src/engine/knowledge/events';
import { mayBeIn } from '../../src/engine/knowledge/memory';
import { helpTable, instructionsOf } from '../../src/engine/language/help';
import { dealOn } from '../../src/engine/match/match';
import { explainMove } from '../../src/engine/run/move-explainer';
import { sees } from '../../src/engine/table/seen';
import { liveMatch, randomPlay, seatCounts } from '../support/matches';

const sorted = (cards) => [...cards].sort((a, b) => a - b).join();

/** Three seeded random games at the fewest and the most seats. */
function* positions(game, limit = 150) {
  for (const players of seatCounts(game)) {
    for (const seed of [1, 2, 3])
      yield* randomPlay(liveMatch(game, { seed, players }), seed, limit);
  }
}

/** The cards that a seat has been shown since the shuffle, worked out apart from the journal. */
function shownTo(seat, { journal, game }) {
  const shown = journal.events.flatMap((event) => {
    if (event.kind === 'reveal') return [event.card];
    if (event.kind === 'turn up') return sees(seat, event.seats) ? event.cards : [];
    if (event.kind !== 'move') return [];
    return sees(seat, witnessesOf(event)) ? [event.card] : [];
  });
  return new Set(shown.map(game.layout.pack.text));
}

/** The first few values of each of a command's several arguments, packed. */
function combinations({ packing }, table) {
  const valuesOf = ({ argument: { min, max } }) => [0, 1, 2, 3].map((i) => Math.min(max, min + i));
  const extend = (lists, each) => lists.flatMap((list) => valuesOf(each).map((v) => [...list, v]));
  return packing.parameters.reduce(extend, [[]]).map((values) => packing.pack(values, table));
}

/** Tries every set of up to two cards, and each that is listed. */
function expectSetsJudged(choice) {
  const listed = Array.from({ length: choice.count }, (_, n) => choice.nth(n));
  for (const cards of [...listed, ...subsetsOf(choice.available, { min: 0, max: 2 })]) {
    const isSame = (each) => sorted(each) === sorted(choice.standardOf(cards));
    const isListed = cards.every((card) => choice.pool.includes(card)) && listed.some(isSame);
    expect(choice.refusalOf(cards) === undefined, `${cards}`).to.equal(isListed);
  }
}

function typing(game) {
  const keys = game.commands.flatMap(({ keys, name }) => [...keys, name]);
  const word = fc.oneof(
    fc.constantFrom(...keys),
    fc.constantFrom(...game.layout.pack.cards.map(game.layout.pack.text)),
    fc.constantFrom('k', 't', '10', '0', '-5', '2.7', '1e3', '♥', 'spades', '__proto__', '{you}'),
    fc.constantFrom('1', 'wren', '1 7', 'robin q', '2 4'),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const gap = fc.constantFrom(' ', ',', '', '\t');
  return fc.tuple(fc.array(word, { maxLength: 4 }), gap).map(([words, by]) => words.join(by));
}

for (const game of Object.values(games)) {
  describe(`${game.title}, like every game,`, () => {
    it('conserves its cards', () => {
      for (const { runner, setup } of positions(game)) {
        const pack = game.layout.cards(setup.rules, setup.players);
        expect(sorted(runner.table.piles.flatMap((pile) => [...pile]))).to.equal(sorted(pack));
      }
    });

    it('plays any text, or refuses it with a reason and changes nothing', () => {
      const texts = fc.sample(typing(game), { seed: 1, numRuns: 600 });
      const outcomes = { played: 0, refused: 0 };
      let match = liveMatch(game, { seed: 0 });
      const state = () => JSON.stringify([match.observe(match.turn), match.journal.length]);
      let before;
      const play = (text) => {
        match.play(text);
        dealOn(match);
        before = undefined;
      };
      for (const text of texts) {
        if (match.over) match = liveMatch(game, { seed: text });
        before ??= state();
        try {
          play(text);
          outcomes.played++;
        } catch (error) {
          expect(error, text).to.be.instanceOf(IllegalMoveError);
          expect(error.message)
            .to.match(/^[^\p{Cc}]+[.?]$/u)
            .and.not.match(/undefined|NaN/);
          expect(state(), text).to.equal(before);
          if (++outcomes.refused % 10 === 0) play(match.legal().at(-1));
        }
      }
      expect(outcomes.played).to.be.above(0);
      expect(outcomes.refused).to.be.above(0);
    });

    it('gives a reason for exactly the moves that it does not list', () => {
      for (const { runner } of positions(game, 40)) {
        for (const choice of runner.allowed().offered) {
          const { command } = choice;
          if (command.sets) {
            for (const after of choice.choices) expectSetsJudged(after);
            continue;
          }
          const byKind = { none: [0], card: cardsOf({}), number: [0, 1, 50, 100, 101, 2 ** 24] };
          const tried = command.packing
            ? combinations(command, runner.table)
            : byKind[command.argument.kind];
          for (const argument of tried ?? [0, 1, 2, 3]) {
            const refusal = explainMove(command, runner.table, argument).find(
              (each) => each.refusal,
            )?.refusal;
            expect(refusal === undefined, refusal).to.equal(choice.has(argument));
          }
        }
      }
    });

    it('puts no card in a view, scene or log that its seat has not seen', () => {
      const { pack } = game.layout;
      const CARD = RegExp(pack.pattern, 'g');
      let previous = { match: undefined, heard: 0, shown: new Set() };
      for (const match of positions(game)) {
        const seat = match.setup.players - 1;
        if (match !== previous.match) previous = { match, heard: 0, shown: new Set() };
        const shown = shownTo(seat, match);
        const scene = match.scene(seat);
        const spots = [...scene.middle, scene.house, ...scene.seats.flatMap((s) => s.hand ?? [])];
        const drawn = spots.flatMap((spot) => spot?.groups.flat() ?? []).filter(Boolean);
        const { history, ...seen } = match.observe(seat);
        const thisRound = history.filter(({ round }) => round === seen.round);
        const told = JSON.stringify([seen, thisRound, scene]).match(CARD) ?? [];
        expect([...told, ...drawn.map(pack.text)].filter((each) => !shown.has(each))).to.be.empty;
        const lines = match.journal.lines(seat, previous.heard);
        const sinceShuffle = lines.slice(lines.lastIndexOf('Shuffling.') + 1).join(' ');
        expect((sinceShuffle.match(CARD) ?? []).filter((each) => !shown.has(each))).to.be.empty;
        previous.heard = match.journal.length;
      }
    });

    it('never rules out the true deal', () => {
      for (const { journal, runner } of positions(game)) {
        const { piles, turn } = runner.table;
        const { unseen } = journal.knowledge(turn);
        const hidden = piles.filter((pile) => !sees(turn, pile.seenBy));
        expect(sorted(unseen.map(({ card }) => card))).to.equal(
          sorted(hidden.flatMap((p) => [...p])),
        );
        for (const pile of hidden) {
          const possible = new Set(
            unseen.filter((u) => mayBeIn(u, pile.setup.id)).map((u) => u.card),
          );
          expect([...pile].filter((card) => !possible.has(card))).to.be.empty;
        }
      }
    });

    it('has instructions and help that fit the page', () => {
      const setup = resolveSetup(game);
      const lines = instructionsOf(game, setup);
      const hasCards = game.layout.cards(setup.rules, setup.players).length > 0;
      expect(lines.length).to.be.above(hasCards ? 40 : 10);
      const all = [...lines, ...helpTable(game, setup.players)];
      expect(all.filter((line) => line.length > 76 || /undefined|[{}]/.test(line))).to.be.empty;
    });
  });
}
