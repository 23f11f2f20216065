// Compiles the learner's kernels into src/learn/kernels.json. With --check, it fails if that is stale.
import { Buffer } from 'node:buffer';
import { readFileSync, writeFileSync } from 'node:fs';
import process from 'node:process';
import asc from 'assemblyscript/asc';

const TARGET = 'src/learn/kernels.json';

const { error, stderr, binary } = await asc.compileString(
  readFileSync('assembly/kernels.ts', 'utf8'),
  {
    optimizeLevel: 3,
    noAssert: true,
    runtime: 'stub',
    enable: ['simd', 'threads'],
    importMemory: true,
    noExportMemory: true,
    sharedMemory: true,
    initialMemory: 1,
    maximumMemory: 32_768,
  },
);
if (error) throw new Error(String(stderr), { cause: error });

const text = `${JSON.stringify({ wasm: Buffer.from(binary).toString('base64') }, null, 2)}\n`;
if (!process.argv.includes('--check')) writeFileSync(TARGET, text);
else if (readFileSync(TARGET, 'utf8') !== text) {
  process.stderr.write(`${TARGET} is stale. Run: npm run kernels\n`);
  process.exitCode = 1;
}
