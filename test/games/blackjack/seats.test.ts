import { expect } from 'chai';
import { checkGame, games } from '../../../src';
import { resolveSetup } from '../../../src/engine/define/setup';
import { RecordedMatch } from '../../../src/room/recorded-match';
import { resultOf } from '../../../src/store/endings';
import { NO_NARRATION } from '../../../src/ui/screen/table/narration-log';
import { played as playedAlone, pricesIn, tableOf } from '../../support/blackjack';
import { liveMatch, refusal } from '../../support/matches';
import { choice, instructionsFor, lastLines, played, scores } from '../../support/positions';
import { roomOf } from '../../support/rooms';
import { Table, drawWhole, expectSnapshot } from '../../ui/screen/tables';

const { blackjack } = games;

/** With 10 chips bet by each. */
function dealt(deal, moves = '', rules = {}) {
  const table = tableOf(deal);
  const match = liveMatch(blackjack, { ...table, rules });
  return played(match, 'b 10, '.repeat(table.players) + moves);
}

describe('Blackjack at a table of several', () => {
  // What it shows; the hands, with the dealer's last, and the draws; the moves; each seat's gain.
  const ROUNDS = [
    ['each is paid alone', 'KC QC / 10D 8D / 9H 7H / 10S 8S', 'k, k, k', [10, 0, -10]],
    [
      'a bust stays lost when the dealer busts too',
      'KC 6C / 10D 2D / 6S 10S + QH KH',
      'h, k',
      [-10, 10],
    ],
    [
      "a blackjack has no turn, and beats the dealer's later 21",
      'AC KC / 10D 10H / 6S 5S + KH',
      'k',
      [15, -10],
    ],
    ['a blackjack in the last seat ends the play', '10D 10H / AC KC / 9S 9C', 'k', [10, 15]],
    ["the dealer's blackjack ends it unplayed", 'AC KC / 5D 6D / KS AS', '', [0, -10]],
    ['each insures, or not', 'AC KC / 5D 6D / 9C 9D / AS KS', 'y, y, n', [10, 0, -10]],
    ['lost insurance is paid only by who took it', 'KC QC / KD QD / AS 7S', 'n, y, k, k', [10, 5]],
    [
      "one's split leaves the next a first two cards",
      '8C 8D / 10D 6D / 10S 9S + KH QH',
      'v, k, k, r',
      [-20, -5],
    ],
    [
      'the dealer draws after a surrender, for the others',
      '10D 6D / 10C 8C / 10S 2S + 5H',
      'r, k',
      [-5, 10],
    ],
    [
      "split aces make 21 beside another's blackjack",
      'AH KS / AC AD / 9S 9C + KH 5H',
      'v',
      [15, 0],
    ],
    [
      'a later seat splits and doubles',
      'KC QC / 4C 4D / 5S KS + 7H 9H 6H 2H 2S',
      'k, v, x, x',
      [10, 0],
    ],
  ];
  for (const [what, deal, moves, gains] of ROUNDS) {
    it(`settles ${deal}: ${what}`, () => {
      const { points, turn } = dealt(deal, moves, { surrender: 'late' }).view(0);
      expect([points, turn]).to.eql([gains, null]);
    });
  }

  it('has the dealer draw nothing when no hand is left to beat', () => {
    const match = dealt('KC 6C / AD KD / 10H 6H / 2S 3S + QH', 'h, r', { surrender: 'late' });
    expect(match.view(0).piles.house).to.eql(['2S', '3S']);
  });

  it("tells each of the others' hands by name, and of their own chips only", () => {
    const match = dealt('KC QC / 5D 6D / 10S 7S + 6H', 'k, x');
    expect(lastLines(match, 9, 1)).to.eql(
      [
        'The player is dealt KC QC: hard 20.',
        'You are dealt 5D 6D: hard 11. The dealer shows 10S.',
        'The dealer peeks, and has no blackjack.',
        'The player stands on 20.',
        'You double your bet to 20.',
        'You draw 6H: hard 17.',
        'The dealer turns over 7S: hard 17.',
        'The player wins 10 chips: 20 beats 17.',
        'You push: you both have 17.',
        'You have 100 chips.',
      ].slice(-9),
    );
    expect(lastLines(match, 1)).to.eql(['Robin pushes: the dealer too has 17.']);
  });

  it('starts every round from the first seat that has chips, and ends when none has', () => {
    const rules = { chips: 10, penetration: 0.9 };
    const deal = '9C 9D / KC QC / 2C 2D / 10S 9S + 2H 3H 10D 4H 5H 10H';
    const match = played(liveMatch(blackjack, { ...tableOf(deal), rules }), '10, 10, 5, k, k, k');
    expect([scores(match), match.view(0).out, match.over]).to.eql([
      [0, 20, 5],
      [true, false, false],
      false,
    ]);
    match.nextRound();
    expect([match.turn, match.legal().length]).to.eql([1, 20]);
    played(match, '20, 5');
    expect(match.view(0).piles.boxes.filter(({ length }) => length)).to.eql([
      ['2H', '4H'],
      ['3H', '5H'],
    ]);
    expect(played(match, 'k, k').winners).to.eql([]);
  });

  it('keeps a last bet for each seat', () => {
    const match = played(liveMatch(blackjack, tableOf(ROUNDS[0][1])), '3, 7, 9, k, k, k');
    match.nextRound();
    expect([0, 1, 2].map(() => match.play('bet')[0].text)).to.eql(['bet 3', 'bet 7', 'bet 9']);
  });

  it('allows ten hands from one deck, and prices them when few cards are left', () => {
    const tens = '10C 10D / 10H 10S / JC JD / 9C 9D / 8C 8D / 2C 2D';
    const draws = 'JH JS QC QD QH QS KC KD';
    const match = dealt(`${tens} + ${draws}`, 'v, v, v, k, k, k, k, v', { decks: 1 });
    played(match, 'v');
    expect(refusal(match, 'v')).to.equal('One deck has too few cards for more than ten hands.');
    for (; match.turn !== undefined; match.play(match.legal()[0]))
      expect(Object.values(pricesIn(match)).every(Number.isFinite)).to.equal(true);
  });

  it("prices a later seat's moves as it would alone, had the same cards gone", () => {
    const shared = pricesIn(dealt('10C 7C / 8C 8D / 9S 5S', 'k', { decks: 1 }));
    const alone = playedAlone('10C 10D 7C 7D 8C 9S 8D 5S', 'b 10, k', { decks: 1 });
    const seen = ['10D', '7D'];
    alone.nextRound();
    alone.play('b 10');
    const { discard, deck } = alone.runner.table;
    [...discard]
      .filter((card) => seen.includes(alone.game.layout.pack.text(card)))
      .forEach((card) => discard.moveUnder(card, deck));
    for (const [move, price] of Object.entries(pricesIn(alone)))
      expect(shared[move], move).to.be.closeTo(price, 1e-9);
  });

  it('has each opponent play its own hand, and bet by its own chips', () => {
    const match = dealt('KC QC / 5D 6D / 6S 7S', 'k');
    expect(['easy', 'normal', 'hard'].map((level) => choice(level, match))).to.eql([
      'hit',
      'double',
      'double',
    ]);
    const rich = played(liveMatch(blackjack, { players: 2 }), '1');
    rich.runner.table.award(1, 300);
    expect(choice('normal', rich)).to.equal('bet 20');
  });

  it('ends a game against bots with the last chip of its person, and counts rounds against the house', () => {
    const table = tableOf('KC QC / AD KD / 10S 9S + 9C KH 10H 9D QH 10D');
    const setup = resolveSetup(blackjack, { ...table, rules: { chips: 10 } });
    const recorded = RecordedMatch.start(blackjack, setup, 'normal');
    recorded.play(['10', '10', 'k'], 'automatic');
    recorded.match.nextRound();
    recorded.play(['20', '1', 'k'], 'automatic');
    expect(recorded.finished).to.equal(false);
    recorded.play('k', 'automatic');
    expect([recorded.finished, recorded.match.over]).to.eql([true, false]);
    expect(resultOf(recorded, '').outcomes).to.equal('WL');
  });

  it('shows three seats at 80x24', () => {
    const table = new Table('blackjack', tableOf('AC 6C / 8D 8H / KD 5D / 6S KS + 3H 9H 2C 4C'));
    expectSnapshot('three-boxes.playing', table.play('10', '5', '25').state());
    expectSnapshot('three-boxes.ended', table.play('k', 'v', 'x', 'k', 'k').state());
  });

  it('shows twenty hands whole at 80x24', () => {
    const eights = Array.from({ length: 20 }, (_, i) => `8${'CDHS'[i % 4]}`);
    const pairs = [0, 1, 2, 3, 4].map(() => eights.splice(0, 2).join(' '));
    const draws = pairs.map(
      (_, i) => `${eights.splice(0, 2).join(' ')} 2C 3D 4H 10S 3S ${i + 4}C 2D 3C KH`,
    );
    const deal = `${pairs.join(' / ')} / 6S KS + ${draws.join(' ')}`;
    const table = new Table('blackjack', { ...tableOf(deal), rules: { chips: 10_000 } });
    table.play(...Array(5).fill('1000'));
    for (const move of pairs.flatMap(() => 'v v v h h k k h k h h'.split(' ')))
      drawWhole(table.play(move).state({ log: NO_NARRATION }));
    expect(table.match.view(0).vars.boxes).to.equal(20);
    expectSnapshot('twenty-hands', table.state({ log: NO_NARRATION }));
  });

  it('is in the instructions', () => {
    const text = (players, decks) => instructionsFor(blackjack, { players, rules: { decks } });
    expect(text(1, 1)).not.to.include('OTHER PLAYERS');
    expect(text(5, 2)).to.include('OTHER PLAYERS').and.not.include('only 10 hands');
    expect(text(3, 1)).to.include('only 10 hands');
  });

  it('passes the checker at five seats and one deck', () => {
    const options = { games: 1, players: 5, rules: { decks: 1, chips: 5 } };
    expect(checkGame(blackjack, options).findings).to.eql([]);
  });
});

describe('a shared table of Blackjack', () => {
  it('stops asking for the bet of someone who has made it ahead of their turn', () => {
    const [, bob] = roomOf(blackjack, ['Ada', 'Bob']).clients;
    expect(bob.scene.status).to.include('Place your bet');
    while (bob.take());
    bob.submit('bet 5');
    expect(bob.take()[0].scene.status).to.equal('');
  });
});
