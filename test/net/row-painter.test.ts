import { expect } from 'chai';
import { WATCHER } from '../../src/engine/view/watcher';
import { games } from '../../src/games';
import { FullScreen } from '../../src/ui/screen';
import { MemoryTerminal, roomOf } from '../support/rooms';

/** Every cell as a terminal holds it. A blank shows only its background. */
function cellsOf({ emulator }) {
  const { active } = emulator.buffer;
  const describe = (cell) => {
    const print = cell.getChars().trim() && [cell.getChars(), cell.getFgColor(), !!cell.isBold()];
    return `${print} ${cell.getBgColor()} ${!!cell.isInverse()}`;
  };
  const rowAt = (y) =>
    Array.from({ length: emulator.cols }, (_, x) => describe(active.getLine(y).getCell(x)));
  return [
    active.cursorX,
    active.cursorY,
    ...Array.from({ length: emulator.rows }, (_, y) => rowAt(y)),
  ];
}

describe("a guest's screen", () => {
  for (const theme of ['felt', 'terminal']) {
    it(`holds the very cells that the host's would, in the ${theme} theme`, async () => {
      const { room } = roomOf(games.hearts, ['Ada', '漢字', 'Zoë', undefined]);
      const terminals = [false, true].map((isRemote) =>
        Object.assign(new MemoryTerminal(), { isRemote }),
      );
      const look = { theme, pace: 'instant', color: true, ascii: false };
      const screens = terminals.map((terminal) => new FullScreen(terminal, look, () => {}));
      try {
        for (const seat of [0, 1, WATCHER]) {
          const moment = { scene: room.scene(seat), lines: [`Seat ${seat}.`], cause: 'jump' };
          for (const screen of screens) await screen.show(moment);
          await Promise.all(terminals.map((terminal) => terminal.press('', `Seat ${seat}.`)));
          expect(cellsOf(terminals[1])).to.eql(cellsOf(terminals[0]));
        }
      } finally {
        for (const screen of screens) screen.close();
      }
    });
  }
});
