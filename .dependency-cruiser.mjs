/** Each folder of `src`, and the others that it may import. `src/cli` may import anything. */
const MAY_IMPORT = {
  cards: [],
  engine: ['cards'],
  bots: ['cards', 'engine'],
  games: ['authoring.ts'],
  store: ['cards', 'engine'],
  lab: ['cards', 'engine', 'bots', 'games', 'store', 'index.ts'],
  ui: ['cards', 'engine', 'bots', 'store'],
};

const directions = Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
  name: `${folder}-imports`,
  severity: 'error',
  from: { path: `^src/${folder}/` },
  to: { path: '^src/', pathNot: `^src/(${[folder, ...allowed].join('|')})` },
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
      name: 'no-cycles-at-load',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
