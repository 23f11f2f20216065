import { readSync } from 'node:fs';
import { spawn as spawnPty } from '@lydell/node-pty';

/** node-pty's spawn, without losing a program's last words: Node takes the hang-up for their end. */
export function spawn(command, args, options) {
  const child = spawnPty(command, args, options);
  const socket = child['_socket'];
  socket.prependListener('end', () => {
    const buffer = Buffer.alloc(1 << 16);
    try {
      for (let size; (size = readSync(child['fd'], buffer)) > 0;) {
        socket.emit('data', buffer.toString('utf8', 0, size));
      }
    } catch (error) {
      if (error.code !== 'EIO' && error.code !== 'EAGAIN') throw error;
    }
  });
  return child;
}
