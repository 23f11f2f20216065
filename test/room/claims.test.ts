import { expect } from 'chai';
import once from 'lodash/once';
import { card, games } from '../../src';
import { ScratchTables, situationOf } from '../../src/bots/decision';
import { isSettled } from '../../src/bots/settled';
import { SeededRandom } from '../../src/cards/random';
import { liveMatch } from '../support/matches';
import { roomOf } from '../support/rooms';
import { run } from '../support/run';
import { gameOf } from '../support/small-games';

/** So that the longest endings are tried only in part. */
const MOST_LINES = 1000;

function settledNow(match) {
  const seen = match.observe(match.turn);
  return isSettled(
    match.game,
    once(() => new ScratchTables(match.game, seen)),
    seen,
  );
}

/** The scores that the lines of play from a table end in. */
function resultsOf(start) {
  const results = new Set();
  const worlds = [start.scratchCopy()];
  let lines = 0;
  const visit = (depth) => {
    const world = worlds[depth];
    if (world.table.roundOver) return (lines++, results.add(`${world.table.scores}`));
    for (const move of world.legal().list()) {
      if (lines >= MOST_LINES) return;
      (worlds[depth + 1] ??= world.scratchCopy()).copyFrom(world);
      worlds[depth + 1].play(move);
      visit(depth + 1);
    }
  };
  visit(0);
  return [...results];
}

describe('a claim', () => {
  for (const id of [
    'hearts',
    'spades',
    'euchre',
    'skat',
    'oh-hell',
    'pinochle',
    'president',
    'scopa',
    'cribbage',
  ]) {
    it(`in ${id} is granted only if no line of play changes the score, on any deal that fits`, () => {
      let granted = 0;
      for (let seed = 0; seed < 4; seed++) {
        const [match, random] = [liveMatch(games[id], { seed }), new SeededRandom(seed)];
        for (; match.turn !== undefined; match.make(match.runner.legal().pick(random))) {
          if (!settledNow(match)) continue;
          granted++;
          const { imagine } = situationOf(match.game, match.observe(match.turn));
          for (const world of [match.runner, imagine(0), imagine(1)])
            expect(resultsOf(world), `seed ${seed}`).to.have.length(1);
        }
      }
      expect(granted).to.be.above(0);
    });
  }

  /** The second seat scores if it plays the ace of spades first. */
  const oneSecret = (deck, rules = {}) => {
    const play = (t, played) => {
      t.hand.move(played, t.table);
      if (t.table.size === 2) t.award(1, Number(played === card('AS')));
      if (t.table.size === 2) t.endRound();
      t.nextTurn();
    };
    const table = {
      seats: 2,
      pack: { ranks: [1, 2], suits: [2, 3, 1] },
      piles: { table: 'faceUp' },
    };
    const commands = { play: { takes: 'card', run: play } };
    const game = gameOf(table, { deal: (t) => t.dealEach(2), commands, ...rules });
    return liveMatch(game, { seed: 1, deck });
  };

  it('is judged on what the claimer knows, and not on where the cards lie', () => {
    const [held, inDeck] = ['2H AS 2S AH', '2H AD 2S AH'].map((deck) => oneSecret(deck));
    expect([held, inDeck].map(({ runner }) => resultsOf(runner).length)).to.eql([2, 1]);
    expect([held, inDeck, oneSecret('AS AD 2S AH')].map(settledNow)).to.eql([false, false, true]);
  });

  for (const [what, run] of Object.entries({
    'a card that is drawn': (t) => (t.deck.deal(t.hand), t.endRound()),
    chance: (t) => (t.award(0, Number(t.random.below(1e6) === 0)), t.endRound()),
    'play that need never end': (t) => t.nextTurn(),
  })) {
    it(`is refused when the round has ${what} in it`, () => {
      expect(settledNow(oneSecret('AS', { commands: { go: { run } } }))).to.equal(false);
    });
  }

  /** The first seat has all the spades. */
  const SUITS = [...'A23456789TJQK'].flatMap((rank) => [...'SHDC'].map((suit) => rank + suit));

  it('plays a round out for everyone at once, on the turn of one who holds only winners', () => {
    const { room, clients } = roomOf(games.spades, ['Ada', 'Bob', 'Cy', 'Di'], { deck: SUITS });
    const [ada, bob] = clients;
    expect(ada.claim()).to.include('cannot claim yet');
    for (const client of clients) client.submit('bid 3');
    expect([bob.claim(), ada.mayClaim]).to.eql(['You can claim only on your turn.', true]);
    while (bob.take());
    expect(ada.claim()).to.equal(undefined);
    expect(room.match.view(0).vars.tricksWon).to.eql([13, 0, 0, 0]);
    const [told, played] = [bob.take(), bob.take()];
    expect([told[0].lines[0], played.length]).to.eql(['Ada claims, and the rest plays itself.', 1]);
  });

  it('is offered at the table', () => {
    const args = ['spades', '--level', 'easy', '--deck', SUITS.join(' ')];
    const { stdout } = run(args, { input: ['n', 'bid 7', 'claim'] });
    expect(stdout).to.match(/Type claim to finish[^]*You claim, and[^]*Shuffling/);
  });
});
