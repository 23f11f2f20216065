import { createHash, randomInt, timingSafeEqual } from 'node:crypto';
import type { NetworkInterfaceInfo } from 'node:os';
import { utils } from 'ssh2';

/** 32 signs, so five bits each, with none that is easily taken for another. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
const LENGTH = 16;

/** 80 random bits, as a user name. */
export function newInvitation(): string {
  return Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

/** Whom an invitation is for. It takes as long whichever one matches, and however nearly. */
export function findInvited<Who>(
  invited: ReadonlyMap<Who, string>,
  given: string,
): Who | undefined {
  const wanted = digest(given.toLowerCase());
  const matching = [...invited].filter(([, code]) => timingSafeEqual(digest(code), wanted));
  return matching[0]?.[0];
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}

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

type Interfaces = Readonly<Record<string, readonly NetworkInterfaceInfo[] | undefined>>;

const THIS_MACHINE = '127.0.0.1';

/** The likeliest to be a home network first. Containers and tunnels mostly take the later ones. */
const LIKELIEST_FIRST = [/^192\.168\./, /^10\./, /^(?!169\.254\.|172\.)\d+\./, /^172\./];

/** The address to listen on. With none, Node takes every address that the machine has. */
export function listeningAddress(flags: { listen?: string; lan?: boolean }): string | undefined {
  return flags.lan ? undefined : (flags.listen ?? THIS_MACHINE);
}

export function isLoopback(address: string): boolean {
  return address.startsWith('127.') || address === '::1';
}

/** The address to put in an invitation: the one bound, or if that is all of them, the likeliest. */
export function invitedAddress(bound: string, interfaces: Interfaces): string {
  if (bound !== '::' && bound !== '0.0.0.0') return bound;
  const outer = Object.values(interfaces).flatMap((each = []) =>
    each.filter(({ internal }) => !internal),
  );
  const addresses = outer.map(({ address }) => address);
  const ranked = LIKELIEST_FIRST.flatMap((kind) => addresses.filter((each) => kind.test(each)));
  return ranked[0] ?? THIS_MACHINE;
}
