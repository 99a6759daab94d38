import { expect, it } from 'vitest';
import { readEntry } from '../../src/engine/log/entries';
import { BREACHES } from '../../src/engine/log/verdict';
import { loadSummary } from '../../src/session/history';
import { loadLog } from '../../src/session/match/stored-log';
import { checksOf, factsOf, limitsOf } from '../../src/ui/fairness/checks';
import { summaryOf } from './support/summaries';
import { World } from './support/world';

async function pageOf({ store, match }, attended = true) {
  const summary = await loadSummary(store, match.id);
  const facts = factsOf(summary, (await loadLog(store, summary)).map(readEntry));
  const findings = Object.fromEntries(
    checksOf(summary, facts, attended).map(({ check, finding }) => [check, finding]),
  );
  return { facts, findings, limits: limitsOf(summary, facts) };
}

it('claims to have compared the cards shown only on a guest, and nothing outright before the end', async () => {
  const phones = await new World().match('hearts', 3);
  const [host, guest, imported] = [
    await pageOf(phones[0]),
    await pageOf(phones[1]),
    await pageOf(phones[1], false),
  ];
  expect(host.findings).toEqual({
    record: 'partial',
    authors: 'partial',
    rules: 'partial',
    shuffle: 'partial',
  });
  expect(guest.findings).toEqual({ ...host.findings, views: 'partial' });
  expect(imported.findings).toEqual(host.findings);
  expect(guest.facts).toMatchObject({ devices: 3, shufflers: 2 });
  expect(guest.limits).toEqual(['peeking', 'collusion', 'clock', 'bots', 'judgement']);
});

it('counts sealed rounds, and says that one device had no witness', async () => {
  const world = new World();
  const [host] = await world.match('pure-skill', 1);
  await world.playOut();
  const { facts, findings, limits } = await pageOf(host);
  expect([facts.sealedRounds, findings.secrets, findings.views]).toEqual([13, 'passed', undefined]);
  expect(limits).toEqual(['oneDevice', 'bots', 'judgement']);
});

it.each(BREACHES)('fails one check for %s, and passes none outright', (code) => {
  const match = summaryOf(1, {
    verdict: { status: 'broken', hands: 0, problem: { code, entry: 3 }, remarks: [] },
  });
  const findings = checksOf(match, factsOf(match, []), true).map(({ finding }) => finding);
  expect(findings.filter((finding) => finding !== 'partial')).toEqual(['failed']);
});
