import type { Notation } from '../../engine/kit';
import { tidyLine, tidyPassage } from '../../equipment/words';
import { cardsIn } from './cards';
import { type Lantern, type Move, REASONS, WORDS } from './shapes';

function readMove(verb: string, rest: string): Move | undefined {
  const line = tidyLine(rest);
  switch (verb) {
    case 'tell': {
      const [, card = '', text = rest] = /^([^:]*):(.*)$/s.exec(rest) ?? [];
      return { type: 'tell', card: tidyLine(card) || null, text: tidyPassage(text) };
    }
    case 'pass':
      return { type: 'pass', card: line || null };
    case 'finish':
      return { type: 'finish', text: tidyPassage(rest) };
    case 'verify': {
      const found = /^(loose\b)? ?(?:ties (.+))?$/i.exec(line);
      return found ? { type: 'verify', loose: Boolean(found[1]), ties: cardsIn(found[2] ?? '') } : undefined;
    }
    case 'deny': {
      const reason = REASONS.find((known) => known === line.toLowerCase());
      return reason && { type: 'deny', reason };
    }
    case 'interrupt': {
      const [, play, card] = /^(?:#(\d+) )?(.+)$/.exec(line) ?? [];
      return card ? { type: 'interrupt', play: play ? Number(play) : null, card } : undefined;
    }
    case 'add':
    case 'replace':
      return { type: verb, cards: cardsIn(rest) };
    case 'begin':
      return /^\d+$/.test(line) ? { type: 'begin', seat: Number(line) } : undefined;
    case 'place': {
      const [, seat, after] = /^(\d+) after (\d+)$/i.exec(line) ?? [];
      return seat ? { type: 'place', seat: Number(seat), after: Number(after) } : undefined;
    }
    default: {
      const type = WORDS.find((word) => word === verb);
      return type && !line ? { type } : undefined;
    }
  }
}

function format(move: Move): string {
  switch (move.type) {
    case 'tell':
      return `tell${move.card === null ? '' : ` ${move.card}`}: ${move.text}`;
    case 'pass':
      return `pass ${move.card ?? ''}`.trim();
    case 'finish':
      return `finish ${move.text}`.trim();
    case 'verify':
      return `verify${move.loose ? ' loose' : ''}${move.ties.length > 0 ? ` ties ${move.ties.join('; ')}` : ''}`;
    case 'deny':
      return `deny ${move.reason}`;
    case 'interrupt':
      return `interrupt ${move.play === null ? '' : `#${move.play} `}${move.card}`;
    case 'add':
    case 'replace':
      return `${move.type} ${move.cards.join('; ')}`;
    case 'begin':
      return `begin ${move.seat}`;
    case 'place':
      return `place ${move.seat} after ${move.after}`;
    default:
      return move.type;
  }
}

export const notation: Notation<Lantern> = {
  parse(text) {
    const [, verb = '', rest = ''] = /^\s*([a-z]+)\b(.*)$/is.exec(text) ?? [];
    const move = readMove(verb.toLowerCase(), rest);
    return move && { move };
  },
  format,
};
