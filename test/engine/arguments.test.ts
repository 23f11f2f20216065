import { expect } from 'chai';
import * as cardtable from '../../src/index';
import { legalOffers } from '../../src/room/offers';
import { botPool, hintFor } from '../../src/room/think';
import { keyAndMeaning } from '../../src/ui/screen/prompt/line-prompt';
import { liveMatch, refusal } from '../support/matches';
import { gameOf } from '../support/small-games';

const { CardSet, OMITTED, card, checkGame, createMatch, defineTable, games, namePiles, suitOf } =
  cardtable;

const asking = gameOf(
  { seats: [2, 3, 3], pack: { ranks: [2, 7] }, vars: { asks: 0 } },
  {
    deal: (t) => t.dealEach(2),
    commands: {
      ask: {
        key: 'a',
        says: '{You} ask{s} {seat} for a {rank}.',
        arguments: [
          { takes: 'seat', allow: (t, choice) => choice.except(t.seat, 'Ask somebody else.') },
          {
            takes: 'rank',
            allow: (t, choice) =>
              choice.where((rank) => t.hand.hasAny(CardSet.rank(rank)), 'You hold no {rank}.'),
          },
        ],
        run(t, who, rank) {
          t.award(who, rank);
          t.nextTurn();
          if (++t.vars.asks === 4) t.endRound();
        },
      },
    },
  },
);
const SEVENS_FIRST = ['7C', '2C', '2D', '7D'];

const tableau = defineTable({ seats: 1, piles: { columns: ['faceUp', 3], home: ['faceUp', 2] } });
const piles = namePiles(tableau, { columns: '1', home: ['h'] });
const sliding = gameOf(tableau, {
  deal: (t) => t.deck.deal(t.columns[0], 3),
  commands: {
    move: {
      arguments: [
        {
          takes: piles,
          allow: (t, choice) => choice.where((i) => piles.at(t, i).size > 0, '{Word} is empty.'),
        },
        { takes: piles, allow: (t, choice, from) => choice.except(from, 'It is there already.') },
        {
          takes: { min: 1, max: 13 },
          optional: true,
          suggest: (t, from) => piles.at(t, from).size,
          allow: (t, choice, from) => choice.between(1, piles.at(t, from).size, 'Too many.'),
        },
      ],
      rephrase(t, words) {
        if (words.length !== 1 || !piles.names.includes(words[0])) return words;
        return words[0] === 'h' ? 'Those are home.' : [words[0], 'h'];
      },
      run(t, from, to, count) {
        piles.at(t, from).deal(piles.at(t, to), count);
        if (t.home[0].size === 3) t.endRound();
      },
    },
  },
});

const beating = gameOf(
  { seats: 1, piles: { attacks: 'faceUp' }, options: { attacks: cardtable.int(1, [1, 2], 'N') } },
  {
    deal(t) {
      t.deck.deal(t.attacks, t.options.attacks);
      t.dealEach(2);
    },
    commands: {
      beat: {
        key: 'b',
        says: '{You} beat{s} {card} with {card}.',
        arguments: [
          { takes: 'card', from: (t) => t.attacks },
          {
            takes: 'card',
            allow: (t, choice, attack) => choice.only(CardSet.suit(suitOf(attack)), 'Follow suit.'),
          },
        ],
        run: (t) => t.endRound(),
      },
    },
  },
);

const sizes = (match) => match.view(0).piles.columns.map((column) => column.length);

describe('a command with several arguments', () => {
  it('lists each legal combination as one move, and passes the checker', () => {
    const match = createMatch(asking, { deck: SEVENS_FIRST });
    expect(match.legal()).to.eql(['ask 1 7', 'ask 2 7']);
    expect(checkGame(asking).findings).to.eql([]);
    expect(checkGame(sliding, { games: 4 }).findings).to.eql([]);
  });

  for (const text of ['a wren 7', 'ask Wren for sevens', 'w 7', 'ask 2 7']) {
    it(`reads "${text}"`, () => {
      const match = createMatch(asking, { deck: SEVENS_FIRST });
      match.play(text);
      expect(match.log(2).at(-1)).to.equal('The player asks you for a seven.');
      expect(match.observe(1).history[0]).to.deep.include({ argument: 2, arguments: [2, 7] });
    });
  }

  it('reads a name of several words', () => {
    const match = createMatch(asking, { deck: SEVENS_FIRST, name: 'Mary Ann' });
    match.play('ask 1 7');
    match.play('ask mary ann 2');
    expect(match.scores).to.eql([2, 7, 0]);
  });

  it('needs no seat when only one may be chosen', () => {
    const match = createMatch(asking, { players: 2, deck: ['2C', '7C', '2D'] });
    match.play('2');
    match.play('ask the player 7');
    expect(match.scores).to.eql([7, 2]);
  });

  for (const text of ['b 6h qh', 'beat 6h with qh', 'b qh', 'qh']) {
    it(`reads "${text}" when there is one card to beat, and names both cards`, () => {
      const match = createMatch(beating, { deck: '6H QH 2C' });
      match.play(text);
      expect(match.log(0)).to.include('You beat 6H with QH.');
    });
  }

  it('offers a first argument only if it must be named', () => {
    const [one] = legalOffers(liveMatch(beating, { deck: ['6H', 'QH', '2C'] }));
    expect(one).to.deep.include({ usage: 'b C', cards: [card('QH')] });
    const options = { deck: ['6H', '6S', 'QH', '2C'], rules: { attacks: 2 } };
    const [two] = legalOffers(liveMatch(beating, options));
    expect(two).to.deep.include({ usage: 'b C C', combinations: [['6H', 'QH']] });
    expect(keyAndMeaning(two)).to.eql(['b', 'beat a card, then another']);
    expect(refusal(createMatch(beating, options), 'b 6h')).to.equal(
      'Type b C C, with a card (such as 10h or qs) and another.',
    );
  });

  it('refuses with the reason of the first argument that is wrong', () => {
    const match = createMatch(asking, { deck: SEVENS_FIRST });
    expect(refusal(match, 'a 0 2')).to.equal('Ask somebody else.');
    expect(refusal(match, 'a wren 2')).to.equal('You hold no two.');
    expect(refusal(match, 'a wren')).to.match(/^Type ask P R, with a player's name.* and a rank/);
    expect(refusal(match, 'a wren 7 7')).to.equal(`I didn't expect "7". Type just ask P R.`);
  });

  it('is hinted and offered in words', async () => {
    const match = liveMatch(asking, { deck: SEVENS_FIRST });
    const hint = await hintFor(match, botPool(asking));
    expect(hint.text).to.match(/^Hint: ask (Robin|Wren) 7 \(.+\)\.$/);
    expect(legalOffers(match)[0].combinations).to.eql([
      ['Robin', '7'],
      ['Wren', '7'],
    ]);
  });

  it('gives an optional argument its suggestion, and spells that move one way', () => {
    const match = liveMatch(sliding);
    expect(match.legal().slice(0, 3)).to.eql(['move 1 2 1', 'move 1 2 2', 'move 1 2']);
    const moves = match.runner.legal();
    expect(moves.of('move', 0, 1, 3)).to.equal(moves.of('move', 0, 1));
    expect(moves.argumentOf(moves.of('move', 0, 1), 2)).to.equal(3);
    expect(match.play('1 to 2 3')[0].text).to.equal('move 1 2');
    match.play('2 3 1');
    expect(sizes(match)).to.eql([0, 2, 1]);
  });

  it('takes piles by name, and lets the game rephrase', () => {
    const match = createMatch(sliding);
    expect(refusal(match, '2 1')).to.equal('2 is empty.');
    expect(refusal(match, '1 9')).to.equal('"9" is not a pile (1 to 3 or h).');
    expect(refusal(match, '1 2 4')).to.equal('Too many.');
    expect(refusal(match, 'h')).to.equal('Those are home.');
    match.play('1');
    expect(match.over).to.equal(true);
  });

  it('passes OMITTED for an optional argument with no suggestion', () => {
    const order = {
      arguments: [{ takes: 'suit' }, { takes: ['alone'], optional: true }],
      run: (t, suit, alone) => t.award(0, alone === OMITTED ? suit : 10 * suit),
    };
    const match = createMatch(gameOf({ seats: 1 }, { commands: { order } }));
    expect(match.legal().slice(0, 2)).to.eql(['order clubs', 'order clubs alone']);
    match.play('order s');
    match.play('h alone');
    expect(match.scores).to.eql([23]);
  });

  it('is refused at its declaration if a move cannot hold it', () => {
    const wide = { takes: { min: 0, max: 5000 } };
    const declare = () =>
      gameOf({ seats: 1 }, { commands: { go: { arguments: [wide, wide], run() {} } } });
    expect(declare).to.throw('too many combinations of arguments');
  });
});

describe('an argument', () => {
  it('may be a word that stands for a number', () => {
    const bid = {
      takes: { min: 0, max: 9 },
      named: { nil: () => 0, more: (t) => t.scores[0] + 5 },
      run: (t, n) => t.award(0, n),
    };
    const match = createMatch(gameOf({ seats: 1 }, { commands: { bid } }));
    for (const text of ['nil', 'bid more']) match.play(text);
    expect(match.scores).to.eql([5]);
    expect(refusal(match, 'more')).to.equal('Choose a number from 0 to 9.');
    expect(refusal(match, 'bid x')).to.equal('"x" is not a whole number, nil or more.');
  });

  it('may be a card from any of several piles', () => {
    const take = {
      takes: 'card',
      from: (t) => t.row,
      run: (t, taken) => t.row.find((pile) => pile.has(taken)).move(taken, t.hand),
    };
    const deal = (t) => t.row.forEach((pile) => t.deck.deal(pile));
    const game = gameOf({ seats: 1, piles: { row: ['faceUp', 2] } }, { deal, commands: { take } });
    const match = liveMatch(game, { deck: ['KS', '2C'] });
    expect([...match.runner.legal().cards('take')]).to.eql([card('2C'), card('KS')]);
    match.play('take k');
    expect(refusal(match, 'take ks')).to.equal('KS is not there to choose.');
  });

  it('may be a card that is spelled out', () => {
    const match = createMatch(games.hearts, { deck: 'QH 2D 3D 4D KH 5D 6D 7D 2C'.split(' ') });
    match.play('g queen of hearts, King of Hearts and 2c');
    expect(match.view(0).piles.passed[0]).to.have.members(['QH', 'KH', '2C']);
  });
});
