// Blunders that players report of other programs. No game has code for any of them.
import { expect } from 'chai';
import { createBot } from '../../src';
import * as euchre from '../support/euchre';
import * as hearts from '../support/hearts';
import * as spades from '../support/spades';

/** Four hands, between strokes. */
const hands = (text) => text.split(' / ');
const tricks = (text) => text.split(' ').join(', ');

const POSITIONS = {
  'does not go alone when the dealer gets the best trump': [
    () => euchre.position(['JD AH KH QH AS'], 'JH'),
    /^(order|pass)$/,
  ],
  'ruffs high when that makes five tricks certain': [
    () => euchre.position(['9D', 'JH JD AH KH 10H'], '9H', 'n, order alone, 9D'),
    /play (KH|AH|JD|JH)/,
  ],
  'leads the trump that is never worse': [
    () =>
      euchre.position(
        hands('KD KH 9C 10C QC / 10D AH 10H JD AS / JC AD 9H QD QH / AC JH JS 9S KS'),
        '10S',
        `n, n, n, order alone, d JH, ${tricks('KD QD 9S JS 9C JC AC 10C 9H')}`,
      ),
    /play KS/,
  ],
  'makes a defender discard before the last trick': [
    () =>
      euchre.position(
        hands('KD 10S AC JH JD / 9H 9S KC 10D QD / 10H AH KH AS AD / JC QS KS 10C QH'),
        'JS',
        `n, n, n, order alone, d 10C, ${tricks('AC 10H QS JC 10S AS KS JH KH')}`,
      ),
    /play JS/,
  ],
  'cashes an ace when the defenders have no trumps': [
    () =>
      euchre.position(
        hands('JH KC KH JD QH / KS 9D 9C AS 9S / 9H QC 10D 10H AC / AH 10C 10S AD JS'),
        'QS',
        `n, order, d 10C, ${tricks('JD 9D 10D AD JS JH 9S 9H')}`,
      ),
    /play AH/,
  ],
  "keeps the ace that is the dealer's only trump": [
    () => euchre.position(['JH JD KH QH 10H', '', '', '9C KC 10D QS AS'], 'AH', 'order alone'),
    /discard (?!AH)/,
  ],
  "overruffs the defenders' third trick": [
    () =>
      euchre.position(
        hands('AC AS KD 9D QD / 9C 9S 10D QS JS / KC KS 10H QC JC / 10C 10S QH KH AH'),
        '9H',
        `n, n, n, order, d 9H, ${tricks('AC 9C KC 10C AS 9S KS 10S KD 10D 10H')}`,
      ),
    /play [QKA]H/,
  ],
  'bids enough to win when less would lose the game': [
    () =>
      spades.position(['', '', '', 'AS 4S 9H 7H 4H JD 8D 6D 3D 10C 8C 5C 2C'], '3 1 2', '', {
        target: 50,
      }),
    /bid [4-6]/,
  ],
  'takes a trick to stop the moon': [
    () =>
      hearts.position(
        hands(
          'AC AS AH JD AD KH KD KC 9C QC JH KS QD / 9D 6H 8C 8D 6D 10D QS 4S 10S 5D JS 5C 10C / ' +
            '7D 5H 3H 3C 3D 2D 4H 5S 9S 2H 6S 7H 8S / 7C 3S 7S 2C 10H QH 4C 6C 8H 9H 2S JC 4D',
        ),
        '2C AC 10C 3C AD 10D 7D 4D AS QS 9S 7S AH 6H 7H 8H KC 8C 5S JC KD 5D 3D 2S KH 5C 5H 9H ' +
          'KS 10S 6S 3S QC JS 8S 7C QD 6D 2D 4C JD 9D 2H 6C JH 8D 4H',
      ),
    /play QH/,
  ],
};

describe('the trained opponent', () => {
  for (const [name, [position, wanted]] of Object.entries(POSITIONS)) {
    it(name, () => {
      const match = position();
      const choice = (level, seed) =>
        `${level} ${createBot(match.game, level, { seed }).choose(match.observe(match.turn))}`;
      for (const made of [choice('normal', 1), choice('normal', 2), choice('hard', 1)])
        expect(made.replace(/^\w+ /, ''), made).to.match(wanted);
    });
  }
});
