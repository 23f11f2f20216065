import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { createBot, createMatch, games } from '../../../src';
import { CLI, run, scratch } from '../../support/run';

/** You hold AC 5D 9H and KC is up. The easy dealer holds 4S 9S 2C, and would take a spade. */
const DEAL = ['--seed', '1', '--level', 'easy', '--deck', 'AC 4S 5D 9S 9H 2C KC QC'];
const PAGER = 'Type p for previous page, n for next page, q to quit instructions:';

function thirtyOne(input, flags = DEAL) {
  const { status, stdout, stderr } = run(flags, { input });
  expect([status, stderr]).to.deep.equal([0, '']);
  return stdout;
}

/** Each of these is a whole line of the output, in this order. */
function expectLines(output, wanted) {
  const lines = output.split('\n');
  wanted.reduce((from, line) => {
    const at = lines.indexOf(line, from);
    expect(at, `"${line}" after line ${from} of:\n${output}`).to.be.at.least(0);
    return at + 1;
  }, 0);
}

describe('line mode', () => {
  it('holds the fixed conversation', () => {
    const deck = 'AC 2C 5D 3D 9H 4H KC QC';
    const flags = ['--level', 'easy', '--rule', 'lives=1', '--deck', deck];
    expectLines(thirtyOne(['y', 'q', '?', 'h', 'd 5D', 's', 'p', 'd 9H', 'n'], flags), [
      '-- Welcome to Thirty-One --',
      'Would you like to see instructions (y or n)? y',
      `${PAGER} q`,
      'Shuffling.',
      'Beginning play.',
      'Your hand contains: AC 5D 9H',
      'Enter a command: ?',
      '    Command     Meaning',
      '    ===========================================',
      '       h        hit me with another card (the face-up one)',
      '       p        pick a card from the top of the deck',
      '      d C       discard card C from my hand',
      "       s        show dealer's hand",
      '       i        display full instructions',
      '       ?        display short help',
      '       q        quit the game',
      'Enter a command: h',
      'Your hand contains: AC KC 5D 9H',
      'Enter a command: d 5D',
      'Your hand contains: AC KC 9H',
      'The dealer takes a hit.',
      'The dealer discards 2C',
      'Enter a command: s',
      "The dealer's hand contains: 3D 5D 4H",
      'Congratulations, you win!',
      'Would you like to play again (y or n)? n',
    ]);
  });

  it('tells what the screen would show', () => {
    expectLines(thirtyOne(['n']), [
      '  (11 in clubs)',
      'Deck: 45 cards. Discard: KC (1 card).',
      'You: 3 lives. The dealer: 3 lives, 3 cards.',
      'You can: h hit, p pick, k knock, ? help',
    ]);
  });

  it('pages the instructions 20 lines at a time, and stays put at each end', () => {
    const all = run(['rules', 'thirty-one']).stdout.split('\n').slice(2, -1);
    const pages = Math.ceil(all.length / 20);
    const output = thirtyOne(['y', 'p', ...Array(pages).fill('n'), 'p', 'x', 'q']);
    const page = (n) =>
      `\n\n${all.slice(20 * n - 20, 20 * n).join('\n')}\n\n(page ${n} of ${pages})`;
    for (let n = 1; n <= pages; n++) expect(output).to.include(page(n));
    expectLines(output, [
      'This is the first page.',
      `(page ${pages} of ${pages})`,
      'This is the last page.',
      `(page ${pages - 1} of ${pages})`,
      'Please type p, n or q.',
      'Beginning play.',
    ]);
  });

  it('obeys the general commands at every prompt', () => {
    expectLines(thirtyOne(['s', 'maybe', 'i', 'peek', 'q', 'quit', 'n']), [
      "The dealer's hand contains: 4S 9S 2C",
      'Please type y or n.',
      `${PAGER} peek`,
      "The dealer's hand contains: 4S 9S 2C",
      'Would you like to see instructions (y or n)? quit',
      'Thanks for playing!',
    ]);
  });

  it("takes a question's own answers first", () => {
    const output = run(['crazy-eights', '--deck', '8H'], { input: ['n', '8h', 's'] }).stdout;
    expect(output).to.include('You name spades.').and.not.include("dealer's hand contains");
  });

  it('gives the same cards and replies after an undo, a redo and a restart', () => {
    const turn = ['p', 'd 5D'];
    const input = ['n', 'u', ...turn, 'u', 'd 5D', 'u', 'redo', 'restart', ...turn, 'l'];
    const output = thirtyOne(input);
    const replies = [...output.matchAll(/command: d 5D\n([^]*?)\nEnter a/g)].map(
      ([, text]) => text,
    );
    expect(replies).to.have.length(3);
    expect(new Set(replies).size).to.equal(1);
    expectLines(output, ['There is no move to take back.', 'Your move is made again.']);
    expect(output.split('command: l\n')[1].match(/You pick QC/g)).to.have.length(1);
  });

  it('hints a whole command, with a reason, and the same after a peek', () => {
    const hints = thirtyOne(['n', 'h', 's', 't']).match(/^Hint: .*/gm);
    expect(hints).to.deep.equal(thirtyOne(['n', 'h', 't']).match(/^Hint: .*/gm));
    expect(hints[0]).to.match(/^Hint: discard (5D|9H) \(keeps 21 in clubs.*\)\.$/);
    const pass = run(['hearts', '--seed', '1'], { input: ['n', 't'] }).stdout;
    expect(pass).to.match(/^Hint: give( \w+){3}( \(.*\))?\.$/m);
  });

  it('makes a move that needs no decision, and says so', () => {
    const flags = ['hearts', '--rule', 'pass=hold', '--deck', '2C'];
    expectLines(run(flags, { input: ['n'] }).stdout, ['Your only move is: play 2C.']);
  });

  it('calls a seat by its name in a move that needs no decision', () => {
    const deck = '7C 7H 7D 7S 2C 2H 2D 2S 3C 3H 3D 3S 4C 4H';
    const flags = ['go-fish', '--players', '2', '--deck', deck];
    const { stdout } = run(flags, { input: ['n', '7', '2', '3'] });
    expect(stdout).to.match(/^Your only move is: ask [A-Z][\w ]+ 4\.$/m);
  });

  it('gives a capital to a spelled card that opens a sentence', () => {
    const { stdout } = run(['euchre', '--spell', '--seed', '3'], { input: ['n', 'pass'] });
    expect(stdout).to.include('East turns up jack of diamonds.');
    expect(stdout).to.include('Jack of diamonds is turned down.');
  });

  it('lets a player who is out skip to the result, or watch', () => {
    const flags = ['--players', '4', '--rule', 'lives=1', '--level', 'easy', '--seed', '3'];
    const deal = [...flags, '--deck', '2C AS AH AD 3D KS KH KD 2H 5C 6C 7C 2S'];
    const [skipped, watched] = ['n', 'y'].map((answer) => thirtyOne(['n', 'k', answer], deal));
    const winner = /^\w+ wins\. Better luck next time!$/m;
    expect(skipped).to.include('You are out. Watch the rest of the game (y or n)? n');
    expect(skipped.match(winner)[0]).to.equal(watched.match(winner)[0]);
    expect(skipped.length).to.be.below(watched.length);
  });

  it('ends a resigned game with the command that deals it again, and offers another', () => {
    const output = thirtyOne(['n', 'resign', 'y'], ['--players', '3', '--rule', 'trips=30']);
    const [, again] = /^The same cards again: cardtable (.*)$/m.exec(output);
    const hands = (text) => text.match(/^Your hand contains: .*/gm);
    expectLines(output, [
      'You resigned.',
      'Would you like to play again (y or n)? y',
      'Shuffling.',
    ]);
    expect(again).to.match(/^thirty-one --seed \w+ --players 3 --rule trips=30$/);
    expect(hands(thirtyOne(['n'], again.split(' ')))[0]).to.equal(hands(output)[0]);
  });

  it('takes back the end of a game, and plays on', () => {
    const output = thirtyOne(['n', 'h', 'resign', 'u', 'd 5D']);
    expectLines(output, ['You resigned.', 'Your last move is taken back.', 'You discard 5D']);
  });

  it('carries on a saved game if its command is repeated, and starts afresh for another seed', () => {
    const save = ['--save', join(scratch(), 'game.jsonl')];
    thirtyOne(['n', 'h'], [...DEAL, ...save]);
    expectLines(thirtyOne([], [...DEAL, ...save]), ['Your hand contains: AC KC 5D 9H']);
    const { stdout, stderr } = run(['--seed', '2', ...save]);
    expect(stdout).to.include('Would you like to see instructions');
    expect(stderr).to.include('is now in');
  });

  it('spells cards out for a screen reader', () => {
    expectLines(thirtyOne(['n'], [...DEAL, '--spell']), [
      'Your hand contains: ace of clubs, five of diamonds, nine of hearts',
    ]);
  });

  it('shows a name as text', () => {
    expect(thirtyOne(['n'], ['--name', '{red-fg}\u001b[2JAl{you}', ...DEAL])).to.include(
      '{red-fg}[2JAl{you}: 3 lives.',
    );
  });

  it('keeps the words of a name apart at a tab or a line break', () => {
    expect(thirtyOne(['n'], ['--name', 'Al\tB\r\nCy', ...DEAL])).to.include('Al B Cy: 3 lives.');
  });

  it('refuses a 1 MB line, and reads on', () => {
    const output = thirtyOne(['n', 'h'.repeat(2 ** 20), 'h']);
    expectLines(output, ['That line is too long.', 'You take a hit.']);
    expect(output.length).to.be.below(3000);
  });

  it('reads input with a byte-order mark, CRLF and no last newline, and keeps no files', () => {
    const cwd = scratch();
    const { status, stdout } = run(DEAL, { input: '\ufeffn\r\nh\r\nd 5d', cwd });
    expectLines(stdout, ['You take a hit.', 'You discard 5D', 'Thanks for playing!']);
    expect([status, existsSync(join(cwd, 'home'))]).to.deep.equal([0, false]);
  });

  it('stops quietly when its reader does', () => {
    const script = `yes 1 | "${process.execPath}" "${CLI}" rps 2>errors | head -1; cat errors`;
    const options = { cwd: scratch(), env: { ...process.env, CARDTABLE_HOME: scratch() } };
    expect(String(execFileSync('sh', ['-c', script], { ...options, timeout: 20_000 }))).to.equal(
      'Welcome to the Rock Scissors Paper Game!\n',
    );
  });
});

describe('Rock-Scissors-Paper in line mode', () => {
  const PROMPT = 'Enter in 1 for Rock, 2 for Scissors, 3 for Paper, or 0 to quit:';
  const OUTCOMES = {
    rock: {
      rock: 'Tie Game!!',
      scissors: 'You win!  Rock beats Scissors!',
      paper: 'You lose! Paper wraps Rock!',
    },
    scissors: {
      rock: 'You lose!  Rock beats Scissors!',
      scissors: 'Tie Game!!',
      paper: 'You win! Scissors cuts paper!',
    },
    paper: {
      rock: 'You win! Paper wraps Rock!',
      scissors: 'You lose! Scissors cuts paper!',
      paper: 'Tie Game!!',
    },
  };

  it('prints exactly its dialogue, for all nine outcomes', () => {
    const game = games['rock-scissors-paper'];
    const match = createMatch(game, { seed: 1 });
    const dealer = createBot(game, 'random', { seed: '1 seat 1' });
    const typed = Array(6).fill(['1', '2', '3', 'r', 's', 'p', 'rock', 'SCISSORS', 'paper']).flat();
    const met = new Set();
    const turns = typed.map((text, n) => {
      const [mine, theirs] = [Object.keys(OUTCOMES)[n % 3], dealer.choose(match.observe(1))];
      [theirs, mine].forEach((move) => match.play(move));
      met.add(mine + theirs);
      return `${PROMPT}\n${text}\n${OUTCOMES[mine][theirs]}\n`;
    });
    expect(met.size).to.equal(9);
    expect(run(['rsp', '--seed', '1'], { input: [...typed, '4', '0'] }).stdout).to.equal(
      [
        'Welcome to the Rock Scissors Paper Game!\n',
        ...turns,
        `${PROMPT}\n4\nInvalid Entry, try again!\n`,
        `${PROMPT}\n0\nThanks for playing! Bye!\n`,
      ].join('\n'),
    );
  });

  it('shows the throw that the dealer then makes', () => {
    const { stdout } = run(['rps'], { input: ['peek', 'rock'] });
    expect(stdout).to.include(OUTCOMES.rock[/The dealer chose (\w+)\./.exec(stdout)[1]]);
  });
});

describe('a replay in line mode', () => {
  it('prints the transcript of a save', () => {
    const cwd = scratch();
    run([...DEAL, '--rule', 'lives=1', '--save', 'game.jsonl'], {
      cwd,
      input: ['n', 'h', '9h', 'u', '5d', 'p', '9h'],
    });
    const { status, stdout } = run(['replay', 'game.jsonl'], { cwd });
    expectLines(stdout, ['Your hand contains: AC 5D 9H', 'You take a hit.', 'You discard 5D']);
    expect([status, stdout.match(/You take a hit/g).length]).to.deep.equal([0, 1]);
  });
});

describe('rounds that run on, in line mode', () => {
  it('gives the score once between them', () => {
    const deal = ['blackjack', '--seed', '1', '--deck', '10C 10D 9C 10H'];
    const { stdout } = run(deal, { input: 'n\nb 5\nk\n' });
    expect(stdout.match(/^You: 95 chips\.$/gm)).to.have.length(1);
  });
});
