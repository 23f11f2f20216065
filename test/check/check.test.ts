import { expect } from 'chai';
import { draw } from '../../src/cli/commands/check';
import * as cardtable from '../../src/index';

const { CardSet, card, checkGame, createMatch, defineGame, defineTable, flag, int } = cardtable;
const { SetupError, rankOf, suitOf, cardText, pipsOf } = cardtable;

const shed = (t, chosen) => {
  t.hand.move(chosen, t.pile);
  t.award(t.turn, rankOf(chosen));
  t.nextTurn();
  if (t.hand.size === 0) t.endRound();
};

/** A sound game in which the seats shed their cards in turn, with any part replaced. */
function gameWith({ table = {}, play = {}, commands = {}, ...rules } = {}) {
  const layout = { seats: [2, 3], piles: { pile: 'faceUp' }, vars: { note: 0 }, ...table };
  return defineGame(defineTable(layout), {
    id: 'planted',
    title: 'Planted',
    summary: 'Shed your cards.',
    instructions: 'Play a card.',
    deal: (t) => t.dealEach(3),
    winners: (t) => (t.reached(40) ? t.leaders() : undefined),
    commands: {
      play: { key: 'd', takes: 'card', help: 'play C', run: shed, ...play },
      ...commands,
    },
    ...rules,
  });
}

/** The play command, with something more done before the card is shed. */
const also = (extra) => ({
  run: (t, chosen) => {
    extra(t, chosen);
    shed(t, chosen);
  },
});
const rival = (t) => t.hands[t.seatAfter(t.turn)];
const idle = { help: 'do nothing', run: () => {} };
const RED = CardSet.where((each) => suitOf(each) === 1 || suitOf(each) === 2);

function replay(game, { options, moves }) {
  const match = createMatch(game, options);
  for (const move of moves) match.play(move);
  return match;
}

function findingsOf(parts, options = {}) {
  return checkGame(gameWith(parts), { games: 2, ...options }).findings;
}

let outside = 0;
const forgetful = {
  deal: (t) => {
    outside = 0;
    t.dealEach(3);
  },
  play: also((t) => (t.vars.note = ++outside)),
};

const twoOfClubsLeads = (find) => ({
  table: { seats: 4 },
  deal: (t) => {
    t.dealEach(13);
    t.turn = find(t, card('2C'));
  },
});

// prettier-ignore
const PLANTED = [
  ['exception', 'in a move', /check\.test\.ts:\d+: Cannot deal 60/, { play: also((t) => t.deck.deal(t.pile, 60)) }],
  ['exception', 'that is no Error', /^oops$/, { play: also(() => { throw 'oops'; }) }],
  ['exception', 'at one seat count', /Cannot deal/, { deal: (t) => t.dealEach(20) }],
  ['exception', 'with one option', /bad rule/, { table: { options: { odd: flag(false, 'Odd.') } }, play: also((t) => { if (t.options.odd) throw new Error('bad rule'); }) }],
  ['exception', 'in the pack', /no pack/, { table: { pack: (_, seats) => { if (seats === 3) throw new Error('no pack'); return {}; } } }],
  ['exception', 'from an undeclared phase', /"scoring" is not declared/, { play: also((t) => (t.phase = 'scoring')) }],
  ['cards', 'lost', /lost: /, { play: also((t) => t.pile.clear()) }],
  ['cards', 'doubled', /doubled: /, { play: also((t, chosen) => t.pile.put(chosen)) }],
  ['cards', 'in a replaced pile', /replaced/, { play: { run: (t) => (t.pile = [...t.hand]) } }],
  ['table', 'an undeclared variable', /"nota"\] is set, but not declared/, { play: also((t) => (t.vars.nota = 1)) }],
  ['table', 'a suit variable that holds a card', /"note"\] is declared as a suit, but holds \d+/, { table: { vars: { note: cardtable.suitVar() } }, play: also((t, chosen) => (t.vars.note = chosen + 4)) }],
  ['table', 'a seat variable past the last seat', /"note"\] is declared as a seat, but holds 3/, { table: { lasting: { note: cardtable.perSeat(cardtable.seatVar()) } }, play: also((t) => (t.lasting.note[1] = 3)) }],
  ['table', 'a variable that is NaN', /"note"\] has gone wrong/, { play: also((t) => (t.vars.note += undefined)) }],
  ['table', 'a stray field', /t\.trumps/, { play: also((t) => (t.trumps = 1)) }],
  ['table', 'points and seat swapped', /scores have gone wrong/, { play: also((t) => t.award(10, t.turn)) }],
  ['table', 'a turn off the table', /turn went to seat/, { play: { run: (t) => t.turn++ }, commands: { wait: idle } }],
  ['table', 'a turn for a seat that sits out', /seat \d, which is not playing/, { play: { run: (t) => (t.sitsOut[t.turn] = true) } }],
  ['table', 'a winner that is no list', /"winners" returned 0/, { winners: () => 0 }],
  ['table', 'a default out of bounds', /starts at 0/, { table: { options: { size: int(0, [1, 5], 'Size.') } } }],
  ['table', 'a simultaneous command of several parts', /several parts/, { play: { count: 2, run: (t, chosen) => t.hand.move(chosen, t.pile) }, simultaneous: { play: (t) => t.endRound() }, winners: undefined }],
  ['stuck', 'no legal move', /Seat \d has no legal move/, { play: { allow: (t, choice) => choice.only(RED, 'Red only.') } }],
  ['stuck', 'no move in any round', /Every round ends in the deal/, { deal: (t) => t.endRound() }],
  ['endless-round', 'no endRound', /Round 1 had not ended/, { play: { run: (t) => t.nextTurn() } }],
  ['endless-game', 'no winner', /had not ended after 2000 rounds/, { winners: () => undefined }],
  ['endless-game', 'a target that can be passed', /had not ended/, { winners: (t) => (t.scores.includes(40) ? t.leaders() : undefined) }],
  ['chance', 'Math.random', /check\.test\.ts:\d+: Math\.random/, { play: also(() => Math.random()) }],
  ['chance', 'the clock', /two different games/, { play: also((t) => (t.vars.note = Number(process.hrtime.bigint()))) }],
  ['outside-state', 'a variable of the module', /copy of the table/, forgetful],
  ['keys', 'used twice', /"play" and "draw" both use "d"/, { commands: { draw: { ...idle, key: 'd' } } }],
  ['keys', 'reserved', /uses "q"/, { play: { key: 'q' } }],
  ['keys', 'a general word', /uses "undo"/, { commands: { undo: idle } }],
  ['keys', 'Enter twice', /both use Enter/, { play: { onEnter: true }, commands: { wait: { ...idle, onEnter: true } } }],
  ['keys', 'an option in capitals', /"handSize" cannot be set/, { table: { options: { handSize: flag(true, 'Big.') } } }],
  ['help', 'for a command', /"play" has no "help"/, { play: { help: undefined } }],
  ['help', 'for an option', /option "odd" has no help/, { table: { options: { odd: flag(false) } } }],
  ['help', 'instructions', /no "instructions"/, { instructions: undefined }],
  ['help', 'instructions that come out empty', /returned no text/, { instructions: () => '' }],
  ['help', 'a summary', /no "summary"/, { summary: ' ' }],
  ['wording', 'a misspelt slot', /"\{crad\}"/, { play: { says: '{You} play{s} {crad}.' } }],
  ['wording', 'a slot of the wrong kind', /says \{suit\}/, { play: { says: '{You} play{s} {suit}.' } }],
  ['wording', 'a missing value', /"undefined"/, { play: also((t) => t.say(`It is ${t.vars.nothing}.`)) }],
  ['wording', 'in the status', /display shows "\{trumps\}"/, { display: { status: () => '{trumps}' } }],
  ['leak', 'through a variable', /through the variable "note"/, { play: also((t) => (t.vars.note = t.deck.top)) }],
  ['leak', 'through narration', /through the narration/, { play: also((t) => t.say(`Next is ${cardText(t.deck.top)}.`)) }],
  ['leak', 'through the scores', /through the scores/, { play: also((t) => t.award(0, rival(t).sum(pipsOf))) }],
  ['leak', 'through turn order in the deal', /deal gives a secret away through the turn order/, twoOfClubsLeads((t, two) => t.hands.findIndex((hand) => hand.has(two)))],
  ['leak', 'of a secret argument', /secret command "bid"/, { commands: { bid: { help: 'bid N', takes: { min: 0, max: 9 }, secret: true, run: (t, n) => (t.vars.note = n) } } }],
  ['allow', 'that changes the table', /"allow" changed the table/, { play: { allow: (t) => t.vars.note++ } }],
  ['allow', 'that reads hidden cards', /"wait" allows or suggests depends on hidden/, { commands: { wait: { ...idle, allow: (t, choice) => choice.require(RED.has(t.deck.top), 'No.') } } }],
  ['allow', 'whose refusal names a hidden card', /refusal of "wait" depends on hidden/, { commands: { wait: { ...idle, allow: (t, choice) => choice.require(false, () => `${cardText(t.deck.top)} is next.`) } } }],
  ['allow', 'with a named amount that reads hidden cards', /"bid" allows or suggests/, { commands: { bid: { ...idle, takes: { min: 0, max: 99 }, named: { sure: (t) => t.deck.top } } } }],
  ['allow', 'of a later argument that reads hidden cards', /"ask" allows or suggests/, { commands: { ask: { ...idle, arguments: [{ takes: 'seat' }, { takes: 'rank', allow: (t, choice) => choice.except(rankOf(t.deck.top), 'No.') }] } } }],
  ['refusal', 'with no reason', /without saying why/, { play: { allow: (t, choice) => choice.ifAble(RED) } }],
  ['refusal', 'that lets the move through', /not on its legal list/, { play: { allow: (t, choice) => choice.ifAble(RED, () => undefined) } }],
  ['display', 'that throws', /check\.test\.ts:\d+: no status/, { display: { status: () => { throw new Error('no status'); } } }],
  ['display', 'that looks at the deck', /hidden pile/, { display: { status: (t) => cardText(t.deck.top) } }],
  ['display', 'that changes the table', /changed the table/, { display: { status: (t) => `${t.vars.note++}` } }],
  ['display', 'that drops a card', /"arrange" lost/, { display: { arrange: (hand) => [[...hand].slice(1)] } }],
  ['display', 'with a dead click', /"draw", which is no command/, { display: { middle: (t) => [{ label: 'Deck', cards: t.deck, click: 'draw' }] } }],
  ['strategy', 'a policy with an illegal move', /illegal move/, { strategy: { easy: (t, moves) => moves.of('play', card('AS')) } }],
  ['strategy', 'a thinker with an illegal move', /illegal move/, { strategy: { hard: { think: () => -5 } } }],
  ['strategy', 'a policy that peeks', /hidden pile/, { strategy: { normal: (t, moves) => moves.of('play', t.deck.top) } }],
  ['strategy', 'a feature that peeks', /hidden pile/, { strategy: { features: { next: (t) => rankOf(t.deck.top) } } }],
  ['strategy', 'a feature that fails on an empty hand', /"mean" gave NaN/, { strategy: { features: { mean: (t) => t.hand.sum(pipsOf) / t.hand.size } } }],
];

// prettier-ignore
const INNOCENT = [
  ['a feature of the hand', { strategy: { features: { pips: (t) => t.hand.sum(pipsOf) } } }],
  ['the plain game', {}],
  ['a leader found with revealHolder', twoOfClubsLeads((t, two) => t.revealHolder(two))],
  ['a card that is revealed', { play: also((t) => { t.deck.reveal(t.deck.top); t.vars.note = t.deck.top; }) }],
  ['a void that is revealed', { play: also((t) => { t.vars.note = Number(rival(t).hasAny(RED)); if (!t.vars.note) rival(t).revealNone(RED); }) }],
  ['a fact that is disclosed', { play: also((t) => (t.vars.note = t.disclose(rival(t).sum(pipsOf)))) }],
  ['a hand told to its holder', { play: also((t) => t.tell(t.turn, 'You hold {n}.', t.hand.sum(pipsOf))) }],
  ['an unseen card named by {card}', { play: also((t) => t.say('{You} burn{s} {card}.', t.turn, t.deck.deal(t.burnt))), table: { piles: { pile: 'faceUp', burnt: 'faceDown' } } }],
  ['hidden hands scored as the round ends', { play: { run: (t) => { t.award(t.turn, rival(t).sum(pipsOf)); t.endRound(); } } }],
  ['chance from t.random', { play: also((t) => (t.vars.note = t.random.below(6))) }],
  ['one key in two phases', { table: { phases: ['play', 'rest'] }, play: { phase: 'play' }, commands: { wait: { ...idle, key: 'd', phase: 'rest' } } }],
  ['a click that types only an argument', { commands: { bid: { ...idle, takes: { min: 1, max: 3 } } }, display: { middle: (t) => [{ label: 'Deck', cards: t.deck, click: '1' }] } }],
  ['a game with no goal', { winners: undefined }],
];

const NEED_MORE_GAMES = [
  'with one option',
  'through turn order in the deal',
  'a target that can be passed',
  'at one seat count',
];

describe('checkGame', () => {
  for (const [kind, how, message, parts] of PLANTED) {
    it(`finds ${kind}: ${how}`, () => {
      const findings = findingsOf(parts, { games: NEED_MORE_GAMES.includes(how) ? 6 : 1 });
      expect([...new Set(findings.map((each) => each.kind))]).to.deep.equal([kind]);
      expect(findings.map((each) => each.message).join('\n')).to.match(message);
      expect(findings[0].advice).to.match(/\w.*\.$/);
    });
  }

  for (const [what, parts] of INNOCENT) {
    it(`passes ${what}`, () => expect(findingsOf(parts)).to.deep.equal([]));
  }

  it('finds a turn that skips whoever cannot follow', () => {
    const run = (t, chosen) => {
      shed(t, chosen);
      if (!t.hand.hasAny(CardSet.suit(suitOf(chosen)))) t.nextTurn();
      if (t.hand.size === 0) t.endRound();
    };
    const [finding] = findingsOf({ play: { run } });
    expect(finding.message).to.match(/"play" gives a secret away through the turn order/);
  });

  it('finds a round that goes on with nothing to choose, although others end', () => {
    const trap = also(
      (t, chosen) => void (rankOf(chosen) === 13 && t.hand.size === 3 && (t.phase = 'trap')),
    );
    const table = { phases: ['play', 'trap'] };
    const parts = {
      table,
      play: { ...trap, phase: 'play' },
      commands: { wait: { ...idle, phase: 'trap' } },
    };
    expect(findingsOf(parts, { games: 6 }).map(({ kind }) => kind)).to.eql(['endless-round']);
  });

  it('accepts a patience that can go round for ever, and says that it was never won', () => {
    const game = gameWith({ table: { seats: 1 }, play: { run: () => {} } });
    const { findings, notes } = checkGame(game, { games: 2 });
    expect(findings).to.eql([]);
    expect(notes.join('\n')).to.match(/go round for ever[^]*No game was ever won/);
  });

  it('plays sensibly to reach an end that chance does not', () => {
    const climb = (t, step) => {
      t.award(0, step === 0 ? 1 : -t.scores[0]);
      if (++t.vars.note === 14) t.endRound();
    };
    const game = gameWith({
      table: { seats: 1 },
      play: { takes: ['up', 'slip', 'fall'], run: climb },
      winners: (t) => {
        if (t.scores[0] === 14) throw new Error('the summit');
        return [];
      },
      strategy: { normal: { think: ({ moves }) => moves.of('play', 0) } },
    });
    expect(checkGame(game, { games: 3 }).findings).to.eql([]);
    expect(checkGame(game, { games: 4 }).findings[0].message).to.match(/the summit/);
  });

  describe('with rules that fail only on a guessed deal', () => {
    const demandQueen = (t) => {
      if (!t.aside.has(card('QS'))) throw new Error('the queen has strayed');
    };
    const queenStaysPut = {
      deal: (t) => {
        t.deck.move(card('QS'), t.aside);
        t.dealEach(3);
      },
      table: { piles: { pile: 'faceUp', aside: 'faceDown' } },
      play: also(demandQueen),
    };

    it('notes it', () => {
      const first = (t, moves) => moves.at(0);
      const strategy = { easy: first, normal: first, hard: first };
      const { findings, notes } = checkGame(gameWith({ ...queenStaysPut, strategy }), { games: 2 });
      expect(findings).to.eql([]);
      expect(notes.join()).to.match(/failed on a guessed deal.*the queen has strayed/);
    });

    it('does not blame a strategy that plays on one', () => {
      const think = ({ imagine, moves }) => (imagine().play(moves.at(0)), moves.at(0));
      const strategy = { easy: { think }, normal: { think }, hard: { think } };
      expect(findingsOf({ ...queenStaysPut, strategy })).to.eql([]);
    });

    it('says so of a strategy that fails in the same way', () => {
      const think = ({ imagine, moves }) => (demandQueen(imagine().table), moves.at(0));
      const strategy = { easy: { think }, normal: { think }, hard: { think } };
      const [finding] = findingsOf({ ...queenStaysPut, strategy });
      expect(finding.message).to.match(/^On a guessed deal.*the queen has strayed/);
    });
  });

  it('interrupts a rule that never returns, and puts Math.random back', () => {
    const { random } = Math;
    const spin = also((t) => {
      while (t.deck.size > 0) t.nextTurn();
    });
    const [finding] = findingsOf({ play: spin }, { patience: 300 });
    const message = 'The "run" of the command "play" never returned.';
    expect(finding).to.include({ kind: 'endless-round', message });
    expect(Math.random).to.equal(random);
  });

  it('gives moves that throw the same exception again', () => {
    const queens = also((t, chosen) => {
      if (t.round > 1 && rankOf(chosen) === 12) throw new Error('a late queen');
    });
    const game = gameWith({ play: queens });
    const { findings } = checkGame(game, { games: 10 });
    expect(findings).to.have.length(1);
    expect(() => replay(game, findings[0].example)).to.throw('a late queen');
  });

  it('gives moves that reach the position with no legal move', () => {
    const game = gameWith({ play: { allow: (t, choice) => choice.only(RED, 'Red only.') } });
    const match = replay(game, checkGame(game, { games: 4 }).findings[0].example);
    expect([match.over, match.legal()]).to.deep.equal([false, []]);
  });

  it('gives moves after which the leak can be seen', () => {
    const game = gameWith({ play: also((t) => (t.vars.note = t.deck.top)) });
    const match = replay(game, checkGame(game, { games: 4 }).findings[0].example);
    expect(match.view(0).vars.note).to.be.above(0);
  });

  it('holds the players and options that it is given', () => {
    const parts = {
      table: { options: { odd: flag(false, 'Odd.') } },
      deal: (t) => t.dealEach(t.options.odd ? 60 : 20),
    };
    expect(findingsOf(parts, { players: 2, rules: { odd: false } })).to.deep.equal([]);
  });

  it('gives the same report for the same seed, and another for another', () => {
    const game = gameWith({ play: { says: '{crad}' } });
    const [a, b, c] = ['x', 'x', 'y'].map((seed) => checkGame(game, { games: 2, seed }));
    expect(a).to.deep.equal(b).and.not.deep.equal(c);
    expect(a.games).to.equal(2);
  });

  it("throws for the caller's own mistakes", () => {
    for (const options of [{ players: 7 }, { rules: { nope: 1 } }, { games: 0 }]) {
      expect(() => checkGame(gameWith(), options)).to.throw(SetupError);
    }
    expect(() => checkGame(undefined)).to.throw(SetupError);
  });
});

describe("the checker's drawings", () => {
  const many = (length, make) => Array.from({ length }, (_, i) => make(i));
  const dealSome = (t) => {
    t.dealEach(3);
    t.deck.deal(t.pile, 3);
  };
  const buried = { takes: 'card', help: 'take C', from: (t) => t.pile, run: (t) => t.endRound() };
  const tall = { label: 'Tower', picture: many(22, (floor) => `floor ${floor}`) };
  // prettier-ignore
  const PLANTED = {
    'a display that cannot fit': [{ display: { middle: () => [tall] } }, /^At 80x24, part of the table is cut off: .*You/],
    'one that fits only with fewer seats': [{ table: { seats: [2, 5] }, display: { beside: (t) => [{ label: 'Hut', picture: many(t.seats > 4 ? 9 : 1, () => '#') }] } }, /cut off/],
    'a card that may be taken from inside a stack': [{ deal: dealSome, commands: { take: buried }, display: { middle: (t) => [{ label: 'Pile', cards: t.pile, style: 'stack' }] } }, /"take" takes what is not on the screen: \w+ and \w+\./],
    'more commands than have buttons': [{ commands: Object.fromEntries(many(30, (i) => [`surrender-${i}`, { help: 'end', run: (t) => t.endRound() }])) }, /no room for every button/],
  };
  for (const [fault, [parts, message]] of Object.entries(PLANTED)) {
    it(`find ${fault}`, () => {
      const findings = findingsOf({ ...parts, winners: () => [] }, { games: 4, draw });
      expect(findings.map(({ kind }) => kind)).to.include('screen');
      expect(findings[0].message).to.match(message);
      expect(findings[0].picture.join()).to.include('Enter a command:');
    });
  }

  it('find a long pile spread by default, when a move takes a card from inside it', () => {
    const deal = (t) => (t.dealEach(1), t.deck.deal(t.pile, 8));
    const take = { ...buried, allow: (t, choice) => choice.except(t.pile.top, 'Not the top.') };
    const parts = { deal, commands: { take }, winners: () => [] };
    expect(findingsOf(parts, { games: 2, draw })).to.eql([]);
  });

  it('find nothing wrong with a plain table', () => {
    expect(findingsOf({}, { draw })).to.eql([]);
  });
});

describe("the checker's timing", () => {
  /** The findings when only `delay` moves the clock. */
  function timed(partsWith) {
    let now = 0;
    const delay = (milliseconds = 200) => void (now += milliseconds);
    return findingsOf(partsWith(delay), { clock: () => now });
  }

  const setsWith = (allow) => ({ takes: cardtable.sets.any(1), help: 'lay', run() {}, allow });
  // prettier-ignore
  const PLANTED = {
    'The "allow" of the command "play"': (delay) => ({ play: { allow: () => delay() } }),
    'The "run" of the command "play"': (delay) => ({ play: also(() => delay()) }),
    'The "allow" of the command "ask"': (delay) => ({ commands: { ask: { ...idle, arguments: [{ takes: 'suit', allow: () => delay() }] } } }),
    'The "allow" of the command "lay"': (delay) => ({ commands: { lay: setsWith((t, choice) => choice.where(() => delay(), 'No.')) } }),
  };
  for (const [rule, parts] of Object.entries(PLANTED)) {
    it(`names ${rule.toLowerCase()} as slow, and nothing else`, () => {
      const found = timed(parts).map(({ kind, message }) => [kind, message]);
      expect(found).to.eql([['slow', `${rule} is slow: 10 of 10 calls took over 50 ms.`]]);
    });
  }

  it('notes a rule that is quick enough to play, but holds the opponents back', () => {
    const notesAt = (milliseconds) => {
      let now = 0;
      const game = gameWith({ play: { allow: () => void (now += milliseconds) } });
      return checkGame(game, { games: 4, clock: () => now }).notes.join();
    };
    expect(notesAt(1)).to.include('The "allow" of the command "play" often takes over');
    expect(notesAt(0.1)).not.to.include('often takes');
  });

  it('puts a stall now and then down to the machine', () => {
    let calls = 0;
    const parts = (delay) => ({ play: { allow: () => delay(++calls % 40 === 0 ? 900 : 0) } });
    expect(timed(parts)).to.eql([]);
    expect(calls).to.be.above(400);
  });
});
