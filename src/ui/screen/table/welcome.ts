import groupBy from 'lodash/groupBy';
import { FRENCH } from '../../../cards/pack';
import type { CardPack } from '../../../cards/pack';
import type { Game } from '../../../engine/define/game';
import { shortened, wrapped } from '../../../text/width';
import { column, textBlock, within } from '../drawing/block';
import type { Block } from '../drawing/block';
import { span } from '../drawing/grid';
import type { Ink } from '../drawing/theme';
import { SIZES } from './card-art';
import type { Size } from './card-art';
import { fan } from './fan';

const COURT = 'AS KH QC JD';
const MOST_CARDS = 5;

/** A game's own picture, or else a fan of court cards. */
export function emblem(game: Game | undefined, size: Size, width: number): Block {
  const pack = game?.layout.pack ?? FRENCH;
  const picture = game?.definition.menu?.picture ?? sampleOf(pack);
  const { height } = SIZES[size];
  if (typeof picture !== 'string') {
    const lines = picture.slice(0, height).map((line) => [span(shortened(line, width), 'strong')]);
    return within(textBlock(lines, 'start'), 0, height);
  }
  const cards = pack
    .wordsOf(picture)
    .slice(0, MOST_CARDS)
    .map((name) => ({ card: pack.card(name) }));
  return within(fan([cards], { size, width }, pack), 0, height);
}

/** From a pack of a game's own, a high card of each suit, and an odd card. */
function sampleOf(pack: CardPack): string {
  if (pack === FRENCH) return COURT;
  const bySuit = Object.values(groupBy(pack.faces, 'row'));
  return pack.texts(bySuit.map((faces, i) => faces.at(-1 - (i % faces.length))!.card));
}

/** What the felt shows before the first deal. */
export function welcomeBlock(welcome: string, game: Game | undefined, width: number): Block {
  const paragraph = (text: string, ink: Ink): Block =>
    textBlock(
      wrapped(text, width - 8)
        .slice(0, 3)
        .map((line) => [span(line, ink)]),
    );
  return column(
    [
      emblem(game, 'huge', width),
      paragraph(welcome, 'accent'),
      paragraph(game?.summary ?? '', 'plain'),
    ],
    1,
  );
}
