import type { Game } from '../../engine/define/game';
import { isToldApart } from '../../judge/method';
import { amountIn, pricingOf, rounded } from '../../judge/pricing';
import type { RoomClient } from '../../room/client';
import type { MarkedOdds, Wanted } from '../../room/hint';
import { PAGE_WIDTH, tableLines, widthOf, wrapped } from '../../text/width';
import type { Front } from '../front';
import type { TableWord } from './conversation';
import type { HelpPages } from './help-pages';

/** The smallest screen has so many lines beside the table. */
const BESIDE_THE_TABLE = 6;
const FEWEST_MOVES = 3;
/** Longer moves have their reasons on the line below. */
const WIDEST_MOVE = 22;

const WHY_WHAT = 'Name a move after why, as you would play it. odds lists the best.';

/** `odds` and `why`. */
export function oddsWords(
  front: Front,
  part: { readonly client: RoomClient; readonly pages: HelpPages },
): TableWord[] {
  const tell = async (wanted: Wanted): Promise<string | void> => {
    const hint = await part.client.hint(wanted);
    if (typeof hint === 'string') return hint;
    const linesOf = (count?: number): string[] =>
      oddsLines(hint.odds.slice(0, count), part.client.game);
    // A screen gives up one move rather than the sight of the cards.
    const fitting = [linesOf(), linesOf(Math.max(FEWEST_MOVES, hint.odds.length - 1))].find(
      ({ length }) => length <= BESIDE_THE_TABLE,
    );
    if (fitting && !front.scrolls) front.say(fitting, 'hint');
    else await part.pages.tell('The odds', linesOf());
  };
  return [
    { usage: 'odds', help: 'show the best moves, and what each costs', run: () => tell('odds') },
    {
      usage: 'why MOVE',
      help: 'compare a move with the best',
      run: (text) => (text === '' ? WHY_WHAT : tell({ why: text.replace(/^not\s+/i, '') })),
    },
  ];
}

/** A row for each move: what it costs against the first, and why. */
export function oddsLines(odds: readonly MarkedOdds[], game: Game): string[] {
  const { unit } = pricingOf(game);
  const [full, brief] = [true, false].map((isFull) =>
    rowsOf(
      odds,
      odds.map((each, place) => (place === 0 ? 'best' : costText(each, unit, isFull))),
    ),
  );
  return brief.length < full.length ? brief : full;
}

/** A cost that may be chance is the first thing to go, where room is short. */
function costText(odds: MarkedOdds, unit: string, isFull: boolean): string {
  const cost = `-${amountIn(unit, odds.cost)}`;
  if (isToldApart(odds)) return cost;
  return isFull && rounded(odds.cost) > 0 ? `${cost.split(' ')[0]}, too close` : 'too close';
}

function rowsOf(odds: readonly MarkedOdds[], costs: readonly string[]): string[] {
  const widest = (texts: readonly string[]): number => Math.max(...texts.map(widthOf));
  if (widest(odds.map(({ move }) => move)) > WIDEST_MOVE)
    return odds.flatMap(({ move, reason }, i) =>
      wrapped(`${move}: ${costs[i]} (${reason})`, PAGE_WIDTH, '    '),
    );
  const heads = tableLines(
    odds.map(({ move }, i) => [move, costs[i]]),
    [{ gap: 2 }, {}],
  );
  const indent = ' '.repeat(widest(heads) + 2);
  return heads.flatMap((head, i) =>
    wrapped(head + indent.slice(widthOf(head)) + odds[i].reason, PAGE_WIDTH, indent),
  );
}
