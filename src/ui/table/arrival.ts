import type { TableSession } from '../../session/state';

/** What another screen hands to the table screen: a table just opened, or how to join one. */
export interface Arrival {
  session?: TableSession;
  name?: string;
  /** As a table screen, which needs no name. */
  screen?: boolean;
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
