import { games } from '../../src';
import { exportOf } from '../../src/cli/export';
import { parseToml } from '../../src/cli/histories';
import { matchOfHistory } from '../../src/room/history-match';

const USUAL = {
  variant: "'NT'",
  antes: '[0, 0, 0]',
  blinds_or_straddles: '[1, 2, 0]',
  min_bet: 2,
  starting_stacks: '[100, 100, 100]',
};

/** A hand's text. `actions` has commas between them, and a field that is `undefined` is left out. */
export function phh(actions, fields = {}) {
  const list = JSON.stringify(actions.split(', '));
  const all = Object.entries({ ...USUAL, actions: list, ...fields });
  return all
    .flatMap(([name, value]) => (value === undefined ? [] : `${name} = ${value}\n`))
    .join('');
}

export function opened(text, wanted = {}) {
  const rounds = games.holdem.definition.format.histories.read(text, parseToml);
  return matchOfHistory(games.holdem, rounds, { needsCards: false, ...wanted });
}

export const rewritten = (text) => exportOf(opened(text).recorded, {});

/** For each hand of an export that has them. */
export function finishingStacks(text) {
  return [...text.matchAll(/^finishing_stacks = (.*)$/gm)].map(([, list]) => JSON.parse(list));
}
