import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

export default defineConfig(
  { ignores: ['dist', 'test/fixtures', 'assembly'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['src/**/*.ts'],
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      'max-lines-per-function': ['error', { max: 25 }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use the seeded generator.' },
      ],
      'no-restricted-imports': [
        'error',
        { name: 'lodash', message: 'Import lodash/NAME, so that only that function is bundled.' },
      ],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/cards/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'MemberExpression[property.name=/^(low|high)$/]',
          message: "A set's two words stay inside src/cards.",
        },
      ],
    },
  },
  {
    // The rest name cards through a game's pack. These build packs, or are French by nature.
    files: ['src/**/*.ts'],
    ignores: [
      'src/{cards,games}/**',
      'src/authoring.ts',
      'src/engine/table/define-{pack,table}.ts',
      'src/kits/{poker.ts,melds.ts,tableau/**,solver/**}',
    ],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: 'cards/card$',
              allowImportNamePattern: '^(Card|Rank|Seat|Suit|CARD_CODES|NO_.*)$',
            },
            { regex: 'cards/pack$', importNames: ['card', 'sortCards'] },
          ].map((each) => ({ ...each, message: "That is French only. Ask the game's pack." })),
        },
      ],
    },
  },
  {
    files: ['src/games/**/*.ts'],
    rules: { 'no-restricted-globals': ['error', 'process', 'console', 'Date', 'fetch'] },
  },
  {
    // chai's `expect(x).to.be.true` is an expression.
    files: ['test/**/*.ts'],
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
);
