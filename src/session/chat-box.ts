import type { TableAct } from '../engine/kit';
import { readCommand, type Command } from './commands';
import { addresseesAt } from './letters/addressees';
import type { Answer, Entered, TableSession, Titles } from './state';

function perform(table: TableSession, act: TableAct, person: string, seat: number): Answer {
  const { match, lobby } = table.state;
  const running = !!match && !['over', 'abandoned'].includes(match.phase);
  switch (act) {
    case 'start':
      return match?.phase === 'paused' ? table.pause(false) : table.start();
    case 'countDown':
      return table.countDown(true);
    case 'pause':
      return table.pause(true);
    case 'abandon':
      return table.toLobby();
    case 'sit':
      if (seat >= 0 && running) return Promise.resolve(undefined);
      return table.edit(
        running ? { type: 'offer', person, willing: true } : { type: 'seat', person, seated: true },
      );
    case 'addBot':
      return table.edit({ type: 'addBot' });
    case 'removeBot':
      return table.edit({
        type: 'remove',
        person: lobby?.people.findLast(({ device }) => !device)?.id ?? '',
      });
    case 'autoplayOn':
    case 'autoplayOff':
      return table.autoplay(seat, act === 'autoplayOn');
  }
}

function obey(
  table: TableSession,
  command: Extract<Command, { type: 'act' | 'prize' | 'options' }>,
  person: string,
  seat: number,
): Answer {
  if (command.type === 'act') return perform(table, command.act, person, seat);
  return command.type === 'prize' ? table.rules.stake({ prize: command.amount }) : table.edit(command);
}

/** Does what one of this device's people typed in the chat box. */
export async function enterLine(
  table: TableSession,
  from: string,
  text: string,
  to: string[],
  titles: Titles,
): Promise<Entered> {
  const { kit, lobby, match } = table.state;
  if (!kit || !lobby) return { code: 'offline' };
  const seat = match?.seats.findIndex(({ person, mine }) => mine && person === from) ?? -1;
  const sight = match?.outcome
    ? undefined
    : match?.sights.find(({ viewer }) => viewer === (seat < 0 ? null : seat));
  const speaker = { view: sight?.view, names: match?.seats.map(({ name }) => name) ?? [] };
  // In a private message a game's bare words are only talk.
  const notation =
    to.length > 0 && !/^\s*[/!]/.test(text) ? { ...kit.notation, chat: undefined } : kit.notation;
  const command = readCommand(text, notation, addresseesAt(table.state, titles), speaker);
  switch (command.type) {
    case 'help':
      return command.topic === undefined ? 'help' : { topic: command.topic, view: speaker.view };
    case 'refused':
      return command.refusal;
    case 'talk':
      return table.say(from, command.text, command.to ?? to);
    case 'move':
      return table.play(seat, command.move);
    default: {
      const refusal = await obey(table, command, from, seat);
      // The table sees the command, and so knows who changed what.
      if (!refusal) await table.say(from, text);
      return refusal;
    }
  }
}
