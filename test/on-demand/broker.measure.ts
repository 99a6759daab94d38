// Prints the memory of a server of its own as peers register. It reads /proc, and so needs Linux.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { WebSocket } from 'ws';

const MOST_PEERS = 5000;

test('broker memory for each peer, up to its limit', async () => {
  const server = spawn(process.execPath, ['build/cli/main.js', 'serve', '--port', '0']);
  const sockets: WebSocket[] = [];
  try {
    const port = /localhost:(\d+)/.exec(String(await once(server.stderr, 'data')))?.[1];
    const register = () => {
      const id = String(sockets.length).padStart(40, '0');
      const socket = new WebSocket(`ws://127.0.0.1:${port}/broker/peerjs?key=peerjs&id=${id}&token=t`);
      sockets.push(socket);
      return once(socket, 'message');
    };
    for (const peers of [0, 1000, MOST_PEERS]) {
      while (sockets.length < peers) await Promise.all(Array.from({ length: 50 }, register));
      const resident = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))?.[1];
      console.log(`${peers} peers: ${Math.round(Number(resident) / 1024)} MiB resident`);
    }
    await expect(register()).rejects.toThrow();
    expect(sockets.filter(({ readyState }) => readyState === WebSocket.OPEN)).toHaveLength(MOST_PEERS);
  } finally {
    for (const socket of sockets) socket.terminate();
    server.kill();
  }
});
