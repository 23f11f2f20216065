import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

export const ROOT = join(__dirname, '../..');

/** The blocks of a page under docs. The guide's steps are marked `ts`, and its recipes `typescript`. */
export function codeBlocks(page, mark = 'ts') {
  const text = readFileSync(join(ROOT, 'docs', page), 'utf8');
  return [...text.matchAll(new RegExp(`^\`{3}${mark}\n(.*?)^\`{3}`, 'gms'))].map(
    ([, code]) => code,
  );
}

/** The name of a block that is a file by itself, which its first line gives. */
export const fileNameOf = (code) => /^\/\/ (\S+\.ts)\n/.exec(code)?.[1];

function declarationsOf(code) {
  const declarations = new Map();
  for (const node of ts.createSourceFile('x.ts', code, ts.ScriptTarget.Latest).statements) {
    const named = node.declarationList?.declarations[0] ?? node;
    const name = named.name?.text ?? (ts.isImportDeclaration(node) ? 'import' : 'export');
    declarations.set(name, (declarations.get(name) ?? '') + code.slice(node.pos, node.end));
  }
  return declarations;
}

/** Edits a file as the guide's reader is told to: replace by name, or add above the export. */
export function withEdits(code, edits) {
  const merged = new Map([...declarationsOf(code), ...declarationsOf(edits)]);
  const last = merged.get('export');
  merged.delete('export');
  return [...merged.values(), last].join('\n');
}

/** By file, what strict TypeScript says of it, with `cardtable` meaning this source. */
export function compile(files) {
  const program = ts.createProgram(files, {
    strict: true,
    noEmit: true,
    target: ts.ScriptTarget.ES2022,
    lib: ['lib.es2023.d.ts'],
    module: ts.ModuleKind.Preserve,
    types: ['node', 'mocha'],
    typeRoots: [join(ROOT, 'node_modules/@types')],
    paths: { cardtable: [join(ROOT, 'src/index.ts')] },
  });
  const complaints = (file) => {
    const source = program.getSourceFile(file);
    return [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)];
  };
  const text = ({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' ');
  return Object.fromEntries(files.map((file) => [file, complaints(file).map(text)]));
}
