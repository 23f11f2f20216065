/** The engine's parts, from the bottom. None imports one that comes after it. */
const ENGINE = ['errors.ts', 'table', 'define', 'run', 'knowledge', 'language', 'view', 'match'];

/** What a person's conversation may know of the engine: options, declarations, words and scenes. */
const ENGINE_FOR_THE_UI = [
  'errors.ts',
  'table/(options|seat-counts).ts',
  'define',
  'language',
  'view',
].map((part) => `engine/${part}`);

/** Each folder of `src`, and what it may import besides `text`. `src/cli` may import anything. */
const MAY_IMPORT = {
  text: [],
  cards: [],
  engine: ['cards'],
  kits: ['bots', 'cards', 'engine'],
  bots: ['cards', 'engine'],
  learn: ['cards', 'engine', 'bots'],
  games: ['authoring.ts'],
  judge: ['cards', 'engine', 'bots'],
  room: ['cards', 'engine', 'bots', 'judge'],
  review: ['cards', 'engine', 'bots', 'judge', 'room'],
  store: ['cards', 'engine', 'room'],
  catalog: ['engine', 'learn', 'games', 'store', 'index.ts'],
  check: ['cards', 'engine', 'bots'],
  simulate: ['cards', 'engine', 'bots', 'catalog'],
  ui: ['cards', ...ENGINE_FOR_THE_UI, 'judge/(lines|method|pricing).ts', 'room', 'review', 'store'],
  net: ['cards', ...ENGINE_FOR_THE_UI, 'room', 'review', 'store', 'ui'],
};

const directions = Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
  name: `${folder}-imports`,
  severity: 'error',
  from: { path: `^src/${folder}/` },
  to: { path: '^src/', pathNot: `^src/(${[folder, 'text/', ...allowed].join('|')})` },
}));

const engineLayers = ENGINE.slice(0, -1).map((part, index) => ({
  name: `engine-${part}-imports`,
  severity: 'error',
  from: { path: `^src/engine/${part}` },
  to: { path: `^src/engine/(${ENGINE.slice(index + 1).join('|')})` },
}));

export default {
  forbidden: [
    ...directions,
    ...engineLayers,
    {
      name: 'games-use-only-the-authoring-api',
      severity: 'error',
      from: { path: '^src/games/([^/]+)/' },
      to: { pathNot: '^src/(authoring.ts|games/$1/)' },
    },
    {
      name: 'only-hosting-loads-the-network',
      severity: 'error',
      from: { pathNot: '^src/(net/|cli/hosting/)' },
      to: { path: '^src/(net|cli/hosting)/', dependencyTypesNot: ['dynamic-import'] },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
