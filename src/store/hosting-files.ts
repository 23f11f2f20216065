import { chmodSync, closeSync, mkdirSync, openSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { saveExists } from './read-save';
import { MEGABYTE, fileError, readTextFile, writeWholeFile } from './text-file';

const Invitation = v.optional(v.pipe(v.string(), v.regex(/^[a-z0-9]{16,64}$/)));

/** The invitations to one table. One that has been withdrawn is absent. */
const StoredInvitations = v.object({
  version: v.literal(1),
  guests: v.array(
    v.object({
      invitation: Invitation,
      name: v.optional(v.string()),
      /** -1 if the guest has none. */
      seat: v.pipe(v.number(), v.integer()),
    }),
  ),
  watchers: Invitation,
});
export type StoredInvitations = v.InferOutput<typeof StoredInvitations>;

/** The host key and the invitations, for their owner's eyes only. A failed write is one warning. */
export class HostingFiles {
  readonly hostKeyFile: string;
  /** What was last written or read of this table. */
  private kept: { readonly file: string; readonly text: string } | undefined = undefined;
  private hasFailed = false;

  constructor(
    private readonly folder: string,
    private readonly warn: (message: string) => void,
  ) {
    this.hostKeyFile = join(folder, 'host-key');
  }

  /** The stored key, or else one that is made and stored now. */
  hostKey(make: () => string): string {
    if (saveExists(this.hostKeyFile)) return readTextFile(this.hostKeyFile, MEGABYTE);
    const key = make();
    this.write(this.hostKeyFile, key);
    return key;
  }

  /** `table` is the id of a saved game, or the name of a game that has yet to be dealt. */
  read(table: string): StoredInvitations | undefined {
    const file = this.fileOf(table);
    if (!saveExists(file)) return undefined;
    try {
      this.kept = { file, text: readTextFile(file, MEGABYTE) };
      return v.parse(StoredInvitations, JSON.parse(this.kept.text));
    } catch {
      this.warn(`${file} cannot be read, so the invitations are new.`);
      return undefined;
    }
  }

  keep(table: string, invitations: StoredInvitations): void {
    const [file, text] = [this.fileOf(table), `${JSON.stringify(invitations)}\n`];
    if (file === this.kept?.file && text === this.kept.text) return;
    if (!this.write(file, text)) return;
    if (file !== this.kept?.file) this.forget();
    this.kept = { file, text };
  }

  /** Removes this table's invitations. */
  forget(): void {
    const { kept } = this;
    this.kept = undefined;
    if (kept !== undefined) this.attempt(kept.file, () => rmSync(kept.file, { force: true }));
  }

  private fileOf(table: string): string {
    return join(this.folder, `${table.replace(':', '.')}.json`);
  }

  /** The file is made private before there is anything in it, and replacing it keeps its mode. */
  private write(file: string, text: string): boolean {
    return this.attempt(file, () => {
      mkdirSync(this.folder, { recursive: true });
      chmodSync(this.folder, 0o700);
      closeSync(openSync(file, 'a', 0o600));
      chmodSync(file, 0o600);
      try {
        writeWholeFile(file, text);
      } finally {
        if (!saveExists(file)) rmSync(file);
      }
    });
  }

  private attempt(file: string, change: () => void): boolean {
    try {
      change();
      return true;
    } catch (error) {
      const { message } = fileError('write', file, (error as Error).cause ?? error);
      if (!this.hasFailed) this.warn(`${message} The invitations may last for this run only.`);
      this.hasFailed = true;
      return false;
    }
  }
}
