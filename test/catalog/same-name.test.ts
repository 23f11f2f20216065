import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'chai';
import { games } from '../../src/games';
import { LineTerminal } from '../support/line-terminal';
import { RELEASES } from '../support/released';
import { run, scratch } from '../support/run';
import { useTerminals } from '../ui/screen/launch';

/** What the first release stored for a user's own game, whose id is go-fish. */
const STORED = join(__dirname, '../fixtures/stored/own-game');
const ours = Object.values(games);

describe("a user's game with the id of a bundled one", () => {
  const { id, title } = games.cribbage;
  const { launch } = useTerminals();
  let cwd, home, own, save;

  function copy(from, to) {
    const target = to.replace('go-fish', id);
    fs.mkdirSync(dirname(target), { recursive: true });
    fs.writeFileSync(target, fs.readFileSync(from, 'utf8').replaceAll('go-fish', id));
    return target;
  }

  beforeEach(() => {
    cwd = scratch();
    home = join(cwd, 'home');
    const names = fs.readdirSync(STORED, { recursive: true }).filter((name) => /l$/.test(name));
    const copies = names.map((name) => copy(join(STORED, name), join(home, name)));
    save = copies.find((file) => dirname(file).endsWith('saves'));
    own = copy(join(RELEASES, 'eca81f8/fishing.js'), join(home, 'games/fishing.js'));
  });
  afterEach(() => LineTerminal.killAll());

  const uninstall = () => fs.renameSync(own, (own = join(cwd, 'fishing.js')));
  const atTable = (...args) =>
    new LineTerminal(args, { cwd, env: { ...process.env, CARDTABLE_HOME: home } });
  const rulesOf = (name) => run(['rules', name], { cwd }).stdout.split('\n')[0];

  it('keeps its name, and ours is listed under another', () => {
    expect(rulesOf(id)).to.include('Fishing');
    expect(rulesOf(`bundled:${id}`)).to.include(title);
    const { stdout, stderr } = run(['list'], { cwd });
    expect(stdout).to.match(new RegExp(`^bundled:${id} .* \\(bundled\\)\\.`, 'm'));
    expect(stdout).to.match(new RegExp(`^${id} .* Fishing\\.`, 'm'));
    expect(stderr).to.equal('');
    uninstall();
    expect(rulesOf(id)).to.include(title);
  });

  it('keeps the names that are only its aliases, whichever of ours has them', () => {
    const names = ours.flatMap((game) => [game.id, ...game.aliases]);
    const text = fs.readFileSync(own, 'utf8');
    fs.writeFileSync(
      own,
      text.replace(`id: '${id}'`, `id: 'mine', aliases: ${JSON.stringify(names)}`),
    );
    expect(rulesOf(names.at(-1))).to.include('Fishing');
    const listed = JSON.parse(run(['list', '--json'], { cwd }).stdout).map(({ name }) => name);
    expect(listed).to.include.members(['mine', ...ours.map((game) => `bundled:${game.id}`)]);
  });

  it('is reported when broken, and not replaced by ours', () => {
    uninstall();
    fs.writeFileSync(join(home, `games/${id}.js`), 'const = ;');
    const { status, stderr } = run([id], { cwd });
    expect(stderr).to.include('Syntax error').and.include(`say bundled:${id}.`);
    expect(status).to.equal(1);
  });

  for (const how of ['installed', 'by its path']) {
    it(`keeps its saves and statistics, ${how}`, async () => {
      if (how !== 'installed') uninstall();
      const name = how === 'installed' ? `bundled:${id}` : id;
      const bundled = atTable(name, '--level', 'random');
      expect(await bundled.prompt()).to.include('instructions');
      expect(await bundled.type('n', 'resign')).to.include(`cardtable ${name} --seed`);
      await bundled.type('y', 'hint');
      await bundled.quit();
      const theirs = atTable('play', how === 'installed' ? id : own);
      expect(await theirs.prompt()).to.include('Resume your saved game, at round 1, 1 move');
      expect(theirs.output).to.not.include('Cannot open');
      const { statistics } = JSON.parse(run(['stats', '--json'], { cwd }).stdout);
      expect(statistics.map((each) => [each.game, each.title, each.bundled])).to.have.deep.members([
        [id, 'Fishing', undefined],
        [id, title, true],
      ]);
      const [file] = fs.readdirSync(join(home, 'saves')).filter((each) => /^bundled/.test(each));
      expect(fs.readFileSync(join(home, 'saves', file), 'utf8')).to.include('"version":1,');
      expect(run(['replay', join(home, 'saves', file)], { cwd }).stdout).to.include(title);
    });
  }

  it('never has its save opened as ours', () => {
    expect(run(['replay', save], { cwd }).stdout).to.include('A replay of Fishing');
    uninstall();
    expect(run(['replay', save], { cwd }).stderr).to.include('not installed');
    expect(run([id, '--save', save], { cwd }).stderr).to.include(
      `It is a game of your own ${id}, not bundled:${id}.`,
    );
  });

  it('keeps its settings', () => {
    const complaintsOf = (name) => run([name], { cwd }).stderr;
    const settings = { games: { [id]: { rules: { mine: 1 } } } };
    fs.writeFileSync(join(home, 'settings.json'), JSON.stringify(settings));
    expect(complaintsOf(id)).to.include('"mine"');
    expect(complaintsOf(`bundled:${id}`)).to.equal('');
    uninstall();
    expect(complaintsOf(id)).to.include('"mine"');
  });

  it('stands in the menu beside ours, with its game in progress', async () => {
    const menu = launch([], { home, columns: 120, rows: 45 });
    await menu.waitFor('Quit');
    expect(menu.text).to.match(/Fishing +saved/);
    expect(menu.text).to.include(`${title} (bundled)`);
    expect(menu.text.match(/\S  +saved/g)).to.have.length(1);
  });
});

describe("a user's game with the id of one whose old records have no mark", () => {
  afterEach(() => LineTerminal.killAll());

  it('has the name, and its own saves, while those old records stay ours', async () => {
    const cwd = scratch();
    const home = join(cwd, 'home');
    const env = { ...process.env, CARDTABLE_HOME: home };
    const saves = () =>
      fs
        .readdirSync(join(home, 'saves'))
        .sort()
        .map((name) => join(home, 'saves', name));
    async function firstPrompt(name) {
      const terminal = new LineTerminal([name], { cwd, env });
      const prompt = await terminal.prompt();
      await terminal.type('n', 'hint');
      await terminal.quit();
      return prompt;
    }
    await firstPrompt('hearts');
    const [old] = saves();
    const marked = fs.readFileSync(old, 'utf8');
    expect(marked).to.include('"bundled":true,');
    fs.writeFileSync(old, marked.replace('"bundled":true,', ''));
    fs.mkdirSync(join(home, 'games'));
    const fishing = fs.readFileSync(join(RELEASES, 'eca81f8/fishing.js'), 'utf8');
    fs.writeFileSync(join(home, 'games/mine.js'), fishing.replaceAll('go-fish', 'hearts'));

    expect(await firstPrompt('hearts'))
      .to.include('Fishing')
      .and.not.include('Resume');
    const [, theirs] = saves();
    expect(fs.readFileSync(theirs, 'utf8')).to.include('"bundled":false');
    expect(run(['replay', theirs], { cwd }).stdout).to.include('A replay of Fishing');
    expect(run(['replay', old], { cwd }).stdout).to.include('A replay of Hearts');
    expect(run(['bundled:hearts', '--save', theirs], { cwd }).stderr).to.include(
      'It is a game of your own hearts, not bundled:hearts.',
    );
  });
});

describe("a user's game with the name of a subcommand", () => {
  it('is reached by play, and the subcommand wins without it', () => {
    const cwd = scratch();
    fs.mkdirSync(join(cwd, 'home/games'), { recursive: true });
    run(['new', 'home/games/daily'], { cwd });
    expect(run(['play', 'daily'], { cwd }).stdout).to.include('Welcome to Daily');
    expect(run(['daily'], { cwd }).stdout).to.include('Welcome to Thirty-One');
  });
});
