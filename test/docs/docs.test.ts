import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect } from 'chai';
import { loadGame, loadModule } from '../../src/catalog/loader';
import { starterGame } from '../../src/catalog/scaffold';
import * as cardtable from '../../src/index';
import { ROOT, codeBlocks, compile, fileNameOf, withEdits } from '../support/documents';
import { useHome } from '../support/home';
import { scratch } from '../support/run';

const { checkGame } = cardtable;
const folder = scratch();

function write(name, code) {
  writeFileSync(join(folder, name), code);
  return join(folder, name);
}

const blocks = [...codeBlocks('writing-a-game.md'), ...codeBlocks('api.md')];
const steps = [starterGame({ id: 'partners', title: 'Partners' })];
for (const edits of blocks.filter((code) => !fileNameOf(code))) {
  steps.push(withEdits(steps.at(-1), edits));
}
const finished = steps.at(-1);

const examples = readdirSync(join(ROOT, 'docs/examples')).map((name) =>
  join(ROOT, 'docs/examples', name),
);
const gameFiles = [
  write('scaffold.ts', steps[0]),
  ...steps.slice(1, -1).map((code, index) => write(`guide-block-${index + 1}.ts`, code)),
  write('partners.ts', finished),
  ...examples,
];
const scripts = blocks.filter(fileNameOf).map((code) => write(fileNameOf(code), code));

const RECIPE_BASE = `
import { ${Object.keys(cardtable).join()} } from 'cardtable';
import type { Card, Command, Rank, ReadonlyPile, Seat, Spot } from 'cardtable';
type Table = typeof table.type;
type Seen = typeof table.seen;
export default table;`;
const recipes = codeBlocks('writing-a-game.md', 'typescript').map((code, index) => {
  const table = code.includes('const table =') ? '' : 'const table = defineTable({ seats: 4 });\n';
  return write(`recipe-${index + 1}.ts`, withEdits(RECIPE_BASE, table + code));
});

const MISSPELLINGS = [
  ['pile', 't.trick.size', 't.trik.size', 'trik'],
  ['variable', 't.vars.trumps = suit', 't.vars.trump = suit', 'trump'],
  ['phase', "t.phase = 'playing'", "t.phase = 'plaing'", 'plaing'],
  ["command's phase", "phase: 'naming'", "phase: 'namming'", 'namming'],
  ['option', 't.options.target', 't.options.targte', 'targte'],
  ['kind of pile', '...TRICK_PILES },', "...TRICK_PILES, kitty: 'faceup' },", 'faceup'],
];
const misspelt = MISSPELLINGS.map(([, right, wrong], index) =>
  write(`misspelt-${index}.ts`, finished.replaceAll(right, wrong)),
);

/** Runs a script with stand-ins for some globals. */
async function runWith(globals, file) {
  const originals = Object.fromEntries(Object.keys(globals).map((key) => [key, globalThis[key]]));
  Object.assign(globalThis, globals);
  await loadModule(file).finally(() => Object.assign(globalThis, originals));
}

describe("the authors' documents", () => {
  let complaints;
  useHome();
  before(() => (complaints = compile([...gameFiles, ...scripts, ...recipes, ...misspelt])));

  for (const file of gameFiles) {
    it(`${basename(file)} compiles strictly and passes the checker`, async () => {
      expect(complaints[file]).to.deep.equal([]);
      expect(checkGame(await loadGame(file), { games: 1 }).findings).to.deep.equal([]);
    });
  }

  it("the guide's recipes compile strictly, and the engine accepts what they declare", async () => {
    expect(recipes).to.have.length.above(8);
    for (const file of recipes) {
      expect(complaints[file], basename(file)).to.deep.equal([]);
      await loadModule(file);
    }
  });

  MISSPELLINGS.forEach(([what, , , word], index) => {
    it(`a misspelt ${what} fails to compile`, () => {
      expect(complaints[misspelt[index]].join()).to.include(word);
    });
  });

  it("the guide's own tests compile and pass", async () => {
    const [file, tests] = [join(folder, 'partners.test.ts'), []];
    expect(complaints[file]).to.deep.equal([]);
    await runWith({ describe: (_, body) => body(), it: (_, test) => tests.push(test) }, file);
    expect(tests).to.have.length(2);
    for (const test of tests) test();
  });

  it("the reference's program compiles and plays a match", async () => {
    const [file, lines] = [join(folder, 'library.ts'), []];
    expect(complaints[file]).to.deep.equal([]);
    await runWith({ console: { log: (line) => lines.push(line) } }, file);
    expect(lines.at(-1)).to.match(/^Seat [01] wins\.$/);
  });

  it('the reference names every export', () => {
    const reference = readFileSync(join(ROOT, 'docs/api.md'), 'utf8');
    const code = reference.match(/`[^`\n]+`/g).join(' ');
    const source = ['index.ts', 'authoring.ts'].map((name) =>
      readFileSync(join(ROOT, 'src', name)),
    );
    const names = [...source.join('').matchAll(/export (?:type )?\{([^}]*)\}/g)].flatMap(
      ([, list]) => list.match(/\w+/g),
    );
    expect(names).to.include('defineGame');
    expect(names.filter((name) => !new RegExp(`\\b${name}\\b`).test(code))).to.deep.equal([]);
  });
});
