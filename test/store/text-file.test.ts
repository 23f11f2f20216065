import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { MEGABYTE, readTextFile, writeWholeFile } from '../../src/store/text-file';
import { ENCODINGS } from '../support/encodings';
import { enterScratchHome } from '../support/recorded-matches';

describe('text files', () => {
  let scratch, file;
  beforeEach(() => {
    scratch = enterScratchHome();
    file = join(scratch.folder, 'text');
  });
  afterEach(() => scratch.leave());

  for (const [name, encode] of Object.entries(ENCODINGS)) {
    it(`reads ${name}`, () => {
      fs.writeFileSync(file, encode('Zoë ♠ 🂡\n'));
      expect(readTextFile(file, 100).replace(/\r?\n$/, '')).to.equal('Zoë ♠ 🂡');
    });
  }

  it('names the file and the cause when it cannot read', () => {
    const reading = (path) => () => readTextFile(path, MEGABYTE);
    expect(reading(file)).to.throw(`Cannot read ${file}: there is no such file or folder.`);
    expect(reading(scratch.folder)).to.throw('it is a folder');
    fs.writeFileSync(file, Buffer.alloc(MEGABYTE + 1));
    expect(reading(file)).to.throw('it is over the limit of 1 MB');
    expect(reading(join(file, 'below'))).to.throw('part of its path is a file');
  });

  it('asks for UTF-8 when the bytes do not decode, even the last', () => {
    for (const text of ['José plays', 'José']) {
      fs.writeFileSync(file, text, 'latin1');
      expect(() => readTextFile(file, 100)).to.throw('Save it as UTF-8.');
    }
  });

  it('asks for UTF-8 when UTF-16 has no mark', () => {
    for (const bytes of [Buffer.from('RS', 'utf16le'), Buffer.from('RS', 'utf16le').swap16()]) {
      fs.writeFileSync(file, bytes);
      expect(() => readTextFile(file, 100)).to.throw(
        'without a byte-order mark. Save it as UTF-8.',
      );
    }
  });

  it('does not wait on a named pipe', () => {
    execFileSync('mkfifo', [file]);
    expect(() => readTextFile(file, 100)).to.throw('it is a pipe or a device');
  });

  it('replaces a file through a link, keeping its mode and leaving nothing else', () => {
    const link = join(scratch.folder, 'link');
    fs.writeFileSync(file, 'old', { mode: 0o600 });
    fs.symlinkSync(file, link);
    writeWholeFile(link, 'new');
    expect([fs.readFileSync(file, 'utf8'), fs.statSync(file).mode & 0o777]).to.eql(['new', 0o600]);
    expect(fs.readdirSync(scratch.folder)).to.have.members(['link', 'text']);
  });

  it('names the file and the cause when it cannot write', () => {
    expect(() => writeWholeFile(scratch.folder, '')).to.throw('it is a folder');
    expect(() => writeWholeFile(join(file, 'below'), '')).to.throw(`Cannot write ${file}/below`);
  });
});
