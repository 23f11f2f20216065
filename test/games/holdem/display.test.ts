import { expect } from 'chai';
import { cardText } from '../../../src';
import { holdem } from '../../support/holdem';
import { run } from '../../support/run';
import { AuditedGrid, Table, drawWhole } from '../../ui/screen/tables';

describe("the table of Hold'em", () => {
  it('gives the cost of a call, the sizes of a raise, the bets and the best hand so far', () => {
    const { status, seats } = holdem([500, 500, 500, 500], 'f, r 30', {
      hands: ['9C 9D', '2C 3D', '4C 5D', '6C 7D'],
    }).scene(0);
    expect(status).to.equal(
      'It costs 25 to call. You may raise to 50 or more. A pot-sized raise is 100.',
    );
    expect(seats.map(({ bet }) => bet)).to.eql(['blind 5', 'blind 10', 'folded', 'bet 30']);
    expect([seats[0].hand.note, seats[0].score, seats[3].role]).to.eql([
      'a pair of nines',
      '495 chips',
      'button',
    ]);
  });

  it('marks the five cards that win a showdown, and none without one', () => {
    const deal = { hands: ['AC 2D', 'KD KH'], board: 'AS 9D 7C 4H 3S' };
    expect(holdem([50, 50], 'a, c', deal).scene(1).marked.map(cardText)).to.eql([
      'AS',
      'AC',
      '9D',
      '7C',
      '4H',
    ]);
    expect(holdem([50, 50], 'a, f', deal).scene(1).marked).to.eql([]);
  });

  it('holds nine players all in, with eight pots, at 80x24', () => {
    const stacks = [90_000, 10_000, 20_000, 30_000, 40_000, 50_000, 60_000, 70_000, 80_000];
    const table = new Table('holdem', { rules: { stacks } }).play(...Array(7).fill('allin'));
    drawWhole(table.state());
    table.play('call', 'call');
    const text = drawWhole(
      table.state({ log: { lines: [], fresh: 0, latest: 0, back: 0 } }),
      new AuditedGrid(),
    );
    expect(text.match(/✓/g)).to.have.length(new Set(table.match.scene(0).marked).size);
  });

  it('is complete in line mode', () => {
    const flags = [
      'holdem',
      '--level',
      'easy',
      '--seed',
      '1',
      '--players',
      '2',
      '--deck',
      'AC 9D KC 9H 2C 7C QC 3D 4S',
    ];
    const { stdout } = run(flags, { input: ['n', 'k', 'c', 'a'] });
    const text = stdout.replace(/\s+/g, ' ');
    expect(text).to.include(
      'Pot: 8. Blinds: 1/2. You: 198 chips, blind 2. Robin (button): 194 chips, bet 6.',
    );
    expect(text)
      .to.include("You can't check")
      .and.include('Board: 2C 7C QC.')
      .and.include('(a flush, ace high)');
    expect(text).to.include('You show a flush, ace high: AC KC QC 7C 2C.').and.include('you win!');
  });

  it('takes its size from the stacks', () => {
    const { stdout } = run(['poker', '--rule', 'stacks=441,28', '--level', 'easy'], {
      input: ['n'],
    });
    expect(stdout).to.include('Robin').and.not.include('Wren');
    const { stderr, status } = run(['poker', '--rule', 'stacks=441,28', '--players', '3']);
    expect([status, stderr]).to.satisfy(([code, text]) => code === 2 && /each of the 3/.test(text));
  });

  it('is simulated in big blinds per 100 hands', () => {
    const flags =
      'simulate holdem --bots easy,random --games 8 --rounds 50 --seed 1 --threads 1 --rule blind=4';
    const [bot] = JSON.parse(run([...flags.split(' '), '--json']).stdout).bots;
    expect(bot.bigBlindsPer100Hands).to.be.closeTo((100 * bot.meanScore) / 50 / 4, 1e-9);
    expect(bot.bigBlindsPer100HandsError).to.be.closeTo((100 * bot.meanScoreError) / 50 / 4, 1e-9);
    expect(run(flags.split(' ')).stdout).to.include('Big blinds per 100 hands');
  });
});
