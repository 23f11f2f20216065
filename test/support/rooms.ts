import { PassThrough } from 'node:stream';
import { Terminal as Emulator } from '@xterm/headless';
import { resolveSetup } from '../../src/engine/define/setup';
import { RoomClient } from '../../src/room/client';
import { RecordedMatch } from '../../src/room/recorded-match';
import { Room } from '../../src/room/room';
import { botPool } from '../../src/room/think';

/** A room with a client for each person. `names` has `undefined` where a bot sits. */
export function roomOf(game, names, { think = botPool(game), hints = true, ...options } = {}) {
  const seating = names.map((name) =>
    name ? { kind: 'person', name } : { kind: 'bot', level: 'easy' },
  );
  const setup = resolveSetup(game, { seed: 1, players: names.length, ...options });
  const shared = names.filter(Boolean).length > 1 ? { at: 'network', seating } : undefined;
  const room = new Room(RecordedMatch.start(game, setup, 'easy', { shared }), think, { hints });
  const clients = names.map((name, seat) => name && new RoomClient(room, seat));
  return { room, clients };
}

/** A terminal in this process's memory, and what a real one would show for it. */
export class MemoryTerminal {
  readonly input = new PassThrough();
  readonly output;
  readonly errors = new PassThrough();
  readonly env = {};
  readonly echoes = false;
  isRaw = false;
  written = '';
  private readonly emulator;
  private onChange = () => {};

  constructor(columns = 80, rows = 24) {
    this.emulator = new Emulator({ cols: columns, rows, allowProposedApi: true });
    this.output = Object.assign(new PassThrough(), { columns, rows }).setEncoding('utf8');
    this.output.on('data', (text) => {
      this.written += text;
      this.emulator.write(text, () => this.onChange());
    });
  }

  setRawMode(on) {
    this.isRaw = on;
  }

  get text() {
    const { active } = this.emulator.buffer;
    const lineAt = (_, y) => active.getLine(active.baseY + y).translateToString(true);
    return Array.from({ length: this.emulator.rows }, lineAt).join('\n');
  }

  /** Types, and waits for a whole frame that shows this. */
  press(keys, expected) {
    if (keys) this.input.write(keys);
    return new Promise<void>((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`No ${expected}:\n${this.text}`)), 20_000);
      this.onChange = () => {
        if (this.emulator.modes.synchronizedOutputMode || !this.text.match(expected)) return;
        clearTimeout(timer);
        resolve();
      };
      this.onChange();
    });
  }
}
