import { ownerOf } from '../../../engine/view/spots';
import type { SceneMeld } from '../../../engine/view/spots';
import { shortened } from '../../../text/width';
import { clickable, column, flow, row, textBlock } from '../drawing/block';
import type { Block } from '../drawing/block';
import { packed, span } from '../drawing/grid';
import type { Line } from '../drawing/grid';
import { SIZE_NAMES } from './card-art';
import { fan } from './fan';
import type { Fit } from './fan';
import { layGroup } from './marks';
import { nameOf } from './spot';
import type { MarkedScene } from './spot';

const LONGEST_NAME = 10;

/**
 * Some seats' melds, each seat's after its name. They are a size smaller than the cards in the
 * middle, and beside the smallest they are only named.
 */
export function meldsBlock(seats: readonly number[], fit: Fit, marked: MarkedScene): Block {
  const size = SIZE_NAMES[SIZE_NAMES.indexOf(fit.size) - 1];
  const blocks = seats.flatMap((seat) => {
    const { name, melds = [] } = marked.scene.seats[seat];
    const whose = ownerOf(shortened(name, LONGEST_NAME), melds);
    const owner = textBlock([[span(`${whose}:`, 'caption')]]);
    const width = fit.width - owner.width - 1;
    return melds.map((meld, i) => {
      const cards = size ? drawn(meld, { size, width }, marked) : named(meld, width, marked);
      const block = clickable(cards, { kind: 'meld', name: meld.name });
      return i === 0 ? row([owner, block], 1) : block;
    });
  });
  return flow(blocks, fit.width, 2, 'start');
}

function tagOf({ name }: SceneMeld, { marks }: MarkedScene): Line {
  return [span(`[${name}]${marks.hintedMelds?.includes(name) ? ' (tip)' : ''}`, 'accent')];
}

function noteOf({ note }: SceneMeld): Line[] {
  return note ? [[span(note, 'caption')]] : [];
}

function named(meld: SceneMeld, width: number, marked: MarkedScene): Block {
  const { scene, marks } = marked;
  const cards = meld.brief
    ? [[span(meld.brief, 'strong')]]
    : layGroup(meld.cards, scene, marks).map((laid) => nameOf(laid, scene.pack));
  return textBlock(packed([tagOf(meld, marked), ...cards, ...noteOf(meld)], width, span(' ')));
}

function drawn(meld: SceneMeld, fit: Fit, marked: MarkedScene): Block {
  const tag = textBlock(packed([tagOf(meld, marked), ...noteOf(meld)], fit.width, span(' ')));
  const laid = layGroup(meld.cards, marked.scene, marked.marks);
  const room = {
    ...fit,
    width: fit.width - tag.width - 1,
    headroom: laid.some(({ mark }) => mark),
  };
  const cards = fan([laid], room, marked.scene.pack);
  return fit.size === 'chip' ? row([tag, cards], 1) : column([cards, tag]);
}
