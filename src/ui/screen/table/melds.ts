import type { SceneMeld } from '../../../engine/view/spots';
import { shortened } from '../../../text/width';
import { clickable, column, flow, row, textBlock } from '../drawing/block';
import type { Block } from '../drawing/block';
import { packed, span } from '../drawing/grid';
import type { Line } from '../drawing/grid';
import { SIZE_NAMES } from './card-art';
import { fan } from './fan';
import type { Fit } from './fan';
import type { MarkedScene } from './spot';
import { withSuits } from './wording';

const LONGEST_NAME = 10;

/**
 * Some seats' melds, each seat's after its name. They are a size smaller than the cards in the
 * middle, and beside the smallest they are only named.
 */
export function meldsBlock(seats: readonly number[], fit: Fit, marked: MarkedScene): Block {
  const size = SIZE_NAMES[SIZE_NAMES.indexOf(fit.size) - 1];
  const blocks = seats.flatMap((seat) => {
    const { name, melds = [] } = marked.scene.seats[seat];
    const owner = textBlock([[span(`${shortened(name, LONGEST_NAME)}:`, 'caption')]]);
    const width = fit.width - owner.width - 1;
    return melds.map((meld, i) => {
      const cards = size ? drawn(meld, { size, width }, marked) : named(meld, width, marked);
      const block = clickable(cards, { kind: 'meld', name: meld.name });
      return i === 0 ? row([owner, block], 1) : block;
    });
  });
  return flow(blocks, fit.width, 2, 'start');
}

function tagOf({ name }: SceneMeld): Line {
  return [span(`[${name}]`, 'accent')];
}

function noteOf({ note }: SceneMeld): Line[] {
  return note ? [[span(note, 'caption')]] : [];
}

function named(meld: SceneMeld, width: number, { scene }: MarkedScene): Block {
  const cards = meld.cards.map((card) => withSuits(scene.pack.text(card), 'strong'));
  return textBlock(packed([tagOf(meld), ...cards, ...noteOf(meld)], width, span(' ')));
}

function drawn(meld: SceneMeld, fit: Fit, { scene }: MarkedScene): Block {
  const tag = textBlock(packed([tagOf(meld), ...noteOf(meld)], fit.width, span(' ')));
  const laid = [meld.cards.map((card) => ({ card }))];
  const cards = fan(laid, { ...fit, width: fit.width - tag.width - 1 }, scene.pack);
  return fit.size === 'chip' ? row([tag, cards], 1) : column([cards, tag]);
}
