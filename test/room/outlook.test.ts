import { expect } from 'chai';
import { defineGame, defineTable, games } from '../../src';
import { roomOf } from '../support/rooms';

/** Three steps win, unless the player has ever strayed. `solve` may be made to lie. */
function walk({ hides = false, solve = undefined } = {}) {
  const table = defineTable({
    seats: 1,
    pack: { decks: Number(hides) },
    vars: { steps: 0, strayed: false },
  });
  const honest = ({ table: { vars } }, step) =>
    vars.strayed ? 'cannot be won' : [step, step, step];
  return defineGame(table, {
    id: 'walk',
    title: 'Walk',
    deal() {},
    commands: {
      step: { help: 'step', run: (t) => ++t.vars.steps === 3 && t.endRound() },
      stray: { help: 'stray', run: (t) => (t.vars.strayed = true) },
    },
    winners: (t) => (t.vars.strayed ? [] : [0]),
    patience: { progress: (t) => t.vars.steps },
    strategy: { solve: (world) => (solve ?? honest)(world, world.legal().of('step')) },
  });
}

function after(game, moves) {
  const { room, clients } = roomOf(game, ['Ada']);
  for (const move of moves) clients[0].submit(move);
  return { room, client: clients[0] };
}

describe("a patience's outlook", () => {
  it('passes on what the solver finds, and with no card hidden that is no help', async () => {
    const { room, client } = after(walk(), ['step']);
    expect(await client.outlook.ask()).to.equal('can be won');
    client.submit('stray');
    expect(await client.prospect()).to.equal('cannot be won');
    expect(room.recorded.assisted).to.equal(false);
  });

  it('counts asking as a peek while a card is face down', async () => {
    const { room, client } = after(walk({ hides: true }), []);
    expect(client.outlook.isOpen).to.equal(false);
    await client.outlook.ask();
    expect(room.recorded.assisted).to.equal(true);
  });

  it('believes no win that the rules do not confirm', async () => {
    for (const solve of [(_, step) => [step], (_, step) => [step, 99, step, step]]) {
      expect(await after(walk({ solve }), []).client.outlook.ask()).to.equal('no win found');
    }
  });

  it('does not search a position that the player has left', async () => {
    const { client } = after(walk(), []);
    const left = client.prospect();
    client.submit('step');
    expect([await left, await client.prospect()]).to.eql([undefined, 'can be won']);
  });

  it('finds the last position that could be won, and goes back to it', async () => {
    const { room, client } = after(walk(), ['step', 'stray', 'stray', 'step', 'stray']);
    const moves = await client.outlook.movesSinceWinnable();
    client.takeBack(moves);
    expect([moves, room.match.view(0).vars]).to.eql([4, { steps: 1, strayed: false }]);
  });

  it('finds none in a deal that was lost from the start', async () => {
    const { client } = after(walk({ solve: () => 'cannot be won' }), ['step']);
    expect(await client.outlook.movesSinceWinnable()).to.equal(undefined);
  });
});

describe('a hint to concede', () => {
  const givingUp = (game, more = {}) => {
    const hard = (_, moves) => moves.of('concede');
    const strategy = { ...game.definition.strategy, hard, ...more };
    return { ...game, definition: { ...game.definition, strategy } };
  };

  for (const id of ['freecell', 'klondike', 'spider']) {
    it(`is not given in ${id} merely because the bot gives up`, async () => {
      const { room, clients } = roomOf(givingUp(games[id]), ['Ada']);
      expect(await clients[0].hint()).to.include('no way forward was found');
      expect(room.hintGiven(0)).to.equal(undefined);
    });
  }

  it('is not given on the strength of a card that is face down', async () => {
    const game = givingUp(games.klondike, { solve: () => 'cannot be won' });
    const { clients } = roomOf(game, ['Ada']);
    expect(await clients[0].hint()).to.include('no way forward was found');
  });

  it('is given once the game is proved lost', async () => {
    const { clients } = roomOf(games.freecell, ['Ada'], { rules: { deal: 11982 } });
    const text = 'Hint: concede (the game cannot be won).';
    expect(await clients[0].hint()).to.include({ text });
  });
});
