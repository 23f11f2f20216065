import { expect } from 'chai';
import { dealing } from '../support/hearts';
import { run } from '../support/run';

/** The hints that the real program gives, without "Hint: " and the full stop. */
function hints(flags, input) {
  const { stdout } = run(flags, { input: ['n', ...input] });
  return [...stdout.matchAll(/^Hint: (.*(?:\n.+)*)\.$/gm)].map(([, hint]) =>
    hint.replace(/\s+/g, ' '),
  );
}

/** Against `easy`, which never changes. Seat 0 types only the cards that it has to choose. */
function heartsHints(hands, typed, pass = 'hold') {
  const flags = ['--level', 'easy', '--seed', '1', '--rule', `pass=${pass}`];
  return hints(['hearts', ...flags, '--deck', dealing(...hands).join(' ')], typed.split(', '));
}

describe('advice from the real program', () => {
  it('leads a spade in Hearts, rather than a club that nobody can follow', () => {
    const hands = [
      '6C 9C 3S QS KS QC 10S 9D JH KH 7H 7C AC',
      'QH 10D 4C 7D 10C 8S AD 3C 8D 2D 6D JD 2S',
      '5C KC 4S 5H 5S AS 3H 9H KD AH 2H 5D 4D',
    ];
    expect(heartsHints(hands, 'AC, 7C, 10S, QC, JH, 7H, t').join()).to.match(
      /^play (3S \(beats 1|KS \(beats 5) of the 6 spades that the others hold; .+\)$/,
    );
  });

  it('does not call 3S or 7S a high spade when only the two is out', () => {
    const hands = [
      '3S JH 10S 10H 8H QS 2D 10D 8D 7S 6S KD KH',
      'KC AC 4H 7D 2H 5C 4S JS QD 9S 5D 2S 4C',
      '7H KS 3C 3H AH 4D QH 2C 3D AS JD 9D 8C',
    ];
    expect(heartsHints(hands, '10D, 6S, 10H, 8H, QS, KD, 2D, KH, 10S, JH, 8D, t').join()).to.match(
      /^play [37]S \(nobody else holds a higher spade; .+\)$/,
    );
  });
});
