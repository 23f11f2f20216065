import { createHash } from 'node:crypto';
import { utils } from 'ssh2';

/** About one in 200 of the keys that ssh2 makes is one that it cannot read back. */
export function newHostKey(): string {
  for (;;) {
    const key = utils.generateKeyPairSync('ed25519').private;
    if (fingerprintOf(key) !== undefined) return key;
  }
}

/** As OpenSSH prints it, or `undefined` if the text is no private key. */
export function fingerprintOf(key: string): string | undefined {
  const parsed = utils.parseKey(key);
  if (parsed instanceof Error || !parsed.isPrivateKey()) return undefined;
  const hash = createHash('sha256').update(parsed.getPublicSSH()).digest('base64');
  return `SHA256:${hash.replace(/=+$/, '')}`;
}
