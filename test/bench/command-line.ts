import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';

/** The flags, and which of a folder's files were asked for by name: by default, all of them. */
export function commandLine(folder: string, options = {}) {
  const known = readdirSync(folder).map((file) => basename(file, '.ts'));
  const { positionals, values } = parseArgs({ options, allowPositionals: true });
  const unknown = positionals.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no "${unknown}". Choose from: ${known.join(', ')}.`);
  const flags: Record<string, string | undefined> = values;
  return { names: positionals.length > 0 ? positionals : known, flags };
}

export async function defaultExportOf<Export>(folder: string, name: string): Promise<Export> {
  return (await import(join(folder, name))).default;
}
