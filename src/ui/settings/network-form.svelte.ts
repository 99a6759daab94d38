import {
  deployedSettings,
  formatIceServers,
  parseBroker,
  parseIceServers,
  type NetworkSettings,
} from '../../net/settings';
import { preferences } from '../app/preferences.svelte';

const hasRelay = (servers: RTCIceServer[]): boolean => /^turns?:/m.test(formatIceServers(servers));

/** The connection settings while they are edited. Nothing is kept until all of it can be used. */
export class NetworkForm {
  broker = $state(preferences.values.broker);
  iceServers = $state(preferences.values.iceServers);
  relayChoice = $state(preferences.values.relayOnly);
  deployed: NetworkSettings | undefined = $state.raw();
  outcome: 'saved' | 'badBroker' | 'badIceServers' | 'needsRelay' | undefined = $state();
  readonly relayOnly = $derived(this.relayChoice ?? this.deployed?.relayOnly ?? false);

  constructor() {
    deployedSettings().then(
      (settings) => (this.deployed = settings),
      // They only fill the placeholders.
      () => undefined,
    );
  }

  save(): void {
    const broker = this.broker.trim() ? parseBroker(this.broker) : '';
    const servers = parseIceServers(this.iceServers);
    if (broker === undefined) this.outcome = 'badBroker';
    else if (!servers) this.outcome = 'badIceServers';
    else if (this.relayOnly && !hasRelay(servers.length > 0 ? servers : (this.deployed?.iceServers ?? []))) {
      this.outcome = 'needsRelay';
    } else this.keep(broker, formatIceServers(servers), this.relayChoice);
  }

  reset(): void {
    this.keep('', '', undefined);
  }

  private keep(broker: string, iceServers: string, relayOnly: boolean | undefined): void {
    preferences.change({ broker, iceServers, relayOnly });
    this.broker = broker;
    this.iceServers = iceServers;
    this.relayChoice = relayOnly;
    this.outcome = 'saved';
  }
}
