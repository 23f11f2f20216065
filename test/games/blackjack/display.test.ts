import { expect } from 'chai';
import { NO_CARD, card } from '../../../src';
import { played } from '../../support/blackjack';

const captions = (match) =>
  match.scene(0).seats[0].beside.map(({ label, note, active }) => [label, note, active]);

describe("Blackjack's table", () => {
  it('keeps the hole card down, unless the player peeks', () => {
    const match = played('10C 6D 8C AS', 'b 10');
    const groups = (hole) => [[card('6D'), hole]];
    expect(match.scene(0).house).to.deep.include({ groups: groups(NO_CARD), note: 'showing 6' });
    expect(match.scene(0, true).house).to.deep.include({
      groups: groups(card('AS')),
      note: 'soft 17',
    });
  });

  it("shows each hand's total and bet, and which is in play", () => {
    expect(captions(played('AC 6D 6C KS', 'b 10'))).to.deep.equal([
      ['Your hand', 'soft 17, bet 10', false],
    ]);
    expect(captions(played('8C 9D 8H KD 3S KS AH', 'b 10, v, x'))).to.deep.equal([
      ['Hand 1', '21, bet 20', false],
      ['Hand 2', 'soft 19, bet 10', true],
    ]);
  });

  it('shows what each hand won once the round is over', () => {
    expect(captions(played('8C 9D 8H KD 3S KS AH', 'b 10, v, x, k'))).to.deep.equal([
      ['Hand 1', '21, won 20', false],
      ['Hand 2', 'soft 19, push', false],
    ]);
  });

  it('shows the chips that are not at stake, and settles the insurance with the hands', () => {
    const match = played('10C AD KC 8D', 'b 10, y');
    expect(match.scene(0).seats[0].score).to.equal('100 chips, 85 to spare');
    match.play('k');
    expect(match.scene(0).seats[0].score).to.equal('105 chips');
    expect(match.journal.lines(0)).to.include('The insurance cost you 5 chips.');
  });

  it("shows the dealer's cards one at a time", () => {
    const match = played('10C 2D 8C 3D 4D KD', 'b 10');
    const notes = [];
    match.journal.onPause = () => notes.push(match.scene(0).house.note);
    match.play('k');
    expect(notes).to.deep.equal(['showing 2', 'hard 5', 'hard 9']);
  });
});
