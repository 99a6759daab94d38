import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** Stands between a phone and the real broker, and can be slow or broken for that phone alone. */
export async function startBrokerProxy(serverPort: number) {
  const pairs = new Set<{ phone: Socket; broker: Socket }>();
  const held: (() => void)[] = [];
  let mode: 'open' | 'holding' | 'down' = 'open';

  const server = createServer((phone) => {
    if (mode === 'down') return void phone.destroy();
    const broker = connect(serverPort, '127.0.0.1');
    const pair = { phone, broker };
    pairs.add(pair);
    phone.on('error', () => broker.destroy());
    broker.on('error', () => phone.destroy());
    const join = () => phone.pipe(broker).pipe(phone);
    if (mode === 'holding') held.push(join);
    else join();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function goDown() {
    mode = 'down';
    for (const { phone, broker } of pairs) {
      phone.destroy();
      broker.destroy();
    }
    pairs.clear();
  }

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/broker`,
    heldCount: () => held.length,
    /** New sockets get no answer until `comeBack`. */
    hold() {
      mode = 'holding';
    },
    goDown,
    comeBack() {
      mode = 'open';
      for (const join of held.splice(0)) join();
    },
    /** The phone loses its socket, while the broker believes that it is still there. */
    cutPhoneSide() {
      for (const { phone, broker } of pairs) {
        phone.unpipe(broker).destroy();
        broker.unpipe(phone);
      }
    },
    stop() {
      goDown();
      server.close();
    },
  };
}
