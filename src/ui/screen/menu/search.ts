import { declaredNames } from '../../../engine/define/game';
import type { Row } from './model';

const NO_MATCH: Row = { label: 'No such game', about: ['Backspace takes a letter back.'] };

/** The games whose name, or family, has these letters. Those that start with them come first. */
export function gamesMatching(rows: readonly Row[], query: string): Row[] {
  const wanted = lettersOf(query);
  const ranked = rows.flatMap((row) => {
    const { game, label } = row;
    if (game === undefined || !label.startsWith(game.title)) return [];
    const names = [game.title, ...declaredNames(game), game.definition.menu?.group ?? ''].map(
      lettersOf,
    );
    if (!names.some((name) => name.includes(wanted))) return [];
    const rank = names[0].startsWith(wanted) ? 0 : 1;
    return [{ row: { ...row, startsGroup: false, heading: undefined }, rank }];
  });
  const found = ranked.sort((a, b) => a.rank - b.rank).map(({ row }) => row);
  return found.length > 0 ? found : [NO_MATCH];
}

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}
