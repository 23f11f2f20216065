import { expect } from 'chai';
import { Grid } from '../../../src/ui/screen/drawing/grid';
import { themeOf } from '../../../src/ui/screen/drawing/theme';
import { Painter } from '../../../src/ui/screen/terminal/painter';
import { SCREEN, join } from '../../support/guests';
import { dropAll, hostProcess } from '../../support/hosts';
import { MemoryTerminal } from '../../support/rooms';

const THEME = themeOf({ theme: 'felt', color: true, ascii: false });

describe('several painters in one process', () => {
  const open = new Set<Painter>();
  const close = (painter) => open.delete(painter) && painter.close();
  afterEach(() => open.forEach(close));

  function opened(columns = 80, rows = 24) {
    const terminal = new MemoryTerminal(columns, rows);
    const painter = new Painter(terminal.output);
    open.add(painter);
    const show = (text) => {
      const grid = new Grid(...painter.size, THEME);
      grid.write(1, 1, text, 'plain');
      painter.paint(grid);
      return terminal.press('', text);
    };
    return { terminal, painter, show };
  }

  it('keep to their own terminals, as others are resized and closed', async () => {
    const [first, second, third] = [opened(), opened(100, 30), opened()];
    await Promise.all([first.show('Ada'), second.show('漢字 Bob'), third.show('Zoë')]);
    const before = second.terminal.written;
    Object.assign(third.terminal.output, { columns: 90 }).emit('resize');
    close(first.painter);
    await third.show('Resized');
    expect(second.terminal.written).to.equal(before);
    expect([second.painter.size, third.painter.size].join(' ')).to.equal('100,30 90,24');
    await second.show('Still here');
    expect(second.terminal.text.trim()).to.equal('Still here');
  });

  it('send nothing for a frame that is the same as the last', async () => {
    const { terminal, show } = opened();
    await show('Once');
    await show('Once');
    await show('Twice');
    expect(terminal.written.split('\x1b[?2026h')).to.have.length(3);
  });

  it("leave the process's signals alone, and no scrolling region behind", async () => {
    const handlers = () => ['SIGINT', 'SIGTERM', 'SIGQUIT'].map((s) => process.listenerCount(s));
    const before = handlers();
    const { terminal, painter, show } = opened();
    await show('Ada');
    expect(handlers()).to.eql(before);
    close(painter);
    await terminal.press('', /^\s*$/);
    expect(terminal.written).not.to.match(/\[\d+;\d+r/);
  });
});

describe('a host in line mode, with a guest on the full screen', () => {
  afterEach(dropAll);

  it("ends by the signal that it is sent, and restores the guest's terminal", async () => {
    const { host, watchers } = await hostProcess('hearts --people 2');
    const watcher = await join(watchers, SCREEN);
    await watcher.see('\x1b[?2026l');
    host.child.kill('SIGTERM');
    await Promise.all([host.ended, watcher.see('\x1b[?1049l')]);
    expect(host.child.signalCode).to.equal('SIGTERM');
  });
});
