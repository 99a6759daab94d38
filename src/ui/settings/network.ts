import { deployedSettings, parseBroker, parseIceServers, type NetworkSettings } from '../../net/settings';
import { preferences } from '../app/preferences.svelte';

/** An invite's broker comes first, then the player's own settings, then the deployment's. */
export async function networkSettings(invitedBroker: string | undefined): Promise<NetworkSettings> {
  const { values } = preferences;
  const broker = parseBroker(invitedBroker ?? '') ?? parseBroker(values.broker);
  const deployed = await deployedSettings().catch((error: unknown): NetworkSettings => {
    if (!broker) throw error;
    return { broker, iceServers: [], relayOnly: false };
  });
  return {
    broker: broker ?? deployed.broker,
    iceServers: (values.iceServers ? parseIceServers(values.iceServers) : undefined) ?? deployed.iceServers,
    relayOnly: values.relayOnly ?? deployed.relayOnly,
  };
}

/** The broker that a new table's invitations must name, if its guests would not find it by themselves. */
export async function brokerToShare(): Promise<string | undefined> {
  const own = parseBroker(preferences.values.broker);
  if (!own) return undefined;
  const deployed = await deployedSettings().catch(() => undefined);
  return own === deployed?.broker ? undefined : own;
}
