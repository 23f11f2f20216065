import { expect } from 'chai';
import { range } from 'lodash';
import {
  NO_SUIT,
  Ranking,
  TRICK_PILES,
  TRICK_VARS,
  checkGame,
  suitVar,
  tricks,
  card,
  createMatch,
  defineGame,
  definePack,
  defineTable,
  flag,
  rankOf,
  suitOf,
} from '../../src';

const ITALIAN = {
  suits: [
    { text: 'D', name: 'coins', colour: 'yellow', symbol: '●' },
    { text: 'C', name: 'cups' },
    { text: 'S', name: 'swords' },
    { text: 'B', name: 'batons' },
  ],
  ranks: ['A', '2', '3', '4', '5', '6', '7', 'J', { text: 'N', name: 'knight' }, 'K'],
};

function gameOf(pack, options = {}) {
  const table = defineTable({ seats: 2, pack, options, piles: { discard: 'faceUp' } });
  const commands = {
    play: {
      takes: 'card',
      help: '',
      says: '{You} play{s} {card}.',
      run: (t, each) => t.hand.move(each, t.discard),
    },
    name: { takes: 'suit', help: '', says: '{You} name{s} {suit}.', run: () => {} },
    ask: {
      takes: 'rank',
      help: '',
      says: '{You} want{s} a {rank}, or all the {ranks}.',
      run: () => {},
    },
  };
  const deal = (t) => t.deck.deal(t.hands[0], 4);
  return defineGame(table, {
    id: 'own',
    title: 'Own',
    summary: '',
    instructions: '',
    deal,
    commands,
  });
}

describe("a pack of a game's own", () => {
  it('is read, written, sorted and spoken of in its own words', () => {
    const match = createMatch(gameOf(definePack(ITALIAN)), { deck: 'NB 7D KD JC' });
    expect(match.view(0).hand).to.eql(['7D', 'KD', 'JC', 'NB']);
    expect(match.legal()).to.include.members(['play NB', 'name coins', 'ask N']);
    for (const text of ['knight of batons', '7●', 'name cup', 'ask knights']) match.play(text);
    expect(match.log(0).slice(-4)).to.eql([
      'You play NB.',
      'You play 7D.',
      'You name cups.',
      'You want a knight, or all the knights.',
    ]);
    expect(() => match.play('play QH')).to.throw('"qh" is not a card (such as kb or ad).');
  });

  it('numbers its ranks in order, as rankOf reads them', () => {
    const pack = definePack(ITALIAN);
    const cards = ['AD', '7C', 'JS', 'NB', 'KB'].map(pack.card);
    expect(cards.map(pack.rankOf)).to.eql([1, 7, 8, 9, 10]).and.eql(cards.map(rankOf));
    expect(cards.map(pack.suitOf)).to.eql([0, 1, 2, 3, 3]).and.eql(cards.map(suitOf));
  });

  it('keeps the numbers of French cards that it only puts in another order', () => {
    const pack = definePack({ ranks: '3 4 5 6 7 8 9 10 J Q K A 2'.split(' '), odd: ['JK'] });
    const texts = ['2C', 'JK', 'AS', '3H', '10D'];
    expect(texts.map(pack.card)).to.eql(texts.map(card));
    expect(pack.sorted(texts.map(card), { by: 'rank' }).map(pack.text)).to.eql([
      '3H',
      '10D',
      'AS',
      '2C',
      'JK',
    ]);
  });

  it('may have sixty faces in any number of suits, with copies and odd cards', () => {
    const pack = definePack({
      suits: [...'RGBYPOW'].map((text) => ({ text, name: `${text}${text}ish` })),
      ranks: range(8).map((n) => ({ text: `${n}`, copies: n === 0 ? 1 : 2 })),
      odd: range(4).map((n) => ({ text: `D+${n}`, name: `draw ${n}`, copies: 3 })),
    });
    expect(pack.cards).to.have.length(7 * 15 + 12);
    expect(new Set(pack.cards).size).to.equal(60);
    for (const each of pack.cards) expect(pack.card(pack.text(each))).to.equal(each);
    expect(pack.suitOf(pack.card('Draw 2'))).to.equal(NO_SUIT);
    expect(pack.inSuit(pack.suit('w')).size).to.equal(8);
    const match = createMatch(gameOf({ of: pack, decks: 2 }), { deck: 'D+3 7W 7W 0R' });
    expect(match.view(0).hand).to.eql(['0R', '7W', '7W', 'D+3']);
    expect(match.view(0).piles.deck).to.have.length(230);
    expect('Play 7W or D+3, not 17W.'.match(new RegExp(pack.pattern, 'g'))).to.eql(['7W', 'D+3']);
  });

  it('reads names of several words, and symbols that are on the keyboard', () => {
    const pack = definePack({
      suits: [
        { text: 'R', name: 'red' },
        { text: 'M', name: 'money', symbol: '$' },
      ],
      ranks: ['0', { text: '+2', name: 'draw two' }],
      odd: [
        { text: 'WD', name: 'wild' },
        { text: 'W+4', name: 'wild draw two' },
      ],
    });
    for (const each of pack.cards) expect(pack.card(pack.name(each))).to.equal(each);
    expect(['0$', '+2 of red', 'Wild'].map(pack.card).map(pack.text)).to.eql(['0M', '+2R', 'WD']);
    expect(pack.name(pack.card('0R'))).to.equal('zero of red');
  });

  const mistakes = [
    [{ suit: [] }, 'unknown field, "suit". Did you mean "suits"?'],
    [{ ranks: 'A K' }, '"ranks" must be a list'],
    [{ ranks: [12, 13] }, '12 must be text'],
    [{ ranks: ['N'] }, 'N needs a name'],
    [{ ranks: ['A', 'A'] }, 'ranks would be typed as "a"'],
    [{ suits: [{ text: 'coins' }] }, 'a text must be one capital letter'],
    [{ suits: [{ text: 'D', color: 'red' }] }, 'Did you mean "colour"?'],
    [{ suits: [{ text: 'D', colour: 'gold' }] }, 'needs a "colour" of black, red'],
    [{ suits: [{ text: 'D', symbol: '🪙' }] }, 'one narrow character'],
    [{ ranks: [{ text: 'A', copies: 0 }] }, '"copies" from 1 to 20, not 0'],
    [{ odd: [{ text: 'AS', name: 'assassin' }] }, 'cards would be typed as "as"'],
    [{ ranks: range(16).map(String) }, 'may have 60 different cards, not 64'],
    [{ suits: [] }, 'no cards'],
    [{ odd: [{ text: 'WILD', name: 'wild' }] }, 'two or three capital letters'],
    [{ odd: [{ text: '+4', name: 'draw four' }] }, 'with a letter'],
    [{ suits: ['H', { text: 'R', name: 'red', symbol: '♥' }] }, 'suits would be typed as "♥"'],
  ];
  for (const [spec, complaint] of mistakes) {
    it(`names the mistake in ${JSON.stringify(spec)}`, () => {
      expect(() => definePack(spec)).to.throw(complaint);
    });
  }

  it('may have cards taken out, which must be its own', () => {
    const of = definePack(ITALIAN);
    const game = gameOf({ of, decks: 2, without: [of.card('7D')] });
    expect(game.layout.cards({}, 2)).to.have.length(78).and.not.include(of.card('7D'));
    expect(() => gameOf({ without: ['2D'] })).to.throw('"without" must be a list of its cards');
  });

  it('is checked when the game loads, even if an option chooses it', () => {
    expect(() => gameOf(() => ({ ranks: [12, 13, 14] }))).to.throw('cannot include 14');
    const pack = definePack(ITALIAN);
    const game = gameOf(({ french }) => (french ? {} : pack), { french: flag(false, '') });
    expect(() => createMatch(game, { rules: { french: true } })).to.throw('the same definePack()');
    expect(() => createMatch(game, { deck: 'QD' })).to.throw(
      '(A, 2, 3, 4, 5, 6, 7, J, N, K) and then a suit (D, C, S, B)',
    );
  });
});

describe('tricks with such a pack', () => {
  const suits = [...ITALIAN.suits, { text: 'W', name: 'wheels' }];
  const pack = definePack({ suits, ranks: ['2', 'J', { text: 'N', name: 'knight' }, '3', 'A'] });
  const gameWith = (rules) =>
    defineGame(
      defineTable({
        seats: 2,
        pack,
        piles: TRICK_PILES,
        vars: { ...TRICK_VARS, trumps: suitVar() },
      }),
      {
        id: 'own',
        title: 'Own',
        summary: 'Take tricks.',
        instructions: 'Play a card.',
        deal: (t) => {
          t.hands.forEach((hand) => t.deck.deal(hand, 3));
          [t.turn, t.vars.trumps] = [0, pack.suit('wheels')];
        },
        commands: { play: tricks({ afterTrick: (t) => t.award(t.turn, 1), ...rules }) },
        winners: (t) => t.leaders(),
      },
    );
  const deck = 'NB AC 2W 3B JW AD';

  it('follow its suits and its order', () => {
    const game = gameWith({ trumps: (t) => t.vars.trumps, mustBreak: pack.suit('wheels') });
    const match = createMatch(game, { deck });
    expect(() => match.play('2W')).to.throw("You can't lead wheels until they are broken.");
    match.play('NB');
    expect(() => match.play('AD')).to.throw('You must follow suit: batons.');
    expect(match.view(1).named).to.eql({ led: 'batons', best: 'NB', trumps: 'wheels' });
    for (const move of ['3B', 'AD', '2W', 'AC', 'JW']) match.play(move);
    expect(match.view(0).vars.tricksWon).to.eql([1, 2]);
    expect(checkGame(game, { games: 1 }).findings).to.eql([]);
  });

  it('may have a ranking, which must be of that pack', () => {
    const ranking = new Ranking({ pack, topTrumps: [pack.card('NB')] });
    const match = createMatch(gameWith({ ranking: () => ranking }), { deck });
    for (const move of ['NB', '3B']) match.play(move);
    expect(match.view(0).vars.tricksWon).to.eql([1, 0]);
    const french = createMatch(gameWith({ ranking: () => new Ranking() }), { deck });
    expect(() => french.play('NB')).to.throw('new Ranking({ pack })');
  });
});
