import type { Refusal } from '../../engine/game';
import { cleanText, sameName } from '../names';
import type { TableState, Titles } from '../state';

/** A name that a private message can be sent to. Nobody reads for a seat that a bot has, or that was left. */
export interface Addressee {
  name: string;
  person: string | undefined;
}

interface Named {
  found: Addressee;
  rest: string;
}

/** Further into a line than this, no name can still be going on. */
const LONGEST_NAME = 200;

/** Titles come first, so that nobody can get France's letters by taking France as their name. */
export function addresseesAt({ lobby, match }: TableState, titles: Titles): Addressee[] {
  const seats = (match?.seats ?? []).flatMap(({ person, device, control }, seat) => {
    const name = titles[seat];
    return name ? [{ name, person: device && control !== 'left' ? person : undefined }] : [];
  });
  return [...seats, ...(lobby?.people ?? []).map(({ id, name, device }) => ({ name, person: device && id }))];
}

/** Names can hold spaces and commas, so the longest one that the line begins with is meant. */
function firstIn(line: string, addressees: Addressee[]): Named | undefined {
  const ends = [...line.slice(0, LONGEST_NAME).matchAll(/[ ,:，、：]|$/g)].map(({ index }) => index);
  for (const end of ends.reverse()) {
    const typed = line.slice(0, end).trim();
    const found = addressees.find(({ name }) => sameName(name, typed) || sameName(`@${name}`, typed));
    if (found) return { found, rest: line.slice(end).trim() };
  }
  return undefined;
}

/** Reads `Ann, Ben text`. A comma that no name follows is only the end of a greeting. */
export function readAddress(
  typed: string,
  addressees: Addressee[],
): { to: string[]; text: string } | Refusal {
  const to: string[] = [];
  let text = cleanText(typed);
  let next = firstIn(text, addressees);
  if (!next) return { code: 'unknownPerson', detail: text.split(/[ ,]/)[0] ?? '' };
  while (next) {
    const { found, rest }: Named = next;
    if (!found.person) return { code: 'nobodyReads', detail: found.name };
    to.push(found.person);
    text = rest.replace(/^[,:，、：] ?/, '');
    next = /^[,，、]/.test(rest) ? firstIn(text, addressees) : undefined;
  }
  return { to, text };
}
