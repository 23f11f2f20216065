import { expect } from 'chai';
import fc from 'fast-check';
import { card } from '../../../src/cards/pack';
import { widthOf, wrapped } from '../../../src/text/width';
import { pressed } from '../../../src/ui/screen/input';
import { CommandHistory } from '../../../src/ui/screen/prompt/line-editor';
import { LinePrompt } from '../../../src/ui/screen/prompt/line-prompt';
import { waitingFooter } from '../../../src/ui/screen/prompt/listener';
import { TO_MENU } from '../../../src/ui/screen/prompt/reply';
import { idsOf } from '../../../src/ui/screen/table/marks';
import { KEYS } from '../../support/terminal';
import { decode } from './decode';

const { enter, left, right, up, down } = KEYS;

describe('the command line', () => {
  const cards = (names) => names.split(' ').map(card);
  const hand = cards('2C 5D 10H KH');
  const discard = { word: 'discard', usage: 'd C', count: 1, cards: cards('5D 10H KH') };
  const knock = { ...discard, word: 'knock', usage: 'k C' };
  const pick = { word: 'pick', usage: 'p', count: 1 };

  function prompt(offers = [discard, knock, pick], held = hand, history = new CommandHistory()) {
    const general = [{ word: 'help', usage: '?', count: 1 }];
    return new LinePrompt({ kind: 'command', prompt: '>', offers, general }, held, history);
  }

  function replyTo(line, ...steps) {
    const inputs = steps.flatMap((step) => (typeof step === 'string' ? decode(step) : step));
    return inputs.map((input) => line.take(input)).find((reply) => reply !== undefined);
  }

  const click = (name) => ({ kind: 'card', id: card(name) });
  const cases = [
    ['edits in the middle', [`d 5${left}${left}x\x7f\x05d${enter}`], 'd 5d'],
    ['erases a word, and a whole character', [`d kh\x17😀\x7f5d${enter}`], 'd 5d'],
    ['takes a pasted line break for a space', [`\x1b[200~d\n5d\n\x1b[201~${enter}`], 'd 5d'],
    ['completes a command and then a card', [`di\t1\t${enter}`], 'discard 10H'],
    ['cycles through completions', [`d \t\t\t\x1b[Z${enter}`], 'd 10H'],
    ['completes a general command', [`he\t${enter}`], 'help'],
    ['sends an empty line', [enter], ''],
    ['steps over cards that cannot be played', [right + enter], 'discard 5D'],
    ['starts from the right with Left, and wraps', [left + right + enter], 'discard 5D'],
    ['plays a clicked card', [click('KH')], 'discard KH'],
    ['sends a barred card, to hear why not', [click('2C')], 'discard 2C'],
    [
      'gives a card to the command clicked',
      [{ kind: 'offer', offer: knock }, click('KH')],
      'knock KH',
    ],
    ['clears the line with Esc', ['abc', pressed('escape'), `p${enter}`], 'p'],
    ['drops the selection with Esc', [right, pressed('escape'), enter], ''],
    ['goes to the menu with Esc on an empty line', [pressed('escape')], TO_MENU],
    ['goes to the menu by name', [`menu${enter}`], TO_MENU],
  ];
  for (const [name, steps, reply] of cases) {
    it(name, () => expect(replyTo(prompt(), ...steps)).to.equal(reply));
  }

  it('recalls earlier commands, and comes back to the draft', () => {
    const history = new CommandHistory();
    const next = (keys) => replyTo(prompt(undefined, hand, history), keys + enter);
    ['one', 'two'].forEach(next);
    expect([next(up + up + up), next(`dr${up}${down}aft`)]).to.deep.equal(['one', 'draft']);
  });

  it('collects three cards, twins included, and lets one be put back', () => {
    const held = cards('2C 2C 5D KH');
    const give = { word: 'give', usage: 'g C C C', count: 3, cards: cards('2C 5D KH') };
    const [a, b, c, d] = idsOf(held).map((id) => ({ kind: 'card', id }));
    expect(replyTo(prompt([give], held), a, c, c, b, d)).to.equal('give 2C 2C KH');
  });

  it('collects any number of cards', () => {
    const meld = { ...discard, word: 'meld', count: Infinity };
    expect(replyTo(prompt([meld]), right + enter + right + enter + enter)).to.equal('meld 5D 10H');
  });

  it('moves among the choices when there are no cards', () => {
    const suit = { word: 'suit', usage: 'suit S', count: 1, choices: ['clubs', 'spades'] };
    expect(replyTo(prompt([suit]), left + enter)).to.equal('suit spades');
  });

  it('echoes what is typed ahead', () => {
    expect(waitingFooter(undefined, decode('h\rd 5x\x7f')).typed).to.deep.equal(['h › d 5', '']);
  });
});

describe('wrapping', () => {
  it('keeps every character of any text within the width', () => {
    const text = fc.string({ unit: fc.constantFrom('a', ' ', '山', '😀', 'é'), maxLength: 80 });
    const holds = (each, width) => {
      const lines = wrapped(each, width);
      expect(Math.max(...lines.map(widthOf))).to.be.at.most(width);
      expect(lines.join('').replaceAll(' ', '')).to.equal(each.replaceAll(' ', ''));
    };
    fc.assert(fc.property(text, fc.integer({ min: 4, max: 30 }), holds), { seed: 1 });
  });
});
