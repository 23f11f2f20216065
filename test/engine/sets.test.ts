import { expect } from 'chai';
import fc from 'fast-check';
import { range } from 'lodash';
import { botOf } from '../../src/bots/bot';
import { Candidates } from '../../src/bots/candidates';
import { FRENCH } from '../../src/cards/pack';
import { SetNumbering, Subsets, subsetsOf } from '../../src/cards/subsets';
import { LiveMatch } from '../../src/engine/match/live-match';
import { resolveSetup } from '../../src/engine/define/setup';
import {
  card,
  cardsCommand,
  compareMoves,
  createBot,
  createMatch,
  defineGame,
  defineTable,
  rankOf,
  sets,
} from '../../src';

/** One seat holds the cards named, and `middle` those after the bar. */
function matchOf(command, cards, pack = {}) {
  const [hand, middle = []] = cards.split('|').map((part) => part.trim().split(' '));
  const table = defineTable({ seats: 2, pack, piles: { middle: 'faceUp', gone: 'faceDown' } });
  const run = (t, set) => {
    for (const each of set) (t.hand.has(each) ? t.hand : t.middle).move(each, t.gone);
    t.nextTurn();
  };
  const deal = (t) => {
    t.deck.deal(t.hands[0], hand.length);
    t.deck.deal(t.middle, middle.length);
    t.deck.deal(t.hands[1], 5);
  };
  const play = cardsCommand({
    help: 'play',
    says: '{You} play{s} {cards} ({n}).',
    run,
    ...command,
  });
  const game = defineGame(table, {
    id: 'sets',
    title: 'Sets',
    summary: '',
    instructions: '',
    deal,
    commands: { play },
  });
  return Object.assign(createMatch(game, { deck: [...hand, ...middle], seed: 1 }), { game });
}

const lastSaid = (match, seat = 0) => match.log(seat).at(-1);

describe('sets of cards', () => {
  const anyCards = fc.array(fc.constantFrom(...FRENCH.cards), { maxLength: 13 });

  it('each have one number, from which they can be had again', () => {
    const numbering = new SetNumbering(FRENCH, 2 ** 45);
    expect(numbering.most).to.equal(13);
    const isKept = (cards) => {
      const number = numbering.numberOf(cards);
      expect(number).to.be.below(2 ** 45);
      expect(numbering.cardsOf(number)).to.eql(FRENCH.sorted(cards, { by: 'rank' }));
    };
    fc.assert(fc.property(anyCards, isKept), { seed: 1, numRuns: 300 });
    for (const n of range(3000)) expect(numbering.numberOf(numbering.cardsOf(n))).to.equal(n);
  });

  it('are counted as they would be listed, with equal cards too', () => {
    const groups = [[1, 1], [2], [3, 3, 3], [4], [5, 5]];
    for (const [min, max] of [
      [0, 9],
      [4, 4],
      [2, 3],
      [9, 20],
      [10, 12],
      [1, 0],
    ]) {
      const counted = new Subsets(groups, { min, max });
      const listed = max < min ? [] : subsetsOf(groups.flat(), { min, max });
      expect(range(counted.count).map((n) => `${counted.nth(n)}`)).to.have.members(
        listed.map(String),
      );
    }
  });

  it('are one move, typed in any order, and written in one', () => {
    for (const text of ['play 7D 3C 4S', '4s 7d 3c', 'play 3c4s7d', 'play 3, 4 and 7']) {
      const match = matchOf({ takes: sets.any(3) }, '7D 3C 4S KH');
      expect(match.legal()).to.include('play 3C 4S 7D').and.have.length(4);
      match.play(text);
      expect(match.view(0).hand).to.eql(['KH']);
      expect(lastSaid(match, 1)).to.equal('The player plays 3C 4S 7D (3).');
      expect(match.observe(1).history.map((move) => move.arguments)).to.eql([
        ['3C', '4S', '7D'].map(card),
      ]);
    }
  });

  it('may be a whole hand', () => {
    const hand = 'AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS';
    const match = matchOf({ takes: sets.any(13) }, hand);
    expect(match.legal()).to.eql([`play ${hand}`]);
    match.play(createBot(match.game, 'random').choose(match.observe(0)));
    expect(lastSaid(match)).to.equal(`You play ${hand} (13).`);
  });

  it('are refused with the reason', () => {
    const allow = (t, choice) => {
      choice.only(
        FRENCH.where((each) => rankOf(each) !== 9),
        '{Card} must stay.',
      );
      choice.where((cards) => rankOf(cards[0]) > 3, '{Cards} are too low.');
    };
    const match = matchOf(
      { takes: sets.ofOneRank({ min: 2, max: 3 }), allow },
      '3C 3D 5C 5D 5H 9C 9D KH',
    );
    const reasons = {
      'play 5C': 'Choose 2 to 3 cards, not 1.',
      'play 5C KH': 'Choose cards of one rank.',
      'play 5C 5S': "You don't hold 5S.",
      'play 5C 5C': 'You named 5C too often.',
      'play 9D 9C': '9C must stay.',
      'play 3 3': '3C 3D are too low.',
      'play 5 5': 'Which cards? Type play 5C 5D, play 5C 5H or play 5D 5H.',
      'play K K': 'You hold only 1 king.',
      'play 5C frog': '"frog" is not a card (such as 10h or qs).',
      play: 'Type play 5C 5D, play 5C 5D 5H, play 5C 5H or play 5D 5H.',
    };
    for (const [text, reason] of Object.entries(reasons))
      expect(() => match.play(text), text).to.throw(reason);
    expect(match.view(0).hand).to.have.length(8);
  });

  it('are one choice if they differ only in what the game ignores', () => {
    const start = () => matchOf({ takes: sets.ofOneRank(), alike: rankOf }, '3C 3D 3H KH');
    expect(start().legal()).to.have.members(['play 3C', 'play 3C 3D', 'play 3C 3D 3H', 'play KH']);
    for (const [text, left] of [
      ['3 3', ['3H', 'KH']],
      ['3d 3h', ['3C', 'KH']],
    ]) {
      const match = start();
      match.play(text);
      expect(match.view(0).hand).to.eql(left);
    }
  });

  it('are not listed when any will do', () => {
    const hand = FRENCH.cards.slice(0, 40).map(FRENCH.text);
    const { game } = matchOf({ takes: sets.any(8) }, hand.join(' '));
    const moves = new LiveMatch(game, resolveSetup(game, { deck: hand })).runner.legal();
    expect(moves.size).to.equal(76_904_685);
    expect(moves.isLegal(moves.at(moves.size - 1))).to.be.true;
    expect(moves.cardsOf(moves.at(12_345_678))).to.have.length(8);
  });

  it('are thinned for a search, with some of every size', () => {
    const hand = FRENCH.cards.slice(0, 40).map(FRENCH.text);
    const { game } = matchOf({ takes: sets.any(1, 8) }, hand.join(' '));
    const match = new LiveMatch(game, resolveSetup(game, { deck: hand }));
    const legal = match.runner.legal();
    const { moves, size } = new Candidates().fill(legal, match.runner.table);
    expect([size, new Set(moves).size]).to.eql([72, 72]);
    expect(new Set(moves.map((move) => legal.cardsOf(move).length)).size).to.equal(8);
    expect(moves.filter((move) => !legal.isLegal(move))).to.be.empty;
    const bot = botOf(game, compareMoves({ budget: 1, depth: 1 }), { seed: 1 });
    expect(match.play(bot.choose(match.observe(0)))).to.have.length(1);
  });

  it('may hold a card twice, of two packs', () => {
    const match = matchOf({ takes: sets.any(2) }, 'QS QS JD', { decks: 2 });
    expect(match.legal()).to.have.members(['play JD QS', 'play QS QS']);
    match.play('q q');
    expect(match.view(0).hand).to.eql(['JD']);
  });

  it('may follow a card, which then need not name its only set', () => {
    const capture = {
      first: { takes: 'card' },
      from: (t) => t.middle,
      takes: sets.addingUp({ total: (_, first) => rankOf(first), min: 0 }),
      allow: (_, choice) => choice.ifAble((cards) => cards.length > 0, '{Card} must capture.'),
      says: '{Card} takes {cards}.',
    };
    const start = () => matchOf(capture, '7D 9C KH | 3C 4S 2D 5H');
    const legal = [
      'play 7D 3C 4S',
      'play 7D 2D 5H',
      'play 9C 2D 3C 4S',
      'play 9C 4S 5H',
      'play KH',
    ];
    expect(start().legal()).to.have.members(legal);
    expect(() => start().play('7d')).to.throw(
      '7D must capture. Type play 7D 2D 5H or play 7D 3C 4S.',
    );
    expect(() => start().play('7d 3c')).to.throw('Choose cards that add up to 7D.');
    const [match, only] = [start(), matchOf(capture, '7D | 3C 4S')];
    match.play('3c 7d 4s');
    only.play('7d');
    expect([match, only].map((each) => lastSaid(each))).to.eql([
      '7D takes 3C 4S.',
      '7D takes 3C 4S.',
    ]);
  });

  it('show only their size to the others, if they are secret', () => {
    const match = matchOf({ takes: sets.any(2), secret: true }, '7D 3C 4S');
    match.play('7d 3c');
    expect(lastSaid(match, 1)).to.equal('The player plays 2 cards (2).');
    const others = matchOf({ takes: sets.any(2), secret: true }, '7D 3C 4S');
    others.play('4s 3c');
    expect(JSON.stringify(others.observe(1))).to.equal(JSON.stringify(match.observe(1)));
  });

  it('may not be larger than a move has room for', () => {
    expect(() => matchOf({ takes: sets.any(1, 14) }, 'AS')).to.throw(
      'at most 13 cards in one move',
    );
  });
});

describe('a choice of shapes', () => {
  it('does not list a shape whose size has been ruled out', () => {
    let listings = 0;
    const lister = () => (listings++, []);
    const takes = sets.either(sets.ofOneRank({ max: 2 }), sets.listed('five', lister, { min: 5 }));
    const allow = (_, choice) => choice.size(2, 2, 'Play two.');
    expect(matchOf({ takes, allow }, '2C 2D 3C 4C 5C').legal()).to.eql(['play 2C 2D']);
    expect(listings).to.equal(0);
  });
});
