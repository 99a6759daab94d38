// What one device takes from another. `docs/recovery.md` sets each beside real use.

import type { Message } from './messages';

/** Until a caller has shown its key, and after. */
export const MAX_HANDSHAKE_BYTES = 4 * 1024;
export const MAX_MESSAGE_BYTES = 1024 * 1024;

export const MAX_MOVE_BYTES = 128 * 1024;
/** A larger sealed move goes without spares, so that the close of a big round still fits in one message. */
export const MAX_SPARE_BYTES = 2 * 1024;
export const MAX_SPARES = 3;

/** Letters in one message from a guest, and how fast the host sends a guest those that it has missed. */
export const MAX_OFFERED_LETTERS = 10;
export const LETTER_BYTES_PER_SECOND = 128 * 1024;

/** Callers that have not yet shown a key, and those that came only to compare logs or to vote. */
export const MAX_STRANGERS = 64;
export const MAX_ERRANDS = 128;

/** A caller has this much credit, and earns it back at this rate. */
export const CREDIT = 300;
export const CREDIT_PER_SECOND = 60;

/** Some messages make work, or are passed on to everyone. */
const PRICES: Record<string, number | undefined> = { want: 20, standing: 10, edit: 5, chat: 4 };
const BYTES_PER_CREDIT = 4096;

const COMPARING_LETTERS = 15;

export function priceOf(message: Message, bytes: number): number {
  const letters =
    message.type === 'chat' ? message.letters.length + (message.holds ? COMPARING_LETTERS : 0) : 0;
  return (PRICES[message.type] ?? 1) + letters + Math.floor(bytes / BYTES_PER_CREDIT);
}
