import { expect } from 'chai';
import fc from 'fast-check';
import { charactersOf, padded, shortened, widthOf, wrap, wrapped } from '../../src/text/width';

const PIECES = [...'abé♠山𠮷한ｱ😀  ', 'word', 'x\u0301', '👍🏽', '🇫🇷', '👩‍👩‍👧', '♥\ufe0f', '\x1b[31m'];
const texts = fc.array(fc.constantFrom(...PIECES), { size: 'medium' }).map((all) => all.join(''));
const widths = fc.integer({ min: 6, max: 30 });
const always = (check) => fc.assert(fc.property(texts, widths, check), { seed: 1, numRuns: 300 });
const inkOf = (text) => charactersOf(text).join('').replaceAll(' ', '');

describe('text in columns', () => {
  it('gives wide characters two, and accents and control codes none', () => {
    expect(['山田', 'Zoe\u0308', '10♥', '😀', 'a\x07b'].map(widthOf)).to.eql([4, 3, 3, 2, 2]);
  });

  it('is as wide as the characters that a screen draws for it', () => {
    always((text) => {
      const drawn = charactersOf(text).reduce((sum, each) => sum + widthOf(each), 0);
      expect(widthOf(text)).to.equal(drawn);
    });
  });

  it('is cut with an ellipsis, and never inside a character', () => {
    expect([shortened('Discard', 5), shortened('Deck', 4), shortened('山田太郎', 6)]).to.eql([
      'Disc…',
      'Deck',
      '山田…',
    ]);
    expect([shortened('Deck', 1), shortened('山田', 2)]).to.eql(['…', '…']);
    always((text, width) => {
      expect(widthOf(padded(text, width))).to.equal(width);
      expect(shortened(text, width)).not.to.match(/\p{Cs}/u);
    });
  });

  it('wraps to the width, and loses nothing', () => {
    always((text, width) => {
      const lines = wrapped(text, width, '  ');
      expect(Math.max(...lines.map(widthOf))).to.be.at.most(width);
      expect(inkOf(lines.join(''))).to.equal(inkOf(text));
    });
  });

  it("hangs later lines on a screen, and keeps a line's own indent on a page", () => {
    expect(wrapped('one two three four', 9, '  ')).to.eql(['one two', '  three', '  four']);
    expect(wrap(['  one two three', ''], 10)).to.eql(['  one two', '  three', '']);
  });

  it('wraps a page of wide characters by their columns', () => {
    expect(wrap(['山田 太郎 花子'], 10)).to.eql(['山田 太郎', '花子']);
  });
});
