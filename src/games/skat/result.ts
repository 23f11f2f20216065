// How the score is told, line by line. `{You}` is the declarer.

export interface Reckoning {
  /** The declarer's card points. */
  readonly taken: number;
  /** What the base is multiplied by: each part's name, and how much it counts. A null has none. */
  readonly levels: readonly (readonly [string, number])[];
  readonly base: number;
  readonly value: number;
  /** Whether the declarer did in the play what was promised. */
  readonly isMade: boolean;
  /** What the declarer scores, before any tournament points. */
  readonly points: number;
}

/** What the telling needs of the table. */
interface Played {
  readonly vars: { readonly isNull: boolean; readonly announced: number; readonly bid: number };
  readonly options: { readonly scoring: string };
}

export function resultLines(
  t: Played,
  game: string,
  contract: string,
  reckoning: Reckoning,
): string[] {
  const worth = t.vars.isNull
    ? `A ${contract} is worth ${reckoning.value}.`
    : describeValue(game, reckoning);
  return [describePlay(t, reckoning), worth, describeScore(t, reckoning)];
}

function describePlay(
  { vars: { isNull, announced } }: Played,
  { taken, isMade }: Reckoning,
): string {
  if (isNull) return isMade ? '{You} took no trick.' : '{You} took a trick, which loses a null.';
  const needed = ['61', '90'][announced] ?? 'every trick';
  return `{You} took ${taken} of the 120 card points, and needed ${needed}.`;
}

function describeValue(game: string, { levels, base, value }: Reckoning): string {
  const sum = levels.map(([name, count]) => `${name} ${count}`).join(' + ');
  return `Value: ${sum} = ${value / base}, times ${base} for ${game}: ${value}.`;
}

function describeScore({ vars: { bid }, options }: Played, { value, points }: Reckoning): string {
  const isPlain = options.scoring === 'plain';
  if (points > 0) return `{You} score{s} ${points}${isPlain ? '' : ', and 50 for winning'}.`;
  const overbid =
    value < bid ? `That is under the bid of ${bid}, so it counts as a lost ${-points / 2}. ` : '';
  return `${overbid}{You} lose{s} double: ${-points}${isPlain ? '' : ', and 50 more. Each defender scores 40'}.`;
}
