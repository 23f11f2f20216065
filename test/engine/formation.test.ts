import { expect } from 'chai';
import { cardText, checkGame, defineGame, defineTable, formation } from '../../src';
import { mayBeIn, mustBeIn, slotHolds } from '../../src/engine/knowledge/memory';
import { isStuck } from '../../src/engine/run/stuck';
import { golf, tripeaks } from '../support/formations';
import { liveMatch, randomPlay, refusal } from '../support/matches';
import { situationOf } from '../support/positions';
import { startRecorded, stateOf } from '../support/recorded-matches';

const coversIn = (picture) => formation(picture).places.map(({ coveredBy }) => coveredBy);

describe("a formation's picture", () => {
  it('says what covers what', () => {
    expect(coversIn('  U\n U U\nU U U')).to.eql([[1, 2], [3, 4], [4, 5], [], [], []]);
    expect(coversIn('U U\r\nU U')).to.eql([[2], [3], [], []]);
    expect(coversIn('U U\n\nU U')).to.eql([[], [], [], []]);
  });

  const MISTAKES = [
    [['U x'], 'not "x"'],
    [['U\tU'], 'not a tab'],
    [['UU'], 'put a space'],
    [[' \n'], 'needs a place'],
    [['H'], '{ each: true }'],
    [[['U']], 'needs a picture'],
    [['U', { every: true }], 'every'],
  ];
  for (const [given, words] of MISTAKES) {
    it(`is refused as ${JSON.stringify(given)}`, () => {
      expect(() => formation(...given)).to.throw(words);
    });
  }
});

describe('TriPeaks', () => {
  const ROWS = 'KC KD KH QC QD QH QS JC JD 9H JH JS 10C 10D 10H 10S 9C 9D';
  const dealt = () =>
    liveMatch(tripeaks, { seed: 1, deck: `${ROWS} 2C 3C 7C 7D 7H 7S 8C 8D 8H 8S AC` });

  it('lets the rules ask which places are face up', () => {
    const { piles } = dealt().runner.table;
    const places = piles.filter(({ size }) => size === 1);
    expect(places.filter(({ isFaceUp }) => !isFaceUp)).to.have.length(18);
  });

  it('turns a card up when both that cover it have gone', () => {
    const match = dealt();
    match.play('2C');
    expect(match.view(0).piles.peaks[9]).to.eql([null]);
    match.play('3C');
    expect(match.view(0).piles.peaks.slice(9, 11)).to.eql([['9H'], [null]]);
    expect(match.journal.lines(0).at(-1)).to.equal('9H turns up.');
  });

  it('refuses a card that is face down as it does one in the deck', () => {
    expect(refusal(dealt(), 'KC')).to.equal('KC is not there to choose.');
    expect(refusal(dealt(), 'KS')).to.equal('KS is not there to choose.');
  });

  it('is told when it is stuck, and can be conceded', () => {
    const match = liveMatch(tripeaks, { seed: 2 });
    expect(isStuck(match.runner)).to.equal(false);
    while (match.legal().length > 1) match.play(match.legal()[0]);
    expect([match.over, isStuck(match.runner)]).to.eql([false, true]);
    match.play('concede');
    expect([match.over, match.winners]).to.eql([true, []]);
  });

  it('passes the check', () => {
    expect(checkGame(tripeaks, { games: 1 }).findings).to.eql([]);
  });
});

describe('nine-card Golf for six', () => {
  it('shows a place only to those who may see it', () => {
    const match = liveMatch(golf, { seed: 1 });
    const shown = (seat) => match.view(seat).piles.grid.map((places) => places.flat().map(Boolean));
    expect(shown(5).map((places) => places.indexOf(true))).to.eql([-1, -1, -1, -1, -1, 7]);
    expect(shown(5).flat().filter(Boolean)).to.have.length(1);
  });

  it('lets only its owner remember a card that was glanced at', () => {
    const match = liveMatch(golf, { seed: 1 });
    const { grid } = match.runner.table;
    const { id } = grid[5][0].setup;
    expect(id).to.be.above(32);
    const known = (seat) => match.journal.knowledge(seat).unseen.filter((u) => mustBeIn(u, id));
    expect(known(5).map(({ card }) => card)).to.eql([grid[5][0].top]);
    expect(known(0)).to.eql([]);
  });

  it('guesses deals that keep what was glanced at, and vary the rest', () => {
    const match = liveMatch(golf, { seed: 1 });
    while (match.turn !== 5) match.play(match.legal()[0]);
    const { imagine } = situationOf(match);
    const guesses = Array.from({ length: 30 }, () =>
      imagine().table.grid[5].map(({ top }) => cardText(top)),
    );
    const different = (place) => [...new Set(guesses.map((cards) => cards[place]))];
    expect(different(0)).to.eql([cardText(match.runner.table.grid[5][0].top)]);
    expect(different(8).length).to.be.above(15);
  });

  it('never rules the true deal out', () => {
    for (const match of randomPlay(liveMatch(golf, { seed: 2 }), 1, 90)) {
      const { unseen, piles } = match.journal.knowledge(match.turn);
      const seen = match.runner.seenBy(match.turn).grid.flat();
      const hidden = match.runner.table.grid.flat().filter((_, i) => !seen[i].visible);
      const fits = ({ top, setup: { id } }) =>
        unseen.some((each) => each.card === top && mayBeIn(each, id)) &&
        slotHolds(piles[id]?.slots[0] ?? null, top);
      expect(hidden.every(fits)).to.equal(true);
    }
  });

  it('has its place face down again after an undo', () => {
    const recorded = startRecorded(golf);
    recorded.play('hit', 'decision');
    const before = stateOf(recorded);
    recorded.play('swap 5', 'decision');
    expect(recorded.match.view(1).piles.grid[0][4]).not.to.eql([null]);
    recorded.undo();
    expect(stateOf(recorded)).to.eql(before);
  });

  it('passes the check', () => {
    expect(checkGame(golf, { games: 1, players: 6 }).findings).to.eql([]);
  });
});

it('the check finds a leak from a face-down place', () => {
  const piles = { grid: formation('D D', { each: true }) };
  const leaky = defineGame(defineTable({ seats: 2, piles, vars: { high: 0 } }), {
    id: 'leaky',
    title: 'Leaky',
    summary: 'It tells.',
    instructions: 'Look.',
    deal: (t) => t.grid.forEach((places) => places.dealFrom(t.deck)),
    commands: {
      look: {
        help: 'look',
        run(t) {
          t.vars.high = t.grid[t.turn][0].top;
          if (t.turn === 1) t.endRound();
          t.nextTurn();
        },
      },
    },
    winners: () => [0],
  });
  const { findings } = checkGame(leaky, { games: 5 });
  expect(JSON.stringify(findings)).to.include('gives a secret away through the variable');
});
