import { expect } from 'chai';
import { CardSet, JOKER, defineGame, defineTable } from '../../src';
import { cardsCommand, meldPiles, meldRules, namePiles, rankOf, sets } from '../../src';
import { draw } from '../../src/cli/commands/check';
import { movesListed } from '../../src/room/offers';
import { liveMatch } from '../support/matches';
import { dealt, played } from '../support/positions';

function gameOf(table, commands) {
  const stop = {
    help: 'end my turn',
    run: (t) => (t.turn < t.seats - 1 ? t.nextTurn() : t.endRound()),
  };
  return defineGame(table, {
    id: 'melding',
    title: 'Melding',
    summary: 'Make piles.',
    instructions: 'Make piles.',
    deal: (t) => t.dealEach(7),
    winners: (t) => t.leaders(),
    commands: { ...commands, stop },
  });
}

describe('piles that are made in play', () => {
  it("are a team's one meld of each rank, with limits on wild cards", () => {
    const piles = { melds: meldPiles({ owner: 'team' }) };
    const table = defineTable({ seats: 4, teams: 2, pack: { decks: 2, jokers: 4 }, piles });
    const wild = CardSet.rank(2).or(CardSet.of(JOKER));
    const melds = meldRules(table, {
      sets: {},
      wild,
      mostWild: 3,
      fewestNatural: 2,
      onePerRank: true,
    });
    const game = gameOf(table, { meld: melds.meldCommand(), add: melds.addCommand() });
    const hands = [
      'KC KC 2C 2D 5C 6C 7C',
      'KS 3C 3D 4C 4D 5D 6D',
      'KD KD KH 2H JK 8C 9C',
      '3H 3S 4H 4S 5H 6H 7H',
    ];
    const match = dealt(game, hands, 'AS');
    expect(() => match.play('m KC 2C 2D')).to.throw('at least 2 natural cards');
    played(match, 'm KC KC 2C 2D, stop');
    expect(match.legal()).to.eql(['stop']);
    expect(played(match, 'stop').legal()).to.include('add 2H K');
    expect(() => match.play('m KD KD KH')).to.throw('You have a meld of that rank');
    played(match, 'a 2H K, a KD, a KD K');
    expect(() => match.play('a JK K')).to.throw('takes JK');
    expect(match.view(1).piles.melds).to.eql([['KD', 'KD', 'KC', 'KC', '2C', '2D', '2H']]);
  });

  it('can be captured, which frees the number', () => {
    const table = defineTable({
      seats: 2,
      piles: { builds: meldPiles({ smallest: 1 }), won: 'faceUp' },
    });
    const builds = namePiles(table, { builds: '1' });
    const game = gameOf(table, {
      build: {
        help: 'build',
        takes: 'card',
        run: (t, card) => t.hand.move(card, t.builds.start(t.turn)),
      },
      take: { help: 'take', takes: builds, run: (t, i) => builds.at(t, i).moveAll(t.won) },
    });
    const match = dealt(game, ['AC 2C 3C 4C 5C 6C 7C', 'AD 2D 3D 4D 5D 6D 7D'], 'KS');
    played(match, 'build AC, build 2C, stop, take 1');
    expect(match.legal().filter((move) => move.startsWith('take'))).to.eql(['take 2']);
    const { piles, owners } = played(match, 'build 7D').view(0);
    expect([piles.builds, owners.builds]).to.eql([
      [['7D'], ['2C']],
      [1, 0],
    ]);
  });

  describe('in a set', () => {
    const piles = { middle: 'faceUp', builds: meldPiles({ smallest: 2 }) };
    const table = defineTable({ seats: 2, piles });
    const count = (card, t) =>
      t.builds.find(({ top }) => top === card)?.sum(rankOf) ?? rankOf(card);
    const take = cardsCommand({
      first: { takes: 'card' },
      from: (t) => t.middle,
      piles: namePiles(table, { builds: '1' }),
      takes: sets.addingUp({ total: (_, card) => rankOf(card), count, several: true }),
      help: 'take',
      says: '{You} take{s} {cards}.',
      run: () => {},
    });
    function deal(t) {
      t.deck.deal(t.hands[0]);
      for (const owner of [0, 1]) t.deck.deal(t.builds.start(owner), 2);
      t.deck.deal(t.middle, 6);
    }
    const game = defineGame(table, { ...gameOf(table, { take }).definition, deal });
    const start = () => liveMatch(game, { seed: 1, deck: '8S 5C 3H AC AD 6D 2C KC KD KH KS' });

    it('are taken whole, in any number of groups', () => {
      const captures = ['3H', 'AD 6D', 'AD 3H 6D', '2C 6D', '2C 3H 6D'].map(
        (set) => `take 8S ${set}`,
      );
      expect(start().legal()).to.have.members([...captures, 'stop']);
      expect(movesListed(start()).join()).to.include('take 8S 2C 3H 6D');
    });

    it('are typed by number or by any of their cards, and narrated in full', () => {
      for (const text of ['take 8S 1', 'take 8S 5C', 'take 8S 3H 5C', 'take 8S for 1']) {
        const match = start();
        expect(match.play(text)[0].text).to.equal('take 8S 3H');
        expect(match.journal.lines(0).at(-1)).to.equal('You take 5C 3H.');
      }
    });

    it('are not guessed at when a number is also a rank', () => {
      expect(() => start().play('take 8S 2 6')).to.throw('take 8S AD 6D or take 8S 2C 6D');
      expect(() => start().play('take 8S 1 6')).to.throw('add up to 8S, in one group or several');
    });

    it('can be chosen on the screen, as can the cards of a long pile', () => {
      expect(draw(start(), 0)).to.equal(undefined);
    });
  });

  it('are checked as they are declared', () => {
    const table = defineTable({ seats: 2, piles: { melds: meldPiles() } });
    expect(() => meldPiles({ owner: 'side' })).to.throw(`'seat' or 'team'`);
    expect(() => meldRules(defineTable({ seats: 2 }), { sets: {} })).to.throw('meldPiles()');
    expect(() => meldRules(table, {})).to.throw('"sets", "runs" or both');
    expect(() => meldRules(table, { sets: { min: 2 } })).to.throw('smallest: 2');
    expect(() => namePiles(table, { melds: 'a' })).to.throw('from 1');
  });
});
