import { createSocket } from 'node:dgram';
import { once } from 'node:events';

const BINDING_REQUEST = 0x0001;
const BINDING_SUCCESS = 0x0101;
/** An XOR-MAPPED-ADDRESS of 127.0.0.2:4000. A browser ignores an address that it already knew to be its own. */
const MAPPED_ADDRESS = Buffer.from('0020000800012eb25e12a440', 'hex');

/** Just enough STUN to tell a browser its address, or a port that hears requests and says nothing. */
export async function startStunServer({ answers }: { answers: boolean }) {
  const socket = createSocket('udp4');
  socket.on('message', (request, { address, port }) => {
    if (!answers || request.readUInt16BE(0) !== BINDING_REQUEST) return;
    const reply = Buffer.concat([request.subarray(0, 20), MAPPED_ADDRESS]);
    reply.writeUInt16BE(BINDING_SUCCESS, 0);
    reply.writeUInt16BE(MAPPED_ADDRESS.length, 2);
    socket.send(reply, port, address);
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  return { host: `127.0.0.1:${socket.address().port}`, stop: () => socket.close() };
}
