import { expect } from 'chai';
import { createBot, createMatch, defineGame, defineTable, intList, intPerSeat } from '../../src';
import { instructionsOf } from '../../src/engine/language/help';
import { resolveSetup } from '../../src/engine/define/setup';
import { rememberedOptions, settingsFrom } from '../../src/store/settings';

const table = defineTable({
  seats: [2, 4, 3],
  options: {
    prizes: intList([5, 1], [0, 99], 'What each round pays.'),
    starts: intPerSeat([1, 500], 'The points that each seat starts with.'),
  },
});

const game = defineGame(table, {
  id: 'prizes',
  title: 'Prizes',
  summary: 'Take them.',
  instructions: ({ prizes }) => `The prizes are ${prizes.join(' and ')}.`,
  startingScore: ({ starts }, seat) => starts[seat] ?? 0,
  deal: () => undefined,
  winners: (t) => (t.round >= t.options.prizes.length ? t.leaders() : undefined),
  commands: {
    take: {
      help: 'take a prize',
      takes: { min: 0, max: 99 },
      allow: (t, choice) => choice.where((n) => t.options.prizes.includes(n), 'No such prize.'),
      run(t, prize) {
        t.award(t.turn, prize);
        t.endRound();
      },
    },
  },
});

describe('an option that is a list of numbers', () => {
  for (const given of ['30,7', ' 30, 7 ', '30 7', '[30,7]', '030,7,', [30, 7]]) {
    it(`reads ${JSON.stringify(given)}`, () => {
      const match = createMatch(game, { rules: { prizes: given } });
      expect(match.view(0).options).to.eql({ prizes: '30,7', starts: 'none' });
      expect(match.legal()).to.eql(['take 7', 'take 30']);
    });
  }

  it('reaches the instructions and the bots as numbers', () => {
    expect(instructionsOf(game, resolveSetup(game))[0]).to.equal('The prizes are 5 and 1.');
    const seen = createMatch(game).observe(0);
    expect(createBot(game, 'normal', { seed: 1 }).choose(seen)).to.equal('take 5');
  });

  for (const given of ['3,x', '100', '1.5', '-1', '3;4']) {
    it(`refuses ${given}`, () => {
      expect(() => createMatch(game, { rules: { prizes: given } })).to.throw(
        `The option prizes must be whole numbers from 0 to 99 with commas between, or none, not "${given}".`,
      );
    });
  }

  it('sets the size of the table if it has a number for each seat', () => {
    expect(createMatch(game, { rules: { starts: '441,28' } }).scores).to.eql([441, 28]);
    expect(() => createMatch(game, { players: 3, rules: { starts: '441,28' } })).to.throw(
      'The option starts needs a number for each of the 3 players, and it has 2.',
    );
    expect(() => createMatch(game, { rules: { starts: 9 } })).to.throw(/each player, and it has 1/);
  });

  it('may be a JSON list in the settings, and is dropped there if it is for other seats', () => {
    const warnings = [];
    const remembered = (players) => {
      const written = { games: { prizes: { players, rules: { starts: [4, 5] } } } };
      return rememberedOptions(settingsFrom(written, expect.fail), game, (text) =>
        warnings.push(text),
      );
    };
    expect([remembered(2).rules, warnings.length]).to.eql([{ starts: '4,5' }, 0]);
    expect([remembered(4).rules, warnings.length]).to.eql([{}, 1]);
  });
});
