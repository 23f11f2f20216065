import { join } from 'node:path';
import { expect } from 'chai';
import { uniq } from 'lodash';
import { defineGame, definePack, defineTable } from '../../../src';
import { loadGame } from '../../../src/catalog/loader';
import { cardsSeenBy } from '../../../src/room/cards-seen';
import { legalOffers } from '../../../src/room/offers';
import { themeOf } from '../../../src/ui/screen/drawing/theme';
import { completionsOf } from '../../../src/ui/screen/prompt/line-editor';
import { SIZES, SIZE_NAMES, faceOf } from '../../../src/ui/screen/table/card-art';
import { drawTable } from '../../../src/ui/screen/table/view';
import { run } from '../../support/run';
import { AuditedGrid, Table, drawWhole } from './tables';

const PRISM = join(__dirname, '../../../docs/examples/prism.ts');
/** Seat 0 gets every other card, and 5G is turned up. */
const deck = '0R 1B +2G 2B SB 3B 7Y 4B WD 5B W+4 6B TR 7B 5G';

function drawn(table, look) {
  const grid = new AuditedGrid(80, 24, look);
  drawTable(grid, table.state());
  return grid;
}

/** The colours in which a text is drawn, wherever it stands. */
function coloursOf(text, { rows }) {
  const found = rows.flatMap((row) => {
    const at = row
      .map(({ character }) => character)
      .join('')
      .indexOf(text);
    return at < 0 ? [] : [row[at].style.fg];
  });
  return uniq(found);
}

describe("the cards of a game's own pack", () => {
  let prism;
  before(async () => (prism = await loadGame(PRISM)));
  const seated = () => new Table(prism, { players: 2, deck });

  it('fill their frames and are told apart, at every size, even in ASCII', () => {
    const { pack } = prism.layout;
    for (const ascii of [false, true]) {
      const theme = themeOf({ theme: 'felt', color: true, ascii });
      for (const size of SIZE_NAMES) {
        const faces = pack.faces.map(({ card }) =>
          faceOf(card, { pack, size, isCovered: false }, theme),
        );
        const widths = uniq(faces.flat().map(({ length }) => length));
        expect(widths).to.eql([size === 'chip' ? 3 : SIZES[size].width - 2]);
        expect(uniq(faces.map(([corner]) => corner))).to.have.length(54);
      }
    }
  });

  it('have their colours on the card and in the narration', () => {
    const table = seated().play('+2G');
    expect(drawWhole(table.state())).to.include('You play +2✚.');
    const grid = drawn(table, { theme: 'felt' });
    const texts = ['0◆', '7●', 'S■', 'W+4', '+2✚'];
    expect(texts.map((text) => coloursOf(text, grid))).to.eql([
      [160],
      [136],
      [26],
      [90],
      [28, 120],
    ]);
  });

  it('show their letters in ASCII, and where a suit is a colour that cannot be shown', () => {
    for (const look of [{ ascii: true }, { color: false }]) {
      expect(drawn(seated().play('+2G'), look).text).to.match(
        /0R.*TR.*7Y.*SB.*WD.*W\+4[^]*play \+2G/,
      );
    }
  });

  it('are completed, and spelled out for a listener', () => {
    const offers = legalOffers(seated().match);
    expect(completionsOf('d w', offers, prism.layout.pack)).to.have.members(['d WD', 'd W+4']);
    const args = [PRISM, '--players', '2', '--deck', deck, '--level', 'easy', '--spell'];
    const { stdout } = run(args, { input: ['n', 'draw two of green', 'q'] });
    expect(stdout).to.include('red zero, turn; yellow seven; green draw two; blue skip; 1 wild;');
    expect(stdout).to.include('You play draw two of green.');
  });

  it('are sorted and recalled by their own suits, however many', () => {
    const suits = [...'VWXYZ'].map((text) => ({ text, name: `${text}${text}s`.toLowerCase() }));
    const pack = definePack({ suits, ranks: ['K', '1'], odd: [{ text: 'FO', name: 'fool' }] });
    const game = defineGame(defineTable({ seats: 2, pack, piles: { gone: 'faceUp' } }), {
      id: 'five',
      title: 'Five',
      summary: '',
      instructions: '',
      deal: (t) => t.deck.deal(t.hands[0], 8),
      commands: { play: { takes: 'card', help: '', run: (t, each) => t.hand.move(each, t.gone) } },
    });
    const table = new Table(game, { deck: '1Z FO KZ 1V KV KX 1Y KW' });
    expect(drawWhole(table.state())).to.match(/KV.*1V.*KW.*KX.*1Y.*KZ.*1Z.*FO/);
    const seen = cardsSeenBy(table.play('1Z', 'fool', 'KZ').match, 0);
    expect(seen.slice(3)).to.eql(['Yys gone: none', 'Zzs gone: K 1', 'Others gone: FO']);
  });
});
