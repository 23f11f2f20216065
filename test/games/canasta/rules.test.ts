import { expect } from 'chai';
import { cardText, games } from '../../../src';
import { legalOffers } from '../../../src/room/offers';
import { whatIsCutOff } from '../../../src/ui/screen/cut-off';
import { liveMatch, randomPlay } from '../../support/matches';
import { cards, choice, dealt, played, scores } from '../../support/positions';
import { Table, expectSnapshot } from '../../ui/screen/tables';

const { canasta } = games;

/**
 * Seat 0 is to draw, and `next` is the top of the deck. Each other hand is a five and a six. Melds
 * are separated by slashes, and are seat 0's side's unless they are `theirs`.
 */
function lay(match, { hand, pile = '4S', next = '9S 9H', ours = '', theirs = '', ...more }) {
  const { table: t } = match.runner;
  const put = (names, to) => cards(names).forEach((card) => t.deck.move(card, to));
  t.reshuffle();
  put(hand, t.hand);
  put(pile, t.discard);
  ['5C 6C', '5D 6D', '5H 6H'].slice(0, t.seats - 1).forEach((two, i) => put(two, t.hands[i + 1]));
  [ours, theirs].forEach((melds, side) =>
    melds.split('/').forEach((meld) => meld && put(meld, t.melds.start(side))),
  );
  put(more.threes ?? '', t.redThrees[0]);
  put(next.split(' ').reverse().join(' '), t.redThrees[1]);
  if (more.isLast) t.deck.clear();
  t.redThrees[1].moveAll(t.deck);
  t.vars.oldMelds = t.melds.of(0).length;
  t.award(0, more.score ?? 0);
  return match;
}

const position = (spec) => lay(liveMatch(canasta, { seed: 1, players: spec.players }), spec);

const ranksOf = (pile) => [...pile].map((card) => cardText(card).replace(/[CDHS]$/, '')).sort();
const meldsOf = ({ runner }) => runner.table.melds.of(0).map((meld) => ranksOf(meld).join(''));

const [QUEENS, SIX] = ['QC QD QH', 'QC QC QD QD QH QH'];
const CANASTA = `${SIX} QS`;

// The position, the moves, and then the side's melds or the refusal.
const POSITIONS = [
  // Melds
  [{ hand: 'KC KD 2C 7C 7D', ours: QUEENS }, 'p, meld K K 2', 'QQQ 2KK'],
  [{ hand: 'KC 2D 2C 7C 7D', ours: QUEENS }, 'p, meld K 2 2', /at least 2 natural/],
  [{ hand: 'KC KD 2C 2D JK JK 7C', ours: QUEENS }, 'p, m K K 2 2 JK JK', /at most 3 wild/],
  [{ hand: '2C 2D 2H 7C 7D', ours: QUEENS }, 'p, m 2 2 2', /at least 2 natural/],
  [{ hand: 'QS QS 2C 7C 7D', ours: QUEENS }, 'p, m Q Q 2', /add to it/],
  [{ hand: '2H QS 7C 7D', ours: QUEENS }, 'p, add 2H Q, add QS', '2QQQQ'],
  [{ hand: '2H 7C 7D', ours: 'QC QD 2C 2D JK' }, 'p, add 2H Q', /No meld .* takes 2H/],
  [{ hand: 'KS 7C 7D', ours: QUEENS, theirs: 'KC KD KH' }, 'p, add KS', /No meld .* takes KS/],
  // The minimum
  [{ hand: 'KC KD KH 7C 7D' }, 'p, m K K K, d 7C', /need 50, and have 30/],
  [{ hand: 'KC KD KH 7C 7D', threes: '3D' }, 'p, m K K K, d 7C', /need 50, and have 30/],
  [{ hand: 'KC KD KH 2C 7C' }, 'p, m K K K, add 2C K, d 7C', '2KKK'],
  [{ hand: '4C 4D 4H 7C 7D', score: -5 }, 'p, m 4 4 4, d 7C', '444'],
  [{ hand: 'AC AD AH 7C 7D', score: 1495 }, 'p, m A A A, d 7C', 'AAA'],
  [{ hand: 'AC AD AH 7C 7D', score: 1500 }, 'p, m A A A, d 7C', /need 90/],
  [{ hand: 'AC AD JK 7C 7D', score: 3000 }, 'p, m A A JK, d 7C', /need 120, and have 90/],
  // Taking the discards
  [{ hand: '7C 7D', pile: '4S QS', ours: QUEENS }, 'take', 'QQQQ'],
  [{ hand: 'KC 2C JK 7C', pile: '4S KS', ours: QUEENS }, 'take', 'QQQ JKKK'],
  [{ hand: 'KC KD 2C 7C', pile: '4S KS', ours: QUEENS }, 'take', 'QQQ KKK'],
  [{ hand: 'KC KD 2C 7C', pile: '4S KS', ours: QUEENS }, 'take K 2', 'QQQ 2KK'],
  [{ hand: '2C 2D 7C', pile: '4S QS', ours: QUEENS }, 'take 2 2', /at least one of them natural/],
  [{ hand: 'KC 7C 7D', pile: '4S KS', ours: QUEENS }, 'take', /cannot meld the top/],
  [{ hand: 'QS 2C 7C', pile: '2S QS', ours: QUEENS }, 'take', /frozen/],
  [{ hand: 'QS 2C 7C', pile: '3D QS', ours: QUEENS }, 'take', /frozen/],
  [{ hand: 'QC QD 7C', pile: 'JK QS', ours: QUEENS }, 'take', 'QQQQQQ'],
  [{ hand: '7C 7D', pile: '3C QS', ours: QUEENS }, 'take', 'QQQQ'],
  [{ hand: '3C 3S 7C', pile: '4S 3C', ours: CANASTA }, 'take', /cannot be taken/],
  [{ hand: '2C 2D 7C', pile: '4S 2S', ours: QUEENS }, 'take', /cannot be taken/],
  [{ hand: 'AC JK 7C', pile: '4S AS' }, 'take', /Until your side has melded/],
  [{ hand: 'AC AD 7C', pile: '4S AS' }, 'take', 'AAA'],
  [{ hand: 'KC KD 7C', pile: 'KH KH KS' }, 'take, add KH', /do not have|hold|takes/],
  // Keeping a card
  [{ hand: 'KC KD KH', ours: QUEENS }, 'p, m K K K', /must keep a card/],
  [{ hand: '9C 9D', ours: QUEENS }, 'p, m 9 9 9', /must keep a card/],
  [{ hand: '7C', pile: 'QS', ours: QUEENS }, 'take', /must keep a card/],
  [{ hand: '7C', pile: '7D QS', ours: QUEENS }, 'take', 'QQQQ'],
  [{ hand: 'KC KD', pile: '3D 7C KS', ours: QUEENS }, 'take', /must keep a card/],
  [{ hand: 'QS', next: 'QS', ours: 'QC QC QD QD QH' }, 'p, a QS, d QS', /must keep a card/],
  [{ hand: 'QS', next: 'QS', ours: 'QC QC QD QD QH' }, 'p, a QS, a QS', 'QQQQQQQ'],
  [{ hand: 'QS', next: '2C', ours: 'QC QC 2D 2H JK' }, 'p, a QS', /must keep a card/],
  [{ hand: '9C', ours: CANASTA, players: 2 }, 'p, m 9 9 9', /must keep a card/],
  // Black threes
  [{ hand: '3C 3C 3S 7C', ours: CANASTA }, 'p, m 3 3 3', /only last, as you go out/],
  [{ hand: '3C 3C 3S', ours: QUEENS }, 'p, m 3 3 3', /must keep a card/],
  [{ hand: '3C 3C 2C', ours: CANASTA }, 'p, m 3 3 2', /no wild card/],
  [{ hand: '3C 3C 3S', next: '2C', ours: CANASTA }, 'p, m 3 3 3, a 2C 3', /no wild card/],
  [{ hand: '3C 3C 3S', ours: CANASTA }, 'p, m 3 3 3, d 9S', 'QQQQQQQ 333'],
];

// The position, the moves, and what each side scores. Each other hand holds 10 points.
const ROUNDS = [
  [{ hand: '9C 9D', ours: CANASTA }, 'p, m 9 9 9', [690, -20]],
  [{ hand: '2C', ours: SIX, threes: '3D' }, 'p, a 2C Q, d 9S', [570, -20]],
  [{ hand: '2C', ours: SIX, threes: '3D 3D 3H 3H' }, 'p, a 2C Q, d 9S', [1270, -20]],
  [{ hand: CANASTA }, `p, m ${CANASTA}, d 9S`, [760, -20]],
  [{ hand: CANASTA, ours: '8C 8D 8H' }, `p, m ${CANASTA}, d 9S`, [790, -20]],
  [{ hand: CANASTA, ours: '9C 9D 9D' }, `p, m ${CANASTA}, a 9S`, [700, -20]],
  [{ hand: `${SIX} 2C` }, `p, m Q Q Q, a 2C Q, a QD, a QH, a QH, d 9S`, [570, -20]],
  [{ hand: 'JK', threes: '3D 3H', next: '', isLast: true }, 'p', [-260, -20]],
  [{ hand: '7C', ours: QUEENS, next: '3D', isLast: true }, 'p', [115, -20]],
];

describe('Canasta', () => {
  for (const [spec, moves, outcome] of POSITIONS) {
    it(`answers ${moves} from ${spec.hand} with ${outcome}`, () => {
      const melds = () => meldsOf(played(position(spec), moves)).join(' ');
      if (outcome instanceof RegExp) expect(melds).to.throw(outcome);
      else expect(melds()).to.equal(outcome);
    });
  }

  for (const [spec, moves, points] of ROUNDS) {
    it(`scores ${points} for ${moves}`, () => {
      const { table } = played(position(spec), moves).runner;
      expect([table.roundOver, table.points]).to.eql([true, [...points, ...points]]);
    });
  }

  it('covers a wild upcard or a three, and then replaces red threes', () => {
    const hands = [
      '3D 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D',
      '8C 8D 8H 8S 9C 9D 9H 9S JC JD JH JS QC QD QH',
    ];
    const match = dealt(canasta, hands, '2C 3C 3H KC 3D AS KD KH');
    const { hand, piles } = match.view(0);
    expect([piles.discard, piles.redThrees[0]]).to.eql([
      ['2C', '3C', '3H', 'KC'],
      ['3D', '3D'],
    ]);
    expect(hand).to.have.length(15).and.include('AS');
    expect(played(match, 'p').view(0).hand).to.have.length(17).and.include.members(['KD', 'KH']);
    expect(match.runner.table.piles.reduce((sum, { size }) => sum + size, 0)).to.equal(108);
  });

  it('hands over the pile once the first melds are enough, and does not replace its red three', () => {
    const match = played(position({ hand: 'KC KD AC AD AH 7C', pile: '3D 8C KS' }), 'take');
    expect(match.view(0).piles.discard).to.eql(['3D', '8C']);
    const { hand, piles } = played(match, 'm A A A').view(0);
    expect([hand.toSorted(), piles.discard, piles.redThrees[0]]).to.eql([['7C', '8C'], [], ['3D']]);
  });

  it('is not concealed after a meld in an earlier turn', () => {
    const match = position({ hand: `${CANASTA} AC AD AH`, next: '9S 4C 4D 4H 8C' });
    played(match, `p, m A A A, d 9S, p, d 4C, p, d 4D, p, d 4H, p, m ${CANASTA}, d 8C`);
    expect(scores(match)[0]).to.equal(720);
  });

  it('plays on with no deck for as long as the discards are taken', () => {
    const match = position({ hand: '7C 7D', pile: 'QS', ours: QUEENS, next: '', isLast: true });
    expect(match.legal()).to.eql(['pick', 'take']);
    expect(played(match, 'take, d 7C').legal()).to.eql(['pick']);
    expect(played(match, 'pick').runner.table.roundOver).to.equal(true);
  });

  it('lists the same first melds as a search does', () => {
    const staging = { ...canasta.definition.staging, canFinish: undefined };
    const searching = { ...canasta, definition: { ...canasta.definition, staging } };
    let compared = 0;
    for (let seed = 1; seed <= 40; seed++) {
      const [quick, slow] = [canasta, searching].map((game) => liveMatch(game, { seed }));
      for (const match of [quick, slow]) match.runner.table.scores.fill(1500 * (seed % 3));
      for (const match of randomPlay(quick, seed, 12)) {
        if (match.moves.length > 0) slow.play(match.moves.at(-1).text);
        expect(match.legal()).to.eql(slow.legal());
        compared += Number(match.legal().some((move) => move.startsWith('meld')));
      }
    }
    expect(compared).to.be.above(40);
  });

  it('shows twenty cards and every rank melded by both sides at 80x24', () => {
    const hand = '3C 3S 4C 4D 7C 7D 8C 8D 9C 9D 10C 10D JC JD QC KC KD AC 2S JK';
    const melds = (suits, ranks) =>
      ranks.split(' ').map((rank) => [...suits].map((suit) => rank + suit).join(' '));
    const ours = [
      ...melds('HHS', '4 7 8 9 10 J K'),
      'AD AD AH AH AS 2C 2C',
      ...melds('SSD', '5 6'),
    ].join('/');
    const theirs = [...melds('CDS', '4 7 8 9 10 J K'), 'QC QD QD QH QH QS QS'].join('/');
    const table = new Table('canasta');
    lay(table.match, { hand, ours, theirs, pile: '2D 5H', next: '', threes: '3D' });
    const [scene, offers] = [table.match.scene(0), legalOffers(table.match)];
    expect(whatIsCutOff({ game: canasta, scene, lines: [], offers })).to.equal(undefined);
    expectSnapshot('canasta.crowded', table.state({ log: { ...table.log, lines: [] } }));
  });

  it('has a baseline that takes and melds all it can, and discards a black three or a low single', () => {
    const easy = (spec, moves = '') => choice('easy', played(position(spec), moves));
    expect(easy({ hand: '7C 7D', pile: '4S QS', ours: QUEENS })).to.equal('take');
    expect(easy({ hand: 'KC KD KH 2C 7C' }, 'p')).to.equal('meld 2C KC KD KH');
    expect(easy({ hand: '3C 4C KC' }, 'p')).to.equal('discard 3C');
    expect(easy({ hand: '4C 4D 2C KC AC' }, 'p')).to.equal('discard 9S');
  });
});
