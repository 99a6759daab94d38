import type { TableSession } from '../../session/state';

/** What another screen hands to the table screen: a table just opened, or the name to join under. */
export interface Arrival {
  session?: TableSession;
  name?: string;
}

const arrivals = new Map<string, Arrival>();

export function announceArrival(code: string, arrival: Arrival): void {
  arrivals.set(code, arrival);
}

export function takeArrival(code: string): Arrival | undefined {
  const arrival = arrivals.get(code);
  arrivals.delete(code);
  return arrival;
}
