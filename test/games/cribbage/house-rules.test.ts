import { expect } from 'chai';
import { CardSet, card, checkGame, createBot, games } from '../../../src';
import { leadInPoints } from '../../../src/bots/guide';
import { Averages } from '../../../src/games/cribbage/bots/normal';
import { pointsOfShow } from '../../../src/games/cribbage/rules';
import { legalOffers } from '../../../src/room/offers';
import { foursOf, pegging, sixEach } from '../../support/cribbage';
import { refusal } from '../../support/matches';
import {
  cards,
  choice,
  instructionsFor,
  lastLines,
  played,
  scores,
  situationOf,
} from '../../support/positions';
import { Table, drawWhole } from '../../ui/screen/tables';

const FIVE_EACH = ['4H 5C 6D JS 2C', 'KC 7D 8D 8S AH', '3S 3D 9C QH QD', '2D 2H 10C 10D KS'];

describe('Cribbage for three and four', () => {
  it('deals five each to three, then one to the crib that nobody sees, then the starter', () => {
    const match = played(sixEach(FIVE_EACH.slice(0, 3), '9H 5S'), 'd 2C, AH');
    expect(match.legal()).to.have.members(FIVE_EACH[2].split(' ').map((each) => `discard ${each}`));
    match.play('discard 9C');
    expect(match.view(2).piles).to.deep.include({
      crib: [[null], [null], ['9C']],
      dealtToCrib: [null],
      starter: ['5S'],
    });
    expect(match.turn).to.equal(0);
  });

  it('takes one card from each of four, and refuses two', () => {
    const match = sixEach(FIVE_EACH, '5S');
    expect(refusal(match, 'd 2C 4H')).to.include('each discards just one card');
    expect(legalOffers(match)[0]).to.include({ usage: 'd C', count: 1 });
    played(match, '2C, AH, 9C, KS');
    expect(match.view(0).piles).to.deep.include({ dealtToCrib: [], starter: ['5S'] });
  });

  // What it shows; the hands; the cards played; then the scores, the seat to play and the count.
  const PLAYS = [
    [
      'a pair, and a third',
      '7C 2C 3C KC / 7D 2D 3D KD / 7H 2H 3H KH',
      '7C 7D 7H',
      [0, 2, 6],
      0,
      21,
    ],
    [
      'one who says go is passed by',
      'KC AC 9C 8C / KD QD JD 9D / 5H 2H 9H 8H',
      'KC KD 5H AC',
      [0, 2, 0],
      2,
      26,
    ],
    [
      'two say go, and the third plays on',
      'KC QC JC 9C / KD QD JD 9D / 5H AH 2H 9H',
      'KC QD 5H AH 2H',
      [0, 0, 1],
      0,
      0,
    ],
    [
      'the lead goes to the left of the last card, not to the first who said go',
      'KC QC JC 9C / 9D 2D JD QD / 8H 9H JH QH',
      'KC 9D 8H 2D',
      [0, 1, 0],
      2,
      0,
    ],
    [
      '31 scores 2, and nothing for the last card',
      'KC AC JC 9C / QD 2D JD 9D / JH 9H 8H 7H',
      'KC QD JH AC',
      [2, 0, 3],
      1,
      0,
    ],
    [
      'the lead passes by an empty hand',
      'KC 7C 8C QC / AD 2D 3D AS / KH 9H JH QH',
      'KC AD KH 7C 2D AS QH QC 3D 8C',
      [4, 2, 0],
      2,
      0,
    ],
    [
      'partners add their points',
      '7C 2C 3C KC / 8D 2D 3D KD / 9H 2H 3H KH / 6S 2S 3S KS',
      '7C 8D 9H 6S',
      [3, 7, 3, 7],
      0,
      0,
    ],
    [
      "a go is scored against a partner's too",
      'KC 2C JC 9C / QD JD 9D 8D / 4H 9H 8H JH / 3S 9S 8S JS',
      'KC QD 4H 3S 2C',
      [4, 0, 4, 0],
      1,
      0,
    ],
  ];
  for (const [what, hands, plays, ...expected] of PLAYS) {
    it(`pegs ${plays}: ${what}`, () => {
      const match = pegging(hands.split(' / '), '6H', plays);
      expect([scores(match), match.turn, match.view(0).vars.count]).to.eql(expected);
    });
  }

  it('has each say go once in a count', () => {
    const match = pegging(PLAYS[2][1].split(' / '), '6H', PLAYS[2][2]);
    expect(lastLines(match, 6).filter((line) => / go\./.test(line))).to.eql([
      'You say go.',
      'Robin says go.',
    ]);
  });

  /** No card pegs but the last of each count. The hands are worth 4, 8, 2 and 0. */
  const FOUR = ['KC KD QC QD', 'KH KS 10C 5C', 'QH QS 9C 8C', '10D 9D 8H 2S'];
  const untilShow = (match) => {
    while (match.view(0).phase === 'playing' && !match.over) match.play(match.legal()[0]);
    return match;
  };
  const shows = (match) =>
    match.journal.lines(0).flatMap((line) => /^(.+), .+, scores (\w+)/.exec(line)?.slice(1) ?? []);

  it("counts from the dealer's left, and the crib with the card that was dealt to it", () => {
    const match = untilShow(pegging(FOUR.slice(0, 3), '3H', '', { crib: '4H 7H 9H JH' }));
    expect(shows(match).join()).to.equal("Your hand,4,Robin's hand,8,Wren's hand,2,Wren's crib,6");
  });

  it("wins for partners at the first one's show, before the dealer's side has counted", () => {
    const match = untilShow(pegging(FOUR, '3H', '', { rules: { count: 'self' } }));
    [0, 1].forEach((seat) => match.runner.table.award(seat, 120 - scores(match)[seat]));
    match.play('4');
    expect([match.winners, lastLines(match, 1, 2)]).to.eql([
      [0, 2],
      ['The player pegs out, leaving Robin and Jay 1 short.'],
    ]);
  });

  it("gives his heels to the dealer's side, and names both losers of three", () => {
    expect(scores(pegging(FOUR, 'JH'))).to.eql([0, 2, 0, 2]);
    expect(lastLines(pegging(FOUR.slice(0, 3), 'JH', '', { scores: [100, 90, 119] }), 1)).to.eql([
      'Wren pegs out, leaving you 21 short and Robin 31 short: a skunk!',
    ]);
  });

  it("has normal and hard put a five in their partner's crib, and not in an opponent's", () => {
    const [hand, ...others] = ['5C 7D 7S 8H 8C', FIVE_EACH[2], FIVE_EACH[3], 'AS 2S 4S 6S 9S'];
    const asPartner = played(sixEach([others[0], hand, ...others.slice(1)], 'KH'), '3S');
    const doubtful = sixEach(['5C 2C 9H KD 4D', ...others], 'KH');
    for (const level of ['normal', 'hard']) {
      expect(choice(level, asPartner)).to.equal('discard 5C');
      expect(choice(level, doubtful)).not.to.equal('discard 5C');
    }
  });

  it('averages the crib of a single card over every three others and every starter', () => {
    const some = CardSet.of(...cards('3H 5H 5D 7S 9S 10S JD JH QS KS AS'));
    const cribs = [...foursOf([...some])].flatMap((four) =>
      four.map((starter) =>
        pointsOfShow([card('JS'), ...four.filter((each) => each !== starter)], starter, true),
      ),
    );
    const mean = cribs.reduce((sum, points) => sum + points) / cribs.length;
    expect(new Averages(some).crib({ kept: [], thrown: cards('JS') })).to.be.closeTo(mean, 1e-9);
  });

  for (const players of [3, 4]) {
    it(`draws all of a game of ${players} at 80x24, with a lane for each side`, () => {
      const table = new Table('cribbage', { players, rules: { count: 'muggins', target: 31 } });
      const draw = () => drawWhole(table.state());
      while (!table.playUntil(() => void draw()).match.over) table.match.nextRound();
      expect(draw().match(/^ +\w+ +[·●○ ]+$/gm)).to.have.length(players === 3 ? 3 : 2);
    });
  }
});

describe("Counting one's own show in Cribbage", () => {
  /** Pegged 2 to 1. The hands are worth 17 and 8, and the crib 4. */
  const atShow = (count, start = [0, 0]) =>
    pegging(['4H 5C 6D JS', '7D 8D 8S 3S'], '5S', '4H 8D 5C 8S 6D 3S JS 7D', {
      crib: '2C 9H KC AH',
      scores: start,
      rules: { count },
    });

  // The rule; the scores before the deal; what is said; then the scores, and any winner.
  const COUNTS = [
    ['self', [0, 0], '17, 8, 4', [19, 13]],
    ['self', [0, 0], '12, 0, 29', [19, 13]],
    ['muggins', [0, 0], 'count 17, c 8, 4 points', [19, 13]],
    ['muggins', [0, 0], '12', [14, 6]],
    ['muggins', [0, 0], '0', [2, 18]],
    ['muggins', [0, 0], '19', [19, 1]],
    ['muggins', [0, 0], '17, 6, 1', [24, 8]],
    ['self', [102, 119], '0', [121, 120], 0],
    ['muggins', [102, 119], '16', [120, 121], 1],
    ['muggins', [105, 119], '14', [121, 120], 0],
  ];
  for (const [count, start, said, expected, winner] of COUNTS) {
    it(`under ${count}, from ${start}, makes ${expected} of ${said}`, () => {
      const match = played(atShow(count, start), said);
      expect([scores(match), match.winners?.[0]]).to.eql([expected, winner]);
    });
  }

  it('says what was wrong', () => {
    expect(lastLines(played(atShow('self'), '12'), 1)).to.eql([
      'You counted 12, and are corrected.',
    ]);
    expect(lastLines(played(atShow('muggins'), '12'), 2)).to.eql([
      'You counted only 12.',
      'Muggins! Robin takes the other 5.',
    ]);
  });

  it('gives what is missed to the left, among three and among partners', () => {
    for (const players of [3, 4]) {
      const table = new Table('cribbage', { players, rules: { count: 'muggins' } });
      const { match } = table.playUntil(({ match }) => match.view(0).vars.shown === players);
      const [before, worth] = [scores(match), +choice('normal', match).split(' ')[1]];
      match.play('0');
      const gains = scores(match).map((score, seat) => score - before[seat]);
      expect(worth).to.be.above(0);
      expect(gains).to.eql(players === 3 ? [worth, 0, 0] : [worth, 0, worth, 0]);
    }
  });

  it('tells nobody the total first: not on the table, in words, in a view or by the legal moves', () => {
    const match = atShow('self');
    const { seats, middle, status } = match.scene(0);
    const told = [
      ...match.journal.lines(0),
      status,
      ...middle.map(({ note, tally }) => note + tally.length),
      ...seats.map(({ score }) => score),
      JSON.stringify(match.view(0)),
    ];
    expect(told.filter((text) => /\b17\b(?!\.$)|Fifteen/.test(text))).to.eql([]);
    expect(middle.map(({ note, tally }) => [note, tally])).to.eql(Array(3).fill(['', []]));
    expect(match.legal()).to.eql(Array.from({ length: 30 }, (_, n) => `count ${n}`));
    expect(refusal(match, '30')).to.include('29').and.not.include('17');
  });

  it('is priced at the lead that the deal then ends with, at each size of table', () => {
    for (const players of [2, 3, 4]) {
      const table = new Table('cribbage', { players, rules: { count: 'muggins' } });
      const { match } = table.playUntil(({ match }) => match.view(0).phase === 'showing');
      const { appraise } = games.cribbage.definition.strategy.review;
      const [{ mean }] = appraise(situationOf(match), match.read('count 0'));
      for (match.play('count 0'); match.turn !== undefined;) match.play(choice('normal', match));
      expect(mean).to.equal(leadInPoints(match.runner.table, 0));
    }
  });

  it('is done right by every level that thinks', () => {
    for (const level of ['easy', 'normal', 'hard']) {
      const [match, bot] = [atShow('muggins'), createBot(games.cribbage, level)];
      const said = [0, 1, 1].map((seat) => match.play(bot.choose(match.observe(seat)))[0].text);
      expect(said).to.eql(['count 17', 'count 8', 'count 4']);
    }
  });
});

describe("Cribbage's house rules", () => {
  it('are in the instructions', () => {
    const text = (players, count) => instructionsFor(games.cribbage, { players, rules: { count } });
    expect(text(2, 'auto'))
      .to.include('six cards')
      .and.not.match(/partner|Muggins|corrects/);
    expect(text(3, 'self')).to.match(/five cards[^]*One more is dealt[^]*corrects you/);
    expect(text(4, 'muggins'))
      .to.match(/partner[^]*Muggins/)
      .and.not.include('One more');
  });

  for (const [players, count] of [
    [2, 'muggins'],
    [3, 'self'],
    [4, 'auto'],
  ]) {
    it(`pass the checker at ${players} seats with count=${count}`, () => {
      const options = { games: 1, players, rules: { target: 31, count } };
      expect(checkGame(games.cribbage, options).findings).to.eql([]);
    });
  }
});
