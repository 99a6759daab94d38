import { gameName } from '../text/chosen';
import { cleanText } from '../../session/names';
import type { Account, MatchSummary } from '../../session/records';
import { standingOf } from '../fairness/standing';
import { headlineOf } from '../history/headline';
import { isScored, rank } from '../parts/ranking';
import { tidingsOf } from '../seats/changes';
import { fairnessText, historyText, sharingText } from '../text';

const text = sharingText.log;

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? [[title, '-'.repeat(title.length), ...lines].join('\n')] : [];
}

function numbered(lines: string[]): string[] {
  const width = String(lines.length).length;
  return lines.map((line, index) => `${String(index + 1).padStart(width)}. ${line}`);
}

function fairness({ verdict, dealt }: MatchSummary, names: string[]): string[] {
  const { problem, remarks } = verdict;
  return [
    fairnessText.standing(standingOf(verdict, false), dealt).label,
    ...(problem ? [fairnessText.problem(problem.code, problem.entry, names[problem.seat ?? -1])] : []),
    ...remarks.map(({ code, seat }) => fairnessText.remark(code, names[seat] ?? '')),
  ];
}

/** A match for people to read. It needs no game code, so it outlasts the rules that it was played by. */
export function textLog(stored: MatchSummary, account: Account | undefined): string {
  // What a player typed must not be able to pass for a line of the log.
  const players = stored.players.map((player) => ({ ...player, name: cleanText(player.name) }));
  const match = { ...stored, players };
  const names = players.map(({ name }) => name);
  const scored = isScored(match);
  const places = rank(match);
  const seats = scored ? places.map(({ seat }) => seat).sort((first, second) => first - second) : [];

  const standings = [
    ...places.map((place) => text.place({ ...place, score: scored ? place.score : undefined })),
    ...players.flatMap(({ name, role = 'player' }) => (role === 'player' ? [] : text.role[role](name))),
  ];
  const scores = (seats.length > 0 ? (account?.scores ?? []) : []).map((row) =>
    text.scoreLine(seats.map((seat) => [names[seat] ?? '', row[seat] ?? 0])),
  );
  const moves = (account?.moves ?? []).map(([seat, move]) => text.move(names[seat] ?? '', cleanText(move)));
  const changes = tidingsOf({ ...match, seats: players }).map(({ line }) => line);

  const blocks = [
    [gameName(match.game), historyText.date(match.startedAt), headlineOf(match)].join('\n'),
    ...section(text.players, standings),
    ...section(fairnessText.title, fairness(match, names)),
    ...section(fairnessText.changes, changes),
    ...section(text.scores, numbered(scores)),
    ...section(text.moves, account ? numbered(moves) : [text.noMoves]),
    text.signature(match.id),
  ];
  return `${blocks.join('\n\n')}\n`;
}
