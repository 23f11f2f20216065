import { expect } from 'chai';
import { legalOffers } from '../../../src/room/offers';
import { AuditedGrid, Table, drawWhole } from '../../ui/screen/tables';

const BEST_HAND = '5C 4C 5D 4D 5S 6H JH 6S AC 2D 3S 9C 5H';

function afterDiscards(scores = [0, 0], options = {}) {
  const table = new Table('cribbage', { deck: BEST_HAND, ...options });
  scores.forEach((points, seat) => table.match.runner.table.award(seat, points));
  return table.play('AC 3S', '2D 9C');
}

const lanes = (table, ...size) =>
  drawWhole(table.state(), new AuditedGrid(...size))
    .match(/(?<=(?:Robin|You) +)[:·●○][:·●○ ]*[:·●○]/g)
    .map((lane) => lane.replaceAll(' ', ''));

describe("Cribbage's table", () => {
  it('has two cards chosen together for the crib', () => {
    const [offer] = legalOffers(new Table('cribbage').match);
    expect([offer.count, offer.cards.length, offer.combinations]).to.eql([2, 6, undefined]);
  });

  it('shows the count and whose crib it is', () => {
    const screen = drawWhole(afterDiscards().play('JH', '4C').state());
    expect(screen).to.include('The count is 14.').and.include("Robin's crib");
  });

  it('has two holes to a column at 80x24, with the back peg where the last points began', () => {
    const [theirs, own] = lanes(afterDiscards([120, 10]).play('5C', '4C', 'JH', '4D'), 80, 24);
    expect([own.length, own.indexOf('●'), theirs.indexOf('●')]).to.eql([61, 59, 4]);
    const [scored] = lanes(afterDiscards([0, 10]).play('5C', '4C', '5D', '6H'), 80, 24);
    expect([scored.indexOf('○'), scored.indexOf('●')]).to.eql([4, 6]);
  });

  it('has a hole for each point on a large screen, or in a short game', () => {
    const streets = lanes(afterDiscards([61, 60]), 140, 45);
    expect(streets.map((street) => street.indexOf('●'))).to.eql([59, -1, -1, 0]);
    expect(
      lanes(afterDiscards([7, 0], { rules: { target: 61 } }), 80, 24)[1].indexOf('●'),
    ).to.equal(6);
  });

  it('keeps a skunk and the whole show in view beside the result', () => {
    const table = afterDiscards([95, 10]).playUntil();
    const notices = ['You win!', 'The same cards again:', 'cardtable'].map((text) => ({
      text,
      tone: 'plain',
    }));
    expect(drawWhole(table.state({ notices }))).to.include('That is a double skunk!');
  });

  it('lays out a hand of 29 beside one of 24, at 80x24', () => {
    const screen = drawWhole(afterDiscards().playUntil().state());
    expect(screen).to.include('Your hand · 29 points').and.include("Robin's hand · 24 points");
    expect(screen).to.match(/Four +5♣ 5♦ 5♥ 5♠ +12/);
  });
});
