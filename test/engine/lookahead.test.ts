import { expect } from 'chai';
import { CardSet, createMatch, games } from '../../src/index';
import { refusal } from '../support/matches';
import { gameOf } from '../support/small-games';

/** A hit keeps the turn, and asks a question. A miss draws a card and passes the turn. */
const fishing = gameOf(
  { seats: 2, phases: ['ask', 'boast'] },
  {
    deal: (t) => t.dealEach(1),
    commands: {
      ask: {
        phase: 'ask',
        takes: 'rank',
        run(t, rank) {
          const other = t.hands[t.seatAfter(t.turn)];
          if (!other.hasAny(CardSet.rank(rank))) return (t.deck.deal(t.hand), t.nextTurn());
          other.deal(t.hand);
          t.phase = 'boast';
        },
      },
      boast: { phase: 'boast', takes: ['loudly'], asks: 'How?', run: (t) => t.award(t.turn, 1) },
    },
  },
);

/** Each card that is played is replaced from the deck. */
const drawing = gameOf(
  { seats: 1, piles: { pile: 'faceUp' } },
  {
    deal: (t) => t.dealEach(1),
    commands: {
      play: {
        takes: 'card',
        count: 2,
        run: (t, card) => (t.hand.move(card, t.pile), t.deck.deal(t.hand)),
      },
    },
  },
);

const hit = () => createMatch(fishing, { deck: ['KS', '3C'] });
const miss = () => createMatch(fishing, { deck: ['KS', '4C'] });

describe('a line of several parts', () => {
  it('is refused in the same words whatever the opponent holds', () => {
    const reasons = [hit(), miss()].map((match) => refusal(match, 'ask 3 please'));
    expect(reasons).to.eql(Array(2).fill(`I didn't expect "please". Type just ask R.`));
  });

  it('is played as far as the hidden cards allow, so that a look at them costs the move', () => {
    const [won, lost] = [hit(), miss()];
    for (const match of [won, lost]) match.play('ask 3 loudly');
    expect([won.scores[0], won.turn]).to.eql([1, 0]);
    expect([lost.scores[0], lost.turn]).to.eql([0, 1]);
  });

  it('cannot be used to ask what is on top of the deck', () => {
    const played = ['2C', '3C'].map((next) => {
      const match = createMatch(drawing, { deck: ['KS', next] });
      match.play('play ks 2c');
      return match.view(0).piles.pile;
    });
    expect(played).to.eql([['KS', '2C'], ['KS']]);
  });

  it('is refused whole when the mover can tell that it will not go', () => {
    const match = createMatch(games.hearts, { deck: ['2C', 'AS', '3S', '4S', '3C'] });
    expect(refusal(match, 'g 2c 3c as')).to.equal("You don't hold AS.");
    expect(match.view(0).hand).to.have.length(13);
  });
});
