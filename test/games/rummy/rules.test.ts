import { expect } from 'chai';
import { CardSet, RANKS, games } from '../../../src';
import { moveMarkOf } from '../../../src/room/hint';
import { legalOffers } from '../../../src/room/offers';
import { whatIsCutOff } from '../../../src/ui/screen/cut-off';
import { liveMatch } from '../../support/matches';
import { cards, choice, played, scores } from '../../support/positions';

/** Seat 0 is to draw. The rest of the pack is the deck. */
function position(hand, upcard, rules = {}, other = 'QD 8C AS') {
  const match = liveMatch(games.rummy, { seed: 1, rules });
  const { table: t } = match.runner;
  for (const pile of [t.discard, ...t.hands]) pile.moveAll(t.deck);
  const lay = (names, pile) => cards(names).forEach((card) => t.deck.move(card, pile));
  [hand, other].forEach((names, seat) => lay(names, t.hands[seat]));
  lay(upcard, t.discard);
  return match;
}

const [JOKERS, BOTH] = [{ jokers: '2' }, { jokers: '2', ace: 'both' }];

// The hand, the options, the moves after taking the 9C, and the melds or the refusal.
const POSITIONS = [
  ['7H 7C 7D 7S', {}, 'm 7H 7C 7D, a 7S', '7C 7D 7H 7S'],
  ['4H 5H 6H 3H 7H', {}, 'm 6H 4H 5H, a 3H 1, a 7H', '3H 4H 5H 6H 7H'],
  ['QH KH AH', {}, 'm QH KH AH', /3 to 4 cards of one rank, or a run of 3 or more in one suit/],
  ['QH KH AH JH', BOTH, 'm AH QH KH, a JH', 'JH QH KH AH'],
  ['KH AH 2H', BOTH, 'm KH AH 2H', /Choose/],
  ['QH KH AH 2H', BOTH, 'm QH KH AH, a 2H', /No meld .* takes 2H/],
  ['4H 6H JK 5H', JOKERS, 'm 4H 6H JK, a 5H', /No meld .* takes 5H/],
  ['4H 5H JK 7H 3H', JOKERS, 'm JK 4H 5H, a 7H, a 3H', '3H 4H 5H JK 7H'],
  ['QH KH JK JK', JOKERS, 'm QH KH JK, a JK', 'JK JK QH KH'],
  ['KH AH JK JH', BOTH, 'm KH AH JK, a JH', 'JH JK KH AH'],
  ['7H JK JK 7C 7D', JOKERS, 'm 7H JK JK, a 7C, a 7D', /No meld .* takes 7D/],
  ['4H 5H 6H 7C 7D 7S 7H', {}, 'm 4H 5H 6H, m 7 7 7', /Which cards/],
  ['4H 5H 6H 7C 7D 7S 7H', {}, 'm 4H 5H 6H, m 7C 7D 7S, a 7H', /add 7H 1 or add 7H 2/],
  ['4H 5H 6H 7C 7D 7S 3H', {}, 'm 4H 5H 6H, m 7C 7D 7S, a 3H 2', /Meld 2 takes only sevens/],
  ['4H 5H 6H 3H', {}, 'm 4H 5H 6H, a 3H 9', /Nothing on the table has the number 9/],
  ['4H 5H', {}, 'd 9C', /can't go back/],
];

describe('Rummy', () => {
  for (const [hand, rules, moves, outcome] of POSITIONS) {
    it(`answers ${moves} with ${outcome}`, () => {
      const melds = () => played(position(hand, '9C', rules), `h, ${moves}`).view(0).piles.melds;
      if (outcome instanceof RegExp) expect(melds).to.throw(outcome);
      else expect(melds()).to.eql([outcome.split(' ')]);
    });
  }

  it('writes the number of a meld that is the only one, and knows its owner', () => {
    const match = played(position('4H 5H 6H KC', '9C', {}, '7H 2C'), 'h, m 4H 5H 6H, d KC, h');
    expect(match.legal()).to.have.members(['add 7H 1', 'discard 7H', 'discard 2C']);
    expect(match.view(1).owners).to.eql({ melds: [0] });
  });

  it('doubles only for going out in one turn, and lets the last card go back', () => {
    const out = (moves, rules) => scores(played(position('4H 5H 6H', '7H', rules), moves))[0];
    expect(out('h, m 4H 5H 6H 7H')).to.equal(38);
    expect(out('h, m 4H 5H 6H, d 7H', BOTH)).to.equal(66);
    const slow = position('4H 5H 6H KC', '7H');
    expect(scores(played(slow, 'h, m 4H 5H 6H, d KC, h, d QD, h, a 7H, d QD'))).to.eql([19, 0]);
  });

  it('ends with no score on the third empty deck, or after 200 turns', () => {
    for (const [draw, turns] of [
      ['pick', 93],
      ['hit', 200],
    ]) {
      const match = liveMatch(games.rummy, { seed: 1, rounds: 1 });
      let count = 0;
      for (; !match.runner.table.roundOver; count++) played(match, draw).play(match.legal()[0]);
      expect([count, scores(match)]).to.eql([turns, [0, 0]]);
    }
  });

  it('fits six players and a meld of every rank on the screen', () => {
    const match = liveMatch(games.rummy, { seed: 1, players: 6 });
    const { table: t } = match.runner;
    t.reshuffle();
    for (const rank of RANKS) {
      const meld = t.melds.start(rank % 6);
      for (const card of [...CardSet.rank(rank)].slice(1)) t.deck.move(card, meld);
    }
    t.dealEach(2);
    const [scene, offers] = [played(match, 'p').scene(0), legalOffers(match)];
    expect(scene.seats.flatMap(({ melds }) => melds)).to.have.length(13);
    expect(whatIsCutOff({ game: match.game, scene, lines: [], offers })).to.equal(undefined);
  });

  it('marks the meld that a hinted card goes to', () => {
    const match = played(position('4H 5H 6H 7H KC', '9S'), 'h, m 4H 5H 6H');
    expect(moveMarkOf(match.read('add 7H'), match.runner.legal(), match).melds).to.eql(['1']);
  });

  it('has a baseline that takes what it can put down, and discards its highest loner', () => {
    expect(choice('easy', position('9D 9H KC', '9C'))).to.equal('hit');
    expect(choice('easy', position('9D 8H KC', '9C'))).to.equal('pick');
    expect(choice('easy', played(position('KD KH 8S 2D', '3C'), 'h'))).to.equal('discard 8S');
  });
});
