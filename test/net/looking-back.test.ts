import { expect } from 'chai';
import { games } from '../../src/games';
import { SCREEN, join } from '../support/guests';
import { dropAll, hostProcess, serve, until } from '../support/hosts';
import { run } from '../support/run';

const AGAIN = 'play again (y or n)? ';
const THROW = 'or 0 to quit:\n';

async function named(address, name, how = {}) {
  const guest = await join(address, how);
  await guest.see('name?');
  guest.type(name);
  return guest;
}

describe('when a shared game ends', () => {
  let table;
  afterEach(async () => {
    await Promise.all([table?.close(), dropAll()]);
    table = undefined;
  });

  /** Three guests, after one round of Thirty-One in which each has drawn once or knocked. */
  async function afterOneRound(pricer, looks = [{}, {}, {}]) {
    table = await serve(games['thirty-one'], 3, { players: 3, rounds: 1, pricer });
    const names = ['Ada', 'Bob', 'Cy'];
    const people = await Promise.all(
      names.map((name, i) => named(table.guests[i], name, looks[i])),
    );
    for (const each of people) await each.see('(y or n)?').then(() => each.type('n'));
    const { room } = table.party;
    for (const { match } = room; !match.over;) {
      const legal = match.legal();
      room.submit(match.turn, legal.find((move) => move === 'knock') ?? legal[0]);
    }
    await Promise.all(people.map((each) => each.see('again')));
    return { people, room };
  }

  it("a guest's replay shows the hands that the others were dealt", async () => {
    const { people, room } = await afterOneRound(undefined);
    const dealt = room.recorded.dealAgain();
    const told = await people[1].type('replay', AGAIN);
    const [own, ...others] = [1, 0, 2].map((seat) => dealt.view(seat).hand.join(' '));
    expect(told).to.include(`Your hand contains: ${own}`);
    expect(told).to.include(`Ada's hand contains: ${others[0]}`);
    expect(told).to.include(`Cy's hand contains: ${others[1]}`);
  });

  it('the next begins without a guest who is reviewing, and they then take their seat', async () => {
    let reviewed, finish;
    const pricer = ({ played }) =>
      new Promise((resolve) => ([reviewed, finish] = [played, resolve]));
    const { people, room } = await afterOneRound(pricer);
    const [ada, bob, cy] = people;
    cy.type('review');
    await ada.see('Cy is looking back over the game.');
    for (const each of [ada, bob]) each.type('y');
    await cy.see('A bot plays for you until you are done here.');
    const next = table.party.room;
    expect([reviewed.seat, next === room, next.isAway(2)]).to.eql([2, false, true]);
    finish();
    await cy.see('Welcome to Thirty-One');
    await until(() => !next.isAway(2));
  });

  it('a review is stopped when its guest leaves, in line mode and on the full screen', async () => {
    const stops = [];
    const pricer = (review, onPrice, stop) =>
      new Promise((resolve) => (stops.push(stop), stop.addEventListener('abort', resolve)));
    const { people } = await afterOneRound(pricer, [{}, {}, SCREEN]);
    people[1].type('review');
    people[2].input.write('r');
    await until(() => stops.length === 2);
    for (const each of people.slice(1)) each.drop();
    await until(() => stops.every(({ aborted }) => aborted));
  });

  it('the host and a guest each get a review, worked out on a thread', async () => {
    const { host, guests } = await hostProcess('rps --rule throws=1');
    const guest = await named(guests[0], 'Ada');
    await Promise.all([host.see(THROW), guest.see(THROW)]);
    await Promise.all([host.type('1', AGAIN), guest.type('2', AGAIN)]);
    const reviews = await Promise.all(
      [host, guest].map((each) => each.type('review', 'PROSPECTS')),
    );
    for (const told of reviews) expect(told).to.include('Of your 1 decision');
  });

  it('those at one keyboard say whose review it is', () => {
    const call = ['31', '--with', 'Ada', '--rule', 'lives=1', '--deck', 'AS 2C KS 3H 2D 4D 5C'];
    const play = ['n', 'k', 'review', '', 'h', 'd 2C'];
    const { stdout } = run(call, { input: [...play, 'review', 'Bob', 'ada', 'review', '1'] });
    expect(stdout).to.match(
      /until the game is over[^]*Type Player 1 or Ada[^]*Of your 2 decisions[^]*Of your 1 decision,/,
    );
  });
});
