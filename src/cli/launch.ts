#!/usr/bin/env node
// Runs the bundled program from the bytecode that the build left beside it, which halves the time
// to the first prompt. Another version of Node rejects that bytecode, and compiles the source.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

const filename = join(__dirname, 'program.js');
const bytecode = join(__dirname, 'program.cache');
const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;

/** Exported for the build, which takes the bytecode from it. */
export const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData });
script.runInThisContext()(require, filename, __dirname);
