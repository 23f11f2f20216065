import { expect } from 'chai';
import { CardSet, JOKER, defineGame, defineTable } from '../../src';
import { meldPiles, meldRules, namePiles } from '../../src';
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

  it('are checked as they are declared', () => {
    const table = defineTable({ seats: 2, piles: { melds: meldPiles() } });
    expect(() => meldPiles({ owner: 'side' })).to.throw(`'seat' or 'team'`);
    expect(() => meldRules(defineTable({ seats: 2 }), { sets: {} })).to.throw('meldPiles()');
    expect(() => meldRules(table, {})).to.throw('"sets", "runs" or both');
    expect(() => meldRules(table, { sets: { min: 2 } })).to.throw('smallest: 2');
    expect(() => namePiles(table, { melds: 'a' })).to.throw('from 1');
  });
});
