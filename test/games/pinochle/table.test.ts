import { expectSnapshot, Table } from '../../ui/screen/tables';

describe('the table of Pinochle at 80x24', () => {
  it('shows the auction, and the sixteen cards of the exchange', () => {
    const table = new Table('pinochle').play('b', 'b 280', 'p', 'b');
    expectSnapshot('pinochle.bidding', table.state());
    table.play('b 300', 'p', 'p', 'trumps spades');
    expectSnapshot('pinochle.exchange', table.play(table.match.legal()[0]).state());
  });
});
