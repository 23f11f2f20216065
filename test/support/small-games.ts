import { defineGame, defineTable } from '../../src/index';

/** A game of one round, from only the parts that matter to a test. */
export function gameOf(table, { commands, ...rules }) {
  const helped = Object.entries(commands).map(([name, each]) => [name, { help: name, ...each }]);
  return defineGame(table.layout ? table : defineTable(table), {
    id: 'shape',
    title: 'Shape',
    summary: 'A shape of game.',
    instructions: 'Play.',
    deal: () => {},
    winners: (t) => t.leaders(),
    commands: Object.fromEntries(helped),
    ...rules,
  });
}
