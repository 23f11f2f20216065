import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'chai';
import fc from 'fast-check';
import { pressed } from '../../../src/ui/screen/input';
import { Decoder } from '../../../src/ui/screen/terminal/decoder';
import { decode } from './decode';

const character = (text) => ({ kind: 'character', text });

describe('the decoder', () => {
  const stream = 'a😀\x1b[A\x1b[<0;5;3M\x1b[<0;5;3mb\x1b[200~x\ny\x1b[201~\x1bOD\x1b[5~\x1b[I\r';
  const meant = [
    { kind: 'character', text: 'a' },
    { kind: 'character', text: '😀' },
    pressed('up'),
    { kind: 'click', x: 4, y: 2 },
    { kind: 'release', x: 4, y: 2 },
    { kind: 'character', text: 'b' },
    { kind: 'paste', text: 'x\ny' },
    pressed('left'),
    pressed('page up'),
    pressed('enter'),
  ];

  it('reads keys, clicks and pastes however the reads are split', () => {
    const characters = [...stream];
    expect(decode(...characters)).to.deep.equal(meant);
    characters.forEach((_, i) => {
      const halves = [characters.slice(0, i), characters.slice(i)].map((half) => half.join(''));
      expect(decode(...halves)).to.deep.equal(meant);
    });
  });

  it('takes a lone Esc for the key, once nothing follows', async () => {
    const input = await new Promise((resolve) => new Decoder(resolve).feed('\x1b'));
    expect(input).to.deep.equal(pressed('escape'));
  });

  it('refuses a long paste before it has ended, and drops the rest', () => {
    const start = `\x1b[200~${'q\r'.repeat(1000)}`;
    expect(decode(start)).to.deep.equal([{ kind: 'too long' }]);
    expect(decode(start, 'q\r\x1b[2', '01~\r')).to.deep.equal([
      { kind: 'too long' },
      pressed('enter'),
    ]);
  });

  it('waits for the rest of a sequence that a slow line has split', async () => {
    const inputs = [];
    const decoder = new Decoder((input) => inputs.push(input));
    decoder.feed('\x1b[<0;5');
    await sleep(200);
    decoder.feed(';3M');
    expect(inputs).to.deep.equal([{ kind: 'click', x: 4, y: 2 }]);
  });

  it('reads the key that comes a moment after Alt with a key that could open a sequence', async () => {
    const readAfter = async (key) => {
      const inputs = [];
      const decoder = new Decoder((input) => inputs.push(input));
      decoder.feed(`\x1b${key}`);
      await sleep(200);
      decoder.feed('h');
      return inputs;
    };
    for (const inputs of await Promise.all([...'[]OP_ \x1b'].map(readAfter))) {
      expect(inputs).to.deep.equal([character('h')]);
    }
  });

  it('drops a sequence that is broken off, and reads what broke it', () => {
    expect(decode('\x1b[1;\x1b[A\x1b]0;title\x03')).to.deep.equal(['up', 'interrupt'].map(pressed));
  });

  it('takes CR and LF for one Enter, and a paste straight after Esc for a paste', () => {
    const paste = { kind: 'paste', text: 'q\r' };
    expect(decode('\r', '\n\x1b\x1b[200~q\r\x1b[201~')).to.deep.equal([pressed('enter'), paste]);
  });

  it('skips a reply of any length', () => {
    const reads = new Array(100).fill('q'.repeat(10_000));
    expect(decode('\x1b]52;c;', ...reads, '\x1b', '\\h')).to.deep.equal([character('h')]);
  });
});

describe('the decoder, given well-formed sequences at random', () => {
  const between = (first, last) =>
    fc
      .integer({ min: first.charCodeAt(0), max: last.charCodeAt(0) })
      .map((code) => String.fromCharCode(code));
  const some = (unit, minLength, maxLength) => fc.string({ unit, minLength, maxLength });
  const anyOf = (letters) => fc.constantFrom(...letters);
  const joined = (...parts) =>
    fc
      .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
      .map((texts) => texts.join(''));
  const meaning = (sent, ...meant) => ({ sent: Buffer.from(sent), meant });

  const arrows = Object.entries({ A: 'up', B: 'down', C: 'right', D: 'left', F: 'end', H: 'home' });
  const keys = fc.constantFrom(
    ...arrows.flatMap(([letter, key]) =>
      ['[', 'O', '[1;5'].map((start) => meaning(`\x1b${start}${letter}`, pressed(key))),
    ),
    ...[...'pqrstuvwxy'].map((letter, digit) => meaning(`\x1bO${letter}`, character(`${digit}`))),
    ...[...'*+,-./'].map((sign, i) => meaning(`\x1bO${'jklmno'[i]}`, character(sign))),
    ...[...'qyn[O~5é山😀'].map((text) => meaning(text, character(text))),
    meaning('\r', pressed('enter')),
    meaning('\x1bOM', pressed('enter')),
    meaning('\x1b[3~', pressed('delete')),
    meaning('\x1b[6;2~', pressed('page down')),
    meaning('\x1b[200~é\x1b[Aq\x1b[201~', { kind: 'paste', text: 'é\x1b[Aq' }),
  );

  const place = fc.integer({ min: 1, max: 223 });
  const clicks = fc
    .tuple(fc.boolean(), fc.constantFrom(0, 1, 2, 3, 32, 66), place, place)
    .map(([isOld, button, column, row]) => {
      const old = [...Buffer.from('\x1b[M'), ...[button, column, row].map((n) => n + 32)];
      const kind = { 0: 'click', 3: 'release' }[button];
      const meant = kind ? [{ kind, x: column - 1, y: row - 1 }] : [];
      return meaning(isOld ? old : `\x1b[<${button};${column};${row}M`, ...meant);
    });

  const parameters = some(anyOf('0123456789;:'), 0, 90);
  const final = between('@', '~');
  const text = some(fc.oneof(between(' ', '~'), anyOf('\r\né✜山')), 0, 90);
  const csi = fc.constantFrom('\x1b[', '\x1b\x1b[', '\x9b');
  const unknown = fc.oneof(
    joined(csi, anyOf('?>='), parameters, some(between(' ', '/'), 0, 2), final),
    joined(csi, fc.integer({ min: 9, max: 199 }), fc.constantFrom('', ';2', ';1;1', ';1$'), final),
    joined('\x1b[', parameters, anyOf('EGIOPQRSabcdnrtuxy^@')),
    joined('\x1b[', fc.integer({ min: 1, max: 34 }), anyOf('$^@')),
    joined('\x1b[[', anyOf('ABCDE')),
    joined('\x1bO', fc.constantFrom('', '2', '1;5'), anyOf('EPQRSabcd')),
    joined('\x1bN', final),
    joined('\x1b]', text, fc.constantFrom('\x07', '\x1b\\')),
    joined('\x1b', anyOf('PX^_'), text, '\x1b\\'),
    joined(anyOf('\x90\x9d\x9f'), text, '\x9c'),
    joined('\x1b', some(between(' ', '/'), 1, 2), between('0', '~')),
    joined('\x1b', fc.oneof(between('a', 'z'), between('0', 'M'), anyOf('\r\t\x03é山😀'))),
    joined('\x1b\x1b', anyOf('[O'), anyOf('ABCD')),
  );

  it('yields just what each stands for, wherever the bytes are split', () => {
    const sequence = fc.oneof(keys, clicks, {
      arbitrary: unknown.map((sent) => meaning(sent)),
      weight: 4,
    });
    const holds = (sequences, sizes) => {
      const bytes = Buffer.concat(sequences.map(({ sent }) => sent));
      const reads = [];
      for (let at = 0; at < bytes.length;) {
        reads.push(bytes.subarray(at, (at += sizes[reads.length % sizes.length])));
      }
      expect(decode(...reads)).to.deep.equal(sequences.flatMap(({ meant }) => meant));
    };
    const sizes = fc.array(fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 200 })), {
      minLength: 1,
    });
    fc.assert(fc.property(fc.array(sequence), sizes, holds), { seed: 1, numRuns: 3000 });
  });
});
