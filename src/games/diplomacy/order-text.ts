// Orders as text: written in the standard notation, and read as players write them.
import type { Refusal } from '../../engine/game';
import { type Phrase, phraseOf } from './order-words';
import type { Order, Piece } from './orders';
import { seaBit } from './seas';
import type { OrderRefusal } from './shapes';

const formatPiece = ({ kind, at }: Piece): string => (kind ? `${kind} ${at}` : at);

export function formatOrder(order: Order): string {
  const unit = formatPiece(order.unit);
  switch (order.type) {
    case 'hold':
      return `${unit} H`;
    case 'move':
      return `${unit} - ${order.to}${order.via ? ' VIA' : ''}`;
    case 'support':
      return `${unit} S ${formatPiece(order.other)}${order.to ? ` - ${order.to}` : ''}`;
    case 'convoy':
      return `${unit} C ${formatPiece(order.other)} - ${order.to}`;
    case 'retreat':
      return `${unit} R ${order.to}`;
    case 'disband':
      return `${unit} D`;
    case 'build':
      return `${unit} B`;
  }
}

function orderOf({ outline, pieces }: Phrase): Order | undefined {
  const [unit, second, third] = pieces;
  if (!unit) return undefined;
  if (/^(P-?H|HP)$/.test(outline)) return { type: 'hold', unit };
  if (/^(PB|BP)$/.test(outline)) return { type: 'build', unit };
  if (/^(PR?-?D|[DR]P)$/.test(outline)) return { type: 'disband', unit };
  if (!second) return undefined;
  if (/^PSP(-?H)?$/.test(outline)) return { type: 'support', unit, other: second, to: null };
  // A unit's letter before a destination suggests two orders run together, so it is not guessed at.
  if (second.kind === null) {
    if (/^PR-?P$/.test(outline)) return { type: 'retreat', unit, to: second.at };
    if (/^P-?P$/.test(outline)) return { type: 'move', unit, to: second.at, via: false };
    if (/^P-?P(C|VC?(-?P)*)$/.test(outline)) return { type: 'move', unit, to: second.at, via: true };
  }
  if (third?.kind !== null) return undefined;
  if (/^PSP-?P(VC?)?$/.test(outline)) return { type: 'support', unit, other: second, to: third.at };
  if (/^PCP-?P(VC?)?$/.test(outline)) return { type: 'convoy', unit, other: second, to: third.at };
  return /^P(-P)+(VC?)?$/.test(outline) ? moveAlong(unit, pieces.slice(1)) : undefined;
}

/** A convoy written with its seas, such as `A Lon-Nth-Bel`. Any route will then do (DATC 4.A.6). */
function moveAlong(unit: Piece, path: readonly Piece[]): Order | undefined {
  const to = path.at(-1)?.at;
  const overSea = path.slice(0, -1).every(({ at }) => seaBit(at));
  return to && overSea ? { type: 'move', unit, to, via: true } : undefined;
}

/** `waive`, or a power's name as a heading. A build that is not ordered is waived anyway. */
const ORDERS_NOTHING = /^(WB?|BW)?$/;

/** The comma of `Spain, north coast` does not end an order. */
const SEPARATORS = /[\n\r;；，]|,(?! ?\w+ coast\b)/i;

/** Reads orders set apart by new lines, semicolons or commas, or refuses the first that can't be read. */
export function parseOrders(text: string): { orders: Order[] } | { refusal: Refusal<OrderRefusal> } {
  const orders: Order[] = [];
  let listed = '';
  for (const line of text.split(SEPARATORS)) {
    const phrase = phraseOf(line);
    if ('code' in phrase) return { refusal: phrase };
    if (ORDERS_NOTHING.test(phrase.outline)) continue;
    // One verb may head a list, as in `Build A Par, F Bre`.
    const outline: string = phrase.outline === 'P' ? `${listed}P` : phrase.outline;
    listed = /^[BDR]P$/.test(outline) ? outline.charAt(0) : '';
    const order = orderOf({ ...phrase, outline });
    if (!order) return { refusal: { code: 'unreadableOrder', detail: line.trim() } };
    orders.push(order);
  }
  return { orders };
}

/** Reads a unit or a place by itself, such as `F StP(sc)`. */
export function parsePiece(text: string): Piece | undefined {
  const phrase = phraseOf(text);
  return 'outline' in phrase && phrase.outline === 'P' ? phrase.pieces[0] : undefined;
}
