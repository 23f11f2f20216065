import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect } from 'chai';
import { bundledGame } from '../../src/catalog/bundled';
import { findGame, findInstalled, listGames } from '../../src/catalog/catalog';
import { loadGame } from '../../src/catalog/loader';
import { listingOf } from '../../src/engine/define/game';
import { games } from '../../src/games';
import listing from '../../src/games/listing.json';
import { GameError, SetupError, createMatch } from '../../src/index';
import { userFolders } from '../../src/store/folders';
import { describeError } from '../../src/text/describe-error';
import { useHome } from '../support/home';
import { run, scratch } from '../support/run';

const IMPORT = "import { defineGame, defineTable } from 'cardtable';";

/** A game whose `run` is on line 5. */
const source = (id, run = 't.endRound()') => `${IMPORT}
export default defineGame(defineTable({ seats: 1 }), {
  id: '${id}', title: 'Tiny', aliases: ['${id}-alias'], deal() {},
  commands: { go: { help: 'go',
    run: (t) => ${run} } },
});`;

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

const loose = (name, text) => write(join(scratch(), name), text);
const install = (name, text) => write(join(userFolders().games, name), text);
const failureOf = (promise) =>
  promise.then(
    () => expect.fail('It did not fail.'),
    (error) => error,
  );

describe('loading a game file', () => {
  useHome();

  const commonJs = source('tiny')
    .replace(IMPORT, "const { defineGame, defineTable } = require('cardtable');")
    .replace('export default', 'module.exports =');
  const KINDS = {
    'a.ts': source('tiny'),
    'mine.TS': source('tiny').replace('(t)', '(t: any)'),
    'a.js': source('tiny'),
    'a.mjs': source('tiny'),
    'b.js': commonJs,
    'a.cjs': commonJs,
    'a b (1).ts': `\uFEFF${source('tiny').replaceAll('\n', '\r\n')}`,
  };
  for (const [name, text] of Object.entries(KINDS)) {
    it(`plays ${name} with nothing installed beside it`, async () => {
      expect(createMatch(await loadGame(loose(name, text))).legal()).to.deep.equal(['go']);
    });
  }

  it('loads beneath a package of ES modules, with a file of its own', async () => {
    const file = loose(
      'game.ts',
      `import { ID } from './id.js';\n${source('x').replace("'x'", 'ID')}`,
    );
    write(join(dirname(file), 'package.json'), '{ "type": "module" }');
    write(join(dirname(file), 'id.ts'), "export const ID: string = 'two-files';");
    expect((await loadGame(file)).id).to.equal('two-files');
  });

  it('sees an edit', async () => {
    const file = loose('game.ts', source('first'));
    await loadGame(file);
    expect((await loadGame(write(file, source('second')))).id).to.equal('second');
  });

  it('loads when the cache cannot be made, or an entry in it cannot be used', async () => {
    const file = loose('game.ts', source('tiny'));
    const compiled = join(userFolders().cache, 'compiled');
    await loadGame(file);
    const entry = join(compiled, readdirSync(compiled)[0]);
    rmSync(entry);
    mkdirSync(entry);
    expect((await loadGame(file)).id).to.equal('tiny');
    rmSync(userFolders().cache, { recursive: true });
    write(userFolders().cache, 'not a folder');
    expect((await loadGame(file)).id).to.equal('tiny');
  });

  const FAULTS = [
    ['a syntax error', source('tiny', '{ ( }'), /bad\.ts:5: Syntax error: Unexpected token$/],
    ['no export', IMPORT, /bad\.ts: No game is exported\. End the file with: export default/],
    ['an export that is no game', 'export default {};', /bad\.ts: The default export is no game/],
    [
      'a malformed table',
      source('tiny').replace('seats: 1', 'seats: 10'),
      /bad\.ts:2: "seats" must/,
    ],
    [
      'a misspelt field',
      source('tiny').replace('help', 'hlep'),
      /bad\.ts:4: .*"hlep"\. Did you mean "help"/,
    ],
    [
      'aliases that are no list',
      source('tiny').replace(/\[.*\]/, '5'),
      /bad\.ts:3: "aliases" must be a list/,
    ],
    [
      'a misspelt import',
      "import { rankof } from 'cardtable';\nrankof(1);",
      /bad\.ts:2: cardtable exports no "rankof"\. Did you mean "rankOf"/,
    ],
    ['a missing module', "import './absent';", /bad\.ts:1: Cannot find module '\.\/absent'$/],
    ['an exception', "\nthrow new Error('no\\x1b[2J');", /bad\.ts:2: no\[2J$/],
    ['a thrown string', "throw 'oops';", /bad\.ts: oops$/],
  ];
  for (const [what, text, message] of FAULTS) {
    it(`names the place of ${what}`, async () => {
      const error = await failureOf(loadGame(loose('bad.ts', text)));
      expect(error).to.be.instanceOf(GameError);
      expect(error.message).to.match(message);
      expect(describeError(error, '/elsewhere/bad.ts')).to.equal(error.message);
    });
  }

  it('names the line that throws in play, even from a copy of the error', async () => {
    const file = loose('my game (2).ts', source('tiny', 't.deck.deal(t.hand, 99)'));
    const match = createMatch(await loadGame(file));
    const error = await failureOf((async () => match.play('go'))());
    const expected = `${file}:5: Cannot deal 99 from a pile of 52.`;
    expect(describeError(error, file)).to.equal(expected);
    expect(describeError({ message: error.message, stack: error.stack }, file)).to.equal(expected);
    expect(describeError(error)).to.equal('Cannot deal 99 from a pile of 52.');
  });
});

describe('the catalog', () => {
  useHome();

  it('finds a bundled game by id or alias', async () => {
    for (const name of ['thirty-one', '31', 'Thirty-One']) {
      const { game, file } = await findGame(name);
      expect([game.definition, file]).to.have.ordered.members([
        games['thirty-one'].definition,
        undefined,
      ]);
    }
  });

  it('lists installed games after the bundled ones, in spite of broken files', async () => {
    const files = [install('a.ts', source('one')), install('b/index.js', source('two'))];
    install('0.ts', 'const = ;');
    install('c.ts', source('one'));
    for (const name of ['_helper.ts', '.hidden.ts', 'a.test.ts', 'notes.txt']) install(name, '(');
    const { entries, broken } = await listGames();
    expect(entries.map(({ game }) => game.id)).to.deep.equal([...Object.keys(games), 'one', 'two']);
    expect(entries.slice(-2).map(({ file }) => file)).to.deep.equal(files);
    expect(broken).to.have.length(2);
    expect(broken[0].message).to.match(/0\.ts:1: Syntax error/);
    expect(broken[1].message).to.match(/c\.ts.*"one" belongs to .*a\.ts/);
  });

  it('finds an installed game by name, and says why a broken one is missing', async () => {
    const file = install('a.ts', source('one'));
    install('cracked.ts', 'const = ;');
    expect(await findGame('one-alias')).to.include({ file });
    expect(await findInstalled('one')).to.include({ file });
    expect((await failureOf(findGame('cracked'))).message).to.match(/cracked\.ts:1: Syntax error/);
  });

  it("never takes a save's id for a path", async () => {
    const file = loose('game.ts', source('tiny'));
    expect(await findGame(file)).to.include({ file });
    expect(await findInstalled(file)).to.equal(undefined);
  });

  it('answers a wrong name with a guess and the choices', async () => {
    const error = await failureOf(findGame('haerts'));
    expect(error).to.be.instanceOf(SetupError);
    expect(error.message).to.match(/"haerts"\. Did you mean "hearts"\? The games are thirty-one, /);
    for (const name of ['constructor', '', './absent.ts', `${scratch()}/`]) {
      expect(await failureOf(findGame(name))).to.be.instanceOf(SetupError);
    }
  });
});

describe('a bundled game', () => {
  it('is listed as it is, and can be loaded by itself', async () => {
    expect(listing.map(({ id }) => id)).to.deep.equal(Object.keys(games));
    for (const listed of listing) {
      expect(listingOf(games[listed.id]), 'Run: npm run tables').to.deep.equal(listed);
      expect(await bundledGame(listed.id)).to.deep.equal(games[listed.id]);
    }
  });

  /** Every script that a launch reads. */
  function readBy(...args) {
    const log = join(scratch(), 'read.json');
    const spy = loose(
      'spy.cjs',
      `process.on('exit', () => require('fs').writeFileSync(
        ${JSON.stringify(log)}, JSON.stringify(Object.keys(require.cache))));`,
    );
    run(args, { input: 'n\nq\n', env: { NODE_OPTIONS: `--require ${JSON.stringify(spy)}` } });
    return JSON.parse(readFileSync(log, 'utf8'));
  }

  /** A summary is in the listing, and again with the game's rules. */
  function gamesIn(files) {
    const text = files.map((file) => readFileSync(file, 'utf8')).join('');
    return listing.filter(({ summary }) => text.split(summary).length > 2).map(({ id }) => id);
  }

  it('is the only one that its launch reads, and the list reads none', () => {
    const launch = readBy('gin');
    expect(gamesIn(launch)).to.deep.equal(['gin-rummy']);
    expect(launch.map((file) => basename(file)).join()).not.to.match(
      /screen|host|simul|check|review/,
    );
    expect(gamesIn(readBy('list'))).to.deep.equal([]);
  });
});
