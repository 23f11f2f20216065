import { expect } from 'chai';
import { games } from '../../src';
import { EarlyMove } from '../../src/ui/session/early-move';
import { join } from '../support/guests';
import { dropAll, hostProcess } from '../support/hosts';
import { roomOf } from '../support/rooms';
import { NEAR_31, useTerminals } from './screen/launch';

/** What Ada's move comes to, if she chooses it between these moves and those. */
function chosenAhead(game, options, before, text, after) {
  const { room, clients } = roomOf(game, ['Ada', 'Bob', 'Cy'], options);
  const said = [];
  const early = new EarlyMove({ say: (lines) => said.push(...lines) }, clients[0]);
  const play = (moves) => {
    for (const move of moves.split(', ').filter(Boolean))
      expect(room.submit(room.match.turn, move)).to.equal(undefined);
  };
  play(before);
  if (!early.hold(text)) return 'not held';
  play(after);
  return early.release() ?? said.at(-1);
}

describe('a move chosen before its turn', () => {
  const CHANGED = /was not played. The table has changed/;
  // Cy is first before the flop, and Ada after it.
  // prettier-ignore
  const poker = [
    ['', 'c', 'c', /^c$/],
    ['', 'r 3x', 'f', /^r 3x$/],
    ['', 'c', 'r 50', CHANGED],
    ['', 'all in', 'r 50', CHANGED],
    ['', 'f', 'r 50', /^f$/],
    ['', 'k', 'c', /was not played. You can't check/],
    ['c, c, k, k', 'k/f', 'r 9, c', /^f$/],
    ['c, c, k, k', 'check or fold', 'r 9, c', /^fold$/],
    ['c, c, k, k', 'check-or-fold', 'k, k', CHANGED],
    ['', 'hello', '', /not held/],
    ['c, f', 'c', '', /not held/],
  ];
  for (const [before, text, after, outcome] of poker) {
    it(`in Hold'em: "${text}" between "${before}" and "${after}" gives ${outcome}`, () => {
      expect(chosenAhead(games.holdem, {}, before, text, after)).to.match(outcome);
    });
  }

  it('takes no card that was not there to be seen', () => {
    const deck = 'AS 2C 5C KS 3H 6C 2D 4D 7C QH';
    const ahead = (text, after) =>
      chosenAhead(games['thirty-one'], { deck }, 'h, d 2D', text, after);
    expect(ahead('h', 'p, d 2C, p, d 5C')).to.match(CHANGED);
    expect(ahead('p', 'p, d 2C, p, d 5C')).to.equal('p');
  });

  describe('at a hosted table', () => {
    afterEach(dropAll);

    it('is shown, can be withdrawn, and is played when the turn comes', async () => {
      const { host, guests } = await hostProcess('holdem --players 2 --seed 1');
      const ada = await join(guests[0]);
      await Promise.all([ada.type('Ada', '(y or n)? '), host.see('(y or n)? ')]);
      await Promise.all([ada.type('n', 'Enter a command: '), host.type('n', 'Waiting for Ada.')]);
      await host.type('a', 'Waiting for Ada. Your next move: "a".');
      await host.type('u', '"a" is withdrawn.');
      await host.type('k/f', 'Your next move: "k/f".');
      await ada.type('c', /Host checks.\s+The flop/);
    });
  });

  describe('on a screen', () => {
    const { seated } = useTerminals();

    it('is dropped if it was typed ahead of a raise', async () => {
      const deck = '7C AS 2D AH 9S 8S 3C';
      const args = ['holdem', '--players', '2', '--level', 'easy', '--deck', deck];
      const terminal = await seated([...args, '--pace', 'slow']);
      await terminal.press('r 20\r', 'You raise to 20');
      await terminal.press('c\r', '"c" was not played. The table has changed.');
    });

    it('is not needed to play a hint, which Space does', async () => {
      const terminal = await seated(NEAR_31);
      await terminal.press('t\r', 'Space plays the tip');
      await terminal.press(' ', 'You take a hit.');
    });
  });
});
