import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'chai';
import { games } from '../../src/games';
import { ScreenPlayer, hasSave, seatGuests } from '../support/gestures';
import { SCREEN } from '../support/guests';
import { savedIn, serve, until } from '../support/hosts';
import { KEYS } from '../support/terminal';
import { useTerminals } from './screen/launch';

const WORDS = 'hand table last score seen sort help log instructions'.split(' ');

/** What people chose to do, as the save has it. */
const chosen = ({ records }) =>
  records.flatMap(({ event, decision, moves }) => event ?? (decision ? moves : []));

describe('input that nobody meant, alone', () => {
  const { launch, seated } = useTerminals();
  const chosenAt = async (terminal) => {
    await ScreenPlayer.at(terminal).settle();
    return hasSave(terminal.home) ? chosen(savedIn(terminal.home)) : [];
  };

  for (const pace of ['instant', 'fast']) {
    it(`plays one card for a double click, at ${pace} pace`, async () => {
      const terminal = await seated(['spades', '--seed', '1', '--pace', pace]);
      await terminal.press('b 3\r', /d play a card[^]*Enter a command/);
      const [move] = savedIn(terminal.home).match.legal();
      const card = move.slice(5, -1) + '♣♦♥♠'['CDHS'.indexOf(move.at(-1))];
      await ScreenPlayer.at(terminal).doubleClick(terminal.find(card), 80);
      await terminal.waitFor('Last trick');
      expect(await chosenAt(terminal)).to.eql(['bid 3', move]);
    });
  }

  it('picks no card for an arrow and Enter that came before the turn did', async () => {
    const terminal = await seated(['spades', '--seed', '1']);
    await terminal.press(`b 3\r${KEYS.right}\r`, /d play a card[^]*Enter a command/);
    expect(await chosenAt(terminal)).to.eql(['bid 3']);
  });

  for (const [keys, gap] of [
    [['no\r'], 0],
    [[...'No\r'], 150],
    [['n', 'o', ' thanks', '\r'], 20],
    [['\x1b[200~no\n\x1b[201~', '\r'], 20],
  ] as const) {
    it(`takes ${JSON.stringify(keys)} for one answer`, async () => {
      const terminal = launch(['euchre', '--seed', '1', '--pace', 'instant']);
      await terminal.waitFor('(y or n)?');
      for (const key of keys) await sleep(gap, terminal.type(key));
      await terminal.waitFor('Enter a command:');
      expect(await chosenAt(terminal)).to.eql([]);
      expect(terminal.text).not.to.include('thanks');
      terminal.type('o\r');
      expect(await chosenAt(terminal)).to.eql(['order']);
    });
  }

  it('shows the score in Klondike, and peeks only for s and Enter', async () => {
    const terminal = await seated(['klondike', '--seed', '4']);
    await terminal.press('s', /command: s$/);
    await terminal.press('core\r', '0 cards home');
    expect(await chosenAt(terminal)).to.eql([]);
    terminal.type('s\r');
    expect(await chosenAt(terminal)).to.eql(['peek']);
  });

  for (const id of ['klondike', 'freecell', 'spider']) {
    it(`takes each word whole in ${id}, though its letters are keys`, async () => {
      const terminal = await seated([id, '--seed', '4']);
      for (const word of WORDS) {
        terminal.type(`${word}\r`);
        expect(await chosenAt(terminal), word).to.eql([]);
        expect(terminal.text, word).not.to.match(/Unknown|You cannot/);
      }
      terminal.type('peek\rhint\r');
      expect(await chosenAt(terminal)).to.eql(id === 'freecell' ? ['hint'] : ['peek', 'hint']);
    });
  }

  it('takes other words whole at a y-or-n question, and on a page', async () => {
    const terminal = launch(['klondike', '--seed', '4']);
    await terminal.waitFor('(y or n)?');
    await terminal.press('sure\r', 'Please type y or n.');
    terminal.type('go\r');
    await ScreenPlayer.at(terminal).settle();
    expect(terminal.text).not.to.include('The guide is on');
    await terminal.press('yes\r', 'page 1 of');
    await terminal.press('next\r', 'page 2 of');
    await terminal.press('quit\r', 'Enter a command:');
    expect(await chosenAt(terminal)).to.eql([]);
    expect(terminal.text).not.to.include('take back');
  });

  it('asks before Space plays a hint to concede', async () => {
    const terminal = await seated(['freecell', '--rule', 'deal=11982']);
    await terminal.press('t', 'the game cannot be won');
    await terminal.press(' ', 'Give this game up (y or n)?');
    await terminal.press('  ', 'Give this game up (y or n)?');
    expect(await chosenAt(terminal)).not.to.include('concede');
    await terminal.press('y', 'play again');
  });
});

describe('input that nobody meant, at a shared table', () => {
  const PLAIN = { ...SCREEN, command: 'plain' };
  const WAYS = { 'on the full screen': SCREEN, 'in line mode': PLAIN, 'with no terminal': {} };
  let table;
  afterEach(() => table.close());

  /** Ada has passed, and it is Bob's turn. */
  async function euchre(how) {
    table = await serve(games.euchre, 3);
    const players = await seatGuests(table.guests, [{}, how, {}]);
    for (const player of players) {
      await player.see(/instructions \(y or n\)/);
      player.type('n\r');
      await player.settle();
    }
    const [ada, bob, cy] = players;
    ada.type('pass\r');
    await bob.see(/Enter a command/);
    return { ada, bob, cy, recorded: table.party.room.recorded };
  }

  for (const [way, how] of Object.entries(WAYS)) {
    for (const [before, after] of [
      ['', 'n\r'],
      ['n', '\r'],
      ['n', 'o\r'],
    ]) {
      const split = JSON.stringify([before, after]);
      it(`withdraws an answer typed as ${split} with its question, ${way}`, async () => {
        const { ada, bob, cy, recorded } = await euchre(how);
        ada.type('u\r');
        await Promise.all([bob, cy].map((player) => player.see(/Do you agree/)));
        bob.type(before);
        if (before && how === SCREEN) await bob.see(/\? n/);
        cy.type('n\r');
        await bob.see(/Cy does not agree/);
        bob.type(after);
        await bob.see(/The question changed/);
        await bob.settle();
        expect(chosen(recorded)).to.eql(['pass']);
        bob.type('pass\r');
        await until(() => chosen(recorded).length === 2);
      });
    }
  }

  it('takes "say no way" for a message, and consent only with Enter', async () => {
    const { ada, bob, cy, recorded } = await euchre(SCREEN);
    ada.type('resign\r');
    await Promise.all([bob, cy].map((player) => player.see(/Do you agree/)));
    cy.type('y\r');
    bob.type('say no way\r');
    await ada.see(/Bob says: no way/);
    bob.type('y');
    await bob.settle();
    expect(recorded.finished).to.equal(false);
    bob.type('yes\r');
    await until(() => recorded.finished);
  });

  it('lets a message outlast a request, but not the end of a move agree to one', async () => {
    const { ada, bob, cy, recorded } = await euchre(SCREEN);
    bob.type('pla');
    await bob.see(/command: pla/);
    ada.type('resign\r');
    await Promise.all([bob, cy].map((player) => player.see(/Do you agree/)));
    bob.type('y\rsa');
    await bob.see(/\? sa/);
    cy.type('n\r');
    await bob.see(/Cy does not agree/);
    bob.type('y well\r');
    await ada.see(/Bob says: well/);
    expect(chosen(recorded)).to.eql(['pass']);
  });

  it('keeps a throw for the next round, while another is still between rounds', async () => {
    table = await serve(games['rock-scissors-paper'], 2);
    const [ada, bob] = await seatGuests(table.guests, [{}, {}]);
    await Promise.all([ada, bob].map((player) => player.see(/to quit:/)));
    const { recorded } = table.party.room;
    bob.type('1\ri\r');
    await bob.see(/quit instructions/);
    ada.type('3\r');
    await ada.see(/Paper wraps Rock[^]*Waiting for Bob/);
    ada.type('2\r');
    await ada.settle();
    bob.type('q\r3\r');
    await ada.see(/Scissors cuts paper/);
    expect(recorded.steps).to.have.length(4);
  });
});
