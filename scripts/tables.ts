// Rewrites the docs' tables and the program's listing, which come from the games. With --check, it
// fails if one is stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { usageOf } from '../src/engine/define/command-spec';
import { listingOf } from '../src/engine/define/game';
import type { Game } from '../src/engine/define/game';
import { GENERAL_COMMANDS } from '../src/engine/language/help';
import { optionText } from '../src/engine/table/options';
import { seatsText } from '../src/engine/table/seat-counts';
import { games } from '../src/games';

const PAGES = ['README.md', 'docs/games.md', 'docs/playing.md'];
const MARKED = /(<!-- table: (\S+) -->\n)[^]*?(<!-- end -->)/g;

const code = (text: string): string => `\`${text}\``;

function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => '-'), ...rows].map((row) => `|${row.join('|')}|\n`).join('');
}

function gamesTable(): string {
  const rows = Object.values(games).map(({ title, id, aliases, seats, summary }) => [
    title,
    [id, ...aliases].map(code).join(', '),
    seatsText(seats),
    summary,
  ]);
  return table(['Game', 'Name', 'Seats', 'In a line'], rows);
}

function generalTable(): string {
  const rows = GENERAL_COMMANDS.map(({ key, words, help }) => [
    key ? code(key) : '',
    words.map(code).join(', '),
    help,
  ]);
  return table(['Key', 'Word', 'Meaning'], rows);
}

function tablesOf({ commands, options, seats }: Game): string {
  const typed = commands.map((each) => [code(usageOf(each)), code(each.name), each.declared.help]);
  const rules = Object.entries(options).map(([name, { initial, accepts, help }]) => [
    code(name),
    code(optionText(initial(seats.initial))),
    accepts,
    help,
  ]);
  const optionsTable = table(['Option', 'Default', 'Values', 'Meaning'], rules);
  return `${table(['Type', 'Word', 'Meaning'], typed)}\n${optionsTable}`;
}

function tableNamed(name: string): string {
  if (name === 'games') return gamesTable();
  return name === 'general' ? generalTable() : tablesOf(games[name]);
}

function withTables(page: string): string {
  return page.replace(MARKED, (_, open, name, end) => `${open}\n${tableNamed(name)}\n${end}`);
}

function listing(): string {
  return JSON.stringify(Object.values(games).map(listingOf));
}

function loaders(): string {
  const entries = Object.keys(games).map((id) => `'${id}': () => import('./${id}'),`);
  return `// Written by \`npm run tables\`, as is listing.json.
    import type { Game } from '../authoring';

    export const loaders: Record<string, () => Promise<{ default: Game }>> = {
      ${entries.join('')}
    };`;
}

async function refresh(page: string, fill: (before: string) => string): Promise<void> {
  const before = readFileSync(page, 'utf8');
  const filled = fill(before);
  const after = await format(filled, { ...(await resolveConfig(page)), filepath: page });
  if (!process.argv.includes('--check')) return writeFileSync(page, after);
  if (after === before) return;
  console.error(`${page} has a stale table. Run: npm run tables`);
  process.exitCode = 1;
}

for (const page of PAGES) void refresh(page, withTables);
void refresh('src/games/listing.json', listing);
void refresh('src/games/loaders.ts', loaders);
