import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { FormatError, NO_CARD, games } from '../../../src';
import { SeededRandom } from '../../../src/cards/random';
import { exportOf } from '../../../src/cli/export';
import { parseToml } from '../../../src/cli/histories';
import { Replay } from '../../../src/room/replay';
import { finishingStacks, opened, phh, rewritten } from '../../support/phh';
import { playOn, startRecorded } from '../../support/recorded-matches';
import { run, scratch } from '../../support/run';

const DEAL = 'd dh p1 AcAd, d dh p2 KcKd, d dh p3 QcQd';
const HIDDEN = 'd dh p1 ????, d dh p2 ????, d dh p3 ????';
const BOARD = 'd db 3s5sTd, d db Jc, d db 2h';
const CHECKED = 'd db 3s5sTd, p1 cc, p2 cc, d db Jc, p1 cc, p2 cc, d db 2h, p1 cc, p2 cc';
const TO_SHOWDOWN = `p3 f, p1 cc, p2 cc, ${CHECKED}`;
const SHORT = { starting_stacks: '[3, 100, 100]', antes: '[5, 5, 5]' };
const SHORT_ANTE = `${DEAL}, p3 f, ${BOARD}`;
const TWO = { antes: '[0, 3]', blinds_or_straddles: '[1, 2]', starting_stacks: '[100, 100]' };

describe('a poker hand history', () => {
  // prettier-ignore
  const hands = [
    ['a showdown', `${DEAL}, ${TO_SHOWDOWN}, p1 sm -, p2 sm KcKd`, {}, [102, 98, 100]],
    ['the best hand mucked', `${DEAL}, ${TO_SHOWDOWN}, p2 sm -, p1 sm`, {}, [98, 102, 100]],
    ['cards that are known only when shown', `${HIDDEN}, ${TO_SHOWDOWN}, p1 sm ????, p2 sm 7h4h`, {}, [98, 102, 100]],
    ['a muck to a hand that is not shown', `${HIDDEN}, ${TO_SHOWDOWN}, p1 sm`, {}, [98, 102, 100]],
    ['two players, where p1 has the big blind and its ante', 'p2 cbr 6, p1 f', TWO, [95, 105]],
    ['a short ante that wins all the antes', SHORT_ANTE, SHORT, [13, 95, 95]],
    ['a short ante that is trimmed', SHORT_ANTE, { ...SHORT, ante_trimming_status: true }, [9, 99, 95]],
    ['a straddle, which acts last', 'p1 f, p2 cc, p3 cbr 8, p2 f', { blinds_or_straddles: '[1, 2, 4]' }, [99, 96, 105]],
    ['a late post that is live', 'p3 cc, p1 cbr 6, p2 f, p3 f', { blinds_or_straddles: '[1, 2, -2]' }, [104, 98, 98]],
    ['a late post that is dead', 'p3 cc, p1 cbr 6, p2 f, p3 f', { blinds_or_straddles: '[1, 2, -1]' }, [105, 98, 97]],
    ['antes and no blinds', 'p1 cc, p2 cbr 2, p3 f, p1 f', { antes: '[1, 1, 1]', blinds_or_straddles: '[0, 0, 0]' }, [99, 102, 99]],
    ['cents', 'p3 cbr 0.35, p1 f, p2 f', { blinds_or_straddles: '[0.05, 0.1, 0]', min_bet: 0.1 }, [99.95, 99.9, 100.15]],
    ['large stacks', `${DEAL}, p3 cbr 90000000, p1 f, p2 cc, ${BOARD}`, { starting_stacks: '[9e8, 8e7, 9e8]' }, [899999999, 160000001, 82e7]],
    ['a fold that could have been a check', 'p3 f, p1 cc, p2 f', {}, [102, 98, 100]],
    ['a short raise that puts the other all in', `${DEAL}, p3 f, p1 cbr 3, p2 cc, ${BOARD}`, { starting_stacks: '[100, 3, 100]' }, [103, 0, 100]],
    ['a check with nobody to bet against', `${DEAL}, p3 cc, p1 f, p2 cc, ${BOARD}`, { starting_stacks: '[100, 100, 2]' }, [99, 103, 0]],
    ['comments, empty actions and other spellings', 'D DH P1 ac 10D # {you}, , # hm, p3  F, p1 f', { variant: '"nt"' }, [99, 101, 100]],
  ];
  for (const [name, actions, fields, stacks] of hands) {
    it(`is read with ${name}, and written so that it reads the same`, () => {
      const text = rewritten(phh(actions, fields));
      expect(finishingStacks(text)).to.eql([stacks]);
      expect(rewritten(text)).to.equal(text);
    });
  }

  it('takes a stack of inf for one that is never all in', () => {
    const text = phh('p3 cbr 5000, p1 cbr 15000, p2 f, p3 f', { starting_stacks: '[inf, 9, inf]' });
    expect(opened(text).recorded.match.view(0).points).to.eql([5002, -2, -5000]);
  });

  for (const [where, actions] of Object.entries({
    'before any move': DEAL,
    'in mid-street': `${DEAL}, p3 cbr 6`,
    'before the flop is dealt': `${DEAL}, p3 cbr 100, p1 cc, p2 f`,
    'at a showdown that nobody shows': `${HIDDEN}, ${TO_SHOWDOWN}`,
  })) {
    it(`makes nothing up when it stops ${where}`, () => {
      const { match } = opened(`[1]\n${phh(actions)}[2]\n${phh('p3 f, p1 f')}`).recorded;
      expect(match.standings.flat()).to.eql([100, 100, 100, 99, 101, 100]);
      expect(/db/.test(rewritten(phh(actions)))).to.equal(/db/.test(actions));
    });
  }

  it('never shows the cards that stand in for unknown ones', () => {
    const text = phh(`${HIDDEN}, p3 cbr 100, p1 cc, p2 f, ${BOARD}, p3 sm 7h4h`);
    const replay = new Replay(opened(text).recorded, { seat: 0 });
    for (; ; replay.forward()) {
      const { scene, lines } = replay.still(true);
      for (const { hand } of scene.seats.slice(0, 2))
        expect([hand.groups, hand.note ?? '']).to.eql([[[NO_CARD, NO_CARD]], '']);
      if (replay.isAtEnd) return expect(lines).to.include('You do not show.');
    }
  });

  // prettier-ignore
  const refusals = [
    ['', { variant: "'PO'" }, 'pot-limit Omaha (PO)'],
    ['', { min_bet: undefined }, 'no "min_bet"'],
    ['', { antes: "['a']" }, '"antes" must be a list of numbers'],
    ['', { starting_stacks: `[${new Array(10).fill(9)}]` }, '10 players'],
    ['', { starting_stacks: '[1e12, 1, 1]' }, 'over the limit'],
    ['', { players: "['a']" }, 'a list of 3 names'],
    ['', { deep: '['.repeat(50_000) }, 'nested'],
    ['d dh p1 AcAd, d db AcKs2s', {}, 'AC is dealt twice'],
    ['d dh p1 AcAd, p1 sm KcKd', {}, 'p1 cannot hold all of'],
    ['d dh p1 AcXd', {}, '"xd", which is no card'],
    ['p4 f', {}, 'none of the 3 players'],
    ['p3 pb', {}, 'no action'],
    ['p1 f', {}, 'Action 1, "p1 f", cannot be played. It is the turn of p3.'],
    ['p3 cbr 2.5', {}, 'The least that you can raise to is 4.'],
    ['p3 cc, d db 2c3c4c, p1 f', {}, 'The betting is not over.'],
    ['p3 f, p1 cc, p2 cc, p1 cc', {}, 'The board is not dealt.'],
    ['p3 f, p1 f, p2 cbr 9', {}, 'The betting is over.'],
  ];
  for (const [actions, fields, cause] of refusals) {
    it(`is refused with: ${cause}`, () => {
      expect(() => opened(phh(actions, fields))).to.throw(FormatError, cause);
    });
  }

  it('gives a message, or a game, whatever the damage', () => {
    const random = new SeededRandom('damage');
    const whole = `[1]\n${phh(`${DEAL}, p3 cbr 7.5, p1 cc, p2 cc, ${CHECKED}`, SHORT)}`;
    const signs = ['', '', ...`0159-.?#"'[],=\n pdAs`, 'inf', '1e9', 'nan', '{a=1}'];
    for (let trial = 0; trial < 600; trial++) {
      const at = random.below(whole.length);
      const text =
        whole.slice(0, at) + signs[random.below(signs.length)] + whole.slice(at + random.below(3));
      try {
        rewritten(text);
      } catch (error) {
        expect(error, text).to.be.instanceOf(FormatError);
      }
    }
  });

  describe('of several hands', () => {
    const named = (names, deal = DEAL) =>
      phh(`${deal}, p3 f, p1 f`, { players: JSON.stringify(names) });
    const text = [
      named(['Ada', 'Bob', 'Cy']),
      named(['Bob', 'Cy', 'Ada'], 'd dh p1 AcAd'),
      named(['Di', 'Ada', 'Bob']),
    ]
      .map((hand, i) => `[${i + 1}]\n${hand}`)
      .join('');
    const namesFor = (wanted) => {
      const { recorded, seat } = opened(text, wanted);
      return recorded.setup.history.names.map((names) => names[seat]);
    };

    it('follows a name or a position, and reviews only the hands whose cards it has', () => {
      expect(namesFor({ seat: 'ada' })).to.eql(['Ada', 'Ada', 'Ada']);
      expect(namesFor({ seat: 'ada', needsCards: true })).to.eql(['Ada', 'Ada']);
      expect(namesFor({ seat: '2' })).to.eql(['Bob', 'Cy', 'Ada']);
      expect(namesFor({ needsCards: true })).to.eql(['Bob', 'Bob', 'Bob']);
      expect(() => namesFor({ seat: 'Ed' })).to.throw('The players are Ada, Bob, Cy and Di.');
    });
  });

  describe('that we export', () => {
    const tables = [
      { players: 2, rules: { chips: 40, blind: 1 } },
      { rules: { stacks: '9,30,4,22,15', ante: 2, rise: 1 } },
      { players: 3, rules: { chips: 12, rebuy: true, ante: 5 }, rounds: 8 },
      { players: 9, rules: { chips: 10_000_000, blind: 1_000_000 } },
    ];
    for (const table of tables) {
      it(`reads back to the same gains with ${JSON.stringify(table.rules)}`, () => {
        for (let seed = 0; seed < 6; seed++) {
          const recorded = playOn(startRecorded(games.holdem, { ...table, seed }));
          const text = exportOf(recorded, {});
          expect(finishingStacks(text)).to.have.length(recorded.match.standings.length);
          expect(rewritten(text)).to.equal(text);
        }
      });
    }

    it('has only the cards that the player has seen, until the game is over', () => {
      const deck = 'AS KS QS AH KH QH';
      const recorded = startRecorded(games.holdem, { players: 3, deck, name: `O'Hara "x"` });
      recorded.play('fold', 'automatic');
      const [during, after] = [0, 1].map(() => {
        const hand = parseToml(exportOf(recorded, {}));
        return (recorded.resign(), hand);
      });
      expect(during.actions).to.eql(['d dh p1 AsAh', 'd dh p2 ????', 'd dh p3 ????', 'p3 f']);
      expect([after.actions[2], after.players[0]]).to.eql(['d dh p3 QsQh', `O'Hara "x"`]);
    });
  });

  describe('at the command line', () => {
    const cwd = scratch();
    const players = '["{you} \\u001b[31mAda", "Bob", "Cy"]';
    const text = phh('d dh p2 AcAd, p3 cbr 4.5, p1 f, p2 f', { players });
    before(() => writeFileSync(join(cwd, 'HAND.PHH'), `\uFEFF${text.replaceAll('\n', '\r\n')}`));

    it('is known by its text under another name', () => {
      writeFileSync(join(cwd, 'game.txt'), text);
      expect(finishingStacks(run(['export', 'game.txt'], { cwd }).stdout)).to.eql([[99, 98, 103]]);
    });

    it('is replayed, with names as text', () => {
      const { stdout } = run(['replay', 'HAND.PHH'], { cwd });
      expect(stdout).to.include('{you} [31mAda folds.').and.include('Cy raises to 4.5.');
    });

    it("is reviewed in the file's own money, from a seat whose cards it has", () => {
      const review = JSON.parse(
        run(['review', 'HAND.PHH', '--seat', 'bob', '--json'], { cwd }).stdout,
      );
      const [{ played, best, cost }] = review.decisions;
      expect([review.seat, played]).to.eql([1, 'fold']);
      expect([+best.split(' ')[1], cost].every((chips) => chips > 2 && chips < 40)).to.equal(true);
      expect(run(['review', 'HAND.PHH', '--seat', '3'], { cwd }).stderr).to.include('those of Bob');
    });
  });
});
