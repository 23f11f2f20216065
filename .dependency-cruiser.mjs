/** What a person's conversation may know of the engine: declarations, words and scenes. */
const ENGINE_FOR_THE_UI = ['engine/define', 'engine/language', 'engine/view', 'engine/errors.ts'];

/** Each folder of `src`, and what it may import besides `text`. `src/cli` may import anything. */
const MAY_IMPORT = {
  text: [],
  cards: [],
  engine: ['cards'],
  kits: ['bots', 'cards', 'engine'],
  bots: ['cards', 'engine'],
  games: ['authoring.ts'],
  room: ['cards', 'engine', 'bots'],
  review: ['cards', 'engine', 'bots', 'room'],
  store: ['cards', 'engine', 'room'],
  catalog: ['engine', 'games', 'store', 'index.ts'],
  check: ['cards', 'engine', 'bots', 'catalog/describe-error.ts'],
  simulate: ['cards', 'engine', 'bots', 'catalog'],
  ui: ['cards', ...ENGINE_FOR_THE_UI, 'room', 'review', 'store'],
  net: ['cards', ...ENGINE_FOR_THE_UI, 'room', 'store', 'ui'],
};

const directions = Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
  name: `${folder}-imports`,
  severity: 'error',
  from: { path: `^src/${folder}/` },
  to: { path: '^src/', pathNot: `^src/(${[folder, 'text/', ...allowed].join('|')})` },
}));

export default {
  forbidden: [
    ...directions,
    {
      name: 'games-use-only-the-authoring-api',
      severity: 'error',
      from: { path: '^src/games/([^/]+)/' },
      to: { pathNot: '^src/(authoring.ts|games/$1/)' },
    },
    {
      name: 'only-hosting-loads-the-network',
      severity: 'error',
      from: { pathNot: '^src/(net/|cli/hosting/|cli/commands/host.ts)' },
      to: { path: '^src/(net|cli/hosting)/', dependencyTypesNot: ['dynamic-import'] },
    },
    {
      // The engine's types refer to each other: a game has a table, and a table has a journal.
      name: 'no-cycles',
      severity: 'error',
      from: { pathNot: '^src/(engine|cards)/' },
      to: { circular: true },
    },
    {
      name: 'no-cycles-at-load',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
